//! The tournament: its rounds, its table and its end.

mod page;
mod rows;

use egui::{Id, Ui};

use super::match_game::MatchGame;
use super::match_result::MatchResult;
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice;
use crate::record::{Command, TournamentCommand};
use crate::tournament::{Round, Tournament};
use crate::wording::say;
use page::Page;

#[derive(Default)]
pub struct TournamentScreen {
    /// The index of the round that was paged to. Without one, the page follows the next match.
    paged_to: Option<usize>,
}

impl TournamentScreen {
    pub fn open(model: &mut Model) -> Reaction {
        match model
            .record
            .apply(Command::Tournament(TournamentCommand::Open))
        {
            Ok(_) => Reaction::open(Self::default()),
            Err(refusal) => validation::refuse(&refusal, model),
        }
    }

    /// Gives the tournament a command, and reacts with `then` unless it is refused.
    fn give(&mut self, command: TournamentCommand, then: Reaction, model: &mut Model) -> Reaction {
        if let Err(refusal) = model.record.apply(Command::Tournament(command)) {
            return validation::refuse(&refusal, model);
        }
        self.paged_to = None;
        then
    }

    /// The index of the round on the page. After the end that is the last one in which anyone played.
    fn round(&self, tournament: &Tournament) -> usize {
        let paged_to = self.paged_to.filter(|&it| it < tournament.rounds.len());
        let last_played = tournament.rounds.iter().rposition(Round::has_begun);
        let next = tournament.next_match().map(|it| it.round);
        paged_to.or(next).or(last_played).unwrap_or_default()
    }

    fn page_to(
        &mut self,
        round: Option<usize>,
        tournament: &Tournament,
        model: &Model,
    ) -> Reaction {
        let Some(round) = round.filter(|&it| it < tournament.rounds.len()) else {
            return validation::unusable(model);
        };
        self.paged_to = Some(round);
        let words = &model.words();
        let title = words.stop(&say!(words, "round", round = round + 1));
        Reaction::say(Message::spoken(title).without_spoken_status())
    }
}

fn copy_table(tournament: &Tournament, model: &Model) -> Reaction {
    let words = &model.words();
    let table = words.table_as_text(tournament, model.record.roster());
    let copied = Message::new(say!(words, "table-copied")).without_status();
    Reaction::go(Go::Copy(table)).saying(copied)
}

fn ask_to_finish(tournament: &Tournament, model: &Model) -> Reaction {
    let words = &model.words();
    Question {
        title: say!(words, "finish"),
        text: say!(
            words,
            "finish-question",
            count = tournament.missing_results()
        ),
        yes: say!(words, "confirm-finish"),
        command: Command::Tournament(TournamentCommand::Finish),
        done: String::new(),
    }
    .ask(model)
}

fn ask_for_a_new_one(model: &Model) -> Reaction {
    let words = &model.words();
    let question = say!(words, "new-tournament-question");
    Question {
        title: say!(words, "new-tournament"),
        text: match model.class() {
            Some(class) => words.labelled(&class, &question),
            None => question,
        },
        yes: say!(words, "confirm-reset"),
        command: Command::Tournament(TournamentCommand::New),
        done: say!(words, "new-tournament-done"),
    }
    .ask(model)
}

impl Screen for TournamentScreen {
    fn title(&self, model: &Model) -> String {
        say!(model.words(), "tournament")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let roster = model.record.roster();
        let mut status = Status {
            notice: model.troubles(),
            ..Status::default()
        };
        if let Some(tournament) = model.record.tournament() {
            status.text = words.outlook(tournament, roster);
            status.on_screen = words.winners(tournament, roster).unwrap_or_default();
        }
        status
    }

    fn first_focus(&self, model: &Model) -> Id {
        match model.record.tournament().and_then(Tournament::next_match) {
            Some(_) => Button::next_match(&model.words()).id,
            None => Button::back(&model.words()).id,
        }
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        self.paged_to = None;
        let next = model.record.tournament().and_then(Tournament::next_match);
        Some(next.map_or_else(Reaction::back, |id| MatchGame::open(id, model)))
    }

    fn takes_enter_from(&self, button: Id, model: &Model) -> bool {
        model
            .record
            .tournament()
            .is_some_and(|it| choice::id(it.rules) == button)
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let tournament = model.record.tournament()?;
        let round = self.round(tournament);
        let page = Page::new(tournament, round, model, words);
        let clicked = page.show(ui);

        if let Some(id) = clicked.played {
            Some(Reaction::open(MatchResult(id)))
        } else if let Some(rules) = clicked.rules {
            Some(self.give(TournamentCommand::Rules(rules), Reaction::silent(), model))
        } else if page.next_match.clicked() {
            self.on_enter(model)
        } else if page.previous_round.clicked() {
            Some(self.page_to(round.checked_sub(1), tournament, model))
        } else if page.next_round.clicked() {
            Some(self.page_to(Some(round + 1), tournament, model))
        } else if page.copy_table.clicked() {
            Some(copy_table(tournament, model))
        } else if page.finish.clicked()
            && tournament.has_results()
            && tournament.missing_results() > 0
        {
            self.paged_to = None;
            Some(ask_to_finish(tournament, model))
        } else if page.finish.clicked() {
            Some(self.give(TournamentCommand::Finish, Reaction::tell_status(), model))
        } else if page.play_on.clicked() {
            Some(self.give(TournamentCommand::PlayOn, Reaction::tell_status(), model))
        } else if page.new_tournament.clicked() {
            Some(ask_for_a_new_one(model))
        } else {
            page.back.clicked().then(Reaction::back)
        }
    }
}

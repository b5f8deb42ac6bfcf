//! The tournament: its rounds, its table and its end.

mod page;
mod rows;
mod winners;

use egui::{Id, Ui};

use super::match_game::MatchGame;
use super::match_result::MatchResult;
use crate::controller::PlayerId;
use crate::gui::input::Press;
use crate::gui::model::Model;
use crate::gui::players::player::PlayerScreen;
use crate::gui::players::search::Search;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice;
use crate::record::{Command, TournamentCommand};
use crate::tournament::{MatchId, Tournament};
use crate::wording::say;
use page::Page;

#[derive(Default)]
pub struct TournamentScreen {
    /// The index of the round that was paged to. Without one, the page follows the next match.
    paged_to: Option<usize>,
    search: Search,
    /// The player whose name was typed last.
    found: Option<PlayerId>,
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

    /// The index of the round on the page. After the end that is the last one with a result.
    fn round(&self, tournament: &Tournament) -> usize {
        let shown = tournament.shown_rounds();
        let paged_to = self.paged_to.filter(|it| shown.contains(it));
        let next = tournament.next_match().map(|it| it.round);
        paged_to
            .or(next)
            .or(shown.last().copied())
            .unwrap_or_default()
    }

    /// Moves the focus to a player's match in the round on the page, or else to their row of the table.
    fn point_at(&self, player: PlayerId, tournament: &Tournament, model: &Model) -> Reaction {
        let (words, roster) = (&model.words(), model.record.roster());
        let round = self.round(tournament);
        let is_theirs = |id: MatchId| id.round == round && id.seats.has(player);
        let Some((id, played)) = tournament.matches().find(|&(id, _)| is_theirs(id)) else {
            let text = say!(
                words,
                "has-no-match",
                name = words.person(&roster[player].name)
            );
            return Reaction::say(Message::new(text).without_status())
                .focusing(rows::standing_id(player));
        };
        let text = words.stop(&words.match_name(played, roster));
        Reaction::say(Message::new(text).without_status()).focusing(rows::match_id(id))
    }

    fn page_to(&mut self, round: Option<usize>, model: &Model) -> Reaction {
        let Some(round) = round else {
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
            let winners = words.winners(tournament, roster).unwrap_or_default();
            status.on_screen = words.sentences([winners, words.tie_break(tournament, roster)]);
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

    fn on_key(&mut self, press: &Press, _focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        let named = model
            .record
            .roster()
            .by_name()
            .filter(|&it| it != PlayerId::GUEST);
        match self
            .search
            .press(press, named.collect(), self.found, model)?
        {
            Ok(player) => {
                self.found = Some(player);
                Some(self.point_at(player, model.record.tournament()?, model))
            }
            Err(why) => Some(Reaction::refuse(why)),
        }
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
        } else if let Some(player) = clicked.player {
            Some(Reaction::open(PlayerScreen(player)))
        } else if let Some(rules) = clicked.rules {
            Some(self.give(TournamentCommand::Rules(rules), Reaction::silent(), model))
        } else if page.next_match.clicked() {
            self.on_enter(model)
        } else if page.previous_round.clicked() {
            Some(self.page_to(page.round_before, model))
        } else if page.next_round.clicked() {
            Some(self.page_to(page.round_after, model))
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

//! The tournament: its rounds, its table and its end.

mod page;
mod rows;

use egui::Ui;

use super::match_game::MatchGame;
use super::match_result::MatchResult;
use crate::engine::RuleSet;
use crate::gui::input::AnyAction;
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Reaction, Screen};
use crate::record::{Command, Refusal, TournamentCommand};
use crate::tournament::{MatchId, Round, Tournament};
use crate::wording::say;

#[derive(Default)]
pub struct TournamentScreen {
    /// The index of the round that was paged to. Without one, the page follows the next match.
    paged_to: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Rules(RuleSet),
    PreviousRound,
    NextRound,
    Match(MatchId),
    NextMatch,
    CopyTable,
    Finish,
    PlayOn,
    NewTournament,
    Back,
}

impl TournamentScreen {
    pub fn open(model: &mut Model) -> Result<Reaction, Refusal> {
        model
            .record
            .apply(Command::Tournament(TournamentCommand::Open))?;
        Ok(Reaction::open(Self::default()))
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
    ) -> Result<Reaction, Refusal> {
        let round = round
            .filter(|&it| it < tournament.rounds.len())
            .ok_or(Refusal::NotOffered)?;
        self.paged_to = Some(round);
        let words = &model.words();
        let title = words.stop(&say!(words, "round", round = round + 1));
        Ok(Reaction::say(
            Message::spoken(title).without_spoken_status(),
        ))
    }
}

fn ask_to_finish(tournament: &Tournament, model: &Model) -> Reaction {
    let words = &model.words();
    Reaction::open(Question {
        title: say!(words, "finish"),
        text: say!(
            words,
            "finish-question",
            count = tournament.missing_results()
        ),
        yes: say!(words, "confirm-finish"),
        asker: AnyAction::new(Action::Finish),
        command: Command::Tournament(TournamentCommand::Finish),
        done: String::new(),
    })
}

fn ask_for_a_new_one(model: &Model) -> Reaction {
    let words = &model.words();
    let question = say!(words, "new-tournament-question");
    Reaction::open(Question {
        title: say!(words, "new-tournament"),
        text: match model.class() {
            Some(class) => words.labelled(&class, &question),
            None => question,
        },
        yes: say!(words, "confirm-reset"),
        asker: AnyAction::new(Action::NewTournament),
        command: Command::Tournament(TournamentCommand::New),
        done: say!(words, "new-tournament-done"),
    })
}

impl Screen for TournamentScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "tournament")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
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

    fn first_focus(&self, model: &Model) -> Action {
        let next = model.record.tournament().and_then(Tournament::next_match);
        next.map_or(Action::Back, |_| Action::NextMatch)
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        let chosen = model.record.tournament().map(|it| Action::Rules(it.rules));
        let changes_something = |action: &Action| Some(*action) != chosen;
        focused
            .filter(changes_something)
            .or(Some(self.first_focus(model)))
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let words = &model.words();
        let tournament = model.record.tournament().ok_or(Refusal::NotOffered)?;
        let round = self.round(tournament);
        let command = match action {
            Action::PreviousRound => return self.page_to(round.checked_sub(1), tournament, model),
            Action::NextRound => return self.page_to(Some(round + 1), tournament, model),
            Action::Match(id) => return Ok(Reaction::open(MatchResult(id))),
            Action::NextMatch => {
                self.paged_to = None;
                let id = tournament.next_match().ok_or(Refusal::TooFewForAMatch)?;
                return Ok(MatchGame::open(id, model));
            }
            Action::CopyTable => {
                let table = words.table_as_text(tournament, model.record.roster());
                let copied = Message::new(say!(words, "table-copied")).without_status();
                return Ok(Reaction::go(Go::Copy(table)).saying(copied));
            }
            Action::Finish if tournament.has_results() && tournament.missing_results() > 0 => {
                self.paged_to = None;
                return Ok(ask_to_finish(tournament, model));
            }
            Action::NewTournament => return Ok(ask_for_a_new_one(model)),
            Action::Back => return Ok(Reaction::back()),
            Action::Rules(rules) => TournamentCommand::Rules(rules),
            Action::Finish => TournamentCommand::Finish,
            Action::PlayOn => TournamentCommand::PlayOn,
        };
        model.record.apply(Command::Tournament(command))?;
        self.paged_to = None;
        Ok(match action {
            Action::Rules(_) => Reaction::silent(),
            _ => Reaction::tell_status(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let tournament = model.record.tournament()?;
        let page = page::Page {
            tournament,
            roster: model.record.roster(),
            class: model.class(),
            round: self.round(tournament),
            words: &model.words(),
        };
        page.show(ui)
    }
}

//! What a match's button offers: a result, the board, or an absence.

use egui::Ui;

use super::match_game::MatchGame;
use crate::engine::{Ending, Mark};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Closing, Kind, Reaction, Screen};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::dialog;
use crate::gui::widgets::icon::Glyph;
use crate::record::{Command, Refusal, TournamentCommand};
use crate::tournament::{Match, MatchId};
use crate::wording::say;

pub struct MatchResult(pub MatchId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Without an ending, `Not played`.
    Enter(Option<Ending>),
    Away(Mark),
    Play,
    Cancel,
}

impl MatchResult {
    fn played<'a>(&self, model: &'a Model) -> Option<&'a Match> {
        model.record.tournament()?.get(self.0)
    }

    fn can_be_played(&self, model: &Model) -> bool {
        let is_finished = model.record.tournament().is_some_and(|it| it.is_finished);
        !is_finished && self.played(model).is_some_and(|it| it.result().is_none())
    }
}

impl Screen for MatchResult {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn title(&self, model: &Model) -> String {
        let name = |it: &Match| model.words().match_name(it, model.record.roster());
        self.played(model).map(name).unwrap_or_default()
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            text: say!(words, "choose-a-result"),
            prompt: say!(words, "esc-cancels"),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        if self.can_be_played(model) {
            Action::Play
        } else {
            Action::Cancel
        }
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let words = &model.words();
        let id = self.0;
        let command = match action {
            Action::Play => return Ok(MatchGame::open(id, model).closing(Closing::ThisOne)),
            Action::Cancel => return Ok(Reaction::back()),
            Action::Enter(result) => Command::Tournament(TournamentCommand::Enter(id, result)),
            Action::Away(mark) => Command::SetAway(id.seats.of(mark), true),
        };
        model.record.apply(command)?;
        // A match without a result is gone if one of its two is away, and then that is what to say.
        let roster = model.record.roster();
        let absent = [id.seats.x, id.seats.o]
            .into_iter()
            .find(|&it| roster[it].is_away);
        let done = match (self.played(model), absent) {
            (None, Some(absent)) => {
                say!(words, "is-away", name = words.person(&roster[absent].name))
            }
            _ => words.stop(&self.title(model)),
        };
        Ok(Reaction::back().saying(Message::new(done)))
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let result = self.played(model)?.result();
        let offer = |ending: Ending| {
            let action = Action::Enter(Some(ending));
            let button = match ending {
                Ending::Won(mark) => {
                    let name = words.person(&model.record.roster()[self.0.seats.of(mark)].name);
                    Button::new(action, say!(words, "name-won", name = name)).icon(mark)
                }
                Ending::Drawn => Button::new(action, say!(words, "drawn")).icon(Glyph::Handshake),
            };
            vec![button.look(Look::Choice(result == Some(ending)))]
        };
        let mut rows =
            Vec::from([Ending::Won(Mark::X), Ending::Drawn, Ending::Won(Mark::O)].map(offer));
        let can_be_played = self.can_be_played(model);
        let mut last = vec![Button::cancel(Action::Cancel, words).primary(!can_be_played)];
        if result.is_some() {
            last.insert(
                0,
                Button::new(Action::Enter(None), say!(words, "not-played")).icon(Glyph::Eraser),
            );
        } else {
            rows.push(
                Mark::BOTH
                    .map(|it| Button::is_away(Action::Away(it), it, words))
                    .into(),
            );
        }
        if can_be_played {
            last.insert(
                0,
                Button::new(Action::Play, say!(words, "play"))
                    .icon(Glyph::Play)
                    .primary(true),
            );
        }
        rows.push(last);
        dialog::show(ui, &self.title(model), &rows, None)
    }
}

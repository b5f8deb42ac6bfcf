//! What a match's button offers: a result, the board, or an absence.

use egui::{Id, Ui};

use super::match_game::MatchGame;
use crate::engine::{Ending, Mark};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Closing, Kind, Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::dialog;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::Row;
use crate::record::{Command, TournamentCommand};
use crate::tournament::{Match, MatchId};
use crate::wording::say;

pub struct MatchResult(pub MatchId);

impl MatchResult {
    fn played<'a>(&self, model: &'a Model) -> Option<&'a Match> {
        model.record.tournament()?.get(self.0)
    }

    fn can_be_played(&self, model: &Model) -> bool {
        let is_finished = model.record.tournament().is_some_and(|it| it.is_finished);
        !is_finished && self.played(model).is_some_and(|it| it.result().is_none())
    }

    /// Without an ending, the match is still to be played.
    fn enter(&self, ending: Option<Ending>, model: &mut Model) -> Reaction {
        self.give(
            Command::Tournament(TournamentCommand::Enter(self.0, ending)),
            model,
        )
    }

    fn give(&self, command: Command, model: &mut Model) -> Reaction {
        if let Err(refusal) = model.record.apply(command) {
            return validation::refuse(&refusal, model);
        }
        // A match without a result is gone if one of its two is away or removed, and then that is what to say.
        let (words, roster) = (&model.words(), model.record.roster());
        let absent = [self.0.seats.x, self.0.seats.o]
            .into_iter()
            .find(|&it| !roster.is_here(it));
        let done = match (self.played(model), absent) {
            (None, Some(absent)) if roster[absent].is_removed => {
                say!(words, "removed", name = words.person(&roster[absent].name))
            }
            (None, Some(absent)) => {
                say!(words, "is-away", name = words.person(&roster[absent].name))
            }
            _ => words.stop(&self.title(model)),
        };
        Reaction::back().saying(Message::new(done))
    }

    fn result_button(&self, ending: Ending, model: &Model) -> Button {
        let words = &model.words();
        let button = match ending {
            Ending::Won(mark) => {
                let name = words.person(&model.record.roster()[self.0.seats.of(mark)].name);
                Button::new(say!(words, "name-won", name = name)).icon(mark)
            }
            Ending::Drawn => Button::new(say!(words, "drawn")).icon(Glyph::Handshake),
        };
        button.look(Look::Choice(
            self.played(model).and_then(Match::result) == Some(ending),
        ))
    }
}

fn play_button(model: &Model) -> Button {
    Button::new(say!(model.words(), "play"))
        .icon(Glyph::Play)
        .primary(true)
}

impl Screen for MatchResult {
    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn title(&self, model: &Model) -> String {
        let name = |it: &Match| model.words().match_name(it, model.record.roster());
        self.played(model).map(name).unwrap_or_default()
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            text: say!(words, "choose-a-result"),
            prompt: say!(words, "esc-cancels"),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        if self.can_be_played(model) {
            play_button(model).id
        } else {
            Button::cancel(&model.words()).id
        }
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        if self.can_be_played(model) {
            Some(MatchGame::open(self.0, model).closing(Closing::ThisOne))
        } else {
            Some(Reaction::back())
        }
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let results = [Ending::Won(Mark::X), Ending::Drawn, Ending::Won(Mark::O)]
            .map(|it| (it, self.result_button(it, model)));
        let [x_is_away, o_is_away] = Mark::BOTH.map(|it| Button::is_away(it, words));
        let not_played = Button::new(say!(words, "not-played")).icon(Glyph::Eraser);
        let play = play_button(model);
        let cancel = Button::cancel(words).primary(!self.can_be_played(model));

        let mut rows: Vec<Row<'_>> = results.iter().map(|(_, button)| vec![button]).collect();
        if self.played(model)?.result().is_some() {
            rows.push(vec![&not_played, &cancel]);
        } else if self.can_be_played(model) {
            rows.extend([vec![&x_is_away, &o_is_away], vec![&play, &cancel]]);
        } else {
            rows.extend([vec![&x_is_away, &o_is_away], vec![&cancel]]);
        }
        dialog::show(ui, &self.title(model), &rows);

        if let Some(&(ending, _)) = results.iter().find(|(_, button)| button.clicked()) {
            Some(self.enter(Some(ending), model))
        } else if not_played.clicked() {
            Some(self.enter(None, model))
        } else if x_is_away.clicked() {
            Some(self.give(Command::SetAway(self.0.seats.x, true), model))
        } else if o_is_away.clicked() {
            Some(self.give(Command::SetAway(self.0.seats.o, true), model))
        } else if play.clicked() {
            self.on_enter(model)
        } else {
            cancel.clicked().then(Reaction::back)
        }
    }
}

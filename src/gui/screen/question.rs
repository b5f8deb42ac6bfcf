//! The question before something is removed, cleared or ended.

use egui::Ui;

use super::message::Message;
use super::status::Status;
use super::{Go, Kind, Reaction, Screen};
use crate::controller::Reset;
use crate::gui::input::{self, AnyAction};
use crate::gui::model::Model;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::dialog;
use crate::gui::widgets::icon::Glyph;
use crate::record::{Command, Event, Refusal};
use crate::wording::say;

pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that says yes.
    pub yes: String,
    /// The action of the button that asked.
    pub asker: AnyAction,
    /// The command that a yes gives the record.
    pub command: Command,
    /// What to say once the command is carried out.
    pub done: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Yes,
    Cancel,
}

impl Question {
    pub fn before_reset(reset: Reset, asker: impl input::Action, model: &Model) -> Reaction {
        let words = &model.words();
        let [title, text, done] = match reset {
            Reset::All => [
                say!(words, "reset-scores"),
                if let Some(class) = model.class() {
                    say!(words, "reset-class-question", class = class)
                } else {
                    say!(words, "reset-all-question")
                },
                say!(words, "reset-all-done"),
            ],
            Reset::ThisScore => [
                say!(words, "reset-this-score"),
                say!(words, "reset-this-question"),
                say!(words, "reset-this-done"),
            ],
        };
        Reaction::open(Self {
            title,
            text,
            yes: say!(words, "confirm-reset"),
            asker: AnyAction::new(asker),
            command: Command::Reset(reset),
            done,
        })
    }
}

impl Screen for Question {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn title(&self, _model: &Model) -> String {
        self.title.clone()
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            on_screen: self.text.clone(),
            prompt: say!(model.words(), "esc-cancels"),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Cancel
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        if action == Action::Cancel {
            return Ok(Reaction::back());
        }
        let message = match model.record.apply(self.command.clone())? {
            Event::ClassRemoved => {
                let done = [self.done.clone(), model.which_class()];
                Message::new(model.words().sentences(done)).without_status()
            }
            _ => Message::new(self.done.clone()),
        };
        // The page that asked closes too if what it showed is gone.
        let ends_the_page = matches!(
            self.command,
            Command::Remove(_) | Command::BringBack(_) | Command::DeleteCopies
        );
        Ok(Reaction::go(Go::Back(1 + usize::from(ends_the_page))).saying(message))
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let yes = Button::new(Action::Yes, self.yes.clone()).icon(Glyph::Check);
        let cancel = Button::cancel(Action::Cancel, &model.words()).primary(true);
        dialog::show(ui, &self.text, &[vec![yes, cancel]], Some(&self.asker))
    }
}

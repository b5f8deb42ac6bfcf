//! The question before something is removed, cleared or ended.

use egui::{Id, Ui};

use super::message::Message;
use super::status::Status;
use super::{Go, Kind, Reaction, Screen};
use crate::controller::Reset;
use crate::gui::model::Model;
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::dialog;
use crate::gui::widgets::icon::Glyph;
use crate::record::Command;
use crate::wording::say;

pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that says yes.
    pub yes: String,
    /// The command that a yes gives the record.
    pub command: Command,
    /// What to say once the command is carried out.
    pub done: String,
}

impl Question {
    /// Opens the question. If a yes would push the oldest thing out of the bin, the question names that.
    pub fn ask(mut self, model: &Model) -> Reaction {
        let (words, record) = (&model.words(), &model.record);
        if let Some(oldest) = record.would_push_out(&self.command) {
            let warning = say!(
                words,
                "bin-is-full",
                name = words.listing(oldest, record).name
            );
            self.text =
                words.sentences([self.text, warning, words.cost_of_deleting(oldest, record)]);
        }
        Reaction::open(self)
    }

    pub fn before_reset(reset: Reset, model: &Model) -> Reaction {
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
        Self {
            title,
            text,
            yes: say!(words, "confirm-reset"),
            command: Command::Reset(reset),
            done,
        }
        .ask(model)
    }

    fn carry_out(&self, model: &mut Model) -> Reaction {
        let message = match model.record.apply(self.command.clone()) {
            Err(refusal) => return validation::refuse(&refusal, model),
            Ok(_) if matches!(self.command, Command::RemoveEveryone) => {
                let done = [self.done.clone(), model.which_class()];
                Message::new(model.words().sentences(done)).without_status()
            }
            Ok(_) => Message::new(self.done.clone()),
        };
        // The page that asked closes too if what it showed is gone.
        let ends_the_page = match self.command {
            Command::Remove(_) => true,
            Command::Delete(_) | Command::DeleteCopies => !model.record.can_bring_back(),
            _ => false,
        };
        Reaction::go(Go::Back(1 + usize::from(ends_the_page))).saying(message)
    }
}

impl Screen for Question {
    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn title(&self, _model: &Model) -> String {
        self.title.clone()
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            on_screen: self.text.clone(),
            prompt: say!(model.words(), "esc-cancels"),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::cancel(&model.words()).id
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let yes = Button::new(self.yes.clone()).icon(Glyph::Check);
        let cancel = Button::cancel(&model.words()).primary(true);
        dialog::ask(ui, &self.text, &[vec![&yes, &cancel]]);
        if yes.clicked() {
            return Some(self.carry_out(model));
        }
        cancel.clicked().then(Reaction::back)
    }
}

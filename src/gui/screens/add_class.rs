//! Asks for many names at once.

use egui::Ui;

use super::{Kind, Reaction, Screen};
use crate::gui::input;
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::theme::{COLUMN, HEADING, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::{self, field, page};
use crate::record::{Command, Event, Refusal};
use crate::wording::say;

#[derive(Default)]
pub struct AddClass {
    list: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Type(String),
    Done,
    Cancel,
}

impl AddClass {
    fn add(&self, model: &mut Model) -> Result<Reaction, Refusal> {
        let Event::ClassAdded(intake) = model.record.apply(Command::AddClass(self.list.clone()))?
        else {
            return Ok(Reaction::back());
        };
        let message = Message::new(model.words().intake(&intake)).without_status();
        Ok(Reaction::back().saying(message))
    }
}

impl Screen for AddClass {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    // Its field takes the focus.
    fn takes_focus(&self) -> bool {
        false
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "add-class")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            text: say!(words, "add-class-about"),
            prompt: say!(words, "tab-to-done"),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Done
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        match action {
            Action::Type(list) => {
                self.list = list;
                Reaction::silent()
            }
            Action::Done => self
                .add(model)
                .unwrap_or_else(|refusal| Reaction::refused(&refusal, model)),
            Action::Cancel => Reaction::back(),
        }
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let footer = vec![
            Button::done(Action::Done, words).primary(true),
            Button::cancel(Action::Cancel, words),
        ];
        let mut list = None;
        page::above_footer(ui, &[footer], |ui, height| {
            let below = ui.available_height() - height;
            ui.add_space(MARGIN);
            page::centred(ui, page::width(ui).min(1.5 * COLUMN), |ui| {
                widgets::heading(ui, &self.title(model), HEADING);
                let mut text = self.list.clone();
                let field = field::list(ui, &say!(words, "names"), &mut text, below);
                if field.changed() {
                    input::report_typing(ui, Action::Type(text));
                }
                list = Some(field);
            });
        });
        if let Some(list) = list {
            field::keep_focus(ui, &list);
        }
    }
}

//! A page that is only there to be read, such as How to play.

use egui::Ui;

use super::status::Status;
use super::{Kind, Onward, Reaction, Screen};
use crate::gui::model::Model;
use crate::gui::theme::HEADING;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::{self, page};
use crate::record::Refusal;
use crate::wording::{Words, say};

pub struct Reading {
    pub title: fn(&Words) -> String,
    pub body: fn(&mut Ui, &Words),
    /// What `Next lesson` does, on a page that has it.
    pub next: Option<Onward>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Next,
    Back,
}

impl Screen for Reading {
    type Action = Action;

    fn kind(&self) -> Kind {
        if self.next.is_some() {
            Kind::Page
        } else {
            Kind::Overlay
        }
    }

    fn title(&self, model: &Model) -> String {
        (self.title)(&model.words())
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let then = if enter == Some(Action::Next) {
            say!(words, "enter-goes-on")
        } else {
            say!(words, "esc-goes-back")
        };
        Status {
            prompt: words.sentences([say!(words, "tab-reads"), then]),
            mouse_prompt: self.next.map(|_| say!(words, "read-then-go-on")),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        self.next.map_or(Action::Back, |_| Action::Next)
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        Ok(match (action, self.next) {
            (Action::Next, Some(next)) => next(model)?,
            _ => Reaction::back(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let title = self.title(model);
        let mut footer = vec![Button::back(Action::Back, words).primary(self.next.is_none())];
        footer.extend(self.next.map(|_| Button::next_lesson(Action::Next, words)));
        // Each text has its own scroll position.
        let shown = ui.push_id(&title, |ui| {
            page::show(ui, &[footer], |ui| {
                widgets::heading(ui, &title, HEADING);
                (self.body)(ui, words);
                None
            })
        });
        shown.inner
    }
}

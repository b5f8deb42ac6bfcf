//! A page that is only there to be read, such as How to play.

use egui::{Id, Ui};

use super::status::Status;
use super::{Kind, Onward, Reaction, Screen};
use crate::gui::model::Model;
use crate::gui::theme::HEADING;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::{self, page};
use crate::wording::{Words, say};

pub struct Reading {
    pub title: fn(&Words) -> String,
    pub body: fn(&mut Ui, &Words),
    /// What `Next lesson` does, on a page that has it.
    pub next: Option<Onward>,
}

impl Screen for Reading {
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

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let then = if self.next.is_some() && focus.is_none_or(|it| it == self.first_focus(model)) {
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

    fn first_focus(&self, model: &Model) -> Id {
        match self.next {
            Some(_) => Button::next_lesson(&model.words()).id,
            None => Button::back(&model.words()).id,
        }
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.next.map_or_else(Reaction::back, |next| next(model)))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let title = self.title(model);
        let back = Button::back(words).primary(self.next.is_none());
        let next_lesson = Button::next_lesson(words);
        let mut footer = vec![&back];
        footer.extend(self.next.map(|_| &next_lesson));
        // Each text has its own scroll position.
        ui.push_id(&title, |ui| {
            page::show(ui, &[footer], |ui| {
                widgets::heading(ui, &title, HEADING);
                (self.body)(ui, words);
            });
        });
        if next_lesson.clicked() {
            return self.on_enter(model);
        }
        back.clicked().then(Reaction::back)
    }
}

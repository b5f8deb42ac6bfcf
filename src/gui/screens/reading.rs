//! A page that is only there to be read, such as How to play.

use egui::Ui;

use super::{Kind, Reaction, Screen};
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::theme::HEADING;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::{self, page};
use crate::wording::{Words, say};

pub struct Reading {
    pub title: fn(&Words) -> String,
    pub body: fn(&mut Ui, &Words),
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Back;

impl Screen for Reading {
    type Action = Back;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        (self.title)(&model.words())
    }

    fn status(&self, _enter: Option<Back>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            prompt: words.sentences([say!(words, "tab-reads"), say!(words, "esc-goes-back")]),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Back {
        Back
    }

    fn react(&mut self, _action: Back, _model: &mut Model) -> Reaction {
        Reaction::back()
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let title = self.title(model);
        let footer = [vec![Button::back(Back, words).primary(true)]];
        // Each text has its own scroll position.
        ui.push_id(&title, |ui| {
            page::show(ui, &footer, |ui| {
                widgets::heading(ui, &title, HEADING);
                (self.body)(ui, words);
            });
        });
    }
}

//! What a window asks before it plays, if another window has the save.

use egui::{RichText, Ui};

use super::status::Status;
use super::{Go, Reaction, Screen};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::theme::{HEADING, LARGE};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, page};
use crate::record::Refusal;
use crate::wording::say;

pub struct SecondWindow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Close,
    Play,
}

impl Screen for SecondWindow {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "title")
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let prompt = (enter == Some(Action::Close)).then(|| say!(words, "enter-closes"));
        Status {
            on_screen: words.stop(&say!(words, "open-already")),
            text: say!(words, "not-saved-here"),
            prompt: prompt.unwrap_or_default(),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Close
    }

    fn on_key(&self, press: &Press, _focused: Option<Action>, _model: &Model) -> Option<Action> {
        matches!(press, Press::Shortcut(Shortcut::Menu, _)).then_some(Action::Close)
    }

    fn react(&mut self, action: Action, _model: &mut Model) -> Result<Reaction, Refusal> {
        Ok(match action {
            Action::Close => Reaction::go(Go::Quit),
            Action::Play => Reaction::back(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let close = Button::new(Action::Close, say!(words, "close")).icon(Glyph::X);
        let play =
            Button::new(Action::Play, say!(words, "play-without-saving")).icon(Glyph::SaveOff);
        page::show(ui, &[vec![close.primary(true)], vec![play]], |ui| {
            widgets::heading(ui, &say!(words, "open-already"), HEADING);
            ui.label(RichText::new(say!(words, "use-other-window")).size(LARGE));
            None
        })
    }
}

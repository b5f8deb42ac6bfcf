//! What a window asks before it plays, if another window has the save.

use egui::{Id, RichText, Ui};

use super::status::Status;
use super::{Go, Reaction, Screen};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::theme::{HEADING, LARGE};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, page};
use crate::wording::say;

pub struct SecondWindow;

fn close_button(model: &Model) -> Button {
    Button::new(say!(model.words(), "close"))
        .icon(Glyph::X)
        .primary(true)
}

impl Screen for SecondWindow {
    fn title(&self, model: &Model) -> String {
        say!(model.words(), "title")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let closes = focus.is_none_or(|it| it == close_button(model).id);
        let prompt = closes.then(|| say!(words, "enter-closes"));
        Status {
            on_screen: words.stop(&say!(words, "open-already")),
            text: say!(words, "not-saved-here"),
            prompt: prompt.unwrap_or_default(),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        close_button(model).id
    }

    fn on_enter(&mut self, _model: &mut Model) -> Option<Reaction> {
        Some(Reaction::go(Go::Quit))
    }

    fn on_key(
        &mut self,
        press: &Press,
        _focus: Option<Id>,
        _model: &mut Model,
    ) -> Option<Reaction> {
        matches!(press, Press::Shortcut(Shortcut::Menu, _)).then(|| Reaction::go(Go::Quit))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let close = close_button(model);
        let play = Button::new(say!(words, "play-without-saving")).icon(Glyph::SaveOff);
        page::show(ui, &[vec![&close], vec![&play]], |ui| {
            widgets::heading(ui, &say!(words, "open-already"), HEADING);
            ui.label(RichText::new(say!(words, "use-other-window")).size(LARGE));
        });
        if close.clicked() {
            return Some(Reaction::go(Go::Quit));
        }
        play.clicked().then(Reaction::back)
    }
}

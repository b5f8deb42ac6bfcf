//! What all screens have in common: the `Screen` trait, the `Reaction` with which a screen answers, and
//! what it tells the status bar. `docs/architecture.md` says how to add a screen.

pub mod message;
pub mod notices;
pub mod question;
mod reaction;
pub mod reading;
mod second_window;
pub mod speech;
mod stack;
pub mod status;

use egui::{Id, Ui};

pub use reaction::{Closing, Go, Reaction};
pub use second_window::SecondWindow;
pub use stack::Stack;

use super::input::Press;
use super::model::Model;
use crate::wording::KeyName;
use status::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A screen in its own right. F1 works on it, and closing it moves the focus to the first
    /// control of the screen behind.
    Page,
    /// A short detour, such as asking for a name. Closing it gives the focus back to the control
    /// that opened it.
    Overlay,
    /// An overlay that is drawn in front of the screen behind, which can be seen but not reached.
    Dialog,
}

/// The way on from a screen, which the screen that opens it supplies.
pub type Onward = fn(&mut Model) -> Reaction;

pub trait Screen {
    /// Draws the screen, and acts on whatever was clicked. It returns a reaction if there is somewhere
    /// to go or something to say.
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction>;

    /// Acts on a key that means something here, such as a digit on a board. `focus` is the button that
    /// has the focus.
    fn on_key(
        &mut self,
        _press: &Press,
        _focus: Option<Id>,
        _model: &mut Model,
    ) -> Option<Reaction> {
        None
    }

    /// The validation message for a key that means nothing here.
    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        model.words().does_nothing(key)
    }

    /// Acts on Enter while no button has the focus. It does what the highlighted button does, which on
    /// most pages is to go back.
    fn on_enter(&mut self, _model: &mut Model) -> Option<Reaction> {
        Some(Reaction::back())
    }

    /// Whether Enter goes to [`Screen::on_enter`] although this button has the focus. It does where
    /// pressing the button would be useless, as on a radio button that is chosen already.
    fn takes_enter_from(&self, _button: Id, _model: &Model) -> bool {
        false
    }

    /// What a screen reader calls this screen.
    fn title(&self, model: &Model) -> String;

    /// What the status bar says. `focus` is the button that Enter would press, unless Enter would go to
    /// [`Screen::on_enter`].
    fn status(&self, focus: Option<Id>, model: &Model) -> Status;

    /// The button on which the focus starts.
    fn first_focus(&self, model: &Model) -> Id;

    /// Whether the focus goes to [`Screen::first_focus`] by itself, when the control that had it is gone.
    fn takes_focus(&self) -> bool {
        true
    }

    fn kind(&self) -> Kind {
        Kind::Page
    }

    /// While this is true, the app waits a moment and then calls [`Screen::move_computer`].
    fn is_computers_turn(&self, _model: &Model) -> bool {
        false
    }

    fn move_computer(&mut self, _model: &mut Model) -> Option<Reaction> {
        None
    }

    /// The name of the screen's type, which keeps the ids of its widgets apart from other screens'.
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

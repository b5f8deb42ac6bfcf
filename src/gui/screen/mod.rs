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

use egui::Ui;

pub use reaction::{Closing, Go, Reaction};
pub use second_window::SecondWindow;
pub use stack::{AnyScreen, Stack};

use super::input::{Action, Press};
use super::model::Model;
use crate::record::Refusal;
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
pub type Onward = fn(&mut Model) -> Result<Reaction, Refusal>;

pub trait Screen: 'static {
    /// What the player can do here.
    type Action: Action;

    fn kind(&self) -> Kind {
        Kind::Page
    }

    /// Whether the focus goes to [`Screen::first_focus`] when the control that had it is gone.
    fn takes_focus(&self) -> bool {
        true
    }

    /// What a screen reader calls this screen.
    fn title(&self, model: &Model) -> String;

    /// What the status bar says, given what Enter would do.
    fn status(&self, enter: Option<Self::Action>, model: &Model) -> Status;

    /// The control where the focus starts. By default, Enter presses it while nothing has the focus.
    fn first_focus(&self, model: &Model) -> Self::Action;

    /// What Enter does, given the button that has the focus.
    fn on_enter(&self, focused: Option<Self::Action>, model: &Model) -> Option<Self::Action> {
        focused.or(Some(self.first_focus(model)))
    }

    /// What a digit, a shortcut, an arrow or Space does, if that is special here.
    fn on_key(
        &self,
        _press: &Press,
        _focused: Option<Self::Action>,
        _model: &Model,
    ) -> Option<Self::Action> {
        None
    }

    /// What to say to a key that means nothing here.
    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        model.words().does_nothing(key)
    }

    /// Carries out an action. If the record refuses, the status bar says why.
    fn react(&mut self, action: Self::Action, model: &mut Model) -> Result<Reaction, Refusal>;

    /// The action that makes the computer move, while it is the computer's turn. The app takes that
    /// action after a pause.
    fn computers_move(&self, _model: &Model) -> Option<Self::Action> {
        None
    }

    /// Draws the screen, and returns the action of what was clicked or typed in.
    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Self::Action>;
}

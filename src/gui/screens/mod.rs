//! The screens. Each has its own state and actions, answers them, describes itself and draws
//! itself. `docs/architecture.md` says how to add one.

mod game;
pub mod help;
mod learn;
mod lesson;
mod naming;
mod players;
mod playing;
mod question;
mod review;
mod settings;
mod six_rules;
mod stack;
mod start;

use egui::Ui;

pub use stack::{AnyScreen, Stack};

use super::input::{Action, Press};
use super::model::Model;
use super::reply::Reply;
use super::status::Status;
use crate::wording::KeyName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Page,
    /// It takes the place of a screen for a while, and leads back to it as it was.
    Overlay,
    /// It stands in front of a screen, which can be seen but not reached.
    Dialog,
}

pub trait Screen: 'static {
    /// What the player can do here.
    type Action: Action;

    const KIND: Kind = Kind::Page;

    /// Whether the focus goes [`Screen::home`] when the control that had it is gone.
    const TAKES_FOCUS: bool = true;

    /// What a screen reader calls it.
    fn title(&self, model: &Model) -> String;

    /// How things stand, given what Enter would do.
    fn status(&self, enter: Option<Self::Action>, model: &Model) -> Status;

    /// Where the focus starts.
    fn home(&self, model: &Model) -> Self::Action;

    /// What Enter does, given the button that has the focus.
    fn on_enter(&self, focused: Option<Self::Action>, model: &Model) -> Option<Self::Action> {
        focused.or(Some(self.home(model)))
    }

    /// What a digit, a shortcut or an arrow does, if that is special here.
    fn on_key(&self, _press: &Press, _model: &Model) -> Option<Self::Action> {
        None
    }

    /// What to say to a key that means nothing here.
    fn refusal(&self, key: &KeyName, model: &Model) -> String {
        model.words().does_nothing(key)
    }

    fn answer(&mut self, action: Self::Action, model: &mut Model) -> Reply;

    /// The action by which the computer moves, while it is its turn. The app takes it after a pause.
    fn computers_move(&self, _model: &Model) -> Option<Self::Action> {
        None
    }

    /// Finishes what is half done, as the program ends.
    fn on_quit(&mut self, _model: &mut Model) {}

    fn show(&self, ui: &mut Ui, model: &Model);
}

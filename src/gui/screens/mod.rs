//! The views. Each takes the state, draws it, and returns the action that was clicked.

pub mod annotations;
mod board;
mod game;
mod score;
mod start;
pub mod status_bar;

use egui::Rect;

use super::action::Action;
use super::canvas::Canvas;
use super::focus::Controls;
use super::state::{Screen, State};

/// What the keyboard can reach on the screen that is showing.
pub fn controls(state: &State) -> Controls {
    match state.screen {
        Screen::Start => start::controls(state),
        Screen::Game | Screen::Review(_) => game::controls(state),
    }
}

pub fn show(canvas: &mut Canvas<'_>, area: Rect, state: &State) -> Option<Action> {
    match state.screen {
        Screen::Start => start::show(canvas, area, state),
        Screen::Game | Screen::Review(_) => game::show(canvas, area, state),
    }
}

//! The views. Each takes the state, draws it, and returns the action that was clicked.

pub mod annotations;
mod board;
mod game;
mod help;
mod score;
mod settings;
mod start;
pub mod status_bar;

use egui::Rect;

use super::action::Action;
use super::canvas::{Canvas, Look};
use super::state::{Screen, State};

pub fn show(canvas: &mut Canvas<'_>, area: Rect, state: &State) -> Option<Action> {
    match state.screen {
        Screen::Start => start::show(canvas, area, state),
        Screen::Game | Screen::Review(_) => game::show(canvas, area, state),
        Screen::Help => help::show(canvas, area),
        Screen::Settings | Screen::ConfirmReset => settings::show(canvas, area, state),
    }
}

fn look(state: &State, action: Action) -> Look {
    let last = state.game().cursor();
    match action {
        Action::Undo if !state.controller.can_undo() => Look::Quiet,
        Action::Redo if !state.controller.can_redo() => Look::Quiet,
        Action::PreviousMove if state.screen == Screen::Review(0) => Look::Quiet,
        Action::NextMove if state.screen == Screen::Review(last) => Look::Quiet,
        Action::Outcomes => Look::Toggle(state.outcomes),
        _ if state.default_action() == Some(action) => Look::Primary,
        _ => Look::Plain,
    }
}

//! Tic-tac-toe for the desktop and the terminal.
//!
//! Only the two launchers are public. `docs/architecture.md` is the map of the rest.

mod alert;
mod cli;
mod controller;
mod digit;
mod engine;
mod gui;
mod learn;
mod players;
mod record;
mod register;
mod save;
mod sound;
mod strategy;
mod terminal;
#[cfg(test)]
mod testing;
mod tournament;
mod wording;

pub use cli::{run_text, run_window};

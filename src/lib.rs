//! Tic-tac-toe for the desktop and the terminal.
//!
//! The rules are public, in [`engine`], and so are the two launchers. `docs/architecture.md` is the
//! map of the rest. To read the window, begin with `gui/app.rs`.

mod alert;
mod cli;
mod controller;
mod digit;
pub mod engine;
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

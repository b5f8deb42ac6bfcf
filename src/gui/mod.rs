//! The game in a window. `app` is where a frame begins.

mod action;
mod app;
mod input;
mod platform;
mod screens;
mod speech;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use platform::{Failure, Wake, run};
pub use state::State;

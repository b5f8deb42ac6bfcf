//! The game in a window. Begin with `app`, which has a whole frame.

mod app;
mod game;
mod input;
mod launch;
mod learn;
mod model;
mod platform;
mod players;
mod school;
mod screen;
mod settings;
#[cfg(test)]
mod tests;
mod theme;
mod validation;
mod widgets;

pub use launch::{Failure, run};
pub use model::Model;

//! The game in a window. Begin with `app`, which has a whole frame.

mod app;
mod input;
mod launch;
mod message;
mod model;
mod notices;
mod platform;

mod screens;
mod speech;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod validation;
mod wait;
mod widgets;

pub use launch::{Failure, run};
pub use model::Model;

//! Good play, as pure functions of a position.

mod best;
pub mod hint;
mod opponent;
mod outcome;
pub mod review;
mod sketch;
pub mod solver;
#[cfg(test)]
pub mod tests;

pub use opponent::Opponent;
pub use outcome::Outcome;
pub use sketch::Sketch;

//! Good play, as pure functions of a position.

mod best;
pub mod hint;
mod opponent;
mod outcome;
pub mod review;
pub mod solver;
#[cfg(test)]
mod tests;

pub use opponent::Opponent;
pub use outcome::Outcome;

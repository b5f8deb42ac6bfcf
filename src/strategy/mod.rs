//! Good play, as pure functions of a position.

mod opponent;
mod outcome;
pub mod solver;
#[cfg(test)]
mod tests;

pub use opponent::Opponent;
pub use outcome::Outcome;

//! Good play, as pure functions of a position.

mod best;
pub mod hint;
mod opponent;
mod outcome;
mod picture;
pub mod review;
mod sketch;
pub mod solver;
#[cfg(test)]
mod tests;

pub use best::best_move;
pub use opponent::Opponent;
pub use outcome::Outcome;
pub use picture::{Finish, Forecast, Grade, Picture};
pub use sketch::Sketch;

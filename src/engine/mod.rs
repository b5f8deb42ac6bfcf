//! What is legal and who has won.

mod board;
mod mark;
mod numbering;
mod position;
mod rules;
mod square;
#[cfg(test)]
pub mod tests;

pub use board::{Board, Line};
pub use mark::Mark;
pub use numbering::Numbering;
pub use position::{Ending, Illegal, Position};
pub use rules::RuleSet;
pub use square::{Square, Squares};

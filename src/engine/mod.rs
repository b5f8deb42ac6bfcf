//! The rules of the game: which moves are legal, and who has won.
//!
//! A game is a chain of [`Position`]s. Each move gives a new position, or is refused with the reason.
//!
//! ```
//! use tictactoe::engine::{Ending, Illegal, Mark, Position, RuleSet, Square};
//!
//! let mut position = Position::new(RuleSet::Classic, Mark::X);
//! for number in [1, 4, 2, 5, 3] {
//!     let square = Square::new(number).expect("the squares are numbered 1 to 9");
//!     position = position.play(square)?;
//! }
//! assert_eq!(position.board().written(), "XXXOO....");
//! assert_eq!(position.ending(), Some(Ending::Won(Mark::X)));
//! # Ok::<(), Illegal>(())
//! ```
//!
//! The same moves lose under misère rules, because there three in a line loses.
//!
//! ```
//! use tictactoe::engine::{Ending, Mark, Position, RuleSet};
//!
//! let position = Position::new(RuleSet::Misere, Mark::X).after(&[1, 4, 2, 5, 3]);
//! assert_eq!(position.ending(), Some(Ending::Won(Mark::O)));
//! ```

mod board;
mod mark;
mod numbering;
mod position;
mod rules;
mod square;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Line};
pub use mark::Mark;
pub use numbering::Numbering;
pub use position::{Ending, Illegal, Position};
pub use rules::RuleSet;
pub use square::{Square, Squares};

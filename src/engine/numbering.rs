//! The numbers that a player sees on the squares.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::Square;

/// The row in which the player sees 1, 2 and 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Numbering {
    #[default]
    Top,
    /// As on a keypad.
    Bottom,
}

impl Numbering {
    /// What the player calls a square. Every digit in the window comes from here.
    pub fn number(self, square: Square) -> u8 {
        self.exchange(square).number()
    }

    /// The square that the player means by a digit.
    pub fn square(self, number: u8) -> Option<Square> {
        Square::new(number).map(|square| self.exchange(square))
    }

    fn exchange(self, square: Square) -> Square {
        match self {
            Self::Top => square,
            Self::Bottom => square.flipped(),
        }
    }
}

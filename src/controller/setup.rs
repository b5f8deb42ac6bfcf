//! What is chosen before a game.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::engine::{Mark, RuleSet};
use crate::strategy::Opponent;

/// Who makes the first move of a game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize, EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum First {
    /// Player 1
    #[default]
    X,
    /// Player 2, or the computer
    O,
    /// X, then the other side after each finished game
    Alternate,
}

impl First {
    /// Who starts the first game.
    pub fn starter(self) -> Mark {
        match self {
            Self::X | Self::Alternate => Mark::X,
            Self::O => Mark::O,
        }
    }
}

/// The choices that a game is played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub rules: RuleSet,
    pub opponent: Opponent,
    pub first: First,
}

impl Setup {
    pub fn is_computer(self, mark: Mark) -> bool {
        mark == Mark::O && self.opponent != Opponent::Friend
    }
}

//! What is chosen before a game.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::Seat;
use crate::engine::{Mark, RuleSet};
use crate::strategy::Opponent;

/// Who makes the first move of a game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize, EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum First {
    /// X, in every game
    #[default]
    X,
    /// O, in every game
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
    /// The person's mark against the computer. Among friends it is only kept for later.
    pub side: Mark,
}

impl Setup {
    pub fn is_computer(self, mark: Mark) -> bool {
        self.opponent != Opponent::Friend && mark != self.side
    }

    /// The mark of the person who plays the computer. Among friends it is X.
    pub fn persons_mark(self) -> Mark {
        if self.is_computer(Mark::X) {
            Mark::O
        } else {
            Mark::X
        }
    }

    /// The seat from which a person plays a mark.
    pub fn seat_for(self, mark: Mark) -> Seat {
        match self.opponent {
            Opponent::Friend => Seat::Friend(mark),
            _ => Seat::Solo,
        }
    }

    /// Whether both give the same game.
    pub fn plays_like(self, other: Self) -> bool {
        let in_effect = |it: Self| Self {
            side: it.persons_mark(),
            ..it
        };
        in_effect(self) == in_effect(other)
    }
}

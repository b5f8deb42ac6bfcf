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

    /// The person's mark. The person is whoever has X among friends: they play the computer, and take
    /// the lessons.
    pub fn persons_mark(self) -> Mark {
        if self.is_computer(Mark::X) {
            Mark::O
        } else {
            Mark::X
        }
    }

    /// Whose seat among friends a mark is played from. Against the computer that is always X's.
    pub fn seat_for(self, mark: Mark) -> Mark {
        match self.opponent {
            Opponent::Friend => mark,
            _ => Mark::X,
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

//! The three rule sets.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// How a game is won.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    ValueEnum,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Three in a line wins
    #[default]
    Classic,
    /// Three in a line loses
    // clap ignores the case of ASCII letters only, and an accent may come as a character of its own.
    #[value(aliases = ["misère", "misÈre", "mise\u{300}re"])]
    Misere,
    /// A side keeps three marks, and a fourth removes its oldest
    Vanishing,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Misere, Self::Vanishing];

    /// The move after which a game without a line is a draw.
    pub fn move_limit(self) -> u8 {
        match self {
            Self::Classic | Self::Misere => 9,
            Self::Vanishing => 100,
        }
    }
}

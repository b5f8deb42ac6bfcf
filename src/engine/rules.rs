//! The three rule sets.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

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
    EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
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

/// What the engine needs to know about a rule set. The coach and the texts match on `RuleSet` too.
struct Traits {
    line_loses: bool,
    marks_vanish: bool,
    move_limit: u8,
}

impl RuleSet {
    fn traits(self) -> Traits {
        let (line_loses, marks_vanish, move_limit) = match self {
            Self::Classic => (false, false, 9),
            Self::Misere => (true, false, 9),
            Self::Vanishing => (false, true, 100),
        };
        Traits {
            line_loses,
            marks_vanish,
            move_limit,
        }
    }

    pub fn line_loses(self) -> bool {
        self.traits().line_loses
    }

    pub fn marks_vanish(self) -> bool {
        self.traits().marks_vanish
    }

    /// Whether a side can threaten two lines at once. Where marks vanish it can't, as only two of
    /// its marks outlast its next move.
    pub fn has_forks(self) -> bool {
        !self.line_loses() && !self.marks_vanish()
    }

    /// The move after which a game without a line is a draw.
    pub fn move_limit(self) -> u8 {
        self.traits().move_limit
    }
}

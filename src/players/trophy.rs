//! The trophies.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::controller::Game;
use crate::engine::{Ending, Mark, RuleSet};
use crate::learn::Lesson;
use crate::strategy::Opponent;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum Trophy {
    Easy,
    Medium,
    Hard,
    Perfect,
    Vanishing,
    Exam,
    Ladder,
}

impl Trophy {
    /// The trophy that a game's result is worth, if it was played without help.
    pub fn for_result(game: &Game) -> Option<Self> {
        match (
            game.setup().rules,
            game.setup().opponent,
            game.position().ending()?,
        ) {
            (RuleSet::Classic, Opponent::Easy, Ending::Won(Mark::X)) => Some(Self::Easy),
            (RuleSet::Classic, Opponent::Medium, Ending::Won(Mark::X)) => Some(Self::Medium),
            (RuleSet::Classic, Opponent::Hard, Ending::Won(Mark::X)) => Some(Self::Hard),
            (RuleSet::Classic, Opponent::Perfect, Ending::Drawn) => Some(Self::Perfect),
            (RuleSet::Vanishing, Opponent::Perfect, Ending::Won(Mark::X)) => Some(Self::Vanishing),
            _ => None,
        }
    }

    /// The lesson that earns this trophy, if no game does.
    pub fn lesson(self) -> Option<Lesson> {
        match self {
            Self::Exam => Some(Lesson::Exam),
            Self::Ladder => Some(Lesson::Ladder),
            Self::Easy | Self::Medium | Self::Hard | Self::Perfect | Self::Vanishing => None,
        }
    }
}

//! The trophies.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::controller::Game;
use crate::engine::{Ending, RuleSet};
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
        let setup = game.setup();
        let ending = game.position().ending()?;
        let has_won = ending == Ending::Won(setup.persons_mark());
        match (setup.rules, setup.opponent) {
            (RuleSet::Classic, Opponent::Easy) if has_won => Some(Self::Easy),
            (RuleSet::Classic, Opponent::Medium) if has_won => Some(Self::Medium),
            (RuleSet::Classic, Opponent::Hard) if has_won => Some(Self::Hard),
            (RuleSet::Classic, Opponent::Perfect) if ending == Ending::Drawn => Some(Self::Perfect),
            (RuleSet::Vanishing, Opponent::Perfect) if has_won => Some(Self::Vanishing),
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

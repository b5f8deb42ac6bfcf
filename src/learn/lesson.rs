//! The twelve lessons, in the order of the course.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter};

use super::Rule;
use crate::engine::{Mark, Position, RuleSet};
use crate::strategy::{Picture, Sketch};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
    EnumCount,
)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Win,
    Block,
    Fork,
    FirstAnswer,
    Traps,
    Exam,
    PlanAhead,
    NeverLoseSecond,
    NeverLoseFirst,
    Misere,
    Vanishing,
    Ladder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Group {
    FirstSteps,
    NeverLose,
    Challenges,
}

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// One move that doesn't lose.
    SafeMove,
    /// A whole game that isn't lost.
    SafeGame,
    Win,
}

impl Lesson {
    pub fn group(self) -> Group {
        match self {
            Self::Win | Self::Block | Self::Fork => Group::FirstSteps,
            Self::FirstAnswer | Self::Traps | Self::Exam => Group::NeverLose,
            Self::PlanAhead
            | Self::NeverLoseSecond
            | Self::NeverLoseFirst
            | Self::Misere
            | Self::Vanishing
            | Self::Ladder => Group::Challenges,
        }
    }

    /// Whether this lesson is needed for never losing. The others are challenges.
    pub fn is_on_the_road(self) -> bool {
        self.group() != Group::Challenges
    }

    /// How many puzzles finish this lesson. For some lessons that is all the puzzles there are, and
    /// a test confirms the number. Counting them here would make the list of lessons wait for the
    /// solver.
    pub fn size(self) -> u8 {
        match self {
            Self::FirstAnswer => 3,
            Self::Traps => 4,
            Self::NeverLoseSecond => 21,
            Self::NeverLoseFirst => 24,
            Self::Ladder => 18,
            _ => 5,
        }
    }

    /// How many of the lesson's puzzles come from each stage. Only the ladder has several stages.
    pub(super) fn stage_size(self) -> usize {
        match self {
            Self::Ladder => 3,
            _ => self.size().into(),
        }
    }

    pub fn rules(self) -> RuleSet {
        match self {
            Self::Misere => RuleSet::Misere,
            Self::Vanishing | Self::Ladder => RuleSet::Vanishing,
            _ => RuleSet::Classic,
        }
    }

    pub(super) fn goal(self) -> Goal {
        match self {
            Self::Block
            | Self::FirstAnswer
            | Self::Traps
            | Self::NeverLoseSecond
            | Self::NeverLoseFirst => Goal::SafeMove,
            Self::Exam => Goal::SafeGame,
            Self::Win
            | Self::Fork
            | Self::PlanAhead
            | Self::Misere
            | Self::Vanishing
            | Self::Ladder => Goal::Win,
        }
    }

    /// Whether this lesson's puzzles arise in games that follow the six rules, so that its hints
    /// can cite a rule.
    pub fn teaches_the_six_rules(self) -> bool {
        matches!(self, Self::FirstAnswer | Self::Traps)
    }

    pub fn allows_help(self) -> bool {
        self != Self::Exam
    }

    /// An example of this lesson, which needs no solver. The exam has none, so as to give nothing
    /// away.
    pub fn picture(self) -> Option<Picture> {
        let (starter, moves): (Mark, &[u8]) = match self {
            Self::Win => return Some(Rule::Win.picture()),
            Self::Block => return Some(Rule::Block.picture()),
            Self::FirstAnswer => return Some(Rule::Centre.picture()),
            Self::Traps => return Some(Rule::ForkCorner.picture()),
            Self::Exam => return None,
            Self::Fork => (Mark::X, &[2, 5, 4, 9, 1]),
            Self::PlanAhead => (Mark::X, &[1, 2, 5]),
            Self::NeverLoseSecond => (Mark::O, &[5]),
            Self::NeverLoseFirst => (Mark::X, &[2, 5]),
            Self::Misere => (Mark::X, &[1, 2, 3, 4, 8, 6]),
            Self::Vanishing => (Mark::X, &[1, 2, 3, 4, 5, 8]),
            Self::Ladder => (Mark::X, &[4, 1, 2, 5, 6, 8]),
        };
        let position = Position::new(self.rules(), starter).after(moves);
        Some(Picture::sketched(position, Sketch::of_last_move(position)))
    }
}

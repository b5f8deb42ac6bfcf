//! What the card above the board asks for. It follows the puzzle, so that a pupil who does exactly
//! what it says makes a right move.

use strum::IntoEnumIterator;

use super::lesson::Goal;
use super::{Lesson, Rule};
use crate::engine::{Mark, Position};
use crate::strategy::{Outcome, Picture, solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The task that the lesson is named for.
    Of(Lesson),
    /// Follow this rule. It is the task in Traps, and is shown after a wrong move in the exam.
    Follow(Rule),
    BlockAndFork,
    NowFork,
    NowFinish,
    /// On the ladder: win in so many moves.
    WinIn(u8),
}

impl Task {
    /// The task in a position where X is to move.
    pub(super) fn in_position(lesson: Lesson, position: Position) -> Self {
        let value = solver::value(position);
        let is_threatened = !position.threats(Mark::O).is_empty();
        match (lesson, value) {
            (Lesson::Traps, _) => Self::Follow(Rule::of(position)),
            (Lesson::Win, _) => Self::Of(lesson),
            (_, Outcome::Win(1)) if lesson.goal() == Goal::Win => Self::NowFinish,
            (Lesson::Fork | Lesson::PlanAhead, Outcome::Win(3)) if is_threatened => {
                Self::BlockAndFork
            }
            (Lesson::PlanAhead, Outcome::Win(3)) => Self::NowFork,
            (Lesson::Ladder, _) => Self::WinIn(value.moves().unwrap_or_default()),
            _ => Self::Of(lesson),
        }
    }

    /// The tasks that a lesson's card must have room for.
    pub fn all_in(lesson: Lesson) -> Vec<Self> {
        match lesson {
            Lesson::Traps => vec![Self::Follow(Rule::Edge), Self::Follow(Rule::ForkCorner)],
            Lesson::Exam => Rule::iter()
                .map(Self::Follow)
                .chain([Self::Of(lesson)])
                .collect(),
            Lesson::Fork | Lesson::PlanAhead => {
                vec![
                    Self::Of(lesson),
                    Self::BlockAndFork,
                    Self::NowFork,
                    Self::NowFinish,
                ]
            }
            Lesson::Vanishing => vec![Self::Of(lesson), Self::NowFinish],
            Lesson::Ladder => (2..=8).map(Self::WinIn).chain([Self::NowFinish]).collect(),
            _ => vec![Self::Of(lesson)],
        }
    }

    pub fn picture(self) -> Option<Picture> {
        match self {
            Self::Of(lesson) => lesson.picture(),
            Self::Follow(rule) => Some(rule.picture()),
            Self::BlockAndFork | Self::NowFork => Lesson::Fork.picture(),
            Self::NowFinish => Lesson::Win.picture(),
            Self::WinIn(_) => Lesson::Ladder.picture(),
        }
    }
}

//! The one way through the lessons.

use strum::IntoEnumIterator;

use super::{Lesson, Progress};

/// A place on the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    Lesson(Lesson),
    SixRules,
}

impl Stop {
    /// The stop that leads to a lesson: the six rules for First answer, which needs them, and
    /// otherwise the lesson itself.
    pub fn on_the_way_to(lesson: Lesson) -> Self {
        if lesson == Lesson::FirstAnswer {
            Self::SixRules
        } else {
            Self::Lesson(lesson)
        }
    }
}

impl Lesson {
    /// From Win to the exam.
    pub fn road() -> impl Iterator<Item = Self> {
        Self::iter().filter(|it| it.is_on_the_road())
    }
}

impl Progress {
    /// Where `Next lesson` leads from a stop, or from the list: to the next lesson that isn't
    /// finished. One that was skipped on the road comes before the challenges.
    pub fn next_stop(&self, from: Option<Stop>) -> Option<Stop> {
        let is_ahead = |lesson: &Lesson| match from {
            Some(Stop::Lesson(last)) => *lesson > last,
            Some(Stop::SixRules) => *lesson >= Lesson::FirstAnswer,
            None => false,
        };
        let unfinished = Lesson::iter().filter(|&it| !self.is_finished(it));
        let next = unfinished.min_by_key(|it| (!it.is_on_the_road(), !is_ahead(it)))?;
        Some(match from {
            Some(Stop::SixRules) => Stop::Lesson(next),
            _ => Stop::on_the_way_to(next),
        })
    }
}

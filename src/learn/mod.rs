//! The lessons: their puzzles, and a pupil's way through one. No clock, file or screen.

mod course;
mod puzzle;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use course::{Course, Verdict};

use crate::engine::{Mark, Position, Rules};
use crate::strategy::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Win,
    Block,
    Fork,
    PlanAhead,
    NeverLoseSecond,
    NeverLoseFirst,
    Misere,
    Vanishing,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::PlanAhead,
        Self::NeverLoseSecond,
        Self::NeverLoseFirst,
        Self::Misere,
        Self::Vanishing,
    ];

    /// How many puzzles finish it. For Never lose that is all there are, as a test confirms:
    /// counting them here would make the list of lessons wait for the solver.
    pub fn size(self) -> u8 {
        match self {
            Self::NeverLoseSecond => 21,
            Self::NeverLoseFirst => 24,
            _ => 5,
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Misere => Rules::Misere,
            Self::Vanishing => Rules::Vanishing,
            _ => Rules::Classic,
        }
    }

    /// Its picture in the list. The moves are given, so that the list needn't wait for the solver.
    pub fn picture(self) -> Picture {
        let (starter, moves): (Mark, &[u8]) = match self {
            Self::Win => (Mark::X, &[1, 4, 2, 5]),
            Self::Block => (Mark::O, &[1, 5, 2]),
            Self::Fork => (Mark::X, &[1, 5, 9, 3]),
            Self::PlanAhead => (Mark::X, &[1, 2]),
            Self::NeverLoseSecond => (Mark::O, &[5]),
            Self::NeverLoseFirst => (Mark::X, &[2, 5]),
            Self::Misere => (Mark::X, &[1, 2, 3, 4, 8, 6]),
            Self::Vanishing => (Mark::X, &[1, 2, 3, 4, 5, 8]),
        };
        Picture::of(Position::new(self.rules(), starter).after(moves))
    }

    pub fn is_never_lose(self) -> bool {
        matches!(self, Self::NeverLoseSecond | Self::NeverLoseFirst)
    }

    /// Whether one right move solves a puzzle. The others are played until X has won.
    fn takes_one_move(self) -> bool {
        self == Self::Block || self.is_never_lose()
    }
}

/// The puzzles that count as solved, by their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Boards")]
pub struct Progress(Boards);

type Boards = BTreeMap<Lesson, BTreeSet<String>>;

impl From<Boards> for Progress {
    fn from(mut boards: Boards) -> Self {
        for names in boards.values_mut() {
            *names = names.iter().filter_map(|it| puzzle::name_of(it)).collect();
        }
        Self(boards)
    }
}

impl Progress {
    /// A board that is no puzzle of the lesson doesn't count. That is found out here, and not
    /// when the save is read, so that a launch never waits for the solver.
    pub fn solved(&self, lesson: Lesson) -> u8 {
        let is_puzzle = |name: &&String| puzzle::all(lesson).iter().any(|it| it.name == **name);
        let names = self.0.get(&lesson).into_iter().flatten();
        let count = names.filter(is_puzzle).count();
        lesson.size().min(count.try_into().unwrap_or(u8::MAX))
    }

    pub fn is_finished(&self, lesson: Lesson) -> bool {
        self.solved(lesson) == lesson.size()
    }

    /// The first lesson that isn't finished.
    pub fn next(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&it| !self.is_finished(it))
    }

    fn has(&self, lesson: Lesson, name: &str) -> bool {
        self.0.get(&lesson).is_some_and(|all| all.contains(name))
    }

    fn add(&mut self, lesson: Lesson, name: &str) {
        if !self.is_finished(lesson) {
            self.0.entry(lesson).or_default().insert(name.into());
        }
    }
}

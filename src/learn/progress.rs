//! What one pupil has solved.

use std::collections::{BTreeMap, BTreeSet};

use super::puzzle::{Puzzle, PuzzleName};
use super::{Lesson, search};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The puzzles that have earned a star.
    pub solved: Boards,
    /// The puzzles that had help or a wrong move, and so come back.
    pub helped: Boards,
}

/// How far a lesson has come, in puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    pub solved: u8,
    pub helped: u8,
    pub size: u8,
}

impl Stars {
    pub(super) fn new(lesson: Lesson, solved: usize, helped: usize) -> Self {
        let [solved, helped] = [solved, helped].map(|it| u8::try_from(it).unwrap_or(u8::MAX));
        Self {
            solved,
            helped,
            size: lesson.size(),
        }
    }

    pub fn is_finished(self) -> bool {
        self.solved == self.size
    }
}

/// Puzzles by their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards(BTreeMap<Lesson, BTreeSet<PuzzleName>>);

impl Boards {
    /// Takes in a save's boards. Of more than a lesson can hold, it keeps only
    /// those that count, so that no save grows too large to open.
    pub fn read(saved: impl Iterator<Item = (Lesson, BTreeSet<PuzzleName>)>) -> Self {
        let mut all = Self::default();
        for (lesson, mut names) in saved {
            if names.len() > lesson.size().into() {
                let counted = search::stages(lesson).iter().flat_map(|stage| {
                    let found = stage.iter().filter(|it| names.contains(&it.name));
                    found.take(lesson.stage_size())
                });
                names = counted.map(|it| it.name).collect();
            }
            all.0.insert(lesson, names);
        }
        all
    }

    pub fn iter(&self) -> impl Iterator<Item = (Lesson, &BTreeSet<PuzzleName>)> {
        self.0.iter().map(|(&lesson, names)| (lesson, names))
    }

    pub(super) fn has(&self, lesson: Lesson, puzzle: &Puzzle) -> bool {
        self.0
            .get(&lesson)
            .is_some_and(|names| names.contains(&puzzle.name))
    }

    /// The puzzles that are here or in `other`, and not in `without`.
    fn joined(&self, other: &Self, without: &Self) -> Self {
        let mut all = self.0.clone();
        for (lesson, names) in other.iter() {
            all.entry(lesson).or_default().extend(names);
        }
        for (lesson, names) in without.iter() {
            all.entry(lesson)
                .or_default()
                .retain(|it| !names.contains(it));
        }
        Self::read(all.into_iter().filter(|(_, names)| !names.is_empty()))
    }

    fn add(&mut self, lesson: Lesson, puzzle: &Puzzle) {
        self.0.entry(lesson).or_default().insert(puzzle.name);
    }

    fn remove(&mut self, lesson: Lesson, puzzle: &Puzzle) {
        if let Some(names) = self.0.get_mut(&lesson) {
            names.remove(&puzzle.name);
        }
        self.0.retain(|_, names| !names.is_empty());
    }
}

impl Progress {
    /// How far a lesson has come. A saved board that is no puzzle of the lesson doesn't count. That
    /// is found out here and not when the save is read, so that a launch never waits for the
    /// solver.
    pub fn stars(&self, lesson: Lesson) -> Stars {
        let is_begun = self.solved.0.contains_key(&lesson) || self.helped.0.contains_key(&lesson);
        let stages = if is_begun {
            search::stages(lesson)
        } else {
            &[]
        };
        let mut solved = 0;
        let mut tried = 0;
        for stage in stages {
            let count = |boards: &Boards| stage.iter().filter(|it| boards.has(lesson, it)).count();
            let counted = count(&self.solved);
            solved += lesson.stage_size().min(counted);
            tried += lesson.stage_size().min(counted + count(&self.helped));
        }
        Stars::new(lesson, solved, tried - solved)
    }

    pub fn is_finished(&self, lesson: Lesson) -> bool {
        self.stars(lesson).is_finished()
    }

    /// Adds stars that were earned at another time. A full star replaces a hollow one.
    pub fn merge(&mut self, other: &Self) {
        self.solved = self.solved.joined(&other.solved, &Boards::default());
        self.helped = self.helped.joined(&other.helped, &self.solved);
    }

    /// A lesson that is played again changes nothing.
    pub(super) fn add_solved(&mut self, lesson: Lesson, puzzle: &Puzzle) {
        if !self.is_finished(lesson) {
            self.solved.add(lesson, puzzle);
            self.helped.remove(lesson, puzzle);
        }
    }

    pub(super) fn add_helped(&mut self, lesson: Lesson, puzzle: &Puzzle) {
        if !self.is_finished(lesson) {
            self.helped.add(lesson, puzzle);
        }
    }
}

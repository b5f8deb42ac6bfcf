//! The rules' promise, every puzzle that a lesson can set, and all that is said about them.

mod puzzles;
mod remarks;
mod rules;
mod run;

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::puzzle::{ORIENTATIONS, Puzzle, PuzzleName};
use super::*;
use crate::engine::{Ending, Mark, Position, RuleSet, Square, Squares};
use crate::strategy::Outcome::{Draw, Win};
use crate::strategy::solver::{losing, outcomes, value};

pub use remarks::every_comment;

fn all(lesson: Lesson) -> impl Iterator<Item = &'static Puzzle> {
    search::stages(lesson).iter().flatten()
}

fn start(puzzle: &Puzzle) -> Position {
    puzzle.game(0).position()
}

fn boards(puzzle: &Puzzle) -> HashSet<String> {
    let board = |orientation| puzzle.game(orientation).position().board().written();
    (0..ORIENTATIONS).map(board).collect()
}

fn best(position: Position) -> Square {
    outcomes(position)
        .max_by_key(|&(_, outcome)| outcome)
        .unwrap()
        .0
}

/// Whether X can lose a classic game, whoever begins, by any of the moves that `choose` allows.
fn can_lose(choose: &dyn Fn(Position) -> Squares) -> bool {
    let mut todo = Mark::BOTH
        .map(|it| Position::new(RuleSet::Classic, it))
        .to_vec();
    let mut seen = HashSet::new();
    while let Some(position) = todo.pop() {
        let moves = match position.turn() {
            None if position.ending() == Some(Ending::Won(Mark::O)) => return true,
            Some(Mark::X) => choose(position),
            _ => Squares::ALL,
        };
        assert!(!moves.is_empty());
        for (square, next) in position.moves() {
            if moves.contains(square) && seen.insert(next.forgetting_order()) {
                todo.push(next);
            }
        }
    }
    false
}

impl LessonRun {
    fn position(&self) -> Position {
        self.attempt().game().position()
    }

    /// Plays the chosen moves, and lets O answer, until one is wrong or the puzzle is solved.
    fn play_by(
        &mut self,
        progress: &mut Progress,
        mut choose: impl FnMut(Position) -> Square,
    ) -> Phase {
        let mut goes_on = crate::testing::bounded();
        while goes_on(matches!(
            self.attempt().phase(),
            Phase::Trying | Phase::Hinted
        )) {
            self.apply(LessonCommand::Play(choose(self.position())), progress)
                .unwrap();
            self.move_computer(progress);
        }
        self.attempt().phase()
    }
}

/// Every lesson finished.
pub fn solved_in_full() -> Progress {
    let mut progress = Progress::default();
    for lesson in Lesson::iter() {
        for stage in search::stages(lesson) {
            for puzzle in &stage[..lesson.stage_size()] {
                progress.add_solved(lesson, puzzle);
            }
        }
    }
    progress
}

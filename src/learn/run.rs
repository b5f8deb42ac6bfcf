//! A pupil's way through one lesson: which puzzles come, and which earn a star.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::puzzle::{ORIENTATIONS, Puzzle};
use super::{Attempt, Lesson, LessonCommand, LessonRefusal, Progress, Stars, search};

/// A puzzle that has yet to earn its star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Due {
    puzzle: &'static Puzzle,
    stage: usize,
    was_helped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonRun {
    /// The puzzles to come. The first is the one on the board, until that is solved.
    left: VecDeque<Due>,
    attempt: Attempt,
    rng: Pcg32,
}

impl LessonRun {
    /// Goes on where the pupil stopped, or begins a finished lesson again.
    pub fn new(lesson: Lesson, progress: &Progress, seed: u64) -> Self {
        let nothing = Progress::default();
        let progress = if progress.is_finished(lesson) {
            &nothing
        } else {
            progress
        };
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut left = VecDeque::<Due>::new();
        for (stage, puzzles) in search::stages(lesson).iter().enumerate() {
            let unsolved = puzzles.iter().filter(|it| !progress.solved.has(lesson, it));
            let (mut helped, fresh): (Vec<Due>, Vec<Due>) = unsolved
                .map(|puzzle| Due {
                    puzzle,
                    stage,
                    was_helped: progress.helped.has(lesson, puzzle),
                })
                .partition(|due| due.was_helped);
            let solved = puzzles.len() - helped.len() - fresh.len();
            let wanted = lesson.stage_size().saturating_sub(solved);
            helped.truncate(wanted);
            left.extend(one_of_each_band(&fresh, wanted - helped.len(), &mut rng));
            left.extend(helped);
        }
        // `left` is never empty here, because a finished lesson begins again from nothing.
        let attempt = set(lesson, left[0].puzzle, &mut rng);
        Self { left, attempt, rng }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn lesson(&self) -> Lesson {
        self.attempt.lesson()
    }

    pub fn stars(&self) -> Stars {
        let solved = usize::from(self.lesson().size()) - self.left.len();
        let helped = self.left.iter().filter(|due| due.was_helped).count();
        Stars::new(self.lesson(), solved, helped)
    }

    pub fn is_complete(&self) -> bool {
        self.left.is_empty()
    }

    pub fn next_puzzle(&mut self) {
        if let Some(due) = self.left.front() {
            self.attempt = set(self.lesson(), due.puzzle, &mut self.rng);
        }
    }

    pub fn apply(
        &mut self,
        command: LessonCommand,
        progress: &mut Progress,
    ) -> Result<(), LessonRefusal> {
        self.attempt.apply(command)?;
        self.count(progress);
        Ok(())
    }

    /// Plays O's move, and says whether it was O's turn. That move can end the puzzle.
    pub fn move_computer(&mut self, progress: &mut Progress) -> bool {
        let has_played = self.attempt.move_computer();
        if has_played {
            self.count(progress);
        }
        has_played
    }

    /// Help or a wrong move counts at once, so that leaving the puzzle doesn't undo it.
    fn count(&mut self, progress: &mut Progress) {
        let Some(mut due) = self.left.pop_front() else {
            return;
        };
        if !self.attempt.is_unaided() {
            due.was_helped = true;
            progress.add_helped(self.lesson(), due.puzzle);
        }
        if !self.attempt.is_done() {
            self.left.push_front(due);
        } else if self.attempt.is_unaided() {
            progress.add_solved(self.lesson(), due.puzzle);
        } else {
            let end_of_stage = self.left.partition_point(|it| it.stage == due.stage);
            self.left.insert(end_of_stage, due);
        }
    }
}

/// Cuts puzzles that are sorted by difficulty into so many bands, and draws one from each.
fn one_of_each_band(puzzles: &[Due], bands: usize, rng: &mut Pcg32) -> Vec<Due> {
    let edge = |band: usize| puzzles.len() * band / bands;
    let draw = |band: usize| {
        let band = &puzzles[edge(band)..edge(band + 1)];
        // A `u16` is drawn the same way on every platform.
        let index = usize::from(rng.random::<u16>()).checked_rem(band.len())?;
        Some(band[index])
    };
    (0..bands).filter_map(draw).collect()
}

fn set(lesson: Lesson, puzzle: &'static Puzzle, rng: &mut Pcg32) -> Attempt {
    Attempt::new(
        lesson,
        puzzle,
        rng.random_range(0..ORIENTATIONS),
        rng.random(),
    )
}

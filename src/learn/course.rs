//! A pupil's way through one lesson.

use std::collections::VecDeque;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::puzzle::{self, ORIENTATIONS, Puzzle};
use super::{Lesson, Progress};
use crate::controller::{Command, Controller, Event, Game, Refusal, Scores};
use crate::engine::{Illegal, Mark, Square};
use crate::strategy::hint::Hint;
use crate::strategy::review::{self, Mistake, Slip};
use crate::strategy::{Picture, Sketch, solver};

/// How an attempt at a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong(Mistake),
    Correct,
}

#[derive(Debug)]
pub struct Course {
    lesson: Lesson,
    /// The puzzles that have yet to count. Until it does, the first is the one on the board.
    left: VecDeque<Puzzle>,
    /// The puzzle's own game, so that a lesson touches no other game and no score.
    controller: Controller,
    verdict: Option<Verdict>,
    /// Whether this attempt has had no hint and no wrong move.
    is_unaided: bool,
    /// The hint for this position, once it is asked for.
    hint: Option<Hint>,
    rng: Pcg32,
}

impl Course {
    /// Goes on where the pupil stopped, or begins a finished lesson again.
    pub fn new(lesson: Lesson, progress: &Progress, seed: u64) -> Self {
        let mut unsolved = puzzle::all(lesson).to_vec();
        let mut wanted = lesson.size();
        if !progress.is_finished(lesson) {
            unsolved.retain(|puzzle| !progress.has(lesson, &puzzle.name));
            wanted -= progress.solved(lesson);
        }
        // One from each band of difficulty. A `u16` is drawn the same way on every platform.
        let mut rng = Pcg32::seed_from_u64(seed);
        let edge = |band: u8| unsolved.len() * usize::from(band) / usize::from(wanted);
        let pick = |band: u8| {
            let band = &unsolved[edge(band)..edge(band + 1)];
            let index = usize::from(rng.random::<u16>()).checked_rem(band.len())?;
            band.get(index).cloned()
        };
        let left = (0..wanted).filter_map(pick).collect();
        Self::of(lesson, left, rng)
    }

    pub(super) fn of(lesson: Lesson, left: VecDeque<Puzzle>, rng: Pcg32) -> Self {
        let mut course = Self {
            lesson,
            left,
            controller: Controller::new(Game::default(), Scores::new(), 0),
            verdict: None,
            is_unaided: true,
            hint: None,
            rng,
        };
        course.next_puzzle();
        course
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    /// How many of the lesson's puzzles count so far.
    pub fn solved(&self) -> u8 {
        self.lesson.size() - u8::try_from(self.left.len()).unwrap_or_default()
    }

    pub fn is_complete(&self) -> bool {
        self.left.is_empty()
    }

    /// Sets the first puzzle that is left.
    pub fn next_puzzle(&mut self) {
        if let Some(puzzle) = self.left.front() {
            let game = puzzle.game(self.rng.random_range(0..ORIENTATIONS));
            self.controller = Controller::new(game, Scores::new(), self.rng.random());
            self.verdict = None;
            self.is_unaided = true;
        }
    }

    pub fn play(&mut self, square: Square, progress: &mut Progress) -> Result<Event, Refusal> {
        self.refuse_after_verdict()?;
        let wrong = puzzle::wrong_moves(self.lesson, self.game().position());
        let event = self.controller.apply(Command::Play(square))?;
        self.hint = None;
        if wrong.contains(square) {
            let game = self.game();
            self.verdict = review::mistake(game.history(), game.cursor()).map(Verdict::Wrong);
            self.is_unaided = false;
        } else if self.lesson.takes_one_move() || self.game().is_over() {
            self.solve(progress);
        }
        Ok(event)
    }

    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.refuse_after_verdict()?;
        self.hint = Some(self.controller.hint()?);
        self.is_unaided = false;
        Ok(())
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn picture(&self) -> Picture {
        let game = self.game();
        let mut picture = Picture::of(game.position());
        match (self.verdict, game.history()) {
            (Some(Verdict::Wrong(mistake)), &[.., before, _]) => {
                picture.blame(mistake, before);
                // The right square is for the pupil to find, unless it is the reason itself.
                if !matches!(mistake.slip, Slip::Misses(_)) {
                    picture.sketch.play = None;
                }
            }
            (Some(Verdict::Correct), &[.., before, _]) if !game.is_over() => {
                // What the move has prevented.
                let blocked = before.open_lines(Mark::O).map(|line| (Mark::O, line));
                picture.sketch.threats = blocked.collect();
                if self.lesson.is_never_lose() {
                    picture.sketch.avoid = solver::losing(before);
                }
            }
            (Some(_), _) => {}
            (None, _) if game.is_computers_turn() => {
                picture.sketch = Sketch::of_last_move(game.position());
            }
            (None, _) => {
                if self.hint.is_some() {
                    picture = Picture::hinted(game.position());
                }
                picture.invites = Some(Mark::X);
            }
        }
        picture
    }

    /// Takes back a wrong move.
    pub fn try_again(&mut self) -> Result<Event, Refusal> {
        let wrong = self.verdict.take_if(|it| *it != Verdict::Correct);
        wrong.ok_or(Refusal::NothingToUndo)?;
        self.controller.apply(Command::Undo).and(Ok(Event::Retried))
    }

    /// Lets time pass, for O to defend. In misère that can be the move that solves the puzzle.
    pub fn tick(&mut self, now: Duration, progress: &mut Progress) -> Option<Event> {
        self.refuse_after_verdict().ok()?;
        let event = self.controller.tick(now)?;
        if self.game().is_over() {
            self.solve(progress);
        }
        Some(event)
    }

    /// When the next tick is needed.
    pub fn reply_due(&self) -> Option<Duration> {
        self.controller
            .reply_due()
            .filter(|_| self.verdict.is_none())
    }

    fn refuse_after_verdict(&self) -> Result<(), Refusal> {
        let refusal = Refusal::Illegal(Illegal::GameOver);
        self.verdict.map_or(Ok(()), |_| Err(refusal))
    }

    fn solve(&mut self, progress: &mut Progress) {
        self.verdict = Some(Verdict::Correct);
        match self.left.pop_front() {
            Some(puzzle) if self.is_unaided => progress.add(self.lesson, &puzzle.name),
            aided => self.left.extend(aided),
        }
    }
}

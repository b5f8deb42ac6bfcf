//! What the board shows: a position, and what the coach and refusals add to it.

use super::{Note, Screen, State};
use crate::controller::Refusal;
use crate::engine::{Illegal, Mark, Position, Square};
use crate::learn::Verdict;
use crate::strategy::review::{self, Mistake, Slip};
use crate::strategy::{Outcome, Sketch, solver};

#[derive(Debug)]
pub struct Picture {
    pub position: Position,
    pub sketch: Sketch,
    /// The side that a click would play for.
    pub invites: Option<Mark>,
    /// The square of a move that was refused or wrong.
    pub blamed: Option<Square>,
    /// Whether the blamed square is captioned as a mistake, and the one to play as better.
    pub is_judged: bool,
    pub shows_outcomes: bool,
}

/// Where a move leads.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub outcome: Outcome,
    /// If it draws and some replies lose: how many do, and how many there are.
    pub traps: Option<(u8, u8)>,
}

impl Picture {
    pub fn of(position: Position) -> Self {
        Self {
            position,
            sketch: Sketch::default(),
            invites: None,
            blamed: None,
            is_judged: false,
            shows_outcomes: false,
        }
    }

    pub fn forecast(&self, square: Square) -> Option<Forecast> {
        let next = self.position.play(square).ok();
        let next = next.filter(|_| self.shows_outcomes)?;
        let (_, outcome) = solver::outcomes(self.position).find(|&(it, _)| it == square)?;
        let (losing, replies) = (solver::losing(next).len(), next.board().empty().len());
        let traps = (outcome == Outcome::Draw && losing > 0).then_some((losing, replies));
        Some(Forecast { outcome, traps })
    }

    fn blame(&mut self, mistake: Mistake, before: Position) {
        self.blamed = Some(mistake.played);
        self.sketch = Sketch::of_mistake(mistake, before);
    }
}

impl State {
    pub fn picture(&self) -> Picture {
        let (game, position) = (self.game(), self.position());
        let mut picture = Picture::of(position);
        if !game.is_computers_turn() && self.verdict().is_none() {
            picture.invites = game.position().turn();
        }
        if let Some(hint) = self.hint() {
            picture.sketch = Sketch::of_hint(hint, position);
        }
        if let Note::Refused(Refusal::Illegal(Illegal::Taken(square))) = self.note {
            picture.blamed = Some(square);
        }
        match &self.screen {
            // On the computer's turn the outcomes would be its own, and flash by.
            Screen::Game => picture.shows_outcomes = self.outcomes && picture.invites.is_some(),
            &Screen::Review(step) => {
                picture.shows_outcomes = self.outcomes;
                if let Some(mistake) = review::mistake(game.history(), step) {
                    picture.is_judged = true;
                    picture.blame(mistake, game.history()[step - 1]);
                    // The outcomes are for the move to come, and would belie a better last one.
                    picture.sketch.play.take_if(|_| self.outcomes);
                }
            }
            Screen::Lesson(course) => match (course.verdict(), game.history()) {
                (Some(Verdict::Wrong(mistake)), &[.., before, _]) => {
                    picture.blame(mistake, before);
                    // The right square is for the pupil to find, unless it is the reason itself.
                    let is_reason = matches!(mistake.slip, Slip::Misses(_));
                    picture.sketch.play.take_if(|_| !is_reason);
                }
                (Some(Verdict::Correct), &[.., before, _]) if !game.is_over() => {
                    // What the move has prevented.
                    let blocked = before.open_lines(Mark::O).map(|line| (Mark::O, line));
                    picture.sketch.threats = blocked.collect();
                    if course.lesson().is_never_lose() {
                        picture.sketch.avoid = solver::losing(before);
                    }
                }
                (None, _) if game.is_computers_turn() => {
                    picture.sketch = Sketch::of_last_move(position);
                }
                _ => {}
            },
            Screen::Start | Screen::Learn | Screen::Settings => {}
        }
        picture
    }
}

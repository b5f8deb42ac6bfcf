//! Which position the board shows, and what the coach and refusals add to its squares.

use crate::controller::Refusal;
use crate::engine::{Illegal, Mark, Position, Square, Squares};
use crate::gui::state::{Screen, State};
use crate::strategy::{Outcome, review, solver};
use crate::wording::coach;
use crate::wording::status::Note;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Good,
    Neutral,
    Bad,
}

#[derive(Debug)]
pub struct Annotations {
    pub position: Position,
    /// The side that a click would play for.
    pub invites: Option<Mark>,
    /// For a square that is listed twice, the first entry counts.
    outlines: Vec<(Squares, Emphasis)>,
    captions: Vec<(Square, String, Emphasis)>,
}

impl Annotations {
    pub fn of(state: &State) -> Self {
        let game = state.game();
        let mut all = Self {
            position: game.position(),
            invites: game.position().turn().filter(|_| !game.is_computers_turn()),
            outlines: Vec::new(),
            captions: Vec::new(),
        };
        if let Screen::Review(step) = state.screen {
            all.add_review(game.history(), step);
        }
        if let Note::Refused(Refusal::Illegal(Illegal::Taken(square))) = state.note {
            all.outlines.push((square.into(), Emphasis::Bad));
        }
        if let Some(hint) = &state.hint {
            let named = coach::named(&coach::hint(hint, all.position));
            all.outlines.extend([
                (hint.square.into(), Emphasis::Good),
                (named, Emphasis::Neutral),
            ]);
        }
        // On the computer's turn the outcomes would be its own, and flash by.
        if state.outcomes && all.invites.is_some() {
            all.add_outcomes();
        }
        all
    }

    fn add_outcomes(&mut self) {
        for (square, outcome) in solver::outcomes(self.position) {
            let emphasis = match outcome {
                Outcome::Win(_) => Emphasis::Good,
                Outcome::Draw => Emphasis::Neutral,
                Outcome::Loss(_) => Emphasis::Bad,
            };
            self.captions
                .push((square, coach::outcome(outcome), emphasis));
        }
    }

    fn add_review(&mut self, history: &[Position], step: usize) {
        self.position = history[step];
        let Some(played) = self.position.last_move() else {
            return;
        };
        if let Some(mistake) = review::mistake(history, step) {
            for (square, caption, emphasis) in [
                (played, coach::MISTAKE, Emphasis::Bad),
                (mistake.better, coach::BETTER, Emphasis::Good),
            ] {
                self.outlines.push((square.into(), emphasis));
                self.captions.push((square, caption.into(), emphasis));
            }
            let named = coach::named(&coach::mistake(mistake, history[step - 1].mover()));
            self.outlines.push((named, Emphasis::Neutral));
        }
        self.outlines.push((played.into(), Emphasis::Neutral));
    }

    pub fn outline(&self, square: Square) -> Option<Emphasis> {
        let found = self
            .outlines
            .iter()
            .find(|(squares, _)| squares.contains(square));
        found.map(|&(_, emphasis)| emphasis)
    }

    pub fn caption(&self, square: Square) -> Option<(&str, Emphasis)> {
        let found = self
            .captions
            .iter()
            .find(|(captioned, ..)| *captioned == square);
        found.map(|(_, text, emphasis)| (text.as_str(), *emphasis))
    }
}

//! What a board shows: a position, and what the coach and refusals add to it.

use super::{Outcome, Sketch, hint, review, solver};
use crate::engine::{Mark, Position, RuleSet, Square};

#[derive(Clone, Debug)]
pub struct Picture {
    pub position: Position,
    pub sketch: Sketch,
    /// The side that a click would play for, in whose colour an empty square lights up.
    pub invites: Option<Mark>,
    /// The square of a move that was refused or wrong.
    pub blamed: Option<Square>,
    /// Whether the blamed square is captioned as a mistake, and the one to play as better.
    pub is_judged: bool,
    /// A pupil's move, with its tick or cross.
    pub graded: Option<(Square, Grade)>,
    /// The position whose moves are labelled with their outcomes.
    pub outcomes_of: Option<Position>,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    Wrong,
}

/// How the end of a game is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Usual,
    /// The computer has won, which is not celebrated.
    Defeat,
    /// A draw is a success, and so isn't grey.
    Praised,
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
            graded: None,
            outcomes_of: None,
            finish: Finish::Usual,
        }
    }

    /// A position that shows what a rule set is about.
    pub fn of_rules(rules: RuleSet) -> Self {
        let moves: &[u8] = match rules {
            RuleSet::Classic => &[1, 2, 5, 6, 9],
            RuleSet::Misere => &[1, 2, 4, 6, 7],
            RuleSet::Vanishing => &[1, 2, 3, 4, 5, 8],
        };
        Self::of(Position::new(rules, Mark::X).after(moves))
    }

    pub fn sketched(position: Position, sketch: Sketch) -> Self {
        Self {
            sketch,
            ..Self::of(position)
        }
    }

    /// A position with the coach's hint.
    pub fn hinted(position: Position) -> Self {
        let sketch = hint::hint(position).map(|hint| Sketch::of_hint(hint, position));
        Self::sketched(position, sketch.unwrap_or_default())
    }

    /// A finished game after so many of its moves, with what was wrong with the last of those.
    pub fn reviewed(history: &[Position], step: usize, shows_outcomes: bool) -> Self {
        let mut picture = Self::of(history[step]);
        // The outcomes are those of the position before the shown move, because the sentence is
        // about the choices that its mover had.
        picture.outcomes_of = shows_outcomes.then(|| history[step.saturating_sub(1)]);
        if let Some(mistake) = review::mistake(history, step) {
            picture.is_judged = true;
            picture.blamed = Some(mistake.played);
            picture.sketch = Sketch::of_mistake(mistake, history[step - 1]);
            // The mistake's mark is still drawn, so a stripe through it would look like three in a line.
            let threats = &mut picture.sketch.threats;
            threats.retain(|(mark, line)| {
                *mark != mistake.by || !line.squares().contains(mistake.played)
            });
        }
        picture
    }

    /// Whether a square shows more than its digit.
    pub fn has_sign_on(&self, square: Square) -> bool {
        let sketch = &self.sketch;
        let has_mark = self.position.board().get(square).is_some() && sketch.hidden != Some(square);
        has_mark
            || sketch.imagined(square).is_some()
            || sketch.avoid.contains(square)
            || self.outcomes_of.is_some()
    }

    pub fn forecast(&self, square: Square) -> Option<Forecast> {
        let next = self.outcomes_of?.play(square).ok()?;
        let outcome = solver::value(next).earlier();
        let losing = solver::losing(next).len();
        let is_trap = outcome == Outcome::Draw && losing > 0;
        let traps = is_trap.then_some((losing, next.board().empty().len()));
        Some(Forecast { outcome, traps })
    }
}

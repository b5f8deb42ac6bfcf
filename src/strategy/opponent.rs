//! The computer. Every level reads the same table, and they differ in how far they see.

use clap::ValueEnum;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::best::{best_moves, greatest};
use super::{Outcome, solver};
use crate::engine::{Position, RuleSet, Square, Squares};

/// Who plays O.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    ValueEnum,
    Serialize,
    Deserialize,
    EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// A second person
    #[default]
    Friend,
    /// A computer that sees 1 move ahead
    Easy,
    /// One that sees 2
    Medium,
    /// One that sees 4
    Hard,
    /// One that sees everything
    Perfect,
}

impl Opponent {
    /// The level above this one.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Hard),
            Self::Hard => Some(Self::Perfect),
            Self::Friend | Self::Perfect => None,
        }
    }

    /// The computer's move: any of those that look best to it.
    pub fn choose(self, position: Position, rng: &mut impl Rng) -> Option<Square> {
        let candidates = self.candidates(position);
        // A `u8` is drawn the same way on every platform.
        let pick = rng.random_range(0..=candidates.len().checked_sub(1)?);
        candidates.iter().nth(pick.into())
    }

    /// The moves that look best to this level. A friend has none to offer.
    pub(super) fn candidates(self, position: Position) -> Squares {
        match self {
            Self::Friend => Squares::NONE,
            Self::Easy => best_moves(position, 1),
            Self::Medium => best_moves(position, 2),
            Self::Hard => best_moves(position, 4),
            Self::Perfect => best_traps(position),
        }
    }
}

/// The best moves, and of drawing ones those that do best against random replies.
fn best_traps(position: Position) -> Squares {
    let best = best_moves(position, u8::MAX);
    if solver::value(position) != Outcome::Draw {
        return best;
    }
    let drawing = position
        .moves()
        .filter(|&(square, _)| best.contains(square));
    greatest(drawing.map(|(square, next)| match position.rules() {
        // Vanishing games can loop, so the chance of winning can't be summed to their end. The
        // number of losing replies stands in for it.
        RuleSet::Vanishing => (square, solver::losing(next).len().into()),
        RuleSet::Classic | RuleSet::Misere => (square, chance(next)),
    }))
}

/// The chance of beating a side that moves at random from this drawn position on, without
/// ever risking the draw. It is in parts of 9!, so that every division is exact.
fn chance(position: Position) -> u32 {
    const CERTAIN: u32 = 362_880;
    let after_reply = |ours: Position| {
        if solver::value(ours) > Outcome::Draw {
            return CERTAIN;
        }
        let safe = ours
            .moves()
            .filter(|&(_, next)| solver::value(next) == Outcome::Draw);
        safe.map(|(_, next)| chance(next)).max().unwrap_or(0)
    };
    let total: u32 = position.moves().map(|(_, ours)| after_reply(ours)).sum();
    total / u32::from(position.board().empty().len().max(1))
}

//! Picking moves by their outcomes.

use super::{Outcome, solver};
use crate::engine::{Position, Square, Squares};

/// The best moves to someone who sees so many single moves ahead.
pub fn best_moves(position: Position, horizon: u8) -> Squares {
    let threats = position.threats(position.mover().other());
    greatest(solver::outcomes(position).map(|(square, outcome)| {
        let seen = outcome.within(horizon);
        // When every move loses at once, blocking one threat at least doesn't look careless.
        (
            square,
            (seen, seen == Outcome::Loss(2) && threats.contains(square)),
        )
    }))
}

/// The best move that is easiest to learn from, and where it leads.
pub fn best_move(position: Position) -> Option<(Square, Position)> {
    let best = best_moves(position, u8::MAX);
    let draws = solver::value(position) == Outcome::Draw;
    let moves = position
        .moves()
        .filter(|&(square, _)| best.contains(square));
    let scored = moves.map(|(square, next)| {
        let traps = if draws { solver::losing(next).len() } else { 0 };
        (square, (traps, next.threats(position.mover()).len()))
    });
    let square = greatest(scored).first()?;
    Some((square, position.play(square).ok()?))
}

/// The squares that share the greatest score.
pub fn greatest<S: Ord>(scored: impl Iterator<Item = (Square, S)>) -> Squares {
    let mut squares = Squares::NONE;
    let mut top = None;
    for (square, score) in scored {
        let score = Some(score);
        if score > top {
            squares = square.into();
            top = score;
        } else if score == top {
            squares = squares | square;
        }
    }
    squares
}

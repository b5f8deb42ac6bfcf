//! The exact outcome of every position, from a table that is computed on first use.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::Outcome;
use crate::engine::{Ending, Mark, Position, RuleSet, Square, Squares};

/// What a position is worth to the side that moves next.
pub fn value(position: Position) -> Outcome {
    ended(position).unwrap_or_else(|| {
        // The table knows no move limit. A win that lies beyond it can be delayed until then.
        table(position.rules())[key(position) as usize].within(position.plies_left())
    })
}

/// What each legal move is worth to the side that makes it.
pub fn outcomes(position: Position) -> impl Iterator<Item = (Square, Outcome)> {
    let moves = position.moves();
    moves.map(|(square, next)| (square, value(next).earlier()))
}

/// The moves that lose against best play.
pub fn losing(position: Position) -> Squares {
    let lost = outcomes(position).filter(|&(_, outcome)| outcome < Outcome::Draw);
    lost.map(|(square, _)| square).collect()
}

fn table(rules: RuleSet) -> &'static [Outcome] {
    static CLASSIC: OnceLock<Vec<Outcome>> = OnceLock::new();
    static MISERE: OnceLock<Vec<Outcome>> = OnceLock::new();
    static VANISHING: OnceLock<Vec<Outcome>> = OnceLock::new();
    let table = match rules {
        RuleSet::Classic => &CLASSIC,
        RuleSet::Misere => &MISERE,
        RuleSet::Vanishing => &VANISHING,
    };
    table.get_or_init(|| solve(rules))
}

fn ended(position: Position) -> Option<Outcome> {
    position.ending().map(|ending| match ending {
        Ending::Won(winner) if winner == position.mover() => Outcome::Win(0),
        Ending::Won(_) => Outcome::Loss(0),
        Ending::Drawn => Outcome::Draw,
    })
}

/// A position's index in its table. The board is seen from the mover's side, so one table serves
/// games that X started and games that O started.
fn key(position: Position) -> u32 {
    if position.rules().marks_vanish() {
        let digits = position.recent().map(|s| s.map_or(0, Square::number));
        digits.iter().fold(0, |key, &d| 10 * key + u32::from(d))
    } else {
        let bits = |mark: Mark| u32::from(position.board().marks(mark).bits());
        bits(position.mover()) << 9 | bits(position.mover().other())
    }
}

fn table_size(rules: RuleSet) -> usize {
    if rules.marks_vanish() {
        1_000_000
    } else {
        1 << 18
    }
}

/// An unfinished position, and where its successors' keys lie in a shared list.
struct Node {
    key: u32,
    successors: std::ops::Range<usize>,
}

/// Works backwards from the final positions, as a search can't where games loop.
fn solve(rules: RuleSet) -> Vec<Outcome> {
    let mut table = vec![Outcome::Draw; table_size(rules)];
    let mut open = Vec::<Node>::new();
    let mut successors = Vec::<u32>::new();

    // Breadth first, so that each position is met long before the move limit.
    let mut seen = vec![false; table.len()];
    let mut queue = VecDeque::from([Position::new(rules, Mark::X)]);
    while let Some(position) = queue.pop_front() {
        if let Some(outcome) = ended(position) {
            table[key(position) as usize] = outcome;
            continue;
        }
        let first = successors.len();
        for (_, next) in position.moves() {
            let key = key(next);
            successors.push(key);
            if !std::mem::replace(&mut seen[key as usize], true) {
                queue.push_back(next);
            }
        }
        open.push(Node {
            key: key(position),
            successors: first..successors.len(),
        });
    }

    // Each round settles the positions that are one move further from the end. Whatever is
    // left open when a round settles nothing is a draw.
    for plies in 1..u8::MAX {
        let before = open.len();
        open.retain(|node| {
            let keys = successors[node.successors.clone()].iter();
            let best = keys.map(|&key| table[key as usize].earlier()).max();
            let settled = best.filter(|best| best.plies() == Some(plies));
            if let Some(outcome) = settled {
                table[node.key as usize] = outcome;
            }
            settled.is_none()
        });
        if open.len() == before {
            break;
        }
    }
    table
}

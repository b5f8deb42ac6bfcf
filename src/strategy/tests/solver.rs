//! The solver against the published figures, and against a plain search.

use super::open_positions;
use crate::engine::tests::{after, every_position, near_the_limit, under};
use crate::engine::{Ending, Position, RuleSet};
use crate::strategy::Outcome::{self, Draw, Loss, Win};
use crate::strategy::solver::{outcomes, value};

/// Minimax to a depth, with a score of 100 for a win now and one less for each move until it.
fn search(position: Position, depth: u8) -> i16 {
    match position.ending() {
        Some(Ending::Won(mark)) if mark == position.mover() => 100,
        Some(Ending::Won(_)) => -100,
        None if depth > 0 => {
            let scores = position.moves().map(|(_, next)| -search(next, depth - 1));
            let best = scores.max().unwrap();
            best - best.signum()
        }
        _ => 0,
    }
}

fn assert_agrees(position: Position, depth: u8) {
    let score = match value(position) {
        Win(plies) if plies <= depth => 100 - i16::from(plies),
        Loss(plies) if plies <= depth => i16::from(plies) - 100,
        _ => 0,
    };
    assert_eq!(score, search(position, depth), "{position:?}");
}

fn listed(position: Position) -> Vec<Outcome> {
    outcomes(position).map(|(_, outcome)| outcome).collect()
}

#[test]
fn classic_has_the_known_outcomes() {
    assert_eq!(listed(after("")), [Draw; 9]);
    let drawing: Vec<_> = outcomes(after("1")).filter(|&(_, o)| o == Draw).collect();
    assert_eq!(
        drawing.iter().map(|(s, _)| s.number()).collect::<Vec<_>>(),
        [5]
    );
    assert_eq!(
        listed(after("159")),
        [Draw, Loss(4), Draw, Draw, Loss(4), Draw]
    );
}

#[test]
fn in_misere_only_the_centre_draws() {
    let mut expected = [Loss(9); 9];
    expected[4] = Draw;
    assert_eq!(listed(under(RuleSet::Misere, "")), expected);
}

#[test]
fn in_vanishing_the_sides_win() {
    let side = Win(13);
    let expected = [Draw, side, Draw, side, Draw, side, Draw, side, Draw];
    assert_eq!(listed(under(RuleSet::Vanishing, "")), expected);
    let values = every_position(RuleSet::Vanishing).into_iter().map(value);
    assert_eq!(values.filter(|&v| v > Draw).min(), Some(Win(17)));
}

#[test]
fn the_table_agrees_with_a_search() {
    for (rules, depth) in [
        (RuleSet::Classic, 9),
        (RuleSet::Misere, 9),
        (RuleSet::Vanishing, 4),
    ] {
        for position in open_positions(rules) {
            assert_agrees(position, depth);
        }
    }
}

#[test]
fn the_table_agrees_with_a_search_to_move_one_hundred() {
    let mut cut_short = 0;
    for position in every_position(RuleSet::Vanishing).into_iter().step_by(499) {
        for late in (1..=10).filter_map(|left| near_the_limit(position, left)) {
            assert_agrees(late, late.plies_left());
            cut_short += usize::from(value(late) != value(position));
        }
    }
    assert!(cut_short > 100);
}

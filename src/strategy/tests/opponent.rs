//! What each level promises, and how strong it is, computed exactly.

use std::collections::HashMap;

use strum::IntoEnumIterator;

use super::open_positions;
use crate::engine::{Ending, Mark, Position, RuleSet, Squares};
use crate::strategy::Opponent::{Easy, Hard, Medium, Perfect};
use crate::strategy::{Outcome, solver};

#[test]
fn every_level_keeps_its_promises_in_every_position() {
    for position in RuleSet::iter().flat_map(open_positions) {
        let best = solver::value(position);
        let threats = position.threats(position.mover().other());
        for (level, sight) in [(Easy, 1), (Medium, 2), (Hard, 4), (Perfect, 100)] {
            let candidates = level.candidates(position);
            assert!(!candidates.is_empty() && position.board().empty().contains(candidates));
            for (square, outcome) in solver::outcomes(position) {
                // A win or a loss within its sight is never worse than it had to be.
                let in_sight = |o: Outcome| o.plies().is_some_and(|plies| plies <= sight);
                if candidates.contains(square) && (in_sight(best) || in_sight(outcome)) {
                    assert_eq!(outcome, best, "{level:?} in {position:?}");
                }
            }
            if level >= Medium && best == Outcome::Loss(2) && !threats.is_empty() {
                assert!(threats.contains(candidates), "{level:?} in {position:?}");
            }
        }
    }
}

#[test]
fn easy_does_not_block_on_purpose() {
    let position = crate::engine::tests::after("152");
    assert_eq!(Easy.candidates(position), position.board().empty());
}

type Player<'a> = &'a dyn Fn(Position) -> Squares;

/// The chances that X wins and that O wins, when each picks evenly among its candidates.
fn chances(
    position: Position,
    players: [Player; 2],
    known: &mut HashMap<Position, [f64; 2]>,
) -> [f64; 2] {
    if let Some(ending) = position.ending() {
        return Mark::BOTH.map(|mark| f64::from(ending == Ending::Won(mark)));
    }
    if let Some(&chances) = known.get(&position) {
        return chances;
    }
    let candidates = players[position.mover() as usize](position);
    let mut sum = [0.0; 2];
    for square in candidates.iter() {
        let next = chances(position.play(square).unwrap(), players, known);
        sum = [0, 1].map(|side| sum[side] + next[side] / f64::from(candidates.len()));
    }
    known.insert(position, sum);
    sum
}

#[test]
fn perfect_wins_all_that_can_be_won_from_random_moves() {
    for (rules, starter, wins, games) in [
        (RuleSet::Classic, Mark::O, 191.0, 192.0),
        (RuleSet::Classic, Mark::X, 866.0, 945.0),
        (RuleSet::Misere, Mark::O, 29.0, 48.0),
        (RuleSet::Misere, Mark::X, 944.0, 945.0),
    ] {
        let players: [Player; 2] = [&|p| p.board().empty(), &|p| Perfect.candidates(p)];
        let [lost, won] = chances(Position::new(rules, starter), players, &mut HashMap::new());
        assert!(
            lost == 0.0 && (won - wins / games).abs() < 1e-12,
            "{rules:?}: {won}"
        );
    }
}

/// The table in `docs/reference/rules.md`.
#[test]
fn each_level_beats_the_one_below() {
    let mut table = String::new();
    for (upper, lower) in [(Medium, Easy), (Hard, Medium), (Perfect, Hard)] {
        let mut cells = vec![format!("{upper:?} against {lower:?}")];
        for starter in Mark::BOTH {
            let players: [Player; 2] = [&|p| upper.candidates(p), &|p| lower.candidates(p)];
            let start = Position::new(RuleSet::Classic, starter);
            let [won, lost] = chances(start, players, &mut HashMap::new());
            assert!(won > lost, "{cells:?}");
            cells.push(format!("{:.1}% | {:.1}%", 100.0 * won, 100.0 * lost));
        }
        table = format!("{table}| {} |\n", cells.join(" | "));
    }
    assert!(
        include_str!("../../../docs/reference/rules.md")
            .replace('\r', "")
            .contains(&table),
        "{table}"
    );
}

//! Checks over every position, not a sample.

mod coach;
mod opponent;
mod sketch;
mod solver;

use crate::engine::tests::{every_position, near_the_limit};
use crate::engine::{Position, RuleSet};

/// Every unfinished position, and the vanishing ones again with a few moves left.
fn open_positions(rules: RuleSet) -> Vec<Position> {
    let mut all = every_position(rules);
    if rules == RuleSet::Vanishing {
        let late = |&p: &Position| (1..=4).filter_map(move |left| near_the_limit(p, left));
        all.extend(all.iter().flat_map(late).collect::<Vec<_>>());
    }
    all.retain(|position| position.turn().is_some());
    all
}

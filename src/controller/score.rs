//! Wins and draws.

use std::collections::BTreeMap;

use crate::engine::{Ending, Mark, Rules};
use crate::strategy::Opponent;

/// Each pairing of rules and opponent has a score of its own.
pub type Scores = BTreeMap<(Rules, Opponent), Score>;

/// The finished games, by how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: u64,
    pub o: u64,
    pub draws: u64,
}

impl Score {
    pub fn wins(self, mark: Mark) -> u64 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// Gives or takes back the point for an ending.
    pub(super) fn add(&mut self, ending: Ending, points: i64) {
        let count = match ending {
            Ending::Won(Mark::X) => &mut self.x,
            Ending::Won(Mark::O) => &mut self.o,
            Ending::Drawn => &mut self.draws,
        };
        // A count that can't take a point has none to give back either.
        if *count < u64::MAX {
            *count = count.saturating_add_signed(points);
        }
    }
}

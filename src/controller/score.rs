//! Wins and draws.

use std::collections::BTreeMap;

use crate::engine::{Ending, Mark, Rules};
use crate::strategy::Opponent;

/// Each pairing of rules and opponent has a score of its own.
pub type Scores = BTreeMap<(Rules, Opponent), Score>;

/// The finished games, by how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

impl Score {
    pub fn wins(self, mark: Mark) -> u32 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// Gives or takes back the point for an ending.
    pub(super) fn add(&mut self, ending: Ending, points: i32) {
        let count = match ending {
            Ending::Won(Mark::X) => &mut self.x,
            Ending::Won(Mark::O) => &mut self.o,
            Ending::Drawn => &mut self.draws,
        };
        *count = count.saturating_add_signed(points);
    }
}

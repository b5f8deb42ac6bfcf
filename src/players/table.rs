//! The tournament table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Roster;
use crate::controller::{PlayerId, Score, Scores};

/// A player's results in games between two different people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

impl Standing {
    fn points(self) -> u128 {
        2 * u128::from(self.won) + u128::from(self.drawn)
    }
}

impl Roster {
    /// Everyone, with the most points first. Equals stand by name, and the guest after them.
    pub fn table(&self, scores: &Scores) -> Vec<Standing> {
        // Each player's own wins are summed as X's.
        let mut sums = BTreeMap::<PlayerId, Score>::new();
        for (pairing, score) in scores.iter().filter(|(it, _)| it.seats.x != it.seats.o) {
            for (player, score) in [(pairing.seats.x, score), (pairing.seats.o, score.swapped())] {
                let sum = sums.entry(player).or_default();
                *sum = sum.plus(score);
            }
        }
        let standing = |player: PlayerId| {
            let sum = sums.get(&player).copied().unwrap_or_default();
            Standing {
                player,
                won: sum.x,
                drawn: sum.draws,
                lost: sum.o,
            }
        };
        let mut table: Vec<Standing> = self.ids().map(standing).collect();
        table.sort_by_cached_key(|it| {
            (
                Reverse(it.points()),
                it.player == PlayerId::GUEST,
                self[it.player].name.key(),
            )
        });
        table
    }
}

//! The tournament's table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Tournament;
use crate::controller::{PlayerId, Results, Score};
use crate::engine::Mark;
use crate::players::Roster;

/// A player's row in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Someone who hasn't played has none.
    pub place: Option<usize>,
    pub results: Results,
}

impl Standing {
    pub fn points(self) -> u64 {
        2 * self.results.won + self.results.drawn
    }

    fn has_played(self) -> bool {
        self.results != Results::default()
    }

    /// What the table is sorted by. A smaller value stands higher.
    fn rank(self) -> (bool, Reverse<u64>, u64) {
        (
            !self.has_played(),
            Reverse(self.points()),
            self.results.lost,
        )
    }
}

impl Tournament {
    /// The named players, by most points and then by fewest losses. Equals share a place, and stand
    /// by name.
    pub fn table(&self, roster: &Roster) -> Vec<Standing> {
        let mut sums = BTreeMap::<PlayerId, Results>::new();
        for (id, it) in self.matches() {
            let score = it.result().map(Score::of_one_game).unwrap_or_default();
            for mark in Mark::BOTH {
                sums.entry(id.seats.of(mark)).or_default().add(score, mark);
            }
        }
        let standing = |player: PlayerId| Standing {
            player,
            place: None,
            results: sums.get(&player).copied().unwrap_or_default(),
        };
        let named = roster.by_name().filter(|&it| it != PlayerId::GUEST);
        let mut table: Vec<Standing> = named.map(standing).collect();
        table.sort_by_key(|it| it.rank());
        let placed = |&standing: &Standing| {
            let ahead = table.partition_point(|it| it.rank() < standing.rank());
            Standing {
                place: standing.has_played().then_some(ahead + 1),
                ..standing
            }
        };
        table.iter().map(placed).collect()
    }

    /// Whether someone has as many points as the leaders, and is behind them only for more losses.
    pub fn is_decided_by_losses(&self, roster: &Roster) -> bool {
        let table = self.table(roster);
        let next = table
            .iter()
            .find(|it| it.place.is_some_and(|place| place > 1));
        next.is_some_and(|it| it.points() == table[0].points())
    }

    /// The players who share the first place.
    pub fn leaders(&self, roster: &Roster) -> Vec<PlayerId> {
        let first = self
            .table(roster)
            .into_iter()
            .filter(|it| it.place == Some(1));
        first.map(|it| it.player).collect()
    }
}

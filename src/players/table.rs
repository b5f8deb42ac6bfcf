//! The tournament table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Roster;
use crate::controller::{PlayerId, Score, Scores};

/// A player's results in games between two different people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// The place in the table, from 1. Someone who hasn't played has none.
    pub place: Option<usize>,
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

impl Standing {
    pub fn points(self) -> u64 {
        self.won.saturating_mul(2).saturating_add(self.drawn)
    }

    fn has_played(self) -> bool {
        self.points() > 0 || self.lost > 0
    }

    /// What the table is sorted by. A smaller value stands higher.
    fn rank(self) -> (bool, Reverse<u64>, u64) {
        (!self.has_played(), Reverse(self.points()), self.lost)
    }
}

impl Roster {
    /// Everyone, by most points and then by fewest losses. Equals share a place and stand by name,
    /// with the guest after them.
    pub fn table(&self, scores: &Scores) -> Vec<Standing> {
        // In each player's sum, `x` counts their wins and `o` their losses, whichever seat they
        // had.
        let mut sums = BTreeMap::<PlayerId, Score>::new();
        for (seats, score) in scores.between_people() {
            for (player, score) in [(seats.x, score), (seats.o, score.swapped())] {
                let sum = sums.entry(player).or_default();
                *sum = sum.plus(score);
            }
        }
        let standing = |player: PlayerId| {
            let sum = sums.get(&player).copied().unwrap_or_default();
            Standing {
                player,
                place: None,
                won: sum.x,
                drawn: sum.draws,
                lost: sum.o,
            }
        };
        let mut table: Vec<Standing> = self.by_name().map(standing).collect();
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

    /// The named players who share the best place among the named.
    pub fn leaders(&self, scores: &Scores) -> Vec<PlayerId> {
        let mut table = self.table(scores);
        table.retain(|it| it.player != PlayerId::GUEST && it.has_played());
        let best = table.iter().filter(|it| it.place == table[0].place);
        best.map(|it| it.player).collect()
    }

    /// Everyone in the order of their names. Pupil 2 comes before Pupil 10, and the guest comes
    /// last.
    pub fn by_name(&self) -> impl Iterator<Item = PlayerId> {
        let keyed = self.named().map(|it| (self[it].name.sort_key(), it));
        let mut keyed: Vec<(String, PlayerId)> = keyed.collect();
        keyed.sort_by(|(one, _), (other, _)| alphanumeric_sort::compare_str(one, other));
        keyed.into_iter().map(|(_, it)| it).chain([PlayerId::GUEST])
    }
}

//! Who plays whom next in a tournament.

use std::collections::{BTreeMap, BTreeSet};

use super::Roster;
use crate::controller::{PlayerId, Scores, Seats};

/// What the scores don't tell about a tournament: the matches that nobody came to. It isn't saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    /// The last match, until a move is made in it.
    offered: Option<Seats>,
    /// Each counts as a meeting of its two, until they do meet.
    skipped: Vec<Seats>,
    /// The players of those, each with the others who are to have a turn first.
    waiting: BTreeMap<PlayerId, BTreeSet<PlayerId>>,
}

impl Matches {
    /// The next match, if there are two named players.
    pub fn next(&mut self, roster: &Roster, scores: &Scores) -> Option<Seats> {
        if let Some(skipped) = self.offered.take() {
            self.skip(skipped, roster);
        }
        let tally = Tally::new(scores);
        let pairs = roster.named().flat_map(|x| {
            let later = roster.named().filter(move |&o| o > x);
            later.map(move |o| Seats { x, o })
        });
        let pair = pairs.min_by_key(|&pair| {
            let both = [pair.x, pair.o];
            let waiting = both.into_iter().filter(|it| self.waiting.contains_key(it));
            let skips = self.skipped.iter().filter(|it| it.is_pair(pair)).count();
            (
                waiting.clone().filter(|&it| self.seems_away(it)).count(),
                tally.meetings(pair) + skips as u128,
                waiting.count(),
                tally.meetings(pair),
                tally.played(pair.x) + tally.played(pair.o),
            )
        })?;
        for others in self.waiting.values_mut() {
            others.retain(|&it| !pair.has(it));
        }
        self.waiting.retain(|_, others| !others.is_empty());
        self.offered = Some(tally.fair_seats(pair));
        self.offered
    }

    /// Notes that these two have made a move.
    pub fn note_move(&mut self, seats: Seats) {
        self.offered.take_if(|it| it.is_pair(seats));
        self.skipped.retain(|it| !it.is_pair(seats));
    }

    fn skip(&mut self, pair: Seats, roster: &Roster) {
        self.skipped.push(pair);
        for player in [pair.x, pair.o] {
            let others = roster.named().filter(|&it| !pair.has(it));
            self.waiting.insert(player, others.collect());
        }
    }

    /// One skipped match may be the other player's fault.
    fn seems_away(&self, player: PlayerId) -> bool {
        self.skipped.iter().filter(|it| it.has(player)).count() > 1
    }
}

/// The numbers of finished games between two different people, under all rules.
#[derive(Default)]
struct Tally {
    by_seats: BTreeMap<Seats, u128>,
    as_x: BTreeMap<PlayerId, u128>,
    as_o: BTreeMap<PlayerId, u128>,
}

impl Tally {
    fn new(scores: &Scores) -> Self {
        let mut tally = Self::default();
        for (seats, score) in scores.between_people() {
            *tally.by_seats.entry(seats).or_default() += score.games();
            *tally.as_x.entry(seats.x).or_default() += score.games();
            *tally.as_o.entry(seats.o).or_default() += score.games();
        }
        tally
    }

    fn meetings(&self, pair: Seats) -> u128 {
        count(&self.by_seats, &pair) + count(&self.by_seats, &pair.swapped())
    }

    fn played(&self, player: PlayerId) -> u128 {
        count(&self.as_x, &player) + count(&self.as_o, &player)
    }

    /// X goes to the one who has had it less: against the other, and then against everyone.
    fn fair_seats(&self, pair: Seats) -> Seats {
        let had = |seats: Seats| {
            let by_anyone = count(&self.as_x, &seats.x) + count(&self.as_o, &seats.o);
            (count(&self.by_seats, &seats), by_anyone)
        };
        std::cmp::min_by_key(pair, pair.swapped(), |&it| had(it))
    }
}

fn count<K: Ord>(counts: &BTreeMap<K, u128>, key: &K) -> u128 {
    counts.get(key).copied().unwrap_or_default()
}

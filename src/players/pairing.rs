//! Who plays whom next, as a pure function of who is here and who has played whom.

use std::collections::BTreeSet;

use super::Roster;
use crate::controller::{PlayerId, Scores, Seats};

/// Room for every id, the guest's included.
const IDS: usize = Roster::MOST as usize + 1;

/// The players who are here, and the games between people so far, under all rules.
pub struct Entrants {
    /// Every pair of those who are here, in the order of [`circle_schedule`].
    pairs: Vec<Seats>,
    /// `by_seats[x][o]` is how often `x` has had X against `o`.
    by_seats: Vec<[u64; IDS]>,
    as_x: [u64; IDS],
    as_o: [u64; IDS],
}

/// What a round has to respect when it calls its next two.
#[derive(Clone, Debug, Default)]
pub struct Turns {
    /// Those who have had their game in this round.
    pub played: BTreeSet<PlayerId>,
    /// The two of the last match, who would like a rest.
    pub last: Option<Seats>,
    /// Someone who was called, and whose partner was away.
    pub waiting: Option<PlayerId>,
}

impl Entrants {
    pub fn new(roster: &Roster, scores: &Scores) -> Self {
        // Those who are away stay in the schedule, so that an absence doesn't reshuffle the others.
        let everyone: Vec<PlayerId> = roster.named().collect();
        let mut pairs = circle_schedule(&everyone);
        pairs.retain(|&pair| roster.are_here(pair));
        let mut entrants = Self {
            pairs,
            by_seats: vec![[0; IDS]; IDS],
            as_x: [0; IDS],
            as_o: [0; IDS],
        };
        for (seats, score) in scores.between_people() {
            entrants.add_games(seats, score.games());
        }
        entrants
    }

    pub fn add_games(&mut self, seats: Seats, games: u64) {
        let (x, o) = (index(seats.x), index(seats.o));
        for count in [
            &mut self.by_seats[x][o],
            &mut self.as_x[x],
            &mut self.as_o[o],
        ] {
            *count = count.saturating_add(games);
        }
    }

    /// How often the two who are here and have met least have met, if two are here.
    pub fn fewest_meetings(&self) -> Option<u64> {
        self.pairs.iter().map(|&pair| self.meetings(pair)).min()
    }

    /// The next two of a round, with X first, unless the round is over.
    ///
    /// A pair is due if no other pair has met less often. Of those that are due and haven't played in
    /// this round, the order of preference is: one with the player who is waiting, one with nobody
    /// from the last match, one with the player who has played least, and the earliest in the schedule.
    pub fn next_pair(&self, turns: &Turns) -> Option<Seats> {
        let fewest = self.fewest_meetings()?;
        let is_free = |player: PlayerId| !turns.played.contains(&player);
        let due = self
            .pairs
            .iter()
            .copied()
            .filter(|&it| self.meetings(it) == fewest);
        let free = due.filter(|it| is_free(it.x) && is_free(it.o));
        let pair = free.min_by_key(|&pair| {
            let lacks_the_waiting = !turns.waiting.is_some_and(|it| pair.has(it));
            let has_just_played = turns
                .last
                .is_some_and(|it| pair.has(it.x) || pair.has(it.o));
            (
                lacks_the_waiting,
                has_just_played,
                self.games(pair.x).min(self.games(pair.o)),
            )
        })?;
        Some(self.fair_seats(pair))
    }

    fn meetings(&self, pair: Seats) -> u64 {
        self.on_these_seats(pair)
            .saturating_add(self.on_these_seats(pair.swapped()))
    }

    fn on_these_seats(&self, seats: Seats) -> u64 {
        self.by_seats[index(seats.x)][index(seats.o)]
    }

    fn games(&self, player: PlayerId) -> u64 {
        self.as_x[index(player)].saturating_add(self.as_o[index(player)])
    }

    /// X goes to the one who has had it less: against the other, and then against everyone.
    fn fair_seats(&self, pair: Seats) -> Seats {
        let had = |seats: Seats| {
            let against_anyone =
                self.as_x[index(seats.x)].saturating_add(self.as_o[index(seats.o)]);
            (self.on_these_seats(seats), against_anyone, seats)
        };
        std::cmp::min_by_key(pair, pair.swapped(), |&it| had(it))
    }
}

fn index(player: PlayerId) -> usize {
    player.0.into()
}

/// Every pair once, in an order that falls into the fewest possible rounds.
///
/// This is the circle method. An odd number of players stand in a circle. In each round one of them
/// is the pivot, and the two who are equally far to its left and right meet. The pivot meets the
/// player who is left over if the number is even, and otherwise rests. The pairs furthest from the
/// pivot come first, as then nobody ends one round and begins the next.
fn circle_schedule(players: &[PlayerId]) -> Vec<Seats> {
    let (circle, left_over) = match players.split_last() {
        Some((&last, others)) if players.len().is_multiple_of(2) => (others, Some(last)),
        _ => (players, None),
    };
    let size = circle.len();
    let mut pairs = Vec::<Seats>::new();
    for pivot in 0..size {
        for distance in (1..=size / 2).rev() {
            pairs.push(Seats {
                x: circle[(pivot + distance) % size],
                o: circle[(pivot + size - distance) % size],
            });
        }
        pairs.extend(left_over.map(|o| Seats {
            x: circle[pivot],
            o,
        }));
    }
    pairs
}

//! Who plays whom in a round, as a pure function of who is here and of the matches so far.

use std::cmp::min_by_key;

use super::matching::Matching;
use super::{Match, Round, Tournament};
use crate::controller::{PlayerId, Seats};
use crate::players::Roster;

/// Room for every id, including those of the guest and the removed players.
const IDS: usize = (Roster::MOST + Roster::MOST_REMOVED) as usize + 1;

/// The new matches for the last round, among those who are here and have no match in it. They are as many
/// as there can be.
pub fn draw(tournament: &Tournament, roster: &Roster) -> Vec<Match> {
    let Some((last, earlier)) = tournament.rounds.split_last() else {
        return Vec::new();
    };
    let is_free = |player: PlayerId| roster.is_here(player) && !last.has(player);
    if roster.named().filter(|&it| is_free(it)).count() < 2 {
        return Vec::new();
    }
    let history = History::new(&tournament.rounds, last.cycle);

    // Whoever stands last here sits out if they can. Of those who have missed the fewest rounds, that is
    // the lowest in the table.
    let table = tournament.table(roster).into_iter().map(|it| it.player);
    let mut free: Vec<PlayerId> = table.filter(|&it| is_free(it)).collect();
    free.sort_by_key(|&it| history.matches_of(it));

    // Those who are away stay in the schedule, so that an absence doesn't reshuffle the others.
    let everyone: Vec<PlayerId> = roster.named().collect();
    let mut due = circle_schedule(&everyone);
    if !everyone.len().is_multiple_of(2) {
        // The schedule begins with the round that rests the right player. With nobody away, that round is all.
        let round = everyone.iter().position(|it| Some(it) == free.last());
        due.rotate_left(round.unwrap_or_default() * (everyone.len() / 2));
    }
    due.retain(|&it| free.contains(&it.x) && free.contains(&it.o) && !history.have_met(it));

    let number = |player: PlayerId| free.iter().take_while(|&&it| it != player).count();
    let pairs: Vec<(usize, usize)> = due.iter().map(|it| (number(it.x), number(it.o))).collect();
    let mut matching = Matching::new(free.len(), &pairs);
    matching.improve();
    due.retain(|it| matching.partner(number(it.x)) == Some(number(it.o)));

    if let Some(just_played) = earlier.last().and_then(|it| it.matches.last()) {
        begin_with_rested_players(&mut due, just_played.seats);
    }
    due.into_iter()
        .map(|it| Match::new(history.fair_seats(it)))
        .collect()
}

/// Puts a pair first in which neither has just played, if there is one.
fn begin_with_rested_players(pairs: &mut [Seats], just_played: Seats) {
    let is_rested = |pair: &Seats| !just_played.has(pair.x) && !just_played.has(pair.o);
    if let Some(place) = pairs.iter().position(is_rested) {
        pairs[..=place].rotate_right(1);
    }
}

/// Counts of the matches so far, by the players' ids.
struct History {
    /// `by_seats[x][o]` is how often `x` has had X against `o`.
    by_seats: Vec<[usize; IDS]>,
    /// `in_this_cycle[x][o]` is whether that has happened in the current cycle.
    in_this_cycle: Vec<[bool; IDS]>,
    as_x: [usize; IDS],
    as_o: [usize; IDS],
}

impl History {
    fn new(rounds: &[Round], cycle: usize) -> Self {
        let mut history = Self {
            by_seats: vec![[0; IDS]; IDS],
            in_this_cycle: vec![[false; IDS]; IDS],
            as_x: [0; IDS],
            as_o: [0; IDS],
        };
        for round in rounds {
            for seats in round.matches.iter().map(|it| it.seats) {
                let (x, o) = (index(seats.x), index(seats.o));
                history.by_seats[x][o] += 1;
                history.in_this_cycle[x][o] |= round.cycle == cycle;
                history.as_x[x] += 1;
                history.as_o[o] += 1;
            }
        }
        history
    }

    /// Nobody has two matches in a round, so more matches mean fewer missed rounds.
    fn matches_of(&self, player: PlayerId) -> usize {
        self.as_x[index(player)] + self.as_o[index(player)]
    }

    fn have_met(&self, pair: Seats) -> bool {
        let (x, o) = (index(pair.x), index(pair.o));
        self.in_this_cycle[x][o] || self.in_this_cycle[o][x]
    }

    /// X goes to the one who has had it less: against the other, and then against everyone.
    fn fair_seats(&self, pair: Seats) -> Seats {
        let had = |seats: Seats| {
            let (x, o) = (index(seats.x), index(seats.o));
            (self.by_seats[x][o], self.as_x[x] + self.as_o[o], seats)
        };
        min_by_key(pair, pair.swapped(), |&it| had(it))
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
/// pivot come first, as then, of six or more, nobody ends one round and begins the next.
pub fn circle_schedule(players: &[PlayerId]) -> Vec<Seats> {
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

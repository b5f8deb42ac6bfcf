//! Who plays whom in a round, as a pure function of who is here and of the matches so far.

use std::collections::{BTreeMap, BTreeSet};

use super::{Match, Round};
use crate::controller::{PlayerId, Seats};
use crate::players::Roster;

/// Room for every id, including those of the guest and the removed players.
const IDS: usize = (Roster::MOST + Roster::MOST_REMOVED) as usize + 1;

/// The pairing of those who are here and have no match in the last round.
pub struct Draw {
    /// Their pairs that haven't met in this cycle, in the order of [`circle_schedule`].
    due: Vec<Seats>,
    /// Who has got a partner so far. Each pair stands here both ways round.
    partners: BTreeMap<PlayerId, PlayerId>,
    /// `by_seats[x][o]` is how often `x` has had X against `o`.
    by_seats: Vec<[usize; IDS]>,
    as_x: [usize; IDS],
    as_o: [usize; IDS],
}

impl Draw {
    pub fn new(rounds: &[Round], roster: &Roster) -> Self {
        let mut draw = Self {
            due: Vec::new(),
            partners: BTreeMap::new(),
            by_seats: vec![[0; IDS]; IDS],
            as_x: [0; IDS],
            as_o: [0; IDS],
        };
        let Some(last) = rounds.last() else {
            return draw;
        };
        let mut have_met = vec![[false; IDS]; IDS];
        for round in rounds {
            for seats in round.matches.iter().map(|it| it.seats) {
                let (x, o) = (index(seats.x), index(seats.o));
                draw.by_seats[x][o] += 1;
                draw.as_x[x] += 1;
                draw.as_o[o] += 1;
                if round.cycle == last.cycle {
                    have_met[x][o] = true;
                    have_met[o][x] = true;
                }
            }
        }
        // Those who are away stay in the schedule, so that an absence doesn't reshuffle the others.
        let everyone: Vec<PlayerId> = roster.named().collect();
        let is_free = |player: PlayerId| roster.is_here(player) && !last.has(player);
        draw.due = circle_schedule(&everyone);
        draw.due
            .retain(|it| !have_met[index(it.x)][index(it.o)] && is_free(it.x) && is_free(it.o));
        draw
    }

    /// The new matches, which are as many as there can be.
    pub fn matches(mut self) -> Vec<Match> {
        // 1. Take each pair of the schedule whose two are still free. With nobody away, that is all.
        for Seats { x, o } in self.due.clone() {
            if self.is_free(x) && self.is_free(o) {
                self.join(x, o);
            }
        }
        // 2. Change partners, so that two who are left over both get one.
        while self.find_partner_for_anyone(|_, _| false) {}
        // 3. Change partners, so that whoever sits out has missed as few rounds as can be.
        let games: [usize; IDS] = std::array::from_fn(|it| self.as_x[it] + self.as_o[it]);
        while self.find_partner_for_anyone(|first, other| games[index(other)] > games[index(first)])
        {
        }

        let is_drawn = |pair: &&Seats| self.partners.get(&pair.x) == Some(&pair.o);
        let drawn = self.due.iter().filter(is_drawn);
        drawn.map(|&it| Match::new(self.fair_seats(it))).collect()
    }

    /// Finds a partner for one of those who are left over, and returns whether it did.
    /// `gives_way(first, other)` says whether `other` may be left over in the place of `first`.
    fn find_partner_for_anyone(&mut self, gives_way: impl Fn(PlayerId, PlayerId) -> bool) -> bool {
        let everyone = self.due.iter().flat_map(|it| [it.x, it.o]);
        let left_over: BTreeSet<PlayerId> = everyone.filter(|&it| self.is_free(it)).collect();
        left_over.into_iter().any(|first| {
            self.find_partner(
                first,
                &|other| gives_way(first, other),
                &mut BTreeSet::new(),
            )
        })
    }

    /// Finds a partner for a player: one who is free, or else one whose own partner gives way or finds
    /// another in turn. Nobody has to look twice, so those who have looked are noted in `tried`.
    fn find_partner(
        &mut self,
        player: PlayerId,
        gives_way: &dyn Fn(PlayerId) -> bool,
        tried: &mut BTreeSet<PlayerId>,
    ) -> bool {
        tried.insert(player);
        let pairs = self.due.iter().filter(|it| it.has(player));
        let wanted: Vec<PlayerId> = pairs
            .map(|it| if it.x == player { it.o } else { it.x })
            .collect();
        if let Some(&free) = wanted.iter().find(|&&it| self.is_free(it)) {
            self.join(player, free);
            return true;
        }
        for other in wanted {
            let displaced = self.partners[&other];
            if !tried.contains(&displaced) {
                self.partners.remove(&displaced);
                self.join(player, other);
                if gives_way(displaced) || self.find_partner(displaced, gives_way, tried) {
                    return true;
                }
                self.partners.remove(&player);
                self.join(displaced, other);
            }
        }
        false
    }

    fn is_free(&self, player: PlayerId) -> bool {
        !self.partners.contains_key(&player)
    }

    fn join(&mut self, one: PlayerId, other: PlayerId) {
        self.partners.insert(one, other);
        self.partners.insert(other, one);
    }

    /// X goes to the one who has had it less: against the other, and then against everyone.
    fn fair_seats(&self, pair: Seats) -> Seats {
        let had = |seats: Seats| {
            let (x, o) = (index(seats.x), index(seats.o));
            (self.by_seats[x][o], self.as_x[x] + self.as_o[o], seats)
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

//! The drawing of rounds, for every size of class.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::engine::Ending;

struct Club {
    roster: Roster,
    tournament: Tournament,
}

fn pair(seats: Seats) -> Seats {
    seats.min(seats.swapped())
}

impl Club {
    fn new(size: u8) -> Self {
        let mut roster = Roster::default();
        for number in 1..=size {
            roster.add(&Name::new(&format!("Pupil {number}"))).unwrap();
        }
        let tournament = Tournament::default();
        Self { roster, tournament }
    }

    fn set_away(&mut self, away: &[u8]) {
        for player in self.roster.clone().named() {
            self.roster.get_mut(player).unwrap().is_away = away.contains(&player.0);
        }
    }

    fn open_matches(&self) -> Vec<Seats> {
        let open = self
            .tournament
            .matches()
            .filter(|(_, it)| it.result().is_none());
        open.map(|(id, _)| id.seats).collect()
    }

    /// Draws a round if there is none to play, plays it, and returns its matches.
    fn play_round(&mut self) -> Vec<Seats> {
        if self.open_matches().is_empty() {
            // Those who have come back since the last round wait for this one.
            let cycle = self.tournament.rounds.last().map_or(1, |it| it.cycle);
            let matches = Vec::new();
            self.tournament.rounds.push(Round { cycle, matches });
        }
        self.tournament.settle(&self.roster);
        let open = self.open_matches();
        for it in self
            .tournament
            .rounds
            .iter_mut()
            .flat_map(|it| &mut it.matches)
            .filter(|it| it.result().is_none())
        {
            it.play = Play::Entered(Ending::Drawn);
        }
        let players: BTreeSet<PlayerId> = open.iter().flat_map(|it| [it.x, it.o]).collect();
        assert_eq!(players.len(), 2 * open.len());
        assert!(players.iter().all(|&it| self.roster.is_here(it)));
        open
    }

    fn here(&self) -> Vec<PlayerId> {
        self.roster
            .named()
            .filter(|&it| self.roster.is_here(it))
            .collect()
    }
}

#[test]
fn a_full_field_takes_the_fewest_rounds_shares_out_x_and_gives_everyone_a_rest() {
    for size in 2..=50_u8 {
        let mut club = Club::new(size);
        let mut last: Option<Seats> = None;
        // How much more often each has had X than O.
        let mut more_as_x = [0_i32; 51];
        for cycle in 1..=if size <= 12 { 2 } else { 1 } {
            let mut met = BTreeSet::new();
            for _ in 0..size - 1 + size % 2 {
                let round = club.play_round();
                assert_eq!(round.len(), usize::from(size / 2), "{size}");
                for seats in round {
                    assert!(met.insert(pair(seats)), "{size}: {seats:?}");
                    let plays_on = last
                        .replace(seats)
                        .is_some_and(|it| it.has(seats.x) || it.has(seats.o));
                    assert!(size < 6 || !plays_on, "{size}: {seats:?}");
                    let [x, o] = [seats.x, seats.o].map(|it| usize::from(it.0));
                    assert!(
                        cycle == 2 || more_as_x[x] <= more_as_x[o],
                        "{size}: {seats:?}"
                    );
                    more_as_x[x] += 1;
                    more_as_x[o] -= 1;
                }
            }
            assert!(club.play_round().is_empty() && club.tournament.is_over());
            club.tournament.play_on(&club.roster);
        }
        assert!(size > 12 || more_as_x == [0; 51], "{size}: {more_as_x:?}");
    }
}

/// The most matches that these players can have at once, by trying every way.
fn most_matches(players: &[PlayerId], met: &BTreeSet<Seats>) -> usize {
    let Some((&x, others)) = players.split_first() else {
        return 0;
    };
    let with = |&o: &PlayerId| {
        let rest: Vec<PlayerId> = others.iter().copied().filter(|&it| it != o).collect();
        1 + most_matches(&rest, met)
    };
    let due = others
        .iter()
        .filter(|&&o| !met.contains(&pair(Seats { x, o })));
    due.map(with)
        .chain([most_matches(others, met)])
        .max()
        .unwrap()
}

#[test]
fn with_absences_as_many_play_as_can_and_no_pair_meets_twice() {
    let mut rng = Pcg32::seed_from_u64(1);
    for size in (2..=50_u8).chain((0..400).map(|it: u16| 5 + (it % 6) as u8)) {
        let mut club = Club::new(size);
        let mut met = BTreeSet::new();
        for number in 0.. {
            let away: Vec<u8> = (0..rng.random_range(0..=3))
                .map(|_| rng.random_range(1..=size))
                .collect();
            let is_late = number > size;
            club.set_away(if is_late { &[] } else { &away });
            let round = club.play_round();
            if size <= 10 {
                assert_eq!(round.len(), most_matches(&club.here(), &met), "{size}");
            } else if number < size / 3 {
                assert_eq!(round.len(), club.here().len() / 2, "{size}");
            }
            assert!(round.iter().all(|&it| met.insert(pair(it))), "{size}");
            if is_late && round.is_empty() {
                break;
            }
        }
        assert_eq!(met.len(), usize::from(size) * usize::from(size - 1) / 2);
    }
}

#[test]
fn in_a_class_nobody_sits_out_twice_in_six_rounds() {
    let mut rng = Pcg32::seed_from_u64(2);
    for size in (16..=32_u8).cycle().take(170) {
        let mut club = Club::new(size);
        let mut rests = BTreeMap::<PlayerId, u8>::new();
        for _ in 0..6 {
            let away: Vec<u8> = (0..rng.random_range(0..=3))
                .map(|_| rng.random_range(1..=size))
                .collect();
            club.set_away(&away);
            let round = club.play_round();
            for player in club.here() {
                *rests.entry(player).or_default() +=
                    u8::from(!round.iter().any(|it| it.has(player)));
            }
        }
        assert!(rests.values().all(|&it| it <= 1), "{size}: {rests:?}");
    }
}

#[test]
fn the_partner_of_someone_who_is_away_meets_whoever_is_free_at_once_and_no_other_pair_changes() {
    let mut club = Club::new(7);
    club.tournament.settle(&club.roster);
    let drawn = club.open_matches();
    let resting = club
        .here()
        .into_iter()
        .find(|&it| !club.tournament.rounds[0].has(it));
    club.set_away(&[drawn[1].o.0]);
    club.tournament.settle(&club.roster);
    let now = club.open_matches();
    assert_eq!([now[0], now[2]], [drawn[0], drawn[2]]);
    assert!(now[1].has(drawn[1].x) && now[1].has(resting.unwrap()));
}

#[test]
fn it_is_over_until_someone_comes_back_and_a_second_cycle_waits_for_no_latecomer() {
    let mut club = Club::new(4);
    club.set_away(&[4]);
    while !club.play_round().is_empty() {}
    assert!(club.tournament.is_over());
    let mut back = club.tournament.clone();
    club.tournament.play_on(&club.roster);

    club.set_away(&[]);
    back.settle(&club.roster);
    assert!(back.is_under_way() && back.next_match().unwrap().seats.has(PlayerId(4)));
    let second_cycle: Vec<usize> = (0..4).map(|_| club.play_round().len()).collect();
    assert_eq!(second_cycle, [2, 2, 2, 0]);
}

/// The most matches that these players can have at once. That is half the rank of their Tutte matrix,
/// which has a random number for each pair that is due. So this count shares no idea with the pairing.
fn most_by_algebra(players: &[PlayerId], met: &BTreeSet<Seats>, rng: &mut Pcg32) -> usize {
    const PRIME: u64 = 2_147_483_647;
    let size = players.len();
    let mut rows = vec![vec![0_u64; size]; size];
    for (row, &x) in players.iter().enumerate() {
        for (column, &o) in players[..row].iter().enumerate() {
            if !met.contains(&pair(Seats { x, o })) {
                rows[row][column] = rng.random_range(1..PRIME);
                rows[column][row] = PRIME - rows[row][column];
            }
        }
    }
    for column in 0..size {
        let Some(found) = rows.iter().position(|it| it[column] != 0) else {
            continue;
        };
        let pivot = rows.swap_remove(found);
        for row in &mut rows {
            let factor = PRIME - row[column];
            for (cell, above) in row.iter_mut().zip(&pivot) {
                *cell = (*cell * pivot[column] + factor * above) % PRIME;
            }
        }
    }
    (size - rows.len()) / 2
}

/// A player's count of matches, points and losses, kept by the test itself.
#[derive(Clone, Copy, Default)]
struct Tally {
    matches: i32,
    points: i32,
    losses: i32,
}

impl Tally {
    /// Whoever has the greater value should rather sit out.
    fn turn_to_sit_out(self) -> (i32, i32, i32) {
        (self.matches, -self.points, self.losses)
    }
}

#[test]
fn of_those_who_have_missed_the_fewest_rounds_the_lowest_in_the_table_sits_out() {
    let mut rng = Pcg32::seed_from_u64(3);
    for (size, most_away) in (3..=33_u8).flat_map(|size| [0, 1, 2, 5].map(|it| (size, it))) {
        let mut club = Club::new(size);
        let mut met = BTreeSet::new();
        let mut tallies = [Tally::default(); 34];
        let mut last: Option<Seats> = None;
        for _ in 0..size {
            let away: Vec<u8> = (0..rng.random_range(0..=most_away))
                .map(|_| rng.random_range(1..=size))
                .collect();
            club.set_away(&away);
            let (here, round) = (club.here(), club.play_round());
            assert_eq!(
                round.len(),
                most_by_algebra(&here, &met, &mut rng),
                "{size}"
            );

            let playing: Vec<PlayerId> = round.iter().flat_map(|it| [it.x, it.o]).collect();
            let turn = |player: PlayerId| tallies[usize::from(player.0)].turn_to_sit_out();
            for &resting in here.iter().filter(|it| !playing.contains(it)) {
                for &other in playing.iter().filter(|&&it| turn(it) > turn(resting)) {
                    let swapped: Vec<PlayerId> = playing
                        .iter()
                        .map(|&it| if it == other { resting } else { it })
                        .collect();
                    let most = most_by_algebra(&swapped, &met, &mut rng);
                    assert!(
                        most < round.len(),
                        "{size}: {other:?} should sit out for {resting:?}"
                    );
                }
            }
            if let (Some(last), Some(first)) = (last, round.first()) {
                let is_rested = |it: &Seats| !last.has(it.x) && !last.has(it.o);
                assert!(is_rested(first) || !round.iter().any(is_rested), "{size}");
            }
            last = round.last().copied().or(last);

            for &seats in &round {
                assert!(met.insert(pair(seats)), "{size}: {seats:?}");
                let points_of_x: i32 = rng.random_range(0..=2);
                let ending = [Ending::Won(Mark::O), Ending::Drawn, Ending::Won(Mark::X)]
                    [points_of_x.unsigned_abs() as usize];
                let id = MatchId {
                    round: club.tournament.rounds.len() - 1,
                    seats,
                };
                club.tournament.get_mut(id).unwrap().play = Play::Entered(ending);
                for (player, points) in [(seats.x, points_of_x), (seats.o, 2 - points_of_x)] {
                    let tally = &mut tallies[usize::from(player.0)];
                    tally.matches += 1;
                    tally.points += points;
                    tally.losses += i32::from(points == 0);
                }
            }
        }
        let pairs = usize::from(size) * usize::from(size - 1) / 2;
        assert!(
            most_away > 0 || met.len() == pairs,
            "{size}: the cycle takes too many rounds"
        );
    }
}

//! What is needed only to read the files of older versions. Any other key that they lack has a default.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::IntoEnumIterator;

use super::Damage;
use super::players::{FileSeats, Reader};
use crate::controller::{Game, Lineup, PlayerId, Score, ScoreKey, Scores, Seats};
use crate::engine::{Ending, Mark, RuleSet};
use crate::tournament::{Match, Play, Round, Tournament, circle_schedule};

/// The most matches that a tournament of version 4 becomes. That is more than six cycles of 50.
const MOST_MATCHES: u64 = 7500;

/// Whose the guest's part of a file is. Before version 3 there are no `players`, and it belongs to
/// those who are seated.
pub fn owners_of_the_guests_part(has_players: bool, seated: Seats) -> Seats {
    if has_players {
        Seats::default()
    } else {
        seated
    }
}

/// Whether a game had help. Before version 3 a file doesn't say, so any move may have had it.
pub fn was_aided(aided: Option<bool>, moves: &[u8]) -> bool {
    aided.unwrap_or(!moves.is_empty())
}

/// Version 4's last match, and how often its two had met before it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Called {
    names: FileSeats,
    meetings: u64,
}

/// Version 4 has no matches: its table counts every game between two people, and its unfinished match
/// is the class's `game`. So those games become matches, and that one moves out of `game`.
pub fn tournament(
    called: Option<&Called>,
    cycle: u64,
    game: &mut Game,
    reader: &mut Reader,
) -> Result<Tournament, Damage> {
    let mut tournament = Tournament {
        rules: most_played(&reader.scores),
        ..Tournament::default()
    };
    let mut matches = finished_matches(reader);
    if let Some(called) = called {
        let seats = reader.seats(&called.names)?;
        let meetings = sum(&reader.scores, seats)
            .plus(sum(&reader.scores, seats.swapped()))
            .games();
        let is_on_the_board = game.lineup().friends().is_some_and(|it| it.is_pair(seats));
        if is_on_the_board {
            tournament.rules = game.setup().rules;
        }
        if meetings <= called.meetings && seats.x != seats.o && reader.roster.are_here(seats) {
            let mut unfinished = Match::new(seats);
            if is_on_the_board && game.can_be_continued() {
                unfinished = match_of(game);
                *game = Game::new(game.setup());
            }
            matches.push(unfinished);
        }
    }
    let last_cycle = usize::try_from(cycle.max(1)).unwrap_or(usize::MAX);
    tournament.rounds = in_rounds(matches, last_cycle);
    Ok(tournament)
}

/// The games of two players on these seats, under all rules.
fn sum(scores: &Scores, seats: Seats) -> Score {
    let score =
        |rules: RuleSet| scores.on_these_seats(ScoreKey::new(Lineup::Friends(seats), rules));
    RuleSet::iter()
        .map(score)
        .fold(Score::default(), Score::plus)
}

fn most_played(scores: &Scores) -> RuleSet {
    let games = |rules: RuleSet| -> u128 {
        let are_named = |seats: Seats| seats.x != seats.o && !seats.has(PlayerId::GUEST);
        let is_match =
            |key: ScoreKey| key.rules == rules && key.lineup.friends().is_some_and(are_named);
        let matches = scores.iter().filter(|&(key, _)| is_match(key));
        matches.map(|(_, it)| u128::from(it.games())).sum()
    };
    // Of equals this takes the last, which is then Classic.
    RuleSet::iter()
        .rev()
        .max_by_key(|&it| games(it))
        .unwrap_or_default()
}

/// A match for each game between named players. If they are too many, the highest counts are cut.
fn finished_matches(reader: &Reader) -> Vec<Match> {
    let named: Vec<PlayerId> = reader.roster.named().collect();
    let mut counts = Vec::<(Seats, Ending, u64)>::new();
    for pair in circle_schedule(&named) {
        for seats in [pair, pair.swapped()] {
            let score = sum(&reader.scores, seats);
            counts.push((seats, Ending::Won(Mark::X), score.x));
            counts.push((seats, Ending::Won(Mark::O), score.o));
            counts.push((seats, Ending::Drawn, score.draws));
        }
    }
    let mut most = MOST_MATCHES;
    while counts.iter().map(|it| it.2.min(most)).sum::<u64>() > MOST_MATCHES {
        most /= 2;
    }
    let mut matches = Vec::<Match>::new();
    for (seats, ending, count) in counts {
        let play = Play::Entered(ending);
        matches.extend((0..count.min(most)).map(|_| Match {
            seats,
            play: play.clone(),
        }));
    }
    matches
}

/// In a match X begins. So if O began this game, its two change marks.
fn match_of(game: &Game) -> Match {
    let friends = game.lineup().friends().unwrap_or_default();
    let seats = match game.starter() {
        Mark::X => friends,
        Mark::O => friends.swapped(),
    };
    let mut replayed = Match::new(seats).game(game.setup().rules);
    for square in game.moves() {
        // The game was replayed when it was read, so every move is legal.
        let _ = replayed.play(square);
    }
    let play = replayed
        .wound_to(game.cursor())
        .map_or(Play::NotBegun, Play::Moves);
    Match { seats, play }
}

/// A pair's first match goes into the first cycle, and so on up to the last, which takes the rest.
/// Each goes into the round after the last of either player.
fn in_rounds(matches: Vec<Match>, last_cycle: usize) -> Vec<Round> {
    let mut meetings = BTreeMap::<Seats, usize>::new();
    let mut cycles = BTreeMap::<usize, Vec<Match>>::new();
    for it in matches {
        let met = meetings
            .entry(it.seats.min(it.seats.swapped()))
            .or_default();
        *met += 1;
        cycles.entry(last_cycle.min(*met)).or_default().push(it);
    }
    let mut rounds = Vec::<Round>::new();
    for (cycle, matches) in cycles {
        let first = rounds.len();
        let mut next_round = BTreeMap::<PlayerId, usize>::new();
        for it in matches {
            let [x, o] = [it.seats.x, it.seats.o].map(|it| *next_round.get(&it).unwrap_or(&first));
            let index = x.max(o);
            if index == rounds.len() {
                rounds.push(Round {
                    cycle,
                    matches: Vec::new(),
                });
            }
            next_round.extend([(it.seats.x, index + 1), (it.seats.o, index + 1)]);
            rounds[index].matches.push(it);
        }
    }
    rounds
}

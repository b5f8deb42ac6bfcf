//! The part of the file that is a class's tournament. It has names where the program has ids.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Damage;
use super::older::Called;
use super::players::Reader;
use super::scores::name_of;
use crate::controller::{PlayerId, Seats};
use crate::engine::{Ending, Mark, RuleSet, Square};
use crate::players::Roster;
use crate::tournament::{Match, Play, Round, Tournament};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileTournament {
    rules: RuleSet,
    finished: bool,
    /// Version 4 has no `rounds`. It has the keys after them, which `older` reads.
    pub rounds: Option<Vec<FileRound>>,
    #[serde(skip_serializing)]
    pub cycle: u64,
    #[serde(skip_serializing)]
    pub called: Option<Called>,
    #[serde(skip_serializing)]
    round: IgnoredAny,
    #[serde(skip_serializing)]
    earlier_matches: IgnoredAny,
    #[serde(skip_serializing)]
    played: IgnoredAny,
    #[serde(skip_serializing)]
    last: IgnoredAny,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileRound {
    cycle: usize,
    matches: Vec<FileMatch>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FileMatch {
    x: String,
    o: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<FileResult>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FileResult {
    X,
    O,
    Draw,
}

pub fn encode(tournament: &Tournament, roster: &Roster) -> FileTournament {
    let round = |round: &Round| FileRound {
        cycle: round.cycle,
        matches: round
            .matches
            .iter()
            .map(|it| encode_match(it, roster))
            .collect(),
    };
    FileTournament {
        rules: tournament.rules,
        finished: tournament.is_finished,
        rounds: Some(tournament.rounds.iter().map(round).collect()),
        ..FileTournament::default()
    }
}

fn encode_match(Match { seats, play }: &Match, roster: &Roster) -> FileMatch {
    let mut file = FileMatch {
        x: name_of(seats.x, roster),
        o: name_of(seats.o, roster),
        ..FileMatch::default()
    };
    match play {
        Play::NotBegun => {}
        Play::Moves(game) => {
            file.moves = game.moves().map(Square::number).collect();
            file.cursor = game.can_redo().then_some(game.cursor());
        }
        Play::Entered(Ending::Won(Mark::X)) => file.result = Some(FileResult::X),
        Play::Entered(Ending::Won(Mark::O)) => file.result = Some(FileResult::O),
        Play::Entered(Ending::Drawn) => file.result = Some(FileResult::Draw),
    }
    file
}

pub fn decode(file: &FileTournament, reader: &Reader) -> Result<Tournament, Damage> {
    let mut rounds = Vec::<Round>::new();
    for written in file.rounds.iter().flatten() {
        let mut round = Round {
            cycle: written.cycle,
            matches: Vec::new(),
        };
        for written in &written.matches {
            let damage = Damage::Match {
                round: rounds.len() + 1,
                number: round.matches.len() + 1,
            };
            let read = decode_match(written, file.rules, reader);
            let is_free = |it: &Match| !round.has(it.seats.x) && !round.has(it.seats.o);
            round.matches.push(read.filter(is_free).ok_or(damage)?);
        }
        rounds.push(round);
    }
    Ok(Tournament {
        rules: file.rules,
        rounds,
        is_finished: file.finished,
    })
}

/// There is none if the match is impossible.
fn decode_match(file: &FileMatch, rules: RuleSet, reader: &Reader) -> Option<Match> {
    let seats = Seats {
        x: reader.known(&file.x)?,
        o: reader.known(&file.o)?,
    };
    if seats.x == seats.o || seats.has(PlayerId::GUEST) {
        return None;
    }
    let play = match (file.result, file.moves.len()) {
        (None, 0) => Play::NotBegun,
        (None, count) => {
            let mut game = Match::new(seats).game(rules);
            for &number in &file.moves {
                game.play(Square::new(number)?).ok()?;
            }
            Play::Moves(game.wound_to(file.cursor.unwrap_or(count))?)
        }
        (Some(FileResult::X), 0) => Play::Entered(Ending::Won(Mark::X)),
        (Some(FileResult::O), 0) => Play::Entered(Ending::Won(Mark::O)),
        (Some(FileResult::Draw), 0) => Play::Entered(Ending::Drawn),
        (Some(_), _) => return None,
    };
    Some(Match { seats, play })
}

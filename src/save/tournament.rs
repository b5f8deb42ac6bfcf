//! The part of the file that is a class's tournament. It has names where the program has ids.

use serde::{Deserialize, Serialize};

use super::Damage;
use super::players::{FileSeats, Reader, name_of};
use crate::controller::{PlayerId, Seats};
use crate::players::{Match, Roster, Tournament};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileTournament {
    cycle: u64,
    round: u16,
    earlier_matches: u8,
    played: Vec<String>,
    last: Option<FileSeats>,
    called: Option<FileMatch>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FileMatch {
    names: FileSeats,
    meetings: u64,
}

pub fn encode(tournament: &Tournament, roster: &Roster) -> FileTournament {
    FileTournament {
        cycle: tournament.cycle,
        round: tournament.round,
        earlier_matches: tournament.earlier_matches,
        played: tournament
            .played
            .iter()
            .map(|&it| name_of(it, roster))
            .collect(),
        last: tournament.last.map(|it| FileSeats::new(it, roster)),
        called: tournament.called.map(|it| FileMatch {
            names: FileSeats::new(it.seats, roster),
            meetings: it.meetings,
        }),
    }
}

pub fn decode(file: &FileTournament, reader: &mut Reader) -> Result<Tournament, Damage> {
    let mut tournament = Tournament {
        cycle: file.cycle.max(1),
        round: file.round.max(1),
        earlier_matches: file.earlier_matches,
        ..Tournament::default()
    };
    for name in &file.played {
        tournament.played.insert(reader.player(name)?);
    }
    if let Some(names) = &file.last {
        tournament.last = Some(reader.seats(names)?);
    }
    if let Some(FileMatch { names, meetings }) = &file.called {
        let seats = reader.seats(names)?;
        tournament.called = can_be_a_match(seats).then_some(Match {
            seats,
            meetings: *meetings,
        });
        tournament.follow_reset(&reader.scores);
    }
    Ok(tournament)
}

fn can_be_a_match(seats: Seats) -> bool {
    seats.x != seats.o && !seats.has(PlayerId::GUEST)
}

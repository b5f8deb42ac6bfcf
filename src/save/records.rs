//! The parts of the file that are the players': what each has earned, and who sits where.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::lenient::Lenient;
use super::{Damage, Saved};
use crate::controller::{Pairing, PlayerId, Score, Seats};
use crate::engine::{Mark, Rules};
use crate::learn::{Boards, Progress};
use crate::players::{Name, Roster, Trophy};
use crate::strategy::Opponent;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileScore {
    x: u64,
    o: u64,
    draws: u64,
}

pub type FileScores = BTreeMap<Rules, BTreeMap<Opponent, FileScore>>;

/// By O's name, which for the guest is empty.
pub type FileRivals = BTreeMap<String, BTreeMap<Rules, FileScore>>;

/// A player, and the games that they played as X.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FilePlayer {
    pub name: String,
    /// Against the computer, and with this player on both seats.
    pub scores: FileScores,
    pub against: FileRivals,
    pub lessons: Boards,
    pub helped: Boards,
    pub trophies: BTreeSet<Trophy>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileSeats {
    x: Lenient<String>,
    o: Lenient<String>,
}

impl FileSeats {
    pub fn new(seats: Seats, roster: &Roster) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| name_of(seats.of(mark), roster).into());
        Self { x, o }
    }

    pub fn read(&self, roster: &mut Roster) -> Result<Seats, Damage> {
        let [x, o] =
            [&self.x, &self.o].map(|name| known(name.0.as_deref().unwrap_or_default(), roster));
        Ok(Seats { x: x?, o: o? })
    }
}

/// Everyone's record, the guest's first.
pub fn write(saved: &Saved) -> Vec<FilePlayer> {
    let mut players = BTreeMap::<PlayerId, FilePlayer>::new();
    for id in saved.record.roster.ids() {
        let player = &saved.record.roster[id];
        let record = FilePlayer {
            name: name_of(id, &saved.record.roster),
            lessons: player.lessons.solved.clone(),
            helped: player.lessons.helped.clone(),
            trophies: player.trophies.clone(),
            ..FilePlayer::default()
        };
        players.insert(id, record);
    }
    for (
        Pairing {
            seats,
            rules,
            opponent,
        },
        Score { x, o, draws },
    ) in saved.record.scores.iter()
    {
        let record = players.entry(seats.x).or_default();
        let score = FileScore { x, o, draws };
        if seats.x == seats.o {
            record
                .scores
                .entry(rules)
                .or_default()
                .insert(opponent, score);
        } else {
            let rival = name_of(seats.o, &saved.record.roster);
            record
                .against
                .entry(rival)
                .or_default()
                .insert(rules, score);
        }
    }
    players.into_values().collect()
}

/// Reads the named players' records.
pub fn read_players(players: Vec<FilePlayer>, saved: &mut Saved) -> Result<(), Damage> {
    // All are made first, as a record can name one who comes later.
    let mut ids = Vec::<PlayerId>::new();
    for player in &players {
        ids.push(
            saved
                .record
                .roster
                .admit(&Name::new(&player.name))
                .map_err(|_| Damage::Players)?,
        );
    }
    for (id, player) in ids.into_iter().zip(players) {
        read(player, Seats { x: id, o: id }, saved)?;
    }
    Ok(())
}

/// Gives a record to X, and its scores between friends to both `owners`.
pub fn read(record: FilePlayer, owners: Seats, saved: &mut Saved) -> Result<(), Damage> {
    let player = saved
        .record
        .roster
        .get_mut(owners.x)
        .ok_or(Damage::Players)?;
    player.lessons = Progress {
        solved: record.lessons,
        helped: record.helped,
    };
    player.trophies = record.trophies;
    let mut add =
        |seats: Seats, rules: Rules, opponent: Opponent, FileScore { x, o, draws }: FileScore| {
            let score = saved.record.scores.entry(Pairing {
                seats: seats.against(opponent),
                rules,
                opponent,
            });
            *score = score.plus(Score { x, o, draws });
        };
    for (rules, row) in record.scores {
        for (opponent, score) in row {
            add(owners, rules, opponent, score);
        }
    }
    for (rival, row) in record.against {
        let seats = owners.with(Mark::O, known(&rival, &mut saved.record.roster)?);
        for (rules, score) in row {
            add(seats, rules, Opponent::Friend, score);
        }
    }
    Ok(())
}

fn name_of(player: PlayerId, roster: &Roster) -> String {
    roster[player].name.typed().into()
}

/// The player with a name, who is made if new.
fn known(name: &str, roster: &mut Roster) -> Result<PlayerId, Damage> {
    // A save names each player many times, and always alike.
    if let Some(exact) = roster.ids().find(|&it| roster[it].name.typed() == name) {
        return Ok(exact);
    }
    let name = Name::new(name);
    roster
        .find(&name)
        .map_or_else(|| roster.add(&name).map_err(|_| Damage::Players), Ok)
}

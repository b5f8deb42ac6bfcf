//! The parts of the file that are the players': what each has earned, and who sits where.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Damage;
use super::key::Key;
use crate::controller::{Lineup, PlayerId, Score, ScoreKey, Scores, Seats, Setup};
use crate::engine::{Mark, RuleSet};
use crate::learn::{Boards, Lesson, Progress, PuzzleName};
use crate::players::{Name, Roster, Trophy};
use crate::record::Class;
use crate::strategy::Opponent;

pub type FileScores = BTreeMap<Key<RuleSet>, BTreeMap<Key<Opponent>, Score>>;

/// A player's scores as X, by the name of the player on O. The guest's name is empty.
pub type FileRivals = BTreeMap<String, BTreeMap<Key<RuleSet>, Score>>;

pub type FileBoards = BTreeMap<Key<Lesson>, Vec<String>>;

/// A player, and the games that they played as X.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FilePlayer {
    pub name: String,
    /// The scores against the computer, and of games with this player on both seats.
    pub scores: FileScores,
    pub against: FileRivals,
    pub lessons: FileBoards,
    pub helped: FileBoards,
    pub trophies: BTreeSet<Trophy>,
    #[serde(skip_serializing_if = "Not::not")]
    pub away: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileSeats {
    x: String,
    o: String,
}

impl FileSeats {
    pub fn new(seats: Seats, roster: &Roster) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| name_of(seats.of(mark), roster));
        Self { x, o }
    }
}

/// The file writes someone who plays the computer on both seats.
pub fn seats_of(lineup: Lineup) -> Seats {
    match lineup {
        Lineup::Friends(seats) => seats,
        Lineup::Solo { player, .. } => Seats {
            x: player,
            o: player,
        },
    }
}

/// Every player as the file has them, with the guest first.
pub fn write(class: &Class) -> Vec<FilePlayer> {
    let roster = &class.roster;
    let mut players = BTreeMap::<PlayerId, FilePlayer>::new();
    for id in roster.ids() {
        let player = &roster[id];
        let written = FilePlayer {
            name: name_of(id, roster),
            lessons: write_boards(&player.lessons.solved),
            helped: write_boards(&player.lessons.helped),
            trophies: player.trophies.clone(),
            away: player.is_away,
            ..FilePlayer::default()
        };
        players.insert(id, written);
    }
    for (ScoreKey { lineup, rules }, score) in class.scores().iter() {
        let seats = seats_of(lineup);
        let written = players.entry(seats.x).or_default();
        if seats.x == seats.o {
            let row = written.scores.entry(Key(rules)).or_default();
            row.insert(Key(lineup.opponent()), score);
        } else {
            let row = written.against.entry(name_of(seats.o, roster)).or_default();
            row.insert(Key(rules), score);
        }
    }
    players.into_values().collect()
}

fn write_boards(boards: &Boards) -> FileBoards {
    let mut written = FileBoards::new();
    for (lesson, names) in boards.iter() {
        written.insert(Key(lesson), names.iter().map(|it| it.written()).collect());
    }
    written
}

/// A text that is no board is no damage, and names no puzzle.
fn read_boards(boards: FileBoards) -> Boards {
    Boards::read(boards.into_iter().map(|(Key(lesson), boards)| {
        let names = boards.iter().filter_map(|it| PuzzleName::of(it));
        (lesson, names.collect())
    }))
}

pub fn name_of(player: PlayerId, roster: &Roster) -> String {
    roster[player].name.typed().into()
}

/// Gathers the players and their scores from a file.
#[derive(Default)]
pub struct Reader {
    pub roster: Roster,
    pub scores: Scores,
    /// The players' ids, by their names exactly as the file has them. Two of those names may be
    /// alike once they are cleaned.
    ids: BTreeMap<String, PlayerId>,
}

impl Reader {
    /// Reads the named players, and what each has earned.
    pub fn read_players(&mut self, players: Vec<FilePlayer>) -> Result<(), Damage> {
        self.ids.insert(String::new(), PlayerId::GUEST);
        // All the players are made first, because one's scores can name another who comes later.
        let mut ids = Vec::<PlayerId>::new();
        for player in &players {
            let id = self.admit(&Name::new(&player.name))?;
            self.ids.entry(player.name.clone()).or_insert(id);
            ids.push(id);
        }
        for (id, player) in ids.into_iter().zip(players) {
            self.read(player, Seats { x: id, o: id })?;
        }
        Ok(())
    }

    /// Gives what a player has earned to `owners.x`. The two `owners` differ only in a file of
    /// version 2, where the scores between friends belong to both.
    pub fn read(&mut self, written: FilePlayer, owners: Seats) -> Result<(), Damage> {
        if let Some(player) = self.roster.get_mut(owners.x) {
            player.lessons = Progress {
                solved: read_boards(written.lessons),
                helped: read_boards(written.helped),
            };
            player.trophies = written.trophies;
            player.is_away = written.away && owners.x != PlayerId::GUEST;
        }
        for (Key(rules), row) in written.scores {
            for (Key(opponent), score) in row {
                let setup = Setup {
                    opponent,
                    ..Setup::default()
                };
                self.add(Lineup::new(setup, owners, owners.x), rules, score);
            }
        }
        for (rival, row) in written.against {
            let seats = owners.with(Mark::O, self.player(&rival)?);
            for (Key(rules), score) in row {
                self.add(Lineup::Friends(seats), rules, score);
            }
        }
        Ok(())
    }

    pub fn seats(&mut self, names: &FileSeats) -> Result<Seats, Damage> {
        Ok(Seats {
            x: self.player(&names.x)?,
            o: self.player(&names.o)?,
        })
    }

    fn add(&mut self, lineup: Lineup, rules: RuleSet, score: Score) {
        let sum = self.scores.entry(ScoreKey::new(lineup, rules));
        *sum = sum.plus(score);
    }

    /// The player whom the file means by a name, who is made if it doesn't list them.
    pub fn player(&mut self, written: &str) -> Result<PlayerId, Damage> {
        let known = self.known(written);
        known.map_or_else(|| self.admit(&Name::new(written)), Ok)
    }

    /// The player whom the file means by a name, if there is one.
    pub fn known(&self, written: &str) -> Option<PlayerId> {
        if let Some(&listed) = self.ids.get(written) {
            return Some(listed);
        }
        let name = Name::new(written);
        // Version 2 could hold two players whose names only look alike. So here a name matches a
        // player only if it differs in nothing but letter case.
        let lower = |name: &Name| name.shown().map(str::to_lowercase);
        let alike = self
            .roster
            .find(&name)
            .filter(|&it| lower(&self.roster[it].name) == lower(&name));
        self.roster.find_exact(&name).or(alike)
    }

    fn admit(&mut self, name: &Name) -> Result<PlayerId, Damage> {
        let admitted = self.roster.admit(name);
        admitted.map_err(|_| Damage::TooManyPlayers(name.typed().into()))
    }
}

//! The parts of the file that are the players': what each has earned, and who sits where.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Damage;
use super::key::Key;
use super::scores::{FileResults, FileRivals, FileScores, FileTable, name_of};
use crate::controller::{Lineup, PlayerId, Score, ScoreKey, Scores, Seats, Setup};
use crate::engine::Mark;
use crate::learn::{Boards, Lesson, Progress, PuzzleName};
use crate::players::{Name, Player, Roster, Trophy};

pub type FileBoards = BTreeMap<Key<Lesson>, Vec<String>>;

/// A player, and the games that they played as X.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FilePlayer {
    pub name: String,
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

/// A player as the file has them. They take their own scores out of `totals`.
pub fn write(player: &Player, totals: &mut FileTable) -> FilePlayer {
    let name = player.name.typed();
    let FileResults { scores, against } = totals.remove(name).unwrap_or_default();
    FilePlayer {
        name: name.into(),
        scores,
        against,
        lessons: write_boards(&player.lessons.solved),
        helped: write_boards(&player.lessons.helped),
        trophies: player.trophies.clone(),
        away: player.is_away,
    }
}

pub fn write_boards(boards: &Boards) -> FileBoards {
    let mut written = FileBoards::new();
    for (lesson, names) in boards.iter() {
        written.insert(Key(lesson), names.iter().map(|it| it.written()).collect());
    }
    written
}

pub fn read_progress(lessons: FileBoards, helped: FileBoards) -> Progress {
    Progress {
        solved: read_boards(lessons),
        helped: read_boards(helped),
    }
}

/// A text that is no board is no damage, and names no puzzle.
fn read_boards(boards: FileBoards) -> Boards {
    Boards::read(boards.into_iter().map(|(Key(lesson), boards)| {
        let names = boards.iter().filter_map(|it| PuzzleName::of(it));
        (lesson, names.collect())
    }))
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
    /// Makes a player whom the file lists. All of them must be made before any score is read, because
    /// one player's scores can name another who comes later.
    pub fn admit_listed(
        &mut self,
        player: &FilePlayer,
        is_removed: bool,
    ) -> Result<PlayerId, Damage> {
        let id = self.admit(&Name::new(&player.name), is_removed)?;
        if !player.name.is_empty() {
            self.ids.entry(player.name.clone()).or_insert(id);
        }
        Ok(id)
    }

    /// Gives what a player has earned to `owners.x`. The two `owners` differ only in a file of
    /// version 2, where the scores between friends belong to both.
    pub fn read(&mut self, written: FilePlayer, owners: Seats) -> Result<(), Damage> {
        if let Some(player) = self.roster.get_mut(owners.x) {
            player.lessons = read_progress(written.lessons, written.helped);
            player.trophies = written.trophies;
            player.is_away = written.away && owners.x != PlayerId::GUEST;
        }
        let results = FileResults {
            scores: written.scores,
            against: written.against,
        };
        for (key, score) in self.read_results(results, owners)? {
            self.scores.add(key, score);
        }
        Ok(())
    }

    /// Reads scores that stand apart from the players' totals.
    pub fn read_table(&mut self, table: FileTable) -> Result<Scores, Damage> {
        let mut scores = Scores::default();
        for (name, results) in table {
            let id = self.player(&name)?;
            for (key, score) in self.read_results(results, Seats { x: id, o: id })? {
                scores.add(key, score);
            }
        }
        Ok(scores)
    }

    fn read_results(
        &mut self,
        written: FileResults,
        owners: Seats,
    ) -> Result<Vec<(ScoreKey, Score)>, Damage> {
        let mut read = Vec::<(ScoreKey, Score)>::new();
        for (Key(rules), row) in written.scores {
            for (Key(opponent), score) in row {
                let setup = Setup {
                    opponent,
                    ..Setup::default()
                };
                read.push((
                    ScoreKey::new(Lineup::new(setup, owners, owners.x), rules),
                    score,
                ));
            }
        }
        for (rival, row) in written.against {
            let seats = owners.with(Mark::O, self.player(&rival)?);
            for (Key(rules), score) in row {
                read.push((ScoreKey::new(Lineup::Friends(seats), rules), score));
            }
        }
        Ok(read)
    }

    pub fn seats(&mut self, names: &FileSeats) -> Result<Seats, Damage> {
        Ok(Seats {
            x: self.player(&names.x)?,
            o: self.player(&names.o)?,
        })
    }

    /// The player whom the file means by a name, who is made if it doesn't list them.
    pub fn player(&mut self, written: &str) -> Result<PlayerId, Damage> {
        let known = self.known(written);
        known.map_or_else(|| self.admit(&Name::new(written), false), Ok)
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

    fn admit(&mut self, name: &Name, is_removed: bool) -> Result<PlayerId, Damage> {
        let admitted = self.roster.admit(name, is_removed);
        admitted.map_err(|_| Damage::TooManyPlayers(name.typed().into()))
    }
}

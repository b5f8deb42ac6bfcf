//! The parts of the file that are scores. A score stands under the name of the player who had X.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::key::Key;
use crate::controller::{Lineup, PlayerId, Score, ScoreKey, Scores, Seats};
use crate::engine::RuleSet;
use crate::players::Roster;
use crate::strategy::Opponent;

/// A player's scores against the computer, and of games with this player on both seats.
pub type FileScores = BTreeMap<Key<RuleSet>, BTreeMap<Key<Opponent>, Score>>;

/// A player's scores as X, by the name of the player on O. The guest's name is empty.
pub type FileRivals = BTreeMap<String, BTreeMap<Key<RuleSet>, Score>>;

/// The games that one player has played as X.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileResults {
    pub scores: FileScores,
    pub against: FileRivals,
}

/// Some of a class's scores, by the players' names.
pub type FileTable = BTreeMap<String, FileResults>;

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

pub fn name_of(player: PlayerId, roster: &Roster) -> String {
    roster[player].name.typed().into()
}

pub fn write(scores: &Scores, roster: &Roster) -> FileTable {
    let mut by_player = BTreeMap::<PlayerId, FileResults>::new();
    for (ScoreKey { lineup, rules }, score) in scores.iter() {
        let seats = seats_of(lineup);
        let written = by_player.entry(seats.x).or_default();
        if seats.x == seats.o {
            let row = written.scores.entry(Key(rules)).or_default();
            row.insert(Key(lineup.opponent()), score);
        } else {
            let row = written.against.entry(name_of(seats.o, roster)).or_default();
            row.insert(Key(rules), score);
        }
    }
    let named = |(player, results): (PlayerId, FileResults)| (name_of(player, roster), results);
    by_player.into_iter().map(named).collect()
}

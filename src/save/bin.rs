//! The part of the file that is a class's bin.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Damage;
use super::players::{self, FileBoards, FilePlayer, Reader};
use super::scores::{self, FileTable, name_of};
use super::tournament::{self, FileTournament};
use crate::controller::{PlayerId, Seats};
use crate::players::Trophy;
use crate::record::{Class, Entry};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FileEntry {
    Player(FilePlayer),
    Stars(FileStars),
    Scores(FileTable),
    Tournament(FileTournament),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileStars {
    name: String,
    lessons: FileBoards,
    helped: FileBoards,
    trophies: BTreeSet<Trophy>,
}

/// A removed player takes their own scores out of `totals`.
pub fn encode(class: &Class, totals: &mut FileTable) -> Vec<FileEntry> {
    let roster = &class.roster;
    let encode_entry = |entry: &Arc<Entry>| match entry.as_ref() {
        Entry::Player(player) => FileEntry::Player(players::write(&roster[*player], totals)),
        Entry::Stars {
            owner,
            lessons,
            trophies,
        } => FileEntry::Stars(FileStars {
            name: name_of(*owner, roster),
            lessons: players::write_boards(&lessons.solved),
            helped: players::write_boards(&lessons.helped),
            trophies: trophies.clone(),
        }),
        Entry::Scores(all) => FileEntry::Scores(scores::write(all, roster)),
        Entry::Tournament(old) => FileEntry::Tournament(tournament::encode(old, roster)),
    };
    class.bin.iter().map(encode_entry).collect()
}

/// Makes the removed players. That must come before any score or match is read, as those may name them.
pub fn admit_players(file: &[FileEntry], reader: &mut Reader) -> Result<Vec<PlayerId>, Damage> {
    let mut ids = Vec::<PlayerId>::new();
    for entry in file {
        if let FileEntry::Player(player) = entry {
            ids.push(reader.admit_listed(player, true)?);
        }
    }
    Ok(ids)
}

/// `removed` are the ids that [`admit_players`] has given.
pub fn decode(
    file: Vec<FileEntry>,
    removed: &[PlayerId],
    reader: &mut Reader,
) -> Result<Vec<Arc<Entry>>, Damage> {
    let mut removed = removed.iter().copied();
    let mut bin = Vec::<Arc<Entry>>::new();
    for entry in file {
        bin.push(Arc::new(match entry {
            FileEntry::Player(player) => {
                let id = removed.next().unwrap_or_default();
                reader.read(player, Seats { x: id, o: id })?;
                Entry::Player(id)
            }
            FileEntry::Stars(stars) => Entry::Stars {
                owner: reader.player(&stars.name)?,
                lessons: players::read_progress(stars.lessons, stars.helped),
                trophies: stars.trophies,
            },
            FileEntry::Scores(table) => Entry::Scores(reader.read_table(table)?),
            FileEntry::Tournament(old) => Entry::Tournament(tournament::decode(&old, reader)?),
        }));
    }
    Ok(bin)
}

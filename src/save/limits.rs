//! Counts the lists in a file before any of them is read. A small file with very long lists would
//! otherwise take hundreds of megabytes.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Number;

use super::Damage;
use crate::players::Roster;
use crate::record::{Class, Record};

/// The lengths of a file's lists. All else in it is skipped.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Outline {
    pub version: Option<Number>,
    players: Option<Length>,
    bin: Length,
    classes: Vec<ClassOutline>,
    copies: Vec<CopyOutline>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct ClassOutline {
    players: Option<Length>,
    bin: Length,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CopyOutline {
    class: ClassOutline,
}

/// A list's length, up to 255, which is over every limit.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Vec<IgnoredAny>")]
struct Length(u8);

impl From<Vec<IgnoredAny>> for Length {
    fn from(items: Vec<IgnoredAny>) -> Self {
        Self(u8::try_from(items.len()).unwrap_or(u8::MAX))
    }
}

impl Outline {
    /// Checks that no list is longer than a version allows.
    pub fn check(&self, version: u8) -> Result<(), Damage> {
        let (players, closed) = (usize::from(Roster::MOST), Record::MOST_CLASSES - 1);
        let [most_players, most_classes, most_copies, most_entries] = match version {
            1 | 2 => [0, 0, 0, 0],
            3 => [players, 0, 0, 0],
            4 => [players, closed, 0, 0],
            5 => [players, closed, 10, 0],
            _ => [
                players,
                closed,
                Record::MOST_REMOVED_CLASSES,
                Class::MOST_ENTRIES,
            ],
        };
        check("classes", self.classes.len(), most_classes)?;
        check("copies", self.copies.len(), most_copies)?;
        let open = ClassOutline {
            players: self.players,
            bin: self.bin,
        };
        let copies = self.copies.iter().map(|it| &it.class);
        for class in [&open].into_iter().chain(&self.classes).chain(copies) {
            check(
                "players",
                class.players.unwrap_or_default().0.into(),
                most_players,
            )?;
            check("bin", class.bin.0.into(), most_entries)?;
        }
        Ok(())
    }
}

fn check(key: &'static str, length: usize, most: usize) -> Result<(), Damage> {
    if length > most {
        return Err(Damage::TooLong { key, most });
    }
    Ok(())
}

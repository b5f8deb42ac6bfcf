//! The save as JSON. These types, and the small ones that they name, are the format.
//!
//! An unknown key counts as damage: ignoring it would drop what it holds at the next write.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::{fmt, mem};

use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;
use serde_json::error::Category;
use serde_json::value::{RawValue, to_raw_value};

use super::class::{self, FileClass, FileGame};
use super::players::{FileBoards, FilePlayer, FileRivals, FileScores, FileSeats};
use super::preferences::Preferences;
use super::tournament::FileTournament;
use super::{Placement, Saved, Settings};
use crate::controller::Setup;
use crate::players::{Name, Trophy};
use crate::record::{Record, Snapshot};

/// An older version has fewer keys, and no others. So the defaults of the missing keys are its
/// migration.
const VERSION: u8 = 4;

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    TooLarge,
    Utf16,
    CutShort,
    /// This line is not JSON.
    Syntax(usize),
    /// This line is JSON that no save has, under a key such as `scores.classic`.
    Content(usize, String),
    /// This key is among the preferences, and is none of them.
    UnknownKey(String),
    NoVersion,
    /// The rules refuse the move with this number.
    Move(usize),
    Cursor,
    /// The player with this name is one more than there can be.
    TooManyPlayers(String),
    TooManyClasses,
}

impl Damage {
    pub(super) fn unknown_key(key: &str) -> Self {
        Self::UnknownKey(start_of(key))
    }
}

/// As much of a key as a message has room for.
fn start_of(key: &str) -> String {
    key.chars().take(60).collect()
}

/// Why a file gives no save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged(Damage),
    Newer,
}

impl From<Damage> for Unusable {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

/// All that can be known about a file before its version is.
#[derive(Deserialize)]
struct Header {
    version: Option<Number>,
}

/// A `Closed` class is read as a [`ReadClass`], and written as the line that the [`Encoder`] has kept.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File<Closed> {
    version: Option<Number>,
    choices: Preferences<Setup>,
    settings: Preferences<FileSettings>,
    window: Preferences<Placement>,
    // The open class, from here to `class`, which is its name. The first five are the guest's.
    scores: FileScores,
    against: FileRivals,
    lessons: FileBoards,
    helped: FileBoards,
    trophies: BTreeSet<Trophy>,
    players: Option<Vec<FilePlayer>>,
    game: FileGame,
    tournament: Option<FileTournament>,
    class: String,
    classes: Vec<Closed>,
}

/// A closed class, which is decoded as soon as it is parsed. A [`FileClass`] takes several times the
/// memory, and so only one exists at a time.
#[derive(Deserialize)]
#[serde(from = "FileClass")]
struct ReadClass(Result<Snapshot, Damage>);

impl Default for ReadClass {
    fn default() -> Self {
        Self(Ok(Snapshot::default()))
    }
}

impl From<FileClass> for ReadClass {
    fn from(file: FileClass) -> Self {
        Self(class::decode(file))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct FileSettings {
    #[serde(flatten)]
    settings: Settings,
    names: FileSeats,
}

/// Turns saves into bytes. A closed class can't change, so it is encoded once and not at every move.
#[derive(Debug, Default)]
pub struct Encoder {
    /// The closed classes of the last save, each with its line in the file.
    lines: Vec<(Arc<Snapshot>, Box<RawValue>)>,
}

impl Encoder {
    pub fn encode(&mut self, saved: &Saved) -> serde_json::Result<Vec<u8>> {
        let mut known = mem::take(&mut self.lines);
        for closed in &saved.closed_classes {
            let line = match known.iter().position(|(it, _)| Arc::ptr_eq(it, closed)) {
                Some(index) => known.swap_remove(index).1,
                // Indented, twelve full classes could pass 8 MiB. A release that knows only version 3
                // would set such a file aside as damaged, before it saw that it is a newer one.
                None => to_raw_value(&class::encode(closed))?,
            };
            self.lines.push((Arc::clone(closed), line));
        }
        encode_file(
            saved,
            self.lines.iter().map(|(_, line)| line.as_ref()).collect(),
        )
    }
}

fn encode_file(saved: &Saved, classes: Vec<&RawValue>) -> serde_json::Result<Vec<u8>> {
    let open = class::encode(&saved.open_class);
    let file = File {
        version: Some(VERSION.into()),
        choices: Preferences::new(saved.choices),
        settings: Preferences::new(FileSettings {
            settings: saved.settings.clone(),
            names: open.names,
        }),
        window: Preferences::new(saved.window),
        scores: open.guest.scores,
        against: open.guest.against,
        lessons: open.guest.lessons,
        helped: open.guest.helped,
        trophies: open.guest.trophies,
        players: open.players,
        game: open.game,
        tournament: open.tournament,
        class: open.name,
        classes,
    };
    let mut bytes = serde_json::to_vec_pretty(&file)?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Saved, Unusable> {
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..] = bytes {
        return Err(Damage::Utf16.into());
    }
    let file: File<ReadClass> = if let Ok(file) = serde_json::from_slice(without_bom(bytes)) {
        file
    } else {
        // Only now is it worth reading slowly, to tell a newer version from damage, and to find where.
        check_version(parse_with_path::<Header>(bytes)?.version.as_ref())?;
        parse_with_path(bytes)?
    };
    check_version(file.version.as_ref())?;
    Ok(decode_file(file)?)
}

fn check_version(version: Option<&Number>) -> Result<(), Unusable> {
    let number = version.and_then(Number::as_f64).ok_or(Damage::NoVersion)?;
    if number > VERSION.into() {
        Err(Unusable::Newer)
    } else if number < 1.0 || number.fract() > 0.0 {
        Err(Damage::NoVersion.into())
    } else {
        Ok(())
    }
}

/// Reads only the window's size, which is needed before it opens. It stops there, and so passes over
/// all the classes, which the game writes after it.
pub fn decode_window(bytes: &[u8]) -> Placement {
    let mut window = Preferences::<Placement>::default();
    let mut json = serde_json::Deserializer::from_slice(without_bom(bytes));
    // Stopping early counts as an error. A real one is reported when the whole file is read.
    let _ = json.deserialize_map(WindowVisitor(&mut window));
    window.read("window").unwrap_or_default().bounded()
}

struct WindowVisitor<'a>(&'a mut Preferences<Placement>);

impl<'de> Visitor<'de> for WindowVisitor<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a save")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut keys: A) -> Result<(), A::Error> {
        while let Some(key) = keys.next_key::<String>()? {
            if key == "window" {
                *self.0 = keys.next_value()?;
                break;
            }
            keys.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

fn decode_file(file: File<ReadClass>) -> Result<Saved, Damage> {
    let choices = file.choices.read("choices")?;
    let FileSettings { settings, names } = file.settings.read("settings")?;
    let open = class::decode(FileClass {
        name: file.class,
        names,
        guest: FilePlayer {
            scores: file.scores,
            against: file.against,
            lessons: file.lessons,
            helped: file.helped,
            trophies: file.trophies,
            ..FilePlayer::default()
        },
        players: file.players,
        game: file.game,
        tournament: file.tournament,
    })?;
    Ok(Saved {
        choices,
        settings,
        window: file.window.read("window")?.bounded(),
        closed_classes: decode_closed_classes(file.classes, &open.name)?,
        open_class: open,
    })
}

/// Classes are told apart by their names, so one that has an earlier one's gets a number.
fn decode_closed_classes(files: Vec<ReadClass>, open: &Name) -> Result<Vec<Arc<Snapshot>>, Damage> {
    if files.len() >= Record::MOST_CLASSES {
        return Err(Damage::TooManyClasses);
    }
    let mut names = vec![open.clone()];
    let mut classes = Vec::<Arc<Snapshot>>::new();
    for ReadClass(class) in files {
        let mut class = class?;
        let written = class.name.clone();
        let mut number = 1;
        while names.iter().any(|it| it.looks_like(&class.name)) {
            number += 1;
            class.name = written.numbered(number).tidied();
        }
        names.push(class.name.clone());
        classes.push(Arc::new(class));
    }
    Ok(classes)
}

fn parse_with_path<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    let mut json = serde_json::Deserializer::from_slice(without_bom(bytes));
    let mut track = serde_path_to_error::Track::new();
    let parsed = T::deserialize(serde_path_to_error::Deserializer::new(
        &mut json, &mut track,
    ));
    let whole = parsed.and_then(|value| json.end().map(|()| value));
    whole.map_err(|error| match error.classify() {
        Category::Eof => Damage::CutShort,
        Category::Syntax | Category::Io => Damage::Syntax(error.line()),
        Category::Data => Damage::Content(error.line(), start_of(&track.path().to_string())),
    })
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

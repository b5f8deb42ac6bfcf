//! The save as JSON. These types, and the small ones that they name, are the format.
//!
//! An unknown key counts as damage: ignoring it would drop what it holds at the next write.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use serde_json::error::Category;

use super::bin::FileEntry;
use super::class::{self, FileClass, FileGame, ReadClass, ReadCopy};
use super::limits::Outline;
use super::lines::Lines;
use super::players::{FileBoards, FilePlayer, FileSeats};
use super::preferences::Preferences;
use super::scores::{FileRivals, FileScores, FileTable};
use super::tournament::FileTournament;
use super::{Placement, Saved, Settings};
use crate::controller::Setup;
use crate::players::{Name, Trophy};
use crate::record::Class;

/// A key that an older version lacks takes its default, and `older` does the rest.
const VERSION: u8 = 6;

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
    /// The tournament's match with this number in its round has a name, a move or a result that it
    /// can't have.
    Match {
        round: usize,
        number: usize,
    },
    /// The player with this name is one more than there can be.
    TooManyPlayers(String),
    /// The list with this key has more than the `most` items that the file's version allows.
    TooLong {
        key: &'static str,
        most: usize,
    },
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

type ReadFile = File<Vec<ReadClass>, Vec<ReadCopy>>;

/// A school's closed and removed classes are nearly all of its save. So they are converted one at a
/// time, which takes one type for writing them and another for reading.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File<Classes, Copies> {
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
    solo: Option<String>,
    earlier: FileTable,
    game: FileGame,
    tournament: Option<FileTournament>,
    bin: Vec<FileEntry>,
    class: String,
    classes: Classes,
    copies: Copies,
}

#[derive(Default, Serialize, Deserialize)]
struct FileSettings {
    #[serde(flatten)]
    settings: Settings,
    names: FileSeats,
}

pub fn write(saved: &Saved, into: impl Write) -> io::Result<()> {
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
        solo: open.solo,
        earlier: open.earlier,
        game: open.game,
        tournament: open.tournament,
        bin: open.bin,
        class: open.name,
        classes: Lines(&saved.closed_classes, |it| class::encode(it)),
        copies: Lines(&saved.removed_classes, class::encode_copy),
    };
    let mut into = BufWriter::new(into);
    serde_json::to_writer_pretty(&mut into, &file)?;
    into.write_all(b"\n")?;
    into.flush()
}

pub fn decode(bytes: &[u8]) -> Result<Saved, Unusable> {
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..] = bytes {
        return Err(Damage::Utf16.into());
    }
    let outline: Outline = match parse(bytes) {
        Ok(outline) => outline,
        Err(damage) => {
            // A newer version may have another shape, which is no damage.
            version(parse::<Header>(bytes)?.version.as_ref())?;
            return Err(damage.into());
        }
    };
    outline.check(version(outline.version.as_ref())?)?;
    Ok(decode_file(parse(bytes)?)?)
}

fn version(written: Option<&Number>) -> Result<u8, Unusable> {
    let number = written.and_then(Number::as_f64).ok_or(Damage::NoVersion)?;
    if number > VERSION.into() {
        return Err(Unusable::Newer);
    }
    let known = (1..=VERSION).find(|&it| f64::from(it).total_cmp(&number).is_eq());
    Ok(known.ok_or(Damage::NoVersion)?)
}

/// Reads only the window's size, which is needed before it opens. Damage is reported when the whole
/// file is read.
pub fn decode_window(bytes: &[u8]) -> Placement {
    #[derive(Default, Deserialize)]
    struct WindowOnly {
        window: Preferences<Placement>,
    }
    let file: WindowOnly = serde_json::from_slice(without_bom(bytes)).unwrap_or_default();
    file.window.read("window").unwrap_or_default().bounded()
}

fn decode_file(file: ReadFile) -> Result<Saved, Damage> {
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
        solo: file.solo,
        earlier: file.earlier,
        game: file.game,
        tournament: file.tournament,
        bin: file.bin,
    })?;
    Ok(Saved {
        choices,
        settings,
        window: file.window.read("window")?.bounded(),
        closed_classes: decode_closed_classes(file.classes, &open.name)?,
        removed_classes: file
            .copies
            .into_iter()
            .map(|it| it.0)
            .collect::<Result<_, Damage>>()?,
        open_class: open,
    })
}

/// Classes are told apart by their names, so one that has an earlier one's gets a number.
fn decode_closed_classes(files: Vec<ReadClass>, open: &Name) -> Result<Vec<Arc<Class>>, Damage> {
    let mut names = vec![open.clone()];
    let mut classes = Vec::<Arc<Class>>::new();
    for file in files {
        let mut class = file.0?;
        let is_taken = |name: &Name| names.iter().any(|it| it.is_same_class(name));
        class.name = class.name.or_numbered(is_taken).tidied();
        names.push(class.name.clone());
        classes.push(Arc::new(class));
    }
    Ok(classes)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    if let Ok(parsed) = serde_json::from_slice(without_bom(bytes)) {
        return Ok(parsed);
    }
    // Only now is it worth reading slowly, to find out where the damage is.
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

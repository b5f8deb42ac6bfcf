//! The save as JSON. These types, and the small ones that they name, are the format.
//!
//! An unknown key counts as damage: ignoring it would drop what it holds at the next write.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use serde_json::error::Category;

use super::preferences::Preferences;
use super::records::{self, FileBoards, FilePlayer, FileRivals, FileScores, FileSeats, Reader};
use super::{Placement, Saved, Settings};
use crate::controller::{First, Game, Help, Seats, Setup};
use crate::engine::{Mark, Rules, Square};

use crate::players::Trophy;
use crate::record::Snapshot;
use crate::strategy::Opponent;

/// Older versions have the same keys less some, and their defaults are the migration.
const VERSION: u8 = 3;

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
    /// Among the preferences.
    UnknownKey(String),
    NoVersion,
    /// The rules refuse the move with this number.
    Move(usize),
    Cursor,
    /// The player with this name is one more than there can be.
    TooManyPlayers(String),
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

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    version: Option<Number>,
    choices: Preferences<Setup>,
    settings: Preferences<FileSettings>,
    window: Preferences<Placement>,
    // The guest's record. In a file from before there were `players`, that of whoever is seated.
    scores: FileScores,
    against: FileRivals,
    lessons: FileBoards,
    helped: FileBoards,
    trophies: BTreeSet<Trophy>,
    players: Option<Vec<FilePlayer>>,
    game: FileGame,
}

#[derive(Default, Serialize, Deserialize)]
struct FileSettings {
    #[serde(flatten)]
    settings: Settings,
    names: FileSeats,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FileGame {
    rules: Rules,
    opponent: Opponent,
    first: Option<First>,
    starter: Option<Mark>,
    moves: Vec<u8>,
    cursor: Option<usize>,
    names: Option<Preferences<FileSeats>>,
    aided: Option<bool>,
}

pub fn encode(saved: &Saved) -> serde_json::Result<Vec<u8>> {
    let mut players = records::write(&saved.record).into_iter();
    let guest = players.next().unwrap_or_default();
    let names = FileSeats::new(saved.record.seats, &saved.record.roster);
    let file = File {
        version: Some(VERSION.into()),
        choices: Preferences::new(saved.choices),
        settings: Preferences::new(FileSettings {
            settings: saved.settings.clone(),
            names,
        }),
        window: Preferences::new(saved.window),
        scores: guest.scores,
        against: guest.against,
        lessons: guest.lessons,
        helped: guest.helped,
        trophies: guest.trophies,
        players: Some(players.collect()),
        game: encode_game(&saved.record),
    };
    let mut bytes = serde_json::to_vec_pretty(&file)?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn encode_game(Snapshot { game, roster, .. }: &Snapshot) -> FileGame {
    FileGame {
        rules: game.setup().rules,
        opponent: game.setup().opponent,
        first: Some(game.setup().first),
        starter: Some(game.starter()),
        moves: game.moves().map(Square::number).collect(),
        cursor: Some(game.cursor()),
        names: Some(Preferences::new(FileSeats::new(game.seats(), roster))),
        aided: Some(game.is_aided()),
    }
}

pub fn decode(bytes: &[u8]) -> Result<Saved, Unusable> {
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..] = bytes {
        return Err(Damage::Utf16.into());
    }
    let header: Header = parse(bytes)?;
    let number = header.version.and_then(|number| number.as_f64());
    let number = number.ok_or(Damage::NoVersion)?;
    if number > VERSION.into() {
        return Err(Unusable::Newer);
    } else if number < 1.0 || number.fract() > 0.0 {
        return Err(Damage::NoVersion.into());
    }

    Ok(decode_file(parse(bytes)?)?)
}

/// The one part that is needed before the window opens. It is much quicker to read than the whole.
pub fn decode_window(bytes: &[u8]) -> Placement {
    #[derive(Default, Deserialize)]
    struct Part {
        #[serde(default)]
        window: Preferences<Placement>,
    }
    let part: Part = serde_json::from_slice(without_bom(bytes)).unwrap_or_default();
    part.window.read("window").unwrap_or_default().bounded()
}

fn decode_file(file: File) -> Result<Saved, Damage> {
    let choices = file.choices.read("choices")?;
    let FileSettings { settings, names } = file.settings.read("settings")?;
    let mut game = decode_game(&file.game)?;

    let has_players = file.players.is_some();
    let mut reader = Reader::default();
    reader.read_players(file.players.unwrap_or_default())?;
    let seats = reader.seats(&names).unwrap_or_default();
    game.seat(match file.game.names {
        Some(names) => reader.seats(&names.read("game.names")?)?,
        None => seats,
    });
    let record = FilePlayer {
        name: String::new(),
        scores: file.scores,
        against: file.against,
        lessons: file.lessons,
        helped: file.helped,
        trophies: file.trophies,
    };
    reader.read(record, if has_players { Seats::default() } else { seats })?;
    Ok(Saved {
        choices,
        settings,
        window: file.window.read("window")?.bounded(),
        record: Snapshot {
            roster: reader.roster,
            seats,
            scores: reader.scores,
            game,
        },
    })
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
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

/// Replays the moves through the rules, so that no file can hold an impossible game.
fn decode_game(file: &FileGame) -> Result<Game, Damage> {
    let implied = if file.starter == Some(Mark::O) {
        First::O
    } else {
        First::X
    };
    let setup = Setup {
        rules: file.rules,
        opponent: file.opponent,
        first: file.first.unwrap_or(implied),
    };
    let mut game = Game::started_by(setup, file.starter.unwrap_or(setup.first.starter()));
    for (index, &number) in file.moves.iter().enumerate() {
        let played = Square::new(number).and_then(|square| game.play(square).ok());
        played.ok_or(Damage::Move(index + 1))?;
    }
    // An older file doesn't say whether its moves were made with help.
    if file.aided.unwrap_or(!file.moves.is_empty()) {
        game.help.insert(Help::Unknown);
    }
    game.wound_to(file.cursor.unwrap_or(file.moves.len()))
        .ok_or(Damage::Cursor)
}

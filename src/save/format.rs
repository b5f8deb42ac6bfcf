//! The save as JSON. These types, and the small ones that they name, are the format.
//!
//! An unknown key counts as damage: ignoring it would drop what it holds at the next write.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use serde_json::error::Category;

use super::preferences::{FileChoices, FileSettings, FileWindow};
use super::records::{self, FilePlayer, FileRivals, FileScores, FileSeats};
use super::{Placement, Saved};
use crate::controller::{First, Game, Seats, Setup};
use crate::engine::{Mark, Rules, Square};
use crate::learn::Boards;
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
    NoVersion,
    /// The rules refuse the move with this number.
    Move(usize),
    Cursor,
    /// There are too many, or one has no name or another's.
    Players,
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
    choices: Option<FileChoices>,
    settings: Option<FileSettings>,
    window: Option<FileWindow>,
    // The guest's record. In a file from before there were `players`, that of whoever is seated.
    scores: FileScores,
    against: FileRivals,
    lessons: Boards,
    helped: Boards,
    trophies: BTreeSet<Trophy>,
    players: Option<Vec<FilePlayer>>,
    game: FileGame,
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
    names: Option<FileSeats>,
    aided: Option<bool>,
}

pub fn encode(saved: &Saved) -> serde_json::Result<Vec<u8>> {
    let mut players = records::write(saved).into_iter();
    let guest = players.next().unwrap_or_default();
    let names = FileSeats::new(saved.record.seats, &saved.record.roster);
    let file = File {
        version: Some(VERSION.into()),
        choices: Some(FileChoices::new(saved.choices)),
        settings: Some(FileSettings::new(&saved.settings, names)),
        window: Some(FileWindow::new(saved.window)),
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
        names: Some(FileSeats::new(game.seats(), roster)),
        aided: Some(game.is_aided),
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
        window: Option<FileWindow>,
    }
    let part: Part = serde_json::from_slice(without_bom(bytes)).unwrap_or_default();
    part.window.unwrap_or_default().read()
}

fn decode_file(file: File) -> Result<Saved, Damage> {
    let mut settings = file.settings.unwrap_or_default();
    let names = settings.names.take().unwrap_or_default();
    let mut saved = Saved {
        choices: file.choices.unwrap_or_default().read(),
        settings: settings.read(),
        window: file.window.unwrap_or_default().read(),
        record: Snapshot {
            game: decode_game(&file.game)?,
            ..Snapshot::default()
        },
    };
    let has_players = file.players.is_some();
    records::read_players(file.players.unwrap_or_default(), &mut saved)?;
    saved.record.seats = names.read(&mut saved.record.roster).unwrap_or_default();
    saved.record.game.seat(match &file.game.names {
        Some(names) => names.read(&mut saved.record.roster)?,
        None => saved.record.seats,
    });
    let record = FilePlayer {
        name: String::new(),
        scores: file.scores,
        against: file.against,
        lessons: file.lessons,
        helped: file.helped,
        trophies: file.trophies,
    };
    let owners = if has_players {
        Seats::default()
    } else {
        saved.record.seats
    };
    records::read(record, owners, &mut saved)?;
    Ok(saved)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    const LONGEST_KEY: usize = 60;
    let mut json = serde_json::Deserializer::from_slice(without_bom(bytes));
    let mut track = serde_path_to_error::Track::new();
    let parsed = T::deserialize(serde_path_to_error::Deserializer::new(
        &mut json, &mut track,
    ));
    let whole = parsed.and_then(|value| json.end().map(|()| value));
    whole.map_err(|error| match error.classify() {
        Category::Eof => Damage::CutShort,
        Category::Syntax | Category::Io => Damage::Syntax(error.line()),
        Category::Data => {
            let key = track.path().to_string();
            Damage::Content(error.line(), key.chars().take(LONGEST_KEY).collect())
        }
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
    game.is_aided = file.aided.unwrap_or(!file.moves.is_empty());
    game.wound_to(file.cursor.unwrap_or(file.moves.len()))
        .ok_or(Damage::Cursor)
}

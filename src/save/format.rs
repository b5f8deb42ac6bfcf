//! The save as JSON. These types, and the small ones that they name, are the format.
//!
//! An unknown key counts as damage: ignoring it would drop what it holds at the next write.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Number;
use serde_json::error::Category;

use super::{Names, Numbering, Placement, Saved, Settings, TextSize, Theme};
use crate::controller::{First, Game, Score, Scores, Setup};
use crate::engine::{Mark, Rules, Square};
use crate::learn::Progress;
use crate::strategy::Opponent;

/// Version 1 has the same keys less some, so their defaults are its migration.
const VERSION: u8 = 2;

/// What is wrong with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    TooLarge,
    Utf16,
    CutShort,
    /// This line is not JSON.
    Syntax(usize),
    /// This line is JSON that no save has.
    Content(usize),
    NoVersion,
    /// The rules refuse the move with this number.
    Move(usize),
    Cursor,
}

/// Why a file gives no save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    #[serde(with = "FileChoices")]
    choices: Setup,
    #[serde(with = "FileSettings")]
    settings: Settings,
    window: Placement,
    scores: BTreeMap<Rules, BTreeMap<Opponent, FileScore>>,
    lessons: Progress,
    game: FileGame,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup", default = "Setup::default", deny_unknown_fields)]
struct FileChoices {
    rules: Rules,
    opponent: Opponent,
    first: First,
}

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Settings",
    default = "Settings::default",
    deny_unknown_fields
)]
struct FileSettings {
    theme: Theme,
    animations: Option<bool>,
    sound: bool,
    language: Option<String>,
    names: Names,
    numbering: Numbering,
    text_size: TextSize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FileScore {
    x: u64,
    o: u64,
    draws: u64,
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
}

pub fn encode(saved: &Saved) -> serde_json::Result<Vec<u8>> {
    let mut file = File {
        version: Some(VERSION.into()),
        choices: saved.choices,
        settings: saved.settings.clone(),
        window: saved.window,
        scores: BTreeMap::new(),
        lessons: saved.lessons.clone(),
        game: encode_game(&saved.game),
    };
    for (&(rules, opponent), &Score { x, o, draws }) in &saved.scores {
        let row = file.scores.entry(rules).or_default();
        row.insert(opponent, FileScore { x, o, draws });
    }
    let mut bytes = serde_json::to_vec_pretty(&file)?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn encode_game(game: &Game) -> FileGame {
    FileGame {
        rules: game.setup().rules,
        opponent: game.setup().opponent,
        first: Some(game.setup().first),
        starter: Some(game.starter()),
        moves: game.moves().map(Square::number).collect(),
        cursor: Some(game.cursor()),
    }
}

pub fn decode(bytes: &[u8]) -> Result<Saved, Unusable> {
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..] = bytes {
        return Err(Damage::Utf16.into());
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let damage = |error: serde_json::Error| match error.classify() {
        Category::Eof => Damage::CutShort,
        Category::Data => Damage::Content(error.line()),
        Category::Syntax | Category::Io => Damage::Syntax(error.line()),
    };
    let header: Header = serde_json::from_slice(bytes).map_err(damage)?;
    let number = header.version.and_then(|number| number.as_f64());
    let number = number.ok_or(Damage::NoVersion)?;
    if number > VERSION.into() {
        return Err(Unusable::Newer);
    } else if number < 1.0 || number.fract() > 0.0 {
        return Err(Damage::NoVersion.into());
    }

    let file: File = serde_json::from_slice(bytes).map_err(damage)?;
    let mut saved = Saved {
        choices: file.choices,
        settings: file.settings,
        window: file.window.within_reason(),
        scores: Scores::new(),
        lessons: file.lessons,
        game: decode_game(&file.game)?,
    };
    for (rules, row) in file.scores {
        for (opponent, FileScore { x, o, draws }) in row {
            saved
                .scores
                .insert((rules, opponent), Score { x, o, draws });
        }
    }
    Ok(saved)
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
    game.wound_to(file.cursor.unwrap_or(file.moves.len()))
        .ok_or(Damage::Cursor)
}

//! The save as JSON. These types, and the small ones that they name, are the format.
//!
//! An unknown key counts as damage: ignoring it would drop what it holds at the next write.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use serde_json::error::Category;

use super::Saved;
use super::preferences::{FileChoices, FileSettings, FileWindow};
use crate::controller::{First, Game, Score, Scores, Setup};
use crate::engine::{Mark, Rules, Square};
use crate::learn::{Boards, Progress};
use crate::strategy::Opponent;

/// Older versions have the same keys less some, so their defaults are the migration.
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
    scores: BTreeMap<Rules, BTreeMap<Opponent, FileScore>>,
    lessons: Boards,
    #[serde(skip_serializing_if = "Boards::is_empty")]
    helped: Boards,
    game: FileGame,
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
        choices: Some(FileChoices::new(saved.choices)),
        settings: Some(FileSettings::new(&saved.settings)),
        window: Some(FileWindow::new(saved.window)),
        scores: BTreeMap::new(),
        lessons: saved.lessons.solved.clone(),
        helped: saved.lessons.helped.clone(),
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
    let header: Header = parse(bytes)?;
    let number = header.version.and_then(|number| number.as_f64());
    let number = number.ok_or(Damage::NoVersion)?;
    if number > VERSION.into() {
        return Err(Unusable::Newer);
    } else if number < 1.0 || number.fract() > 0.0 {
        return Err(Damage::NoVersion.into());
    }

    let file: File = parse(bytes)?;
    let mut saved = Saved {
        choices: file.choices.unwrap_or_default().read(),
        settings: file.settings.unwrap_or_default().read(),
        window: file.window.unwrap_or_default().read(),
        scores: Scores::new(),
        lessons: Progress {
            solved: file.lessons,
            helped: file.helped,
        },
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

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    const LONGEST_KEY: usize = 60;
    let mut json = serde_json::Deserializer::from_slice(bytes);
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

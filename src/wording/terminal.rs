//! The terminal's sentences. Only a prompt may contain `> `, which scripts wait for.

use super::{LIMIT_REACHED, coach, player};
use crate::controller::{Game, Score};
use crate::engine::{Ending, Illegal, Mark, Position, Rules, Square};
use crate::strategy::{review, solver};

/// Why a line of input meant nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    NotASquare(String),
    /// Two digits without a space, which would be a row and a column with one.
    Joined(Square),
    RowOutOfRange(String),
    ColumnOutOfRange(String),
    NotUtf8,
    TooLong,
    LoneReturn,
}

const HELP: &str = "\
To move, type a square (5), or its row and then its column (1 2).
  undo, redo   take a move back, or play it again
  new          start a new game
  hint         suggest a move, and say why
  outcomes     show where each square leads, until typed again
  review       go through a finished game
  help         show this again
  quit         leave";

pub const UTF16: &str = "the input is UTF-16. Save or send it as UTF-8.";

/// The grid, with its number on each empty square, and marks that vanish next in lower case.
pub fn board(position: Position) -> String {
    let cell = |square: Square| match position.board().get(square) {
        Some(mark) if position.vanishes_next(square) => mark.to_string().to_lowercase(),
        Some(mark) => mark.to_string(),
        None => square.to_string(),
    };
    Square::ROWS
        .map(|row| format!(" {}", row.map(cell).join(" | ")))
        .join("\n---+---+---\n")
}

pub fn prompt(game: &Game) -> String {
    match game.position().turn() {
        Some(mark) => format!(
            "{}, square or row and column > ",
            player(game.setup(), mark)
        ),
        None => "Type new to play again, or review, undo or quit > ".into(),
    }
}

/// The computer's move, which was the last.
pub fn reply(game: &Game) -> String {
    let said = game
        .position()
        .last_move()
        .map(|square| format!("Computer (O) plays {square}."));
    said.unwrap_or_default()
}

pub fn game_over(game: &Game, ending: Ending, score: Score) -> String {
    let name = |mark: Mark| player(game.setup(), mark);
    let why = match (ending, game.setup().rules) {
        (Ending::Won(mark), Rules::Misere) => {
            format!("{} made three in a line and so lost.\n", name(mark.other()))
        }
        (Ending::Drawn, Rules::Vanishing) => format!("{LIMIT_REACHED}\n"),
        _ => String::new(),
    };
    let result = match ending {
        Ending::Won(mark) => format!("{} wins", name(mark)),
        Ending::Drawn => "it is a draw".into(),
    };
    let [x, o] = Mark::BOTH.map(|mark| format!("{} {}", name(mark), score.wins(mark)));
    let draws = score.draws;
    format!("{why}Game over: {result}.\nScore: {x}, {o}, draws {draws}.")
}

/// How to play under these rules.
pub fn help(rules: Rules) -> String {
    let faded = if rules == Rules::Vanishing {
        "\nA mark in lower case vanishes next."
    } else {
        ""
    };
    format!("{}{faded}\n{HELP}\n", super::rules(rules))
}

/// A line for each empty square.
pub fn outcomes(position: Position) -> String {
    let lines =
        solver::outcomes(position).map(|(s, outcome)| format!("{s}: {}", coach::outcome(outcome)));
    lines.collect::<Vec<String>>().join("\n")
}

/// A line for each move.
pub fn review(history: &[Position]) -> String {
    let line = |step: usize| coach::reviewed(history[step], review::mistake(history, step));
    let praise = review::first_mistake(history)
        .is_none()
        .then(|| coach::PRAISE.into());
    let lines: Vec<String> = (1..history.len()).map(line).chain(praise).collect();
    lines.join("\n")
}

pub fn invalid(cause: &str) -> String {
    format!("Invalid: {cause}")
}

pub fn bad_line(bad: &BadLine) -> String {
    match bad {
        BadLine::NotASquare(text) => format!(
            "{} is not a square. Type 1 to 9, a row and column such as 1 2, or help.",
            quoted(text)
        ),
        BadLine::Joined(square) => {
            let (row, column) = (square.row(), square.column());
            format!(
                "\"{row}{column}\" is not a square. For row {row}, column {column}, type {row} {column}."
            )
        }
        BadLine::RowOutOfRange(row) => {
            format!("The row {} is out of range. Rows are 1 to 3.", quoted(row))
        }
        BadLine::ColumnOutOfRange(column) => format!(
            "The column {} is out of range. Columns are 1 to 3.",
            quoted(column)
        ),
        BadLine::NotUtf8 => "That line is not UTF-8 text.".into(),
        BadLine::TooLong => "That line is too long: the limit is 1 KiB.".into(),
        BadLine::LoneReturn => {
            "That line has a carriage return (CR) inside. End lines with LF or CRLF.".into()
        }
    }
}

/// Why a list of moves stops at one: it is illegal, or else no square at all.
pub fn bad_move(number: usize, typed: char, illegal: Option<Illegal>) -> String {
    let cause = match illegal {
        Some(Illegal::Taken(square)) => format!("square {square} is taken"),
        Some(Illegal::GameOver) => format!("the game is over before square {typed}"),
        None => format!("{} is not a square", quoted(&typed.to_string())),
    };
    format!("move {number}: {cause}")
}

/// The start of a player's input, safe to print: it can't steer the terminal or pass for a prompt.
fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    let escaped = start.escape_debug().to_string().replace("> ", ">\\u{20}");
    format!("\"{escaped}{more}\"")
}

/// Why the window didn't open and what to do, given the error of the library that failed.
pub fn no_window(error: &str) -> String {
    let clue = error.to_lowercase();
    let mut words = error.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c));
    let library = words.find(|word| word.starts_with("lib") && word.contains(".so"));
    let missing = format!("{} is missing", library.unwrap_or("a system library"));
    let (cause, remedy) = if clue.contains("glutin") || clue.contains("opengl") {
        (
            "OpenGL is not available",
            "Install or update the graphics driver. On Debian and Ubuntu:\n  \
             sudo apt install libgl1 libegl1 libgl1-mesa-dri",
        )
    } else if library.is_some() || clue.contains("library") {
        (
            missing.as_str(),
            "Install it. On Debian and Ubuntu:\n  \
             sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 \
             libwayland-client0 libwayland-egl1",
        )
    } else {
        (
            "no display answers",
            "Run it from a desktop, or check DISPLAY or WAYLAND_DISPLAY. Over SSH, use ssh -X.",
        )
    };
    format!("the window can't open: {cause}.\n{remedy}")
}

pub const DISPLAY_LOST: &str = "the connection to the display was lost.";
pub const PLAYING_HERE: &str = "Meanwhile, here is the game as text.";
pub const TRY_TEXT: &str = "To play without a window, run tictactoe-text.";

//! The terminal's own sentences, which are English under every locale.
//! Only a prompt may contain `> `, which scripts wait for.

use super::Words;
use crate::controller::{Game, Score};
use crate::engine::{Ending, Illegal, Mark, Position, RuleSet, Square};
use crate::players::Name;
use crate::strategy::Outcome;
use crate::strategy::review::Mistake;

pub const TITLE: &str = "\
Tic-Tac-Toe
To play the computer, start with --opponent easy, medium, hard or perfect.";

pub const BOARD_FOR_MOVES: &str =
    "this is a board, but --analyze takes moves in the order played, such as 1593";

/// The words for the sentences that the terminal shares with the window. Both sides get a name, so
/// that neither is called "You".
pub fn words() -> Words {
    let mut words = Words::default();
    words.names = Mark::BOTH.map(|mark| Name::new(&words.nameless(mark)));
    words
}

/// Why a line of input meant nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    NotASquare(String),
    /// What was typed, and the command that it must have meant.
    NearMiss(String, &'static str),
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

pub fn prompt(game: &Game) -> String {
    match game.position().turn() {
        Some(mark) => {
            let player = words().player(game.setup(), mark);
            format!("{player}, square or row and column > ")
        }
        None => "Type new to play again, or review, undo or quit > ".into(),
    }
}

/// Tells of the last move, which was the computer's.
pub fn computers_move(game: &Game) -> String {
    let mark = game.setup().side.other();
    let said = |square: Square| format!("Computer ({mark}) plays {square}.");
    game.position().last_move().map(said).unwrap_or_default()
}

pub fn game_over(game: &Game, ending: Ending, score: Score) -> String {
    let name = |mark: Mark| words().player(game.setup(), mark);
    let result = match ending {
        Ending::Won(mark) => format!("{} wins", name(mark)),
        Ending::Drawn => "it is a draw".into(),
    };
    let [x, o] = Mark::BOTH.map(|mark| format!("{} {}", name(mark), score.wins(mark)));
    let draws = score.draws;
    format!("Game over: {result}.\nScore: {x}, {o}, draws {draws}.")
}

/// How to play under these rules.
pub fn help(rules: RuleSet) -> String {
    let faded = if rules.marks_vanish() {
        "\nA mark in lower case vanishes next."
    } else {
        ""
    };
    format!("{}{faded}\n{HELP}\n", words().rules_in_short(rules))
}

pub fn outcome(square: Square, outcome: Outcome) -> String {
    format!("{square}: {}", words().outcome(outcome))
}

/// The move that led to a position, and what was wrong with it.
pub fn reviewed(position: Position, mistake: Option<Mistake>) -> String {
    let number = position.plies();
    let mark = position.mover().other();
    let words = words();
    let said = |square: Square| format!("Move {number}: {mark} played {square}.");
    let played = position.last_move().map(said).unwrap_or_default();
    words.sentences([
        played,
        mistake.map(|it| words.mistake(it)).unwrap_or_default(),
    ])
}

pub fn invalid(cause: &str) -> String {
    format!("Invalid: {cause}")
}

/// Why a line meant nothing. Once the game `is_over`, it asks for no square.
pub fn bad_line(bad: &BadLine, is_over: bool) -> String {
    match bad {
        BadLine::NearMiss(text, command) => {
            format!("{} is not a command. Did you mean {command}?", quoted(text))
        }
        BadLine::NotUtf8 => "That line is not UTF-8 text.".into(),
        BadLine::TooLong => "That line is too long: the limit is 1 KiB.".into(),
        BadLine::LoneReturn => {
            "That line has a carriage return (CR) inside. End lines with LF or CRLF.".into()
        }
        _ if is_over => "The game is over. Type new, review, undo or quit.".into(),
        BadLine::NotASquare(text) => format!(
            "{} is not a square. Type a move like 5 or 1 2, or help.",
            quoted(text)
        ),
        BadLine::Joined(square) => {
            let row = square.row();
            let column = square.column();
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
    const SHOWN: usize = 12;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    let escaped = start.escape_debug().to_string().replace("> ", ">\\u{20}");
    format!("\"{escaped}{more}\"")
}

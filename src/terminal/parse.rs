//! What a typed line means.

use crate::digit;
use crate::engine::Square;
use crate::wording::terminal::BadLine;

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Nothing,
    Play(Square),
    Undo,
    Redo,
    New,
    Hint,
    Outcomes,
    Review,
    Help,
    Quit,
}

/// Parses a line that has no white space around it, in a game that may be over.
pub fn request(line: &str, is_over: bool) -> Result<Request, BadLine> {
    Ok(match line.to_ascii_lowercase().as_str() {
        "" => Request::Nothing,
        "undo" => Request::Undo,
        "redo" => Request::Redo,
        "new" => Request::New,
        "hint" => Request::Hint,
        "outcomes" => Request::Outcomes,
        "review" => Request::Review,
        "help" => Request::Help,
        "quit" => Request::Quit,
        other => match meant(other, is_over) {
            Some(command) => return Err(BadLine::NearMiss(line.into(), command)),
            None => Request::Play(square(line)?),
        },
    })
}

/// The command that a near miss must have meant. It is suggested and not run, because a wrong guess
/// could end a game.
fn meant(typed: &str, is_over: bool) -> Option<&'static str> {
    let words: Vec<&str> = typed.split_whitespace().collect();
    Some(match words[..] {
        ["y" | "yes"] if is_over => "new",
        ["n" | "no"] if is_over => "quit",
        ["q" | ":q" | "exit" | "bye" | "stop" | "end" | "leave"] | ["quit" | "exit", _] => "quit",
        ["?" | "h" | "-h" | "--help"] | ["help", _] => "help",
        ["newgame" | "restart" | "reset" | "again"] | ["new", _] | ["play", "again"] => "new",
        ["u" | "back"] | ["undo", _] => "undo",
        ["hints" | "tip"] => "hint",
        ["outcome"] => "outcomes",
        _ => return None,
    })
}

/// Whether this is a comma, as a Latin, an East Asian or an Arabic keyboard types it.
pub fn is_comma(character: char) -> bool {
    matches!(character, ',' | '，' | '،')
}

fn square(line: &str) -> Result<Square, BadLine> {
    let not_a_square = || BadLine::NotASquare(line.into());
    let pair = line
        .split_once(is_comma)
        .or_else(|| line.split_once(char::is_whitespace));
    let Some((row, column)) = pair else {
        return match digits(line).ok_or_else(not_a_square)?[..] {
            [number] => Square::new(number).ok_or_else(not_a_square),
            [row, column] => {
                Err(Square::at(row, column).map_or_else(not_a_square, BadLine::Joined))
            }
            _ => Err(not_a_square()),
        };
    };
    let row = row.trim();
    let column = column.trim();
    let (row_digits, column_digits) = digits(row).zip(digits(column)).ok_or_else(not_a_square)?;
    match (&row_digits[..], &column_digits[..]) {
        (&[r], &[c]) if let Some(square) = Square::at(r, c) => Ok(square),
        ([1..=3], _) => Err(BadLine::ColumnOutOfRange(column.into())),
        _ => Err(BadLine::RowOutOfRange(row.into())),
    }
}

/// The digits of a word, if it has some and nothing else.
fn digits(word: &str) -> Option<Vec<u8>> {
    let digits: Vec<u8> = word.chars().map(digit::value).collect::<Option<_>>()?;
    (!digits.is_empty()).then_some(digits)
}

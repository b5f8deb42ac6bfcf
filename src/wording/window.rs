//! The window's labels, and the names that a screen reader finds.

use crate::controller::{First, Setup};
use crate::engine::{Mark, Position, Rules, Square};
use crate::strategy::Opponent;

pub const OPPONENT: &str = "Opponent";
pub const RULES: &str = "Rules";
pub const GOES_NEXT: &str = "Goes next";
pub const FIRST_MOVE: &str = "First move";
pub const DRAWS: &str = "Draws";
pub const THEME: &str = "Theme";
pub const SCORES: &str = "Scores";
pub const RESET_QUESTION: &str = "Reset every score to 0? This can't be undone.";

/// The keys that are no shortcut for a button.
pub const KEYS: [[&str; 2]; 3] = [
    ["1 to 9", "Play that square"],
    ["Tab, arrows", "Move the focus"],
    ["Enter, Space", "Press the focused button"],
];

pub const HOW_TO_PLAY: &str =
    "X and O take turns to mark an empty square. Stuck? Hint shows a best move and says why.";

/// A rule set in full.
pub fn rules_in_full(rules: Rules) -> String {
    let draw = match rules {
        Rules::Classic | Rules::Misere => "Otherwise a full board is a draw.",
        Rules::Vanishing => "Move 100 is a draw.",
    };
    format!("{} {draw}", super::rules(rules))
}

pub fn switched(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

pub fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Friend => "Friend",
        Opponent::Easy => "Easy",
        Opponent::Medium => "Medium",
        Opponent::Hard => "Hard",
        Opponent::Perfect => "Perfect",
    }
}

pub fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Classic",
        Rules::Misere => "Misère",
        Rules::Vanishing => "Vanishing",
    }
}

/// The chosen opponent in a line.
pub fn opponent(choices: Setup) -> &'static str {
    match choices.opponent {
        Opponent::Friend => "Two people share this window.",
        Opponent::Easy => "The computer never looks at your next move.",
        Opponent::Medium => "The computer sees your next move.",
        Opponent::Hard => "The computer plans ahead, but you can plan further.",
        Opponent::Perfect => "The computer never makes a mistake.",
    }
}

/// The chosen starter in a line.
pub fn first(choices: Setup) -> &'static str {
    match (choices.first, choices.opponent) {
        (First::X, Opponent::Friend) => "Player 1 begins.",
        (First::O, Opponent::Friend) => "Player 2 begins.",
        (First::X, _) => "You begin.",
        (First::O, _) => "The computer begins.",
        (First::Alternate, _) => "The other side begins after each finished game.",
    }
}

/// The name on a score card.
pub fn card(setup: Setup, mark: Mark) -> &'static str {
    match (mark, setup.opponent) {
        (Mark::X, Opponent::Friend) => "Player 1",
        (Mark::O, Opponent::Friend) => "Player 2",
        (Mark::X, _) => "You",
        (Mark::O, level) => opponent_name(level),
    }
}

pub fn wins(mark: Mark, wins: u64) -> String {
    format!("Score {mark}: {wins}")
}

pub fn draws(draws: u64) -> String {
    format!("{DRAWS}: {draws}")
}

fn contents(position: Position, square: Square) -> String {
    let mark = position.board().get(square);
    mark.map_or_else(|| "empty".into(), |mark| mark.to_string())
}

/// The whole board, read row by row.
pub fn board(position: Position) -> String {
    let rows = Square::ROWS.map(|row| row.map(|square| contents(position, square)).join(", "));
    format!("Board: {}", rows.join("; "))
}

/// One square, and what is special about it.
pub fn square(position: Position, square: Square, caption: Option<&str>) -> String {
    let mut name = format!("Square {square}, {}", contents(position, square));
    if position.is_in_line(square) {
        name += if position.rules() == Rules::Misere {
            ", losing line"
        } else {
            ", winning line"
        };
    }
    if position.vanishes_next(square) {
        name += ", vanishes next";
    }
    if let Some(caption) = caption {
        name = format!("{name}, {caption}");
    }
    name
}

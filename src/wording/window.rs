//! The window's sentences: the status bar, and the names that a screen reader finds.

use super::{event, player, refusal, sentences};
use crate::controller::{Event, Game, Refusal};
use crate::engine::{Ending, Illegal, Mark, Position, Square};

pub const FIRST_MOVE: &str = "First move";
pub const DRAWS: &str = "Draws";

const PLAY_AGAIN: &str = "Press Enter to play again.";

/// What the last action left to be said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    None,
    Did(Event),
    Refused(Refusal),
    /// A key, by name, that means nothing on this screen.
    Stray(String),
}

impl Note {
    /// Whether the note answers the player, who should hear it even if it is the same again.
    pub fn is_answer(&self) -> bool {
        *self != Self::None
    }
}

/// The contents of the status bar.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    /// What the eye gets from the board, and a screen reader has to be told first.
    pub unseen: String,
    pub is_refusal: bool,
}

impl Status {
    fn plain(parts: &[&str]) -> Self {
        Self {
            text: sentences(parts),
            ..Self::default()
        }
    }

    fn refusal(parts: &[&str]) -> Self {
        Self {
            is_refusal: true,
            ..Self::plain(parts)
        }
    }

    pub fn spoken(&self) -> String {
        sentences(&[&self.unseen, &self.text])
    }
}

/// The status on the start screen, where Enter either `resumes` a game or starts one.
pub fn start(note: &Note, resumes: bool) -> Status {
    let how = if resumes {
        "Press Enter to continue your game."
    } else {
        "Press Enter to start."
    };
    match note {
        Note::Stray(key) => Status::refusal(&[&format!("{key} does nothing here."), how]),
        _ => Status::plain(&[how]),
    }
}

/// The status during a game, and after it.
pub fn game(note: &Note, game: &Game) -> Status {
    match *note {
        Note::None => Status::plain(&[&situation(game)]),
        Note::Did(did) => Status {
            unseen: match did {
                Event::Played | Event::Redone => played(game.position()),
                _ => String::new(),
            },
            ..Status::plain(&[event(did).unwrap_or(""), &situation(game)])
        },
        Note::Refused(cause @ Refusal::Illegal(Illegal::Taken(_))) => {
            Status::refusal(&[&refusal(cause, game)])
        }
        Note::Refused(cause) => Status::refusal(&[&refusal(cause, game), &situation(game)]),
        Note::Stray(ref key) => {
            let instead = match game.position().turn() {
                Some(mark) => &format!("{}, press 1 to 9.", player(mark)),
                None => PLAY_AGAIN,
            };
            Status::refusal(&[&format!("{key} is not a square."), instead])
        }
    }
}

/// Whose turn it is, or the result.
fn situation(game: &Game) -> String {
    let position = game.position();
    let mover = player(position.mover());
    match position.ending() {
        Some(Ending::Won(mark)) => format!("{} wins! {PLAY_AGAIN}", player(mark)),
        Some(Ending::Drawn) => format!("It is a draw. {PLAY_AGAIN}"),
        None if position.plies() == 0 => format!("{mover} starts. Click a square or press 1 to 9."),
        None => format!("{mover}, your turn."),
    }
}

/// The move that led to a position.
fn played(position: Position) -> String {
    let mark = position.mover().other();
    let said = |square: Square| format!("{mark} played square {square}.");
    position.last_move().map(said).unwrap_or_default()
}

/// The name on a score card.
pub fn card(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "Player 1",
        Mark::O => "Player 2",
    }
}

pub fn wins(mark: Mark, wins: u32) -> String {
    format!("Score {mark}: {wins}")
}

pub fn draws(draws: u32) -> String {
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
pub fn square(position: Position, square: Square) -> String {
    let mut name = format!("Square {square}, {}", contents(position, square));
    if position.lines().any(|line| line.squares().contains(square)) {
        name += ", winning line";
    }
    name
}

//! The sentences that a player reads, made from typed facts.
//!
//! This file holds those of a game in both front ends. Scripts and screen readers depend on
//! some phrases, which `docs/text.md` and `docs/window.md` list.

pub mod terminal;
pub mod window;

use crate::controller::{Event, Game, Refusal};
use crate::engine::{Illegal, Mark};

pub const TITLE: &str = "Tic-Tac-Toe";

/// Who plays a mark.
pub fn player(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "Player 1 (X)",
        Mark::O => "Player 2 (O)",
    }
}

/// What a command did, where the board alone doesn't tell.
pub fn event(event: Event) -> Option<&'static str> {
    match event {
        Event::Began | Event::Played => None,
        Event::Undone => Some("Move taken back."),
        Event::Redone => Some("Move played again."),
        Event::BroughtBack => Some("The last game is back."),
    }
}

/// Why a command did nothing.
pub fn refusal(refusal: Refusal, game: &Game) -> String {
    match refusal {
        Refusal::Illegal(Illegal::Taken(square)) => {
            let mover = player(game.position().mover());
            format!("Square {square} is taken. {mover}, choose an empty one.")
        }
        Refusal::Illegal(Illegal::GameOver) => "The game is over.".into(),
        Refusal::NothingToUndo => "There is nothing to undo.".into(),
        Refusal::NothingToRedo => "There is nothing to redo.".into(),
    }
}

/// Joins the sentences that aren't empty.
pub fn sentences(parts: &[&str]) -> String {
    let said: Vec<&str> = parts.iter().copied().filter(|s| !s.is_empty()).collect();
    said.join(" ")
}

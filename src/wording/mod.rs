//! The sentences that a player reads, made from typed facts.
//!
//! This file holds those of a game in both front ends. Scripts and screen readers depend on
//! some phrases, which `docs/text.md` and `docs/window.md` list.

pub mod coach;
pub mod save;
pub mod status;
pub mod terminal;
pub mod window;

use crate::controller::{Event, Game, Refusal, Setup};
use crate::engine::{Illegal, Mark, Position, Rules};

pub const TITLE: &str = "Tic-Tac-Toe";
const LIMIT_REACHED: &str = "The move limit is reached.";

/// Who plays a mark.
pub fn player(setup: Setup, mark: Mark) -> &'static str {
    match mark {
        _ if setup.is_computer(mark) => "Computer (O)",
        Mark::X => "Player 1 (X)",
        Mark::O => "Player 2 (O)",
    }
}

/// A rule set in a line.
pub fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Three in a line wins.",
        Rules::Misere => "Three in a line loses.",
        Rules::Vanishing => "Three in a line wins. A fourth mark removes your oldest.",
    }
}

/// The mark that the last move removed, if any.
pub fn vanished(game: &Game) -> String {
    let [.., before, _] = game.history() else {
        return String::new();
    };
    let mark = before.mover();
    let said = before
        .vanishing(mark)
        .map(|square| format!("The {mark} on {square} vanished."));
    said.unwrap_or_default()
}

/// A warning, once the move limit of a vanishing game is near.
pub fn limit(position: Position) -> String {
    let (next, last) = (position.plies() + 1, position.rules().move_limit());
    if position.rules() == Rules::Vanishing && position.turn().is_some() && last - next < 20 {
        format!("Move {next} of {last}.")
    } else {
        String::new()
    }
}

/// What a command did, where the board alone doesn't tell.
pub fn event(event: Event) -> Option<&'static str> {
    match event {
        Event::Began | Event::Played | Event::Replied => None,
        Event::Undone => Some("Move taken back."),
        Event::Redone => Some("Move played again."),
        Event::Retried => Some("Try another move."),
        Event::BroughtBack => Some("The last game is back."),
    }
}

/// Why a command did nothing.
pub fn refusal(refusal: Refusal, game: &Game) -> String {
    match refusal {
        Refusal::Illegal(Illegal::Taken(square)) => {
            let mover = player(game.setup(), game.position().mover());
            let when = if game.position().vanishes_next(square) {
                " until its mark has vanished"
            } else {
                ""
            };
            format!("Square {square} is taken{when}. {mover}, choose an empty one.")
        }
        Refusal::ComputersTurn => "One moment: the computer is about to play.".into(),
        Refusal::Illegal(Illegal::GameOver) => "The game is over.".into(),
        Refusal::NotOver => "Finish the game first: the review comes once it is over.".into(),
        Refusal::NothingToUndo => "There is nothing to undo.".into(),
        Refusal::NothingToRedo => "There is nothing to redo.".into(),
    }
}

/// Joins the sentences that aren't empty.
pub fn sentences(parts: &[&str]) -> String {
    let said: Vec<&str> = parts.iter().copied().filter(|s| !s.is_empty()).collect();
    said.join(" ")
}

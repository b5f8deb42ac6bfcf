//! The window's sentences: the status bar, and the names that a screen reader finds.

use super::{event, limit, player, refusal, rules, sentences, vanished};
use crate::controller::{Event, First, Game, Refusal, Setup};
use crate::engine::{Ending, Illegal, Mark, Position, Rules, Square};
use crate::strategy::Opponent;

pub const OPPONENT: &str = "Opponent";
pub const RULES: &str = "Rules";
pub const GOES_NEXT: &str = "Goes next";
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
        Note::Did(Event::Replied) => Status {
            unseen: vanished(game),
            ..Status::plain(&[
                &played(game, player(game.setup(), Mark::O)),
                &situation(game),
            ])
        },
        Note::Did(did) => Status {
            unseen: match did {
                Event::Played | Event::Redone => {
                    let mark = game.position().mover().other().to_string();
                    sentences(&[&played(game, &mark), &vanished(game)])
                }
                _ => String::new(),
            },
            ..Status::plain(&[event(did).unwrap_or(""), &situation(game)])
        },
        Note::Refused(cause @ (Refusal::Illegal(Illegal::Taken(_)) | Refusal::ComputersTurn)) => {
            Status::refusal(&[&refusal(cause, game)])
        }
        Note::Refused(cause) => Status::refusal(&[&refusal(cause, game), &situation(game)]),
        Note::Stray(ref key) => {
            let instead = match game.position().turn() {
                Some(_) if game.is_computers_turn() => &situation(game),
                Some(mark) => &format!("{}, press 1 to 9.", player(game.setup(), mark)),
                None => PLAY_AGAIN,
            };
            Status::refusal(&[&format!("{key} is not a square."), instead])
        }
    }
}

/// Whose turn it is, or the result.
fn situation(game: &Game) -> String {
    let position = game.position();
    if let Some(ending) = position.ending() {
        return format!("{} {PLAY_AGAIN}", result(game.setup(), ending));
    }
    let mover = player(game.setup(), position.mover());
    let turn = match (position.plies(), game.is_computers_turn()) {
        (0, true) => format!("{mover} starts."),
        (0, false) => format!("{mover} starts. Click a square or press 1 to 9."),
        (_, true) => format!("{mover} is thinking."),
        (_, false) => format!("{mover}, your turn."),
    };
    // The board doesn't show which rules apply, so the unusual ones are recalled.
    let reminder = match (position.rules(), position.vanishing(position.mover())) {
        _ if game.is_computers_turn() => "",
        (_, Some(square)) => &format!("Your mark on {square} goes next."),
        (Rules::Classic, _) => "",
        (Rules::Vanishing, _) if position.plies() > 1 => "",
        (other, _) => rules(other),
    };
    sentences(&[&turn, reminder, &limit(position)])
}

fn result(setup: Setup, ending: Ending) -> String {
    let Ending::Won(winner) = ending else {
        let why = if setup.rules == Rules::Vanishing {
            "The move limit is reached."
        } else {
            ""
        };
        return sentences(&[why, "It is a draw."]);
    };
    let is_you = |mark: Mark| setup.is_computer(mark.other());
    let name = |mark: Mark| {
        if is_you(mark) {
            "You"
        } else {
            player(setup, mark)
        }
    };
    let wins = format!(
        "{} {}!",
        name(winner),
        if is_you(winner) { "win" } else { "wins" }
    );
    if setup.rules == Rules::Misere {
        format!(
            "{} made three in a line and lost. {wins}",
            name(winner.other())
        )
    } else {
        wins
    }
}

/// The last move, and `who` made it.
fn played(game: &Game, who: &str) -> String {
    let said = |square: Square| format!("{who} played square {square}.");
    game.position().last_move().map(said).unwrap_or_default()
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
        name += if position.rules() == Rules::Misere {
            ", losing line"
        } else {
            ", winning line"
        };
    }
    if position.vanishes_next(square) {
        name += ", vanishes next";
    }
    name
}

//! The sentences of the window's status bar.

use super::{LIMIT_REACHED, coach, event, limit, player, refusal, rules, sentences, vanished};
use crate::controller::{Event, Game, Refusal, Setup};
use crate::engine::{Ending, Illegal, Mark, Rules, Square};
use crate::strategy::hint::Hint;
use crate::strategy::review;

const PLAY_AGAIN: &str = "Press Enter to play again.";

/// What the last action left to be said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    None,
    Did(Event),
    Refused(Refusal),
    Hint(Hint),
    /// The outcomes were switched on or off.
    Outcomes(bool),
    /// The review has no move beyond this one.
    EndOfReview,
    ScoresReset,
    /// A key, by name, that means nothing on this screen.
    Stray(String),
}

/// The contents of the status bar.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    /// What the eye gets from the board, and a screen reader has to be told first.
    pub unseen: String,
    /// A refusal, or a notice about the save.
    pub is_alert: bool,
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
            is_alert: true,
            ..Self::plain(parts)
        }
    }

    /// The same, after a notice about the save if there is one.
    pub fn with_notice(self, notice: &str) -> Self {
        Self {
            text: sentences(&[notice, &self.text]),
            is_alert: self.is_alert || !notice.is_empty(),
            ..self
        }
    }

    pub fn spoken(&self) -> String {
        sentences(&[&self.unseen, &self.text])
    }
}

/// The status on the start screen, where Enter either `resumes` a game or starts one.
pub fn start(note: &Note, resumes: bool) -> Status {
    page(
        note,
        if resumes {
            "Press Enter to continue your game."
        } else {
            "Press Enter to start."
        },
    )
}

/// The status in How to play and Settings.
pub fn aside(note: &Note) -> Status {
    page(note, "Press Esc to go back.")
}

/// The status while Settings asks whether to reset the scores.
pub fn confirm_reset(note: &Note) -> Status {
    page(
        note,
        &format!("{} Press Esc to keep them.", super::window::RESET_QUESTION),
    )
}

/// The status on a screen without a board, which says `how` to go on.
fn page(note: &Note, how: &str) -> Status {
    match note {
        Note::Stray(key) => Status::refusal(&[&format!("{key} does nothing here."), how]),
        Note::ScoresReset => Status::plain(&["Every score is 0 again.", how]),
        _ => Status::plain(&[how]),
    }
}

/// The status during a game, and after it.
pub fn game(note: &Note, game: &Game) -> Status {
    match *note {
        Note::None | Note::EndOfReview | Note::ScoresReset => Status::plain(&[&situation(game)]),
        Note::Hint(ref hint) => Status::plain(&[&coach::hint(hint, game.position())]),
        Note::Outcomes(on) => Status::plain(&[coach::outcomes_switched(on), &situation(game)]),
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

/// The status in a review that shows the position after `step` moves.
pub fn review(note: &Note, game: &Game, step: usize) -> Status {
    const HOW: &str = "Step with Left and Right, or press Esc to go back.";
    let history = game.history();
    let shown = coach::reviewed(history[step], review::mistake(history, step));
    let praised = step == game.cursor() && review::first_mistake(history).is_none();
    let praise = if praised { coach::PRAISE } else { "" };
    match *note {
        Note::Refused(cause) => Status::refusal(&[&refusal(cause, game), HOW]),
        Note::Stray(_) => page(note, HOW),
        Note::EndOfReview if step > 0 => {
            Status::plain(&[&shown, praise, "That was the last move."])
        }
        _ => Status::plain(&[&shown, praise]),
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
            LIMIT_REACHED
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

//! What can be asked of the record, and how it answers.

use crate::controller::{GameCommand, GameEvent, GameRefusal, PlayerId, Reset};
use crate::engine::Mark;
use crate::learn::{Lesson, LessonCommand, LessonRefusal};
use crate::players::{BadName, Name};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Game(GameCommand),
    ComputerMoves,
    /// Seats the players of the unfinished game again.
    Continue,
    Hint,
    SwitchOutcomes,
    Reset(Reset),

    /// For whoever plays X.
    OpenLesson(Lesson),
    Lesson(LessonCommand),
    ComputerMovesInLesson,
    NextPuzzle,

    Seat(Mark, PlayerId),
    /// Makes the player if the name is new. On the guest's seat that names the guest.
    SeatByName(Mark, Name),
    /// Makes a player who begins with nothing, and seats them as X.
    AddPlayer(Name),
    Rename(PlayerId, Name),
    /// Clears a player's lessons and trophies.
    StartAgain(PlayerId),
    Remove(PlayerId),
}

/// What a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game's board has changed.
    Game(GameEvent),
    /// The lesson has moved on.
    Lesson,
    Other,
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Game(GameRefusal),
    Lesson(LessonRefusal),
    Name(BadName),
    GuestStays,
    /// No screen offers it now: its player is gone or isn't seated, or it isn't that step's turn.
    NotNow,
}

impl From<GameRefusal> for Refusal {
    fn from(why: GameRefusal) -> Self {
        Self::Game(why)
    }
}

impl From<LessonRefusal> for Refusal {
    fn from(why: LessonRefusal) -> Self {
        Self::Lesson(why)
    }
}

impl From<BadName> for Refusal {
    fn from(why: BadName) -> Self {
        Self::Name(why)
    }
}

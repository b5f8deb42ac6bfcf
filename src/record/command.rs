//! What can be asked of the record, and how it answers.

use super::{Binned, TournamentCommand};
use crate::controller::{GameCommand, GameEvent, GameRefusal, PlayerId, Reset, Seat};
use crate::learn::{Lesson, LessonCommand, LessonRefusal};
use crate::players::{BadName, Name, Trophy};
use crate::register::BadList;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Game(GameCommand),
    MoveComputer,
    /// Seats the players of the unfinished game again.
    Continue,
    Hint,
    SwitchOutcomes,
    /// Begins a review of the finished game.
    Review,
    SwitchOutcomesInReview,
    Reset(Reset),

    /// Opens a lesson for the solo player.
    OpenLesson(Lesson),
    Lesson(LessonCommand),
    MoveComputerInLesson,
    NextPuzzle,
    /// At a lesson's end: makes [`Record::next_pupil`](super::Record::next_pupil) the solo player,
    /// and opens the same lesson for them.
    NextPupil,

    Tournament(TournamentCommand),
    /// Marks a player as away, or as here again.
    SetAway(PlayerId, bool),

    /// Seats a player. A friend who has the other friend's seat swaps with them.
    Seat(Seat, PlayerId),
    SwapSeats,
    /// Seats the player with this name, who is made if the name is new. If the guest had that seat,
    /// the new player takes over what the guest has earned, so naming yourself loses nothing.
    SeatByName(Seat, Name),
    /// Makes a player who begins with nothing, and seats them.
    AddPlayer(Seat, Name),
    Rename(PlayerId, Name),
    /// Clears a player's lessons and trophies.
    StartAgain(PlayerId),
    Remove(PlayerId),
    /// Removes the open class. If it was the only one, an empty first list takes its place.
    RemoveEveryone,

    /// Makes a player of each name. They join the open class, or else the one with the name that is
    /// given, which is made if it is new, and opened.
    AddClass {
        class: Option<Name>,
        names: Vec<Name>,
    },
    /// Takes back [`Command::AddClass`], if that was the last command.
    UndoList,
    OpenClass(Name),
    /// Renames the open class.
    RenameClass(Name),

    /// Brings back the entry with this index in [`Record::entries`](super::Record::entries).
    BringBack(usize),
    /// Brings back a removed class. `first_list` is the player's word for the first list, which gets a
    /// number if there is another.
    BringBackClass {
        index: usize,
        first_list: Name,
    },
    /// Deletes one thing in the bin for good.
    Delete(Binned),
    /// Empties the bins of all classes.
    DeleteCopies,
}

/// What a command did, where a screen needs to know more than that it was carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game's board has changed, by a move that may have won a trophy.
    Game(GameEvent, Option<Trophy>),
    /// The lesson has moved on, by a move that may have won a trophy.
    Lesson(Option<Trophy>),
    /// A match's board has changed.
    Match(GameEvent),
    Done,
}

impl Event {
    /// The trophy that the command has just won.
    pub fn trophy(&self) -> Option<Trophy> {
        match *self {
            Self::Game(_, trophy) | Self::Lesson(trophy) => trophy,
            _ => None,
        }
    }
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Game(GameRefusal),
    Lesson(LessonRefusal),
    Name(BadName),
    List(BadList),
    /// The guest can't be removed.
    GuestStays,
    /// The guest can't be marked as away.
    GuestIsAlwaysHere,
    TooManyClasses,
    TooFewForAMatch,
    /// A move has been made, so it is too late to call the match off.
    MatchHasBegun,
    /// A tournament can't be finished before its first result.
    NoResultYet,
    /// No screen offers this command now, so no player meets this refusal. For example, the command
    /// names a player who is gone, or asks for the next puzzle before this one is solved.
    NotOffered,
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

impl From<BadList> for Refusal {
    fn from(why: BadList) -> Self {
        Self::List(why)
    }
}

//! Who plays a game.

use super::{PlayerId, Seats, Setup};
use crate::engine::Mark;
use crate::strategy::Opponent;

/// The people in a game: two friends, or one person against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lineup {
    Friends(Seats),
    Solo {
        player: PlayerId,
        level: Opponent,
        /// The person's mark. The computer has the other.
        side: Mark,
    },
}

impl Default for Lineup {
    fn default() -> Self {
        Self::Friends(Seats::default())
    }
}

impl Lineup {
    /// The two `friends` or the `solo` player, whichever the setup's opponent calls for.
    pub fn new(setup: Setup, friends: Seats, solo: PlayerId) -> Self {
        match setup.opponent {
            Opponent::Friend => Self::Friends(friends),
            level => Self::Solo {
                player: solo,
                level,
                side: setup.side,
            },
        }
    }

    /// The person who plays a mark. There is none if the computer plays it.
    pub fn player(self, mark: Mark) -> Option<PlayerId> {
        match self {
            Self::Friends(seats) => Some(seats.of(mark)),
            Self::Solo { player, side, .. } => (mark == side).then_some(player),
        }
    }

    /// The person, if the game is against the computer.
    pub fn solo_player(self) -> Option<PlayerId> {
        match self {
            Self::Friends(_) => None,
            Self::Solo { player, .. } => Some(player),
        }
    }

    /// The two seats, if the game is between friends.
    pub fn friends(self) -> Option<Seats> {
        match self {
            Self::Friends(seats) => Some(seats),
            Self::Solo { .. } => None,
        }
    }

    pub fn has(self, player: PlayerId) -> bool {
        Mark::BOTH
            .iter()
            .any(|&mark| self.player(mark) == Some(player))
    }

    pub fn opponent(self) -> Opponent {
        match self {
            Self::Friends(_) => Opponent::Friend,
            Self::Solo { level, .. } => level,
        }
    }

    /// Whether the same people play both, whatever their marks and the computer's level.
    pub fn has_same_people(self, other: Self) -> bool {
        match (self, other) {
            (Self::Friends(these), Self::Friends(those)) => these.is_pair(those),
            _ => self.solo_player() == other.solo_player(),
        }
    }

    /// The same players, each with the other's mark.
    pub fn swapped(self) -> Self {
        match self {
            Self::Friends(seats) => Self::Friends(seats.swapped()),
            Self::Solo {
                player,
                level,
                side,
            } => Self::Solo {
                player,
                level,
                side: side.other(),
            },
        }
    }

    /// Whether a person plays O against the computer.
    pub(super) fn is_solo_as_o(self) -> bool {
        self.player(Mark::X).is_none()
    }
}

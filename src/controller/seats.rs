//! Who plays which side. Their names and records are in `players`.

use crate::engine::Mark;
use crate::strategy::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// Whoever has given no name.
    pub const GUEST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seats {
    pub x: PlayerId,
    pub o: PlayerId,
}

impl Seats {
    pub fn of(self, mark: Mark) -> PlayerId {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn with(self, mark: Mark, player: PlayerId) -> Self {
        match mark {
            Mark::X => Self { x: player, ..self },
            Mark::O => Self { o: player, ..self },
        }
    }

    pub fn has(self, player: PlayerId) -> bool {
        self.x == player || self.o == player
    }

    /// Those who take part in a game against an opponent. One against the computer is X's alone,
    /// which is written as X on both seats.
    pub fn against(self, opponent: Opponent) -> Self {
        match opponent {
            Opponent::Friend => self,
            _ => self.with(Mark::O, self.x),
        }
    }

    /// The same with a player in place of the guest, if the guest is on that seat.
    pub(super) fn handed_over(self, mark: Mark, player: PlayerId, opponent: Opponent) -> Self {
        if self.of(mark) == PlayerId::GUEST {
            self.with(mark, player).against(opponent)
        } else {
            self
        }
    }
}

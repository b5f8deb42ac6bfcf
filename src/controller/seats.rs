//! Who plays which side. Here a player is only an id; the names and what they have earned are in
//! `players`.

use super::Controller;
use crate::engine::Mark;
use crate::strategy::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// Whoever has given no name.
    pub const GUEST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    pub fn swapped(self) -> Self {
        Self {
            x: self.o,
            o: self.x,
        }
    }

    /// These seats after a player has taken one. Only the guest can have both, so anyone else who has
    /// the other seat swaps.
    pub fn seating(self, mark: Mark, player: PlayerId) -> Self {
        if player != PlayerId::GUEST && self.of(mark.other()) == player {
            self.swapped()
        } else {
            self.with(mark, player)
        }
    }

    /// Whether these are the same two, on whichever seats.
    pub fn is_pair(self, other: Self) -> bool {
        self == other || self == other.swapped()
    }

    /// The players who take part in a game against an opponent. A game against the computer is X's
    /// alone, whichever mark they play, and that is written as X on both seats.
    pub fn against(self, opponent: Opponent) -> Self {
        match opponent {
            Opponent::Friend => self,
            _ => self.with(Mark::O, self.x),
        }
    }
}

/// The guest takes a name, and the new player takes the guest's place.
#[derive(Clone, Copy, Debug)]
pub struct Handover {
    pub player: PlayerId,
    /// Where the guest played against the guest, the new player takes this seat and not the other.
    pub mark: Mark,
    /// Whether the new player also takes the games that the guest played from the other seat,
    /// against named players.
    pub from_either_seat: bool,
}

impl Handover {
    pub(super) fn apply(self, seats: Seats, opponent: Opponent) -> Seats {
        let other = self.mark.other();
        if seats.of(self.mark) == PlayerId::GUEST {
            seats.with(self.mark, self.player).against(opponent)
        } else if seats.of(other) == PlayerId::GUEST && self.from_either_seat {
            seats.with(other, self.player)
        } else {
            seats
        }
    }
}

impl Controller {
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// Seats the players of the next game. The current game keeps those who began it.
    pub fn seat(&mut self, seats: Seats) {
        self.seats = seats;
    }

    /// Seats the current game's players again, to go on with it.
    pub fn resume(&mut self) {
        self.seats = match self.game.setup().opponent {
            Opponent::Friend => self.game.seats(),
            _ => self.seats.seating(Mark::X, self.game.seats().x),
        };
    }

    /// Puts a new player in the guest's place: in the scores, on the seats and in the games.
    pub fn hand_over(&mut self, handover: Handover) {
        self.scores.hand_over(handover);
        self.seats = handover.apply(self.seats, Opponent::Friend);
        let neighbours = self.previous.iter_mut().chain(&mut self.next);
        for game in neighbours.chain([&mut self.game]) {
            game.seat(handover.apply(game.seats(), game.setup().opponent));
        }
    }

    /// Drops a player's scores and games, and gives their seat to the guest.
    pub fn forget(&mut self, player: PlayerId) {
        self.scores.clear(|key| key.seats.has(player));
        for mark in Mark::BOTH {
            if self.seats.of(mark) == player {
                self.seats = self.seats.with(mark, PlayerId::GUEST);
            }
        }
        if self.game.seats().has(player) {
            self.begin(self.game.setup());
        }
        self.previous.take_if(|game| game.seats().has(player));
        self.next.take_if(|game| game.seats().has(player));
    }
}

//! Who plays which side. Here a player is only an id; the names and what they have earned are in
//! `players`.

use super::{Controller, Game, Lineup, Setup};
use crate::engine::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// Whoever has given no name.
    pub const GUEST: Self = Self(0);
}

/// A place that a player can take. Each class has three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// One of the two seats of a game between friends.
    Friend(Mark),
    /// The solo player plays the computer and takes the lessons.
    Solo,
}

impl Seat {
    /// Whether taking this seat makes someone the solo player. The friend on X becomes that too, so
    /// that a child who has given a name once finds it in the lessons.
    pub fn makes_solo(self) -> bool {
        self != Self::Friend(Mark::O)
    }
}

/// The two friends' seats.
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
}

/// The guest takes a name, and the new player takes the guest's place.
#[derive(Clone, Copy, Debug)]
pub struct Handover {
    pub player: PlayerId,
    /// The seat on which the name was given, which decides what the new player takes over.
    pub seat: Seat,
    /// Whether the new player also takes the games that the guest played from the other friend's
    /// seat, against named players.
    pub from_either_seat: bool,
}

impl Handover {
    pub(super) fn apply(self, lineup: Lineup) -> Lineup {
        match lineup {
            Lineup::Friends(seats) => Lineup::Friends(self.apply_to_seats(seats)),
            Lineup::Solo {
                player,
                level,
                side,
            } => Lineup::Solo {
                player: self.apply_to_solo(player),
                level,
                side,
            },
        }
    }

    /// Who owns something now that `owner` has earned alone, in a lesson or against the computer.
    pub fn apply_to_solo(self, owner: PlayerId) -> PlayerId {
        if owner == PlayerId::GUEST && self.seat.makes_solo() {
            self.player
        } else {
            owner
        }
    }

    fn apply_to_seats(self, seats: Seats) -> Seats {
        let Seat::Friend(mark) = self.seat else {
            return seats;
        };
        if seats.of(mark) == PlayerId::GUEST {
            seats.with(mark, self.player)
        } else if seats.of(mark.other()) == PlayerId::GUEST && self.from_either_seat {
            seats.with(mark.other(), self.player)
        } else {
            seats
        }
    }
}

impl Controller {
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The player who plays the computer and takes the lessons.
    pub fn solo_player(&self) -> PlayerId {
        self.solo
    }

    pub fn player_on(&self, seat: Seat) -> PlayerId {
        match seat {
            Seat::Friend(mark) => self.seats.of(mark),
            Seat::Solo => self.solo,
        }
    }

    /// Who would play a game with this setup, if it began now.
    pub fn lineup(&self, setup: Setup) -> Lineup {
        Lineup::new(setup, self.seats, self.solo)
    }

    /// Whether the players who began a game are the ones who are seated now.
    pub fn is_seated(&self, game: &Game) -> bool {
        game.lineup() == self.lineup(game.setup())
    }

    /// Seats a player for the next game. The current game keeps those who began it.
    pub fn seat(&mut self, seat: Seat, player: PlayerId) {
        if let Seat::Friend(mark) = seat {
            self.seats = self.seats.seating(mark, player);
        }
        if seat.makes_solo() {
            self.solo = player;
        }
    }

    /// Fills both friends' seats, and leaves the solo player as they are.
    pub fn seat_friends(&mut self, seats: Seats) {
        self.seats = seats;
    }

    /// Seats the current game's players again, to go on with it.
    pub fn resume(&mut self) {
        match self.game.lineup() {
            Lineup::Friends(seats) => self.seats = seats,
            Lineup::Solo { player, .. } => self.solo = player,
        }
    }

    /// Puts a new player in the guest's place: in the scores, on the seats and in the games.
    pub fn hand_over(&mut self, handover: Handover) {
        self.scores.hand_over(handover);
        self.earlier.hand_over(handover);
        self.seats = handover.apply_to_seats(self.seats);
        self.solo = handover.apply_to_solo(self.solo);
        let neighbours = self.previous.iter_mut().chain(&mut self.next);
        for game in neighbours.chain([&mut self.game]) {
            game.seat(handover.apply(game.lineup()));
        }
    }

    /// Deletes a player's finished games, also from their opponents' scores.
    pub fn forget(&mut self, player: PlayerId) {
        self.scores.forget(player);
        self.earlier.forget(player);
    }

    /// Gives a player's seats to the guest, and takes their game off the board.
    pub fn unseat(&mut self, player: PlayerId) {
        for mark in Mark::BOTH {
            if self.seats.of(mark) == player {
                self.seats = self.seats.with(mark, PlayerId::GUEST);
            }
        }
        if self.solo == player {
            self.solo = PlayerId::GUEST;
        }
        if self.game.lineup().has(player) {
            self.begin(self.game.setup());
        }
        self.previous.take_if(|game| game.lineup().has(player));
        self.next.take_if(|game| game.lineup().has(player));
    }
}

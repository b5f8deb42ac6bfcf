//! The commands that seat, name and remove players.

use std::mem;

use super::{Event, Record, Refusal, require};
use crate::controller::{GameCommand, Handover, PlayerId, Seats, Setup};
use crate::engine::{Mark, Rules};
use crate::learn::Progress;
use crate::players::{Matches, Name, Player};

impl Record {
    pub(super) fn seat(&mut self, mark: Mark, player: PlayerId) -> Result<Event, Refusal> {
        require(self.roster.get(player).is_some())?;
        self.controller.seat(mark, player);
        Ok(Event::Seated)
    }

    pub(super) fn seat_both(&mut self, seats: Seats) -> Result<Event, Refusal> {
        self.seat(Mark::X, seats.x)?;
        self.seat(Mark::O, seats.o)
    }

    pub(super) fn take_turn(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        if self.seats().o == player {
            self.seat_both(self.seats().swapped())
        } else {
            self.seat(Mark::X, player)
        }
    }

    /// X begins, so that sharing out X shares out the first move.
    pub(super) fn next_match(&mut self, rules: Rules) -> Result<Event, Refusal> {
        let seats = self.matches.next(&self.roster, self.controller.scores());
        self.seat_both(seats.ok_or(Refusal::TooFewForAMatch)?)?;
        let setup = Setup {
            rules,
            ..Setup::default()
        };
        self.play(GameCommand::New(setup))
    }

    pub(super) fn seat_by_name(&mut self, mark: Mark, name: &Name) -> Result<Event, Refusal> {
        match self.roster.find(name) {
            Some(known) => self.seat(mark, known),
            None if self.seats().of(mark) == PlayerId::GUEST => self.name_the_guest(mark, name),
            None => self.add_player(mark, name),
        }
    }

    pub(super) fn add_player(&mut self, mark: Mark, name: &Name) -> Result<Event, Refusal> {
        let player = self.roster.add(name)?;
        self.seat(mark, player)?;
        Ok(Event::PlayerAdded(player))
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: &Name) -> Result<Event, Refusal> {
        require(self.roster.get(player).is_some())?;
        if player == PlayerId::GUEST {
            return self.name_the_guest(Mark::X, name);
        }
        self.roster.rename(player, name)?;
        Ok(Event::Renamed)
    }

    pub(super) fn start_again(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        let cleared = self.player_mut(player)?;
        cleared.lessons = Progress::default();
        cleared.trophies.clear();
        // The open lesson was dealt from the stars that are now gone.
        self.course = None;
        Ok(Event::StartedAgain)
    }

    pub(super) fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if player == PlayerId::GUEST {
            return Err(Refusal::GuestStays);
        }
        require(self.roster.get(player).is_some())?;
        self.roster.remove(player);
        self.controller.forget(player);
        // The next new player gets this id.
        self.matches = Matches::default();
        Ok(())
    }

    /// Makes a player of the guest. Lessons and trophies are earned as X, so only X takes those.
    fn name_the_guest(&mut self, mark: Mark, name: &Name) -> Result<Event, Refusal> {
        let player = self.roster.add(name)?;
        // Of two friends without names, the one on O leaves X's games alone.
        let is_second_guest = mark == Mark::O && self.seats().x == PlayerId::GUEST;
        self.controller.hand_over(Handover {
            player,
            mark,
            from_either_seat: !is_second_guest,
        });
        if mark == Mark::X {
            let earned = mem::take(self.player_mut(PlayerId::GUEST)?);
            let named = self.player_mut(player)?;
            *named = Player {
                name: named.name.clone(),
                ..earned
            };
        }
        Ok(Event::PlayerAdded(player))
    }
}

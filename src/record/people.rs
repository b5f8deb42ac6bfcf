//! The commands that seat, name and remove players.

use std::mem;

use super::{Event, Record, Refusal, require};
use crate::controller::{Handover, PlayerId, Seats};
use crate::engine::Mark;
use crate::learn::Progress;
use crate::players::{Name, Player};

impl Record {
    pub(super) fn seat(&mut self, mark: Mark, player: PlayerId) -> Result<Event, Refusal> {
        require(self.roster.get(player).is_some())?;
        self.controller.seat(mark, player);
        Ok(Event::Seated)
    }

    pub(super) fn seat_both(&mut self, seats: Seats) {
        for mark in Mark::BOTH {
            self.controller.seat(mark, seats.of(mark));
        }
    }

    /// Seats a player as X. If they were O, the two swap.
    pub(super) fn take_turn(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        if self.seats().o == player {
            self.seat_both(self.seats().swapped());
        }
        self.seat(Mark::X, player)
    }

    pub(super) fn choose(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        self.seats_before_choosing.get_or_insert(self.seats());
        self.take_turn(player)?;
        Ok(Event::Chosen)
    }

    pub(super) fn put_seats_back(&mut self) -> Event {
        if let Some(seats) = self.seats_before_choosing {
            self.seat_both(seats);
        }
        Event::Seated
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

    pub(super) fn mark_away(&mut self, player: PlayerId, is_away: bool) -> Result<Event, Refusal> {
        require(player != PlayerId::GUEST)?;
        self.player_mut(player)?.is_away = is_away;
        Ok(Event::AwayMarked)
    }

    pub(super) fn start_again(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        let cleared = self.player_mut(player)?;
        cleared.lessons = Progress::default();
        cleared.trophies.clear();
        // The open lesson was dealt from the stars that are now gone.
        self.lesson_run = None;
        Ok(Event::StartedAgain)
    }

    pub(super) fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if player == PlayerId::GUEST {
            return Err(Refusal::GuestStays);
        }
        require(self.roster.get(player).is_some())?;
        if let Some(tournament) = &mut self.tournament {
            tournament.forget(player);
        }
        self.roster.remove(player);
        self.controller.forget(player);
        Ok(())
    }

    /// Makes a player of the guest, on a seat. Lessons and trophies are earned as X, so only a
    /// player who is named on X takes those over.
    fn name_the_guest(&mut self, mark: Mark, name: &Name) -> Result<Event, Refusal> {
        let player = self.roster.add(name)?;
        // If the guest has both seats, those are two people without names. When the one on O gives
        // a name, the games that the guest played as X stay with the other.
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

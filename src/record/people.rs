//! The commands that seat, name and remove players.

use std::mem;

use super::{Event, Record, Refusal, Step, require};
use crate::controller::{Handover, PlayerId};
use crate::engine::Mark;
use crate::learn::Progress;
use crate::players::{Name, Player};
use crate::strategy::Opponent;

impl Record {
    pub(super) fn seat(&mut self, mark: Mark, player: PlayerId) -> Result<Event, Refusal> {
        require(self.open.roster.get(player).is_some())?;
        self.open
            .controller
            .seat(self.seats().seating(mark, player));
        Ok(Event::Done)
    }

    /// A new player takes X's seat, unless among friends only O's is the guest's.
    pub(super) fn newcomers_seat(&self, opponent: Opponent) -> Mark {
        let is_free =
            |&mark: &Mark| opponent == Opponent::Friend && self.seats().of(mark) == PlayerId::GUEST;
        Mark::BOTH.into_iter().find(is_free).unwrap_or(Mark::X)
    }

    pub(super) fn seat_by_name(&mut self, mark: Mark, name: &Name) -> Result<Event, Refusal> {
        match self.open.roster.find(name) {
            Some(known) => self.seat(mark, known),
            None if self.seats().of(mark) == PlayerId::GUEST => self.name_the_guest(mark, name),
            None => self.add_player(mark, name),
        }
    }

    pub(super) fn add_player(&mut self, mark: Mark, name: &Name) -> Result<Event, Refusal> {
        let player = self.open.roster.add(name)?;
        self.seat(mark, player)
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: &Name) -> Result<Event, Refusal> {
        require(self.open.roster.get(player).is_some())?;
        if player == PlayerId::GUEST {
            return self.name_the_guest(Mark::X, name);
        }
        self.open.roster.rename(player, name)?;
        Ok(Event::Done)
    }

    pub(super) fn mark_away(&mut self, player: PlayerId, is_away: bool) -> Result<Event, Refusal> {
        if player == PlayerId::GUEST {
            return Err(Refusal::GuestIsAlwaysHere);
        }
        self.player_mut(player)?.is_away = is_away;
        Ok(Event::Done)
    }

    pub(super) fn start_again(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        let name = self.player_mut(player)?.name.clone();
        self.keep_copy(Step::StartAgain, name);
        let cleared = self.player_mut(player)?;
        cleared.lessons = Progress::default();
        cleared.trophies.clear();
        // The open lesson was dealt from the stars that are now gone.
        self.lesson_run = None;
        Ok(Event::Done)
    }

    pub(super) fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if player == PlayerId::GUEST {
            return Err(Refusal::GuestStays);
        }
        require(self.open.roster.get(player).is_some())?;
        if let Some(tournament) = &mut self.open.tournament {
            tournament.forget(player);
        }
        self.open.roster.remove(player);
        self.open.controller.forget(player);
        Ok(())
    }

    /// Makes a player of the guest, on a seat. Lessons and trophies are earned from X's seat, so
    /// only a player who is named there takes those over.
    fn name_the_guest(&mut self, mark: Mark, name: &Name) -> Result<Event, Refusal> {
        let player = self.open.roster.add(name)?;
        // If the guest has both seats, those are two people without names. When the one on O gives
        // a name, the games that the guest played as X stay with the other.
        let is_second_guest = mark == Mark::O && self.seats().x == PlayerId::GUEST;
        self.open.controller.hand_over(Handover {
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
        Ok(Event::Done)
    }
}

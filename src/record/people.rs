//! The commands that seat, name and remove players.

use std::mem;

use super::{Event, Record, Refusal, Step, require};
use crate::controller::{Handover, PlayerId, Seat};
use crate::engine::Mark;
use crate::learn::Progress;
use crate::players::{Name, Player};
use crate::strategy::Opponent;

impl Record {
    pub(super) fn seat(&mut self, seat: Seat, player: PlayerId) -> Result<Event, Refusal> {
        require(self.open.roster.get(player).is_some())?;
        self.open.controller.seat(seat, player);
        Ok(Event::Done)
    }

    /// The seat for `New player`. Among friends that is X's, unless only O's is the guest's.
    pub fn newcomers_seat(&self, opponent: Opponent) -> Seat {
        if opponent != Opponent::Friend {
            return Seat::Solo;
        }
        let is_free = |&mark: &Mark| self.seats().of(mark) == PlayerId::GUEST;
        Seat::Friend(Mark::BOTH.into_iter().find(is_free).unwrap_or(Mark::X))
    }

    /// Whether typing this name on a seat would give a new player the guest's stars or trophies.
    pub fn would_take_the_guests_stars(&self, seat: Seat, name: &Name) -> bool {
        let guest = &self.open.roster[PlayerId::GUEST];
        seat.makes_solo()
            && self.controller().player_on(seat) == PlayerId::GUEST
            && self.open.roster.clone().add(name).is_ok()
            && guest.has_earned_anything()
    }

    pub(super) fn seat_by_name(&mut self, seat: Seat, name: &Name) -> Result<Event, Refusal> {
        let player = match self.open.roster.find(name) {
            Some(known) => known,
            None if self.controller().player_on(seat) == PlayerId::GUEST => {
                self.name_the_guest(seat, name)?
            }
            None => self.open.roster.add(name)?,
        };
        self.seat(seat, player)
    }

    pub(super) fn add_player(&mut self, seat: Seat, name: &Name) -> Result<Event, Refusal> {
        let player = self.open.roster.add(name)?;
        self.seat(seat, player)
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: &Name) -> Result<Event, Refusal> {
        require(self.open.roster.get(player).is_some())?;
        if player == PlayerId::GUEST {
            self.name_the_guest(Seat::Friend(Mark::X), name)?;
        } else {
            self.open.roster.rename(player, name)?;
        }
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

    /// Makes a player of the guest. The solo player earns the lessons and the trophies, so a name
    /// on O's seat doesn't take those over.
    fn name_the_guest(&mut self, seat: Seat, name: &Name) -> Result<PlayerId, Refusal> {
        let player = self.open.roster.add(name)?;
        // If the guest has both seats, those are two people without names. When the one on O gives
        // a name, the games that the guest played as X stay with the other.
        let is_second_guest = seat == Seat::Friend(Mark::O) && self.seats().x == PlayerId::GUEST;
        self.open.controller.hand_over(Handover {
            player,
            seat,
            from_either_seat: !is_second_guest,
        });
        if seat.makes_solo() {
            let earned = mem::take(self.player_mut(PlayerId::GUEST)?);
            let named = self.player_mut(player)?;
            *named = Player {
                name: named.name.clone(),
                ..earned
            };
        }
        Ok(player)
    }
}

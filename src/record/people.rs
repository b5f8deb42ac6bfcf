//! The commands that seat, name and remove players.

use std::mem;

use super::{Entry, Event, Record, Refusal, require};
use crate::controller::{Handover, PlayerId, Seat};
use crate::engine::Mark;
use crate::players::{Name, Player};
use crate::strategy::Opponent;

impl Record {
    pub(super) fn seat(&mut self, seat: Seat, player: PlayerId) -> Result<Event, Refusal> {
        require(self.open.roster.has(player))?;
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
        require(self.open.roster.has(player))?;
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

    pub(super) fn start_again(&mut self, owner: PlayerId) -> Result<Event, Refusal> {
        let player = self.player_mut(owner)?;
        let has_earned_anything = player.has_earned_anything();
        let entry = Entry::Stars {
            owner,
            lessons: mem::take(&mut player.lessons),
            trophies: mem::take(&mut player.trophies),
        };
        if has_earned_anything {
            self.put_in_bin(entry);
        }
        // The open lesson was dealt from the stars that are now gone.
        self.lesson_run = None;
        Ok(Event::Done)
    }

    /// The tournament drops the player's unfinished matches by itself, as for someone who is away.
    pub(super) fn remove(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        if player == PlayerId::GUEST {
            return Err(Refusal::GuestStays);
        }
        self.player_mut(player)?.is_removed = true;
        self.open.controller.unseat(player);
        self.put_in_bin(Entry::Player(player));
        Ok(Event::Done)
    }

    /// Makes a player of the guest. The solo player earns the lessons and the trophies, so a name
    /// on O's seat doesn't take those over.
    fn name_the_guest(&mut self, seat: Seat, name: &Name) -> Result<PlayerId, Refusal> {
        let player = self.open.roster.add(name)?;
        // If the guest has both seats, those are two people without names. When the one on O gives
        // a name, the games that the guest played as X stay with the other.
        let is_second_guest = seat == Seat::Friend(Mark::O) && self.seats().x == PlayerId::GUEST;
        self.open.hand_over(Handover {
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

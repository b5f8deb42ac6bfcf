//! A tournament in rounds.
//!
//! It keeps only what the scores don't tell. Who has met whom follows from them, and so does whether
//! a match is finished. So Undo at a match's end, or a removed player, needs no bookkeeping here.

use std::collections::BTreeSet;

use super::Roster;
use super::pairing::{Entrants, Turns};
use crate::controller::{PlayerId, Scores, Seats};

/// A tournament that has begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// It is over once every pair of those who are here has met this often.
    pub cycle: u64,
    /// From 1. The rounds of a second cycle count on.
    pub round: u16,
    /// How many matches this round had before the `called` one.
    pub earlier_matches: u8,
    /// Those who played in them.
    pub played: BTreeSet<PlayerId>,
    /// The two of the last match before the `called` one, which may have been in the last round.
    pub last: Option<Seats>,
    /// The match that was called last, finished or not.
    pub called: Option<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub seats: Seats,
    /// How often its two had met when they were called. One game more finishes it.
    pub meetings: u64,
}

/// What `Next match` would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It would go back to the match of these two.
    Unfinished(Seats),
    /// It would call these two. If they begin a round, `ended` is the number of the one before.
    Next { seats: Seats, ended: Option<u16> },
    /// All who are here have met, so it would begin another cycle.
    Over,
    /// Fewer than two players are here.
    TooFew,
}

/// `Round 3, match 1 of 15`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceInRound {
    pub round: u16,
    pub number: u8,
    pub total: u8,
}

impl Match {
    pub fn is_finished(self, scores: &Scores) -> bool {
        scores.meetings(self.seats) > self.meetings
    }
}

impl Default for Tournament {
    /// Before its first match.
    fn default() -> Self {
        Self {
            cycle: 0,
            round: 1,
            earlier_matches: 0,
            played: BTreeSet::new(),
            last: None,
            called: None,
        }
    }
}

impl Tournament {
    /// The called match, while it is still to be played and both its players are here.
    pub fn unfinished(&self, roster: &Roster, scores: &Scores) -> Option<Seats> {
        let called = self.called?;
        (roster.are_here(called.seats) && !called.is_finished(scores)).then_some(called.seats)
    }

    pub fn outlook(&self, roster: &Roster, scores: &Scores) -> Outlook {
        if let Some(seats) = self.unfinished(roster, scores) {
            return Outlook::Unfinished(seats);
        }
        let mut after = self.clone();
        match after.call_next(roster, scores) {
            None => Outlook::TooFew,
            Some(_) if after.cycle > self.cycle => Outlook::Over,
            Some(seats) => {
                let ended = (after.round > self.round).then_some(self.round);
                Outlook::Next { seats, ended }
            }
        }
    }

    /// Calls the next two, in a new round or a new cycle if need be. It needs two who are here.
    pub fn call_next(&mut self, roster: &Roster, scores: &Scores) -> Option<Seats> {
        let entrants = Entrants::new(roster, scores);
        let fewest_meetings = entrants.fewest_meetings()?;
        let waiting = self.close_match(roster, scores);
        let mut turns = Turns {
            played: self.played.clone(),
            last: self.last,
            waiting,
        };
        let is_new_cycle = fewest_meetings >= self.cycle;
        if is_new_cycle {
            self.cycle = fewest_meetings.saturating_add(1);
        }
        if self.earlier_matches > 0 && is_new_cycle || entrants.next_pair(&turns).is_none() {
            self.round = self.round.saturating_add(1);
            self.earlier_matches = 0;
            self.played.clear();
            turns.played.clear();
        }
        let seats = entrants.next_pair(&turns)?;
        let meetings = scores.meetings(seats);
        self.called = Some(Match { seats, meetings });
        Some(seats)
    }

    /// Where the called match stands in its round. The total holds unless someone comes or goes.
    pub fn place_in_round(&self, roster: &Roster, scores: &Scores) -> Option<PlaceInRound> {
        let called = self.called?;
        let number = self.earlier_matches.saturating_add(1);
        let mut entrants = Entrants::new(roster, scores);
        if !called.is_finished(scores) {
            entrants.add_games(called.seats, 1);
        }
        let mut turns = Turns::default();
        turns
            .played
            .extend(self.played.iter().chain([&called.seats.x, &called.seats.o]));
        let mut total = number;
        while entrants.fewest_meetings() < Some(self.cycle)
            && let Some(pair) = entrants.next_pair(&turns)
        {
            entrants.add_games(pair, 1);
            turns.played.extend([pair.x, pair.o]);
            total = total.saturating_add(1);
        }
        Some(PlaceInRound {
            round: self.round,
            number,
            total,
        })
    }

    /// Call this before a player and their scores are removed, as the next new player gets the id.
    pub fn forget(&mut self, player: PlayerId, roster: &Roster, scores: &Scores) {
        if self.called.is_some_and(|it| it.seats.has(player)) {
            self.close_match(roster, scores);
        }
        self.played.remove(&player);
        self.last.take_if(|it| it.has(player));
    }

    /// Call this after scores were cleared, so that one more game still finishes the called match.
    pub fn follow_reset(&mut self, scores: &Scores) {
        if let Some(called) = &mut self.called {
            called.meetings = called.meetings.min(scores.meetings(called.seats));
        }
    }

    /// Counts the called match if it was played. If it wasn't, returns the one of its two who is here.
    fn close_match(&mut self, roster: &Roster, scores: &Scores) -> Option<PlayerId> {
        let called = self.called.take()?;
        let both = [called.seats.x, called.seats.o];
        if !called.is_finished(scores) {
            return both.into_iter().find(|&it| roster.is_here(it));
        }
        self.earlier_matches = self.earlier_matches.saturating_add(1);
        self.played.extend(both);
        self.last = Some(called.seats);
        None
    }
}

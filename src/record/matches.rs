//! The commands of a tournament, and what the screens need to know about it.

use super::{Event, Record, Refusal, require};
use crate::controller::{GameCommand, PlayerId, Seats, Setup};
use crate::engine::RuleSet;
use crate::players::{Outlook, PlaceInRound};

impl Record {
    /// What `Next match` would do, once a tournament has begun.
    pub fn outlook(&self) -> Option<Outlook> {
        Some(
            self.tournament
                .as_ref()?
                .outlook(&self.roster, self.scores()),
        )
    }

    /// Whether the game on the board is a match that is still being played.
    pub fn is_in_a_match(&self) -> bool {
        self.is_match_on_the_board() && !self.game().is_over()
    }

    /// Whether the game on the board is the called match, finished or not. Any game between its two
    /// is, until they have finished one. Their next is an ordinary game.
    pub fn is_match_on_the_board(&self) -> bool {
        let Some(called) = self.tournament.as_ref().and_then(|it| it.called) else {
            return false;
        };
        let game = self.game();
        let before_this_game = self
            .scores()
            .meetings(called.seats)
            .saturating_sub(game.is_over().into());
        game.seats().is_pair(called.seats)
            && before_this_game == called.meetings
            && (game.is_over() || self.roster.are_here(called.seats))
    }

    /// The round of the match on the board, and which match of it this is.
    pub fn place_in_round(&self) -> Option<PlaceInRound> {
        let tournament = self
            .tournament
            .as_ref()
            .filter(|_| self.is_match_on_the_board())?;
        tournament.place_in_round(&self.roster, self.scores())
    }

    /// The winners, once the tournament is over.
    pub fn leaders(&self) -> Vec<PlayerId> {
        self.roster.leaders(self.scores())
    }

    pub(super) fn next_match(&mut self, rules: RuleSet) -> Result<Event, Refusal> {
        if self.is_in_a_match() {
            self.controller.resume();
            return Ok(Event::Continued);
        }
        let (roster, scores) = (&self.roster, self.controller.scores());
        let tournament = self.tournament.get_or_insert_default();
        let seats = tournament
            .unfinished(roster, scores)
            .or_else(|| tournament.call_next(roster, scores));
        self.begin_match(seats.ok_or(Refusal::TooFewForAMatch)?, rules)
    }

    /// One of the two who were called isn't here. The next match begins, if this cycle has another.
    pub(super) fn call_off_match(&mut self, absent: PlayerId) -> Result<Event, Refusal> {
        require(self.is_in_a_match() && self.game().seats().has(absent))?;
        if self.game().cursor() > 0 {
            return Err(Refusal::MatchHasBegun);
        }
        let marked = self.mark_away(absent, true)?;
        match self.outlook() {
            Some(Outlook::Next { .. }) => self.next_match(self.game().setup().rules),
            _ => Ok(marked),
        }
    }

    pub(super) fn mark_away(&mut self, player: PlayerId, is_away: bool) -> Result<Event, Refusal> {
        require(player != PlayerId::GUEST)?;
        self.player_mut(player)?.is_away = is_away;
        Ok(Event::AwayMarked)
    }

    /// X begins, so that sharing out X shares out the first move.
    fn begin_match(&mut self, seats: Seats, rules: RuleSet) -> Result<Event, Refusal> {
        self.seat_both(seats);
        let began = self.play(GameCommand::New(Setup {
            rules,
            ..Setup::default()
        }))?;
        self.controller.drop_previous_game();
        Ok(began)
    }
}

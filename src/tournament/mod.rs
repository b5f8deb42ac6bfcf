//! A tournament is its rules and its rounds of matches. The table, who has met, who sits out and
//! whether it is over all follow from those.

mod matches;
mod matching;
mod pairing;
mod table;
#[cfg(test)]
mod tests;

pub use matches::{Match, MatchId, Play, Round};
pub use pairing::circle_schedule;
pub use table::Standing;

use crate::controller::PlayerId;
use crate::engine::RuleSet;
use crate::players::Roster;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tournament {
    pub rules: RuleSet,
    pub rounds: Vec<Round>,
    /// Whether `Finish` has ended it.
    pub is_finished: bool,
}

impl Tournament {
    /// Every match, round by round.
    pub fn matches(&self) -> impl Iterator<Item = (MatchId, &Match)> {
        self.rounds.iter().enumerate().flat_map(|(round, it)| {
            let with_id = move |it| (id_of(round, it), it);
            it.matches.iter().map(with_id)
        })
    }

    pub fn get(&self, id: MatchId) -> Option<&Match> {
        let matches = &self.rounds.get(id.round)?.matches;
        matches.iter().find(|it| it.seats == id.seats)
    }

    pub fn get_mut(&mut self, id: MatchId) -> Option<&mut Match> {
        let matches = &mut self.rounds.get_mut(id.round)?.matches;
        matches.iter_mut().find(|it| it.seats == id.seats)
    }

    /// Whether some match has a result or a move on its board, which fixes the rules.
    pub fn has_begun(&self) -> bool {
        self.rounds.iter().any(Round::has_begun)
    }

    pub fn has_results(&self) -> bool {
        self.rounds.iter().any(Round::has_results)
    }

    /// Changes the rules of a tournament that has not begun. Moves that were taken back can't be redone
    /// under other rules, so they are dropped.
    pub fn choose_rules(&mut self, rules: RuleSet) {
        self.rules = rules;
        for it in self.rounds.iter_mut().flat_map(|it| &mut it.matches) {
            it.play = Play::NotBegun;
        }
    }

    /// The indexes of the rounds to show. Once the tournament is over, those are the rounds with a result.
    pub fn shown_rounds(&self) -> Vec<usize> {
        let is_over = self.is_over();
        let all = 0..self.rounds.len();
        all.filter(|&it| !is_over || self.rounds[it].has_results())
            .collect()
    }

    /// Whether it has its winners: after `Finish`, or while all who are here have met.
    pub fn is_over(&self) -> bool {
        self.has_results() && self.next_match().is_none()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_over()
    }

    /// The match that has begun, or else the first without a result.
    pub fn next_match(&self) -> Option<MatchId> {
        let open = self.matches().filter(|(_, it)| it.result().is_none());
        let (id, _) = open.min_by_key(|(_, it)| !it.has_begun())?;
        (!self.is_finished).then_some(id)
    }

    /// How many matches lack a result. A new round in which nobody has played yet misses none.
    pub fn missing_results(&self) -> usize {
        let is_new =
            |round: usize| round + 1 == self.rounds.len() && !self.rounds[round].has_begun();
        let all = self.matches();
        all.filter(|(id, it)| it.result().is_none() && !is_new(id.round))
            .count()
    }

    /// Brings the rounds up to date with who is here. The record does this after every command, so an
    /// absence, a latecomer, a correction and Undo need no code of their own.
    pub fn settle(&mut self, roster: &Roster) {
        let stays = |it: &Match| it.result().is_some() || roster.are_here(it.seats);
        // The partner of someone who is away is at the board already, so a new pair takes that place.
        let last = self.rounds.last().map_or(&[][..], |it| &it.matches);
        let gap = last.iter().take_while(|it| stays(it)).count();
        for round in &mut self.rounds {
            round.matches.retain(stays);
        }
        self.is_finished &= self.has_results();
        if !self.is_finished {
            let pairs = pairing::draw(self, roster);
            if let Some(round) = self.rounds.last_mut() {
                round.matches.splice(gap..gap, pairs);
            }
        }
        while self.rounds.pop_if(|it| it.matches.is_empty()).is_some() {}
        if !self.is_finished && self.next_match().is_none() {
            self.draw_round(self.cycle(), roster);
        }
    }

    /// Takes the tournament up again, in a new cycle if all who are here have met.
    pub fn play_on(&mut self, roster: &Roster) {
        self.is_finished = false;
        self.settle(roster);
        if self.next_match().is_none() {
            self.draw_round(self.cycle().saturating_add(1), roster);
        }
    }

    /// Deletes the matches of a player who is deleted, with their results.
    pub fn forget(&mut self, player: PlayerId) {
        for round in &mut self.rounds {
            round.matches.retain(|it| !it.seats.has(player));
        }
    }

    fn cycle(&self) -> usize {
        self.rounds.last().map_or(1, |it| it.cycle)
    }

    /// Adds a round, unless no pair is due.
    fn draw_round(&mut self, cycle: usize, roster: &Roster) {
        let matches = Vec::new();
        self.rounds.push(Round { cycle, matches });
        let matches = pairing::draw(self, roster);
        self.rounds.pop();
        if !matches.is_empty() {
            self.rounds.push(Round { cycle, matches });
        }
    }
}

fn id_of(round: usize, &Match { seats, .. }: &Match) -> MatchId {
    MatchId { round, seats }
}

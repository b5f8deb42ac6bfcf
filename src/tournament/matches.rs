//! A tournament's rounds, and the matches in them.

use crate::controller::{Game, PlayerId, Seats, Setup};
use crate::engine::{Ending, RuleSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// A pair meets once in the rounds that have the same number here.
    pub cycle: usize,
    /// Nobody is in two of them.
    pub matches: Vec<Match>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub seats: Seats,
    pub play: Play,
}

/// How far a match has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    NotBegun,
    /// Its moves in the window, which may have finished it.
    Moves(Game),
    /// A result that was entered, as for a match on paper.
    Entered(Ending),
}

/// Names a match, also after others have been dropped from its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchId {
    /// The index of its round.
    pub round: usize,
    pub seats: Seats,
}

impl Round {
    pub fn has(&self, player: PlayerId) -> bool {
        self.matches.iter().any(|it| it.seats.has(player))
    }

    pub fn has_begun(&self) -> bool {
        self.matches.iter().any(Match::has_begun)
    }

    pub fn has_results(&self) -> bool {
        self.matches.iter().any(|it| it.result().is_some())
    }
}

impl Match {
    pub fn new(seats: Seats) -> Self {
        let play = Play::NotBegun;
        Self { seats, play }
    }

    /// Whether the match has a result, or a move on its board.
    pub fn has_begun(&self) -> bool {
        match &self.play {
            Play::NotBegun => false,
            Play::Moves(game) => game.cursor() > 0,
            Play::Entered(_) => true,
        }
    }

    pub fn result(&self) -> Option<Ending> {
        match &self.play {
            Play::NotBegun => None,
            Play::Moves(game) => game.position().ending(),
            Play::Entered(ending) => Some(*ending),
        }
    }

    /// The match's board. X begins, so that sharing out X shares out the first move.
    pub fn game(&self, rules: RuleSet) -> Game {
        match &self.play {
            Play::Moves(game) => game.clone(),
            Play::NotBegun | Play::Entered(_) => Game::new(Setup {
                rules,
                ..Setup::default()
            }),
        }
    }
}

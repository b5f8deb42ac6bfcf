//! What the window and the terminal share: the game, undo, the score and the computer's turn.

mod game;
mod lineup;
mod score;
mod seats;
mod setup;
#[cfg(test)]
pub mod tests;

use std::mem;

use rand::SeedableRng;
use rand_pcg::Pcg32;

pub use game::Game;
pub use lineup::Lineup;
pub use score::{Results, Score, ScoreKey, Scores};
pub use seats::{Handover, PlayerId, Seat, Seats};
pub use setup::{First, Setup};

use crate::engine::{Ending, Illegal, Mark, Position, RuleSet, Square};
use crate::strategy::hint::{self, Hint};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameCommand {
    Play(Square),
    Undo,
    Redo,
    New(Setup),
    /// Undo until the move with this number is off the board, or no person's move is left.
    Retry(usize),
}

/// What can be done on any board, also in a tournament's match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Play(Square),
    Undo,
    Redo,
}

impl From<Move> for GameCommand {
    fn from(step: Move) -> Self {
        match step {
            Move::Play(square) => Self::Play(square),
            Move::Undo => Self::Undo,
            Move::Redo => Self::Redo,
        }
    }
}

/// Which scores to clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reset {
    /// Every score, and so the players' totals too.
    All,
    /// What the cards show for the current game's players, rule set and opponent. The totals stay.
    ThisScore,
}

/// What a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Began,
    Played,
    ComputerMoved,
    Undone,
    Redone,
    Retried,
    /// Undo brought back the game before this one.
    BroughtBack,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRefusal {
    Illegal(Illegal),
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
    /// A review was asked for during the game.
    NotOver,
}

/// The current game, the seats and the scores.
///
/// Undo on an empty board brings back the game before, and Redo then leads to the new one again. So
/// `New game` needs no question. Both work only if the same people played both games and are still
/// seated. At most one of `previous` and `next` exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controller {
    game: Game,
    /// The last game in which a person moved.
    previous: Option<Game>,
    /// The fresh game that Undo left to bring this one back.
    next: Option<Game>,
    /// Who will play the next game between friends.
    seats: Seats,
    /// Who will play the next game against the computer.
    solo: PlayerId,
    /// The totals, which count every finished game.
    scores: Scores,
    /// The part of the totals that the cards leave out, because it came before `Reset this score`.
    earlier: Scores,
    /// `Pcg32` gives the same numbers on every platform and in every release, so a seeded game
    /// stays the same.
    rng: Pcg32,
}

impl Default for Controller {
    fn default() -> Self {
        Self::new(Game::default(), Scores::default(), 0)
    }
}

impl Controller {
    pub fn new(game: Game, scores: Scores, seed: u64) -> Self {
        Self {
            seats: Seats::default(),
            solo: PlayerId::GUEST,
            game,
            previous: None,
            next: None,
            scores,
            earlier: Scores::default(),
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    /// Gives a new controller the part of its totals that the cards leave out.
    pub fn with_earlier(self, earlier: &Scores) -> Self {
        let earlier = earlier.at_most(&self.scores);
        Self { earlier, ..self }
    }

    /// Forgets what a save doesn't keep: the games that Undo and Redo lead to, and how far the
    /// computer's random numbers have come.
    pub fn restart(&mut self, seed: u64) {
        self.previous = None;
        self.next = None;
        self.rng = Pcg32::seed_from_u64(seed);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The score of this game's players, under its rules and against its opponent.
    pub fn score(&self) -> Score {
        self.score_of(self.game.lineup(), self.game.setup().rules)
    }

    /// What the cards show for these players, with each one's wins under the mark that they have in
    /// `lineup`.
    pub fn score_of(&self, lineup: Lineup, rules: RuleSet) -> Score {
        let key = ScoreKey::new(lineup, rules);
        let score = self.scores.of(key).minus(self.earlier.of(key));
        if lineup.is_solo_as_o() {
            score.swapped()
        } else {
            score
        }
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn earlier(&self) -> &Scores {
        &self.earlier
    }

    /// Notes that the player has seen a hint or the outcomes.
    pub fn note_help(&mut self) {
        self.game.is_aided |= !self.game.is_over();
    }

    pub fn can_undo(&self) -> bool {
        self.game.can_undo() || self.previous.as_ref().is_some_and(|it| self.is_seated(it))
    }

    pub fn can_redo(&self) -> bool {
        self.game.can_redo() || self.next.as_ref().is_some_and(|it| self.is_seated(it))
    }

    /// A best move for the person whose turn it is.
    pub fn hint(&self) -> Result<Hint, GameRefusal> {
        if self.game.is_computers_turn() {
            return Err(GameRefusal::ComputersTurn);
        }
        hint::hint(self.position()).ok_or(GameRefusal::Illegal(Illegal::GameOver))
    }

    /// The positions of the finished game.
    pub fn review(&self) -> Result<&[Position], GameRefusal> {
        self.game
            .is_over()
            .then(|| self.game.history())
            .ok_or(GameRefusal::NotOver)
    }

    /// Carries out a command. A refusal changes nothing.
    pub fn apply(&mut self, command: GameCommand) -> Result<GameEvent, GameRefusal> {
        match command {
            GameCommand::Play(_) if self.game.is_computers_turn() => {
                Err(GameRefusal::ComputersTurn)
            }
            GameCommand::Play(square) => self.play(square),
            GameCommand::Undo => self.undo(),
            GameCommand::Redo => self.redo(),
            GameCommand::New(setup) => Ok(self.begin(setup)),
            GameCommand::Retry(step) => self.retry(step),
        }
    }

    /// Clears scores. A finished game that they counted goes too, or Undo would take back a point
    /// that is no longer there.
    pub fn reset(&mut self, reset: Reset) {
        let current = self.game.score_key();
        let is_cleared = |it: ScoreKey| match reset {
            Reset::All => true,
            Reset::ThisScore => it == current || it == current.swapped(),
        };
        if reset == Reset::All {
            self.scores = Scores::default();
            self.earlier = Scores::default();
        }
        for (key, total) in self.scores.iter().filter(|&(key, _)| is_cleared(key)) {
            *self.earlier.entry(key) = total;
        }
        if self.game.is_over() {
            self.begin(self.game.setup());
        }
        self.previous
            .take_if(|previous| previous.is_over() && is_cleared(previous.score_key()));
    }

    /// Adds scores to the totals, and leaves the cards as they are.
    pub fn add_earlier(&mut self, scores: &Scores) {
        for (key, score) in scores.iter() {
            self.scores.add(key, score);
            self.earlier.add(key, score);
        }
    }

    /// Plays the computer's move at once, if it is its turn.
    pub fn move_computer(&mut self) -> Option<GameEvent> {
        if !self.game.is_computers_turn() {
            return None;
        }
        let opponent = self.game.setup().opponent;
        let square = opponent.choose(self.position(), &mut self.rng)?;
        self.play(square).ok().and(Some(GameEvent::ComputerMoved))
    }

    fn play(&mut self, square: Square) -> Result<GameEvent, GameRefusal> {
        self.game.play(square).map_err(GameRefusal::Illegal)?;
        self.next = None;
        self.count_ending(1);
        Ok(GameEvent::Played)
    }

    fn undo(&mut self) -> Result<GameEvent, GameRefusal> {
        if self.game.can_undo() {
            self.count_ending(-1);
            self.game.undo();
            return Ok(GameEvent::Undone);
        }
        let can_undo = self.can_undo();
        let previous = self
            .previous
            .take_if(|_| can_undo)
            .ok_or(GameRefusal::NothingToUndo)?;
        self.next = Some(mem::replace(&mut self.game, previous));
        Ok(GameEvent::BroughtBack)
    }

    fn retry(&mut self, step: usize) -> Result<GameEvent, GameRefusal> {
        self.review()?;
        while self.game.can_undo() && self.game.cursor() >= step {
            self.undo()?;
        }
        Ok(GameEvent::Retried)
    }

    fn redo(&mut self) -> Result<GameEvent, GameRefusal> {
        if self.game.can_redo() {
            self.game.redo();
            self.count_ending(1);
            return Ok(GameEvent::Redone);
        }
        let can_redo = self.can_redo();
        let next = self
            .next
            .take_if(|_| can_redo)
            .ok_or(GameRefusal::NothingToRedo)?;
        self.previous = Some(mem::replace(&mut self.game, next));
        Ok(GameEvent::Began)
    }

    fn begin(&mut self, setup: Setup) -> GameEvent {
        let mut fresh = self.game.successor(setup);
        fresh.seat(self.lineup(setup));
        let mut left = mem::replace(&mut self.game, fresh);
        if left.can_undo() {
            // After Undo has brought this game back, Redo must lead to the fresh game, and not to
            // moves that were taken back in this one.
            left.drop_redo();
            self.previous = Some(left);
        }
        // Once other players have begun a game, Undo can no longer take back the last players'
        // point.
        let is_theirs =
            |it: &Game| self.is_seated(it) && it.lineup().has_same_people(self.game.lineup());
        self.previous = self.previous.clone().filter(is_theirs);
        self.next = None;
        GameEvent::Began
    }

    /// Gives or takes back the game's point, if it stands finished. A score against the computer has
    /// the person's wins under X, whichever mark they played.
    fn count_ending(&mut self, points: i64) {
        let ending = match self.position().ending() {
            Some(Ending::Won(winner)) if self.game.setup().is_computer(Mark::X) => {
                Ending::Won(winner.other())
            }
            Some(ending) => ending,
            None => return,
        };
        self.scores.entry(self.game.score_key()).add(ending, points);
    }
}

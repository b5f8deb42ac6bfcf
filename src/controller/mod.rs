//! One sitting, as both front ends share it: the game, undo, the score and the computer's turn.

mod game;
mod score;
mod seats;
mod setup;
#[cfg(test)]
pub mod tests;
mod wait;

use std::mem;
use std::time::Duration;

use rand::SeedableRng;
use rand_pcg::Pcg32;

pub use game::Game;
pub use score::{Pairing, Score, Scores};
pub use seats::{PlayerId, Seats};
pub use setup::{First, Setup};
pub use wait::Wait;

use crate::engine::{Illegal, Position, Square};
use crate::strategy::hint::{self, Hint};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Play(Square),
    Undo,
    Redo,
    New(Setup),
    /// Undo until the move with this number is off the board, or no person's move is left.
    Retry(usize),
}

/// Which scores to clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reset {
    All,
    /// That of the current game's players, rules and opponent.
    ThisScore,
}

/// What a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    Played,
    /// The computer played.
    Replied,
    Undone,
    Redone,
    Retried,
    /// Undo brought back the game before this one.
    BroughtBack,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
    /// A review was asked for during the game.
    NotOver,
}

/// The game in play and what surrounds it. Undo and redo cross from one game to its neighbour,
/// so at most one of `previous` and `next` exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controller {
    game: Game,
    /// The last game in which a person moved.
    previous: Option<Game>,
    /// The fresh game that Undo left to bring this one back.
    next: Option<Game>,
    /// Who will play the next game.
    seats: Seats,
    scores: Scores,
    /// An algorithm that is fixed, so that a seed means the same everywhere.
    rng: Pcg32,
    wait: Wait,
}

impl Controller {
    pub fn new(game: Game, scores: Scores, seed: u64) -> Self {
        Self {
            seats: Seats::default(),
            game,
            previous: None,
            next: None,
            scores,
            rng: Pcg32::seed_from_u64(seed),
            wait: Wait::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The score of this game's players, under its rules and against its opponent.
    pub fn score(&self) -> Score {
        self.scores.of(self.game.pairing())
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Notes that the player has seen a hint or the outcomes.
    pub fn note_help(&mut self) {
        if !self.game.is_over() {
            self.game.is_aided = true;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.game.can_undo() || self.previous.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game.can_redo() || self.next.is_some()
    }

    /// A best move for the person whose turn it is.
    pub fn hint(&self) -> Result<Hint, Refusal> {
        if self.game.is_computers_turn() {
            return Err(Refusal::ComputersTurn);
        }
        hint::hint(self.position()).ok_or(Refusal::Illegal(Illegal::GameOver))
    }

    /// The positions of the finished game.
    pub fn review(&self) -> Result<&[Position], Refusal> {
        self.game
            .is_over()
            .then(|| self.game.history())
            .ok_or(Refusal::NotOver)
    }

    /// Carries out a command. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Event, Refusal> {
        let event = match command {
            Command::Play(_) if self.game.is_computers_turn() => Err(Refusal::ComputersTurn),
            Command::Play(square) => self.play(square),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::New(setup) => Ok(self.begin(setup)),
            Command::Retry(step) => self.retry(step),
        }?;
        self.pause();
        Ok(event)
    }

    /// Clears scores. Their finished games go too, as Undo could take back the points again.
    pub fn reset(&mut self, reset: Reset) {
        let current = self.game.pairing();
        let is_cleared =
            |it: Pairing| reset == Reset::All || it == current || it == current.swapped();
        self.scores.clear(is_cleared);
        if self.game.is_over() {
            self.begin(self.game.setup());
        }
        self.previous
            .take_if(|previous| previous.is_over() && is_cleared(previous.pairing()));
    }

    /// Plays the computer's move at once, if it is its turn.
    pub fn reply(&mut self) -> Option<Event> {
        if !self.game.is_computers_turn() {
            return None;
        }
        let opponent = self.game.setup().opponent;
        let square = opponent.choose(self.position(), &mut self.rng)?;
        self.pause();
        self.play(square).ok().and(Some(Event::Replied))
    }

    /// Lets time pass. The computer plays once its turn has lasted a moment.
    pub fn tick(&mut self, now: Duration) -> Option<Event> {
        if self.game.is_computers_turn() && self.wait.is_over(now) {
            return self.reply();
        }
        None
    }

    /// When the next tick is needed, if it is the computer's turn.
    pub fn reply_due(&self) -> Option<Duration> {
        self.game.is_computers_turn().then_some(self.wait.due())
    }

    /// Makes the computer's wait begin afresh at the next tick.
    pub fn pause(&mut self) {
        self.wait = Wait::default();
    }

    fn play(&mut self, square: Square) -> Result<Event, Refusal> {
        self.game.play(square).map_err(Refusal::Illegal)?;
        self.next = None;
        self.count_ending(1);
        Ok(Event::Played)
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        if self.game.can_undo() {
            self.count_ending(-1);
            self.game.undo();
            return Ok(Event::Undone);
        }
        let previous = self.previous.take().ok_or(Refusal::NothingToUndo)?;
        self.next = Some(mem::replace(&mut self.game, previous));
        self.resume();
        Ok(Event::BroughtBack)
    }

    fn retry(&mut self, step: usize) -> Result<Event, Refusal> {
        self.review()?;
        while self.game.can_undo() && self.game.cursor() >= step {
            self.undo()?;
        }
        Ok(Event::Retried)
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        if self.game.can_redo() {
            self.game.redo();
            self.count_ending(1);
            return Ok(Event::Redone);
        }
        let next = self.next.take().ok_or(Refusal::NothingToRedo)?;
        self.previous = Some(mem::replace(&mut self.game, next));
        self.resume();
        Ok(Event::Began)
    }

    fn begin(&mut self, setup: Setup) -> Event {
        let mut fresh = self.game.successor(setup);
        fresh.seat(self.seats);
        let mut left = mem::replace(&mut self.game, fresh);
        if left.can_undo() {
            // From where this game was left, Redo now leads to the fresh one.
            left.drop_redo();
            self.previous = Some(left);
        }
        // Undo must not let the next player take back someone else's point.
        self.previous.take_if(|game| !game.is_played_by(self.seats));
        self.next = None;
        Event::Began
    }

    /// Gives or takes back the game's point, if it stands finished.
    fn count_ending(&mut self, points: i64) {
        if let Some(ending) = self.position().ending() {
            self.scores.entry(self.game.pairing()).add(ending, points);
        }
    }
}

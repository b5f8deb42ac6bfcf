//! One sitting, as both front ends share it: the game, undo and the score.

mod game;
mod score;
mod setup;
#[cfg(test)]
mod tests;

use std::mem;

pub use game::Game;
pub use score::Score;
pub use setup::{First, Setup};

use crate::engine::{Illegal, Position, Square};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Square),
    Undo,
    Redo,
    New(Setup),
}

/// What a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    Played,
    Undone,
    Redone,
    /// Undo brought back the game before this one.
    BroughtBack,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    NothingToUndo,
    NothingToRedo,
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
    score: Score,
}

impl Controller {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            previous: None,
            next: None,
            score: Score::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn can_undo(&self) -> bool {
        self.game.can_undo() || self.previous.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game.can_redo() || self.next.is_some()
    }

    /// Carries out a command. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Event, Refusal> {
        match command {
            Command::Play(square) => self.play(square),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::New(setup) => Ok(self.begin(setup)),
        }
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
        Ok(Event::BroughtBack)
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        if self.game.can_redo() {
            self.game.redo();
            self.count_ending(1);
            return Ok(Event::Redone);
        }
        let next = self.next.take().ok_or(Refusal::NothingToRedo)?;
        self.previous = Some(mem::replace(&mut self.game, next));
        Ok(Event::Began)
    }

    fn begin(&mut self, setup: Setup) -> Event {
        let fresh = self.game.successor(setup);
        let mut left = mem::replace(&mut self.game, fresh);
        if left.can_undo() {
            // From where this game was left, Redo now leads to the fresh one.
            left.drop_redo();
            self.previous = Some(left);
        }
        self.next = None;
        Event::Began
    }

    /// Gives or takes back the game's point, if it stands finished.
    fn count_ending(&mut self, points: i32) {
        if let Some(ending) = self.position().ending() {
            self.score.add(ending, points);
        }
    }
}

//! One game's history: a list of positions and a cursor.

use super::{First, Setup};
use crate::engine::{Illegal, Mark, Position, Square};

/// A game, with the moves that were taken back and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// The empty board, then the position after each move.
    positions: Vec<Position>,
    /// How many moves stand, and so the index of the position on the board.
    cursor: usize,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let starter = match setup.first {
            First::X | First::Alternate => Mark::X,
            First::O => Mark::O,
        };
        Self::started_by(setup, starter)
    }

    fn started_by(setup: Setup, starter: Mark) -> Self {
        Self {
            setup,
            positions: vec![Position::new(starter)],
            cursor: 0,
        }
    }

    /// The game that follows this one.
    pub(super) fn successor(&self, setup: Setup) -> Self {
        if (self.setup.first, setup.first) != (First::Alternate, First::Alternate) {
            Self::new(setup)
        } else if self.is_over() {
            Self::started_by(setup, self.starter().other())
        } else {
            Self::started_by(setup, self.starter())
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn starter(&self) -> Mark {
        self.positions[0].mover()
    }

    pub fn position(&self) -> Position {
        self.positions[self.cursor]
    }

    pub fn is_over(&self) -> bool {
        self.position().ending().is_some()
    }

    /// Whether a person's move stands.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.cursor + 1 < self.positions.len()
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), Illegal> {
        let next = self.position().play(square)?;
        self.drop_redo();
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        self.cursor = self.cursor.saturating_sub(1);
    }

    pub(super) fn redo(&mut self) {
        self.cursor = (self.cursor + 1).min(self.positions.len() - 1);
    }

    pub(super) fn drop_redo(&mut self) {
        self.positions.truncate(self.cursor + 1);
    }
}

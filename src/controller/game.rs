//! One game's history: a list of positions and a cursor.

use super::{First, Lineup, PlayerId, ScoreKey, Seats, Setup};
use crate::engine::{Ending, Illegal, Mark, Position, Square};
use crate::strategy::{Finish, Opponent};

/// A game, with the moves that were taken back and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    lineup: Lineup,
    /// Whether it has had a hint, the outcomes or Undo, which keeps it from earning a trophy.
    pub is_aided: bool,
    /// The empty board, then the position after each move.
    positions: Vec<Position>,
    /// How many moves are on the board, and so the index of the position on the board.
    cursor: usize,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self::started_by(setup, setup.first.starter())
    }

    pub fn started_by(setup: Setup, starter: Mark) -> Self {
        Self {
            setup,
            lineup: Lineup::new(setup, Seats::default(), PlayerId::GUEST),
            is_aided: false,
            positions: vec![Position::new(setup.rules, starter)],
            cursor: 0,
        }
    }

    /// The game that follows this one. Under Take turns, a finished game changes the starter.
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

    /// The players who began this game. It stays theirs, whoever takes the seats later.
    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    /// Gives the game its players, who must suit its setup.
    pub fn seat(&mut self, lineup: Lineup) {
        self.lineup = lineup;
    }

    pub fn score_key(&self) -> ScoreKey {
        ScoreKey::new(self.lineup, self.setup.rules)
    }

    pub fn starter(&self) -> Mark {
        self.positions[0].mover()
    }

    pub fn position(&self) -> Position {
        self.positions[self.cursor]
    }

    /// How many moves are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_over(&self) -> bool {
        self.position().ending().is_some()
    }

    /// A draw with Perfect is praised, except under vanishing rules, where it can be bettered.
    pub fn finish(&self) -> Finish {
        let is_best_to_draw =
            self.setup.opponent == Opponent::Perfect && !self.setup.rules.marks_vanish();
        match self.position().ending() {
            Some(Ending::Won(winner)) if self.setup.is_computer(winner) => Finish::Defeat,
            Some(Ending::Drawn) if is_best_to_draw => Finish::Praised,
            _ => Finish::Usual,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        let turn = self.position().turn();
        turn.is_some_and(|mark| self.setup.is_computer(mark))
    }

    /// The empty board, then the position after each move that has not been taken back.
    pub fn history(&self) -> &[Position] {
        &self.positions[..=self.cursor]
    }

    /// Every move, also those that are taken back.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.positions
            .iter()
            .filter_map(|position| position.last_move())
    }

    /// This game with only its first `cursor` moves on the board, and the rest left for Redo. There
    /// is none if it has fewer moves.
    pub fn wound_to(self, cursor: usize) -> Option<Self> {
        (cursor < self.positions.len()).then_some(Self { cursor, ..self })
    }

    /// The index of the last position in which a person, and not the computer, moved.
    fn last_persons_turn(&self) -> Option<usize> {
        let mut before = self.positions[..self.cursor].iter();
        before.rposition(|position| !self.setup.is_computer(position.mover()))
    }

    /// Undo takes back a person's move, so the computer's opening move alone is nothing to undo.
    pub fn can_undo(&self) -> bool {
        self.last_persons_turn().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.positions.len()
    }

    /// Whether this game is unfinished and a person has moved in it, even if that move is taken
    /// back.
    pub fn can_be_continued(&self) -> bool {
        (self.can_undo() || self.can_redo()) && !self.is_over()
    }

    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        let next = self.position().play(square)?;
        self.drop_redo();
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Takes back a person's move, and the computer's move after it.
    pub fn undo(&mut self) {
        self.cursor = self.last_persons_turn().unwrap_or(self.cursor);
        self.is_aided = true;
    }

    /// Puts back a person's move, and the computer's move after it if there was one.
    pub fn redo(&mut self) {
        while self.can_redo() {
            self.cursor += 1;
            if !self.is_computers_turn() {
                break;
            }
        }
    }

    pub(super) fn drop_redo(&mut self) {
        self.positions.truncate(self.cursor + 1);
    }
}

//! A moment of a game. Whose turn it is and how the game ended are derived, never stored.

use super::{Board, Line, Mark, Square};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Won(Mark),
    Drawn,
}

/// Why a square can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Taken(Square),
    GameOver,
}

/// A position that legal moves have reached: [`Position::play`] is the only way to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    starter: Mark,
    plies: u8,
    board: Board,
    last: Option<Square>,
}

impl Position {
    pub fn new(starter: Mark) -> Self {
        Self {
            starter,
            plies: 0,
            board: Board::default(),
            last: None,
        }
    }

    pub fn board(self) -> Board {
        self.board
    }

    /// How many single moves have been played.
    pub fn plies(self) -> u8 {
        self.plies
    }

    /// The side that moves next, or would if the game went on.
    pub fn mover(self) -> Mark {
        if self.plies.is_multiple_of(2) {
            self.starter
        } else {
            self.starter.other()
        }
    }

    /// The side to move, until the game is over.
    pub fn turn(self) -> Option<Mark> {
        self.ending().is_none().then(|| self.mover())
    }

    pub fn last_move(self) -> Option<Square> {
        self.last
    }

    /// The lines that ended the game, which only the last move can have made.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.board.lines(self.mover().other())
    }

    pub fn ending(self) -> Option<Ending> {
        if self.lines().next().is_some() {
            Some(Ending::Won(self.mover().other()))
        } else {
            self.board.empty().is_empty().then_some(Ending::Drawn)
        }
    }

    pub fn play(self, square: Square) -> Result<Self, Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::GameOver);
        }
        if !self.board.empty().contains(square) {
            return Err(Illegal::Taken(square));
        }
        let mut next = self;
        let mover = self.mover();
        next.board
            .set_marks(mover, self.board.marks(mover) | square);
        next.last = Some(square);
        next.plies += 1;
        Ok(next)
    }
}

//! A moment of a game. Whose turn it is and how the game ended are derived, never stored.

use super::{Board, Line, Mark, RuleSet, Square, Squares};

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

/// A position that legal moves have reached: [`Position::play`] is the only way to one. It is a
/// small `Copy` value, so a move returns a new position and leaves the old one as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: RuleSet,
    starter: Mark,
    plies: u8,
    board: Board,
    recent: [Option<Square>; 6],
}

impl Position {
    /// The empty board, on which `starter` makes the first move.
    pub fn new(rules: RuleSet, starter: Mark) -> Self {
        Self {
            rules,
            starter,
            plies: 0,
            board: Board::default(),
            recent: [None; 6],
        }
    }

    pub fn rules(self) -> RuleSet {
        self.rules
    }

    pub fn board(self) -> Board {
        self.board
    }

    /// How many single moves have been played.
    pub fn plies(self) -> u8 {
        self.plies
    }

    /// How many more single moves there can be before the game is a draw.
    pub fn plies_left(self) -> u8 {
        self.rules.move_limit() - self.plies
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

    /// The last six moves, newest first. Under vanishing rules these are the marks on the board.
    pub fn recent(self) -> [Option<Square>; 6] {
        self.recent
    }

    /// The same position without the order of its moves, unless the rules depend on that.
    #[must_use]
    pub fn forgetting_order(mut self) -> Self {
        if !self.rules.marks_vanish() {
            self.recent = [None; 6];
        }
        self
    }

    pub fn last_move(self) -> Option<Square> {
        self.recent[0]
    }

    /// The square of the mark that a side's next move removes.
    ///
    /// ```
    /// use tictactoe::engine::{Mark, Position, RuleSet, Square};
    ///
    /// let position = Position::new(RuleSet::Vanishing, Mark::X).after(&[1, 2, 3, 4, 5, 8]);
    /// assert_eq!(position.vanishing(Mark::X), Square::new(1));
    /// assert_eq!(position.after(&[6]).board().written(), ".OXOXX.O.");
    /// ```
    pub fn vanishing(self, mark: Mark) -> Option<Square> {
        let age = if mark == self.mover() { 5 } else { 4 };
        self.recent[age].filter(|_| self.rules.marks_vanish() && self.ending().is_none())
    }

    /// Whether the mark on a square is the next of its side to go.
    pub fn vanishes_next(self, square: Square) -> bool {
        Mark::BOTH
            .iter()
            .any(|&m| self.vanishing(m) == Some(square))
    }

    /// A side's marks in the order in which they vanish. There are none unless marks vanish and the
    /// game goes on.
    pub fn vanishing_order(self, mark: Mark) -> Vec<Square> {
        let matters = self.rules.marks_vanish() && self.ending().is_none();
        let oldest_first = self.recent.into_iter().rev().flatten();
        oldest_first
            .filter(|&it| matters && self.board.get(it) == Some(mark))
            .collect()
    }

    /// After how many of its side's moves the mark on a square goes: 1, 2 or 3.
    pub fn lifetime(self, square: Square) -> Option<u8> {
        let newest_first = self
            .vanishing_order(self.board.get(square)?)
            .into_iter()
            .rev();
        let mut lifetimes = newest_first.zip([3, 2, 1]);
        lifetimes.find_map(|(it, moves)| (it == square).then_some(moves))
    }

    /// A side's marks that will still stand after its next move.
    pub fn lasting(self, mark: Mark) -> Squares {
        let marks = self.board.marks(mark);
        self.vanishing(mark).map_or(marks, |oldest| marks - oldest)
    }

    /// The empty squares on which a side would win, if it were to move now.
    pub fn threats(self, mark: Mark) -> Squares {
        if self.rules.line_loses() {
            return Squares::NONE;
        }
        Line::gaps(self.lasting(mark), self.board.empty())
    }

    /// The empty squares on which a side would get two threats, if it were to move now.
    pub fn forks(self, mark: Mark) -> Squares {
        let marks = self.board.marks(mark);
        let empty = self.board.empty();
        let forks = |&square: &Square| {
            self.rules.has_forks() && Line::gaps(marks | square, empty - square).len() > 1
        };
        empty.iter().filter(forks).collect()
    }

    /// The lines in which a mark on this empty square would make two, with the third square still
    /// empty.
    pub fn lines_begun(self, mark: Mark, square: Square) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(move |line| {
            let missing = line.squares() - self.board.marks(mark);
            missing.len() == 2 && missing.contains(square) && self.board.empty().contains(missing)
        })
    }

    /// The lines that a side's next move could complete, which in misère it must not.
    /// The last square of one may still hold a mark that vanishes before then.
    pub fn open_lines(self, mark: Mark) -> impl Iterator<Item = Line> {
        let mover = self.mover();
        let vacated = self.vanishing(mover).filter(|_| mark != mover);
        let free = self.board.empty() | vacated.into_iter().collect::<Squares>();
        Line::ALL.into_iter().filter(move |line| {
            let gap = line.squares() - self.lasting(mark);
            gap.len() == 1 && free.contains(gap)
        })
    }

    /// The lines that ended the game, which only the last move can have made.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        Line::within(self.board.marks(self.mover().other()))
    }

    pub fn is_in_line(self, square: Square) -> bool {
        self.lines().any(|line| line.squares().contains(square))
    }

    /// How the game has ended, or nothing while it goes on.
    pub fn ending(self) -> Option<Ending> {
        if self.lines().next().is_none() {
            (self.plies_left() == 0).then_some(Ending::Drawn)
        } else if self.rules.line_loses() {
            Some(Ending::Won(self.mover()))
        } else {
            Some(Ending::Won(self.mover().other()))
        }
    }

    /// The position after the side to move has played a square.
    ///
    /// ```
    /// use tictactoe::engine::{Illegal, Mark, Position, RuleSet, Square};
    ///
    /// let start = Position::new(RuleSet::Classic, Mark::X);
    /// let next = start.play(Square::CENTRE)?;
    /// assert_eq!(next.turn(), Some(Mark::O));
    /// assert_eq!(next.play(Square::CENTRE), Err(Illegal::Taken(Square::CENTRE)));
    /// # Ok::<(), Illegal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move is refused if the square is taken or the game is over.
    pub fn play(self, square: Square) -> Result<Self, Illegal> {
        if self.ending().is_some() {
            Err(Illegal::GameOver)
        } else if !self.board.empty().contains(square) {
            Err(Illegal::Taken(square))
        } else {
            Ok(self.with(square, self.lasting(self.mover())))
        }
    }

    /// The position after the moves on the squares with these numbers, for an illustration.
    #[must_use]
    pub fn after(mut self, numbers: &[u8]) -> Self {
        for square in numbers.iter().copied().filter_map(Square::new) {
            self = self.play(square).unwrap_or(self);
        }
        self
    }

    /// Every legal move, with the position that it leads to.
    pub fn moves(self) -> impl Iterator<Item = (Square, Self)> {
        let open = self.turn().map_or(Squares::NONE, |_| self.board.empty());
        let lasting = self.lasting(self.mover());
        open.iter().map(move |s| (s, self.with(s, lasting)))
    }

    /// The same board after more moves, for tests of the move limit.
    #[cfg(test)]
    pub(super) fn delayed(mut self, plies: u8) -> Self {
        self.plies += plies;
        self
    }

    fn with(mut self, square: Square, lasting: Squares) -> Self {
        self.board.set_marks(self.mover(), lasting | square);
        self.recent.copy_within(..5, 1);
        self.recent[0] = Some(square);
        self.plies += 1;
        self
    }
}

//! The marks on the nine squares, and the lines they make.

use super::{Mark, Square, Squares};

/// A row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(Squares);

impl Line {
    pub const ALL: [Self; 8] = [
        Self(Squares::numbered([1, 2, 3])),
        Self(Squares::numbered([4, 5, 6])),
        Self(Squares::numbered([7, 8, 9])),
        Self(Squares::numbered([1, 4, 7])),
        Self(Squares::numbered([2, 5, 8])),
        Self(Squares::numbered([3, 6, 9])),
        Self(Squares::numbered([1, 5, 9])),
        Self(Squares::numbered([3, 5, 7])),
    ];

    /// The lines that lie wholly on `squares`.
    pub fn within(squares: Squares) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |line| squares.contains(line.0))
    }

    /// The `empty` squares that would give these marks a line.
    pub fn gaps(marks: Squares, empty: Squares) -> Squares {
        let missing = Self::ALL.into_iter().map(|line| line.0 - marks);
        missing
            .filter(|&gap| gap.len() == 1 && empty.contains(gap))
            .collect()
    }

    pub fn squares(self) -> Squares {
        self.0
    }
}

/// Which mark stands where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([Squares; 2]);

impl Board {
    pub fn get(self, square: Square) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.marks(mark).contains(square))
    }

    pub fn marks(self, mark: Mark) -> Squares {
        self.0[mark as usize]
    }

    pub fn empty(self) -> Squares {
        Squares::ALL - self.0[0] - self.0[1]
    }

    /// The squares in order as `X`, `O` or `.`.
    pub fn written(self) -> String {
        let sign = |square: Square| self.get(square).map_or(".", Mark::letter);
        Squares::ALL.iter().map(sign).collect()
    }

    pub(super) fn set_marks(&mut self, mark: Mark, squares: Squares) {
        self.0[mark as usize] = squares;
    }
}

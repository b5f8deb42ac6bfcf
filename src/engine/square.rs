//! One square, and sets of them.

use std::{fmt, ops};

/// A square, numbered 1 to 9 from the top left, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub const CENTRE: Self = Self(5);

    pub const ROWS: [[Self; 3]; 3] = [
        [Self(1), Self(2), Self(3)],
        [Self(4), Self(5), Self(6)],
        [Self(7), Self(8), Self(9)],
    ];

    pub fn new(number: u8) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number))
    }

    /// The square in a row and a column, each counted from 1.
    pub fn at(row: u8, column: u8) -> Option<Self> {
        let fits = (1..=3).contains(&row) && (1..=3).contains(&column);
        fits.then(|| Self((row - 1) * 3 + column))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn row(self) -> u8 {
        (self.0 - 1) / 3 + 1
    }

    pub fn is_corner(self) -> bool {
        self.row() != 2 && self.column() != 2
    }

    pub fn column(self) -> u8 {
        (self.0 - 1) % 3 + 1
    }

    /// Where the square is when the top and bottom rows change places.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self((3 - self.row()) * 3 + self.column())
    }

    /// Where the square is after a quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        Self((self.column() - 1) * 3 + 4 - self.row())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of squares, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u16);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b111_111_111);

    pub(super) const fn numbered(numbers: [u8; 3]) -> Self {
        Self(1 << (numbers[0] - 1) | 1 << (numbers[1] - 1) | 1 << (numbers[2] - 1))
    }

    pub fn contains(self, squares: impl Into<Self>) -> bool {
        (squares.into() - self).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[expect(clippy::cast_possible_truncation, reason = "there are 16 bits")]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    /// The square with the lowest number.
    #[expect(clippy::cast_possible_truncation, reason = "there are 16 bits")]
    pub fn first(self) -> Option<Square> {
        Square::new(self.0.trailing_zeros() as u8 + 1)
    }

    /// The squares in rising order.
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.first().inspect(|&square| self = self - square))
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << (square.0 - 1))
    }
}

impl<T: Into<Self>> FromIterator<T> for Squares {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl<T: Into<Self>> ops::BitOr<T> for Squares {
    type Output = Self;

    fn bitor(self, more: T) -> Self {
        Self(self.0 | more.into().0)
    }
}

impl<T: Into<Self>> ops::Sub<T> for Squares {
    type Output = Self;

    fn sub(self, less: T) -> Self {
        Self(self.0 & !less.into().0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|s| s.0)).finish()
    }
}

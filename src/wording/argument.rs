//! What can stand in a message.

use fluent_bundle::FluentValue;

use super::{Words, say};
use crate::engine::{Line, Mark, Square, Squares};

pub trait Argument {
    fn value(&self, words: &Words) -> FluentValue<'_>;

    /// The length of a list. A message gets that of `$squares` as `$squares-count`.
    fn length(&self) -> Option<u8> {
        None
    }
}

/// Squares as a list.
#[derive(Clone, Copy)]
pub enum List {
    /// `3, 4 and 8`
    All(Squares),
    /// `3, 4 or 8`
    Any(Squares),
}

impl Argument for List {
    fn value(&self, words: &Words) -> FluentValue<'_> {
        let (Self::All(squares) | Self::Any(squares)) = *self;
        let mut numbers: Vec<u8> = squares
            .iter()
            .map(|it| words.numbering.number(it))
            .collect();
        numbers.sort_unstable();
        let last = numbers.pop().unwrap_or_default();
        if numbers.is_empty() {
            return last.into();
        }
        let most = words.list_commas(numbers.iter().map(u8::to_string));
        match self {
            Self::All(_) => say!(words, "and", first = most, second = last).into(),
            Self::Any(_) => say!(words, "or", first = most, second = last).into(),
        }
    }

    fn length(&self) -> Option<u8> {
        let (Self::All(squares) | Self::Any(squares)) = *self;
        Some(squares.len())
    }
}

impl Argument for Square {
    fn value(&self, words: &Words) -> FluentValue<'_> {
        words.numbering.number(*self).into()
    }
}

impl Argument for Line {
    fn value(&self, _: &Words) -> FluentValue<'_> {
        let numbers: Vec<u8> = self.squares().iter().map(Square::number).collect();
        FluentValue::from(match numbers[..] {
            [1, 2, 3] => "top",
            [4, 5, 6] => "across",
            [7, 8, 9] => "bottom",
            [1, 4, 7] => "left",
            [2, 5, 8] => "down",
            [3, 6, 9] => "right",
            _ => "diagonal",
        })
    }
}

impl Argument for Mark {
    fn value(&self, _: &Words) -> FluentValue<'_> {
        self.letter().into()
    }
}

impl Argument for bool {
    fn value(&self, _: &Words) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Argument for u8 {
    fn value(&self, _: &Words) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for usize {
    fn value(&self, _: &Words) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for &str {
    fn value(&self, _: &Words) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for String {
    fn value(&self, _: &Words) -> FluentValue<'_> {
        self.as_str().into()
    }
}

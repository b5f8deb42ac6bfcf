//! Typed facts in, messages out. The texts are in `assets/locales`, but for the terminal's own.
//!
//! Scripts and screen readers depend on some English phrases, which `docs/text.md` and
//! `docs/window.md` list.

/// A message with named arguments: `say!(words, "played", player = name, square = square)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($id, &[$((stringify!($name), &$value)),*])
    };
}

mod board;
mod coach;
mod game;
mod keys;
mod language;
pub mod launch;
mod learn;
mod pages;
mod save;
pub mod terminal;
#[cfg(test)]
pub mod tests;

use fluent_bundle::{FluentArgs, FluentValue};

pub use keys::KeyName;
pub use language::Language;

use crate::engine::{Mark, Square, Squares};
use crate::save::{Names, Numbering};

/// How to put things to one player.
#[derive(Clone, Debug, Default)]
pub struct Words {
    pub language: Language,
    pub numbering: Numbering,
    pub names: Names,
}

type Arguments<'a> = [(&'static str, &'a dyn Argument)];

impl Words {
    /// A message that has no arguments.
    pub fn text(&self, id: &str) -> String {
        self.message(id, &[])
    }

    fn message(&self, id: &str, arguments: &Arguments<'_>) -> String {
        let bundle = self.language.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let values = arguments.iter().map(|&(name, it)| (name, it.value(self)));
        let (values, mut errors) = (values.collect::<FluentArgs<'_>>(), Vec::new());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.into(), String::from)
    }

    /// Joins the sentences that aren't empty.
    pub fn sentences<const N: usize>(&self, parts: [String; N]) -> String {
        let said = parts.into_iter().filter(|part| !part.is_empty());
        let joined = said.reduce(|one, two| say!(self, "sentences", first = one, second = two));
        joined.unwrap_or_default()
    }

    /// Ends a name or a list like a sentence, so that a voice pauses after it.
    pub fn stop(&self, text: &str) -> String {
        say!(self, "stop", text = text)
    }

    /// Joins the parts of a name or a list.
    pub fn commas(&self, parts: impl IntoIterator<Item = String>) -> String {
        let joined = parts.into_iter();
        let joined = joined.reduce(|one, two| say!(self, "comma", first = one, second = two));
        joined.unwrap_or_default()
    }

    /// `3, 4 and 8`
    fn all(&self, squares: Squares) -> String {
        self.list("and", squares)
    }

    /// `3, 4 or 8`
    fn any(&self, squares: Squares) -> String {
        self.list("or", squares)
    }

    fn list(&self, last_joint: &str, squares: Squares) -> String {
        let is_listed = |&n: &u8| {
            self.numbering
                .square(n)
                .is_some_and(|s| squares.contains(s))
        };
        let mut numbers = (1..=9).filter(is_listed).map(|number| number.to_string());
        let last = numbers.next_back().unwrap_or_default();
        match self.commas(numbers) {
            most if most.is_empty() => last,
            most => say!(self, last_joint, first = most, second = last),
        }
    }
}

/// What can stand in a message.
trait Argument {
    fn value(&self, words: &Words) -> FluentValue<'_>;
}

impl Argument for Square {
    fn value(&self, words: &Words) -> FluentValue<'_> {
        let number = usize::from(words.numbering.number(*self));
        "0123456789"[number..=number].into()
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

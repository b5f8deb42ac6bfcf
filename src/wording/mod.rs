//! Turns facts, such as a hint, into text. The texts are in `assets/locales`, but for the terminal's own.
//!
//! Scripts and screen readers depend on some English phrases, which the pages in
//! `docs/reference` list.

mod argument;
mod bin;
mod board;
mod classes;
mod coach;
mod game;
mod keys;
mod language;
pub mod launch;
mod learn;
#[cfg(test)]
mod outline;
mod pages;
mod players;
mod save;
pub mod terminal;
#[cfg(test)]
pub mod tests;
mod tournament;

/// What the build script makes of `en.ftl`.
pub mod checks {
    include!(concat!(env!("OUT_DIR"), "/checks.rs"));
}

use fluent_bundle::FluentArgs;

use argument::Argument;
pub use keys::KeyName;
pub use language::Language;

use crate::engine::Numbering;
use crate::players::Name;

/// The one way to ask for a text: `say!(words, "played", player = name, square = square)`.
/// It compiles only if `en.ftl` has that message, with exactly those arguments.
macro_rules! say {
    ($words:expr, $id:tt $(, $name:ident = $value:expr)* $(,)?) => {{
        $crate::wording::checks::check!($id $($name)*);
        $words.unchecked_message($id, &[$((stringify!($name), &$value)),*])
    }};
}
pub(crate) use say;

/// What every text depends on: the language, the squares' numbers and the players' names.
#[derive(Clone, Debug, Default)]
pub struct Words {
    pub language: Language,
    pub numbering: Numbering,
    /// X's and O's.
    pub names: [Name; 2],
}

impl Words {
    /// Only [`say`] should call this, as it checks the id and the arguments. A message that the
    /// language lacks is given in English.
    pub fn unchecked_message(&self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let mut values = FluentArgs::new();
        for &(name, argument) in arguments {
            values.set(name, argument.value(self));
            if let Some(length) = argument.length() {
                values.set(format!("{name}-count"), length);
            }
        }
        let own = self.language.format(id, &values);
        let text = own.or_else(|| Language::ENGLISH.format(id, &values));
        text.unwrap_or_else(|| id.into())
    }

    /// Joins the sentences that aren't empty.
    pub fn sentences(&self, parts: impl IntoIterator<Item = impl Into<String>>) -> String {
        let said = parts
            .into_iter()
            .map(Into::into)
            .filter(|part| !part.is_empty());
        let joined = said.reduce(|one, two| say!(self, "sentences", first = one, second = two));
        joined.unwrap_or_default()
    }

    /// Ends a name or a list like a sentence, so that a voice pauses after it.
    pub fn stop(&self, text: &str) -> String {
        if text.ends_with(['?', '？']) {
            return text.into();
        }
        say!(self, "stop", text = text)
    }

    /// `Ada, Ben, Inés`. Names are listed without an "and", which in Spanish depends on the name.
    pub fn list_commas(&self, items: impl IntoIterator<Item = String>) -> String {
        items
            .into_iter()
            .reduce(|one, two| say!(self, "list-comma", first = one, second = two))
            .unwrap_or_default()
    }

    /// Joins the parts of an accessible name, such as `Square 5, X`.
    pub fn commas(&self, parts: impl IntoIterator<Item = String>) -> String {
        let joined = parts.into_iter();
        let joined = joined.reduce(|one, two| say!(self, "comma", first = one, second = two));
        joined.unwrap_or_default()
    }
}

//! The words that the game must know in all its languages at once, whichever one it speaks.

use std::error::Error;
use std::fmt::Write;

use fluent_syntax::ast::{Entry, PatternElement};

/// Each constant that is written, and the id of the message or the term that it is made of.
const LISTS: [(&str, &str); 8] = [
    ("GUEST", "guest"),
    ("FIRST_LIST", "first-list"),
    ("NAME", "heading-name"),
    ("FIRST_NAME", "heading-first-name"),
    ("SURNAME", "heading-surname"),
    ("PUPIL", "heading-pupil"),
    ("SUM", "heading-sum"),
    ("AND", "list-and"),
];

/// Rust source with a constant for each list, given the texts of the locale files.
pub fn constants(locales: &[String]) -> Result<String, Box<dyn Error>> {
    let mut source = String::new();
    for (constant, id) in LISTS {
        let mut words = Vec::<&str>::new();
        for locale in locales {
            let text = plain_text(locale, id).ok_or(format!("a locale file lacks {id}"))?;
            words.extend(text.split(',').map(str::trim));
        }
        writeln!(source, "pub const {constant}: &[&str] = &{words:?};")?;
    }
    Ok(source)
}

fn plain_text<'a>(locale: &'a str, id: &str) -> Option<&'a str> {
    let file = fluent_syntax::parser::parse(locale).unwrap_or_else(|(partly, _)| partly);
    let pattern = file.body.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == id => message.value,
        Entry::Term(term) if term.id.name == id => Some(term.value),
        _ => None,
    })?;
    match pattern.elements[..] {
        [PatternElement::TextElement { value }] => Some(value),
        _ => None,
    }
}

//! A player's name, which stays the text that was typed.

use std::sync::LazyLock;

use caseless::Caseless;
use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::vocabulary;

/// One short line. The guest's is blank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    /// The most characters that a name has. They are counted as a person counts them, so a flag or
    /// an accented letter is one.
    pub const LONGEST: usize = 32;

    /// The most bytes of one character. A character can carry any number of accents, and no real
    /// one needs more.
    const LARGEST_CHARACTER: usize = 40;

    /// Cleans a text until that changes it no more, so that a saved name reads back as itself.
    /// Once isn't always enough: cutting a character can join it to the next.
    pub fn new(typed: &str) -> Self {
        let mut name = cleaned(typed);
        loop {
            let again = cleaned(&name);
            if again == name {
                return Self(name);
            }
            name = again;
        }
    }

    /// Whether a text is too long for a name.
    pub fn cuts(typed: &str) -> bool {
        let line = one_line(typed);
        let characters = line.graphemes(true).skip_while(|it| is_blank(it));
        characters.skip(Self::LONGEST).any(|it| !is_blank(it))
    }

    /// This name if it is free, and otherwise the first free one of `Ada 2`, `Ada 3` and so on. No list
    /// is long enough to take all the numbers.
    pub fn or_numbered(&self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let numbered = (2..=99).map(|number| self.numbered(number));
        let mut names = [self.clone()].into_iter().chain(numbered);
        names.find(|it| !is_taken(it)).unwrap_or_default()
    }

    fn numbered(&self, number: u8) -> Self {
        let characters = self.shown().unwrap_or("?").graphemes(true);
        let start: String = characters.take(Self::LONGEST - 3).collect();
        Self::new(&format!("{start} {number}"))
    }

    pub fn typed(&self) -> &str {
        &self.0
    }

    /// The name to show, unless it is blank.
    pub fn shown(&self) -> Option<&str> {
        let (start, last) = self
            .0
            .grapheme_indices(true)
            .rfind(|(_, it)| !is_blank(it))?;
        Some(&self.0[..start + last.len()])
    }

    pub(super) fn trimmed(&self) -> Self {
        Self(self.shown().unwrap_or_default().into())
    }

    /// This name with one space between its words and none around them, as a new player gets it.
    pub fn tidied(&self) -> Self {
        Self::new(&single_spaced(self.shown().unwrap_or_default())).trimmed()
    }

    pub fn key(&self) -> String {
        key(self.shown().unwrap_or_default())
    }

    /// Whether two names of classes count as one. What any language calls the first list is the same as
    /// its blank name.
    pub fn is_same_class(&self, other: &Self) -> bool {
        static FIRST_LIST: LazyLock<Vec<String>> =
            LazyLock::new(|| vocabulary::FIRST_LIST.iter().copied().map(key).collect());
        let own_key =
            |it: &Self| Some(it.key()).filter(|it| !it.is_empty() && !FIRST_LIST.contains(it));
        own_key(self) == own_key(other)
    }

    /// What to sort by, with `alphanumeric_sort`.
    pub fn sort_key(&self) -> String {
        without_accents(&self.key())
    }

    /// Whether this name is what one of the game's languages calls the guest.
    pub fn is_the_guests(&self) -> bool {
        static KEYS: LazyLock<Vec<String>> =
            LazyLock::new(|| vocabulary::GUEST.iter().copied().map(key).collect());
        KEYS.contains(&self.key())
    }

    /// Whether this name begins with a text, in any letter case. A plain letter also matches one
    /// with an accent.
    pub fn begins_with(&self, typed: &str) -> bool {
        let space = if typed.ends_with(' ') { " " } else { "" };
        let typed = key(typed) + space;
        self.key().starts_with(&typed) || self.sort_key().starts_with(&typed)
    }
}

/// What is equal for texts that look the same: Unicode's compatibility caseless form, without what
/// can't be seen, and with one kind of apostrophe and one kind of hyphen.
pub fn key(text: &str) -> String {
    let plain = |c: char| match c {
        '‘' | '’' | 'ʼ' | 'ʻ' | '`' | '´' | '′' => '\'',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ => c,
    };
    let visible = text.chars().filter(|&c| !is_invisible(c)).map(plain);
    let folded = visible.nfd().default_case_fold().nfkd();
    single_spaced(&folded.default_case_fold().nfkd().collect::<String>())
}

/// A [`key`] in which É is E, and also Ł is L and Ø is O, which Unicode doesn't take apart. Other
/// scripts keep their letters, and so their own order.
pub fn without_accents(key: &str) -> String {
    let mut plain = String::new();
    // Й is a letter of its own, which follows И.
    for c in key
        .replace("и\u{306}", "й")
        .chars()
        .filter(|&c| !is_combining_mark(c))
    {
        match c {
            'À'..='ʯ' => plain += any_ascii::any_ascii_char(c),
            _ => plain.push(c),
        }
    }
    plain
}

pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}

fn one_line(typed: &str) -> String {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    // These characters change the direction of writing, and would turn round the rest of any
    // sentence that the name stands in.
    let steers = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    typed.replace(breaks, " ").replace(steers, "")
}

fn cleaned(typed: &str) -> String {
    let line = one_line(typed);
    let characters = line.graphemes(true).skip_while(|it| is_blank(it));
    characters.take(Name::LONGEST).map(shortened).collect()
}

/// Cuts a character that has too many bytes. Its invisible parts go first, because they can precede
/// its letter, which cutting from the end would lose.
fn shortened(character: &str) -> String {
    let mut kept = character.to_owned();
    if kept.len() > Name::LARGEST_CHARACTER {
        kept.retain(|c| get_general_category(c) != GeneralCategory::Format);
        kept.truncate(kept.floor_char_boundary(Name::LARGEST_CHARACTER));
    }
    kept
}

/// Whether a text shows nothing of its own.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| {
        c.is_whitespace()
            || is_invisible(c)
            || get_general_category(c) == GeneralCategory::NonspacingMark
    })
}

fn is_invisible(c: char) -> bool {
    // Hangul's fillers and the empty Braille cell show nothing, although Unicode classes them as
    // letters and a symbol.
    let is_filler = matches!(
        c,
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}'
    );
    let is_variation_selector = matches!(c, '\u{fe00}'..='\u{fe0f}');
    is_filler || is_variation_selector || get_general_category(c) == GeneralCategory::Format
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn a_name_is_32_whole_characters_that_can_be_seen() {
        let accented = "e\u{301}".repeat(32);
        for (typed, shown) in [
            (
                "Christopher Featherstone-Hughes🇩🇪",
                Some("Christopher Featherstone-Hughes🇩🇪"),
            ),
            (
                "Christopher Featherstone-Hughess🇩🇪",
                Some("Christopher Featherstone-Hughess"),
            ),
            (&"e\u{301}".repeat(33), Some(&accented)),
            ("👨‍👩‍👧‍👦", Some("👨‍👩‍👧‍👦")),
            ("\u{feff} Ada\u{200b} ", Some("Ada")),
            ("\u{202e}Ada", Some("Ada")),
            (&("\u{600}".repeat(20) + "AB"), Some("AB")),
            ("\u{200b}\u{200b}\u{2060}", None),
            ("\u{3164} \u{fe0f}", None),
        ] {
            assert_eq!(Name::new(typed).shown(), shown);
        }
        let piled = format!("a{}", "\u{301}".repeat(9000));
        assert!(Name::new(&piled).typed().len() <= 40);
    }
}

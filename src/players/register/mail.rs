//! A mail's line of addresses: `To: 'Ann Lee' <ann@example.org>, cy@example.org`.

use super::{Item, tidy};
use crate::players::name::single_spaced;

/// What stands around a name or an address, and is no part of it.
const WRAPPING: [char; 13] = [
    ' ', ',', ';', '"', '\'', '“', '”', '‘', '’', '(', ')', '<', '>',
];

/// Whether a text has a line of addresses. A table's row with one address in it is none.
pub fn is_address_list(text: &str) -> bool {
    let is_only_line = text.lines().count() == 1;
    text.lines().any(|line| {
        let addresses = line.matches('@').count();
        let has_a_mails_signs = line.contains('<') || without_label(line) != line;
        !line.contains('\t')
            && (addresses > 0 && has_a_mails_signs || addresses > 1 && is_only_line)
    })
}

pub fn read(text: &str) -> Vec<Item> {
    let mut lines = Vec::<Item>::new();
    for line in text.lines() {
        // A name may have a comma in it, so only an address ends one.
        let mut addressee = String::new();
        for piece in without_label(line).split_inclusive([',', ';', '>']) {
            addressee += piece;
            if piece.ends_with(';') || piece.contains('@') {
                lines.push(name_in(&addressee));
                addressee.clear();
            }
        }
        lines.push(name_in(&addressee));
    }
    lines
}

/// A line without its `To:`, in whatever language.
fn without_label(line: &str) -> &str {
    match line.split_once([':', '：']) {
        Some((label, rest)) if label.trim_end().chars().all(char::is_alphabetic) => rest,
        _ => line,
    }
}

fn name_in(addressee: &str) -> Item {
    let addressee = single_spaced(addressee.trim_matches(WRAPPING));
    let before_address = addressee.split('<').next().unwrap_or_default();
    match tidy::name(before_address).trim_matches(WRAPPING) {
        "" => Item::Nameless(addressee),
        name => Item::Name(name.into()),
    }
}

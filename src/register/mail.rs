//! A mail's line of addresses: `To: 'Ann Lee' <ann@example.org>, cy@example.org`.

use super::tidy;
use crate::players::name::single_spaced;

/// What stands around a name or an address, and is no part of it.
const WRAPPING: [char; 13] = [
    ' ', ',', ';', '"', '\'', '“', '”', '‘', '’', '(', ')', '<', '>',
];

/// Whether there is a line of addresses. A table's row with one address in it is none.
pub fn is_address_list(lines: &[&str]) -> bool {
    lines.iter().any(|&line| {
        let addresses = line.matches('@').count();
        let has_a_mails_signs = line.contains('<') || without_label(line) != line;
        !line.contains('\t')
            && (addresses > 0 && has_a_mails_signs || addresses > 1 && lines.len() == 1)
    })
}

/// Each one's name, or else their address.
pub fn addressees(lines: &[&str]) -> Vec<String> {
    let mut names = Vec::<String>::new();
    for line in lines {
        // A name may have a comma in it, so only an address ends one.
        let mut addressee = String::new();
        for piece in without_label(line).split_inclusive([',', ';', '>']) {
            addressee += piece;
            if piece.ends_with(';') || piece.contains('@') {
                names.push(name_in(&addressee));
                addressee.clear();
            }
        }
        names.push(name_in(&addressee));
    }
    names
}

/// A line without its `To:`, in whatever language.
fn without_label(line: &str) -> &str {
    match line.split_once([':', '：']) {
        Some((label, rest)) if label.trim_end().chars().all(char::is_alphabetic) => rest,
        _ => line,
    }
}

fn name_in(addressee: &str) -> String {
    let addressee = single_spaced(addressee.trim_matches(WRAPPING));
    let before_address = addressee.split('<').next().unwrap_or_default();
    match tidy::name(before_address).trim_matches(WRAPPING) {
        "" => addressee,
        name => name.into(),
    }
}

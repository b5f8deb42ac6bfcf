//! Tells the names in a mail from the sentences around them.

use super::tidy;

/// The signs that end a sentence, or lead into a list.
pub const STOPS: [char; 8] = ['.', '!', '?', ':', '。', '！', '？', '：'];
/// A full stop after one of these belongs to a name.
const ABBREVIATIONS: [&str; 10] = ["Jr", "Sr", "St", "Mr", "Mrs", "Ms", "Dr", "Ma", "Wm", "Fco"];

/// A line's sentences, each with the sign that ends it.
pub fn sentences(line: &str) -> Vec<&str> {
    let mut sentences = Vec::<&str>::new();
    let mut start = 0;
    for (at, sign) in line.match_indices(STOPS) {
        let end = at + sign.len();
        let is_before_a_gap = !sign.is_ascii() || line[end..].starts_with(' ');
        if is_before_a_gap && ends_a_sentence(&line[start..end]) {
            sentences.push(line[start..end].trim());
            start = end;
        }
    }
    sentences.push(line[start..].trim());
    sentences.retain(|it| !it.is_empty());
    sentences
}

/// Whether a text ends in a stop. The dot after an initial, `Jr` or an item's number is none.
pub fn ends_a_sentence(text: &str) -> bool {
    let Some(rest) = text.strip_suffix('.') else {
        return text.ends_with(STOPS);
    };
    let word = rest.rsplit([' ', ',', '.']).next().unwrap_or_default();
    tidy::has_a_word(word) && !ABBREVIATIONS.contains(&word)
}

/// Whether a word is in lower case, and too long for the `de` or `van` in a name.
pub fn is_a_common_word(word: &str) -> bool {
    !word.contains(char::is_uppercase)
        && word.starts_with(char::is_lowercase)
        && word.chars().count() > 3
}

/// Whether a text is like `Best wishes`, which needs no stop to be told from a name.
pub fn is_a_phrase(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.rsplit(' ').next().is_some_and(is_a_common_word)
}

/// Whether a text looks like a person's name, or like two with `and` between them.
pub fn is_a_name(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let last = words[words.len() - 1];
    let ends_in_lower_case =
        last.starts_with(char::is_lowercase) && !last.contains(char::is_uppercase);
    tidy::has_a_word(text)
        && !text.contains(|c: char| c.is_numeric() || c == '@')
        && words.len() <= 7
        && !ends_in_lower_case
        && !words.into_iter().any(is_a_common_word)
}

/// Whether a name has more than a first name. A Chinese one has no space in it.
pub fn is_whole(name: &str) -> bool {
    name.contains(' ') || tidy::is_han(name)
}

/// The lines above and below the names, if the text is a mail: its greeting and its closing.
pub fn frame<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let end_in_commas = 2 * lines.iter().filter(|it| it.ends_with(',')).count() > lines.len();
    let is_a_sentence = |line: &&str| {
        let is_one_cell = !line.contains(['\t', ';', '|', ',']);
        let has_a_stop = line.ends_with(STOPS) && !line.ends_with(['.', '。']);
        is_one_cell && is_a_phrase(line)
            || has_a_stop
            || line.ends_with(',') && is_a_greeting(line) && !end_in_commas
    };
    let Some((greeting, rest)) = lines.split_first() else {
        return Vec::new();
    };
    let (opening, rest) = rest.split_at(rest.iter().take_while(|it| is_a_sentence(it)).count());
    // A line such as `Boys:` leads into more names.
    let closes = |line: &&str| is_a_sentence(line) && !line.ends_with([':', '：']);
    let closing = &rest[rest.iter().position(closes).unwrap_or(rest.len())..];
    let is_a_mail = is_a_greeting(greeting)
        && (!opening.is_empty() || !closing.is_empty() && is_a_sentence(greeting));
    if is_a_mail {
        [&[*greeting], opening, closing].concat()
    } else {
        Vec::new()
    }
}

/// Whether a line has the form of `Hi Sam,` or `Hello!`.
fn is_a_greeting(line: &str) -> bool {
    line.strip_suffix([',', '!', '！'])
        .is_some_and(|it| !it.contains(','))
}

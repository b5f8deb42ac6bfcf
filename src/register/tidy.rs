//! A name without what a list puts around it.

/// The name in a cell, without a bullet, an address or a date of birth.
pub fn name(cell: &str) -> String {
    // An @ at the very start belongs to a nickname.
    let is_address = |word: &&str| word[word.ceil_char_boundary(1)..].contains('@');
    let mut words: Vec<&str> = without_bullet(cell)
        .split(' ')
        .filter(|it| !is_address(it))
        .collect();
    if has_a_date(&words.join(" ")) {
        // Only the first run of words without digits is left: `Brown Isla`, but not `5B 2 May 2016`.
        let has_a_digit = |word: &&str| word.contains(char::is_numeric);
        let mut runs = words.split(has_a_digit).filter(|it| !it.is_empty());
        let is_only_a_month =
            words.len() == 3 && words.iter().copied().filter(has_a_digit).count() == 2;
        words = runs
            .next()
            .filter(|_| !is_only_a_month)
            .unwrap_or_default()
            .to_vec();
    }
    words
        .join(" ")
        .trim_end_matches([' ', ',', '-', '–', '*'])
        .into()
}

/// Three numbers, or two of which one is a year.
fn has_a_date(text: &str) -> bool {
    let numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|it| !it.is_empty());
    let lengths: Vec<usize> = numbers.map(str::len).collect();
    lengths.len() > 2 || lengths.len() == 2 && lengths.contains(&4)
}

/// A text without the bullet, the number or the letter by which a list marks its items.
pub fn without_bullet(text: &str) -> &str {
    let text = text.trim_start_matches(|c: char| c == ' ' || is_bullet(c));
    let marked = text.strip_prefix('(').unwrap_or(text);
    let after_digits = marked.trim_start_matches(|c: char| c.is_numeric());
    let rest = if after_digits == marked {
        // `a)` and `a.`, but not the initial in `A. Lee`.
        let after_letter = marked.strip_prefix(|c: char| c.is_alphabetic());
        let after_small_letter = marked.strip_prefix(|c: char| c.is_lowercase());
        let bracketed = after_letter.and_then(|it| it.strip_prefix(')'));
        bracketed.or(after_small_letter.and_then(|it| it.strip_prefix(". ")))
    } else {
        let signs = [".", ")", ",", ":", " -", " –", "- "];
        signs
            .into_iter()
            .find_map(|sign| after_digits.strip_prefix(sign))
    };
    // What goes on with a digit, like `02.03.2016`, was no item's number.
    let rest = rest.filter(|it| !it.starts_with(char::is_numeric));
    rest.map_or(text, str::trim_start)
}

/// A line without the bullet or the number and the tab that a word processor puts before it. Word's
/// second level has the letter o.
pub fn without_marker(line: &str) -> &str {
    let Some((first, rest)) = line.split_once('\t') else {
        return line;
    };
    let first = without_bullet(first).trim_end_matches('.');
    let is_a_marker = first.chars().all(char::is_numeric)
        || first.len() == 1 && first.starts_with(char::is_lowercase);
    if is_a_marker && !rest.contains('\t') {
        rest
    } else {
        line
    }
}

/// Whether a text has two letters in a row, or one Chinese character: more than `5B` or `M` has.
pub fn has_a_word(text: &str) -> bool {
    let is_a_word_alone = |c: char| c.is_alphabetic() && c >= '\u{2e80}';
    let mut runs = text.split(|c: char| c.is_ascii() && !c.is_alphabetic());
    text.contains(is_a_word_alone)
        || runs.any(|it| it.contains(char::is_alphabetic) && it.chars().count() > 1)
}

/// Whether a cell is the end of a name such as `Al King, Jr.`
pub fn is_a_suffix(cell: &str) -> bool {
    ["Jr", "Jr.", "Sr", "Sr."].contains(&cell)
}

/// Whether a text has only Chinese characters.
pub fn is_han(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| ('\u{3400}'..='\u{9fff}').contains(&c))
}

/// What follows a number and a space.
pub fn after_number(text: &str) -> Option<&str> {
    let (number, rest) = text.split_once(' ')?;
    number.chars().all(char::is_numeric).then_some(rest)
}

/// The range is that of Word's bullets, which are letters of its own symbol fonts.
fn is_bullet(c: char) -> bool {
    "-–—*•‣◦○●▪■□☐➢✓·".contains(c) || ('\u{f020}'..='\u{f0ff}').contains(&c)
}

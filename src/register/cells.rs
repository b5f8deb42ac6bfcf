//! From a pasted text to rows of cells.

use super::heading::Heading;
use super::row::Row;
use super::{mail, tidy};
use crate::players::name::{is_blank, single_spaced};

/// What may stand between cells. A comma comes last, as it can also be part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";
const LINE_ENDS: [char; 7] = [
    '\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}',
];

#[derive(Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// Whether its commas have spaces after them, as people type them. `Lee, Ann` then keeps its comma.
    pub is_typed: bool,
}

impl Table {
    pub fn read(text: &str) -> Self {
        let text = text
            .replace('\u{feff}', "")
            .replace(['\u{a0}', '\u{3000}'], " ");
        let text = text.replace(['、', '，'], ", ").replace('；', ";");
        let lines = lines(&text);
        let has_a_heading = |&separator: &u8| {
            let rows = split(&lines[..lines.len().min(Heading::LOWEST)], separator);
            Heading::find(&rows).is_some_and(|it| !it.names.is_empty())
        };
        let is_in_most = |&separator: &u8| {
            let split = lines
                .iter()
                .filter(|it| tidy::without_marker(it).contains(char::from(separator)));
            2 * split.count() >= lines.len()
        };
        let separator = match SEPARATORS.into_iter().find(has_a_heading) {
            None if mail::is_address_list(&lines) => return Self::list(mail::addressees(&lines)),
            found => found.or_else(|| SEPARATORS.into_iter().find(is_in_most)),
        };
        let Some(separator) = separator else {
            let lines: Vec<&str> = lines.into_iter().map(tidy::without_marker).collect();
            return Self::list(split(&lines, b'\t').iter().map(Row::whole));
        };
        let mut rows = split(&lines, separator);
        for Row(cells) in &mut rows {
            // The suffix in `King, Al, Jr.` is no column.
            if let [_, .., name, suffix] = &mut cells[..]
                && ["Jr", "Jr.", "Sr", "Sr."].contains(&suffix.as_str())
            {
                *name = format!("{name}, {}", std::mem::take(suffix));
            }
        }
        let is_typed =
            separator == b',' && 2 * text.matches(", ").count() > text.matches(',').count();
        // The names may stand side by side. A row with fewer cells than these is one name, like `Lee, Ann`.
        let fewest = match &rows[..] {
            [_] if separator == b';' => 2,
            [_] => 3,
            [first, .., last] if is_typed && first.0.len() != last.0.len() => 4,
            _ => return Self { rows, is_typed },
        };
        let cells = || rows.iter().flat_map(Row::texts);
        let is_a_name =
            |it: &str| tidy::has_a_word(it) && tidy::name(it) == tidy::without_bullet(it);
        if rows[0].texts().count() >= fewest && cells().all(is_a_name) && !has_a_heading(&separator)
        {
            return Self::list(cells().map(String::from));
        }
        Self { rows, is_typed }
    }

    fn list(names: impl IntoIterator<Item = String>) -> Self {
        let names = names.into_iter().filter(|it| !it.is_empty());
        let rows = names.map(|it| Row(vec![it])).collect();
        Self {
            rows,
            is_typed: false,
        }
    }
}

/// The lines that hold anything, without the signs by which a mail quotes.
fn lines(text: &str) -> Vec<&str> {
    let lines = text
        .split(LINE_ENDS)
        .map(|it| it.trim_start_matches(['>', ' ']).trim_end_matches(' '));
    let lines: Vec<&str> = lines.filter(|it| !is_blank(it)).collect();
    // `1 Ann` may be a name like `2 Pac`, unless most lines begin so.
    let numbered = lines.iter().filter_map(|it| tidy::after_number(it)).count();
    if numbered < 2 || 2 * numbered <= lines.len() {
        return lines;
    }
    let unnumbered = lines.iter().map(|it| tidy::after_number(it).unwrap_or(it));
    unnumbered.collect()
}

fn split(lines: &[&str], separator: u8) -> Vec<Row> {
    // The crate takes a quote only at the very start of a cell.
    let text = lines
        .join("\n")
        .replace(", \"", ",\"")
        .replace("; \"", ";\"");
    let read = |text: &str| {
        let mut reader = csv::ReaderBuilder::new();
        reader
            .delimiter(separator)
            .has_headers(false)
            .flexible(true);
        // Reading from a `str`, with rows of any length, can't fail.
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        records
            .map(|it| Row(it.iter().map(single_spaced).collect()))
            .collect()
    };
    let mut rows: Vec<Row> = read(&text);
    // A quoted cell may have several lines. But quotes that swallow a whole row are stray ones.
    let width = |line: &&str| line.matches(char::from(separator)).count();
    let usual = lines.first().map(width).max(lines.last().map(width));
    if rows.len() < lines.iter().filter(|it| Some(width(it)) >= usual).count() {
        rows = read(&text.replace('"', ""));
    }
    rows.retain(|it| it.texts().next().is_some());
    rows
}

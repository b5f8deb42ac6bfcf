//! From a pasted text to rows of cells.

use std::collections::BTreeSet;

use super::heading::Heading;
use super::row::{Row, split};
use super::running::Running;
use super::{mail, prose, quotes, tidy};
use crate::players::name::is_blank;

/// What may stand between cells. A comma comes last, as it can also be part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";
const OTHER_LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// A text with more bytes is no mail about one class, and would be slow to read sentence by sentence.
const LONGEST_MAIL: usize = 10_000;

#[derive(Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The rows that are a mail's greeting, its sentences or its closing.
    pub prose: BTreeSet<Row>,
    /// Whether its commas have spaces after them, as people type them. `Lee, Ann` then keeps its comma.
    pub is_typed: bool,
}

/// The two ways to read a text, between which `Every cell is a name` chooses.
pub struct Tables {
    pub by_lines: Table,
    /// Each cell is a row of its own. There is no such table if no line has more than one cell.
    pub by_cells: Option<Table>,
    pub is_by_cells_at_first: bool,
}

impl Tables {
    pub fn read(text: &str) -> Self {
        let text = plain(text);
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
        let headed = SEPARATORS.into_iter().find(has_a_heading);
        let separator = headed.or_else(|| SEPARATORS.into_iter().find(is_in_most));
        let (by_cells, runs_on) = by_cells(&lines, separator);
        if headed.is_none() && !runs_on && mail::is_address_list(&lines) {
            return Self {
                by_lines: Table::list(mail::addressees(&lines), Vec::new()),
                by_cells: None,
                is_by_cells_at_first: false,
            };
        }
        let by_lines = Table {
            rows: rows(&lines, separator),
            prose: rows(&prose::frame(&lines), separator).into_iter().collect(),
            is_typed: separator == Some(b',')
                && 2 * text.matches(", ").count() > text.matches(',').count(),
        };
        let is_side_by_side = headed.is_none() && by_lines.has_names_side_by_side(separator);
        Self {
            by_lines,
            by_cells,
            is_by_cells_at_first: runs_on || is_side_by_side,
        }
    }
}

impl Table {
    fn list(names: Vec<String>, prose: Vec<String>) -> Self {
        let row = |name: String| Row(vec![name]);
        Self {
            rows: names
                .into_iter()
                .filter(|it| !it.is_empty())
                .map(row)
                .collect(),
            prose: prose.into_iter().map(row).collect(),
            is_typed: false,
        }
    }

    /// Whether it is a list like `Ann, Bo, Cy`. A row with fewer cells is one name, like `Lee, Ann`.
    fn has_names_side_by_side(&self, separator: Option<u8>) -> bool {
        let fewest = match &self.rows[..] {
            [_] if separator == Some(b';') => 2,
            [_] => 3,
            [first, .., last] if self.is_typed && first.0.len() != last.0.len() => 4,
            _ => return false,
        };
        let is_a_name =
            |it: &str| tidy::has_a_word(it) && tidy::name(it) == tidy::without_bullet(it);
        self.rows[0].texts().count() >= fewest
            && self.rows.iter().flat_map(Row::texts).all(is_a_name)
    }
}

/// A row for each line. Without a separator, each has one cell.
fn rows(lines: &[&str], separator: Option<u8>) -> Vec<Row> {
    if let Some(separator) = separator {
        return split(lines, separator);
    }
    let lines: Vec<&str> = lines.iter().map(|it| tidy::without_marker(it)).collect();
    split(&lines, b'\t')
        .iter()
        .map(|it| Row(vec![it.whole()]))
        .collect()
}

/// A row for each cell, and whether the names surely run on in that way.
fn by_cells(lines: &[&str], separator: Option<u8>) -> (Option<Table>, bool) {
    let lines: Vec<&str> = lines.iter().map(|it| tidy::without_marker(it)).collect();
    let count = |sign: u8| -> usize {
        let counts = lines.iter().map(|it| it.matches(char::from(sign)).count());
        counts.sum()
    };
    // In a mail, the lines with the names may be few, and its sentences have commas too.
    let separator = match separator {
        Some(b',') | None if count(b';') > 1 => b';',
        Some(separator) => separator,
        None => SEPARATORS
            .into_iter()
            .max_by_key(|&it| count(it))
            .unwrap_or(b','),
    };
    let rows = split(&lines, separator);
    if rows.iter().all(|it| it.texts().count() < 2) {
        return (None, false);
    }
    if b"\t|".contains(&separator) || lines.concat().len() > LONGEST_MAIL {
        let cells = rows.iter().flat_map(Row::texts).map(String::from);
        return (Some(Table::list(cells.collect(), Vec::new())), false);
    }
    // In a spreadsheet's file, the comma at the end of a line stands before an empty cell.
    let is_a_file = rows.len() > 1
        && rows.iter().all(|it| it.0.len() == rows[0].0.len())
        && !lines
            .concat()
            .contains(&format!("{} ", char::from(separator)));
    let running = Running::read(&lines, separator);
    (
        Some(Table::list(running.cells, running.prose)),
        running.runs_on && !is_a_file,
    )
}

/// A text with one kind of space, comma, semicolon and line end, and with each cell on one line.
fn plain(text: &str) -> String {
    let text = text
        .replace('\u{feff}', "")
        .replace(['\u{a0}', '\u{3000}'], " ")
        .replace(['、', '，'], ", ")
        .replace('；', ";")
        .replace(OTHER_LINE_ENDS, "\n");
    quotes::unwrapped(&text)
}

/// The lines that hold anything, without the signs by which a mail quotes.
fn lines(text: &str) -> Vec<&str> {
    let lines = text
        .lines()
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

//! One line of a list, as its cells.

use super::tidy;
use crate::players::name::single_spaced;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row(pub Vec<String>);

impl Row {
    /// The text of a cell, which a short row may not have.
    pub fn text(&self, column: usize) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    /// The cells that aren't empty.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .map(String::as_str)
            .filter(|it| !it.is_empty())
    }

    pub fn whole(&self) -> String {
        self.texts().collect::<Vec<&str>>().join(" ")
    }
}

/// The rows that hold anything.
pub fn split(lines: &[&str], separator: u8) -> Vec<Row> {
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
    for Row(cells) in &mut rows {
        // The suffix in `King, Al, Jr.` is no column.
        if let [_, .., name, suffix] = &mut cells[..]
            && tidy::is_a_suffix(suffix)
        {
            *name = format!("{name}, {}", std::mem::take(suffix));
        }
    }
    rows
}

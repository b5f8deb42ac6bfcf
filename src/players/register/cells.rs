//! From a pasted text to rows of cells.

use crate::players::name::{key, single_spaced};

/// What may stand between cells. A comma comes last, as it can also be part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";

#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub separator: u8,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub text: String,
    /// Whether a comma and a space stand before it, as people write them and spreadsheets don't.
    /// `Lee, Ann` keeps its comma for that reason.
    pub follows_a_comma: bool,
}

impl Row {
    /// The text of a cell, which a short row may not have.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |it| &it.text)
    }

    /// The texts of the cells that aren't empty.
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        let texts = self.cells.iter().map(|it| it.text.as_str());
        texts.filter(|it| !it.is_empty())
    }

    /// All that the row holds, in one line.
    pub fn whole(&self) -> String {
        self.texts().collect::<Vec<&str>>().join(" ")
    }
}

/// A text with one kind of line end, with Chinese commas as plain ones, and without empty lines or
/// the signs by which a mail quotes.
pub fn plain_lines(text: &str) -> String {
    let text = text
        .replace('\u{feff}', "")
        .replace(['\u{a0}', '\u{3000}'], " ")
        .replace(['、', '，'], ", ")
        .replace('；', ";");
    let lines = text.split([
        '\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}',
    ]);
    let lines = lines.map(|it| it.trim_start_matches(['>', ' ']).trim_end_matches(' '));
    let lines: Vec<&str> = lines.filter(|it| !key(it).is_empty()).collect();
    lines.join("\n")
}

/// The rows of [`plain_lines`] that have anything in them.
pub fn rows(text: &str) -> Vec<Row> {
    let separator = separator(text);
    // The crate takes a quote only at the very start of a cell.
    let text = text.replace(", \"", ",\"").replace("; \"", ";\"");
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        // A quote that is never closed would make one cell of the rest of the list.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes());
    let cell = |raw: &str| Cell {
        text: single_spaced(raw),
        follows_a_comma: separator == b',' && raw.starts_with(' '),
    };
    let row = |fields: csv::StringRecord| Row {
        cells: fields.iter().map(cell).collect(),
        separator,
    };
    // Reading from a `str`, with rows of any length, can't fail.
    let rows = reader.into_records().flatten().map(row);
    rows.filter(|it| it.texts().next().is_some()).collect()
}

/// The first separator that half of the lines have, or else the one that most lines have.
fn separator(text: &str) -> u8 {
    let half = text.lines().count().div_ceil(2);
    let lines_with = |separator: u8| {
        text.lines()
            .filter(|it| it.contains(char::from(separator)))
            .count()
    };
    let likeliest = SEPARATORS
        .into_iter()
        .min_by_key(|&it| half.saturating_sub(lines_with(it)));
    likeliest.unwrap_or(SEPARATORS[0])
}

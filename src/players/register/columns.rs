//! A list without a heading. Only what its columns hold can tell which of them are names.

use std::collections::BTreeSet;

use super::cells::Row;
use super::{Item, LeftOut, tidy};

pub fn read(rows: &[Row]) -> (Vec<Item>, LeftOut) {
    let (title, rows) = rows.split_at(title_length(rows));
    let rows = without_bullets(rows);
    let mut left_out = LeftOut {
        title: !title.is_empty(),
        ..LeftOut::default()
    };
    if has_a_name_in_each_cell(&rows) {
        let names = rows.iter().flat_map(Row::texts);
        let lines = names.map(|it| Item::Name(tidy::name(it))).collect();
        return (lines, left_out);
    }
    let columns = name_columns(&rows);
    left_out.columns = count_unused(&rows, &columns);
    (
        rows.iter().map(|row| line(row, &columns)).collect(),
        left_out,
    )
}

/// How many rows of one cell stand above a table. A table has at least two rows of three cells.
fn title_length(rows: &[Row]) -> usize {
    let length = rows.iter().take_while(|it| it.texts().count() == 1).count();
    let table = &rows[length..];
    let is_a_table = table.len() > 1 && table.iter().all(|it| it.texts().count() > 2);
    if is_a_table { length } else { 0 }
}

/// How many columns hold something, and are not among the `used` ones.
pub fn count_unused(rows: &[Row], used: &[usize]) -> usize {
    let columns = by_column(rows).into_iter().enumerate();
    columns
        .filter(|(column, texts)| !texts.is_empty() && !used.contains(column))
        .count()
}

/// For each column, the texts of its cells that aren't empty.
fn by_column(rows: &[Row]) -> Vec<Vec<&str>> {
    let width = rows.iter().map(|it| it.cells.len()).max().unwrap_or(0);
    let mut columns = vec![Vec::<&str>::new(); width];
    for row in rows {
        for (column, cell) in columns.iter_mut().zip(&row.cells) {
            if !cell.text.is_empty() {
                column.push(&cell.text);
            }
        }
    }
    columns
}

/// The rows without their bullets and numbers. A cell that held nothing else stays as an empty one,
/// so that the columns still line up.
fn without_bullets(rows: &[Row]) -> Vec<Row> {
    // `1 Ann` may be a name like `2 Pac`, unless every row begins so.
    let is_numbered = rows.len() > 1
        && rows
            .iter()
            .all(|it| tidy::after_number(it.text(0)).is_some());
    let mut rows = rows.to_vec();
    for row in &mut rows {
        let first = row.text(0);
        let rest = match tidy::after_number(first) {
            _ if row.texts().count() > 1 && tidy::is_only_a_bullet(first) => "",
            Some(rest) if is_numbered => tidy::without_bullet(rest),
            _ => tidy::without_bullet(first),
        };
        row.cells[0].text = rest.into();
    }
    rows
}

/// Whether the names stand side by side, as in `Ann, Bo, Cy`, and not one in each row.
fn has_a_name_in_each_cell(rows: &[Row]) -> bool {
    // A row with fewer cells than these is one name, such as `Lee, Ann`.
    let fewest = match rows {
        [only] if only.separator == b';' => 2,
        [_] => 3,
        [first, ..] if first.cells.iter().any(|it| it.follows_a_comma) => 4,
        _ => return false,
    };
    let is_a_name = |text: &str| has_a_word(text) && tidy::name(text) == tidy::without_bullet(text);
    rows[0].texts().count() >= fewest && rows.iter().flat_map(Row::texts).all(is_a_name)
}

/// Numbers, dates, classes and addresses all have a digit or an @. After two columns of names, one
/// that says the same over and over, such as a house or "present", is left out too.
fn name_columns(rows: &[Row]) -> Vec<usize> {
    let is_data =
        |text: &str| text.contains(char::is_numeric) || text.contains('@') || !has_a_word(text);
    let mut columns = Vec::<usize>::new();
    for (column, texts) in by_column(rows).iter().enumerate() {
        // The empty cells of the first column are those that held a bullet or a number.
        let bullets = if column == 0 {
            rows.len() - texts.len()
        } else {
            0
        };
        let data = bullets + texts.iter().filter(|it| is_data(it)).count();
        let is_mostly_data = 2 * data > rows.len();
        let different = texts.iter().collect::<BTreeSet<_>>().len();
        let is_repetitive = columns.len() >= 2 && 2 * different <= texts.len();
        if !texts.is_empty() && !is_mostly_data && !is_repetitive {
            columns.push(column);
        }
    }
    if columns.is_empty() {
        // In `Pupil 1⇥5B` the names have digits too.
        let has_words = |texts: &Vec<&str>| texts.iter().any(|it| has_a_word(&tidy::name(it)));
        columns.push(by_column(rows).iter().position(has_words).unwrap_or(0));
    }
    columns
}

fn line(row: &Row, columns: &[usize]) -> Item {
    let mut name = String::new();
    for cell in columns.iter().map_while(|&it| row.cells.get(it)) {
        let part = tidy::name(&cell.text);
        if !part.is_empty() && !name.is_empty() {
            name += if cell.follows_a_comma { ", " } else { " " };
        }
        name += &part;
    }
    if !name.is_empty() {
        return Item::Name(name);
    }
    // A row that doesn't line up with the others may still have a name somewhere.
    let elsewhere = row.texts().map(tidy::name).find(|it| has_a_word(it));
    elsewhere.map_or_else(|| Item::Nameless(row.whole()), Item::Name)
}

/// Whether a text has two letters in a row, or one Chinese character: more than `5B` or `M` has.
fn has_a_word(text: &str) -> bool {
    let is_a_word_alone = |c: char| c.is_alphabetic() && c >= '\u{2e80}';
    let mut runs = text.split(|c: char| c.is_ascii() && !c.is_alphabetic());
    text.contains(is_a_word_alone)
        || runs.any(|it| it.contains(char::is_alphabetic) && it.chars().count() > 1)
}

//! A list with a heading, which says in which columns the names are.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::cells::Row;
use super::{Item, LeftOut, columns, tidy};
use crate::players::name::{key, without_accents};
use crate::players::vocabulary;

/// What a column's heading says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// Beside a first name this is the surname, and beside a surname the first name.
    Name,
    FullName,
    FirstName,
    Surname,
}

/// The columns that can make up a name, in the order in which they are tried.
const WAYS: [&[Part]; 7] = [
    &[Part::FirstName, Part::Surname],
    &[Part::FirstName, Part::Name],
    &[Part::Name, Part::Surname],
    &[Part::Name],
    &[Part::FullName],
    &[Part::FirstName],
    &[Part::Surname],
];

/// How many rows may stand above a heading of one cell. Further down, such a word is more likely
/// to be a slip in a plain list than a sign that all above it is a title.
const LONGEST_TITLE_OF_A_PLAIN_LIST: usize = 3;

/// The lines under the list's heading, if it has one.
pub fn read(rows: &[Row]) -> Option<(Vec<Item>, LeftOut)> {
    let index = (0..rows.len()).find(|&it| is_heading(rows, it))?;
    let heading = &rows[index];
    let columns = name_columns(heading)?;
    // A printed register repeats its heading on each page, so every copy of it is dropped.
    let below = rows[index..]
        .iter()
        .filter(|it| it.whole() != heading.whole());
    let below: Vec<Row> = below.cloned().collect();

    let (lines, other_columns) = if heading.cells.len() == 1 {
        // Such a heading has no separator, so it says nothing about the commas in `Lee, Ann`.
        let (lines, left_out) = columns::read(&below);
        (lines, left_out.columns)
    } else {
        let lines = below.iter().map(|row| line(row, &columns)).collect();
        (lines, columns::count_unused(&rows[index..], &columns))
    };
    let left_out = LeftOut {
        title: index > 0,
        heading: true,
        columns: other_columns,
    };
    Some((lines, left_out))
}

fn is_heading(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let Some(columns) = name_columns(row) else {
        return false;
    };
    if row.texts().count() == 1 && index > LONGEST_TITLE_OF_A_PLAIN_LIST {
        return false;
    }
    // In `Pupil⇥1`, `Pupil⇥2` the word is part of each name.
    let is_repeated_in = |other: &Row| {
        other.whole() != row.whole() && other.text(columns[0]) == row.text(columns[0])
    };
    let is_repeated_above = rows[..index].last().is_some_and(is_repeated_in);
    match rows.get(index + 1) {
        Some(below) => !is_repeated_in(below) && !is_repeated_above,
        None => index == 0,
    }
}

/// The columns that a heading gives for a name, in the order in which the name has them.
fn name_columns(heading: &Row) -> Option<Vec<usize>> {
    let parts: Vec<Option<Part>> = heading.cells.iter().map(|it| part(&it.text)).collect();
    let column = |&wanted: &Part| parts.iter().position(|&it| it == Some(wanted));
    WAYS.iter().find_map(|way| way.iter().map(column).collect())
}

fn part(heading: &str) -> Option<Part> {
    static PARTS: LazyLock<BTreeMap<String, Part>> = LazyLock::new(|| {
        let mut parts = BTreeMap::new();
        for (words, part) in [
            (vocabulary::FULL_NAME, Part::FullName),
            (vocabulary::FIRST_NAME, Part::FirstName),
            (vocabulary::SURNAME, Part::Surname),
            (vocabulary::NAME, Part::Name),
        ] {
            parts.extend(words.iter().map(|word| (bare(word), part)));
        }
        parts
    });
    PARTS.get(&bare(heading)).copied()
}

/// A heading's letters and digits, so that `First_Name:` is `First name`.
fn bare(heading: &str) -> String {
    let mut bare = without_accents(&key(heading));
    bare.retain(char::is_alphanumeric);
    bare
}

fn line(row: &Row, columns: &[usize]) -> Item {
    let parts = columns.iter().map(|&it| tidy::name(row.text(it)));
    let parts: Vec<String> = parts
        .filter(|it| it.contains(char::is_alphabetic))
        .collect();
    match &parts[..] {
        [] => Item::Nameless(row.whole()),
        // A Chinese name has the surname first, and no space.
        [first, surname] if is_han(first) && is_han(surname) => {
            Item::Name(format!("{surname}{first}"))
        }
        _ => Item::Name(parts.join(" ")),
    }
}

fn is_han(text: &str) -> bool {
    text.chars().all(|c| ('\u{3400}'..='\u{9fff}').contains(&c))
}

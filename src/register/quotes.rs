//! A spreadsheet copies a cell that has several lines between quotes. Here such a cell becomes one line.

use std::ops::Range;

/// What may stand before and after a quoted cell.
const BORDERS: [char; 5] = ['\n', '\t', ';', '|', ','];

/// A text, whose lines end in `\n`, in which each quoted cell has one line.
pub fn unwrapped(text: &str) -> String {
    let has_whole_names = text.contains(' ');
    let mut unwrapped = String::new();
    let mut copied = 0;
    for (start, _) in text.match_indices('"') {
        let before = text[..start].chars().next_back().unwrap_or('\n');
        if start < copied || !BORDERS.contains(&before) {
            continue;
        }
        let Some(inside) = inside_quotes(text, start) else {
            continue;
        };
        let after = text[inside.end + 1..].chars().next().unwrap_or('\n');
        let cell = &text[inside.clone()];
        if BORDERS.contains(&after) && is_one_cell(cell, [before, after], has_whole_names) {
            unwrapped += &text[copied..inside.start];
            unwrapped += &cell.replace('\n', " ");
            unwrapped.push('"');
            copied = inside.end + 1;
        }
    }
    unwrapped + &text[copied..]
}

/// What lies between the quote at `start` and the one that closes it. A doubled quote closes nothing.
fn inside_quotes(text: &str, start: usize) -> Option<Range<usize>> {
    let mut from = start + 1;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(start + 1..quote);
        }
        from = quote + 2;
    }
}

/// Whether quotes hold one cell. Otherwise they are stray ones, or stand around a whole list.
fn is_one_cell(cell: &str, borders: [char; 2], has_whole_names: bool) -> bool {
    if let Some(separator) = borders.into_iter().find(|&it| it != '\n') {
        return !cell.contains(separator);
    }
    let lines: Vec<&str> = cell
        .lines()
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect();
    let is_a_name_word_by_word =
        has_whole_names && lines.len() <= 4 && !lines.iter().any(|it| it.contains(' '));
    let has_columns = cell.contains(['\t', ';', '|']) || cell.matches(',').count() > 1;
    !has_columns && (lines.len() <= 2 || is_a_name_word_by_word)
}

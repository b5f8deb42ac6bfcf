//! The first ticks. They are cautious, as a tick is easier to add than a private note is to unsee.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::cells::Table;
use super::heading::{self, Heading};
use super::row::Row;
use super::{prose, tidy};

/// No register has its names further to the right.
const MOST_COLUMNS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub index: usize,
    /// Its heading, or else its first cell.
    pub caption: String,
    pub is_ticked: bool,
}

/// Why a row is unticked at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Title,
    Heading,
    Unlike,
    NoName,
}

#[derive(Debug, Default)]
pub struct Guess {
    pub columns: Vec<Column>,
    /// The column of the first names, where the heading tells.
    pub first_name: Option<usize>,
    /// The heading, and its row. What stands above it is a title.
    heading: Option<(usize, Row)>,
    /// The columns that most rows fill.
    usual: Vec<usize>,
    /// The columns in which most cells have more than one word.
    wordy: Vec<usize>,
}

impl Guess {
    pub fn new(table: &Table) -> Self {
        let rows = &table.rows;
        let heading = Heading::find(rows).filter(|it| !table.prose.contains(&rows[it.row]));
        let heading = heading.or_else(|| unknown_heading(rows));
        let (start, mut names) = heading.map_or((0, Vec::new()), |it| (it.row + 1, it.names));
        let heading = start.checked_sub(1).map(|it| (it, rows[it].clone()));
        let first_name = (names.len() == 2).then(|| names[0]);

        // For each column, the cells that aren't empty. A row of one cell in a table is a title or a sum.
        let width = rows.iter().map(|it| it.0.len()).max().unwrap_or(0);
        let mut body: Vec<&Row> = rows[start..].iter().collect();
        body.retain(|it| it.0.len() > 1 || width == 1);
        let mut texts = vec![Vec::<&str>::new(); width.min(MOST_COLUMNS)];
        for row in &body {
            for (column, cell) in texts.iter_mut().zip(&row.0) {
                column.extend(Some(cell.as_str()).filter(|it| !it.is_empty()));
            }
        }
        let mut usual: Vec<usize> = (0..texts.len()).collect();
        usual.retain(|&it| 2 * texts[it].len() > body.len());

        let mut wordy = usual.clone();
        wordy.retain(|&it| is_mostly(&texts[it], |it| it.contains(' ')));

        names.retain(|it| usual.contains(it) && is_mostly(&texts[*it], tidy::has_a_word));
        if names.is_empty() {
            names = by_content(&usual, &texts);
        }
        let column = |index: usize| {
            let above = heading.iter().map(|(_, row)| row.text(index));
            let caption = above
                .chain(texts[index].clone())
                .find(|it| !it.is_empty())?;
            Some(Column {
                index,
                caption: caption.into(),
                is_ticked: names.contains(&index),
            })
        };
        Self {
            columns: (0..texts.len()).filter_map(column).collect(),
            first_name,
            heading,
            usual,
            wordy,
        }
    }

    /// Why a row may be no pupil's, given the `name` that its `ticked` columns make.
    pub fn doubt(&self, index: usize, row: &Row, ticked: &[usize], name: &str) -> Option<Doubt> {
        // A row such as `Points Possible,,,,10` has no ID, login or class where every pupil has one.
        let end = row.0.iter().rposition(|it| !it.is_empty()).unwrap_or(0);
        let wanted = self
            .usual
            .iter()
            .filter(|&&it| it < end.min(5))
            .chain(ticked);
        let holes = wanted.filter(|&&it| row.text(it).is_empty()).count();
        let is_alone = self.usual.len() > 1 && row.texts().count() == 1;
        // A new pupil may have nothing but a name yet. A first row like that is more likely a title.
        let is_a_pupil = self.has_a_name(row, ticked) && !(is_alone && index == 0);
        let is_sparse = (holes > 1 || is_alone) && !is_a_pupil;
        let is_unlike = is_sparse || name.contains(':') || heading::is_a_sum(name);
        match &self.heading {
            // A printed register repeats its heading on each page.
            Some((_, heading)) if heading == row => Some(Doubt::Heading),
            Some((below, _)) if index < *below => Some(Doubt::Title),
            _ if name.chars().all(|c| c.is_ascii_punctuation() || c == ' ') => Some(Doubt::NoName),
            _ => is_unlike.then_some(Doubt::Unlike),
        }
    }

    /// Whether each of the `ticked` columns has a name in this row, as whole as in the other rows.
    fn has_a_name(&self, row: &Row, ticked: &[usize]) -> bool {
        ticked.iter().all(|column| {
            let text = row.text(*column);
            prose::is_a_name(text) && (prose::is_whole(text) || !self.wordy.contains(column))
        })
    }
}

fn has_data(text: &str) -> bool {
    text.contains(char::is_numeric) || text.contains('@')
}

fn is_mostly(texts: &[&str], is_so: impl Fn(&str) -> bool) -> bool {
    2 * texts.iter().filter(|it| is_so(it)).count() >= texts.len()
}

/// A first row that is unlike all the others: words above numbers, a title such as `Class 5B`, or
/// whatever stands above a list's first item.
fn unknown_heading(rows: &[Row]) -> Option<Heading> {
    let (first, others) = rows.split_first().filter(|(_, it)| it.len() > 1)?;
    let has_a_number = |row: &Row| has_data(&tidy::name(row.text(0)));
    let is_above_data = |column: usize| others.iter().all(|it| has_data(it.text(column)));
    let is_item_one = |text: &str| text.starts_with("1. ") || text.starts_with("1) ");
    let is_a_heading = match first.0.len() {
        1 if is_item_one(others[0].text(0)) => true,
        1 => has_a_number(first) && !others.iter().any(has_a_number),
        width => {
            first.0.iter().all(|it| !it.is_empty() && !has_data(it))
                && (0..width).any(is_above_data)
        }
    };
    let names = Vec::new();
    is_a_heading.then_some(Heading { row: 0, names })
}

/// One column of whole names, or else two of single words. A number, a date, a class or an address has a
/// digit or an @, a login has no capital, and a sex or a house is the same over and over.
fn by_content(usual: &[usize], texts: &[Vec<&str>]) -> Vec<usize> {
    let is_a_name = |text: &str| {
        tidy::has_a_word(text) && !text.contains('@') && !has_data(tidy::without_bullet(text))
    };
    let is_repetitive = |texts: &[&str]| {
        texts.len() >= 4 && texts.iter().collect::<BTreeSet<_>>().len() <= 2.max(texts.len() / 4)
    };
    let has_capitals = |&column: &usize| texts[column].concat().contains(char::is_uppercase);
    let mut columns = usual.to_vec();
    columns.retain(|&it| is_mostly(&texts[it], is_a_name) && !is_repetitive(&texts[it]));
    if columns.iter().any(has_capitals) {
        columns.retain(has_capitals);
    }
    let Some(&first) = columns.first() else {
        // In `Pupil 1⇥5B` the names have digits too.
        let has_words = |&it: &usize| is_mostly(&texts[it], |it| tidy::has_a_word(&tidy::name(it)));
        return vec![usual.iter().copied().find(has_words).unwrap_or(0)];
    };
    let has_single_words = is_mostly(&texts[first], |it| !tidy::name(it).contains(' '));
    columns[1..].sort_by_key(|&it| Reverse(texts[it].len()));
    columns.truncate(1 + usize::from(has_single_words));
    columns
}

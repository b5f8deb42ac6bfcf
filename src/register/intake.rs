//! Whom a class's list adds: its cells and the teacher's ticks give names, which a class may have already.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::{Table, Tables};
use super::guess::{Column, Doubt, Guess};
use super::row::Row;
use super::tidy;
use crate::players::name::{is_blank, key};
use crate::players::{Name, Roster};

/// A list that has been read.
#[derive(Debug, Default)]
pub struct Intake {
    by_lines: Reading,
    /// The reading while `Every cell is a name` is ticked, if some line has more than one cell.
    by_cells: Option<Reading>,
    is_by_cells_at_first: bool,
}

#[derive(Debug, Default)]
struct Reading {
    table: Table,
    guess: Guess,
}

/// The ticks that the teacher has changed. Each is kept by the text that it stands beside, so an edit
/// can't move it to another.
#[derive(Debug, Default)]
pub struct Ticks {
    columns: BTreeMap<(usize, String), bool>,
    rows: BTreeMap<Row, bool>,
    /// `Every cell is a name`, by the list's first row. So another list gets a guess of its own.
    every_cell: BTreeMap<Option<Row>, bool>,
}

/// What one row gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the ticked columns have none, the start of the line.
    pub name: Name,
    pub verdict: Verdict,
    pub is_ticked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    New,
    /// New, but too long.
    Cut,
    Doubted(Doubt),
    /// The class has this player already.
    Known,
    /// An earlier row has the same name.
    Repeat,
    /// An earlier row has another name, but the two are the same when they are cut.
    SameWhenCut,
    /// It is the word for the guest, or shows nothing.
    Guest,
}

/// Why nobody is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadList {
    NobodyNew,
    TooLong,
    TooMany { new: usize, room: usize },
}

impl Verdict {
    pub fn can_be_ticked(self) -> bool {
        matches!(self, Self::New | Self::Cut | Self::Doubted(_))
    }
}

impl Ticks {
    pub fn switch(&mut self, column: &Column) {
        self.columns
            .insert((column.index, column.caption.clone()), !column.is_ticked);
    }
}

impl Intake {
    /// The most characters, so that a document that is pasted by mistake can't slow the window down.
    pub const LONGEST: usize = 100_000;

    pub fn read(text: &str) -> Result<Self, BadList> {
        if text.chars().count() > Self::LONGEST {
            return Err(BadList::TooLong);
        }
        let tables = Tables::read(text);
        Ok(Self {
            by_lines: Reading::new(tables.by_lines),
            by_cells: tables.by_cells.map(Reading::new),
            is_by_cells_at_first: tables.is_by_cells_at_first,
        })
    }

    /// Whether `Every cell is a name` is ticked, or `None` if the list has no such check box.
    pub fn every_cell(&self, ticks: &Ticks) -> Option<bool> {
        self.by_cells.as_ref()?;
        let changed = ticks.every_cell.get(&self.first_row());
        Some(changed.copied().unwrap_or(self.is_by_cells_at_first))
    }

    pub fn switch_every_cell(&self, ticks: &mut Ticks) {
        let is_ticked = self.every_cell(ticks) == Some(true);
        ticks.every_cell.insert(self.first_row(), !is_ticked);
    }

    fn first_row(&self) -> Option<Row> {
        self.by_lines.table.rows.first().cloned()
    }

    fn reading(&self, ticks: &Ticks) -> &Reading {
        match (&self.by_cells, self.every_cell(ticks)) {
            (Some(by_cells), Some(true)) => by_cells,
            _ => &self.by_lines,
        }
    }

    /// The columns that hold anything. A plain list has one.
    pub fn columns(&self, ticks: &Ticks) -> Vec<Column> {
        let mut columns = self.reading(ticks).guess.columns.clone();
        // A single column has no check box, so a tick that was changed in another reading is not its own.
        if columns.len() == 1 {
            return columns;
        }
        for it in &mut columns {
            let changed = ticks.columns.get(&(it.index, it.caption.clone()));
            it.is_ticked = changed.copied().unwrap_or(it.is_ticked);
        }
        columns
    }

    /// An entry for each row, judged against a class's players and the rows above it.
    pub fn entries(&self, ticks: &Ticks, roster: &Roster) -> Vec<Entry> {
        let reading = self.reading(ticks);
        let ticked = self.columns(ticks).into_iter().filter(|it| it.is_ticked);
        let mut ticked: Vec<usize> = ticked.map(|it| it.index).collect();
        ticked.sort_by_key(|&it| Some(it) != reading.guess.first_name);
        let known: BTreeSet<String> = roster.named().map(|it| roster[it].name.key()).collect();
        // For the key of each name so far, its key before it was cut.
        let mut earlier = BTreeMap::<String, String>::new();
        let mut entries = Vec::<Entry>::new();
        for (index, row) in reading.table.rows.iter().enumerate() {
            let mut text = reading.name_in(row, &ticked);
            let doubt = reading.guess.doubt(index, row, &ticked, &text);
            let doubt = doubt.or(reading.table.prose.contains(row).then_some(Doubt::Unlike));
            if doubt == Some(Doubt::Title) || text.is_empty() {
                text = row.whole();
            }
            let name = Name::new(&text).tidied();
            let cut_key = name.key();
            let verdict = match (earlier.get(&cut_key), doubt) {
                _ if known.contains(&cut_key) => Verdict::Known,
                _ if cut_key.is_empty() || name.is_the_guests() => Verdict::Guest,
                (Some(whole), _) if *whole == key(&text) => Verdict::Repeat,
                (Some(_), _) => Verdict::SameWhenCut,
                (None, Some(doubt)) => Verdict::Doubted(doubt),
                (None, None) if Name::cuts(&text) => Verdict::Cut,
                (None, None) => Verdict::New,
            };
            let is_sure = matches!(verdict, Verdict::New | Verdict::Cut);
            let is_ticked = verdict.can_be_ticked() && *ticks.rows.get(row).unwrap_or(&is_sure);
            // A name that the teacher has unticked still counts, or its repeat would get the tick.
            if is_sure || is_ticked {
                earlier.insert(cut_key, key(&text));
            }
            entries.push(Entry {
                name,
                verdict,
                is_ticked,
            });
        }
        entries
    }

    pub fn tick_row(&self, index: usize, is_ticked: bool, ticks: &mut Ticks) {
        let row = self.reading(ticks).table.rows[index].clone();
        ticks.rows.insert(row, is_ticked);
    }
}

impl Reading {
    fn new(table: Table) -> Self {
        let guess = Guess::new(&table);
        Self { table, guess }
    }

    fn name_in(&self, row: &Row, columns: &[usize]) -> String {
        let parts = columns.iter().map(|&it| tidy::name(row.text(it)));
        let parts: Vec<String> = parts.filter(|it| !is_blank(it)).collect();
        match (&parts[..], self.guess.first_name) {
            // A Chinese name has the surname first, and no space.
            ([first, surname], Some(_)) if tidy::is_han(first) && tidy::is_han(surname) => {
                format!("{surname}{first}")
            }
            (_, None) if self.table.is_typed => parts.join(", "),
            _ => parts.join(" "),
        }
    }
}

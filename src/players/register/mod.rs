//! A class's list, as a spreadsheet, a word processor or a mail gives it.
//!
//! [`Roster::intake`] is a pure function from that text to what would be added. The screen shows its
//! result, and the command adds the same result. So a wrong reading is seen before it does harm.
//! The steps are in `cells` (text to rows), `heading` and `columns` (which cells are names), `mail`
//! (a line of addresses) and `tidy` (a name without its bullet or a date).

mod cells;
mod columns;
mod heading;
mod mail;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::{BTreeMap, BTreeSet};

use super::name::key;
use super::{Name, Roster};

/// What adding a list would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// In the order of the list.
    pub entries: Vec<Entry>,
    pub left_out: LeftOut,
}

/// One name in a list, or a line that has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where there is no name, the start of the line.
    pub name: Name,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    New,
    /// New, but too long.
    Cut,
    /// The class has this player already.
    Known,
    /// An earlier line has the same name.
    Repeat,
    /// An earlier line has another name, but the two are the same when they are cut.
    SameWhenCut,
    /// It is the word for the guest.
    Guest,
    NoName,
}

/// The parts of a list that are not shown as entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    pub title: bool,
    pub heading: bool,
    pub columns: usize,
}

/// Why nobody is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadList {
    NobodyNew,
    TooLong,
    TooMany { new: usize, room: usize },
}

/// What one line of a list, or one address of a mail, turns out to hold.
enum Item {
    Name(String),
    Nameless(String),
}

impl Verdict {
    pub fn adds_a_player(self) -> bool {
        matches!(self, Self::New | Self::Cut)
    }
}

impl Intake {
    /// The most characters that a list may have. It keeps a document that is pasted by mistake from
    /// slowing the window down.
    pub const LONGEST_LIST: usize = 100_000;

    /// The names of the players who would be added.
    pub fn new_names(&self) -> Vec<Name> {
        let new = self.entries.iter().filter(|it| it.verdict.adds_a_player());
        new.map(|it| it.name.clone()).collect()
    }
}

impl Roster {
    /// Reads a list, and judges each of its names against these players and the lines above it.
    pub fn intake(&self, list: &str) -> Result<Intake, BadList> {
        if list.chars().count() > Intake::LONGEST_LIST {
            return Err(BadList::TooLong);
        }
        let (lines, left_out) = read(list);
        let known: BTreeSet<String> = self.named().map(|it| self[it].name.key()).collect();
        // For the key of each name so far, its key before it was cut.
        let mut earlier = BTreeMap::<String, String>::new();
        let mut entries = Vec::<Entry>::new();
        for line in lines {
            let (Item::Name(text) | Item::Nameless(text)) = &line;
            let name = Name::new(text).tidied();
            if name.shown().is_none() {
                continue;
            }
            let verdict = match (&line, earlier.get(&name.key())) {
                (Item::Nameless(_), _) => Verdict::NoName,
                _ if known.contains(&name.key()) => Verdict::Known,
                _ if name.is_the_guests() => Verdict::Guest,
                (_, Some(whole)) if *whole == key(text) => Verdict::Repeat,
                (_, Some(_)) => Verdict::SameWhenCut,
                (_, None) if Name::cuts(text) => Verdict::Cut,
                (_, None) => Verdict::New,
            };
            if verdict.adds_a_player() {
                earlier.insert(name.key(), key(text));
            }
            entries.push(Entry { name, verdict });
        }
        Ok(Intake { entries, left_out })
    }
}

fn read(list: &str) -> (Vec<Item>, LeftOut) {
    let text = cells::plain_lines(list);
    let rows = cells::rows(&text);
    if let Some(read) = heading::read(&rows) {
        read
    } else if mail::is_address_list(&text) {
        (mail::read(&text), LeftOut::default())
    } else {
        columns::read(&rows)
    }
}

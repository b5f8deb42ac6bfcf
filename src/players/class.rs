//! A class's names, as a spreadsheet, a word processor or a mail gives them.

use super::name::{key, single_spaced};
use super::{Name, Roster};

/// What adding a list would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub new: Vec<Name>,
    /// Those of the new names that were too long.
    pub cut: Vec<Name>,
    /// The names that are in use, or that stand in the list twice.
    pub skipped: Vec<Name>,
}

/// Why nobody is added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadList {
    Empty,
    TooMany {
        new: usize,
        room: usize,
    },
    /// Two different lines become this name.
    SameWhenCut(Name),
}

impl Roster {
    pub fn intake(&self, list: &str) -> Result<Intake, BadList> {
        let mut intake = Intake::default();
        let mut seen = Vec::<(String, String)>::new();
        for entry in entries(list) {
            let name = Name::new(&entry).tidied();
            if name.shown().is_none() {
                continue;
            }
            let (short, whole) = (name.key(), key(&entry));
            match seen.iter().find(|(it, _)| *it == short) {
                Some((_, earlier)) if *earlier != whole => return Err(BadList::SameWhenCut(name)),
                None if self.check(&name).is_ok() => {
                    intake.cut.extend(Name::cuts(&entry).then(|| name.clone()));
                    intake.new.push(name);
                }
                _ => intake.skipped.push(name),
            }
            seen.push((short, whole));
        }
        let (new, room) = (intake.new.len(), self.room());
        if seen.is_empty() {
            Err(BadList::Empty)
        } else if new > room {
            Err(BadList::TooMany { new, room })
        } else {
            Ok(intake)
        }
    }
}

/// The names in a list, at their full length.
fn entries(list: &str) -> impl Iterator<Item = String> {
    let lines = list.split(['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}']);
    lines
        .map(without_bullet)
        .flat_map(addressees)
        .map(single_spaced)
}

/// A line without its bullet, its number or a mail's quotation signs.
fn without_bullet(line: &str) -> &str {
    // The last is Word's bullet, in its own symbol font.
    const BULLETS: [char; 10] = ['>', '-', '–', '*', '•', '◦', '▪', '●', '·', '\u{f0b7}'];
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(&c));
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_number.strip_prefix(['.', ')', '\t']);
    rest.filter(|_| after_number != line).unwrap_or(line)
}

/// The names in `Ann Lee <ann@example.org>, Ben <ben@example.org>`, or else the line itself.
fn addressees(line: &str) -> Vec<&str> {
    if !(line.contains('@') && line.contains('<')) {
        return vec![line];
    }
    let names = line.split('>').filter_map(|it| it.split('<').next());
    names
        .map(|it| it.trim_matches([',', ';', '"', ' ']))
        .collect()
}

//! A heading, which says in which columns the names are.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::row::Row;
use crate::players::name::{key, without_accents};
use crate::players::vocabulary;

/// What a heading's words mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// Beside a first name this is the surname, and beside a surname the first name.
    Name,
    FirstName,
    Surname,
    /// Alone this stands for the full name, and beside another word it changes nothing.
    Pupil,
    /// The row is a sum or an average.
    Sum,
}

/// The columns that can make up a name. Of two ways that fit equally well, the earlier is taken.
const WAYS: [&[Part]; 7] = [
    &[Part::FirstName, Part::Surname],
    &[Part::FirstName, Part::Name],
    &[Part::Name, Part::Surname],
    &[Part::Name],
    &[Part::Pupil],
    &[Part::FirstName],
    &[Part::Surname],
];

#[derive(Debug)]
pub struct Heading {
    pub row: usize,
    /// The columns of the name, with the first name first. A heading of one cell names none.
    pub names: Vec<usize>,
}

impl Heading {
    /// How far down a heading is looked for.
    pub const LOWEST: usize = 20;

    /// The row whose words fit best.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let found = (0..rows.len().min(Self::LOWEST)).filter_map(|it| Self::at(it, rows));
        found.min_by_key(|it| it.0).map(|(_, heading)| heading)
    }

    /// This row as a heading, after whether it gives only half a name and how badly it fits.
    fn at(row: usize, rows: &[Row]) -> Option<((bool, usize), Self)> {
        let (above, cells, below) = (&rows[..row], &rows[row], &rows[row + 1..]);
        let columns = cells.0.iter().enumerate();
        let mut meanings: Vec<((usize, Part), usize)> = columns
            .filter_map(|(at, it)| Some((meaning(it)?, at)))
            .collect();
        meanings.sort();
        let best = |&part: &Part| {
            let &((misfit, _), column) = meanings.iter().find(|((_, it), _)| *it == part)?;
            Some((misfit, column))
        };
        // Where people have two surnames, many have two first names too. So one space proves nothing.
        let surnames = meanings.iter().filter(|((_, it), _)| *it == Part::Surname);
        let has_two_surnames = surnames.count() > 1;
        let has_whole_names = |column: usize| {
            let sample = &below[..below.len().min(5)];
            let whole = sample.iter().filter(|it| it.text(column).contains(' '));
            let too_few = if has_two_surnames {
                sample.len() / 2
            } else {
                0
            };
            whole.count() > too_few
        };
        let ways = WAYS.iter().filter_map(|way| {
            let (misfits, names): (Vec<usize>, Vec<usize>) =
                way.iter().map(best).collect::<Option<_>>()?;
            let lacks_its_surname = *way == [Part::FirstName] && has_two_surnames;
            let is_half_a_name =
                lacks_its_surname || names.len() == 1 && !has_whole_names(names[0]);
            Some(((is_half_a_name, misfits.into_iter().max()?), names))
        });
        let ((is_half_a_name, misfit), mut names) = ways.min_by_key(|it| it.0)?;

        // One word alone may be a surname, as in `Cy⇥Child`, or part of each name, as in `Pupil⇥1`.
        let (word, width) = (cells.text(names[0]), cells.texts().count());
        let is_a_title = |it: &Row| {
            it.texts().count() < width || it.0[0].ends_with(':') || width == 1 && row <= 3
        };
        let is_in_a_name = below
            .first()
            .is_some_and(|it| it != cells && it.text(names[0]) == word);
        let is_a_surname = is_half_a_name
            && width > 1
            && ["Child", "First", "Last", "Player", "Kind"].contains(&word);
        if names.len() == 1 && (is_in_a_name || is_a_surname || !above.iter().all(is_a_title)) {
            return None;
        }
        if width == 1 {
            names.clear();
        }
        Some(((is_half_a_name, misfit), Self { row, names }))
    }
}

/// Whether a name is a word such as `Total`.
pub fn is_a_sum(name: &str) -> bool {
    lookup(&words(name)) == Some(Part::Sum)
}

/// The part of a name that some of a cell's words mean, after its misfit: the letters of the other
/// words. So `Student First Name` fits better than `Parent First Name`.
fn meaning(cell: &str) -> Option<(usize, Part)> {
    /// A bare `Name` may be the parent's, so `Child's name` fits better, even with its `s`.
    const ANYBODYS: usize = 2;
    let all = words(cell);
    if let Some(part) = lookup(&all) {
        return Some((ANYBODYS, part));
    }
    let mut words = all.clone();
    words.retain(|it| lookup(std::slice::from_ref(it)) != Some(Part::Pupil));
    let letters = |words: &[String]| words.iter().map(|it| it.chars().count()).sum::<usize>();
    let most = letters(&words) + if words == all { ANYBODYS } else { 0 };
    let runs = (1..=words.len()).flat_map(|length| words.windows(length));
    // `First` and `Last` alone would also fit `First language` and `Last access`.
    let runs = runs.filter(|&run| run != ["first"] && run != ["last"]);
    runs.filter_map(|run| Some((most - letters(run), lookup(run)?)))
        .min()
}

fn lookup(words: &[String]) -> Option<Part> {
    static PARTS: LazyLock<BTreeMap<String, Part>> = LazyLock::new(|| {
        let mut parts = BTreeMap::new();
        for (phrases, part) in [
            (vocabulary::SUM, Part::Sum),
            (vocabulary::PUPIL, Part::Pupil),
            (vocabulary::FIRST_NAME, Part::FirstName),
            (vocabulary::SURNAME, Part::Surname),
            (vocabulary::NAME, Part::Name),
        ] {
            parts.extend(phrases.iter().map(|it| (self::words(it).concat(), part)));
        }
        parts
    });
    PARTS.get(&words.concat()).copied()
}

/// The words at a text's start, without letter case or accents.
fn words(text: &str) -> Vec<String> {
    let plain = without_accents(&key(&text[..text.floor_char_boundary(80)]));
    let words = plain.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

//! One piece of running text, which is either a list of names or a sentence around one.

use super::row::{self, Row};
use super::{prose, tidy};
use crate::players::vocabulary;

/// A sentence, or what one line has of it.
pub struct Piece {
    pub cells: Vec<String>,
    pub end: End,
    pub is_a_list: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Comma,
    Colon,
    Stop,
    Nothing,
}

impl Piece {
    pub fn new(sentence: &str, separator: u8) -> Self {
        let (end, text) = if sentence.ends_with([',', char::from(separator)]) {
            (End::Comma, sentence.trim_end_matches(','))
        } else if sentence.ends_with([':', '：']) {
            (End::Colon, sentence)
        } else if prose::ends_a_sentence(sentence) {
            (End::Stop, sentence.trim_end_matches(prose::STOPS))
        } else {
            (End::Nothing, sentence)
        };
        let mut cells = Vec::<String>::new();
        for cell in row::split(&[text], separator).iter().flat_map(Row::texts) {
            match cells.last_mut() {
                Some(name) if tidy::is_a_suffix(cell) => name.extend([", ", cell]),
                _ => cells.push(cell.into()),
            }
        }
        Self {
            cells,
            end,
            is_a_list: false,
        }
    }

    /// Whether a mail program has broken the line inside a name, or next to the final `and`.
    pub fn is_cut_off_before(&self, next: &Self) -> bool {
        let (Some((last, others)), Some(first)) = (self.cells.split_last(), next.cells.first())
        else {
            return false;
        };
        let is_an_and = |word: Option<&str>| word.is_some_and(|it| vocabulary::AND.contains(&it));
        let is_at_the_and =
            is_an_and(last.rsplit(' ').next()) || is_an_and(first.split(' ').next());
        let first_half = around_and(last).map_or(last.as_str(), |(_, after)| after);
        let second_half = around_and(first).map_or(first.as_str(), |(before, _)| before);
        let is_in_a_name = others.iter().all(|it| prose::is_whole(it))
            && [first_half, second_half]
                .iter()
                .all(|it| prose::is_a_name(it) && !prose::is_whole(it));
        self.end == End::Nothing && others.len() > 1 && (is_at_the_and || is_in_a_name)
    }

    pub fn joined(mut self, mut next: Self) -> Self {
        let cut = self.cells.pop().unwrap_or_default();
        next.cells[0] = format!("{cut} {}", next.cells[0]);
        self.cells.extend(next.cells);
        self.end = next.end;
        self
    }

    /// Takes `The players are` off the start of `The players are Ann Lee, Bo Chen, Cy Diaz`.
    pub fn take_lead_in(&mut self) -> Option<Self> {
        let [first, second, third, ..] = &self.cells[..] else {
            return None;
        };
        let words: Vec<&str> = first.split(' ').collect();
        let start = 1 + words
            .iter()
            .rposition(|it| it.starts_with(char::is_lowercase))?;
        let (lead_in, name) = (words[..start].join(" "), words[start..].join(" "));
        let is_a_lead_in = !prose::is_a_name(first)
            && [&name, second, third].iter().all(|it| prose::is_a_name(it))
            && word_count(&name) == word_count(second);
        if !is_a_lead_in {
            return None;
        }
        self.cells[0] = name;
        Some(Self {
            cells: vec![lead_in],
            end: End::Colon,
            is_a_list: false,
        })
    }

    /// Three names make a list. Fewer may be `Lee, Ann` or `Thanks, Jo`, so what stands above them decides.
    pub fn is_a_list_after(&self, above: Option<&Self>) -> bool {
        let names = self.cells.iter().filter(|it| prose::is_a_name(it)).count();
        if self.end == End::Colon || names == 0 || 3 * names < 2 * self.cells.len() {
            return false;
        }
        let is_under = |end: End| above.is_some_and(|it| it.end == end);
        let is_under_a_list = above.is_some_and(|it| it.is_a_list && !it.is_finished());
        let is_announced = is_under(End::Colon) && self.end == End::Comma;
        let is_a_courtesy = self.end == End::Stop && !is_under(End::Colon)
            || above.is_some_and(|it| it.is_a_list && it.is_finished());
        let is_thanks =
            is_a_courtesy && self.count() == 1 && above.is_some_and(Self::has_whole_names);
        let is_a_pair = self.count() == 2 && !is_a_courtesy;
        self.count() > 2
            || is_under_a_list && is_under(End::Comma) && !is_thanks
            || self.has_whole_names() && (is_a_pair || is_under_a_list || is_announced)
    }

    /// The number of its cells, where one with `and` in its middle counts twice.
    pub fn count(&self) -> usize {
        let around = self.cells.last().and_then(|it| around_and(it));
        self.cells.len() + usize::from(around.is_some_and(|(before, _)| !before.is_empty()))
    }

    pub fn has_whole_names(&self) -> bool {
        let is_a_whole_name = |it: &String| prose::is_a_name(it) && prose::is_whole(it);
        self.cells.iter().all(is_a_whole_name)
    }

    pub fn is_finished(&self) -> bool {
        self.end == End::Stop || self.end == End::Nothing && self.count() > self.cells.len()
    }

    pub fn is_a_sentence(&self) -> bool {
        let is_a_greeting = match &self.cells[..] {
            [only] => self.end == End::Comma || prose::is_a_phrase(only),
            _ => false,
        };
        !self.is_a_list && (is_a_greeting || matches!(self.end, End::Colon | End::Stop))
    }

    /// Splits the last cell at `and`, if the two sides are as long as the names with these `lengths`.
    /// So `Ana Costa e Silva` stays one name.
    pub fn split_at_and(&mut self, lengths: &[usize]) {
        let Some((before, after)) = self.cells.last().and_then(|it| around_and(it)) else {
            return;
        };
        let are_two_names = prose::is_whole(before) == prose::is_whole(after)
            && [before, after]
                .iter()
                .all(|it| lengths.contains(&word_count(it)));
        if are_two_names || before.is_empty() {
            let names = [before.to_owned(), after.to_owned()];
            self.cells.pop();
            self.cells
                .extend(names.into_iter().filter(|it| !it.is_empty()));
        }
    }
}

/// What stands before and after the last `and` in a cell, in any of the game's languages.
fn around_and(cell: &str) -> Option<(&str, &str)> {
    vocabulary::AND.iter().find_map(|&and| {
        if tidy::is_han(and) {
            // The sign can also be part of a name, but no name has just one sign.
            let is_long = |text: &str| text.chars().count() > 1;
            return cell
                .rsplit_once(and)
                .filter(|&(before, after)| is_long(before) && is_long(after));
        }
        let at_the_start = cell
            .strip_prefix(&format!("{and} "))
            .map(|after| ("", after));
        at_the_start.or_else(|| cell.rsplit_once(&format!(" {and} ")))
    })
}

pub fn word_count(name: &str) -> usize {
    name.split(' ').count()
}

//! Names as running text: `Here is the club: Ann Lee, Bo Chen,⏎Cy Diaz and Di Wu. Thanks!`

use super::heading::Heading;
use super::row::{self, Row};
use super::{prose, tidy};
use crate::players::vocabulary;

/// A text whose every cell is taken for a name.
pub struct Running {
    pub cells: Vec<String>,
    /// The cells that belong to the sentences around the names.
    pub prose: Vec<String>,
    /// Whether the text is surely such a list, and no table.
    pub runs_on: bool,
}

/// A sentence, or what one line has of it.
struct Piece {
    cells: Vec<String>,
    end: End,
    is_a_list: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Comma,
    Colon,
    Stop,
    Nothing,
}

impl Running {
    pub fn read(lines: &[&str], separator: u8) -> Self {
        let mut pieces = Vec::<Piece>::new();
        for sentence in lines.iter().flat_map(|it| prose::sentences(it)) {
            let mut piece = Piece::new(sentence, separator);
            if let Some(above) = pieces.pop_if(|it| it.is_cut_off_before(&piece)) {
                piece = above.joined(piece);
            }
            pieces.extend(piece.take_lead_in());
            piece.is_a_list = piece.is_a_list_after(pieces.last());
            pieces.push(piece);
        }
        let runs_on = runs_on(&pieces);
        let has_a_greeting = pieces.first().is_some_and(Piece::is_a_sentence);
        let lengths: Vec<usize> = pieces
            .iter()
            .filter(|it| it.is_a_list)
            .flat_map(|it| &it.cells)
            .map(|it| word_count(it))
            .collect();
        let is_a_mail = runs_on || has_a_greeting && !lengths.is_empty();

        let (mut cells, mut prose) = (Vec::<String>::new(), Vec::<String>::new());
        for mut piece in pieces {
            if piece.is_a_list && piece.end != End::Comma {
                piece.split_at_and(&lengths);
            }
            let is_prose = |cell: &&String| {
                is_a_mail && (!piece.is_a_list || cell.split(' ').any(prose::is_a_common_word))
            };
            prose.extend(piece.cells.iter().filter(is_prose).cloned());
            cells.extend(piece.cells);
        }
        Self {
            cells,
            prose,
            runs_on,
        }
    }
}

impl Piece {
    fn new(sentence: &str, separator: u8) -> Self {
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
                Some(name) if tidy::is_a_suffix(cell) => *name += &format!(", {cell}"),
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
    fn is_cut_off_before(&self, next: &Self) -> bool {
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

    fn joined(mut self, mut next: Self) -> Self {
        let cut = self.cells.pop().unwrap_or_default();
        next.cells[0] = format!("{cut} {}", next.cells[0]);
        self.cells.extend(next.cells);
        self.end = next.end;
        self
    }

    /// Takes `The players are` off the start of `The players are Ann Lee, Bo Chen, Cy Diaz`.
    fn take_lead_in(&mut self) -> Option<Self> {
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
    fn is_a_list_after(&self, above: Option<&Self>) -> bool {
        let names = self.cells.iter().filter(|it| prose::is_a_name(it)).count();
        if self.end == End::Colon || names == 0 || 3 * names < 2 * self.cells.len() {
            return false;
        }
        let is_under = |end: End| above.is_some_and(|it| it.end == end);
        let is_under_a_list = above.is_some_and(|it| it.is_a_list && !it.is_finished());
        let is_announced = is_under(End::Colon) && self.end == End::Comma;
        let is_a_courtesy = self.end == End::Stop && !is_under(End::Colon)
            || above.is_some_and(|it| it.is_a_list && it.is_finished());
        let is_a_pair = self.count() == 2 && !is_a_courtesy;
        self.count() > 2
            || is_under_a_list && is_under(End::Comma)
            || self.has_whole_names() && (is_a_pair || is_under_a_list || is_announced)
    }

    /// The number of its cells, where one with `and` in its middle counts twice.
    fn count(&self) -> usize {
        let around = self.cells.last().and_then(|it| around_and(it));
        self.cells.len() + usize::from(around.is_some_and(|(before, _)| !before.is_empty()))
    }

    fn has_whole_names(&self) -> bool {
        let is_a_whole_name = |it: &String| prose::is_a_name(it) && prose::is_whole(it);
        self.cells.iter().all(is_a_whole_name)
    }

    fn is_finished(&self) -> bool {
        self.end == End::Stop || self.end == End::Nothing && self.count() > self.cells.len()
    }

    fn is_a_sentence(&self) -> bool {
        let is_a_greeting = self.end == End::Comma && self.cells.len() == 1;
        !self.is_a_list && (is_a_greeting || matches!(self.end, End::Colon | End::Stop))
    }

    /// Splits the last cell at `and`, if the two sides are as long as the names with these `lengths`.
    /// So `Ana Costa e Silva` stays one name.
    fn split_at_and(&mut self, lengths: &[usize]) {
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

fn word_count(name: &str) -> usize {
    name.split(' ').count()
}

/// Whether the names surely run on. In doubt they don't, because a table's other columns may be private.
fn runs_on(pieces: &[Piece]) -> bool {
    let lists: Vec<&Piece> = pieces.iter().filter(|it| it.is_a_list).collect();
    let Some((last, earlier)) = lists.split_last() else {
        return false;
    };
    if has_rows_beside_the_list(pieces) || is_a_table(pieces, &lists) {
        return false;
    }
    let has_whole_names = lists.iter().all(|it| it.has_whole_names());
    let is_a_mail = last.is_finished() || pieces[0].is_a_sentence();
    let goes_on = earlier.iter().any(|it| it.end != End::Nothing);
    let is_ragged = earlier.iter().any(|it| it.cells.len() != last.cells.len());
    let has_a_long_line = lists.iter().any(|it| it.count() > 2);
    if earlier.is_empty() {
        has_a_long_line && (has_whole_names || is_a_mail)
    } else if goes_on {
        has_whole_names || is_a_mail && has_a_long_line
    } else {
        is_ragged && has_a_long_line && (has_whole_names || last.is_finished())
    }
}

/// Whether the lines with many names are only some of the rows in a longer list.
fn has_rows_beside_the_list(pieces: &[Piece]) -> bool {
    let is_a_row = |piece: &&Piece| !piece.is_a_list && !piece.is_a_sentence();
    let first = pieces.iter().position(|it| it.is_a_list).unwrap_or(0);
    let last = pieces.iter().rposition(|it| it.is_a_list).unwrap_or(0);
    // One line above may be a title, and two below a mail's `Thanks⏎Jo`.
    let above = pieces[..first].iter().rev().take_while(is_a_row);
    let cells_above: usize = above.map(|it| it.cells.len()).sum();
    let rows_below = pieces[last + 1..].iter().take_while(is_a_row).count();
    let most_below = if pieces[0].is_a_sentence() { 2 } else { 0 };
    cells_above > 1
        || pieces[first..last].iter().any(|it| is_a_row(&it))
        || rows_below > most_below && !pieces[last].is_finished()
}

/// A table has a heading, or one text twice in a column, or parents with their child's surname.
fn is_a_table(pieces: &[Piece], lists: &[&Piece]) -> bool {
    let is_a_row = |piece: &&Piece| piece.end == End::Nothing;
    let rows: Vec<Row> = pieces
        .iter()
        .filter(is_a_row)
        .map(|it| Row(it.cells.clone()))
        .collect();
    let has_a_heading = Heading::find(&rows).is_some_and(|it| !it.names.is_empty());
    let repeats_a_cell = lists.windows(2).any(|two| {
        let mut columns = two[0].cells.iter().zip(&two[1].cells);
        columns.any(|(upper, lower)| upper == lower)
    });
    let is_a_family = |piece: &&&Piece| match &piece.cells[..] {
        [child, parent, ..] => child.rsplit(' ').next() == parent.rsplit(' ').next(),
        _ => false,
    };
    let families = lists.iter().filter(is_a_family).count();
    has_a_heading || repeats_a_cell || families > 1 && 2 * families > lists.len()
}

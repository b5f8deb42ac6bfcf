//! Names as running text: `Here is the club: Ann Lee, Bo Chen,⏎Cy Diaz and Di Wu. Thanks!`

use super::heading::Heading;
use super::piece::{End, Piece, word_count};
use super::prose;
use super::row::Row;

/// A text whose every cell is taken for a name.
pub struct Running {
    pub cells: Vec<String>,
    /// The cells that belong to the sentences around the names.
    pub prose: Vec<String>,
    /// Whether the text is surely such a list, and no table.
    pub runs_on: bool,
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
        let lengths: Vec<usize> = pieces
            .iter()
            .filter(|it| it.is_a_list)
            .flat_map(|it| &it.cells)
            .map(|it| word_count(it))
            .collect();
        let is_a_mail = runs_on || has_a_greeting(&pieces) && !lengths.is_empty();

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

fn has_a_greeting(pieces: &[Piece]) -> bool {
    let mut above_the_names = pieces.iter().take_while(|it| !it.is_a_list);
    above_the_names.any(Piece::is_a_sentence)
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
    let is_a_mail = last.is_finished() || has_a_greeting(pieces);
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
    // One line above may be a title, and a few below may be a mail's signature.
    let above = pieces[..first].iter().rev().take_while(is_a_row);
    let cells_above: usize = above.map(|it| it.cells.len()).sum();
    let rows_below = pieces[last + 1..].iter().take_while(is_a_row).count();
    let most_below = if has_a_greeting(pieces) { 4 } else { 0 };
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

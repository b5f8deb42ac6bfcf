//! The board, its squares, the score and the list of moves, as a screen reader finds them.

use super::{Words, say};
use crate::controller::Score;
use crate::engine::{Mark, Position, Square};

impl Words {
    fn contents(&self, position: Position, square: Square) -> String {
        let mark = position.board().get(square);
        mark.map_or_else(|| say!(self, "empty"), |mark| mark.to_string())
    }

    /// The whole board, read row by row from the top.
    pub fn board(&self, position: Position) -> String {
        let row = |row: [Square; 3]| self.commas(row.map(|it| self.contents(position, it)));
        let [top, middle, bottom] = Square::ROWS.map(row);
        say!(self, "board", top = top, middle = middle, bottom = bottom)
    }

    /// The board as a sentence, and the order in which its marks vanish.
    pub fn position(&self, position: Position) -> String {
        let [x, o] = Mark::BOTH.map(|mark| {
            let order = position.vanishing_order(mark);
            let numbers = order
                .iter()
                .map(|&it| self.numbering.number(it).to_string());
            if order.len() > 1 {
                say!(
                    self,
                    "vanishing-order",
                    mark = mark,
                    squares = self.list_commas(numbers)
                )
            } else {
                String::new()
            }
        });
        self.sentences([self.stop(&self.board(position)), x, o])
    }

    /// The board in signs: `Board: X – O; – O –; – – X`.
    pub fn board_in_short(&self, position: Position) -> String {
        let sign = |square: Square| position.board().get(square).map_or("–", Mark::letter);
        let [top, middle, bottom] = Square::ROWS.map(|row| row.map(sign).join(" "));
        say!(self, "board", top = top, middle = middle, bottom = bottom)
    }

    /// `Square 5`
    pub fn square(&self, square: Square) -> String {
        say!(self, "square", square = square)
    }

    /// A square, what is on it, and what the rules make of that.
    pub fn square_in(&self, position: Position, square: Square) -> String {
        let mut parts = vec![self.square(square), self.contents(position, square)];
        if position.is_in_line(square) && position.rules().line_loses() {
            parts.push(say!(self, "losing-line"));
        } else if position.is_in_line(square) {
            parts.push(say!(self, "winning-line"));
        } else if position.vanishes_next(square) {
            parts.push(say!(self, "vanishes-next"));
        } else if let Some(moves) = position.lifetime(square) {
            parts.push(say!(self, "vanishes-in", count = moves));
        }
        self.commas(parts)
    }

    // Fluent's numbers are floats, which can't hold every score, so scores are passed as text.

    pub fn wins(&self, score: Score, mark: Mark) -> String {
        say!(
            self,
            "score-of",
            mark = mark,
            count = score.wins(mark).to_string()
        )
    }

    pub fn draws(&self, score: Score) -> String {
        say!(self, "score-draws", count = score.draws.to_string())
    }

    pub fn score(&self, score: Score) -> String {
        let [x, o] = Mark::BOTH.map(|mark| self.wins(score, mark));
        self.commas([x, o, self.draws(score)])
    }

    pub fn score_in_short(&self, score: Score) -> String {
        let [x, o] = Mark::BOTH.map(|mark| score.wins(mark).to_string());
        say!(self, "score-in-short", x = x, o = o)
    }
}

//! The board in ASCII. The launcher's stream strips the colours wherever they aren't wanted.

use crate::engine::{Mark, Position, Square};

// The parameters of ANSI's "select graphic rendition".
const DIM: &str = "2";
const BLUE: &str = "1;94";
const ORANGE: &str = "1;33";
const REVERSED: &str = ";7";

/// The grid, with its number on each empty square, and marks that vanish next in lower case.
pub fn grid(position: Position) -> String {
    let cell = |square: Square| {
        let (colour, sign) = match position.board().get(square) {
            Some(Mark::X) => (BLUE, Mark::X.to_string()),
            Some(Mark::O) => (ORANGE, Mark::O.to_string()),
            None => (DIM, square.to_string()),
        };
        let line = if position.is_in_line(square) {
            REVERSED
        } else {
            ""
        };
        let sign = if position.vanishes_next(square) {
            sign.to_lowercase()
        } else {
            sign
        };
        format!("\x1b[{colour}{line}m{sign}\x1b[0m")
    };
    Square::ROWS
        .map(|row| format!(" {}", row.map(cell).join(" | ")))
        .join("\n---+---+---\n")
}

//! `--analyze`: a game on each line in, a JSON object on each line out.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufWriter, Read, Write};

use serde::Serialize;

use super::lines::Lines;
use super::parse::is_comma;
use crate::digit;
use crate::engine::{Ending, Mark, Position, Square};
use crate::strategy::{Outcome, hint, solver};
use crate::wording::Words;
use crate::wording::terminal::{self as own, BadLine};

/// Many games lead to the same position, so analyses are kept: up to this many, which is more
/// than classic has positions.
const KEPT: usize = 6000;

#[derive(Serialize)]
struct Answer<'a> {
    moves: String,
    #[serde(flatten)]
    analysis: &'a Analysis,
}

#[derive(Serialize)]
struct Analysis {
    board: String,
    turn: Option<&'static str>,
    result: Option<&'static str>,
    outcomes: BTreeMap<u8, Verdict>,
    hint: Option<Advice>,
}

#[derive(Serialize)]
struct Verdict {
    result: &'static str,
    plies: Option<u8>,
}

#[derive(Serialize)]
struct Advice {
    square: u8,
    text: String,
}

#[derive(Serialize)]
struct Failure {
    moves: String,
    error: String,
}

/// Answers every line, and returns whether all were games that can follow `start`.
pub fn analyze(start: Position, input: impl Read, output: impl Write) -> io::Result<bool> {
    let mut lines = Lines::new(input);
    let mut output = BufWriter::new(output);
    let words = own::words();
    let mut all_good = true;
    let mut known = HashMap::<Position, Analysis>::new();
    loop {
        // Answers are flushed only before waiting for input, to save a system call for each.
        if !lines.has_line_ready() {
            output.flush()?;
        }
        let answer = match lines.read()? {
            None => return Ok(all_good),
            Some(Ok("")) => continue,
            // Files with CR alone between lines would otherwise be read as one long game.
            Some(Ok(line)) if line.contains('\r') => Err(unreadable(&BadLine::LoneReturn)),
            Some(Ok(line)) => replay(start, line),
            Some(Err(bad)) => Err(unreadable(&bad)),
        };
        all_good &= answer.is_ok();
        match answer {
            Ok((moves, end)) => {
                if known.len() == KEPT {
                    known.clear();
                }
                let entry = known.entry(end.forgetting_order());
                let analysis = entry.or_insert_with(|| analysis(end, &words));
                serde_json::to_writer(&mut output, &Answer { moves, analysis })?;
            }
            Err(failure) => serde_json::to_writer(&mut output, &failure)?,
        }
        writeln!(output)?;
    }
}

fn unreadable(bad: &BadLine) -> Failure {
    Failure {
        moves: String::new(),
        error: own::bad_line(bad, false),
    }
}

/// The moves on a line, and where they lead.
fn replay(mut position: Position, line: &str) -> Result<(String, Position), Failure> {
    let typed = if line == "-" { "" } else { line };
    let moves: String = typed
        .chars()
        .filter(|&c| !c.is_whitespace() && !is_comma(c))
        .map(|c| digit::value(c).map_or(c, |value| char::from(b'0' + value)))
        .collect();
    if moves.len() >= 9 && moves.chars().all(|c| "XOxo.-_|/".contains(c)) {
        let error = own::BOARD_FOR_MOVES.into();
        return Err(Failure { moves, error });
    }
    for (index, character) in moves.chars().enumerate() {
        let square = digit::value(character).and_then(Square::new);
        match square.map(|square| position.play(square)) {
            Some(Ok(next)) => position = next,
            refused => {
                let illegal = refused.and_then(Result::err);
                let error = own::bad_move(index + 1, character, illegal);
                return Err(Failure { moves, error });
            }
        }
    }
    Ok((moves, position))
}

fn analysis(position: Position, words: &Words) -> Analysis {
    Analysis {
        board: position.board().written(),
        turn: position.turn().map(Mark::letter),
        result: position.ending().map(|ending| match ending {
            Ending::Won(mark) => mark.letter(),
            Ending::Drawn => "draw",
        }),
        outcomes: solver::outcomes(position)
            .map(|(square, outcome)| (square.number(), verdict(outcome)))
            .collect(),
        hint: hint::hint(position).map(|hint| Advice {
            square: hint.square.number(),
            text: words.hint(hint, position),
        }),
    }
}

fn verdict(outcome: Outcome) -> Verdict {
    Verdict {
        result: match outcome {
            Outcome::Win(_) => "win",
            Outcome::Draw => "draw",
            Outcome::Loss(_) => "loss",
        },
        plies: outcome.plies(),
    }
}

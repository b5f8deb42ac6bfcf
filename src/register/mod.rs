//! Reads a class's list, as a spreadsheet, a word processor or a mail gives it.
//!
//! The text gives rows of cells in `cells`, which reads addresses with `mail` and running text with
//! `running`. Then `heading` and `guess` give the first ticks. The teacher has the last word, in `intake`.

mod cells;
mod guess;
mod heading;
mod intake;
mod mail;
mod piece;
mod prose;
mod quotes;
mod row;
mod running;
#[cfg(test)]
mod tests;
mod tidy;

pub use guess::{Column, Doubt};
pub use intake::{BadList, Entry, Intake, Ticks, Verdict};

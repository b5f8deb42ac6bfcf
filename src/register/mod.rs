//! Reads a class's list, as a spreadsheet, a word processor or a mail gives it.
//!
//! The text gives rows of cells (`cells`, or `mail`), and a guess gives the first ticks (`heading` and
//! `guess`). The teacher has the last word, in `intake`.

mod cells;
mod guess;
mod heading;
mod intake;
mod mail;
mod row;
#[cfg(test)]
mod tests;
mod tidy;

pub use guess::{Column, Doubt};
pub use intake::{BadList, Entry, Intake, Ticks, Verdict};

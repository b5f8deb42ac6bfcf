//! The screens of Learn: the list of lessons, a lesson's puzzles, the six rules and the finale.

mod finale;
mod idea;
mod lesson;
pub mod list;
mod six_rules;
mod stars;

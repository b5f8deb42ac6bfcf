//! The screens for a teacher: the classes, a class's list, and the tournament with its matches.

pub mod add_class;
pub mod classes;
mod match_game;
mod match_result;
pub mod tournament;

//! The screens about people: a seat's page, the list of players, one player's page, and `Bring back`.

mod bin;
pub mod draft;
mod lesson_signs;
pub mod list;
pub mod naming;
pub mod player;
pub mod player_row;
pub mod search;
pub mod seat;
mod whose_stars;

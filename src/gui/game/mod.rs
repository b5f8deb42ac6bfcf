//! The game itself. `start` is the start screen, `play` is the screen on which two sides play, `board`
//! draws the nine buttons, and `status_bar` draws the bar under every screen.

mod band;
pub mod board;
pub mod board_page;
pub mod confetti;
pub mod game_page;
mod moves;
mod options;
pub mod play;
pub mod playing;
pub mod review;
pub mod scoreboard;
mod square;
pub mod start;
pub mod status_bar;
pub mod wait;

//! What is chosen before a game.

use clap::ValueEnum;

/// Who makes the first move of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
pub enum First {
    #[default]
    X,
    O,
    // X in the first game, then the other side after each finished one.
    Alternate,
}

/// The choices that a game is played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub first: First,
}

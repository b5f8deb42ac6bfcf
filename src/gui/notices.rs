//! When the player hears about trouble with the save: always on the start screen, and once in a game.

use crate::save::{NotSaved, SetAside};

#[derive(Debug)]
pub struct Notices {
    /// A damaged file, until the player has gone on to a game.
    pub set_aside: Option<SetAside>,
    /// The trouble as a game last knew it.
    known: Option<NotSaved>,
    /// Whether the player has yet to act since it came.
    is_fresh: bool,
}

impl Notices {
    pub fn new(set_aside: Option<SetAside>) -> Self {
        Self {
            set_aside,
            known: None,
            is_fresh: false,
        }
    }

    /// Takes in the store's trouble during a game, and returns whether there is a new one.
    pub fn listen(&mut self, trouble: Option<NotSaved>) -> bool {
        let is_new = trouble.is_some() && trouble != self.known;
        self.set_aside = None;
        self.known = trouble;
        self.is_fresh = self.is_fresh || is_new;
        is_new
    }

    /// The player has acted, and so has seen the notice. The computer's reply, which comes too
    /// soon for reading, doesn't count.
    pub fn acknowledge(&mut self) {
        self.is_fresh = false;
    }

    /// The trouble that a game has to mention now.
    pub fn fresh(&self) -> Option<&NotSaved> {
        self.known.as_ref().filter(|_| self.is_fresh)
    }
}

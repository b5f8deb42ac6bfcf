//! Keeps the save up to date, and decides when the player hears about trouble with it.

use crate::save::{NotSaved, SetAside, Store};
use crate::wording::{save as words, sentences};

#[derive(Debug)]
pub struct Saver {
    pub store: Store,
    /// A damaged file, until the player has gone on to a game.
    set_aside: Option<SetAside>,
    /// The trouble that has been mentioned during a game. Once is enough.
    told: Option<NotSaved>,
    telling: bool,
}

impl Saver {
    pub fn new(mut store: Store) -> Self {
        Self {
            set_aside: store.take_set_aside(),
            store,
            told: None,
            telling: false,
        }
    }

    /// Takes in what the writer has reported.
    pub fn listen(&mut self, in_game: bool) {
        if in_game {
            self.set_aside = None;
            let trouble = self.store.trouble();
            self.telling |= trouble != self.told;
            self.told = trouble;
        }
    }

    /// The player has acted, and so has seen the game's notice. The computer's reply, which
    /// comes too soon for reading, doesn't count.
    pub fn acknowledge(&mut self) {
        self.telling = false;
    }

    /// What the start screen says.
    pub fn standing_notice(&self) -> String {
        let moved = self.set_aside.as_ref().map(words::set_aside);
        sentences(&[&moved.unwrap_or_default(), &self.trouble(true)])
    }

    /// What a game says.
    pub fn passing_notice(&self) -> String {
        self.trouble(self.telling)
    }

    fn trouble(&self, wanted: bool) -> String {
        let trouble = self.store.trouble().filter(|_| wanted);
        trouble.as_ref().map(words::not_saved).unwrap_or_default()
    }
}

//! Trouble with the save. The start screen and the other pages mention it for as long as it lasts.
//! A game mentions it once, as its status bar is needed for the turn.

use crate::save::{KeptFile, NotSaved, Store};
use crate::wording::Words;

#[derive(Debug, Default)]
pub struct Notices {
    /// The files that were put beside the save. They are mentioned until the next game or lesson begins.
    kept: Vec<KeptFile>,
    trouble: Option<NotSaved>,
    /// The trouble that was last mentioned in a game.
    told_in_game: Option<NotSaved>,
    /// Whether `kept` and `trouble` are new since the player's last press.
    is_kept_fresh: bool,
    is_trouble_fresh: bool,
}

impl Notices {
    /// Takes in how the store is doing, and returns whether there is bad news.
    pub fn listen(&mut self, store: &mut Store) -> bool {
        let kept = store.take_kept_files();
        let trouble = store.trouble();
        let has_new_file = !kept.is_empty();
        let has_new_trouble = trouble.is_some() && trouble != self.trouble;
        self.is_kept_fresh |= has_new_file;
        self.is_trouble_fresh |= has_new_trouble;
        if has_new_file {
            self.kept = kept;
        }
        self.trouble = trouble;
        has_new_file || has_new_trouble
    }

    /// The player has acted, and so has seen the notice. The computer's move, which comes too
    /// soon for reading, doesn't count.
    pub fn acknowledge(&mut self) {
        self.is_kept_fresh = false;
        self.is_trouble_fresh = false;
    }

    pub fn begin_lesson(&mut self) {
        self.kept.clear();
    }

    pub fn begin_game(&mut self) {
        self.kept.clear();
        self.is_trouble_fresh = self.trouble != self.told_in_game;
        self.told_in_game.clone_from(&self.trouble);
    }

    pub fn all(&self, words: &Words) -> String {
        words.about_save(&self.kept, self.trouble.as_ref())
    }

    /// What a game has to mention now.
    pub fn fresh(&self, words: &Words) -> String {
        words.about_save(
            if self.is_kept_fresh { &self.kept } else { &[] },
            self.trouble.as_ref().filter(|_| self.is_trouble_fresh),
        )
    }
}

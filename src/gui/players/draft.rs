//! A name that is being typed.

use crate::gui::screen::Reaction;
use crate::players::Name;
use crate::wording::Words;

pub struct Draft {
    pub name: Name,
    is_cut: bool,
}

impl Draft {
    pub fn new(typed: &str) -> Self {
        Self {
            name: Name::new(typed),
            is_cut: Name::cuts(typed),
        }
    }

    /// The warning that the name was cut, if it was.
    pub fn warning(&self, words: &Words) -> String {
        if self.is_cut {
            words.cut(&self.name)
        } else {
            String::new()
        }
    }

    /// The reaction to the key that was just typed: the warning, or silence.
    pub fn typed(&self, words: &Words) -> Reaction {
        Reaction::silent().adding(&self.warning(words), words)
    }
}

//! The players, and what each has earned. Their scores and seats are the controller's, by their ids.

pub mod name;
mod roster;
#[cfg(test)]
pub mod tests;
mod trophy;

/// Words of all the languages, which the build script takes from `assets/locales`.
pub mod vocabulary {
    include!(concat!(env!("OUT_DIR"), "/vocabulary.rs"));
}

use std::collections::BTreeSet;

pub use name::Name;
pub use roster::{BadName, Roster};
pub use trophy::Trophy;

use strum::IntoEnumIterator;

use crate::learn::{Lesson, Progress};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub lessons: Progress,
    /// The trophies that were won in games. The other two follow from the lessons.
    pub trophies: BTreeSet<Trophy>,
    /// The teacher has said so. Someone who is away is called to no match and no lesson.
    pub is_away: bool,
    /// A removed player waits in the bin. They are in no list, but their finished games still count for
    /// their opponents.
    pub is_removed: bool,
}

impl Player {
    pub fn has(&self, trophy: Trophy) -> bool {
        match trophy.lesson() {
            Some(lesson) => self.lessons.is_finished(lesson),
            None => self.trophies.contains(&trophy),
        }
    }

    /// Whether the player has a trophy or a star, even a hollow one.
    pub fn has_earned_anything(&self) -> bool {
        let is_begun = |lesson: Lesson| {
            let stars = self.lessons.stars(lesson);
            stars.solved + stars.helped > 0
        };
        !self.trophies.is_empty() || Lesson::iter().any(is_begun)
    }

    pub fn trophy_count(&self) -> usize {
        Trophy::iter().filter(|&it| self.has(it)).count()
    }

    pub fn star_count(&self) -> u8 {
        Lesson::iter().map(|it| self.lessons.stars(it).solved).sum()
    }
}

//! The copies that `Bring back` offers. Each command that takes something away first keeps one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Class, Event, Record, Refusal};
use crate::players::Name;
use crate::tournament::Tournament;

/// A class as it was before a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassCopy {
    pub class: Arc<Class>,
    pub before: Step,
    /// Whom the step was about, if it was about one player.
    pub player: Name,
    /// Whether the class has since earned a star, a trophy, a point or a match's result.
    pub has_earned_since: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Remove,
    RemoveEveryone,
    StartAgain,
    ResetScores,
    NewTournament,
    AddClass,
    BringBack,
}

impl Record {
    const MOST_COPIES: usize = 10;

    /// Gives a new record its copies.
    pub fn with_copies(self, copies: Vec<ClassCopy>) -> Self {
        Self { copies, ..self }
    }

    /// The oldest first.
    pub fn copies(&self) -> &[ClassCopy] {
        &self.copies
    }

    /// Keeps the open class as it is now.
    pub(super) fn keep_copy(&mut self, before: Step, player: Name) {
        if self.copies.len() >= Self::MOST_COPIES {
            let least_needed = (0..self.copies.len()).min_by_key(|&it| self.need_for(it));
            self.copies.remove(least_needed.unwrap_or_default());
        }
        self.copies.push(ClassCopy {
            class: Arc::new(self.snapshot()),
            before,
            player,
            has_earned_since: false,
        });
    }

    /// The copies of a class that is gone or was emptied are needed more, and most of all its newest.
    fn need_for(&self, index: usize) -> u8 {
        let ClassCopy { class, before, .. } = &self.copies[index];
        let is_gone = self.find_class(&class.name).is_none();
        let mut newer = self.copies[index + 1..].iter();
        let is_newest = !newer.any(|it| it.class.name.is_same_class(&class.name));
        if *before == Step::RemoveEveryone || is_gone && is_newest {
            2
        } else {
            u8::from(is_gone)
        }
    }

    /// Makes a class as its copy has it, and opens it. What that replaces takes the copy's place.
    pub(super) fn bring_back(&mut self, index: usize) -> Result<Event, Refusal> {
        let copy = self.copies.get(index).ok_or(Refusal::NotOffered)?;
        let class = Class::clone(&copy.class);
        self.copies.remove(index);
        if self.find_class(&class.name).is_some() {
            self.switch_to_class(&class.name)?;
            self.keep_copy(Step::BringBack, Name::default());
        } else {
            self.begin_class(&class.name)?;
        }
        self.replace_open_class(class);
        Ok(Event::Done)
    }

    /// Whether bringing back a copy would set aside something that was earned since.
    pub fn would_set_aside(&self, copy: &ClassCopy) -> bool {
        copy.has_earned_since && self.find_class(&copy.class.name).is_some()
    }

    /// Notes it in the open class's copies if the last command has earned anything.
    pub(super) fn note_earnings(&mut self, before: &Self) {
        if !self.copies.is_empty() && self.earnings() > before.earnings() {
            for copy in &mut self.copies {
                copy.has_earned_since |= copy.class.name.is_same_class(&self.open.name);
            }
        }
    }

    /// How many stars, finished games and results the open class has. Each trophy comes with one of them.
    fn earnings(&self) -> u128 {
        let stars = self
            .open
            .roster
            .ids()
            .map(|it| u128::from(self.open.roster[it].star_count()));
        let games = self.scores().iter().map(|(_, it)| u128::from(it.games()));
        let matches = self.open.tournament.iter().flat_map(Tournament::matches);
        let results = matches.map(|(_, it)| u128::from(it.result().is_some()));
        stars.chain(games).chain(results).sum()
    }
}

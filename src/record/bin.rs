//! The bin behind `Bring back`. A command that takes something away puts just that into the bin, and
//! bringing it back takes nothing else away.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Class, Command, Entry, Event, Record, Refusal, require};
use crate::players::{BadName, Name};
use crate::tournament::Tournament;

/// A class in the bin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemovedClass {
    pub class: Arc<Class>,
    /// A save of version 5 kept a copy of the class before each of several steps. Such a copy is still
    /// named after its step, and after the player whom that was about.
    pub copied_before: Option<(Step, Name)>,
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

/// Names one thing in the bin, by its index among the open class's entries or the removed classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binned {
    Entry(usize),
    Class(usize),
}

impl Record {
    pub const MOST_REMOVED_CLASSES: usize = 12;

    /// Gives a new record the classes that are in the bin.
    pub fn with_removed_classes(self, removed: Vec<RemovedClass>) -> Self {
        Self { removed, ..self }
    }

    /// The removed classes, with the oldest first.
    pub fn removed_classes(&self) -> &[RemovedClass] {
        &self.removed
    }

    /// The open class's entries, with the oldest first.
    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.open.bin
    }

    /// Whether `Bring back` has anything to list.
    pub fn can_bring_back(&self) -> bool {
        !self.open.bin.is_empty() || !self.removed.is_empty()
    }

    /// What a command would push out of a bin that is full.
    pub fn would_push_out(&self, command: &Command) -> Option<Binned> {
        let mut trial = self.clone();
        trial.execute(command.clone()).ok()?;
        trial.overflow()
    }

    /// The oldest thing in a bin that holds one too many.
    pub(super) fn overflow(&self) -> Option<Binned> {
        if self.open.bin.len() > Class::MOST_ENTRIES {
            Some(Binned::Entry(0))
        } else {
            (self.removed.len() > Self::MOST_REMOVED_CLASSES).then_some(Binned::Class(0))
        }
    }

    pub(super) fn put_in_bin(&mut self, entry: Entry) {
        self.open.bin.push(Arc::new(entry));
    }

    /// Puts the open class's tournament into the bin if it has begun.
    pub(super) fn put_tournament_in_bin(&mut self) {
        if let Some(tournament) = self.open.tournament.clone().filter(Tournament::has_begun) {
            self.put_in_bin(Entry::Tournament(tournament));
        }
    }

    pub(super) fn bring_back_entry(&mut self, index: usize) -> Result<Event, Refusal> {
        require(index < self.open.bin.len())?;
        match Arc::unwrap_or_clone(self.open.bin.remove(index)) {
            Entry::Player(_) if self.open.roster.room() == 0 => return Err(BadName::TooMany.into()),
            Entry::Player(player) => {
                let player = self.open.roster.get_mut(player);
                player.ok_or(Refusal::NotOffered)?.is_removed = false;
            }
            Entry::Stars {
                owner,
                lessons,
                trophies,
            } => {
                let owner = self.open.roster.get_mut(owner).ok_or(Refusal::NotOffered)?;
                owner.lessons.merge(&lessons);
                owner.trophies.extend(trophies);
                // The open lesson was dealt from fewer stars.
                self.lesson_run = None;
            }
            Entry::Scores(scores) => self.open.controller.add_earlier(&scores),
            Entry::Tournament(tournament) => {
                self.put_tournament_in_bin();
                self.open.tournament = Some(tournament);
            }
        }
        Ok(Event::Done)
    }

    /// Opens a removed class beside the others. It replaces only a first list that holds nothing.
    pub(super) fn bring_back_class(
        &mut self,
        index: usize,
        first_list: &Name,
    ) -> Result<Event, Refusal> {
        require(index < self.removed.len())?;
        let mut class = Arc::unwrap_or_clone(self.removed.remove(index).class);
        self.closed.push(Arc::new(self.snapshot()));
        self.closed.retain(|it| !it.holds_nothing());
        if self.closed.len() >= Self::MOST_CLASSES {
            return Err(Refusal::TooManyClasses);
        }
        let is_taken = |name: &Name| self.closed.iter().any(|it| it.name.is_same_class(name));
        if is_taken(&class.name) {
            let shown = class.name.shown().map_or(first_list.clone(), Name::new);
            class.name = shown.or_numbered(is_taken).tidied();
        }
        self.replace_open_class(class);
        Ok(Event::Done)
    }

    pub(super) fn delete(&mut self, binned: Binned) -> Result<Event, Refusal> {
        match binned {
            Binned::Entry(index) if index < self.open.bin.len() => self.open.delete_entry(index),
            Binned::Class(index) if index < self.removed.len() => drop(self.removed.remove(index)),
            _ => return Err(Refusal::NotOffered),
        }
        Ok(Event::Done)
    }

    pub(super) fn empty_all_bins(&mut self) -> Event {
        self.removed.clear();
        self.open.empty_bin();
        for class in &mut self.closed {
            Arc::make_mut(class).empty_bin();
        }
        Event::Done
    }
}

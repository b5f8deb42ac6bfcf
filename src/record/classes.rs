//! The commands that add, open, rename and empty classes.
//!
//! Only the open class is played with. The others are [`Snapshot`]s that nothing changes, so they are
//! shared and not copied, and no module below this one knows that there are classes.

use std::mem;
use std::sync::Arc;

use rand::RngExt;

use super::{Event, Record, Refusal, Snapshot, Step};
use crate::controller::PlayerId;
use crate::players::{BadName, Name, Player, Roster};
use crate::register::BadList;

/// A class, as the page of classes lists it.
#[derive(Clone, Copy, Debug)]
pub struct Listed<'a> {
    /// The first list's is blank until it is renamed.
    pub name: &'a Name,
    pub roster: &'a Roster,
    pub is_open: bool,
}

impl Record {
    pub const MOST_CLASSES: usize = 12;

    /// Gives a new record the classes that are not open.
    pub fn with_closed_classes(self, closed: Vec<Arc<Snapshot>>) -> Self {
        Self { closed, ..self }
    }

    pub fn closed_classes(&self) -> &[Arc<Snapshot>] {
        &self.closed
    }

    /// The open class's name, once there are classes to tell apart: a second list, or a name.
    pub fn class_name(&self) -> Option<&Name> {
        let has_classes = !self.closed.is_empty() || self.name.shown().is_some();
        has_classes.then_some(&self.name)
    }

    /// Every class, in the order of their names.
    pub fn classes(&self) -> Vec<Listed<'_>> {
        let mut classes = vec![Listed {
            name: &self.name,
            roster: &self.roster,
            is_open: true,
        }];
        classes.extend(self.closed.iter().map(|it| Listed {
            name: &it.name,
            roster: &it.roster,
            is_open: false,
        }));
        classes.sort_by(|one, other| {
            alphanumeric_sort::compare_str(one.name.sort_key(), other.name.sort_key())
        });
        classes
    }

    pub fn find_class(&self, name: &Name) -> Option<Listed<'_>> {
        self.classes()
            .into_iter()
            .find(|it| it.name.is_same_class(name))
    }

    pub(super) fn add_class(
        &mut self,
        class: Option<&Name>,
        names: &[Name],
    ) -> Result<Event, Refusal> {
        match class {
            None => {}
            Some(class) if self.find_class(class).is_some() => _ = self.open_class(class)?,
            Some(class) => self.begin_class(class)?,
        }
        let (new, room) = (names.len(), self.roster.room());
        if new == 0 {
            return Err(BadList::NobodyNew.into());
        } else if new > room {
            return Err(BadList::TooMany { new, room }.into());
        }
        if self.roster.named().count() > 0 {
            self.keep_copy(Step::AddClass, Name::default());
        }
        for name in names {
            self.roster.add(name)?;
        }
        Ok(Event::ClassAdded)
    }

    pub(super) fn open_class(&mut self, name: &Name) -> Result<Event, Refusal> {
        if !self.name.is_same_class(name) {
            let index = self
                .closed
                .iter()
                .position(|it| it.name.is_same_class(name));
            let class = self.closed.remove(index.ok_or(Refusal::NotNow)?);
            self.closed.push(Arc::new(self.snapshot()));
            self.replace_open_class(Arc::unwrap_or_clone(class));
        }
        Ok(Event::ClassOpened)
    }

    pub(super) fn rename_class(&mut self, name: &Name) -> Result<Event, Refusal> {
        if name.shown().is_none() {
            return Err(BadName::Blank.into());
        } else if self.find_class(name).is_some_and(|it| !it.is_open) {
            return Err(BadName::InUse.into());
        }
        self.name = name.tidied();
        Ok(Event::Renamed)
    }

    /// An emptied class goes, unless it is the only one.
    pub(super) fn remove_everyone(&mut self) -> Result<Event, Refusal> {
        self.keep_copy(Step::RemoveEveryone, Name::default());
        if self.leave_class_for_good() {
            return Ok(Event::ClassRemoved);
        }
        for player in self.roster.clone().named() {
            self.remove_player(player)?;
        }
        self.tournament = None;
        Ok(Event::Removed)
    }

    /// Removes one player. The first list goes too if it then holds nothing.
    pub(super) fn remove(&mut self, player: PlayerId) -> Result<Event, Refusal> {
        let name = self.player_mut(player)?.name.clone();
        self.keep_copy(Step::Remove, name);
        self.remove_player(player)?;
        if self.holds_nothing() && self.leave_class_for_good() {
            return Ok(Event::ClassRemoved);
        }
        Ok(Event::Removed)
    }

    /// Opens a new class. It takes the place of a first list that holds nothing.
    pub(super) fn begin_class(&mut self, name: &Name) -> Result<(), Refusal> {
        if !self.holds_nothing() {
            self.closed.push(Arc::new(self.snapshot()));
        }
        if self.closed.len() >= Self::MOST_CLASSES {
            return Err(Refusal::TooManyClasses);
        }
        self.replace_open_class(Snapshot {
            name: name.tidied(),
            ..Snapshot::default()
        });
        Ok(())
    }

    /// Drops the open class for the one that was open before it, and returns whether there was one.
    fn leave_class_for_good(&mut self) -> bool {
        let Some(class) = self.closed.pop() else {
            return false;
        };
        self.replace_open_class(Arc::unwrap_or_clone(class));
        true
    }

    /// Like a restart, this ends the hint, the outcomes and the open lesson.
    pub(super) fn replace_open_class(&mut self, class: Snapshot) {
        let (closed, copies) = (mem::take(&mut self.closed), mem::take(&mut self.copies));
        *self = Self::new(class, self.lesson_seeds.random())
            .with_closed_classes(closed)
            .with_copies(copies);
    }

    /// Whether the open class has no name and no players, and its guest no star, trophy, score or game.
    fn holds_nothing(&self) -> bool {
        self.name.shown().is_none()
            && self
                .roster
                .ids()
                .all(|it| self.roster[it] == Player::default())
            && self
                .controller
                .scores()
                .iter()
                .all(|(_, score)| score.games() == 0)
            && !self.game().can_be_continued()
    }
}

//! The commands that add, open, rename and remove classes.
//!
//! Only the open class is played with. Nothing changes the others, so they are shared and not
//! copied. No module below this one knows that there are classes.

use std::mem;
use std::sync::Arc;

use rand::RngExt;

use super::{Class, Event, Record, Refusal, RemovedClass};
use crate::players::{BadName, Name};
use crate::register::BadList;

impl Record {
    pub const MOST_CLASSES: usize = 12;

    /// Gives a new record the classes that are not open.
    pub fn with_closed_classes(self, closed: Vec<Arc<Class>>) -> Self {
        Self { closed, ..self }
    }

    pub fn closed_classes(&self) -> &[Arc<Class>] {
        &self.closed
    }

    /// The open class's name, once there are classes to tell apart: a second list, or a name.
    pub fn class_name(&self) -> Option<&Name> {
        let has_classes = !self.closed.is_empty() || self.open.name.shown().is_some();
        has_classes.then_some(&self.open.name)
    }

    /// Every class, in the order of their names.
    pub fn classes(&self) -> Vec<&Class> {
        let mut classes = vec![&self.open];
        classes.extend(self.closed.iter().map(Arc::as_ref));
        classes.sort_by(|one, other| {
            alphanumeric_sort::compare_str(one.name.sort_key(), other.name.sort_key())
        });
        classes
    }

    pub fn find_class(&self, name: &Name) -> Option<&Class> {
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
            Some(class) if self.find_class(class).is_some() => _ = self.switch_to_class(class)?,
            Some(class) => self.begin_class(class)?,
        }
        let (new, room) = (names.len(), self.open.roster.room());
        if new == 0 {
            return Err(BadList::NobodyNew.into());
        } else if new > room {
            return Err(BadList::TooMany { new, room }.into());
        }
        for name in names {
            self.open.roster.add(name)?;
        }
        Ok(Event::Done)
    }

    /// Whether the last command added a list, which `Undo` can take out again.
    pub fn can_undo_list(&self) -> bool {
        self.before_list.is_some()
    }

    pub(super) fn undo_list(&mut self) -> Result<Event, Refusal> {
        *self = Arc::unwrap_or_clone(self.before_list.take().ok_or(Refusal::NotOffered)?);
        Ok(Event::Done)
    }

    pub(super) fn switch_to_class(&mut self, name: &Name) -> Result<Event, Refusal> {
        if !self.open.name.is_same_class(name) {
            let index = self
                .closed
                .iter()
                .position(|it| it.name.is_same_class(name));
            let class = self.closed.remove(index.ok_or(Refusal::NotOffered)?);
            self.closed.push(Arc::new(self.snapshot()));
            self.replace_open_class(Arc::unwrap_or_clone(class));
        }
        Ok(Event::Done)
    }

    pub(super) fn rename_class(&mut self, name: &Name) -> Result<Event, Refusal> {
        if name.shown().is_none() {
            return Err(BadName::Blank.into());
        } else if self.closed.iter().any(|it| it.name.is_same_class(name)) {
            return Err(BadName::InUse.into());
        }
        self.open.name = name.tidied();
        Ok(Event::Done)
    }

    /// Puts the open class into the bin, and opens the one that was open before it.
    pub(super) fn remove_everyone(&mut self) -> Event {
        if !self.open.holds_nothing() {
            self.removed.push(RemovedClass {
                class: Arc::new(self.snapshot()),
                copied_before: None,
            });
        }
        let next = self.closed.pop().unwrap_or_default();
        self.replace_open_class(Arc::unwrap_or_clone(next));
        Event::Done
    }

    /// Opens a new class. It takes the place of a first list that holds nothing.
    fn begin_class(&mut self, name: &Name) -> Result<(), Refusal> {
        if !self.open.holds_nothing() {
            self.closed.push(Arc::new(self.snapshot()));
        }
        if self.closed.len() >= Self::MOST_CLASSES {
            return Err(Refusal::TooManyClasses);
        }
        self.replace_open_class(Class {
            name: name.tidied(),
            ..Class::default()
        });
        Ok(())
    }

    /// Like a restart, this ends the hint, the outcomes and the open lesson.
    pub(super) fn replace_open_class(&mut self, class: Class) {
        let (closed, removed) = (mem::take(&mut self.closed), mem::take(&mut self.removed));
        *self = Self::new(class, self.lesson_seeds.random())
            .with_closed_classes(closed)
            .with_removed_classes(removed);
    }
}

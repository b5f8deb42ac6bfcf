//! The classes, and what becomes of a class's list.

use super::{Words, say};
use crate::players::{BadList, LeftOut, Name, Roster, Verdict};

impl Words {
    /// A class's name. The first list has a plain one until it is renamed.
    pub fn class(&self, name: &Name) -> String {
        name.shown()
            .map_or_else(|| say!(self, "first-list"), String::from)
    }

    /// What stands beside a name in the list of those to be added, if anything.
    pub fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::New => String::new(),
            Verdict::Cut => say!(self, "entry-cut", longest = Name::LONGEST),
            Verdict::Known => say!(self, "entry-known"),
            Verdict::Repeat => say!(self, "entry-repeat"),
            Verdict::SameWhenCut => say!(self, "entry-same-when-cut"),
            Verdict::Guest => say!(self, "entry-guest"),
            Verdict::NoName => say!(self, "entry-no-name"),
        }
    }

    /// `Left out: the title, the heading and 2 columns.`, if anything is.
    pub fn left_out(&self, left_out: LeftOut) -> String {
        let mut parts = Vec::<String>::new();
        if left_out.title {
            parts.push(say!(self, "left-out-title"));
        }
        if left_out.heading {
            parts.push(say!(self, "left-out-heading"));
        }
        if left_out.columns > 0 {
            parts.push(say!(self, "left-out-columns", count = left_out.columns));
        }
        if parts.is_empty() {
            return String::new();
        }
        say!(self, "left-out", parts = self.list(parts))
    }

    pub fn bad_list(&self, why: BadList) -> String {
        match why {
            BadList::NobodyNew => say!(self, "nobody-new"),
            BadList::TooLong => say!(self, "list-too-long"),
            BadList::TooMany { new, room } => {
                let limit = say!(
                    self,
                    "class-too-large",
                    new = new,
                    room = room,
                    most = Roster::MOST
                );
                if new > Roster::MOST.into() {
                    return limit;
                }
                self.sentences([limit, say!(self, "use-class-name")])
            }
        }
    }
}

//! The classes, and what becomes of a class's list.

use super::{Words, say};
use crate::players::{Name, Roster};
use crate::register::{BadList, Doubt, Verdict};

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
            Verdict::Doubted(Doubt::Title) => say!(self, "entry-title"),
            Verdict::Doubted(Doubt::Heading) => say!(self, "entry-heading"),
            Verdict::Doubted(Doubt::Unlike) => say!(self, "entry-unlike"),
            Verdict::Known => say!(self, "entry-known"),
            Verdict::Repeat => say!(self, "entry-repeat"),
            Verdict::SameWhenCut => say!(self, "entry-same-when-cut"),
            Verdict::Guest => say!(self, "entry-guest"),
            Verdict::Doubted(Doubt::NoName) => say!(self, "entry-no-name"),
        }
    }

    /// How many will be added, and to which class if there are classes. A new one has no `players` yet.
    pub fn will_be_added(
        &self,
        count: usize,
        class: Option<&Name>,
        players: Option<usize>,
    ) -> String {
        match (class.map(|it| self.class(it)), players) {
            (Some(class), Some(players)) => say!(
                self,
                "will-join-class",
                count = count,
                class = class,
                players = players
            ),
            (Some(class), None) => say!(self, "will-be-new-class", count = count, class = class),
            (None, _) => say!(self, "will-be-added", count = count),
        }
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

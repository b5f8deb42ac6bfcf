//! Notices about the save.

use super::Words;
use crate::save::{Damage, NotSaved, SetAside};

impl Words {
    pub fn set_aside(&self, SetAside { damage, path }: &SetAside) -> String {
        let (why, path) = (self.damage(damage), path.display().to_string());
        say!(self, "set-aside", why = why, path = path)
    }

    pub fn not_saved(&self, cause: &NotSaved) -> String {
        let why = match cause {
            NotSaved::NoFolder => self.text("no-folder"),
            NotSaved::OtherWindow => self.text("other-window"),
            NotSaved::NewerVersion => self.text("newer-version"),
            NotSaved::DiskFull => self.text("disk-full"),
            NotSaved::Unreadable(error) => say!(self, "unreadable", error = *error),
            NotSaved::Stuck(damage) => say!(self, "stuck", why = self.damage(damage)),
            NotSaved::Unwritable(error) => say!(self, "unwritable", error = *error),
        };
        say!(self, "not-saved", why = why)
    }

    fn damage(&self, damage: &Damage) -> String {
        match damage {
            Damage::NotAFile => self.text("not-a-file"),
            Damage::TooLarge => self.text("too-large"),
            Damage::Utf16 => self.text("utf-16"),
            Damage::CutShort => self.text("cut-short"),
            Damage::Syntax(line) => say!(self, "bad-syntax", number = *line),
            Damage::Content(line, key) => say!(self, "bad-content", number = *line, key = *key),
            Damage::NoVersion => self.text("no-version"),
            Damage::Move(number) => say!(self, "bad-move", number = *number),
            Damage::Cursor => self.text("bad-cursor"),
        }
    }
}

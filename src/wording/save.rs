//! Notices about the save.

use super::{Words, say};
use crate::players::Roster;
use crate::save::{Damage, Kept, KeptFile, NotSaved};

impl Words {
    pub fn about_save(&self, kept: &[KeptFile], trouble: Option<&NotSaved>) -> String {
        let kept = kept.iter().map(|file| self.kept_file(file));
        self.sentences(kept.chain(trouble.map(|it| self.not_saved(it))))
    }

    fn kept_file(&self, KeptFile { why, path }: &KeptFile) -> String {
        let path = path.display().to_string();
        match why {
            Kept::Damaged(damage) => {
                say!(self, "set-aside", why = self.damage(damage), path = path)
            }
            Kept::Replaced => say!(self, "replaced", path = path),
            Kept::Unsaved => say!(self, "unsaved", path = path),
            Kept::Leftover => say!(self, "leftover"),
        }
    }

    pub fn not_saved(&self, cause: &NotSaved) -> String {
        let why = match cause {
            NotSaved::NoFolder => say!(self, "no-folder"),
            NotSaved::OtherWindow => say!(self, "other-window"),
            NotSaved::NewerVersion => say!(self, "newer-version"),
            NotSaved::DiskFull => say!(self, "disk-full"),
            NotSaved::Unreadable(error) => say!(self, "unreadable", error = *error),
            NotSaved::Stuck(damage) => say!(self, "stuck", why = self.damage(damage)),
            NotSaved::Unwritable(error) => say!(self, "unwritable", error = *error),
        };
        say!(self, "not-saved", why = why)
    }

    fn damage(&self, damage: &Damage) -> String {
        match damage {
            Damage::NotAFile => say!(self, "not-a-file"),
            Damage::TooLarge => say!(self, "too-large"),
            Damage::Utf16 => say!(self, "utf-16"),
            Damage::CutShort => say!(self, "cut-short"),
            Damage::Syntax(line) => say!(self, "bad-syntax", number = *line),
            Damage::Content(line, key) => say!(self, "bad-content", number = *line, key = *key),
            Damage::NoVersion => say!(self, "no-version"),
            Damage::Move(number) => say!(self, "bad-move", number = *number),
            Damage::UnknownKey(key) => say!(self, "unknown-key", key = *key),
            Damage::TooManyPlayers(name) => {
                say!(self, "bad-players", count = Roster::MOST, name = *name)
            }
            &Damage::TooLong { key, most } => {
                say!(self, "list-over-limit", key = key, count = most)
            }
            &Damage::Match { round, number } => {
                say!(self, "bad-match", round = round, number = number)
            }
            Damage::Cursor => say!(self, "bad-cursor"),
        }
    }
}

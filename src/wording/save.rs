//! Notices about the save.

use crate::save::{Damage, NotSaved, SetAside};

pub fn set_aside(SetAside { damage, path }: &SetAside) -> String {
    let (why, path) = (damaged(*damage), path.display());
    format!("The save could not be read: {why}. It is kept as {path}.")
}

pub fn not_saved(cause: &NotSaved) -> String {
    let why = match cause {
        NotSaved::NoFolder => "there is no home folder, so give one with --data-dir",
        NotSaved::OtherWindow => "another window has the save open",
        NotSaved::NewerVersion => "the save is from a newer version, and is left as it is",
        NotSaved::DiskFull => "the disk is full",
        NotSaved::Unreadable(error) => &format!("the save could not be read. {error}"),
        NotSaved::Stuck(damage) => &format!(
            "the save could not be read ({}) and can't be moved",
            damaged(*damage)
        ),
        NotSaved::Unwritable(error) => &format!("its folder can't be written. {error}"),
    };
    format!("Your game is not saved: {why}.")
}

fn damaged(damage: Damage) -> String {
    match damage {
        Damage::NotAFile => "it is not a file".into(),
        Damage::TooLarge => "it is over 1 MiB".into(),
        Damage::Utf16 => "it is UTF-16, not UTF-8".into(),
        Damage::CutShort => "it is cut short".into(),
        Damage::Syntax(line) => format!("line {line} is not valid JSON"),
        Damage::Content(line) => format!("line {line} has a wrong key or value"),
        Damage::NoVersion => "it has no valid version".into(),
        Damage::Move(number) => format!("move {number} is illegal"),
        Damage::Cursor => "its cursor is past the last move".into(),
    }
}

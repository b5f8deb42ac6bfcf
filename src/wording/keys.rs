//! The names of keys.

use super::{Words, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyName {
    /// What it typed.
    Typed(String),
    /// The key's English name, and the modifiers held.
    Named {
        name: &'static str,
        command: bool,
        shift: bool,
    },
}

impl KeyName {
    pub fn plain(name: &'static str) -> Self {
        Self::Named {
            name,
            command: false,
            shift: false,
        }
    }
}

impl Words {
    /// `"q"`, `Enter` or `Ctrl+Shift+Z`
    pub fn key(&self, key: &KeyName) -> String {
        let command_key = if cfg!(target_os = "macos") {
            "Cmd"
        } else {
            "Ctrl"
        };
        match *key {
            KeyName::Typed(ref text) => say!(self, "key-typed", text = *text),
            KeyName::Named {
                name,
                command,
                shift,
            } => {
                let held = [
                    command.then_some(command_key),
                    shift.then_some("Shift"),
                    Some(name),
                ];
                let names = held.into_iter().flatten();
                let names: Vec<String> = names.map(|it| say!(self, "key", key = it)).collect();
                names.join("+")
            }
        }
    }

    pub fn does_nothing(&self, key: &KeyName) -> String {
        say!(self, "does-nothing", key = self.key(key))
    }
}

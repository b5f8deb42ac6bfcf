//! The keys that stand for a command.

use egui::os::OperatingSystem;
use egui::{Key, KeyboardShortcut, Modifiers};
use strum::{EnumIter, IntoEnumIterator};

use crate::gui::theme::Glyph;
use crate::wording::{KeyName, Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Shortcut {
    Undo,
    Redo,
    Hint,
    Outcomes,
    Review,
    NewGame,
    ReadBoard,
    LargerText,
    SmallerText,
    NormalText,
    FullScreen,
    Menu,
    Help,
    Quit,
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const COMMAND_SHIFT_Z: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

/// On macOS, F11 usually shows the desktop.
fn full_screen(system: OperatingSystem) -> Vec<KeyboardShortcut> {
    if system.is_mac() {
        vec![command(Key::F), plain(Key::F11)]
    } else {
        vec![plain(Key::F11)]
    }
}

impl Shortcut {
    /// The keys for this shortcut. Tooltips and How to play read them from here too.
    fn chords(self) -> Vec<KeyboardShortcut> {
        match self {
            Self::Undo => vec![command(Key::Z)],
            Self::Redo => vec![COMMAND_SHIFT_Z, command(Key::Y)],
            Self::Hint => vec![command(Key::I)],
            Self::Outcomes => vec![command(Key::O)],
            Self::Review => vec![command(Key::R)],
            Self::NewGame => vec![command(Key::N)],
            Self::ReadBoard => vec![command(Key::B)],
            Self::LargerText => vec![command(Key::Plus)],
            Self::SmallerText => vec![command(Key::Minus)],
            Self::NormalText => vec![command(Key::Num0)],
            Self::FullScreen => full_screen(OperatingSystem::from_target_os()),
            Self::Menu => vec![plain(Key::Escape)],
            Self::Help => vec![plain(Key::F1)],
            Self::Quit => vec![command(Key::Q)],
        }
    }

    /// The shortcut that a key with exactly these modifiers is, and the name of that chord.
    pub fn for_key(key: Key, mut modifiers: Modifiers) -> Option<(Self, KeyName)> {
        // On some layouts Plus is Shift with Equals, and on some Minus or 0 needs Shift. So Equals
        // counts as Plus, and Shift is ignored for all three.
        let key = if key == Key::Equals { Key::Plus } else { key };
        if matches!(key, Key::Plus | Key::Minus | Key::Num0) {
            modifiers.shift = false;
        }
        let matches =
            |it: &&KeyboardShortcut| it.logical_key == key && modifiers.matches_exact(it.modifiers);
        Self::iter().find_map(|it| Some((it, name(*it.chords().iter().find(matches)?))))
    }

    /// `Ctrl+Shift+Z or Ctrl+Y`
    pub fn keys(self, words: &Words) -> String {
        let names = self.chords().into_iter().map(|it| words.key(&name(it)));
        let either = names.reduce(|one, two| say!(words, "or", first = one, second = two));
        either.unwrap_or_default()
    }

    /// The name of the shortcut's first key.
    pub fn key(self, words: &Words) -> String {
        words.key(&name(self.chords()[0]))
    }

    pub fn label(self, words: &Words) -> String {
        match self {
            Self::Undo => say!(words, "undo"),
            Self::Redo => say!(words, "redo"),
            Self::Hint => say!(words, "hint"),
            Self::Outcomes => say!(words, "outcomes"),
            Self::Review => say!(words, "review"),
            Self::NewGame => say!(words, "new-game"),
            Self::ReadBoard => say!(words, "read-board"),
            Self::LargerText => say!(words, "larger-text"),
            Self::SmallerText => say!(words, "smaller-text"),
            Self::NormalText => say!(words, "normal-text"),
            Self::FullScreen => say!(words, "full-screen"),
            Self::Menu => say!(words, "menu"),
            Self::Help => say!(words, "help"),
            Self::Quit => say!(words, "quit"),
        }
    }

    pub fn icon(self) -> Glyph {
        match self {
            Self::Undo => Glyph::Undo2,
            Self::Redo => Glyph::Redo2,
            Self::Hint => Glyph::Lightbulb,
            Self::Outcomes => Glyph::Signpost,
            Self::Review => Glyph::Search,
            Self::NewGame => Glyph::RotateCcw,
            Self::ReadBoard => Glyph::Volume2,
            Self::LargerText => Glyph::ZoomIn,
            Self::SmallerText => Glyph::ZoomOut,
            Self::NormalText => Glyph::Type,
            Self::FullScreen => Glyph::Maximize,
            Self::Menu => Glyph::House,
            Self::Help => Glyph::CircleQuestionMark,
            Self::Quit => Glyph::Power,
        }
    }

    pub fn tooltip(self, words: &Words) -> String {
        let purpose = match self {
            Self::Undo => say!(words, "undo-tip"),
            Self::Redo => say!(words, "redo-tip"),
            Self::Hint => say!(words, "hint-tip"),
            Self::Outcomes => say!(words, "outcomes-tip"),
            Self::Review => say!(words, "review-tip"),
            Self::NewGame => say!(words, "new-game-tip"),
            Self::Menu => say!(words, "menu-tip"),
            Self::Help => say!(words, "help-tip"),
            _ => self.label(words),
        };
        say!(words, "tooltip", purpose = purpose, keys = self.keys(words))
    }
}

fn name(chord: KeyboardShortcut) -> KeyName {
    KeyName::Named {
        name: chord.logical_key.name(),
        command: chord.modifiers.command,
        shift: chord.modifiers.shift,
    }
}

#[test]
fn only_macos_has_another_first_key_for_the_full_screen() {
    use OperatingSystem::{Mac, Nix, Windows};
    let first = [Mac, Nix, Windows].map(|it| full_screen(it)[0]);
    assert_eq!(first, [command(Key::F), plain(Key::F11), plain(Key::F11)]);
}

//! Everything a player can do in the window, with its label, tooltip and keys.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::controller::{First, Reset};
use crate::engine::{Rules, Square};
use crate::learn::Lesson;
use crate::save::{Numbering, Theme};
use crate::strategy::Opponent;
use crate::wording::{KeyName, Language, Words};

/// What a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Play(Square),
    Choose(Choice),
    Start,
    Continue,
    Undo,
    Redo,
    Hint,
    Outcomes,
    Review,
    PreviousMove,
    NextMove,
    GoToMove(usize),
    TryAgain,
    NewGame,
    PlayAgain,
    ReadBoard,
    Learn,
    Study(Lesson),
    NextPuzzle,
    Menu,
    Back,
    Help,
    Settings,
    Animations,
    Sound,
    AskToReset(Reset),
    ConfirmReset,
    Cancel,
    LargerText,
    SmallerText,
    NormalText,
    FullScreen,
    Quit,
}

/// One of several radio buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    Opponent(Opponent),
    Rules(Rules),
    First(First),
    Theme(Theme),
    /// Without a language, the desktop's.
    Language(Option<Language>),
    Numbering(Numbering),
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const COMMAND_SHIFT_Z: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

/// The one list of shortcuts: it binds the keys, and tooltips and How to play read it.
pub const SHORTCUTS: &[(Action, &[KeyboardShortcut])] = &[
    (Action::Undo, &[command(Key::Z)]),
    (Action::Redo, &[COMMAND_SHIFT_Z, command(Key::Y)]),
    (Action::Hint, &[command(Key::I)]),
    (Action::Outcomes, &[command(Key::O)]),
    (Action::Review, &[command(Key::R)]),
    (Action::NewGame, &[command(Key::N)]),
    (Action::ReadBoard, &[command(Key::B)]),
    (Action::LargerText, &[command(Key::Plus)]),
    (Action::SmallerText, &[command(Key::Minus)]),
    (Action::NormalText, &[command(Key::Num0)]),
    (Action::FullScreen, &[plain(Key::F11)]),
    (Action::Menu, &[plain(Key::Escape)]),
    (Action::Help, &[plain(Key::F1)]),
    (Action::Quit, &[command(Key::Q)]),
];

impl Action {
    /// The action that a key with exactly these modifiers is the shortcut for.
    pub fn for_key(key: Key, mut modifiers: Modifiers) -> Option<Self> {
        // Some layouts need Shift for these, and some have Plus above Equals.
        let key = if key == Key::Equals { Key::Plus } else { key };
        modifiers.shift &= !matches!(key, Key::Plus | Key::Minus | Key::Num0);
        let matches =
            |s: &KeyboardShortcut| s.logical_key == key && modifiers.matches_exact(s.modifiers);
        let found = SHORTCUTS.iter().find(|(_, keys)| keys.iter().any(matches));
        found.map(|&(action, _)| action)
    }

    /// The text on the button, which is its accessible name too. Scripts depend on the English.
    pub fn label(self, words: &Words) -> String {
        words.text(match self {
            Self::Play(square) => return words.square(square),
            Self::Choose(choice) => return choice.label(words),
            Self::Study(lesson) => return words.lesson(lesson),
            Self::GoToMove(step) => return step.to_string(),
            Self::Start => "start",
            Self::Continue => "continue",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
            Self::Outcomes => "outcomes",
            Self::Review => "review",
            Self::PreviousMove => "previous-move",
            Self::NextMove => "next-move",
            Self::TryAgain => "try-again",
            Self::NewGame => "new-game",
            Self::PlayAgain => "play-again",
            Self::ReadBoard => "read-board",
            Self::Learn => "learn",
            Self::NextPuzzle => "next-puzzle",
            Self::Menu => "menu",
            Self::Back => "back",
            Self::Help => "help",
            Self::Settings => "settings",
            Self::Animations => "animations",
            Self::Sound => "sound",
            Self::AskToReset(Reset::All) => "reset-scores",
            Self::AskToReset(Reset::ThisScore) => "reset-this-score",
            Self::ConfirmReset => "confirm-reset",
            Self::Cancel => "cancel",
            Self::LargerText => "larger-text",
            Self::SmallerText => "smaller-text",
            Self::NormalText => "normal-text",
            Self::FullScreen => "full-screen",
            Self::Quit => "quit",
        })
    }

    /// The action's shortcuts, such as `Ctrl+Z`.
    pub fn keys(self, words: &Words) -> Option<String> {
        let (_, keys) = SHORTCUTS.iter().find(|(action, _)| *action == self)?;
        words.either_key(keys.iter().map(|key| KeyName::Named {
            name: key.logical_key.name(),
            command: key.modifiers.command,
            shift: key.modifiers.shift,
        }))
    }

    pub fn tooltip(self, words: &Words) -> Option<String> {
        let purposes = [
            (Self::Undo, "undo-tip"),
            (Self::Redo, "redo-tip"),
            (Self::Hint, "hint-tip"),
            (Self::Outcomes, "outcomes-tip"),
            (Self::Review, "review-tip"),
            (Self::NewGame, "new-game-tip"),
            (Self::Menu, "menu-tip"),
            (Self::Help, "help-tip"),
        ];
        let (_, purpose) = purposes.into_iter().find(|&(action, _)| action == self)?;
        Some(words.tooltip(purpose, &self.keys(words)?))
    }
}

impl Choice {
    fn label(self, words: &Words) -> String {
        words.text(match self {
            Self::Opponent(opponent) => return words.opponent(opponent),
            Self::Rules(rules) => return words.rules(rules),
            Self::First(first @ (First::X | First::O)) => return first.starter().to_string(),
            Self::Language(Some(language)) => return language.name().into(),
            Self::First(First::Alternate) => "take-turns",
            Self::Theme(Theme::System) => "system",
            Self::Theme(Theme::Light) => "light",
            Self::Theme(Theme::Dark) => "dark",
            Self::Language(None) => "automatic",
            Self::Numbering(Numbering::Top) => "one-at-top",
            Self::Numbering(Numbering::Bottom) => "one-at-bottom",
        })
    }
}

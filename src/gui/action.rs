//! Everything a player can do in the window, with its label, tooltip and keys.

use egui::{Context, Id, Key, KeyboardShortcut, Modifiers};

use crate::controller::First;
use crate::engine::{Rules, Square};
use crate::save::Theme;
use crate::strategy::Opponent;
use crate::wording::window as words;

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
    TryAgain,
    NewGame,
    PlayAgain,
    Menu,
    Help,
    Settings,
    Animations,
    ResetScores,
    ConfirmReset,
    Cancel,
    Back,
    Quit,
}

/// One of several radio buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    Opponent(Opponent),
    Rules(Rules),
    First(First),
    Theme(Theme),
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// The one list of shortcuts: it binds the keys, and tooltips and How to play read it.
pub const SHORTCUTS: &[(Action, &[KeyboardShortcut])] = &[
    (Action::Undo, &[command(Key::Z)]),
    (
        Action::Redo,
        &[
            KeyboardShortcut::new(COMMAND_SHIFT, Key::Z),
            command(Key::Y),
        ],
    ),
    (Action::Hint, &[command(Key::I)]),
    (Action::Outcomes, &[command(Key::O)]),
    (Action::Review, &[command(Key::R)]),
    (Action::NewGame, &[command(Key::N)]),
    (Action::Menu, &[plain(Key::Escape)]),
    (Action::Help, &[plain(Key::F1)]),
    (Action::Quit, &[command(Key::Q)]),
];

impl Action {
    /// The action that a key with exactly these modifiers is the shortcut for.
    pub fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let matches =
            |s: &KeyboardShortcut| s.logical_key == key && modifiers.matches_exact(s.modifiers);
        let found = SHORTCUTS.iter().find(|(_, keys)| keys.iter().any(matches));
        found.map(|&(action, _)| action)
    }

    /// The id of the widget that offers this action, wherever it is drawn.
    pub fn id(self) -> Id {
        Id::unique(self)
    }

    /// The text on the button, which is its accessible name too. Scripts depend on these.
    pub fn label(self) -> &'static str {
        match self {
            Self::Play(_) => "Square",
            Self::Choose(Choice::Opponent(opponent)) => words::opponent_name(opponent),
            Self::Choose(Choice::Rules(rules)) => words::rules_name(rules),
            Self::Choose(Choice::First(First::X)) => "X",
            Self::Choose(Choice::First(First::O)) => "O",
            Self::Choose(Choice::First(First::Alternate)) => "Take turns",
            Self::Choose(Choice::Theme(Theme::System)) => "System",
            Self::Choose(Choice::Theme(Theme::Light)) => "Light",
            Self::Choose(Choice::Theme(Theme::Dark)) => "Dark",
            Self::Start => "Start",
            Self::Continue => "Continue",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Hint => "Hint",
            Self::Outcomes => "Outcomes",
            Self::Review => "Review",
            Self::PreviousMove => "Previous move",
            Self::NextMove => "Next move",
            Self::TryAgain => "Try again",
            Self::NewGame => "New game",
            Self::PlayAgain => "Play again",
            Self::Menu => "Menu",
            Self::Help => "How to play",
            Self::Settings => "Settings",
            Self::Animations => "Animations",
            Self::ResetScores => "Reset scores",
            Self::ConfirmReset => "Yes, reset",
            Self::Cancel => "Cancel",
            Self::Back => "Back",
            Self::Quit => "Quit",
        }
    }

    /// The action's shortcuts as this platform writes them, such as `Ctrl+Z`.
    pub fn keys(self, ctx: &Context) -> Option<String> {
        let (_, keys) = SHORTCUTS.iter().find(|(action, _)| *action == self)?;
        let names: Vec<String> = keys.iter().map(|key| ctx.format_shortcut(key)).collect();
        Some(names.join(" or "))
    }

    pub fn tooltip(self, ctx: &Context) -> Option<String> {
        let purpose = match self {
            Self::Undo => "Take back a move",
            Self::Redo => "Put back a move",
            Self::Hint => "Show a best move, and why",
            Self::Outcomes => "Show where each square leads",
            Self::Review => "Go through the game and its mistakes",
            Self::NewGame => "Clear the board",
            Self::Menu => "Go to the start screen",
            Self::Help => "The rules and the keys",
            _ => return None,
        };
        Some(format!("{purpose} ({})", self.keys(ctx)?))
    }
}

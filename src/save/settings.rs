//! What the player has set, and how they left the window.

use serde::{Deserialize, Serialize};

use crate::engine::{Mark, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// Until the player chooses, animations follow the desktop.
    pub animations: Option<bool>,
    pub sound: bool,
    /// A language's tag. Without one that is known, the language follows the desktop.
    pub language: Option<String>,
    pub names: Names,
    pub numbering: Numbering,
    pub text_size: TextSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            animations: None,
            sound: true,
            language: None,
            names: Names::default(),
            numbering: Numbering::default(),
            text_size: TextSize::NORMAL,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}

/// The row in which the player sees 1, 2 and 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numbering {
    #[default]
    Top,
    /// As on a keypad.
    Bottom,
}

impl Numbering {
    pub const ALL: [Self; 2] = [Self::Top, Self::Bottom];

    /// What the player calls a square. Every digit in the window comes from here.
    pub fn number(self, square: Square) -> u8 {
        self.exchange(square).number()
    }

    /// The square that the player means by a digit.
    pub fn square(self, number: u8) -> Option<Square> {
        Square::new(number).map(|square| self.exchange(square))
    }

    fn exchange(self, square: Square) -> Square {
        match self {
            Self::Top => square,
            Self::Bottom => square.flipped(),
        }
    }
}

/// One player's name as it is typed: a single short line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 16;

    pub fn typed(&self) -> &str {
        &self.0
    }

    /// The name to show, unless it is blank.
    pub fn shown(&self) -> Option<&str> {
        Some(self.0.trim()).filter(|name| !name.is_empty())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let line = text.replace(breaks, " ");
        Self(line.chars().take(Self::LONGEST).collect())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Names {
    x: Name,
    o: Name,
}

impl Names {
    pub fn of(&self, mark: Mark) -> &Name {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    pub fn set(&mut self, mark: Mark, typed: String) {
        match mark {
            Mark::X => self.x = typed.into(),
            Mark::O => self.o = typed.into(),
        }
    }
}

/// The size of text, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64")]
pub struct TextSize(u8);

impl TextSize {
    pub const NORMAL: Self = Self(100);

    pub fn percent(self) -> u8 {
        self.0
    }

    /// So many steps larger, or smaller if negative.
    pub fn stepped(self, steps: i64) -> Self {
        Self::from(i64::from(self.0) + 10 * steps)
    }
}

impl From<i64> for TextSize {
    fn from(percent: i64) -> Self {
        u8::try_from(percent.clamp(80, 200)).map_or(Self::NORMAL, Self)
    }
}

/// The window's size in points when it is not maximised, and whether it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placement {
    pub width: f32,
    pub height: f32,
    pub maximized: bool,
}

impl Placement {
    /// The first launch's, which the screens' measures are given for.
    pub const FIRST: Self = Self {
        width: 480.0,
        height: 680.0,
        maximized: false,
    };

    /// The screen sets the real limits. These keep a size one that can be written again.
    pub(super) fn within_reason(self) -> Self {
        let [width, height] = [self.width, self.height].map(|side| side.clamp(0.0, 1e5));
        Self {
            width,
            height,
            ..self
        }
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::FIRST
    }
}

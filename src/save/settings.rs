//! What the player has set, and how they left the window.

use serde::{Deserialize, Serialize};

use crate::engine::Numbering;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    /// Until the player chooses, animations follow the desktop.
    pub animations: Option<bool>,
    pub sound: bool,
    /// A language's tag. Without one that is known, the language follows the desktop.
    pub language: Option<String>,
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

/// The size of text, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f32")]
pub struct TextSize(u8);

impl TextSize {
    const SMALLEST: Self = Self(80);
    pub const NORMAL: Self = Self(100);
    pub const LARGEST: Self = Self(200);
    const STEP: u8 = 10;

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn larger(self) -> Self {
        Self(self.0 + Self::STEP).min(Self::LARGEST)
    }

    pub fn smaller(self) -> Self {
        Self(self.0 - Self::STEP).max(Self::SMALLEST)
    }
}

impl Default for TextSize {
    fn default() -> Self {
        Self::NORMAL
    }
}

impl From<f32> for TextSize {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it saturates"
    )]
    fn from(percent: f32) -> Self {
        Self(percent.round() as u8).clamp(Self::SMALLEST, Self::LARGEST)
    }
}

/// The window's size in points when it is not maximised, and whether it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub width: f32,
    pub height: f32,
    pub maximized: bool,
}

impl Placement {
    /// The size at the first launch. The measures in `theme` are given for this size.
    pub const FIRST: Self = Self {
        width: 480.0,
        height: 680.0,
        maximized: false,
    };

    /// Keeps the size to a number that JSON can hold. The real limit is the monitor, which is
    /// applied when the window opens.
    pub(super) fn bounded(self) -> Self {
        Self {
            width: self.width.clamp(0.0, 1e5),
            height: self.height.clamp(0.0, 1e5),
            ..self
        }
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::FIRST
    }
}

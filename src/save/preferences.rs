//! The parts of the file that are only preferences: the choices, the settings and the window.

use serde::{Deserialize, Serialize};

use super::lenient::Lenient;
use super::records::FileSeats;
use super::{Numbering, Placement, Settings, TextSize, Theme};
use crate::controller::{First, Setup};
use crate::engine::Rules;
use crate::strategy::Opponent;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileChoices {
    rules: Lenient<Rules>,
    opponent: Lenient<Opponent>,
    first: Lenient<First>,
}

impl FileChoices {
    pub fn new(choices: Setup) -> Self {
        Self {
            rules: choices.rules.into(),
            opponent: choices.opponent.into(),
            first: choices.first.into(),
        }
    }

    pub fn read(self) -> Setup {
        Setup {
            rules: self.rules.0.unwrap_or_default(),
            opponent: self.opponent.0.unwrap_or_default(),
            first: self.first.0.unwrap_or_default(),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileSettings {
    theme: Lenient<Theme>,
    animations: Lenient<bool>,
    sound: Lenient<bool>,
    language: Lenient<String>,
    pub names: Option<FileSeats>,
    numbering: Lenient<Numbering>,
    text_size: Lenient<TextSize>,
}

impl FileSettings {
    pub fn new(settings: &Settings, names: FileSeats) -> Self {
        Self {
            theme: settings.theme.into(),
            animations: Lenient(settings.animations),
            sound: settings.sound.into(),
            language: Lenient(settings.language.clone()),
            names: Some(names),
            numbering: settings.numbering.into(),
            text_size: settings.text_size.into(),
        }
    }

    pub fn read(self) -> Settings {
        let usual = Settings::default();
        Settings {
            theme: self.theme.0.unwrap_or(usual.theme),
            animations: self.animations.0,
            sound: self.sound.0.unwrap_or(usual.sound),
            language: self.language.0,
            numbering: self.numbering.0.unwrap_or(usual.numbering),
            text_size: self.text_size.0.unwrap_or(usual.text_size),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileWindow {
    width: Lenient<f32>,
    height: Lenient<f32>,
    maximized: Lenient<bool>,
}

impl FileWindow {
    pub fn new(window: Placement) -> Self {
        Self {
            width: window.width.into(),
            height: window.height.into(),
            maximized: window.maximized.into(),
        }
    }

    pub fn read(self) -> Placement {
        // The screen sets the real limits. These keep a size one that can be written again.
        let side = |side: Lenient<f32>, usual: f32| side.0.unwrap_or(usual).clamp(0.0, 1e5);
        Placement {
            width: side(self.width, Placement::FIRST.width),
            height: side(self.height, Placement::FIRST.height),
            maximized: self.maximized.0.unwrap_or_default(),
        }
    }
}

//! The parts of the file that are only preferences: the choices, the settings and the window.

use serde::{Deserialize, Serialize};

use super::lenient::Lenient;
use super::{Names, Numbering, Placement, Settings, TextSize, Theme};
use crate::controller::{First, Setup};
use crate::engine::{Mark, Rules};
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
    names: Option<FileNames>,
    numbering: Lenient<Numbering>,
    text_size: Lenient<TextSize>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FileNames {
    x: Lenient<String>,
    o: Lenient<String>,
}

impl FileSettings {
    pub fn new(settings: &Settings) -> Self {
        let name = |mark: Mark| settings.names.of(mark).typed().to_owned().into();
        Self {
            theme: settings.theme.into(),
            animations: Lenient(settings.animations),
            sound: settings.sound.into(),
            language: Lenient(settings.language.clone()),
            names: Some(FileNames {
                x: name(Mark::X),
                o: name(Mark::O),
            }),
            numbering: settings.numbering.into(),
            text_size: settings.text_size.into(),
        }
    }

    pub fn read(self) -> Settings {
        let usual = Settings::default();
        let written = self.names.unwrap_or_default();
        let mut names = Names::default();
        names.set(Mark::X, &written.x.0.unwrap_or_default());
        names.set(Mark::O, &written.o.0.unwrap_or_default());
        Settings {
            theme: self.theme.0.unwrap_or(usual.theme),
            animations: self.animations.0,
            sound: self.sound.0.unwrap_or(usual.sound),
            language: self.language.0,
            names,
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

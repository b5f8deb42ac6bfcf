//! What the window remembers between launches. `docs/save.md` describes the file.

mod folder;
mod format;
mod store;
#[cfg(test)]
mod tests;
mod writer;

use serde::{Deserialize, Serialize};

pub use format::Damage;
pub use store::{NotSaved, SetAside, Store};

use crate::controller::{Game, Scores, Setup};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub choices: Setup,
    pub settings: Settings,
    pub scores: Scores,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// Until the player chooses, animations follow the system.
    pub animations: Option<bool>,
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

//! What the window remembers between launches. `docs/save.md` describes the file.

mod folder;
mod format;
mod lenient;
mod name;
mod preferences;
mod settings;
mod store;
#[cfg(test)]
mod tests;
mod writer;

pub use format::Damage;
pub use name::Name;
pub use settings::{Names, Numbering, Placement, Settings, TextSize, Theme};
pub use store::{NotSaved, SetAside, Store};

use crate::controller::{Game, Scores, Setup};
use crate::learn::Progress;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub choices: Setup,
    pub settings: Settings,
    pub window: Placement,
    pub scores: Scores,
    pub lessons: Progress,
    pub game: Game,
}

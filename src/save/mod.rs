//! What the window remembers between launches. `docs/save.md` describes the file.

mod folder;
mod format;
mod lenient;
mod preferences;
mod preview;
mod records;
mod settings;
mod store;
#[cfg(test)]
pub mod tests;
mod writer;

pub use format::Damage;
pub use preview::Preview;
pub use settings::{Numbering, Placement, Settings, TextSize, Theme};
pub use store::{NotSaved, SetAside, Store};

use crate::controller::{Game, Scores, Seats, Setup};
use crate::players::Roster;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub choices: Setup,
    pub settings: Settings,
    pub window: Placement,
    pub roster: Roster,
    pub seats: Seats,
    pub scores: Scores,
    pub game: Game,
}

//! What the window remembers between launches. `docs/reference/save.md` describes the file.

mod bin;
mod class;
mod contents;
mod folder;
mod format;
mod key;
mod limits;
mod lines;
mod lock;
mod older;
mod players;
mod preferences;
mod read_ahead;
mod scores;
mod settings;
mod store;
mod temporary;
#[cfg(test)]
pub mod tests;
mod tournament;
mod writer;

use std::sync::Arc;

pub use folder::usual_folder;
pub use format::Damage;
pub use read_ahead::ReadAhead;
pub use settings::{Placement, Settings, TextSize, Theme};
pub use store::{Kept, KeptFile, NotSaved, Store};

use crate::controller::Setup;
use crate::record::{Class, RemovedClass};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub choices: Setup,
    pub settings: Settings,
    pub window: Placement,
    pub open_class: Class,
    pub closed_classes: Vec<Arc<Class>>,
    pub removed_classes: Vec<RemovedClass>,
}

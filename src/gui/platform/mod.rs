//! All that concerns the desktop: the window's placement, the desktop's preferences, and the
//! workarounds for the libraries beneath egui. Nothing here is about the game.

mod desktop;
mod events;
pub mod panics;
pub mod placement;

pub use desktop::{Desktop, Watcher};
pub use events::{Filter, Native};

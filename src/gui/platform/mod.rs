//! All that concerns the desktop: opening the window, its placement, the desktop's wishes, and the
//! workarounds for the libraries beneath egui. Nothing here is about the game.

mod desktop;
mod events;
mod launch;
mod panics;
pub mod placement;

pub use desktop::{Desktop, Watcher};
pub use launch::{Failure, run};

//! winit and glutin panic when a system library, a driver or the display is missing. Those are
//! errors to explain. Any other panic is a bug, and is shown as one.

use std::panic::{self, AssertUnwindSafe, Location};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Runs the window's loop, and returns the message of a panic that was no bug.
pub fn catch<T>(is_open: &Arc<AtomicBool>, run: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = Arc::new(panic::take_hook());
    let is_bug = Arc::<AtomicBool>::default();
    panic::set_hook(Box::new({
        let usual_hook = Arc::clone(&usual_hook);
        let is_open = Arc::clone(is_open);
        let is_bug = Arc::clone(&is_bug);
        move |info| {
            let file = info.location().map_or("", Location::file);
            if is_open.load(Ordering::Relaxed) && !talks_to_the_display(file) {
                is_bug.store(true, Ordering::Relaxed);
                usual_hook(info);
            }
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(run));
    panic::set_hook(Box::new(move |info| usual_hook(info)));

    result.map_err(|payload| {
        if is_bug.load(Ordering::Relaxed) {
            panic::resume_unwind(payload);
        }
        match payload.downcast_ref::<&str>() {
            Some(message) => (*message).into(),
            None => payload.downcast_ref().cloned().unwrap_or_default(),
        }
    })
}

/// Whether a source file belongs to one of the crates that do.
fn talks_to_the_display(file: &str) -> bool {
    const CRATES: [&str; 5] = ["winit", "glutin", "x11", "wayland", "smithay"];
    let sources = Path::new(file).ancestors().find(|it| it.ends_with("src"));
    let name = sources.and_then(|it| it.parent()?.file_name()?.to_str());
    name.is_some_and(|name| CRATES.iter().any(|it| name.starts_with(it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_displays_own_crates_are_excused() {
        for (file, is_excused) in [
            ("/registry/src/a/winit-0.30.12/src/x11/window.rs", true),
            ("/registry/src/a/x11rb-0.13.2/src/lib.rs", true),
            ("/registry/src/a/egui-winit-0.38.1/src/lib.rs", false),
            ("/registry/src/a/accesskit_winit-0.32.0/src/lib.rs", false),
            ("/registry/src/a/eframe-0.38.1/src/winit_app.rs", false),
            ("/home/x11/src/a/egui-0.38.1/src/ui.rs", false),
            ("src/gui/app.rs", false),
        ] {
            assert_eq!(talks_to_the_display(file), is_excused, "{file}");
        }
    }
}

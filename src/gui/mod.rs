//! The game in a window. This file opens it; `app` is where a frame begins.

mod action;
mod app;
mod canvas;
mod desktop;
mod focus;
mod input;
mod keys;
mod marks;
mod saver;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod theme;

use std::hint;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, Vec2, ViewportBuilder, vec2};

use crate::wording;
use app::App;
pub use state::State;

/// The name by which a desktop matches the window to its menu entry.
const APP_ID: &str = "tictactoe";

/// The size at which the window opens, and which the screens' measures are given for.
const SIZE: Vec2 = vec2(480.0, 680.0);
const MIN_SIZE: Vec2 = vec2(320.0, 440.0);

/// Why the window ended without being closed.
pub enum Failure {
    /// It never opened, with what the library that failed had to say.
    NoWindow(String),
    DisplayLost,
}

/// Runs the window until it is closed.
/// `begin` is called only once it has opened, so a failed launch leaves the save alone.
pub fn run(begin: impl FnOnce() -> State) -> Result<(), Failure> {
    // Some libraries panic when a system library or a driver is missing. Until the window is
    // open that is an error to explain; after that a panic is a bug, and is shown as one.
    static OPEN: AtomicBool = AtomicBool::new(false);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPEN.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));

    // Once it has seen a block this large freed, glibc stops returning each frame's scratch
    // memory to the system. Under software rendering that saves 500 page faults a frame.
    drop(hint::black_box(Vec::<u8>::with_capacity(4 << 20)));

    let ctx = Context::default();
    desktop::set(&ctx, false, false);
    // Asked this early, a Linux desktop answers before the first frame. Others can be asked
    // only once the event loop runs.
    let mut following = cfg!(target_os = "linux").then(|| desktop::follow(&ctx));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        OPEN.store(true, Ordering::Relaxed);
        following.get_or_insert_with(|| desktop::follow(&creation.egui_ctx));
        Ok(Box::new(App::new(&creation.egui_ctx, begin())))
    });
    let run = || eframe::run_native_ext(APP_ID, options(), Some(ctx), create);
    let result = panic::catch_unwind(AssertUnwindSafe(run));
    match (result, OPEN.load(Ordering::Relaxed)) {
        (Ok(Ok(())), _) => Ok(()),
        (Ok(Err(_)), true) => Err(Failure::DisplayLost),
        (Ok(Err(error)), false) => Err(Failure::NoWindow(format!("{error} {error:?}"))),
        (Err(bug), true) => panic::resume_unwind(bug),
        (Err(payload), false) => Err(Failure::NoWindow(match payload.downcast_ref::<&str>() {
            Some(message) => (*message).into(),
            None => payload.downcast_ref().cloned().unwrap_or_default(),
        })),
    }
}

fn options() -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/tictactoe.png"));
    eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(wording::TITLE)
            .with_app_id(APP_ID)
            .with_icon(Arc::new(icon.unwrap_or_default()))
            .with_inner_size(SIZE)
            .with_min_inner_size(MIN_SIZE),
        // There is no text to edit, so these keys should arrive like any others.
        clipboard_shortcuts: false,
        // Dithering is for gradients, and there are none.
        dithering: false,
        ..eframe::NativeOptions::default()
    }
}

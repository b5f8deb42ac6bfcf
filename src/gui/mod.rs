//! The game in a window. This file opens it; `app` is where a frame begins.

mod action;
mod app;
mod canvas;
mod desktop;
mod input;
mod marks;
mod saver;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod theme;

use std::cell::OnceCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};
use winit::event_loop::EventLoop;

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
pub fn run(begin: impl FnOnce(&Context) -> State) -> Result<(), Failure> {
    // Libraries panic when a system library, a driver or the display is missing. Those are errors
    // to explain. Any other panic is a bug, and is shown as one.
    static OPEN: AtomicBool = AtomicBool::new(false);
    static IS_BUG: AtomicBool = AtomicBool::new(false);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map_or("", panic::Location::file);
        let is_display = ["winit", "glutin", "x11", "wayland"]
            .iter()
            .any(|it| file.contains(it));
        if OPEN.load(Ordering::Relaxed) && !is_display {
            IS_BUG.store(true, Ordering::Relaxed);
            usual_hook(info);
        }
    }));

    let window = OnceCell::new();
    let mut following = None;
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        OPEN.store(true, Ordering::Relaxed);
        let ctx = creation.egui_ctx.clone();
        window.get_or_init(|| {
            creation
                .winit_window()
                .map(Arc::downgrade)
                .unwrap_or_default()
        });
        desktop::set(&ctx, false, false);
        following = Some(desktop::follow(&ctx));
        let app = App::new(&ctx, begin(&ctx));
        // A logout or Ctrl+C closes the window like its button, so the save is finished first.
        let _ = ctrlc::set_handler(move || ctx.send_viewport_cmd(ViewportCommand::Close));
        Ok(Box::new(app))
    });
    let run = || {
        let events = EventLoop::with_user_event().build()?;
        let eframe = eframe::create_native(APP_ID, options(), create, &events);
        events.run_app(&mut input::Filter::new(eframe, &window))
    };
    let result = panic::catch_unwind(AssertUnwindSafe(run));
    match (result, OPEN.load(Ordering::Relaxed)) {
        (Err(bug), _) if IS_BUG.load(Ordering::Relaxed) => panic::resume_unwind(bug),
        (Ok(Ok(())), true) => Ok(()),
        (_, true) => Err(Failure::DisplayLost),
        // With a display to talk to, this is the one thing for want of which eframe gives up.
        (Ok(Ok(())), false) => Err(Failure::NoWindow("OpenGL".into())),
        (Ok(Err(error)), false) => Err(Failure::NoWindow(format!("{error} {error:?}"))),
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

//! The game in a window. This file opens it; `app` is where a frame begins.

mod action;
mod app;
mod desktop;
mod input;
mod placement;
mod screens;
mod speech;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{ViewportBuilder, ViewportCommand};
use winit::event_loop::EventLoop;

use crate::save::Placement;
use crate::wording::Words;
use app::App;
use desktop::Watcher;
use input::{Filter, Native};
pub use state::State;

/// The name by which a desktop matches the window to its menu entry.
const APP_ID: &str = "tictactoe";

/// Asks the window for a frame, from any thread.
pub type Wake = Box<dyn Fn() + Send>;

/// Why the window ended without being closed.
pub enum Failure {
    /// It never opened, with what the library that failed had to say.
    NoWindow(String),
    DisplayLost,
}

/// Runs the window until it is closed.
/// `begin` is called only once it has opened, so a failed launch leaves the save alone.
pub fn run(last: Placement, begin: impl FnOnce(Wake) -> State) -> Result<(), Failure> {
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

    let native = Rc::<Native>::default();
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        OPEN.store(true, Ordering::Relaxed);
        let ctx = creation.egui_ctx.clone();
        let window = creation.winit_window().map(Arc::downgrade);
        native.window.get_or_init(|| window.unwrap_or_default());
        let watcher = Watcher::start(&ctx, Rc::clone(&native));
        let sleeper = ctx.clone();
        let state = begin(Box::new(move || sleeper.request_repaint()));
        if last.maximized {
            // X11 forgets what was asked of a window while it was hidden, so this is said again.
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let app = App::new(&ctx, state, Some(watcher));
        // A logout or Ctrl+C closes the window like its button, so the save is finished first.
        let _ = ctrlc::set_handler(move || ctx.send_viewport_cmd(ViewportCommand::Close));
        Ok(Box::new(app))
    });
    let run = || {
        let events = EventLoop::with_user_event().build()?;
        let eframe =
            eframe::create_native(APP_ID, options(last, Rc::clone(&native)), create, &events);
        events.run_app(&mut Filter::new(eframe, &native))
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

fn options(last: Placement, native: Rc<Native>) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/tictactoe.png"));
    eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(Words::default().text("title"))
            .with_app_id(APP_ID)
            .with_icon(Arc::new(icon.unwrap_or_default())),
        window_builder: Some(Box::new(move |window| {
            placement::open(window, last, native.screen.get())
        })),
        // Dithering is for gradients, and there are none.
        dithering: false,
        ..eframe::NativeOptions::default()
    }
}

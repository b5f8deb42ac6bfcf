//! Opens the window, and says why if it ends without being closed.

use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, FontProvider};
use egui::os::OperatingSystem;
use egui::{ViewportBuilder, ViewportCommand};
use egui_system_font_provider::SystemFontProvider;
use winit::dpi::{PhysicalPosition, Pixel};
use winit::event_loop::EventLoop;
use winit::window::Window;

use super::Model;
use super::app::App;
use super::platform::{Filter, Native, Watcher, panics, placement};
use crate::save::{NotSaved, Placement, ReadAhead, Store};
use crate::sound;
use crate::wording::{Words, say};

/// The name by which a desktop matches the window to its menu entry.
const APP_ID: &str = "tictactoe";

/// Why the window ended badly.
pub enum Failure {
    /// The window never opened. This is the message of the library that failed.
    NoWindow(String),
    DisplayLost,
    /// It was closed, and its last changes could be written nowhere.
    NotSaved(NotSaved),
}

/// Runs the window until it is closed.
/// The store is opened only once the window has, so a failed launch leaves the save alone.
pub fn run(folder: Option<&Path>, begin: impl FnOnce(Store) -> Model) -> Result<(), Failure> {
    let is_open = Arc::<AtomicBool>::default();
    let native = Rc::<Native>::default();
    let result = panics::catch(&is_open, || {
        // This comes first, as Xlib reads its files more slowly once there is a second thread.
        let events = EventLoop::with_user_event().build()?;
        let ahead = folder.map(ReadAhead::start).unwrap_or_default();
        let last = ahead.placement;
        let options = options(last, Rc::clone(&native));
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            is_open.store(true, Ordering::Relaxed);
            if let Some(window) = creation.winit_window() {
                correct_place(window, last, &native);
            }
            let ctx = creation.egui_ctx.clone();
            let store = Store::open(folder, ahead, move || ctx.request_repaint());
            Ok(Box::new(new_app(creation, &native, begin(store))))
        });
        let eframe = eframe::create_native(APP_ID, options, create, &events);
        events.run_app(&mut Filter::new(eframe, &native))
    });

    if let Some(why) = native.not_saved.get() {
        return Err(Failure::NotSaved(why.clone()));
    }
    // eframe doesn't return its errors, and ends the loop as if the window had been closed.
    match result {
        Ok(Ok(())) if native.was_closed.get() => Ok(()),
        _ if is_open.load(Ordering::Relaxed) => Err(Failure::DisplayLost),
        // With a display to talk to, OpenGL is the one thing that eframe can still lack.
        Ok(Ok(())) => Err(Failure::NoWindow("OpenGL".into())),
        Ok(Err(error)) => Err(Failure::NoWindow(format!("{error} {error:?}"))),
        Err(panic) => Err(Failure::NoWindow(panic)),
    }
}

fn correct_place(window: &Window, last: Placement, native: &Native) {
    let monitors = native.monitors.borrow();
    let scale = window.scale_factor().cast();
    let system = OperatingSystem::from_target_os();
    if let Some(place) = placement::corrected_place(last, &monitors, scale, system) {
        window.set_outer_position(PhysicalPosition::new(place.x, place.y));
    }
}

fn new_app(creation: &eframe::CreationContext<'_>, native: &Rc<Native>, model: Model) -> App {
    let ctx = creation.egui_ctx.clone();
    let window = creation.winit_window().map(Arc::downgrade);
    native.window.get_or_init(|| window.unwrap_or_default());
    let watcher = Watcher::start(&ctx, Rc::clone(native));
    ctx.add_font_provider(Arc::new(system_fonts()));
    if model.window.maximized {
        // X11 forgets what was asked of a window while it was hidden, so the window is maximised
        // again now.
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    let app = App::new(&ctx, model, sound::speaker(), Some(watcher));
    // Ctrl+C or SIGTERM closes the window like its button, so the save is finished first.
    // winit doesn't report a logoff on Windows.
    let _ = ctrlc::set_handler(move || ctx.send_viewport_cmd(ViewportCommand::Close));
    app
}

/// The installed fonts, for other scripts. eframe's own fallback would list them at every launch,
/// and this waits until a character is missing.
fn system_fonts() -> impl FontProvider {
    let fonts: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
    move |request: &FallbackRequest<'_>| fonts.font_for(request)
}

fn options(last: Placement, native: Rc<Native>) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/tictactoe.png"));
    eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(say!(Words::default(), "title"))
            .with_app_id(APP_ID)
            .with_icon(Arc::new(icon.unwrap_or_default())),
        window_builder: Some(Box::new(move |window| {
            placement::open(window, last, &native.monitors.borrow())
        })),
        // Dithering is for gradients, and there are none.
        dithering: false,
        system_font_fallback: false,
        ..eframe::NativeOptions::default()
    }
}

//! Corrects winit's events before eframe gets them. egui's own events lack the details for that.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Weak;
use std::time::{Duration, Instant};

use eframe::{EframeWinitApplication, UserEvent};
use egui::{Rect, pos2, vec2};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, Pixel};
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, KeyLocation, NamedKey};
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowId};

use super::placement::Monitor;
use crate::save::NotSaved;

/// The state that the filter shares with the app.
#[derive(Debug, Default)]
pub struct Native {
    /// The window, once it is open.
    pub window: OnceCell<Weak<Window>>,
    /// The monitors, the main one first. They are known just before it opens.
    pub monitors: RefCell<Vec<Monitor>>,
    pub has_reader: Cell<bool>,
    /// Whether anyone has asked for the window to close.
    pub was_closed: Cell<bool>,
    /// Why the last changes were lost as it closed, if they were.
    pub not_saved: OnceCell<NotSaved>,
}

/// Tells which keys are a screen reader's own. Orca acts on them, and they still arrive.
#[derive(Debug, Default)]
struct ReaderKeys {
    /// winit doesn't report Num Lock, so its state is inferred from what the keypad's keys have
    /// typed.
    num_lock: Option<bool>,
}

impl ReaderKeys {
    /// Takes in an event, and returns whether it is the press of such a key.
    fn read(&mut self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput { event, .. } = event else {
            return false;
        };
        let on_keypad = event.location == KeyLocation::Numpad;
        match event.logical_key.as_ref() {
            _ if !event.state.is_pressed() => return false,
            Key::Named(NamedKey::Insert) => return true,
            Key::Named(NamedKey::NumLock) => self.num_lock = self.num_lock.map(|on| !on),
            Key::Named(NamedKey::Enter) | Key::Character("+" | "-" | "*" | "/") => {}
            key if on_keypad => self.num_lock = Some(matches!(key, Key::Character(_))),
            _ => {}
        }
        on_keypad && self.num_lock != Some(true)
    }
}

/// Where the pointer really is at a click.
///
/// A window manager such as Openbox freezes the pointer at each press. X then delivers the clicks
/// that piled up meanwhile all at the pointer's final place, and only the raw axes tell otherwise.
#[derive(Debug, Default)]
struct Axes {
    reported: PhysicalPosition<f64>,
    raw: [Option<f64>; 2],
    /// When the reported place and the raw axes last agreed at a click. A tablet's axes have
    /// another scale and never agree, so a tablet's clicks are never corrected.
    agreed: Option<Instant>,
}

impl Axes {
    /// Takes in an event, and gives the true place if it is a click that is reported elsewhere.
    fn read(&mut self, event: &WindowEvent, window: &Window) -> Option<PhysicalPosition<f64>> {
        const LONGEST_FREEZE: Duration = Duration::from_secs(1);
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.reported = position,
            WindowEvent::CursorLeft { .. } => self.raw = [None; 2],
            WindowEvent::AxisMotion { axis, value, .. } => {
                *self.raw.get_mut(axis as usize)? = Some(value);
            }
            WindowEvent::MouseInput { .. } => {
                let x = self.raw[0]?;
                let y = self.raw[1]?;
                let corner: PhysicalPosition<f64> = window.inner_position().ok()?.cast();
                let place = PhysicalPosition::new(x - corner.x, y - corner.y);
                if (place.x - self.reported.x).hypot(place.y - self.reported.y) < 2.0 {
                    self.agreed = Some(Instant::now());
                } else if self.agreed?.elapsed() < LONGEST_FREEZE {
                    self.reported = place;
                    return Some(place);
                }
            }
            _ => {}
        }
        None
    }
}

/// On Wayland winit rounds a monitor's scale up, so that 1920 × 1080 at 125% seems to be 960 × 540.
/// There the compositor is left to fit the window to the monitor.
fn monitors(running: &ActiveEventLoop) -> Vec<Monitor> {
    #[cfg(target_os = "linux")]
    if winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(running) {
        return Vec::new();
    }
    let main = running.primary_monitor().into_iter();
    let in_points = |monitor: MonitorHandle| {
        let corner = monitor.position().to_logical(monitor.scale_factor());
        let size = monitor.size().to_logical(monitor.scale_factor());
        Monitor {
            points: Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.width, size.height)),
            scale: monitor.scale_factor().cast(),
        }
    };
    main.chain(running.available_monitors())
        .map(in_points)
        .collect()
}

/// eframe's handler of events, behind a filter.
pub struct Filter<'a> {
    eframe: EframeWinitApplication<'a>,
    native: &'a Native,
    axes: Axes,
    reader_keys: ReaderKeys,
}

impl<'a> Filter<'a> {
    pub fn new(eframe: EframeWinitApplication<'a>, native: &'a Native) -> Self {
        Self {
            eframe,
            native,
            axes: Axes::default(),
            reader_keys: ReaderKeys::default(),
        }
    }
}

// Device events are not passed on: the game has no use for the mouse's raw movement.
impl ApplicationHandler<UserEvent> for Filter<'_> {
    fn window_event(&mut self, running: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let is_readers = self.reader_keys.read(&event) && cfg!(target_os = "linux");
        if is_readers && self.native.has_reader.get() {
            return;
        }
        let window = self.native.window.get().and_then(Weak::upgrade);
        let true_place = window.and_then(|window| self.axes.read(&event, &window));
        if let (Some(position), &WindowEvent::MouseInput { device_id, .. }) = (true_place, &event) {
            let moved = WindowEvent::CursorMoved {
                device_id,
                position,
            };
            self.eframe.window_event(running, id, moved);
        }
        self.eframe.window_event(running, id, event);
    }

    fn resumed(&mut self, running: &ActiveEventLoop) {
        self.native.monitors.replace(monitors(running));
        self.eframe.resumed(running);
    }

    fn new_events(&mut self, running: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(running, cause);
    }

    fn user_event(&mut self, running: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(running, event);
    }

    fn exiting(&mut self, running: &ActiveEventLoop) {
        self.eframe.exiting(running);
    }
}

//! Mends winit's events on their way to eframe, where egui's events have lost what it takes.

use std::cell::OnceCell;
use std::sync::Weak;
use std::time::{Duration, Instant};

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

/// Where the pointer really is at a click.
///
/// A window manager such as Openbox freezes the pointer at each press. X then delivers the clicks
/// that piled up meanwhile all at the pointer's final place, and only the raw axes tell otherwise.
#[derive(Debug, Default)]
struct Axes {
    reported: PhysicalPosition<f64>,
    raw: [Option<f64>; 2],
    /// The last click at which both agreed. A tablet's axes have another scale, and never do.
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
                let (x, y) = (self.raw[0]?, self.raw[1]?);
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

/// eframe's handler of events, behind a filter.
pub struct Filter<'a> {
    eframe: EframeWinitApplication<'a>,
    /// The window, once it is open.
    window: &'a OnceCell<Weak<Window>>,
    axes: Axes,
}

impl<'a> Filter<'a> {
    pub fn new(eframe: EframeWinitApplication<'a>, window: &'a OnceCell<Weak<Window>>) -> Self {
        Self {
            eframe,
            window,
            axes: Axes::default(),
        }
    }
}

// Device events are not passed on: the game has no use for the mouse's raw movement.
impl ApplicationHandler<UserEvent> for Filter<'_> {
    fn window_event(&mut self, running: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let window = self.window.get().and_then(Weak::upgrade);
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

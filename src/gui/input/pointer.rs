//! Turns the mouse's and a finger's events into clicks.

use egui::{Event, PointerButton, Pos2};

use super::AnyAction;
use super::controls::{Control, Controls};

/// The longest pause within a double click, in seconds. That is the desktops' usual setting.
const DOUBLE_CLICK: f64 = 0.5;

/// How far a hand strays from a spot without meaning to, in points.
const SAME_SPOT: f32 = 8.0;

/// A press or a release on a control.
#[derive(Clone, Debug)]
struct Touch {
    control: Control,
    place: Pos2,
    time: f64,
}

#[derive(Debug, Default)]
pub struct Pointer {
    pressed: Option<Touch>,
    /// The last click that counted. Each further click on the same spot renews its time.
    clicked: Option<Touch>,
}

impl Pointer {
    /// The action that an event completes a click on. `time` is in seconds.
    pub fn read(&mut self, event: &Event, time: f64, controls: &Controls) -> Option<AnyAction> {
        let &Event::PointerButton {
            pos: place,
            button: PointerButton::Primary,
            pressed,
            ..
        } = event
        else {
            return None;
        };
        let touch = controls.at(place).map(|control| Touch {
            control: control.clone(),
            place,
            time,
        });
        if pressed {
            self.pressed = touch;
            return None;
        }

        let press = self.pressed.take()?;
        let release = touch?;
        // A control that has moved with the finger was being scrolled.
        let moved = press.control.rect.min.distance(release.control.rect.min) > SAME_SPOT;
        if press.control.id != release.control.id || moved {
            return None;
        }
        if let Some(last) = &mut self.clicked
            && press.time - last.time <= DOUBLE_CLICK
            && press.place.distance(last.place) <= SAME_SPOT
            && controls.at(last.place).map(|now| now.id) != Some(last.control.id)
        {
            // This is the rest of a double or triple click, and another control has taken the place
            // of the one that was meant. It must not be pressed.
            last.time = time;
            return None;
        }
        self.clicked.insert(release).control.action.clone()
    }
}

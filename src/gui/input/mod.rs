//! Stands between the window's events and egui, so that every key and click counts, in order.
//!
//! egui would press a focused button on every auto-repeat, take a keypad digit for an arrow, and
//! drop a click that is slow, slides, or shares its frame with another. So the widgets only
//! [`record`] where they are, and this plugin says what was pressed.

mod controls;
mod keys;
mod native;
mod pointer;

use std::collections::VecDeque;
use std::mem;

use egui::{Context, Event, Plugin, RawInput, Response, Ui, accesskit};

use super::action::Action;
use controls::Control;
pub use controls::{Controls, Step};
use keys::Keyboard;
pub use native::Filter;
use pointer::Pointer;

/// What the player did, whichever screen is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    /// 1 to 9.
    Digit(u8),
    Shortcut(Action),
    Click(Action),
    Move(Step),
    Enter,
    Space,
    /// A key without a meaning, by name.
    Stray(String),
}

#[derive(Debug, Default)]
pub struct Input {
    keyboard: Keyboard,
    pointer: Pointer,
    controls: Controls,
    press: Option<Press>,
    /// Events, with the time at which they came. A frame takes one press, so that the next
    /// meets the screen which that one has left.
    waiting: VecDeque<(Event, f64)>,
}

/// This frame's press, and the controls that it was made among. Drawing records them anew.
pub fn take(ctx: &Context) -> (Option<Press>, Controls) {
    let take = |input: &mut Input| (input.press.take(), mem::take(&mut input.controls));
    ctx.with_plugin(take).unwrap_or_default()
}

/// The controls that have been drawn so far.
pub fn drawn(ctx: &Context) -> Controls {
    let copy = |input: &mut Input| input.controls.clone();
    ctx.with_plugin(copy).unwrap_or_default()
}

/// Makes a widget the next stop of the focus, and the place to click for an action.
pub fn record(ui: &Ui, response: &Response, action: Option<Action>) {
    let control = Control::new(response, action);
    ui.ctx()
        .with_plugin(|input: &mut Input| input.controls.push(control));
}

impl Input {
    /// Reads the first waiting event, and hands on to egui what it has a use for.
    fn read(&mut self, event: Event, time: f64, for_egui: &mut Vec<Event>) -> Option<Press> {
        match event {
            Event::Key { .. } => {
                // A key that types something is followed by its text: two events, one press.
                let is_its_text = |(next, _): &mut (Event, f64)| keys::is_text_of(&event, next);
                let text = self.waiting.pop_front_if(is_its_text).map(|(text, _)| text);
                self.keyboard.key(&event, text.as_ref())
            }
            Event::Text(text) => self.keyboard.keyless(&text, time),
            Event::AccessKitActionRequest(request)
                if request.action == accesskit::Action::Click =>
            {
                self.controls.of_node(request.target_node).map(Press::Click)
            }
            _ => {
                if event == Event::WindowFocused(false) {
                    self.keyboard.release_all();
                }
                let clicked = self.pointer.read(&event, time, &self.controls);
                for_egui.push(event);
                clicked.map(Press::Click)
            }
        }
    }
}

impl Plugin for Input {
    fn debug_name(&self) -> &'static str {
        "Input"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.time());
        let arrived = input.events.drain(..).map(|event| (event, now));
        self.waiting.extend(arrived);
        while self.press.is_none()
            && let Some((event, time)) = self.waiting.pop_front()
        {
            self.press = self.read(event, time, &mut input.events);
        }
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }

        // egui makes its font atlas as wide as the driver allows, which is megabytes to clear
        // and upload before the first frame.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}

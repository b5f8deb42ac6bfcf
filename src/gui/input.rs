//! Stands between the window's events and egui, so that every press and click counts, in order.

use std::mem;

use egui::{Context, Event, Plugin, RawInput};

use super::keys::{Keyboard, Press};

/// Takes all keys away from egui, which would click a focused button on every auto-repeat,
/// move the focus once a frame at most, and take a keypad digit for an arrow.
#[derive(Debug, Default)]
pub struct Input {
    keyboard: Keyboard,
    presses: Vec<Press>,
    /// The events after this frame's click. egui finds one click a frame, and at the pointer's
    /// last position, so on a slow frame a quick hand would lose a move or play the wrong one.
    waiting: Vec<Event>,
}

impl Input {
    /// The presses since the last call.
    pub fn take_presses(ctx: &Context) -> Vec<Press> {
        ctx.with_plugin(|input: &mut Self| mem::take(&mut input.presses))
            .unwrap_or_default()
    }
}

impl Plugin for Input {
    fn debug_name(&self) -> &'static str {
        "Input"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let mut events = mem::take(&mut self.waiting);
        events.append(&mut input.events);
        let ends_click =
            |event: &Event| matches!(event, Event::PointerButton { pressed: false, .. });
        if let Some(click) = events.iter().position(ends_click) {
            self.waiting = events.split_off(click + 1);
        }
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }

        let time = input.time.unwrap_or_default();
        self.presses.extend(self.keyboard.read(&events, time));
        events.retain(|event| !matches!(event, Event::Key { .. } | Event::Text(_)));
        input.events = events;

        // egui makes its font atlas as wide as the driver allows, which is megabytes to clear
        // and upload before the first frame.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}

//! Stands between the window's events and egui, so that every key and click counts, in order.
//!
//! egui would press a focused button on every auto-repeat, take a keypad digit for an arrow, and
//! drop a click that is slow, slides, or shares its frame with another. So the widgets only
//! [`record`] where they are, and this plugin says what was pressed.

mod controls;
mod keys;
mod pointer;

use std::collections::VecDeque;
use std::mem;

use egui::{Context, Event, Key, Plugin, RawInput, Response, SurrenderFocusOn, Ui, accesskit};

use super::action::Action;
use crate::wording::KeyName;
use controls::Control;
pub use controls::{Controls, Step};
use keys::Keyboard;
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
    /// A key without a meaning.
    Stray(KeyName),
}

#[derive(Debug, Default)]
struct Input {
    keyboard: Keyboard,
    pointer: Pointer,
    controls: Controls,
    press: Option<Press>,
    /// Events, with the time at which they came. A frame takes one press, so that the next
    /// meets the screen which that one has left.
    waiting: VecDeque<(Event, f64)>,
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(Input::default());
    ctx.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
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
    if ui.is_sizing_pass() {
        return;
    } else if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(ui.spacing().item_spacing.y), None);
    }
    let control = Control::new(response, action, ui.clip_rect());
    ui.with_plugin(|input: &mut Input| input.controls.push(control));
}

/// Puts the controls that have been drawn so far out of reach, as a question covers them.
pub fn cover(ctx: &Context) {
    ctx.with_plugin(|input: &mut Input| input.controls = Controls::default());
}

/// Moves the focus to `home` if the control that had it is gone.
pub fn keep_focus(ctx: &Context, home: Action) {
    let controls = drawn(ctx);
    let was_given_up = ctx.input(|input| input.pointer.any_pressed());
    if let (None, Some(home), false) = (controls.focused(ctx), controls.of(home), was_given_up) {
        home.focus(ctx);
        ctx.request_repaint();
    }
}

/// Whether an event is for the text field that has the focus. The keys that leave it are not.
fn is_for_a_field(event: &Event) -> bool {
    let &Event::Key { key, modifiers, .. } = event else {
        return matches!(
            event,
            Event::Text(_) | Event::Paste(_) | Event::Ime(_) | Event::ModifiersChanged(_)
        );
    };
    let edits = matches!(
        Action::for_key(key, modifiers),
        None | Some(Action::Undo | Action::Redo)
    );
    edits && !matches!(key, Key::Tab | Key::Enter | Key::ArrowUp | Key::ArrowDown)
}

impl Input {
    fn read_one_press(&mut self, is_editing: bool, for_egui: &mut Vec<Event>) {
        let is_ours = |(event, _): &mut (Event, f64)| !(is_editing && is_for_a_field(event));
        while let Some((event, time)) = self.waiting.pop_front_if(is_ours) {
            // This may give a text field the focus, and with it the keys that follow.
            let is_grab = matches!(event, Event::PointerButton { pressed: true, .. });
            self.press = self.read(event, time, for_egui);
            if is_editing && self.press == Some(Press::Enter) {
                self.press = Some(Press::Move(Step::Next));
            }
            if is_grab || self.press.is_some() {
                break;
            }
        }
    }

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
        let is_editing = ctx.text_edit_focused();
        let typed = |(event, _): &mut (Event, f64)| is_editing && is_for_a_field(event);
        while let Some((event, _)) = self.waiting.pop_front_if(typed) {
            input.events.push(event);
        }
        if input.events.is_empty() {
            self.read_one_press(is_editing, &mut input.events);
        } else {
            // The field has had the releases.
            self.keyboard.release_all();
        }
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }

        // egui makes its font atlas as wide as the driver allows, which is megabytes to clear
        // and upload before the first frame.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}

//! Stands between the window's events and egui. Clicks and typing go straight on to egui. Every other
//! key becomes a [`Press`], which the app offers to the screen first. If the screen has no use for it,
//! the app hands it to the widget that has the focus, or else refuses it.
//!
//! A frame gets one key or one mouse button, and the rest wait. A press can change the screen that
//! the next one is meant for, and egui sees only one click in a frame.

mod clicks;
mod controls;
mod focus;
mod keys;
mod paste;
mod shortcut;

use std::collections::VecDeque;
use std::mem;

use egui::accesskit::Action;
use egui::output::OutputEvent;
use egui::{
    Context, Event, FocusDirection, Id, Key, Modifiers, Plugin, PointerButton, RawInput, Rect, Ui,
    ViewportCommand,
};

use crate::wording::KeyName;
use clicks::Clicks;
pub use controls::{Controls, keep_focus_in_view, name_control};
pub use focus::{Focus, move_focus};
use keys::Keyboard;
pub use shortcut::Shortcut;

/// What a key means, whichever screen is showing.
#[derive(Clone, Debug)]
pub enum Press {
    /// 1 to 9.
    Digit(u8),
    Shortcut(Shortcut, KeyName),
    /// Tab, Shift+Tab or an arrow.
    Move(FocusDirection),
    /// A paging key, which scrolls down by so many pages. Up is negative.
    Scroll(f32, KeyName),
    Enter,
    /// Enter in a text field of one line. Unless the screen has a use for it, it moves on like Tab.
    EnterInField,
    Space,
    /// The answer to [`ask_for_clipboard`], which is empty if there is no text to paste.
    Clipboard(String),
    /// A key without a meaning.
    Stray(KeyName),
}

impl Press {
    /// Alt+Left and the mouse's Back button count as Esc.
    fn escape() -> Self {
        Self::Shortcut(Shortcut::Menu, KeyName::plain(Key::Escape.name()))
    }

    /// The key to name when the press is refused.
    pub fn key(self) -> Option<KeyName> {
        match self {
            Self::Digit(digit) => Some(KeyName::Typed(digit.to_string())),
            Self::Enter | Self::EnterInField => Some(KeyName::plain("Enter")),
            Self::Space => Some(KeyName::plain("Space")),
            Self::Shortcut(_, key) | Self::Scroll(_, key) | Self::Stray(key) => Some(key),
            Self::Move(_) | Self::Clipboard(_) => None,
        }
    }
}

/// The egui plugin that holds the queue.
#[derive(Debug, Default)]
pub struct Input {
    /// Events, with the time at which they came.
    waiting: VecDeque<(Event, f64)>,
    keyboard: Keyboard,
    clicks: Clicks,
    press: Option<Press>,
    /// Whether the mouse or a finger was used last, and not the keyboard.
    uses_pointer: bool,
    /// Whether the pointer has not moved since the last action.
    is_pointer_resting: bool,
    /// Whether the next frame brings the text of the clipboard.
    awaits_clipboard: bool,
    /// The text field of many lines that was drawn last.
    many_lines: Option<Id>,
}

/// This frame's key, if it has one.
pub fn take_press(ctx: &Context) -> Option<Press> {
    ctx.with_plugin(|input: &mut Input| input.press.take())?
}

/// Whether this frame has a click on a widget, by the mouse or by a screen reader.
pub fn has_a_click(ctx: &Context) -> bool {
    let is_a_readers = |event: &Event| matches!(event, Event::AccessKitActionRequest(it) if it.action == Action::Click);
    ctx.interaction_snapshot(|it| it.clicked.is_some())
        || ctx.input(|input| input.events.iter().any(is_a_readers))
}

/// Gives a key back to egui, for the widget that has the focus. A button takes Enter or Space for a
/// click, and a slider follows the arrows.
pub fn hand_to_widget(ctx: &Context, key: Key) {
    let event = Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    ctx.input_mut(|input| input.events.push(event));
}

/// Whether some widget was clicked or changed in this pass. A click into a text field doesn't count.
pub fn was_a_widget_used(ctx: &Context) -> bool {
    let is_a_use = |event: &OutputEvent| match event {
        OutputEvent::ValueChanged(_) => true,
        OutputEvent::FocusGained(_) | OutputEvent::TextSelectionChanged(_) => false,
        click => click.widget_info().current_text_value.is_none(),
    };
    ctx.output(|output| output.events.iter().any(is_a_use))
}

/// Where the widget stood that was clicked last.
pub fn last_clicked(ctx: &Context) -> Option<Rect> {
    ctx.with_plugin(|input: &mut Input| input.clicks.last_clicked())?
}

/// Whether this frame's click is the second of a double click.
pub fn is_second_click(ctx: &Context) -> bool {
    let is_second = ctx.with_plugin(|input: &mut Input| input.clicks.is_second());
    is_second == Some(true) && ctx.input(|input| input.pointer.any_click())
}

/// The next frame's press is then a [`Press::Clipboard`].
pub fn ask_for_clipboard(ctx: &Context) {
    ctx.with_plugin(|input: &mut Input| input.awaits_clipboard = true);
    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
    ctx.request_repaint();
}

pub fn uses_pointer(ctx: &Context) -> bool {
    ctx.with_plugin(|input: &mut Input| input.uses_pointer) == Some(true)
}

/// Notes that an action has changed the screen. What is under the pointer now has come there by itself.
pub fn let_pointer_rest(ctx: &Context) {
    ctx.with_plugin(|input: &mut Input| input.is_pointer_resting = true);
}

/// Nothing lights up under a resting pointer, where it would pass for a hint.
pub fn is_pointer_resting(ctx: &Context) -> bool {
    ctx.with_plugin(|input: &mut Input| input.is_pointer_resting) == Some(true)
}

/// Notes that a text field has many lines, so that it gets Enter, Up and Down.
pub fn note_many_lines(ctx: &Context, field: Id) {
    ctx.with_plugin(|input: &mut Input| input.many_lines = Some(field));
}

fn has_many_lines(ctx: &Context, widget: Id) -> bool {
    ctx.with_plugin(|input: &mut Input| input.many_lines) == Some(Some(widget))
}

/// Whether an event is for the text field that has the focus. The keys that leave it are not.
fn is_for_field(event: &Event, has_many_lines: bool) -> bool {
    match *event {
        Event::Key { key, modifiers, .. } => match key {
            Key::Tab | Key::PageUp | Key::PageDown => false,
            Key::Enter | Key::ArrowUp | Key::ArrowDown => has_many_lines,
            _ => matches!(
                Shortcut::for_key(key, modifiers),
                None | Some((Shortcut::Undo | Shortcut::Redo, _))
            ),
        },
        Event::Text(_) | Event::Paste(_) | Event::Ime(_) | Event::ModifiersChanged(_) => true,
        _ => false,
    }
}

/// egui knows Shift+Insert only on Windows, where it arrives as a paste.
fn is_shift_insert(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Insert, pressed: true, modifiers, .. } if modifiers.shift_only())
}

impl Input {
    /// Reads the waiting events up to the first press or mouse button.
    fn read_events(&mut self, ctx: &Context, for_egui: &mut Vec<Event>) {
        let is_in_field = ctx.text_edit_focused();
        let has_many_lines = self.many_lines == ctx.memory(egui::Memory::focused);
        let mut has_typed = false;
        while let Some((event, time)) = self.waiting.pop_front() {
            if is_in_field && is_for_field(&event, has_many_lines) {
                // The key that opened the field is released in it.
                self.keyboard.release_all();
                if is_shift_insert(&event) {
                    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                }
                for_egui.push(event);
                has_typed = true;
                continue;
            } else if has_typed {
                // The screen must have the text before, say, the Enter that follows it.
                return self.waiting.push_front((event, time));
            }
            let is_button = matches!(event, Event::PointerButton { .. });
            self.press = match self.read(ctx, event, time, for_egui) {
                Some(Press::Enter) if is_in_field => Some(Press::EnterInField),
                press => press,
            };
            if is_button || self.press.is_some() {
                self.uses_pointer = is_button;
                return;
            }
        }
    }

    /// Makes a press of an event, or else hands it on to egui.
    fn read(
        &mut self,
        ctx: &Context,
        event: Event,
        time: f64,
        for_egui: &mut Vec<Event>,
    ) -> Option<Press> {
        match event {
            Event::Key { .. } => {
                // A key that types something is followed by its text: two events, one press.
                let is_its_text = |(next, _): &mut (Event, f64)| keys::is_text_of(&event, next);
                let text = self.waiting.pop_front_if(is_its_text).map(|(text, _)| text);
                return self.keyboard.key(&event, text.as_ref());
            }
            Event::Text(text) => return self.keyboard.keyless(&text, time),
            Event::PointerButton {
                button: PointerButton::Extra1,
                pressed,
                ..
            } => return pressed.then(Press::escape),
            Event::PointerButton { pos, pressed, .. } => {
                let counts = if pressed {
                    self.clicks.press(ctx, pos, time)
                } else {
                    self.clicks.release(pos, time)
                };
                if !counts {
                    return None;
                }
                // egui measures how far a click has slid only when the pointer moves.
                for_egui.push(Event::PointerMoved(pos));
            }
            Event::PointerMoved(place) if place != self.clicks.last_release() => {
                self.is_pointer_resting = false;
            }
            Event::WindowFocused(false) => self.keyboard.release_all(),
            _ => {}
        }
        for_egui.push(event);
        None
    }
}

impl Plugin for Input {
    fn debug_name(&self) -> &'static str {
        "Input"
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        self.clicks.observe(ui);
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // A second pass only draws what the first has changed, so that egui finds the next click
        // among the right widgets.
        if ctx.current_pass_index() > 0 {
            return;
        }
        input.events.iter_mut().for_each(paste::clean);
        if mem::take(&mut self.awaits_clipboard) {
            self.press = Some(Press::Clipboard(paste::take_answer(&mut input.events)));
        }
        let now = input.time.unwrap_or_else(|| ctx.time());
        self.waiting
            .extend(input.events.drain(..).map(|event| (event, now)));
        if self.press.is_none() {
            self.read_events(ctx, &mut input.events);
        }
        self.clicks.set_limits(ctx, &input.events);
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }
}

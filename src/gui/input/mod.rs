//! Stands between the window's events and egui, so that every key and click counts, in order.
//!
//! egui would press a focused button on every auto-repeat, take a keypad digit for an arrow, and
//! drop a click that is slow, slides, or shares its frame with another. So no widget asks egui
//! whether it was clicked. Each says where it is with [`add_control`], and this plugin says what
//! was pressed.

mod action;
mod controls;
mod focus;
mod keys;
mod pointer;
mod shortcut;

use std::collections::VecDeque;
use std::mem;

use egui::{
    Context, Event, Key, Plugin, PointerButton, RawInput, Response, SurrenderFocusOn, Ui, accesskit,
};

use crate::wording::KeyName;
pub use action::{Action, AnyAction};
use controls::Control;
pub use controls::{Controls, Step};
pub use focus::Focus;
use keys::Keyboard;
use pointer::Pointer;
pub use shortcut::Shortcut;

/// What the player did, whichever screen is showing.
#[derive(Clone, Debug)]
pub enum Press {
    /// 1 to 9.
    Digit(u8),
    Shortcut(Shortcut, KeyName),
    Click(AnyAction),
    Move(Step),
    /// A paging key, which scrolls down by so many pages. Up is negative.
    Scroll(f32, KeyName),
    Enter,
    /// Enter in a text field of one line. Unless the screen has a use for it, it moves on like Tab.
    EnterInField,
    Space,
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
            Self::Click(_) | Self::Move(_) => None,
        }
    }
}

#[derive(Debug, Default)]
struct Input {
    keyboard: Keyboard,
    pointer: Pointer,
    controls: Controls,
    press: Option<Press>,
    /// Whether the mouse or a finger was used last, and not the keyboard.
    uses_pointer: bool,
    /// The last control that was brought into view because it had the focus.
    scrolled_to: Option<egui::Id>,
    /// If this frame's press is a screen reader's click, the control that it clicked.
    clicked_by_reader: Option<egui::Id>,
    /// Events, with the time at which they came. A frame takes one press, because a press can
    /// change the screen that the next is meant for.
    waiting: VecDeque<(Event, f64)>,
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(Input::default());
    ctx.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
}

/// This frame's press, and the controls of the last frame, among which it was made. Drawing this
/// frame then adds the controls anew.
pub fn take(ctx: &Context) -> (Option<Press>, Controls) {
    let take = |input: &mut Input| (input.press.take(), mem::take(&mut input.controls));
    ctx.with_plugin(take).unwrap_or_default()
}

pub fn uses_pointer(ctx: &Context) -> bool {
    ctx.with_plugin(|input: &mut Input| input.uses_pointer) == Some(true)
}

/// The controls that have been drawn so far.
pub fn drawn(ctx: &Context) -> Controls {
    let copy = |input: &mut Input| input.controls.clone();
    ctx.with_plugin(copy).unwrap_or_default()
}

/// Makes a widget the next stop of the focus, and the place to click for an action.
pub fn add_control(ui: &Ui, response: &Response, action: Option<&AnyAction>) {
    if ui.is_sizing_pass() {
        return;
    }
    // egui's `gained_focus` misses a focus that was given at the end of the last frame.
    let is_new = |input: &mut Input| input.scrolled_to.replace(response.id) != Some(response.id);
    if response.has_focus() && (ui.with_plugin(is_new) == Some(true) || response.gained_focus()) {
        ui.scroll_to_rect(response.rect.expand(ui.spacing().item_spacing.y), None);
    }
    let control = Control::new(response, action.cloned(), ui.clip_rect());
    ui.with_plugin(|input: &mut Input| input.controls.push(control));
}

/// Forgets the controls that have been drawn so far, as a dialog covers them.
pub fn cover(ctx: &Context) {
    ctx.with_plugin(|input: &mut Input| input.controls = Controls::default());
}

/// Notes that the screen is higher than the window, so that the paging keys scroll it.
pub fn note_scrolling(ctx: &Context) {
    ctx.with_plugin(|input: &mut Input| input.controls.scrolls = true);
}

/// Notes that a text field has many lines, so that it gets Enter, Up and Down.
pub fn note_many_lines(ctx: &Context, field: egui::Id) {
    ctx.with_plugin(|input: &mut Input| input.controls.lines = Some(field));
}

/// Passes a text field's action to the screen, once the frame is drawn.
pub fn report_typing(ctx: &Context, action: impl Action) {
    ctx.with_plugin(|input: &mut Input| input.press = Some(Press::Click(AnyAction::new(action))));
}

pub fn take_typed(ctx: &Context) -> Option<Press> {
    ctx.with_plugin(|input: &mut Input| input.press.take())?
}

/// The kind of text field that has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    OneLine,
    ManyLines,
}

impl Field {
    /// Whether an event is for the field. The keys that leave it are not.
    fn takes(self, event: &Event) -> bool {
        let &Event::Key { key, modifiers, .. } = event else {
            return matches!(
                event,
                Event::Text(_) | Event::Paste(_) | Event::Ime(_) | Event::ModifiersChanged(_)
            );
        };
        match key {
            Key::Tab | Key::PageUp | Key::PageDown => false,
            Key::Enter | Key::ArrowUp | Key::ArrowDown => self == Self::ManyLines,
            _ => matches!(
                Shortcut::for_key(key, modifiers),
                None | Some((Shortcut::Undo | Shortcut::Redo, _))
            ),
        }
    }
}

impl Input {
    fn focused_field(&self, ctx: &Context) -> Option<Field> {
        let has_lines = self.controls.lines == ctx.memory(egui::Memory::focused);
        ctx.text_edit_focused().then_some(if has_lines {
            Field::ManyLines
        } else {
            Field::OneLine
        })
    }

    fn read_one_press(&mut self, field: Option<Field>, for_egui: &mut Vec<Event>) {
        let is_ours = |(event, _): &mut (Event, f64)| !field.is_some_and(|it| it.takes(event));
        while let Some((event, time)) = self.waiting.pop_front_if(is_ours) {
            // A mouse button that goes down may give a text field the focus. The keys after it are
            // then for that field, so they wait for the next frame.
            let is_grab = matches!(event, Event::PointerButton { pressed: true, .. });
            let is_button = matches!(event, Event::PointerButton { .. });
            self.press = self.read(event, time, for_egui);
            if field.is_some() && matches!(self.press, Some(Press::Enter)) {
                self.press = Some(Press::EnterInField);
            }
            if is_grab || self.press.is_some() {
                self.uses_pointer = is_button;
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
            Event::PointerButton {
                button: PointerButton::Extra1,
                pressed,
                ..
            } => pressed.then(Press::escape),
            Event::Text(text) => self.keyboard.keyless(&text, time),
            Event::AccessKitActionRequest(request)
                if request.action == accesskit::Action::Click =>
            {
                let control = self.controls.of_node(request.target_node)?;
                self.clicked_by_reader = Some(control.id);
                control.action.clone().map(Press::Click)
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
        let field = self.focused_field(ctx);
        let typed = |(event, _): &mut (Event, f64)| field.is_some_and(|it| it.takes(event));
        while let Some((event, _)) = self.waiting.pop_front_if(typed) {
            input.events.push(event);
        }
        if input.events.is_empty() {
            self.read_one_press(field, &mut input.events);
        } else {
            // The text field got the keys' releases, so the keyboard here has missed them.
            self.keyboard.release_all();
        }
        // A screen reader's click doesn't move the focus, so the next Enter would press the button
        // that had it before. The focus is moved to the clicked control here.
        if let Some(id) = self.clicked_by_reader.take()
            && self
                .controls
                .focused(ctx)
                .is_some_and(|it| it.action.is_some())
        {
            ctx.memory_mut(|memory| memory.request_focus(id));
        }
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }

        // egui makes its font atlas as wide as the driver allows, which is megabytes to clear
        // and upload before the first frame.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}

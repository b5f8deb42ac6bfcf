//! Turns keyboard events into presses: one for each time a key goes down, on any layout.

use egui::{Event, Key, Modifiers};

use super::action::Action;
use super::focus::Step;
use crate::digit;
use crate::engine::Square;

/// What a key means, whichever screen is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    Square(Square),
    Shortcut(Action),
    Move(Step),
    Enter,
    Space,
    /// A key without a meaning, by name.
    Stray(String),
}

/// A key as the layout names it, and as its place on the keyboard does.
#[derive(Clone, Copy, Debug)]
struct Down {
    key: Key,
    place: Option<Key>,
}

/// Remembers which keys are down. egui's own `repeat` flag can stick, and text has none.
#[derive(Debug, Default)]
pub struct Keyboard {
    held: Vec<Down>,
    /// The last text that came without a key, and when.
    keyless: Option<(String, f64)>,
}

impl Keyboard {
    /// The presses among one frame's events, in order. `time` is in seconds.
    pub fn read(&mut self, events: &[Event], time: f64) -> Vec<Press> {
        let mut presses = Vec::new();
        let mut events = events.iter().peekable();
        while let Some(event) = events.next() {
            match *event {
                Event::Key {
                    pressed: false,
                    physical_key,
                    ..
                } => self.held.retain(|down| down.place != physical_key),
                Event::Key {
                    key,
                    physical_key: place,
                    modifiers,
                    ..
                } => {
                    // A key that types something is followed by its text: two events, one press.
                    let types = |next: &&Event| matches!(next, Event::Text(_)) && !is_silent(key);
                    let text = match events.next_if(types) {
                        Some(Event::Text(text)) => Some(text.as_str()),
                        _ => None,
                    };
                    let down = Down { key, place };
                    if self.hold(down) {
                        presses.extend(self.meaning(down, modifiers, text));
                    }
                }
                Event::Text(ref text) => presses.extend(self.keyless(text, time)),
                // Keys released elsewhere send this window nothing.
                Event::WindowFocused(false) => self.held.clear(),
                _ => {}
            }
        }
        presses
    }

    /// Notes that a key is down. False if it already was, so that this is an auto-repeat.
    fn hold(&mut self, down: Down) -> bool {
        let same = |d: &Down| d.place == down.place && (d.place.is_some() || d.key == down.key);
        let is_new = !self.held.iter().any(same);
        if is_new {
            self.held.push(down);
        }
        is_new
    }

    fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|down| down.key == key)
    }

    fn meaning(&self, down: Down, modifiers: Modifiers, text: Option<&str>) -> Option<Press> {
        if let Some(action) = Action::for_key(down.key, modifiers) {
            return Some(Press::Shortcut(action));
        }
        // `Modifiers` knows neither the Windows key nor AltGr.
        let with_super = self.is_held(Key::SuperLeft) || self.is_held(Key::SuperRight);
        let shifted = modifiers.shift || self.is_held(Key::AltRight);
        let chord = modifiers.ctrl || modifiers.alt || modifiers.command || with_super;
        if chord || is_silent(down.key) {
            return None;
        }
        // The place of a digit serves layouts that need Shift for it, and a keypad whose Num Lock
        // is off. That keypad's keys call themselves arrows, so this comes before those.
        let by_place = || square_typed(down.place.unwrap_or(down.key).name()).filter(|_| !shifted);
        if let Some(square) = text.and_then(square_typed).or_else(by_place) {
            return Some(Press::Square(square));
        }
        Some(match down.key {
            Key::Enter => Press::Enter,
            Key::Space => Press::Space,
            Key::Tab if modifiers.shift => Press::Move(Step::Previous),
            Key::Tab => Press::Move(Step::Next),
            Key::ArrowUp => Press::Move(Step::Up),
            Key::ArrowDown => Press::Move(Step::Down),
            Key::ArrowLeft => Press::Move(Step::Left),
            Key::ArrowRight => Press::Move(Step::Right),
            key => Press::Stray(match text {
                Some(text) => format!("\"{text}\""),
                None if shifted => format!("Shift+{}", key.name()),
                None => key.name().into(),
            }),
        })
    }

    /// Text from a key that egui doesn't know, such as the keypad's `*`. Its release is never
    /// reported, so only the pace of its auto-repeat shows that it is being held.
    fn keyless(&mut self, text: &str, time: f64) -> Option<Press> {
        const REPEAT_PACE: f64 = 0.1;
        let last = self.keyless.replace((text.into(), time));
        if last.is_some_and(|(last, then)| last == text && then < time && time < then + REPEAT_PACE)
        {
            return None;
        }
        let stray = || Press::Stray(format!("\"{text}\""));
        Some(square_typed(text).map_or_else(stray, Press::Square))
    }
}

fn square_typed(text: &str) -> Option<Square> {
    Square::new(digit::value(text.parse().ok()?)?)
}

/// Modifiers and lock keys, which mean nothing alone.
fn is_silent(key: Key) -> bool {
    matches!(
        key,
        Key::ShiftLeft
            | Key::ShiftRight
            | Key::ControlLeft
            | Key::ControlRight
            | Key::AltLeft
            | Key::AltRight
            | Key::SuperLeft
            | Key::SuperRight
            | Key::Fn
            | Key::CapsLock
            | Key::NumLock
            | Key::ScrollLock
    )
}

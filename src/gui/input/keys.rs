//! Turns keyboard events into presses: one for each time a key goes down, on any layout.
//! egui's own handling would repeat a held key, and take the keypad's 4 for an arrow.

use egui::{Event, FocusDirection, Key, Modifiers};

use super::{Press, Shortcut};
use crate::digit;
use crate::wording::KeyName;

/// For Home and End: more pages than any screen has.
const ALL_PAGES: f32 = 1000.0;

/// A key that is down.
#[derive(Clone, Copy, Debug)]
struct Down {
    /// What the keyboard's layout calls the key. If the layout has made it a modifier, this is the
    /// name of its place.
    key: Key,
    /// What a US keyboard has in its place.
    place: Option<Key>,
    /// Whether it typed nothing and meant nothing, as a modifier does.
    is_idle: bool,
}

/// Remembers which keys are down. egui's own `repeat` flag can stick, and text has none.
#[derive(Debug, Default)]
pub struct Keyboard {
    held: Vec<Down>,
    /// The last text that came without a key, and when.
    keyless: Option<(String, f64)>,
}

/// Whether `next` is the text that `key` typed. egui sends the two as separate events.
pub fn is_text_of(key: &Event, next: &Event) -> bool {
    let types = matches!(*key, Event::Key { key, pressed: true, .. } if !is_silent(key));
    types && matches!(next, Event::Text(_))
}

impl Keyboard {
    /// The press that a key's event makes, given the text that came with it.
    pub fn key(&mut self, event: &Event, text: Option<&Event>) -> Option<Press> {
        let &Event::Key {
            key,
            physical_key: place,
            pressed,
            modifiers,
            ..
        } = event
        else {
            return None;
        };
        let is_same = |down: &Down| down.place == place && (place.is_some() || down.key == key);
        if !pressed {
            self.held.retain(|down| down.place != place);
            return None;
        } else if self.held.iter().any(is_same) {
            return None;
        }
        let text = match text {
            Some(Event::Text(text)) => Some(text.as_str()),
            _ => None,
        };
        let press = self.meaning(key, place.unwrap_or(key), modifiers, text);
        self.held.push(Down {
            key,
            place,
            is_idle: text.is_none() && matches!(press, None | Some(Press::Stray(_))),
        });
        press
    }

    /// Keys that are released in another window send this one nothing.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    fn is_held(&self, keys: &[Key]) -> bool {
        self.held.iter().any(|down| keys.contains(&down.key))
    }

    /// Whether a key is held that the layout has made a modifier, such as Caps Lock as `AltGr`.
    fn holds_remapped_modifier(&self) -> bool {
        let usual = [Key::ShiftLeft, Key::ShiftRight, Key::AltRight];
        let is_remapped = |down: &Down| down.is_idle && !usual.contains(&down.key);
        self.held.iter().any(is_remapped)
    }

    fn meaning(
        &self,
        key: Key,
        place: Key,
        modifiers: Modifiers,
        text: Option<&str>,
    ) -> Option<Press> {
        // Where a layout has no Latin letter, as Greek has `;` for Q, the place decides.
        let by_place = || Shortcut::for_key(place, modifiers);
        let shortcut = Shortcut::for_key(key, modifiers)
            .or_else(|| (modifiers.command && !is_letter(key)).then(by_place)?);
        if let Some((shortcut, name)) = shortcut {
            return Some(Press::Shortcut(shortcut, name));
        }
        if key == Key::ArrowLeft && modifiers.matches_exact(Modifiers::ALT) {
            return Some(Press::escape());
        }
        // egui's `Modifiers` has neither the Windows key nor AltGr, so those are looked up among
        // the held keys.
        let with_super = self.is_held(&[Key::SuperLeft, Key::SuperRight]);
        if modifiers.ctrl || modifiers.alt || modifiers.command || with_super || is_silent(key) {
            return None;
        }
        let shifted = modifiers.shift || self.is_held(&[Key::AltRight]);
        // A key in a digit's place plays that digit, whatever it types. That serves French and
        // Czech layouts, which need Shift for digits, and a keypad with Num Lock off. Such a keypad
        // reports its keys as arrows, so digits are matched before arrows.
        let digit = match (text.and_then(digit_in), digit_in(place.name())) {
            (_, Some(_)) if self.holds_remapped_modifier() => None,
            (typed, placed) => typed.or(placed.filter(|_| !shifted)),
        };
        Some(match key {
            _ if let Some(digit) = digit => Press::Digit(digit),
            Key::Enter => Press::Enter,
            Key::Space => Press::Space,
            Key::Tab if modifiers.shift => Press::Move(FocusDirection::Previous),
            Key::Tab => Press::Move(FocusDirection::Next),
            Key::ArrowUp => Press::Move(FocusDirection::Up),
            Key::ArrowDown => Press::Move(FocusDirection::Down),
            Key::ArrowLeft => Press::Move(FocusDirection::Left),
            Key::ArrowRight => Press::Move(FocusDirection::Right),
            Key::PageUp => Press::Scroll(-1.0, KeyName::plain(key.name())),
            Key::PageDown => Press::Scroll(1.0, KeyName::plain(key.name())),
            Key::Home => Press::Scroll(-ALL_PAGES, KeyName::plain(key.name())),
            Key::End => Press::Scroll(ALL_PAGES, KeyName::plain(key.name())),
            _ => Press::Stray(match text {
                Some(text) => KeyName::Typed(text.into()),
                None => KeyName::Named {
                    name: key.name(),
                    command: false,
                    shift: shifted,
                },
            }),
        })
    }

    /// Text from a key that egui doesn't know, such as the keypad's `*`. Its release is never
    /// reported, so only the pace of its auto-repeat shows that it is being held.
    pub fn keyless(&mut self, text: &str, time: f64) -> Option<Press> {
        const REPEAT_PACE: f64 = 0.1;
        let last = self.keyless.replace((text.into(), time));
        if last.is_some_and(|(last, then)| last == text && then < time && time < then + REPEAT_PACE)
        {
            return None;
        }
        let stray = || Press::Stray(KeyName::Typed(text.into()));
        Some(digit_in(text).map_or_else(stray, Press::Digit))
    }
}

fn digit_in(text: &str) -> Option<u8> {
    digit::value(text.parse().ok()?).filter(|&digit| digit > 0)
}

fn is_letter(key: Key) -> bool {
    matches!(key.name().as_bytes(), [b'A'..=b'Z'])
}

/// Modifiers, lock keys, and the keys that are meant for the desktop.
fn is_silent(key: Key) -> bool {
    use Key as K;
    let modifiers = [
        [K::ShiftLeft, K::ShiftRight, K::ControlLeft, K::ControlRight],
        [K::AltLeft, K::AltRight, K::SuperLeft, K::SuperRight],
        [K::Fn, K::CapsLock, K::NumLock, K::ScrollLock],
        [K::PrintScreen, K::Eject, K::Power, K::Sleep],
    ];
    let families = ["AudioVolume", "Media", "Launch", "Browser"];
    modifiers.as_flattened().contains(&key) || families.iter().any(|f| key.name().starts_with(f))
}

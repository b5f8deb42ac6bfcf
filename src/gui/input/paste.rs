//! Text that comes from elsewhere than the keys.

use egui::accesskit::{ActionData, ActionRequest};
use egui::{Event, ImeEvent};

/// Takes the control characters out of an event that pastes text, and gives its lines one kind of end.
/// A single NUL in a text field would cut a screen reader off until the game is started again.
pub fn clean(event: &mut Event) {
    match event {
        Event::Paste(text)
        | Event::MiddleClickPaste { text, .. }
        | Event::Ime(ImeEvent::Commit(text)) => *text = cleaned(text),
        Event::AccessKitActionRequest(ActionRequest {
            data: Some(ActionData::Value(text)),
            ..
        }) => *text = cleaned(text).into(),
        _ => {}
    }
}

fn cleaned(text: &str) -> String {
    let mut text = text
        .replace("\r\n", "\n")
        .replace(['\r', '\u{b}', '\u{c}', '\u{85}'], "\n");
    text.retain(|c| !c.is_control() || matches!(c, '\n' | '\t'));
    text
}

/// Takes the clipboard's text out of the events that follow a request for it. eframe sends no event
/// for a clipboard without text.
pub fn take_answer(events: &mut Vec<Event>) -> String {
    let index = events.iter().position(|it| matches!(it, Event::Paste(_)));
    match index.map(|it| events.remove(it)) {
        Some(Event::Paste(text)) => text,
        _ => String::new(),
    }
}

//! The screens that are open, from the start screen up to the one in view.

use egui::Ui;

use super::{Closing, Kind, Reaction, Screen};
use crate::gui::game::start::Start;
use crate::gui::model::Model;

#[derive(Default)]
pub struct Stack {
    start: Start,
    above: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn top(&self) -> &dyn Screen {
        self.above.last().map_or(&self.start, Box::as_ref)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.above.last_mut().map_or(&mut self.start, Box::as_mut)
    }

    pub fn is_at_start(&self) -> bool {
        self.above.is_empty()
    }

    /// Returns how many screens are then behind the new one.
    pub fn open(&mut self, screen: Box<dyn Screen>, closing: Closing) -> usize {
        match closing {
            Closing::None => {}
            Closing::ThisOne => self.close(),
            Closing::AllButStart => self.above.clear(),
        }
        self.above.push(screen);
        self.above.len()
    }

    pub fn close(&mut self) {
        self.above.pop();
    }

    pub fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        if let [.., behind, top] = &mut self.above[..]
            && top.kind() == Kind::Dialog
        {
            // The screen behind a dialog can be seen, but nothing on it can be pressed.
            show(behind.as_mut(), false, ui, model);
        }
        show(self.top_mut(), true, ui, model)
    }
}

/// Each screen is drawn under an id of its own. So it has its own scroll position, and its `Back` is
/// not mistaken for another screen's.
fn show(
    screen: &mut dyn Screen,
    is_enabled: bool,
    ui: &mut Ui,
    model: &mut Model,
) -> Option<Reaction> {
    let shown = ui.push_id(screen.type_name(), |ui| {
        if !is_enabled {
            ui.disable();
        }
        screen.show(ui, model)
    });
    shown.inner
}

//! egui drops the focus when the control that had it is gone, as at every change of screen. For
//! someone who uses the keyboard, this gives it to another control.

use egui::Context;

use super::{AnyAction, Controls};

#[derive(Debug, Default)]
pub struct Focus {
    /// Whether some control has the focus, or is about to get it.
    is_in_use: bool,
    /// The action of the control with the focus. Without one, the focus goes to the screen's first
    /// control.
    current: Option<AnyAction>,
    /// Where the focus was on each screen behind this one.
    behind: Vec<Option<AnyAction>>,
    /// Whether a screen has opened or closed, and no control of the new one has the focus yet.
    is_on_its_way: bool,
}

impl Focus {
    pub fn observe(&mut self, ctx: &Context, controls: &Controls) {
        if !self.is_on_its_way {
            self.is_in_use = controls.focused(ctx).is_some();
            self.current = controls.focused_action(ctx);
        }
    }

    /// Notes where the focus is as a new screen opens. `screens` is how many are then behind the
    /// new one.
    pub fn remember(&mut self, screens: usize) {
        self.behind.push(self.current.take());
        self.behind.truncate(screens);
        self.is_on_its_way = self.is_in_use;
    }

    /// Notes that a screen closes. If the focus `returns`, it goes to the control that opened that
    /// screen, and otherwise to the first control.
    pub fn go_back(&mut self, returns: bool) {
        self.current = self.behind.pop().flatten().filter(|_| returns);
        self.is_on_its_way = self.is_in_use;
    }

    /// Moves the focus to the control for an action. Someone who uses only the mouse has no focus,
    /// and gets none.
    pub fn send_to(&mut self, ctx: &Context, action: AnyAction) {
        if self.is_in_use || !super::uses_pointer(ctx) {
            ctx.memory_mut(egui::Memory::stop_text_input);
            self.is_in_use = true;
            self.current = Some(action);
        }
    }

    /// The action that will have the focus once this frame is drawn.
    pub fn expected<'a>(&'a self, first: &'a AnyAction) -> Option<&'a AnyAction> {
        self.current
            .as_ref()
            .or(self.is_on_its_way.then_some(first))
    }

    /// Gives the focus to one of the controls that have just been drawn, if it has been lost.
    pub fn settle(&mut self, ctx: &Context, first: Option<&AnyAction>) {
        let controls = super::drawn(ctx);
        // egui takes a frame to measure a new dialog, and it has no controls until then.
        self.is_on_its_way = self.is_on_its_way && controls.is_empty();
        let was_given_up = ctx.input(|input| input.pointer.any_pressed());
        if self.is_in_use && !was_given_up && controls.focused(ctx).is_none() {
            let mut wanted = self.current.iter().chain(first);
            if let Some(control) = wanted.find_map(|action| controls.of(action)) {
                control.focus(ctx);
                ctx.request_repaint();
            }
        }
    }
}

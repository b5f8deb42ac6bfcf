//! egui drops the focus when the control that had it is gone, as at every change of screen. For
//! someone who uses the keyboard, this gives it to another control.

use egui::{Context, FocusDirection, Vec2};

use super::{AnyAction, Controls};

#[derive(Debug, Default)]
pub struct Focus {
    /// The controls of the last frame.
    controls: Controls,
    /// Whether some control has the focus, or is about to get it.
    is_in_use: bool,
    /// The action of the control that has the focus, or is to get it.
    current: Option<AnyAction>,
    /// Where the focus was on each screen behind this one.
    behind: Vec<Option<AnyAction>>,
    /// Whether `current`, or else the screen's first control, has yet to get the focus.
    is_on_its_way: bool,
}

impl Focus {
    pub fn begin_frame(&mut self, ctx: &Context) {
        self.controls = Controls::take(ctx);
        if !self.is_on_its_way {
            let focused = self.controls.focused(ctx);
            self.is_in_use = focused.is_some();
            self.current = focused.and_then(|it| it.action.clone());
        }
    }

    /// The action that has the focus, or will have it once this frame is drawn.
    pub fn action(&self, first: AnyAction) -> Option<AnyAction> {
        self.current.clone().or(self.is_on_its_way.then_some(first))
    }

    /// Tab, Shift+Tab or an arrow. With no focus, an arrow goes to the `first` control.
    pub fn step(&self, ctx: &Context, step: FocusDirection, first: &AnyAction) {
        let direction = match step {
            FocusDirection::Up => Vec2::UP,
            FocusDirection::Down => Vec2::DOWN,
            FocusDirection::Left => Vec2::LEFT,
            FocusDirection::Right => Vec2::RIGHT,
            tab => {
                ctx.memory_mut(|memory| memory.move_focus(tab));
                // egui takes a second pass to go back or to come round, and a screen reader must not
                // hear of the first, in which nothing has the focus.
                ctx.request_discard("Tab");
                return ctx.request_repaint();
            }
        };
        let next = match self.controls.focused(ctx) {
            Some(from) => self.controls.beside(from, direction),
            None => self.controls.of(first),
        };
        if let Some(control) = next {
            ctx.memory_mut(|memory| memory.request_focus(control.id));
            ctx.request_repaint();
        }
    }

    /// A screen reader's click leaves the focus where it is, and the next Enter would press that
    /// button. So the focus follows the click.
    pub fn follow_click(&mut self, ctx: &Context, clicked: &AnyAction) {
        if self.current.is_some() && self.controls.focused(ctx).is_some() {
            self.current = Some(clicked.clone());
            self.is_on_its_way = true;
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
            self.is_in_use = true;
            self.is_on_its_way = true;
            self.current = Some(action);
        }
    }

    /// Gives the focus to one of the controls that have just been drawn, if it is on its way or lost.
    pub fn end_frame(&mut self, ctx: &Context, first: Option<&AnyAction>) {
        let controls = Controls::drawn(ctx);
        // egui takes a pass to measure a new dialog, which has no controls until then.
        if controls.is_empty() || ctx.will_discard() {
            return;
        }
        let was_given_up = ctx.input(|input| input.pointer.any_pressed());
        let is_lost = self.is_in_use && !was_given_up && controls.focused(ctx).is_none();
        if is_lost || self.is_on_its_way && !ctx.text_edit_focused() {
            let mut wanted = self.current.iter().chain(first);
            if let Some(control) = wanted.find_map(|action| controls.of(action)) {
                ctx.memory_mut(|memory| memory.request_focus(control.id));
                ctx.request_repaint();
            }
        }
        self.is_on_its_way = false;
    }
}

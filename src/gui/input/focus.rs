//! egui drops the focus when the control that had it is gone, as at every change of screen. For
//! someone who uses the keyboard, this gives it to another control.

use egui::accesskit::Action;
use egui::{Context, FocusDirection, Id, Key, Vec2, WidgetRect};

use super::controls::{Controls, name_of};

#[derive(Debug, Default)]
pub struct Focus {
    /// Whether some control has the focus, or is about to get it.
    is_in_use: bool,
    /// The button that has the focus, or is to get it. A text field or a passage is no button.
    button: Option<Id>,
    /// Where the focus was on each screen behind this one.
    behind: Vec<Option<Id>>,
    /// Whether `button`, or else the screen's first control, has yet to get the focus.
    is_on_its_way: bool,
}

impl Focus {
    pub fn begin_frame(&mut self, ctx: &Context) {
        if self.is_on_its_way {
            return;
        }
        let controls = Controls::of_last_pass(ctx);
        let focused = controls.focused(ctx);
        self.is_in_use = focused.is_some();
        let button = focused.filter(|it| it.sense.senses_click() && !ctx.text_edit_focused());
        self.button = button.map(|it| name_of(ctx, &it));

        // A screen reader's click leaves the focus where it is, and the next Enter would press that
        // button. So the focus follows the click.
        let is_clicked = |it: &WidgetRect| {
            ctx.input(|input| input.has_accesskit_action_request(it.id, Action::Click))
        };
        if button.is_some()
            && let Some(clicked) = controls.find(is_clicked)
        {
            self.button = Some(name_of(ctx, &clicked));
            self.is_on_its_way = true;
        }
    }

    /// The button that has the focus, or will have it once this frame is drawn.
    pub fn button(&self, first: Id) -> Option<Id> {
        self.button.or(self.is_on_its_way.then_some(first))
    }

    /// Notes where the focus is as a new screen opens. `screens` is how many are then behind the
    /// new one.
    pub fn remember(&mut self, screens: usize) {
        self.behind.push(self.button.take());
        self.behind.truncate(screens);
        self.is_on_its_way = self.is_in_use;
    }

    /// Notes that a screen closes. If the focus `returns`, it goes to the control that opened that
    /// screen, and otherwise to the first control.
    pub fn go_back(&mut self, returns: bool) {
        self.button = self.behind.pop().flatten().filter(|_| returns);
        self.is_on_its_way = self.is_in_use;
    }

    /// Moves the focus to a button. Someone who uses only the mouse has no focus, and gets none.
    pub fn send_to(&mut self, ctx: &Context, button: Id) {
        if self.is_in_use || !super::uses_pointer(ctx) {
            self.is_in_use = true;
            self.is_on_its_way = true;
            self.button = Some(button);
        }
    }

    /// Gives the focus to one of the controls that have just been drawn, if it is on its way or lost.
    pub fn end_frame(&mut self, ctx: &Context, first: Option<Id>) {
        let controls = Controls::drawn(ctx);
        // egui takes a pass to measure a new dialog, which has no controls until then.
        if controls.is_empty() || ctx.will_discard() {
            return;
        }
        let was_given_up = ctx.input(|input| input.pointer.any_pressed());
        let is_lost = self.is_in_use && !was_given_up && controls.focused(ctx).is_none();
        if is_lost || self.is_on_its_way && !ctx.text_edit_focused() {
            let mut wanted = self.button.into_iter().chain(first);
            if let Some(control) = wanted.find_map(|name| controls.named(ctx, name)) {
                give_focus(ctx, control);
            }
        }
        self.is_on_its_way = false;
    }
}

/// Follows Tab, Shift+Tab or an arrow. While nothing has the focus, an arrow goes to the `first` control.
pub fn move_focus(ctx: &Context, step: FocusDirection, first: Id) {
    let (direction, key) = match step {
        FocusDirection::Up => (Vec2::UP, Key::ArrowUp),
        FocusDirection::Down => (Vec2::DOWN, Key::ArrowDown),
        FocusDirection::Left => (Vec2::LEFT, Key::ArrowLeft),
        FocusDirection::Right => (Vec2::RIGHT, Key::ArrowRight),
        tab => {
            ctx.memory_mut(|memory| memory.move_focus(tab));
            // egui takes a second pass to go back or to come round, and a screen reader must not
            // hear of the first, in which nothing has the focus.
            ctx.request_discard("Tab");
            return ctx.request_repaint();
        }
    };
    let controls = Controls::of_last_pass(ctx);
    let next = match controls.focused(ctx) {
        Some(slider) if slides_along(slider, direction) => return super::hand_to_widget(ctx, key),
        Some(from) => controls.beside(ctx, from, direction),
        None => controls.named(ctx, first),
    };
    if let Some(control) = next {
        give_focus(ctx, control);
    }
}

/// Whether a widget is a slider whose longer side runs in a direction. Only a slider can be dragged
/// and not clicked.
fn slides_along(widget: WidgetRect, direction: Vec2) -> bool {
    let size = widget.rect.size();
    widget.sense.senses_drag()
        && !widget.sense.senses_click()
        && size.dot(direction.abs()) >= size.max_elem()
}

fn give_focus(ctx: &Context, control: WidgetRect) {
    ctx.memory_mut(|memory| memory.request_focus(control.id));
    ctx.request_repaint();
}

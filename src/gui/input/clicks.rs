//! Clicks are egui's own, and a widget asks `response.clicked()`. This module makes two changes before
//! egui sees them. A slow or sliding click on a button counts, as a child's often is one. And the
//! second click of a double click is dropped if it would land on a different control.

use egui::{Context, Event, Id, Pos2, Rect, SurrenderFocusOn, WidgetRect};

/// The longest pause within a double click, in seconds. That is the desktops' usual setting.
const DOUBLE_CLICK: f64 = 0.5;

/// How far a hand strays from a spot without meaning to, in points.
const SAME_SPOT: f32 = 8.0;

/// A click that egui has given to a widget.
#[derive(Clone, Copy, Debug)]
struct Click {
    widget: Id,
    /// Where the widget stood.
    rect: Rect,
    /// Where and when the mouse button came up.
    place: Pos2,
    time: f64,
}

#[derive(Debug, Default)]
pub struct Clicks {
    /// The widget on which the mouse button last went down.
    pressed: Option<WidgetRect>,
    /// Whether that press was the second of a double click.
    is_second: bool,
    /// Whether that press was dropped, so that its release must be dropped too.
    is_dropping: bool,
    /// Where and when the mouse button last came up.
    release: (Pos2, f64),
    last: Option<Click>,
}

impl Clicks {
    /// Takes in a mouse button that goes down, and returns whether egui is to see it.
    pub fn press(&mut self, ctx: &Context, place: Pos2, time: f64) -> bool {
        self.pressed = None;
        let first = self.last.filter(|last| {
            time - last.time <= DOUBLE_CLICK && place.distance(last.place) <= SAME_SPOT
        });
        self.is_second = first.is_some();
        self.is_dropping = first.is_some_and(|it| !can_be_clicked_at(ctx, it.widget, it.place));
        !self.is_dropping
    }

    /// Takes in a mouse button that comes up, and returns whether egui is to see it.
    pub fn release(&mut self, place: Pos2, time: f64) -> bool {
        self.release = (place, time);
        if self.is_dropping
            && let Some(last) = &mut self.last
        {
            // A third click is as stray as the second.
            last.time = time;
        }
        !self.is_dropping
    }

    /// Tells egui how far the pointer may move within a click, given the events of this frame.
    pub fn set_limits(&self, ctx: &Context, events: &[Event]) {
        let is_release =
            |event: &Event| matches!(event, Event::PointerButton { pressed: false, .. });
        let distance = match self.pressed {
            // A button may be left and entered again, but it must be released on.
            Some(button) if !button.sense.senses_drag() && ctx.dragged_id().is_none() => {
                let is_outside = !button.interact_rect.contains(self.release.0);
                if is_outside && events.iter().any(is_release) {
                    0.0
                } else {
                    f32::INFINITY
                }
            }
            // A text field, a slider and a list under a finger all need to see a drag.
            _ => SAME_SPOT,
        };
        ctx.options_mut(|options| {
            let input = &mut options.input_options;
            input.max_click_dist = distance;
            input.max_click_duration = f64::INFINITY;
            input.surrender_focus_on = SurrenderFocusOn::Presses;
        });
    }

    /// Notes which widget egui has found under this frame's press or release.
    pub fn observe(&mut self, ctx: &Context) {
        if ctx.input(|input| input.pointer.any_pressed()) {
            self.pressed = ctx.viewport(|viewport| viewport.hits.click);
        }
        let clicked = ctx.interaction_snapshot(|it| it.clicked);
        if let Some(widget) = self.pressed.filter(|it| Some(it.id) == clicked) {
            let (place, time) = self.release;
            self.last = Some(Click {
                widget: widget.id,
                rect: widget.rect,
                place,
                time,
            });
        }
    }

    pub fn is_second(&self) -> bool {
        self.is_second
    }

    pub fn last_release(&self) -> Pos2 {
        self.release.0
    }

    /// Where the widget stood that was clicked last.
    pub fn last_clicked(&self) -> Option<Rect> {
        self.last.map(|it| it.rect)
    }
}

/// Whether a widget still stands at a place. The widgets behind a dialog are disabled, and don't count.
fn can_be_clicked_at(ctx: &Context, widget: Id, place: Pos2) -> bool {
    let drawn = ctx.viewport(|viewport| viewport.prev_pass.widgets.get(widget).copied());
    drawn.is_some_and(|it| it.enabled && it.interact_rect.contains(place))
}

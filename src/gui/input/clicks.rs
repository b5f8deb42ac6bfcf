//! Clicks are egui's, and a widget asks `response.clicked()`. This sets egui's options for them, and
//! tells the app which of them the player didn't mean.

use egui::{Context, Id, Pos2, SurrenderFocusOn};

/// The longest pause within a double click, in seconds. That is the desktops' usual setting.
const DOUBLE_CLICK: f64 = 0.5;

/// How far a hand strays from a spot without meaning to, in points.
const SAME_SPOT: f32 = 8.0;

/// By default egui drops a click that is slow or slides, as a child's often does. Here only the
/// distance has a limit, and only while a finger drags a list, so that scrolling presses nothing.
pub fn set_options(ctx: &Context) {
    let is_scrolling = ctx.dragged_id().is_some();
    ctx.options_mut(|options| {
        let input = &mut options.input_options;
        input.max_click_duration = f64::INFINITY;
        input.max_click_dist = if is_scrolling {
            SAME_SPOT
        } else {
            f32::INFINITY
        };
        input.surrender_focus_on = SurrenderFocusOn::Presses;
    });
}

/// Where and when a mouse button went down or up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub place: Pos2,
    pub time: f64,
}

#[derive(Debug, Default)]
pub struct Clicks {
    pub press: Touch,
    pub release: Touch,
    /// The widget of the last click that counted, and that click's release.
    last: Option<(Id, Touch)>,
}

impl Clicks {
    /// Whether the click that egui has given to a widget counts. `is_at` says whether a widget
    /// stands at a place.
    pub fn count(&mut self, widget: Id, is_at: impl Fn(Id, Pos2) -> bool) -> bool {
        // Without a limit to the distance, egui counts a release anywhere in the window.
        if !is_at(widget, self.release.place) {
            return false;
        }
        // The rest of a double click must not press a widget that has taken the first one's place.
        if let Some((meant, last)) = &mut self.last
            && self.press.time - last.time <= DOUBLE_CLICK
            && self.press.place.distance(last.place) <= SAME_SPOT
            && !is_at(*meant, last.place)
        {
            last.time = self.release.time;
            return false;
        }
        self.last = Some((widget, self.release));
        true
    }
}

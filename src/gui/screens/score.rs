//! The score cards, which also show whose turn it is.

use egui::{Align2, Color32, Id, Rect, Stroke, pos2, vec2};

use crate::engine::Mark;
use crate::gui::canvas::{BODY, Canvas, SMALL};
use crate::gui::marks;
use crate::gui::state::State;
use crate::wording::window as words;

const COUNT: f32 = 22.0;

pub fn show(canvas: &Canvas<'_>, strip: Rect, state: &State) {
    let (left, rest) = strip.split_left_right_at_fraction(0.4);
    let (middle, right) = rest.split_left_right_at_fraction(1.0 / 3.0);
    card(canvas, left, Mark::X, state);
    draws(canvas, middle, state.controller.score().draws);
    card(canvas, right, Mark::O, state);
}

fn card(canvas: &Canvas<'_>, rect: Rect, mark: Mark, state: &State) {
    let (p, side) = (canvas.palette, canvas.palette.side(mark));
    let wins = state.controller.score().wins(mark);
    canvas.describe(rect, Id::unique(("score", mark)), &words::wins(mark, wins));

    if state.controller.position().turn() == Some(mark) {
        canvas.panel(rect, 14.0, side.tint, (2.5, side.colour));
    } else {
        canvas.panel(rect, 14.0, Color32::TRANSPARENT, (1.0, p.edge));
    }
    let centre = pos2(rect.left() + canvas.px(24.0), rect.center().y);
    let pen = Stroke::new(canvas.px(3.0), side.colour);
    marks::mark(canvas.ui.painter(), mark, centre, canvas.px(9.5), pen, 1.0);

    let line = rect
        .shrink2(vec2(canvas.px(12.0), canvas.px(10.0)))
        .with_min_x(rect.left() + canvas.px(44.0));
    let (name, count) = line.split_left_right_at_fraction(0.62);
    let who = words::card(state.game().setup(), mark);
    canvas.text(name, Align2::LEFT_CENTER, who, BODY, p.text);
    canvas.text(
        count,
        Align2::RIGHT_CENTER,
        &wins.to_string(),
        COUNT,
        p.text,
    );
}

fn draws(canvas: &Canvas<'_>, rect: Rect, draws: u64) {
    let p = canvas.palette;
    canvas.describe(rect, Id::unique("draws"), &words::draws(draws));
    let (count, name) = rect.split_top_bottom_at_fraction(0.58);
    canvas.text(
        count,
        Align2::CENTER_BOTTOM,
        &draws.to_string(),
        COUNT,
        p.text,
    );
    canvas.text(name, Align2::CENTER_TOP, words::DRAWS, SMALL, p.quiet_text);
}

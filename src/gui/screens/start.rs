//! The start screen.

use egui::{Align2, Id, Rect, Stroke, vec2};

use crate::controller::First;
use crate::engine::Mark;
use crate::gui::action::{Action, Choice};
use crate::gui::canvas::{Canvas, Look};
use crate::gui::focus::Controls;
use crate::gui::marks;
use crate::gui::state::State;
use crate::wording::{self, window as words};

fn firsts() -> Vec<Action> {
    let firsts = [First::X, First::O, First::Alternate];
    firsts.map(|f| Action::Choose(Choice::First(f))).into()
}

fn ways_in(state: &State) -> Vec<Action> {
    if state.can_continue() {
        vec![Action::Continue, Action::Start]
    } else {
        vec![Action::Start]
    }
}

pub fn controls(state: &State) -> Controls {
    Controls {
        rows: vec![firsts(), ways_in(state)],
        home: state.default_action().unwrap_or(Action::Start),
    }
}

pub fn show(canvas: &mut Canvas<'_>, area: Rect, state: &State) -> Option<Action> {
    let rest = &mut canvas.column(area, 290.0);
    title(canvas, rest);

    let is_chosen = |action: Action| state.is_chosen(action);
    let clicked = canvas.radios(rest, words::FIRST_MOVE, &firsts(), is_chosen);
    canvas.cut(rest, 0.0, 22.0);

    let way_in = canvas.buttons(canvas.cut(rest, 56.0, 14.0), &ways_in(state), |action| {
        if Some(action) == state.default_action() {
            Look::Primary
        } else {
            Look::Plain
        }
    });
    clicked.or(way_in)
}

fn title(canvas: &Canvas<'_>, rest: &mut Rect) {
    let logo = canvas.cut(rest, 56.0, 6.0);
    for (mark, offset) in [(Mark::X, -40.0), (Mark::O, 40.0)] {
        let centre = logo.center() + vec2(canvas.px(offset), 0.0);
        let pen = Stroke::new(canvas.px(7.0), canvas.palette.side(mark).colour);
        marks::mark(canvas.ui.painter(), mark, centre, canvas.px(23.0), pen, 1.0);
    }
    let line = canvas.cut(rest, 54.0, 8.0);
    let colour = canvas.palette.text;
    canvas.text(line, Align2::CENTER_CENTER, wording::TITLE, 40.0, colour);
    canvas.describe(line, Id::unique("title"), wording::TITLE);
}

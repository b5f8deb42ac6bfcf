//! The start screen.

use egui::{Rect, Stroke, vec2};

use crate::controller::First;
use crate::engine::{Mark, Rules};
use crate::gui::action::{Action, Choice};
use crate::gui::canvas::{Canvas, SMALL};
use crate::gui::marks;
use crate::gui::state::State;
use crate::strategy::Opponent;
use crate::wording::{self, window as words};

const MORE: [Action; 2] = [Action::Help, Action::Settings];

/// The rows of radio buttons, each with its heading and a line about what is chosen.
fn questions(state: &State) -> [(&'static str, Vec<Action>, &'static str); 3] {
    let row = |choices: &[Choice]| choices.iter().copied().map(Action::Choose).collect();
    [
        (
            words::OPPONENT,
            row(&Opponent::ALL.map(Choice::Opponent)),
            words::opponent(state.choices),
        ),
        (
            words::RULES,
            row(&Rules::ALL.map(Choice::Rules)),
            wording::rules(state.choices.rules),
        ),
        (
            words::FIRST_MOVE,
            row(&First::ALL.map(Choice::First)),
            words::first(state.choices),
        ),
    ]
}

fn ways_in(state: &State) -> Vec<Action> {
    if state.can_continue() {
        vec![Action::Continue, Action::Start]
    } else {
        vec![Action::Start]
    }
}

pub fn show(canvas: &mut Canvas<'_>, area: Rect, state: &State) -> Option<Action> {
    let rest = &mut canvas.column(area, 558.0);
    title(canvas, rest);

    let mut clicked = None;
    for (heading, row, about) in questions(state) {
        clicked = canvas
            .radios(rest, heading, &row, |a| state.is_chosen(a))
            .or(clicked);
        canvas.label(
            canvas.cut(rest, 24.0, 10.0),
            about,
            SMALL,
            canvas.palette.quiet_text,
        );
    }

    let look = |action: Action| super::look(state, action);
    let way_in = canvas.buttons(canvas.cut(rest, 56.0, 10.0), &ways_in(state), look);
    let more = canvas.buttons(canvas.cut(rest, 42.0, 0.0), &MORE, look);
    clicked.or(way_in).or(more)
}

fn title(canvas: &Canvas<'_>, rest: &mut Rect) {
    let logo = canvas.cut(rest, 56.0, 6.0);
    for (mark, offset) in [(Mark::X, -40.0), (Mark::O, 40.0)] {
        let centre = logo.center() + vec2(canvas.px(offset), 0.0);
        let pen = Stroke::new(canvas.px(7.0), canvas.palette.side(mark).colour);
        marks::mark(canvas.ui.painter(), mark, centre, canvas.px(23.0), pen, 1.0);
    }
    canvas.heading(canvas.cut(rest, 54.0, 8.0), wording::TITLE, 40.0);
}

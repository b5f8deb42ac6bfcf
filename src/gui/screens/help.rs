//! How to play: the rules, and the keys from the list that binds them.

use egui::{Align2, Id, Rect, vec2};

use crate::engine::Rules;
use crate::gui::action::{Action, SHORTCUTS};
use crate::gui::canvas::{Canvas, Look, SMALL};
use crate::wording::window as words;

pub fn show(canvas: &Canvas<'_>, area: Rect) -> Option<Action> {
    let rest = &mut canvas.column(area, 580.0);
    canvas.heading(canvas.cut(rest, 42.0, 2.0), Action::Help.label(), 28.0);
    canvas.label(
        canvas.cut(rest, 44.0, 6.0),
        words::HOW_TO_PLAY,
        SMALL,
        canvas.palette.text,
    );

    let rules =
        Rules::ALL.map(|rules| [words::rules_name(rules).into(), words::rules_in_full(rules)]);
    table(canvas, rest, (48.0, 0.21), rules.into_iter());

    let plain = words::KEYS.map(|row| row.map(String::from));
    let keys = |action: Action| Some([action.keys(canvas.ui.ctx())?, action.label().into()]);
    let bound = SHORTCUTS.iter().filter_map(|&(action, _)| keys(action));
    table(canvas, rest, (23.0, 0.5), plain.into_iter().chain(bound));

    canvas.button(canvas.cut(rest, 42.0, 0.0), Action::Back, Look::Primary)
}

/// Cuts striped rows of two columns off `rest`. The first column has a `share` of the width.
fn table(
    canvas: &Canvas<'_>,
    rest: &mut Rect,
    (height, share): (f32, f32),
    rows: impl Iterator<Item = [String; 2]>,
) {
    let p = canvas.palette;
    for (number, [name, meaning]) in rows.enumerate() {
        let row = canvas.cut(rest, height, 0.0);
        if number % 2 == 0 {
            canvas.panel(row, 6.0, p.bar, (1.0, p.bar));
        }
        canvas.describe(row, Id::unique(&name), &format!("{name}: {meaning}"));
        let (left, right) = row
            .shrink2(vec2(canvas.px(8.0), 0.0))
            .split_left_right_at_fraction(share);
        canvas.text(left, Align2::LEFT_CENTER, &name, SMALL, p.text);
        canvas.text(right, Align2::LEFT_CENTER, &meaning, SMALL, p.text);
    }
    canvas.cut(rest, 0.0, 12.0);
}

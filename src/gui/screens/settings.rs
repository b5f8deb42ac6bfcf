//! Settings: the theme, animations, and resetting the scores.

use egui::accesskit::Role;
use egui::{Align2, Rect, WidgetInfo, pos2, vec2};

use crate::gui::action::{Action, Choice};
use crate::gui::canvas::{BODY, Canvas};
use crate::gui::state::{Screen, State};
use crate::save::Theme;
use crate::wording::window as words;

fn themes() -> Vec<Action> {
    Theme::ALL
        .map(|theme| Action::Choose(Choice::Theme(theme)))
        .into()
}

fn resets(state: &State) -> Vec<Action> {
    if state.screen == Screen::ConfirmReset {
        vec![Action::ConfirmReset, Action::Cancel]
    } else {
        vec![Action::ResetScores]
    }
}

pub fn show(canvas: &mut Canvas<'_>, area: Rect, state: &State) -> Option<Action> {
    let rest = &mut canvas.column(area, 420.0);
    canvas.heading(canvas.cut(rest, 42.0, 16.0), Action::Settings.label(), 28.0);
    let theme = canvas.radios(rest, words::THEME, &themes(), |a| state.is_chosen(a));
    canvas.cut(rest, 0.0, 22.0);
    let animations = switch(
        canvas,
        canvas.cut(rest, 48.0, 22.0),
        Action::Animations,
        state.animates(),
    );

    let asking = state.screen == Screen::ConfirmReset;
    let about = if asking {
        words::RESET_QUESTION
    } else {
        words::SCORES
    };
    canvas.label(
        canvas.cut(rest, 26.0, 4.0),
        about,
        BODY,
        canvas.palette.text,
    );
    let look = |action: Action| super::look(state, action);
    // The answers stand below the button that asked, where no further click on it can land.
    let places = [canvas.cut(rest, 44.0, 8.0), canvas.cut(rest, 44.0, 8.0)];
    let scores = canvas.buttons(places[usize::from(asking)], &resets(state), look);
    let back = canvas.buttons(canvas.cut(rest, 42.0, 0.0), &[Action::Back], look);
    theme.or(animations).or(scores).or(back)
}

/// A check box, drawn as a switch.
fn switch(canvas: &Canvas<'_>, rect: Rect, action: Action, on: bool) -> Option<Action> {
    let response = canvas.control(rect, 11.0, action);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, action.label()));

    let (p, accent) = (canvas.palette, canvas.palette.accent());
    let (fill, edge) = if response.hovered() {
        (accent.tint, accent.colour)
    } else {
        (p.square, p.edge)
    };
    canvas.panel(rect, 11.0, fill, (1.0, edge));
    let inside = rect.shrink2(vec2(canvas.px(14.0), 0.0));
    canvas.text(inside, Align2::LEFT_CENTER, action.label(), BODY, p.text);

    let track =
        Align2::RIGHT_CENTER.align_size_within_rect(canvas.px(26.0) * vec2(1.8, 1.0), inside);
    let beside = inside.with_max_x(track.left() - canvas.px(10.0));
    canvas.text(
        beside,
        Align2::RIGHT_CENTER,
        words::switched(on),
        BODY,
        p.text,
    );
    let colour = if on { accent.colour } else { p.quiet_text };
    canvas.panel(track, 13.0, colour, (1.0, colour));
    let x = track.center().x + canvas.px(if on { 10.0 } else { -10.0 });
    canvas
        .ui
        .painter()
        .circle_filled(pos2(x, track.center().y), canvas.px(9.5), p.square);
    response.clicked().then_some(action)
}

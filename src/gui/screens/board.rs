//! The board: nine buttons, and the line through the winning ones.

use egui::accesskit::Role;
use egui::{Align2, Id, Rect, Stroke, Vec2, WidgetInfo, vec2};

use crate::controller::Refusal;
use crate::engine::{Illegal, Line, Mark, Position, Square, Squares};
use crate::gui::action::Action;
use crate::gui::canvas::{Canvas, SMALL};
use crate::gui::marks;
use crate::gui::state::State;
use crate::wording::window::{self as words, Note};

const RADIUS: f32 = 18.0;

pub fn show(canvas: &mut Canvas<'_>, rect: Rect, state: &State) -> Option<Action> {
    let position = state.controller.position();
    let name = words::board(position);
    canvas.group(rect, (Role::Group, &name), |canvas| {
        let mut clicked = None;
        for square in Squares::ALL.iter() {
            clicked = button(canvas, cell(rect, square), square, state).or(clicked);
        }
        strike_lines(canvas, rect, position);
        clicked
    })
}

fn cell(board: Rect, square: Square) -> Rect {
    let gap = 0.03 * board.width();
    let pitch = (board.width() + gap) / 3.0;
    let steps = vec2(f32::from(square.column() - 1), f32::from(square.row() - 1));
    Rect::from_min_size(board.min + pitch * steps, Vec2::splat(pitch - gap))
}

/// One square: it interacts, describes itself, then paints. A taken square stays enabled, so
/// that it keeps the focus and a click on it can be answered.
fn button(canvas: &Canvas<'_>, rect: Rect, square: Square, state: &State) -> Option<Action> {
    let position = state.controller.position();
    let response = canvas.control(rect, RADIUS, Action::Play(square));
    let name = || words::square(position, square);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));

    let p = canvas.palette;
    let mark = position.board().get(square);
    let in_line = position.lines().any(|line| line.squares().contains(square));
    let is_open = mark.is_none() && !state.game().is_computers_turn();
    let invited = position.turn().filter(|_| is_open && response.hovered());
    let tint = mark.filter(|_| in_line).or(invited);
    let outline = if state.note == Note::Refused(Refusal::Illegal(Illegal::Taken(square))) {
        (3.0, p.error)
    } else if response.hovered() {
        (1.5, invited.map_or(p.quiet_text, |m| p.side(m).colour))
    } else {
        (1.0, p.edge)
    };
    canvas.panel(
        rect,
        RADIUS,
        tint.map_or(p.square, |m| p.side(m).tint),
        outline,
    );

    if mark.is_none() {
        let ink = if tint.is_some() { p.text } else { p.quiet_text };
        canvas.text(rect, Align2::CENTER_CENTER, &square.to_string(), 32.0, ink);
    }
    let fades = position.vanishes_next(square);
    if fades {
        let foot = rect.with_min_y(rect.bottom() - 0.22 * rect.height());
        canvas.text(
            foot,
            Align2::CENTER_TOP,
            words::GOES_NEXT,
            SMALL,
            p.quiet_text,
        );
    }
    for side in Mark::BOTH {
        let progress = canvas.progress(response.id.with(side), mark == Some(side));
        let (colour, radius) = (p.side(side).colour, 0.255 * rect.width());
        let pen = if fades {
            Stroke::new(0.04 * rect.width(), colour.lerp_to_gamma(p.square, 0.5))
        } else {
            Stroke::new(0.075 * rect.width(), colour)
        };
        marks::mark(
            canvas.ui.painter(),
            side,
            rect.center(),
            radius,
            pen,
            progress,
        );
    }
    response.clicked().then_some(Action::Play(square))
}

fn strike_lines(canvas: &Canvas<'_>, board: Rect, position: Position) {
    let pen = Stroke::new(0.016 * board.width(), canvas.palette.text);
    for line in Line::ALL {
        let progress = canvas.progress(Id::unique(line), position.lines().any(|l| l == line));
        let mut centres = line.squares().iter().map(|s| cell(board, s).center());
        if let (Some(from), Some(to)) = (centres.next(), centres.last()) {
            let beyond = 0.16 * (to - from);
            marks::line(
                canvas.ui.painter(),
                [from - beyond, to + beyond],
                pen,
                progress,
            );
        }
    }
}

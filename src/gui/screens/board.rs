//! The board: nine buttons, and the line through the winning ones.

use egui::accesskit::Role;
use egui::{Align2, Color32, Id, Rect, Stroke, Vec2, WidgetInfo, vec2};

use super::annotations::{Annotations, Emphasis};
use crate::engine::{Line, Mark, Position, Square, Squares};
use crate::gui::action::Action;
use crate::gui::canvas::{Canvas, SMALL};
use crate::gui::marks;
use crate::wording::window as words;

const RADIUS: f32 = 18.0;

pub fn show(canvas: &mut Canvas<'_>, rect: Rect, view: &Annotations) -> Option<Action> {
    let name = words::board(view.position);
    canvas.group(rect, (Role::Group, &name), |canvas| {
        let mut clicked = None;
        for square in Squares::ALL.iter() {
            clicked = button(canvas, cell(rect, square), square, view).or(clicked);
        }
        strike_lines(canvas, rect, view.position);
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
fn button(canvas: &Canvas<'_>, rect: Rect, square: Square, view: &Annotations) -> Option<Action> {
    let (position, caption) = (view.position, view.caption(square));
    let response = canvas.control(rect, RADIUS, Action::Play(square));
    let name = || words::square(position, square, caption.map(|(text, _)| text));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));

    let p = canvas.palette;
    let colour = |emphasis: Emphasis| match emphasis {
        Emphasis::Good => p.good,
        Emphasis::Neutral => p.quiet_text,
        Emphasis::Bad => p.error,
    };
    let mark = position.board().get(square);
    let in_line = position.is_in_line(square);
    let invited = view
        .invites
        .filter(|_| mark.is_none() && response.hovered());
    let tint = mark.filter(|_| in_line).or(invited).map(|m| p.side(m).tint);
    let outline = match view.outline(square) {
        Some(Emphasis::Neutral) => (2.0, p.quiet_text),
        Some(emphasis) => (4.0, colour(emphasis)),
        None if response.hovered() => (1.5, invited.map_or(p.quiet_text, |m| p.side(m).colour)),
        None => (1.0, p.edge),
    };
    canvas.panel(rect, RADIUS, tint.unwrap_or(p.square), outline);

    let ink = |usual: Color32| if tint.is_some() { p.text } else { usual };
    if mark.is_none() {
        canvas.text(
            rect,
            Align2::CENTER_CENTER,
            &square.to_string(),
            32.0,
            ink(p.quiet_text),
        );
    }
    let fades = position.vanishes_next(square);
    let caption = caption.or(fades.then_some((words::GOES_NEXT, Emphasis::Neutral)));
    // A mark moves up to make room for a caption.
    let (lift, radius) = if caption.is_some() {
        (0.07, 0.23)
    } else {
        (0.0, 0.255)
    };
    if let Some((text, emphasis)) = caption {
        let foot = rect.with_min_y(rect.bottom() - 0.3 * rect.height());
        canvas.text(
            foot,
            Align2::CENTER_TOP,
            text,
            SMALL + 1.0,
            ink(colour(emphasis)),
        );
    }
    for side in Mark::BOTH {
        let (width, colour) = (rect.width(), p.side(side).colour);
        let pen = if fades {
            Stroke::new(0.04 * width, colour.lerp_to_gamma(p.square, 0.4))
        } else {
            Stroke::new(0.075 * width, colour)
        };
        let centre = rect.center() - vec2(0.0, lift * width);
        let progress = canvas.progress(response.id.with(side), mark == Some(side));
        marks::mark(
            canvas.ui.painter(),
            side,
            centre,
            radius * width,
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

//! The line that ends a game, as one shape: a rounded band behind its three marks.

use egui::{Pos2, Rect, Stroke, Ui, Vec2, vec2};

use crate::engine::{Line, Square, Squares};
use crate::gui::theme::{self, HAIRLINE};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::marks;
use crate::strategy::{Finish, Picture};

/// The seconds that the band takes to be drawn from one end to the other.
pub const SECONDS: f32 = 0.25;

/// The band's width, as a fraction of a square's side. An X has room inside it, and on a diagonal it
/// still passes between the marks beside it.
const WIDTH: f32 = 0.83;
/// The width of a hollow band's outline, as a fraction of a square's side.
const EDGE: f32 = 0.04;

/// The band is filled when a person wins. It is hollow when the computer wins, or when a line loses.
pub fn is_filled(picture: &Picture) -> bool {
    picture.finish != Finish::Defeat && !picture.position.rules().line_loses()
}

/// Whether a band that is drawn as far as `progress` has come to the mark on a square.
pub fn has_reached(picture: &Picture, square: Square, progress: f32) -> bool {
    // The band's round end touches the second and the third mark before its middle gets there.
    let reaches = |line: Line| {
        let mut starts = line.squares().iter().zip([0.0, 0.15, 0.65]);
        starts.any(|(it, start)| it == square && progress >= start)
    };
    picture.position.lines().any(reaches)
}

/// Paints a band for each finished line. `cell` gives a square's place, and `progress` goes from 0 to 1.
pub fn paint(ui: &Ui, picture: &Picture, cell: impl Fn(Square) -> Rect, progress: f32) {
    let p = theme::palette(ui);
    let position = picture.position;
    let side = cell(Square::CENTRE).width();
    let ends = |line: Line| -> [Pos2; 2] {
        let centres: Vec<Pos2> = line.squares().iter().map(|it| cell(it).center()).collect();
        [centres[0], centres[2]]
    };
    let maker = p.side(position.mover().other());
    let (edge, inside) = if position.rules().line_loses() {
        (p.error, p.error_background)
    } else {
        (maker.colour, maker.tint)
    };

    let mut pens = vec![Stroke::new(WIDTH * side, edge)];
    if !is_filled(picture) {
        let outline = (EDGE * side).max(HAIRLINE);
        pens.push(Stroke::new(WIDTH * side - 2.0 * outline, inside));
    }
    // The insides come after all the outlines, so that two hollow bands become one shape.
    for pen in pens {
        for line in position.lines() {
            marks::line(ui.painter(), ends(line), pen, progress);
        }
    }
    if let Some(line) = position.lines().last()
        && position.rules().line_loses()
        && progress >= 1.0
    {
        let board = Squares::ALL
            .iter()
            .map(&cell)
            .fold(Rect::NOTHING, Rect::union);
        thumb_down(ui, ends(line)[1], side, board);
    }
}

/// A thumb down in a red disc, at the lower right of the mark that stands at `centre`.
fn thumb_down(ui: &Ui, centre: Pos2, side: f32, board: Rect) {
    let p = theme::palette(ui);
    let radius = (0.15 * side).max(10.0);
    // In a small picture the disc is large, and moves aside to stay on the board.
    let offset = Vec2::splat(0.25 * side + 0.72 * radius);
    let overhang = (centre.y + offset.y + 0.75 * radius - board.bottom()).max(0.0);
    let disc = centre + offset + overhang * vec2(0.4, -1.0);
    ui.painter().circle_filled(disc, radius, p.error);
    let place = Rect::from_center_size(disc, Vec2::splat(1.4 * radius));
    Icon::from(Glyph::ThumbsDown).paint(ui, place, p.background);
}

//! The board: nine buttons, the lines that run between them, and the marks and text on top.

use egui::accesskit::Role;
use egui::{Button, Id, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::band;
use super::square::Face;
use crate::engine::{Line, Mark, Square, Squares};
use crate::gui::theme;
use crate::gui::widgets::button;
use crate::gui::widgets::describe;
use crate::strategy::Picture;
use crate::wording::Words;

// These three are fractions of the board's side.
const GAP: f32 = 0.03;
const CORNER: f32 = 0.042;
const STRIPE: f32 = 0.022;

/// The id of a square's button.
pub fn id(square: Square) -> Id {
    Id::unique(("square", square))
}

pub fn is_a_square(button: Id) -> bool {
    Squares::ALL.iter().any(|square| id(square) == button)
}

/// Draws the board to play on, as nine egui buttons, and returns the square that was clicked.
/// `picture` says what is on the squares.
pub fn show(ui: &mut Ui, side: f32, picture: &Picture, words: &Words) -> Option<Square> {
    // 1. Take a square of the layout. The buttons go into a child `Ui` on it, so that placing them
    //    doesn't move the parent's cursor again.
    let (_, board) = ui.allocate_space(Vec2::splat(side));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(board));
    ui.expand_to_include_rect(board);

    // 2. Tell a screen reader that this is a group, named by the whole position. egui calls the
    //    closure only when that name is needed.
    let group = ui.response().with_new_rect(board);
    group.widget_info(|| WidgetInfo::labeled(Role::Group, true, words.board(picture.position)));

    // 3. Work out each square's place and look. A `Face` knows what one square shows.
    let has_a_line = picture.position.lines().next().is_some();
    let band = progress(ui, Id::unique("band"), has_a_line, band::SECONDS);
    let faces = faces(ui, board, picture, words, band, false);

    // 4. Add the nine buttons. They have no label, so egui paints only their fill and outline. A
    //    taken square stays enabled, so that it keeps the focus and a click on it gets its message.
    let mut clicked = None;
    for face in &faces {
        let place = &mut ui.new_child(UiBuilder::new().max_rect(face.rect));
        let square = Button::new(()).min_size(face.rect.size());
        let response = button::control(
            place,
            id(face.square),
            face.surfaces(),
            CORNER * side,
            square,
        );
        if response.clicked() {
            clicked = Some(face.square);
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, face.name()));
        if let Some(traps) = face.traps() {
            describe(&response, || traps);
        }
    }

    // 5. Paint the lines that run across several squares. What is painted later lies on top, so they
    //    come after all the buttons and before any mark.
    lines(ui, board, picture, band);

    // 6. Paint the marks and the text. egui keeps an animation for each id, so each mark on each
    //    square has its own, and is drawn stroke by stroke when it appears.
    for face in &faces {
        let id = Id::unique(("mark", face.square));
        face.paint_signs(ui, |mark, is_shown| {
            progress(ui, id.with(mark), is_shown, ui.style().animation_time)
        });
        face.paint_lifetime(ui);
        face.paint_text(ui);
    }
    clicked
}

/// A small board that is only there to be looked at.
pub fn illustration(ui: &mut Ui, side: f32, picture: &Picture, words: &Words) {
    let (_, board) = ui.allocate_space(Vec2::splat(side));
    let faces = faces(ui, board, picture, words, 1.0, true);
    for face in &faces {
        let [surface, _] = face.surfaces();
        let mut edge = surface.edge;
        edge.width = edge.width.min(0.03 * side);
        // In a tiny picture the usual outline is too faint to show the squares.
        if edge.color == face.palette.edge && side < 120.0 {
            edge.color = face.palette.strong_edge;
        }
        ui.painter().rect(
            face.rect,
            CORNER * board.width(),
            surface.fill,
            edge,
            StrokeKind::Inside,
        );
    }
    lines(ui, board, picture, 1.0);
    for face in &faces {
        face.paint_signs(ui, |_, is_shown| f32::from(is_shown));
    }
}

fn faces<'a>(
    ui: &Ui,
    board: Rect,
    picture: &'a Picture,
    words: &'a Words,
    band: f32,
    is_illustration: bool,
) -> Vec<Face<'a>> {
    let face = |square: Square| Face {
        square,
        rect: cell(board, square),
        picture,
        words,
        palette: theme::palette(ui),
        band,
        is_illustration,
    };
    Squares::ALL.iter().map(face).collect()
}

/// A square's place on a board.
fn cell(board: Rect, square: Square) -> Rect {
    let gap = GAP * board.width();
    let pitch = (board.width() + gap) / 3.0;
    let steps = vec2(f32::from(square.column() - 1), f32::from(square.row() - 1));
    Rect::from_min_size(board.min + pitch * steps, Vec2::splat(pitch - gap))
}

/// Paints the band of a finished line as far as `band` says, and a stripe along each threat.
fn lines(ui: &Ui, board: Rect, picture: &Picture, band: f32) {
    band::paint(ui, picture, |square| cell(board, square), band);
    for &(mark, line) in &picture.sketch.threats {
        stripe(ui, board, line, picture, mark);
    }
}

/// A stripe between the squares of a line, which stops short of what stands in them.
fn stripe(ui: &Ui, board: Rect, line: Line, picture: &Picture, mark: Mark) {
    let pen = Stroke::new(
        (STRIPE * board.width()).max(2.0),
        theme::palette(ui).stripe(mark),
    );
    let end = |square: Square, next: Square| {
        let (own, other) = (cell(board, square), cell(board, next));
        let direction = (other.center() - own.center()).normalized();
        // How far from a square's centre the stripe ends, as a fraction of its side. An X reaches
        // furthest along the diagonals, so there the stripe keeps more distance.
        let clear = if picture.has_sign_on(square) {
            0.36 + 0.16 * (direction.x * direction.y).abs()
        } else {
            0.18
        };
        own.center() + clear * own.width() * direction
    };
    let squares: Vec<Square> = line.squares().iter().collect();
    for pair in squares.windows(2) {
        ui.painter()
            .line_segment([end(pair[0], pair[1]), end(pair[1], pair[0])], pen);
    }
}

/// How far a mark or the band has been drawn, from 0 to 1. What is taken back is gone at once.
fn progress(ui: &Ui, id: Id, is_shown: bool, seconds: f32) -> f32 {
    let animates = is_shown && ui.style().animation_time > 0.0;
    ui.animate_bool_with_time(id, is_shown, if animates { seconds } else { 0.0 })
}

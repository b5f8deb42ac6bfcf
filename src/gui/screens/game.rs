//! The game and its review: the score, the board and two rows of buttons.

use egui::{Rect, Vec2};

use super::annotations::Annotations;
use super::{board, look, score};
use crate::gui::action::Action;
use crate::gui::canvas::Canvas;
use crate::gui::state::{Screen, State};

fn buttons(state: &State) -> [Vec<Action>; 2] {
    use Action as A;
    match state.screen {
        Screen::Review(_) => [
            vec![A::PreviousMove, A::NextMove],
            vec![A::TryAgain, A::Back],
        ],
        _ if state.game().is_over() => [
            vec![A::Undo, A::Redo, A::Review, A::Outcomes],
            vec![A::PlayAgain, A::Menu],
        ],
        _ => [
            vec![A::Undo, A::Redo, A::Hint, A::Outcomes],
            vec![A::NewGame, A::Menu],
        ],
    }
}

pub fn show(canvas: &mut Canvas<'_>, area: Rect, state: &State) -> Option<Action> {
    const AROUND_THE_BOARD: f32 = 54.0 + 14.0 + 14.0 + 2.0 * (42.0 + 8.0);
    let inside = area.with_min_y(area.top() + canvas.px(16.0));
    let rest = &mut canvas.column(inside, 408.0 + AROUND_THE_BOARD);
    let side = (rest.height() - canvas.px(AROUND_THE_BOARD)).max(1.0);

    score::show(canvas, canvas.cut(rest, 54.0, 14.0), state);
    let strip = canvas.cut(rest, side / canvas.px(1.0), 14.0);
    let square = Rect::from_center_size(strip.center(), Vec2::splat(side));
    let mut clicked = board::show(canvas, square, &Annotations::of(state));
    for row in buttons(state) {
        let strip = canvas.cut(rest, 42.0, 8.0);
        clicked = canvas.buttons(strip, &row, |a| look(state, a)).or(clicked);
    }
    clicked
}

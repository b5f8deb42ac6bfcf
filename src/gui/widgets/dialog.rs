//! A text and some buttons, in front of the screen that is drawn already.

use egui::{Align2, Area, Frame, Id, Modal, Order, Ui, UiKind, pos2, vec2};

use super::drawable_name;
use super::row::{self, Row};
use crate::gui::input::{Action, AnyAction, Controls};
use crate::gui::theme::{self, BODY, MARGIN};

const WIDTH: f32 = 330.0;
/// How far below its middle a question's buttons can reach.
const REACH: f32 = 120.0;

/// The dialog stands in the middle of the window. But if a button could then lie under the pointer,
/// where one more click would press it, the dialog stands above the `asker`, the button that opened it.
pub fn show<A: Action>(
    ui: &mut Ui,
    text: &str,
    rows: &[Row<A>],
    asker: Option<&AnyAction>,
) -> Option<A> {
    // The controls behind the dialog are taken off the list, as the focus must not go there.
    let behind = Controls::take(ui);
    let centre = ui.content_rect().center();
    let answers = Align2::CENTER_TOP.anchor_size(centre, vec2(WIDTH, REACH));
    let (pivot, place) = match asker.and_then(|it| behind.of(it)) {
        Some(asker) if asker.rect.intersects(answers) => {
            (Align2::CENTER_BOTTOM, pos2(centre.x, asker.rect.top()))
        }
        _ => (Align2::CENTER_CENTER, centre),
    };
    let id = Id::unique("dialog");
    let area = Area::new(id)
        .kind(UiKind::Modal)
        .order(Order::Foreground)
        .pivot(pivot)
        .fixed_pos(place)
        .fade_in(false);
    let frame = Frame::popup(ui.style()).inner_margin(MARGIN);
    let modal = Modal::new(id).area(area).frame(frame).show(ui, |ui| {
        ui.set_width(WIDTH.min(ui.content_rect().width() - 3.0 * MARGIN));
        ui.vertical_centered(|ui| ui.label(theme::bold(drawable_name(text), BODY)));
        ui.add_space(MARGIN / 2.0);
        row::show(ui, rows)
    });
    modal.inner
}

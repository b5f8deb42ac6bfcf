//! A text and some buttons, in front of the screen that is drawn already.

use egui::{Align2, Area, Frame, Id, Modal, Order, Pos2, Rect, Ui, UiKind, pos2, vec2};

use super::drawable_name;
use super::row::{self, Row};
use crate::gui::input;
use crate::gui::theme::{self, BODY, MARGIN};

const WIDTH: f32 = 330.0;
/// How far below its middle a question's buttons can reach.
const REACH: f32 = 120.0;

/// Shows a dialog in the middle of the window.
pub fn show(ui: &mut Ui, text: &str, rows: &[Row<'_>]) {
    show_at(
        ui,
        Align2::CENTER_CENTER,
        ui.content_rect().center(),
        text,
        rows,
    );
}

/// Shows a question. If one of its answers would lie under the pointer, where one more click would
/// press it, the question stands above the button that asked.
pub fn ask(ui: &mut Ui, text: &str, rows: &[Row<'_>]) {
    // That button is noted in the question's first frame, as a later click must not move the question.
    let id = Id::unique("asker");
    let is_new = ui.memory(|memory| memory.top_modal_layer().is_none());
    if is_new {
        let clicked = input::last_clicked(ui).filter(|_| input::uses_pointer(ui));
        ui.data_mut(|data| data.insert_temp(id, clicked));
    }
    let asker: Option<Rect> = ui.data(|data| data.get_temp(id)).flatten();
    let centre = ui.content_rect().center();
    let answers = Align2::CENTER_TOP.anchor_size(centre, vec2(WIDTH, REACH));
    match asker.filter(|it| it.intersects(answers)) {
        Some(asker) => show_at(
            ui,
            Align2::CENTER_BOTTOM,
            pos2(centre.x, asker.top()),
            text,
            rows,
        ),
        None => show(ui, text, rows),
    }
}

fn show_at(ui: &mut Ui, pivot: Align2, place: Pos2, text: &str, rows: &[Row<'_>]) {
    let id = Id::unique("dialog");
    let area = Area::new(id)
        .kind(UiKind::Modal)
        .order(Order::Foreground)
        .pivot(pivot)
        .fixed_pos(place)
        .fade_in(false);
    let frame = Frame::popup(ui.style()).inner_margin(MARGIN);
    Modal::new(id).area(area).frame(frame).show(ui, |ui| {
        ui.set_width(WIDTH.min(ui.content_rect().width() - 3.0 * MARGIN));
        ui.vertical_centered(|ui| ui.label(theme::bold(drawable_name(text), BODY)));
        ui.add_space(MARGIN / 2.0);
        row::show(ui, rows);
    });
}

//! The layout of every screen with a board: one column, or the board with a panel beside it,
//! whichever makes the board larger.

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::{Rows, View, column};
use crate::gui::theme::{BUTTON_HEIGHT, GAP, MARGIN};
use crate::gui::widgets::{board, card};

/// A line of small things, above the score.
pub const STRIP: f32 = 30.0;
pub const HEADER: f32 = STRIP + card::HEIGHT;

/// Below this a board's captions wouldn't fit, so the column scrolls instead.
const LEAST_BOARD: f32 = 250.0;
/// Four buttons in a row need about this.
const LEAST_COLUMN: f32 = 372.0;
const LEAST_PANEL: f32 = 320.0;
const MOST_PANEL: f32 = 380.0;

/// Shows the board and the buttons. `header` gets the room that is left, which is at least
/// [`HEADER`] high. It is drawn last, so that Tab begins on the board.
pub fn show(ui: &mut Ui, view: View<'_>, rows: Rows<'_>, header: impl FnOnce(&mut Ui)) {
    let room = ui.available_size();
    let around = |buttons: f32| HEADER + buttons + 2.0 * GAP + MARGIN + GAP / 2.0;
    let in_column = (room.x - 2.0 * MARGIN).min(room.y - around(2.0 * BUTTON_HEIGHT + GAP));
    let by_panel = (room.y - 2.0 * MARGIN).min(room.x - LEAST_PANEL - 4.0 * MARGIN);
    let fill = |ui: &mut Ui, rect: Rect| header(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
    let picture = view.state.picture();

    ScrollArea::vertical()
        .id_salt("table")
        .auto_shrink(false)
        .show(ui, |ui| {
            if by_panel > in_column {
                let panel = MOST_PANEL.min(room.x - by_panel - 4.0 * MARGIN);
                let above = by_panel - view.height_of(ui, rows, panel) - GAP;
                ui.add_space((room.y - by_panel) / 2.0);
                column(ui, by_panel + 2.0 * MARGIN + panel, |ui| {
                    ui.horizontal_top(|ui| {
                        board::show(ui, by_panel, &picture, view.words);
                        ui.add_space(2.0 * MARGIN - GAP);
                        ui.vertical(|ui| {
                            let (_, rect) = ui.allocate_space(vec2(panel, above.max(HEADER)));
                            view.buttons(ui, rows);
                            fill(ui, rect);
                        });
                    });
                });
            } else {
                let width = in_column.max(LEAST_COLUMN).min(room.x - 2.0 * MARGIN);
                let around = around(view.height_of(ui, rows, width));
                let side = (room.y - around).max(LEAST_BOARD).min(width);
                ui.add_space(GAP / 2.0 + (room.y - around - side).max(0.0) / 2.0);
                column(ui, width, |ui| {
                    let (_, rect) = ui.allocate_space(vec2(width, HEADER));
                    column(ui, side, |ui| board::show(ui, side, &picture, view.words));
                    view.buttons(ui, rows);
                    fill(ui, rect);
                });
            }
        });
}

//! The layout of every screen with a board: one column, or the board with a panel beside it,
//! whichever makes the board larger.

use egui::{Rect, Ui, UiBuilder, vec2};

use super::board;
use crate::engine::Square;
use crate::gui::theme::{GAP, MARGIN};
use crate::gui::widgets::page;
use crate::gui::widgets::row::{self, Row};
use crate::strategy::Picture;
use crate::wording::Words;

/// The least side of a board with captions in its squares.
pub const LEAST_BOARD: f32 = 250.0;
/// The least width of the column, which is about what four buttons in a row need.
pub const LEAST_COLUMN: f32 = 372.0;
/// The space above the header. It is less than `MARGIN`, because a header has some space of its own
/// above its text.
const TOP: f32 = 10.0;
const LEAST_PANEL: f32 = 326.0;
const USUAL_PANEL: f32 = 340.0;
const MOST_PANEL: f32 = 480.0;

pub struct BoardPage<'a> {
    pub picture: &'a Picture,
    pub rows: &'a [Row<'a>],
    /// The least height that the header needs.
    pub header_height: f32,
    /// The least side of the board. In a lower window the page scrolls.
    pub least_board: f32,
}

impl BoardPage<'_> {
    /// Returns the square that was clicked.
    ///
    /// `header` gets the room that is left, and is drawn last, so that Tab begins on the board.
    pub fn show(self, ui: &mut Ui, words: &Words, header: impl FnOnce(&mut Ui)) -> Option<Square> {
        let Self {
            picture,
            rows,
            header_height,
            least_board,
        } = self;
        let room = ui.available_size();
        let around = |buttons: f32| TOP + header_height + buttons + 3.0 * GAP;
        let in_column =
            (room.x - 2.0 * MARGIN).min(room.y - around(row::height(ui, rows, f32::MAX)));
        let by_panel = (room.y - 2.0 * MARGIN)
            .min(room.x - USUAL_PANEL - 4.0 * MARGIN)
            .max(least_board);
        let panel = (room.x - by_panel - 4.0 * MARGIN).clamp(LEAST_PANEL, MOST_PANEL);
        let between = (room.x - by_panel - panel - 2.0 * GAP).min(2.0 * MARGIN);
        let fill =
            |ui: &mut Ui, rect: Rect| header(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
        let board = |ui: &mut Ui, side: f32| board::show(ui, side, picture, words);

        page::scrolling(ui, room.y, |ui| {
            if by_panel > in_column && between >= GAP {
                let above = by_panel - row::height(ui, rows, panel) - GAP;
                ui.add_space(((room.y - by_panel) / 2.0).max(TOP));
                page::centred(ui, by_panel + between + panel, |ui| {
                    let side_by_side = |ui: &mut Ui| {
                        let played = board(ui, by_panel);
                        ui.add_space(between - GAP);
                        ui.vertical(|ui| {
                            let (_, rect) =
                                ui.allocate_space(vec2(panel, above.max(header_height)));
                            row::show(ui, rows);
                            fill(ui, rect);
                        });
                        played
                    };
                    ui.horizontal_top(side_by_side).inner
                })
            } else {
                let width = in_column.max(LEAST_COLUMN).min(room.x - 2.0 * MARGIN);
                let around = around(row::height(ui, rows, width));
                let side = (room.y - around).max(least_board).min(width);
                ui.add_space(TOP + (room.y - around - side).max(0.0) / 2.0);
                page::centred(ui, width, |ui| {
                    let (_, rect) = ui.allocate_space(vec2(width, header_height));
                    let played = page::centred(ui, side, |ui| board(ui, side));
                    row::show(ui, rows);
                    fill(ui, rect);
                    played
                })
            }
        })
    }
}

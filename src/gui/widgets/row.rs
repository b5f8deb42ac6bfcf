//! Rows of buttons. A row that doesn't fit breaks into lines, and no label is shrunk.

use std::slice;

use egui::{Ui, UiBuilder, vec2};

use super::button::Button;
use crate::gui::theme::GAP;

pub type Row<'a> = Vec<&'a Button>;

pub fn show(ui: &mut Ui, rows: &[Row<'_>]) {
    for row in rows {
        let (widths, has_icons) = widths(ui, row, ui.available_width());
        spread(ui, &widths, |ui, index, width| {
            let button = row[index];
            button.show(ui, vec2(width, button.height), has_icons);
        });
    }
}

/// Shows a row of buttons that are seldom needed. They take only the width that they need, at the far end.
pub fn at_the_end(ui: &mut Ui, row: &Row<'_>) {
    let needed: f32 = row
        .iter()
        .map(|it| it.least_width(ui, true) + 3.0 * GAP)
        .sum();
    let all = ui.available_rect_before_wrap();
    let place = UiBuilder::new().max_rect(all.with_min_x(all.left().max(all.right() - needed)));
    ui.scope_builder(place, |ui| show(ui, slice::from_ref(row)));
}

/// The height that rows take at a width. A page draws its rows of buttons last, so that Tab reaches
/// them last, and has to know beforehand how much room to leave.
pub fn height(ui: &Ui, rows: &[Row<'_>], width: f32) -> f32 {
    let mut height = -GAP;
    for row in rows {
        let (widths, _) = widths(ui, row, width);
        for _line in share_out(&widths, width, GAP) {
            height += row[0].height + GAP;
        }
    }
    height
}

/// The widths that buttons need, and whether that is with icons. A row drops its
/// icons if that saves a line.
pub fn widths(ui: &Ui, buttons: &[&Button], room: f32) -> (Vec<f32>, bool) {
    let [bare, with_icons] = [false, true].map(|with_icon| {
        let widths = buttons.iter().map(|it| it.least_width(ui, with_icon));
        widths.collect::<Vec<f32>>()
    });
    let lines = |widths: &[f32]| share_out(widths, room, GAP).len();
    if lines(&with_icons) == lines(&bare) {
        (with_icons, true)
    } else {
        (bare, false)
    }
}

/// Lays out things that need these `widths` in one or more lines. `add` draws each, given its index
/// and the width that it gets.
pub fn spread(ui: &mut Ui, widths: &[f32], mut add: impl FnMut(&mut Ui, usize, f32)) {
    let mut index = 0;
    for line in share_out(widths, ui.available_width(), ui.spacing().item_spacing.x) {
        ui.horizontal_top(|ui| {
            for width in line {
                add(ui, index, width);
                index += 1;
            }
        });
    }
}

/// Shares out a width: equally if all fit so, else as each needs, else in several lines.
#[expect(clippy::cast_precision_loss, reason = "a row has few buttons")]
pub fn share_out(widths: &[f32], width: f32, gap: f32) -> Vec<Vec<f32>> {
    let count = widths.len() as f32;
    let room = width - gap * (count - 1.0);
    let spare = room - widths.iter().sum::<f32>();
    if widths.iter().all(|&needed| needed <= room / count) || widths.len() == 1 {
        vec![vec![room / count; widths.len()]]
    } else if spare >= 0.0 {
        vec![widths.iter().map(|needed| needed + spare / count).collect()]
    } else {
        let halves = widths.chunks(widths.len().div_ceil(2));
        halves
            .flat_map(|half| share_out(half, width, gap))
            .collect()
    }
}

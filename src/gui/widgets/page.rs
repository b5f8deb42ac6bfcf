//! The layout of a screen without a board.

use egui::{Align, Context, Id, Rect, Response, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::row::{self, Row};
use crate::gui::input;
use crate::gui::theme::{self, COLUMN, GAP, MARGIN};

/// The largest that a page gets. In a larger window it stands in the middle.
const LARGEST: Vec2 = vec2(1180.0, 660.0);
/// The widest that a footer of up to three buttons gets.
const WIDEST_FOOTER: f32 = 620.0;

/// A body that scrolls if it must, above buttons that are always in view.
pub fn show(ui: &mut Ui, footer: &[Row], body: impl FnOnce(&mut Ui)) {
    above_footer(ui, footer, |ui, height| {
        scrolling(ui, height, |ui| {
            ui.add_space(MARGIN);
            centred(ui, width(ui), body);
        });
    });
}

/// Whether a screen, given the whole of its `Ui`, has the height for large titles and pictures.
pub fn is_roomy(ui: &Ui) -> bool {
    ui.available_height() >= 590.0
}

/// How far a page's contents spread.
pub fn width(ctx: &Context) -> f32 {
    let window = ctx.content_rect().width();
    if theme::is_wide(ctx) {
        LARGEST.x.min(window - 4.0 * MARGIN)
    } else {
        COLUMN.min(window - 2.0 * MARGIN)
    }
}

/// Adds a body, which is told the height that it has, and then the footer.
pub fn above_footer(ui: &mut Ui, footer: &[Row], body: impl FnOnce(&mut Ui, f32)) {
    let all = ui.max_rect();
    let page = Rect::from_center_size(all.center(), vec2(all.width(), all.height().min(LARGEST.y)));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
    let footer_width = if footer.iter().any(|row| row.len() > 3) {
        width(ui)
    } else {
        width(ui).min(WIDEST_FOOTER)
    };
    let height = page.height() - row::height(ui, footer, footer_width) - GAP - MARGIN;
    body(ui, height);
    centred(ui, footer_width, |ui| row::show(ui, footer));
}

/// Two sections, as [`columns`] has them.
pub fn two_columns(ui: &mut Ui, sections: [&dyn Fn(&mut Ui); 2]) {
    columns(ui, &sections);
}

/// Sections side by side in a wide window, and else one under the other.
pub fn columns(ui: &mut Ui, sections: &[impl Fn(&mut Ui)]) {
    let spacing = ui.spacing().item_spacing;
    if theme::is_wide(ui) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 1.5 * MARGIN;
            ui.columns(sections.len(), |columns| {
                for (column, section) in columns.iter_mut().zip(sections) {
                    column.spacing_mut().item_spacing = spacing;
                    column.vertical(section);
                }
            });
        });
    } else {
        for section in sections {
            ui.vertical(section);
        }
    }
}

/// The part of a screen that the wheel and the paging keys scroll.
pub fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    // Scrolling is not animated. An animated area moves a frame late, so a control that asks to be
    // in view would ask twice, and be scrolled twice as far.
    let area = ScrollArea::vertical()
        .animated(false)
        .auto_shrink(false)
        .min_scrolled_height(height)
        .max_height(height);
    let output = area.show(ui, |ui| {
        contents(ui);
        if let Some(pages) = ui.data_mut(|data| data.remove_temp::<f32>(Id::unique("pages"))) {
            // Some of the last page stays in view.
            ui.scroll_with_delta(vec2(0.0, -0.85 * pages * height));
        }
    });
    if output.content_size.y > height + 1.0 {
        input::note_scrolling(ui);
    }
}

/// Scrolls the screen down by so many pages, when it is next drawn.
pub fn scroll(ctx: &Context, pages: f32) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("pages"), pages));
}

/// Scrolls to a control when it is first drawn, or drawn again after another screen. The focus
/// would do that too, but someone who uses the mouse has none.
pub fn reveal(ui: &Ui, response: &Response, align: Align) {
    let id = Id::unique("revealed");
    let frame = ui.cumulative_frame_nr();
    let last: Option<(Id, u64)> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, (response.id, frame)));
    let was_drawn = last.is_some_and(|(it, then)| it == response.id && then + 1 >= frame);
    if !was_drawn && !ui.clip_rect().contains_rect(response.rect) {
        response.scroll_to_me(Some(align));
    }
}

/// Adds contents in a column in the middle of the `Ui`.
pub fn centred(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let spare = vec2((ui.available_width() - width) / 2.0, 0.0);
    let column = ui.available_rect_before_wrap().shrink2(spare);
    ui.scope_builder(UiBuilder::new().max_rect(column), contents);
}

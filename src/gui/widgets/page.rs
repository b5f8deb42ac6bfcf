//! The layout of a screen without a board.

use egui::{
    Align, Context, Id, Layout, Rect, Response, ScrollArea, TextWrapMode, Ui, UiBuilder, Vec2, vec2,
};

use super::button::Button;
use super::row::{self, Row};
use crate::gui::input;
use crate::gui::theme::{self, COLUMN, GAP, MARGIN};

/// The largest that a page gets. In a larger window it stands in the middle.
const LARGEST: Vec2 = vec2(1180.0, 660.0);
/// The height of a page's first line.
pub const HEADER: f32 = 34.0;
/// The widest that a footer of up to three buttons gets.
const WIDEST_FOOTER: f32 = 620.0;

/// A body that scrolls if it must, above buttons that are always in view.
pub fn show<R>(ui: &mut Ui, footer: &[Row<'_>], body: impl FnOnce(&mut Ui) -> R) -> R {
    above_footer(ui, footer, |ui, height| {
        scrolling(ui, height, |ui| {
            ui.add_space(MARGIN);
            centred(ui, width(ui), body)
        })
    })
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
pub fn above_footer<R>(ui: &mut Ui, footer: &[Row<'_>], body: impl FnOnce(&mut Ui, f32) -> R) -> R {
    let all = ui.max_rect();
    let page = Rect::from_center_size(all.center(), vec2(all.width(), all.height().min(LARGEST.y)));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
    let footer_width = if footer.iter().any(|row| row.len() > 3) {
        width(ui)
    } else {
        width(ui).min(WIDEST_FOOTER)
    };
    let height = page.height() - row::height(ui, footer, footer_width) - GAP - MARGIN;
    let inner = body(ui, height);
    centred(ui, footer_width, |ui| row::show(ui, footer));
    inner
}

/// A page's first line: its title, and some buttons at the far end, which share what the title leaves.
#[expect(clippy::cast_precision_loss, reason = "a header has few buttons")]
pub fn header(ui: &mut Ui, buttons: &[&Button], title: impl FnOnce(&mut Ui)) {
    let line = vec2(ui.available_width(), HEADER);
    ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        ui.scope(title);
        let most = (ui.available_width() + GAP) / buttons.len() as f32 - GAP;
        let width = |it: &&Button| most.min(it.least_width(ui, true) + 2.0 * GAP).floor();
        let widths: Vec<f32> = buttons.iter().map(width).collect();
        let taken = widths.iter().copied().reduce(|sum, it| sum + GAP + it);
        ui.add_space(ui.available_width() - taken.unwrap_or_default());
        for (button, width) in buttons.iter().zip(widths) {
            let has_icon = button.least_width(ui, true) <= width;
            button.show(ui, vec2(width, HEADER), has_icon);
        }
    });
}

/// So many sections side by side in a wide window, and else one under the other. `section` draws the
/// one with an index.
pub fn columns(ui: &mut Ui, count: usize, mut section: impl FnMut(&mut Ui, usize)) {
    let spacing = ui.spacing().item_spacing;
    let mut add = |ui: &mut Ui, index: usize| {
        ui.spacing_mut().item_spacing = spacing;
        ui.vertical(|ui| section(ui, index));
    };
    if theme::is_wide(ui) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 1.5 * MARGIN;
            ui.columns(count, |columns| {
                for (index, column) in columns.iter_mut().enumerate() {
                    add(column, index);
                }
            });
        });
    } else {
        for index in 0..count {
            add(ui, index);
        }
    }
}

/// The part of a screen that the wheel and the paging keys scroll.
pub fn scrolling<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    // Scrolling is not animated. An animated area moves a frame late, so a control that asks to be
    // in view would ask twice, and be scrolled twice as far.
    let area = ScrollArea::vertical()
        .animated(false)
        .auto_shrink(false)
        .min_scrolled_height(height)
        .max_height(height);
    let output = area.show(ui, |ui| {
        let inner = contents(ui);
        input::keep_focus_in_view(ui);
        if let Some(pages) = ui.data_mut(|data| data.remove_temp::<f32>(Id::unique("pages"))) {
            // Some of the last page stays in view.
            ui.scroll_with_delta(vec2(0.0, -0.85 * pages * height));
        }
        inner
    });
    if output.content_size.y > height + 1.0 {
        let pass = ui.cumulative_pass_nr();
        ui.data_mut(|data| data.insert_temp(Id::unique("scrolls"), pass));
    }
    output.inner
}

/// Scrolls the screen down by so many pages when it is next drawn, and returns whether it can be
/// scrolled.
pub fn scroll(ctx: &Context, pages: f32) -> bool {
    let last_too_high: Option<u64> = ctx.data(|data| data.get_temp(Id::unique("scrolls")));
    let scrolls = last_too_high.is_some_and(|pass| pass + 1 == ctx.cumulative_pass_nr());
    if scrolls {
        ctx.data_mut(|data| data.insert_temp(Id::unique("pages"), pages));
    }
    scrolls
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
pub fn centred<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let spare = vec2((ui.available_width() - width) / 2.0, 0.0);
    let column = ui.available_rect_before_wrap().shrink2(spare);
    ui.scope_builder(UiBuilder::new().max_rect(column), contents)
        .inner
}

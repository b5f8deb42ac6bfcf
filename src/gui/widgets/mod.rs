//! The game's widgets. Each sizes itself, describes itself to a screen reader, and paints from
//! the `Ui`'s style. None answers a click: it records its action, and `input` does the rest.

pub mod board;
pub mod button;
pub mod card;
pub mod choice;
pub mod confetti;
pub mod marks;
mod square;
pub mod status_bar;
mod text;

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, FontSelection, Galley, Pos2, Rect, Response, RichText, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

pub use text::{can_draw, in_visual_order};

use super::input;
use super::theme::{self, GAP, OUTLINE, Palette, RADIUS};

/// Lays out text for a widget to paint, in lines of at most `width`.
pub fn lay_out(ui: &Ui, text: RichText, width: f32, align: Align) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    (job.wrap.max_width, job.halign) = (width, align);
    ui.painter().layout_job(job)
}

/// Paints laid-out text so that its `anchor` is at a place, and returns where it went.
pub fn paint(ui: &Ui, galley: Arc<Galley>, anchor: Align2, at: Pos2) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    let origin = rect.min - galley.rect.min.to_vec2();
    ui.painter()
        .galley(origin, galley, ui.visuals().text_color());
    rect
}

/// Paints one line of text.
pub fn paint_line(ui: &Ui, text: RichText, anchor: Align2, at: Pos2) -> Rect {
    paint(
        ui,
        lay_out(ui, text, f32::INFINITY, Align::LEFT),
        anchor,
        at,
    )
}

/// A screen's title.
pub fn heading(ui: &mut Ui, text: &str, size: f32) -> Response {
    let response = ui
        .vertical_centered(|ui| ui.label(theme::bold(text, size)))
        .inner;
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, text));
    response
}

/// Makes something that is only there to be read a stop of the focus.
pub fn stop_at(ui: &Ui, response: &Response) {
    input::record(ui, response, None);
    focus_ring(ui, response, RADIUS / 2.0);
}

/// Shows the focus in the one way that nothing else is shown: a ring, standing off.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let (ring, pen) = (
            response.rect.expand(OUTLINE),
            Stroke::new(2.5, ui.visuals().text_color()),
        );
        ui.painter()
            .rect_stroke(ring, radius + OUTLINE, pen, StrokeKind::Outside);
    }
}

/// Gives a screen reader more to say about a widget, after its name.
pub fn describe(response: &Response, description: impl FnOnce() -> String) {
    let id = response.id;
    response
        .ctx
        .accesskit_node_builder(id, |node| node.set_description(description()));
}

/// A bar that is filled as far as a lesson has come.
pub fn progress_bar(ui: &Ui, rect: Rect, solved: u8, size: u8) {
    let p = Palette::in_use(ui);
    let done = rect.size() * vec2(f32::from(solved) / f32::from(size), 1.0);
    let (radius, edge) = (GAP, Stroke::new(1.0, p.edge));
    ui.painter()
        .rect(rect, radius, p.bar, edge, StrokeKind::Inside);
    if solved > 0 {
        ui.painter()
            .rect_filled(Rect::from_min_size(rect.min, done), radius, p.good);
    }
}

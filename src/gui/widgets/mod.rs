//! The widgets that several screens share. Each sizes itself, describes itself to a screen reader, and
//! paints from the palette.

pub mod button;
pub mod choice;
pub mod dialog;
pub mod field;
pub mod icon;
pub mod marks;
pub mod page;
pub mod row;
pub mod table;
pub mod text;
pub mod tile;
pub mod trophies;

use egui::accesskit::Role;
use egui::{Id, LayerId, Order, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo};

pub use text::{can_draw, caption, drawable_name, width as text_width};

use super::theme::{self, OUTLINE, RADIUS};

/// A screen's title.
pub fn heading(ui: &mut Ui, text: &str, size: f32) {
    let response = ui.label(theme::bold(text, size));
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, text));
}

/// A title that is a name, and so may have to be cut.
pub fn name_heading(ui: &mut Ui, name: &str, size: f32) {
    let room = ui.available_width();
    let response = ui.label(text::fitted(ui, name, room, |it| theme::bold(it, size)));
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, name));
}

/// The heading of a group or a field.
pub fn subheading(ui: &mut Ui, text: &str) -> Response {
    ui.label(theme::bold(text, theme::small_text(ui)))
}

/// Adds contents that Tab stops at, and that a screen reader reads as one text.
pub fn passage(ui: &mut Ui, text: &str, contents: impl FnOnce(&mut Ui)) {
    let scope = UiBuilder::new().sense(Sense::focusable_noninteractive());
    let whole = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui);
    };
    let response = ui.scope_builder(scope, whole).response;
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    focus_ring(ui, &response, RADIUS / 2.0);
}

/// Draws a ring a little outside the control that has the focus. Nothing else has such a ring.
fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let pen = Stroke::new(2.5, ui.visuals().text_color());
        let ring = response.rect.expand(OUTLINE);
        // In a layer of its own, so that the next row of a list doesn't cover it.
        let above = LayerId::new(Order::Tooltip, Id::unique("focus ring"));
        ui.painter().clone().with_layer_id(above).rect_stroke(
            ring,
            radius + OUTLINE,
            pen,
            StrokeKind::Outside,
        );
    }
}

/// Gives a screen reader more to say about a widget, after its name.
pub fn describe(response: &Response, description: impl FnOnce() -> String) {
    let ctx = &response.ctx;
    ctx.accesskit_node_builder(response.id, |node| node.set_description(description()));
}

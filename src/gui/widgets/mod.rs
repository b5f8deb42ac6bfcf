//! The game's widgets. Each sizes itself, describes itself to a screen reader, and paints from
//! the palette. None handles a click: it records its action, and `input` does the rest.

pub mod board;
pub mod board_page;
pub mod button;
pub mod choice;
pub mod confetti;
pub mod icon;
pub mod idea;
pub mod marks;
pub mod moves;
pub mod page;
pub mod pupil;
pub mod row;
pub mod scoreboard;
mod square;
pub mod standing;
pub mod stars;
pub mod status_bar;
mod text;
pub mod tile;
pub mod trophies;

use egui::accesskit::Role;
use egui::{Id, Response, Sense, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo};

pub use text::{can_draw, caption, in_visual_order, width as text_width};

use super::input;
use super::theme::{self, GAP, OUTLINE, RADIUS};

/// A screen's title.
pub fn heading(ui: &mut Ui, text: &str, size: f32) {
    let response = ui.label(theme::bold(text, size));
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, text));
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
    input::record(ui, &response, None);
    focus_ring(ui, &response, RADIUS / 2.0);
}

/// A field for a name, under its label.
pub fn name_field(ui: &mut Ui, label: &str, text: &mut String, hint: &str) -> Response {
    let id = Id::unique(("name", label));
    let label = subheading(ui, label);
    // While it is edited, the words must stand where egui's cursor takes them to be.
    let mut at_rest = in_visual_order(text);
    let is_edited = ui.memory(|memory| memory.has_focus(id));
    let field = TextEdit::singleline(if is_edited { text } else { &mut at_rest })
        .id(id)
        .hint_text(hint)
        .margin(GAP + 2.0)
        .desired_width(f32::INFINITY);
    let response = ui.add(field).labelled_by(label.id);
    input::record(ui, &response, None);
    response
}

/// Whether a field has the keyboard, even while the window is in the background.
pub fn is_edited(field: &Response) -> bool {
    field.ctx.memory(|memory| memory.has_focus(field.id))
}

/// Draws a ring a little outside the control that has the focus. Nothing else has such a ring.
fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let pen = Stroke::new(2.5, ui.visuals().text_color());
        let ring = response.rect.expand(OUTLINE);
        ui.painter()
            .rect_stroke(ring, radius + OUTLINE, pen, StrokeKind::Outside);
    }
}

/// Gives a screen reader more to say about a widget, after its name.
pub fn describe(response: &Response, description: impl FnOnce() -> String) {
    let ctx = &response.ctx;
    ctx.accesskit_node_builder(response.id, |node| node.set_description(description()));
}

//! A button or a card whose contents egui lays out.

use egui::epaint::RectShape;
use egui::{Align, Frame, Id, Layout, Response, Sense, Shape, StrokeKind, Ui, UiBuilder, vec2};

use super::button::{Look, Surface};
use super::focus_ring;
use crate::gui::input;
use crate::gui::theme::{self, RADIUS};

pub const PADDING: f32 = 6.0;

/// A button as wide as the `Ui`. The caller gives it its accessible name.
pub fn show(ui: &mut Ui, id: Id, look: Look, contents: impl FnOnce(&mut Ui)) -> Response {
    let builder = UiBuilder::new()
        .scope_id(ui.scope_id().with(id))
        .sense(Sense::click());
    let response = framed(ui, builder, look.surfaces(theme::palette(ui)), contents);
    input::name_control(&response, id);
    focus_ring(ui, &response, RADIUS);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A tile that is only there to be looked at.
pub fn card(ui: &mut Ui, surface: Surface, contents: impl FnOnce(&mut Ui)) -> Response {
    framed(ui, UiBuilder::new(), [surface; 2], contents)
}

/// Adds contents from the top down, in a part of a row.
pub fn column<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::top_down(Align::LEFT);
    ui.allocate_ui_with_layout(vec2(width, 0.0), layout, contents)
        .inner
}

fn framed(
    ui: &mut Ui,
    builder: UiBuilder,
    [rest, hovered]: [Surface; 2],
    contents: impl FnOnce(&mut Ui),
) -> Response {
    // The background is painted by hand once the size is known. A `Frame` would grow with its
    // outline, which is thicker when the tile is chosen.
    let background = ui.painter().add(Shape::Noop);
    let padded = |ui: &mut Ui| {
        ui.take_available_width();
        Frame::NONE.inner_margin(PADDING).show(ui, contents);
    };
    let response = ui.scope_builder(builder, padded).response;
    let is_lit = response.hovered() && !input::is_pointer_resting(ui);
    let Surface { fill, edge } = if is_lit { hovered } else { rest };
    let shape = RectShape::new(response.rect, RADIUS, fill, edge, StrokeKind::Inside);
    ui.painter().set(background, shape);
    response
}

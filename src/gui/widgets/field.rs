//! Text fields, each under its label.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Frame, Id, Response, ScrollArea, TextEdit, Ui, vec2};

use super::{drawable_name, subheading};
use crate::gui::input::{self, Controls};
use crate::gui::theme::{GAP, RADIUS};

const PADDING: f32 = GAP + 2.0;

pub fn name(ui: &mut Ui, label: &str, text: &mut String, hint: &str) -> Response {
    let id = fresh_id(ui, label, text);
    let label = subheading(ui, label);
    // A right-to-left name is drawn with its words reordered, but only at rest. While it is edited,
    // the words must stand where egui's caret takes them to be.
    let mut at_rest = drawable_name(text);
    let is_edited = ui.memory(|memory| memory.has_focus(id));
    let field = TextEdit::singleline(if is_edited { text } else { &mut at_rest })
        .id(id)
        .hint_text(hint)
        .margin(PADDING)
        .desired_width(f32::INFINITY);
    ui.add(field).labelled_by(label.id)
}

/// A field of many lines, for at most `longest` characters. The caller has drawn its `label`.
pub fn list(ui: &mut Ui, label: &str, text: &mut String, longest: usize, height: f32) -> Response {
    let id = fresh_id(ui, label, text);
    // The field's own frame would scroll with the text, so the scroll area gets one in its place.
    let edge = if ui.memory(|memory| memory.has_focus(id)) {
        ui.visuals().selection.stroke
    } else {
        ui.visuals().widgets.inactive.bg_stroke
    };
    let frame = Frame::new()
        .fill(ui.visuals().text_edit_bg_color())
        .stroke(edge)
        .corner_radius(RADIUS)
        .inner_margin(PADDING - edge.width);
    let inside = height - 2.0 * PADDING;
    let field = TextEdit::multiline(text)
        .id(id)
        .char_limit(longest)
        .desired_rows(1)
        .frame(Frame::NONE)
        .desired_width(f32::INFINITY)
        .min_size(vec2(0.0, inside));
    let area = ScrollArea::vertical()
        .id_salt(id)
        .min_scrolled_height(inside)
        .max_height(inside);
    let framed = frame.show(ui, |ui| area.show(ui, |ui| ui.add(field)).inner);
    let response = framed.inner;
    ui.accesskit_node_builder(id, |node| node.set_label(label));
    if response.gained_focus() {
        ui.scroll_to_rect(framed.response.rect.expand(GAP), None);
    }
    input::note_many_lines(ui, id);
    response
}

/// A field's id. egui keeps the caret and the undo history by id, also while the field is gone. So
/// a field that has just appeared gets a fresh state, with all its text selected.
fn fresh_id(ui: &Ui, label: &str, text: &str) -> Id {
    let id = id(label);
    if ui.read_response(id).is_none() {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        let mut state = TextEditState::default();
        state.cursor.set_char_range(Some(all));
        state.store(ui, id);
    }
    id
}

fn id(label: &str) -> Id {
    Id::unique(("field", label))
}

/// Gives a field the focus, with the caret after all its text.
pub fn focus_at_end(ui: &Ui, label: &str) {
    let mut state = TextEditState::load(ui, id(label)).unwrap_or_default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::one(CCursor::new(usize::MAX))));
    state.store(ui, id(label));
    ui.memory_mut(|memory| memory.request_focus(id(label)));
}

/// Gives a field the focus before it first appears, as egui drops the selection of one without it.
pub fn focus_if_new(ui: &Ui, label: &str) {
    if ui.read_response(id(label)).is_none() {
        ui.memory_mut(|memory| memory.request_focus(id(label)));
    }
}

/// Gives a field the focus while nothing else has it, also for someone who uses the mouse.
pub fn keep_focus(ui: &Ui, field: &Response) {
    // This looks at the whole last pass, because the status bar is drawn later and can have the focus too.
    let is_free = Controls::of_last_pass(ui).focused(ui).is_none();
    if is_free && field.enabled() && !ui.will_discard() {
        field.request_focus();
        ui.request_repaint();
    }
}

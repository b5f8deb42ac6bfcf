//! The status bar, which is also what a screen reader announces.

use egui::accesskit::Live;
use egui::{Align2, FontId, Id, Rect};

use crate::gui::canvas::{BODY, Canvas};
use crate::gui::state::State;

/// What was last announced, and for which note.
#[derive(Debug, Default)]
pub struct StatusBar {
    announced: String,
    notes: u64,
}

impl StatusBar {
    /// Divides the window into the screen and the bar. The bar's height doesn't depend on its
    /// text, so the board never moves.
    pub fn split(canvas: &Canvas<'_>, window: Rect) -> (Rect, Rect) {
        window.split_top_bottom_at_y(window.bottom() - canvas.text_px(66.0))
    }

    pub fn show(&mut self, canvas: &Canvas<'_>, bar: Rect, state: &State) {
        let status = state.status();
        let p = canvas.palette;
        let (fill, ink) = if status.is_refusal {
            (p.error_background, p.error)
        } else {
            (p.bar, p.text)
        };
        canvas.ui.painter().rect_filled(bar, 0.0, fill);
        let room = bar.shrink2(egui::vec2(canvas.px(12.0), 3.0));
        let text = drawable(canvas, &status.text);
        canvas.text(room, Align2::CENTER_CENTER, &text, BODY, ink);

        // A live region is announced only when its text changes, so the same refusal again
        // gains or loses a space that nobody hears.
        let spoken = status.spoken();
        if self.announced.trim_end() != spoken {
            self.announced = spoken;
        } else if self.notes != state.notes && state.note.is_answer() {
            let pad = if self.announced == spoken {
                "\u{a0}"
            } else {
                ""
            };
            self.announced = spoken + pad;
        }
        self.notes = state.notes;

        let id = Id::unique("status");
        canvas.describe(bar, id, &self.announced);
        let ctx = canvas.ui.ctx();
        ctx.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
}

/// The text, with its code point for each character that the font lacks.
fn drawable(canvas: &Canvas<'_>, text: &str) -> String {
    let font = FontId::proportional(BODY);
    canvas.ui.ctx().fonts_mut(|fonts| {
        let draw = |c: char| {
            if c == ' ' || (!c.is_whitespace() && fonts.has_glyph(&font, c)) {
                c.to_string()
            } else {
                format!("U+{:04X}", u32::from(c))
            }
        };
        text.chars().map(draw).collect()
    })
}

//! The status bar, which is also what a screen reader announces.

use egui::accesskit::Live;
use egui::{Align2, FontId, Id, Rect};

use crate::gui::canvas::{BODY, Canvas};
use crate::wording::status::Status;

/// What was last announced, and how many answers the player had been given by then.
#[derive(Debug, Default)]
pub struct StatusBar {
    announced: String,
    answers: u64,
}

impl StatusBar {
    /// Divides the window into the screen and the bar. The bar's height doesn't depend on its
    /// text, so the board never moves.
    pub fn split(canvas: &Canvas<'_>) -> (Rect, Rect) {
        let window = canvas.ui.max_rect();
        window.split_top_bottom_at_y(window.bottom() - canvas.text_px(66.0))
    }

    pub fn show(&mut self, canvas: &Canvas<'_>, bar: Rect, status: &Status, answers: u64) {
        let p = canvas.palette;
        let (fill, ink) = if status.is_alert {
            (p.error_background, p.error)
        } else {
            (p.bar, p.text)
        };
        canvas.ui.painter().rect_filled(bar, 0.0, fill);
        let room = bar.shrink2(egui::vec2(canvas.px(12.0), 3.0));
        let text = by_sentence(canvas, drawable(canvas, &status.text), room.width());
        canvas.text(room, Align2::CENTER_CENTER, &text, BODY, ink);

        // A live region is announced only when its text changes, so the same refusal again
        // gains or loses a space that nobody hears.
        let spoken = status.spoken();
        if self.announced.trim_end() != spoken {
            self.announced = spoken;
        } else if self.answers != answers {
            let pad = if self.announced == spoken {
                "\u{a0}"
            } else {
                ""
            };
            self.announced = spoken + pad;
        }
        self.answers = answers;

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

/// Breaks a text that needs two lines between sentences, where that works out.
fn by_sentence(canvas: &Canvas<'_>, text: String, width: f32) -> String {
    let fits = |line: &str| canvas.width(line, BODY) <= width;
    if fits(&text) {
        return text;
    }
    let stops = text.match_indices(". ").chain(text.match_indices("! "));
    let halves = stops.map(|(stop, _)| (&text[..=stop], &text[stop + 2..]));
    let even = halves.min_by_key(|(first, second)| first.len().abs_diff(second.len()));
    match even {
        Some((first, second)) if fits(first) && fits(second) => format!("{first}\n{second}"),
        _ => text,
    }
}

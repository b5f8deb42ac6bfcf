//! The text in a square: its digit, its outcome, and a review's judgement.

use egui::{Align, Align2, Color32, Pos2, RichText, Ui, Vec2, vec2};

use super::{Face, INSET};
use crate::gui::theme::{self, SMALL, THICK};
use crate::gui::widgets::icon::{self, Glyph};
use crate::gui::widgets::text::{lay_out, paint, width};
use crate::strategy::{Forecast, Outcome};

// The sizes of text, as fractions of the square's side.
const DIGIT: f32 = 0.24;
const OUTCOME: f32 = 0.15;
const CAPTION: f32 = 0.11;

impl Face<'_> {
    pub fn paint_text(&self, ui: &Ui) {
        let p = self.palette;
        let rect = self.rect;
        let side = rect.width();
        let forecast = self.picture.forecast(self.square);
        let small = SMALL.max(CAPTION * side);
        let looks_empty = self.mark().is_none() || self.is_hidden();
        if looks_empty && self.picture.position.turn().is_some() {
            let digit = self.words.numbering.number(self.square).to_string();
            let (size, place) = if self.picture.has_sign_on(self.square) {
                (small, rect.min + Vec2::splat(12.0_f32.max(INSET * side)))
            } else {
                (small.max(DIGIT * side), rect.center())
            };
            self.write(
                ui,
                RichText::new(digit).color(p.quiet_text),
                size,
                Align2::CENTER_CENTER,
                place,
            );
        }
        if let Some(forecast) = forecast {
            let (outcome, size) = self.outcome(ui, forecast, small);
            let outcome = outcome.color(self.colours(forecast).0);
            // A caption such as `Better` stands where the count of traps would.
            let traps = self.traps().filter(|_| self.judgement().is_none());
            if let Some(traps) = traps.map(RichText::new) {
                let seam = rect.lerp_inside(vec2(0.5, 0.56));
                self.write(ui, outcome, size, Align2::CENTER_BOTTOM, seam);
                self.write(
                    ui,
                    traps.color(p.quiet_text),
                    small,
                    Align2::CENTER_TOP,
                    seam,
                );
            } else {
                self.write(ui, outcome, size, Align2::CENTER_CENTER, rect.center());
            }
        }
        // A lesson's board can be too small for the rule's name, which the status bar has too.
        let has_room = |(text, _): &(String, Color32)| {
            self.picture.is_judged || width(ui, RichText::new(text).size(small)) <= side - THICK
        };
        if let Some((text, colour)) = self.judgement().filter(has_room) {
            let foot = rect.lerp_inside(vec2(0.5, 0.93));
            self.write(
                ui,
                RichText::new(text).color(colour),
                small,
                Align2::CENTER_BOTTOM,
                foot,
            );
        }
    }

    /// An outcome, and its size. A word for a draw that is too long gives way to a picture.
    fn outcome(&self, ui: &Ui, forecast: Forecast, small: f32) -> (RichText, f32) {
        let usual = SMALL.max(OUTCOME * self.rect.width());
        let word = |size: f32| theme::bold(self.words.outcome(forecast.outcome), size);
        let fits = |&size: &f32| {
            forecast.outcome != Outcome::Draw || width(ui, word(size)) <= self.text_width()
        };
        match [usual, small].into_iter().find(fits) {
            Some(size) => (word(size), size),
            None => (icon::in_text(Glyph::Handshake, usual), 1.5 * usual),
        }
    }

    fn text_width(&self) -> f32 {
        self.rect.width() - 2.0 * THICK
    }

    /// Paints text, on a patch of the square's own colour if a stripe or the band would run through it.
    fn write(&self, ui: &Ui, text: RichText, size: f32, anchor: Align2, at: Pos2) {
        let text = text.size(size).line_height(Some(1.05 * size));
        // A long word may take up the margin, rather than be broken. Chinese breaks anywhere.
        let words = text
            .text()
            .split(|c: char| c == ' ' || c >= '\u{2e80}')
            .map(|it| width(ui, theme::bold(it, size)).ceil());
        let room = words.fold(self.text_width(), f32::max);
        let galley = lay_out(ui, text, room, Align::Center);
        let mut stripes = self.picture.sketch.threats.iter();
        if self.is_in_line() || stripes.any(|(_, line)| line.squares().contains(self.square)) {
            let patch = anchor
                .anchor_size(at, galley.size())
                .expand2(vec2(0.25, 0.1) * size);
            let [rest, _] = self.surfaces();
            ui.painter().rect_filled(
                patch.intersect(self.rect.shrink(THICK)),
                size / 2.0,
                rest.fill,
            );
        }
        paint(ui, galley, anchor, at);
    }
}

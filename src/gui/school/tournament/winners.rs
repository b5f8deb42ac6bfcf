//! The winners' names, at the top of a tournament that is over.

use egui::{Align, RichText, Ui};

use crate::gui::theme::{self, BODY, HEADING, LARGE};
use crate::gui::widgets::icon::{self, Glyph};
use crate::gui::widgets::{self, drawable_name, passage, text};

/// The part of the window's height that the names may take before their type gets smaller.
const MOST_HEIGHT: f32 = 0.25;

/// Shows the sentence that names every winner, and under it the `tie_break` unless that is empty.
pub fn show(ui: &mut Ui, winners: &str, tie_break: &str) {
    let largest = if theme::is_wide(ui) {
        1.3 * HEADING
    } else {
        HEADING
    };
    passage(ui, winners, |ui| {
        ui.horizontal_top(|ui| {
            icon::add(ui, Glyph::Trophy, 1.2 * largest, theme::palette(ui).gold);
            let names = theme::bold(drawable_name(winners), largest);
            let fits = |&size: &f32| {
                let lines = text::lay_out(
                    ui,
                    names.clone().size(size),
                    ui.available_width(),
                    Align::LEFT,
                );
                lines.size().y <= MOST_HEIGHT * ui.content_rect().height()
            };
            let size = [largest, 0.8 * largest, LARGE]
                .into_iter()
                .find(fits)
                .unwrap_or(BODY);
            ui.vertical(|ui| widgets::caption(ui, names.size(size)));
        });
    });
    if !tie_break.is_empty() {
        let size = if theme::is_wide(ui) { LARGE } else { BODY };
        passage(ui, tie_break, |ui| {
            widgets::caption(ui, RichText::new(tie_break).size(size));
        });
    }
}

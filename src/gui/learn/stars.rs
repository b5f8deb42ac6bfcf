//! How far a lesson has come: a star for each puzzle, or a bar where they would be too many.

use egui::{ProgressBar, RichText, Ui};

use crate::gui::theme::{self, GAP};
use crate::gui::widgets::{caption, icon};
use crate::learn::Stars;
use crate::wording::Words;

const MOST_STARS: u8 = 5;

/// Adds a lesson's stars to a row, which may run from either side.
pub fn add(ui: &mut Ui, stars: Stars, size: f32, words: &Words) {
    let p = theme::palette(ui);
    let hollow = |text: String| RichText::new(text).size(size).color(p.gold);
    if stars.size <= MOST_STARS {
        let mut parts = [
            icon::stars(ui, stars.solved, size),
            hollow("☆".repeat(stars.helped.into())),
            icon::stars(ui, stars.size - stars.solved - stars.helped, size).color(p.strong_edge),
        ];
        if ui.layout().prefer_right_to_left() {
            parts.reverse();
        }
        ui.spacing_mut().item_spacing.x = 0.0;
        for part in parts {
            caption(ui, part);
        }
    } else {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        bar(ui, stars, 3.0 * size);
        caption(
            ui,
            theme::note(ui, words.progress(stars)).size(theme::SMALL.max(0.8 * size)),
        );
        if stars.helped > 0 {
            caption(ui, hollow("☆".into()));
        }
    }
}

fn bar(ui: &mut Ui, stars: Stars, width: f32) {
    let p = theme::palette(ui);
    let bar = ProgressBar::new(f32::from(stars.solved) / f32::from(stars.size));
    // egui draws a filled end even on an empty bar, so then that end gets the track's colour.
    let fill = if stars.solved == 0 {
        p.strong_edge
    } else {
        p.good
    };
    ui.visuals_mut().extreme_bg_color = p.strong_edge;
    ui.add(bar.desired_width(width).desired_height(7.0).fill(fill));
}

//! Text that a player has typed, made fit for egui to draw.

use egui::{Context, FontId};
use unicode_bidi::{BidiInfo, Level};

use crate::gui::theme::BODY;

/// Whether some font, built in or installed, has every character of a text.
pub fn can_draw(ctx: &Context, text: &str) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::proportional(BODY), text))
}

/// egui shapes a Hebrew or Arabic word, but sets the words from left to right. This puts them in
/// the order in which they stand on the screen.
pub fn in_visual_order(text: &str) -> String {
    let bidi = BidiInfo::new(text, Some(Level::ltr()));
    let mut visual = String::new();
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_rtl() {
                visual += &text[run].rsplit(' ').collect::<Vec<&str>>().join(" ");
            } else {
                visual += &text[run];
            }
        }
    }
    visual
}

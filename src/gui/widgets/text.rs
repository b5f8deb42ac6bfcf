//! Measuring and drawing text that is no widget of its own.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Context, FontId, FontSelection, Galley, Label, Pos2, RichText, Ui};
use unicode_bidi::{BidiInfo, Level};
use unicode_normalization::char::canonical_combining_class;
use unicode_segmentation::UnicodeSegmentation;

use crate::gui::theme::BODY;

/// A label inside a widget that has a name of its own, so a screen reader doesn't get it twice.
pub fn caption(ui: &mut Ui, text: RichText) {
    let (place, galley, _) = Label::new(text).layout_in_ui(ui);
    ui.painter()
        .galley(place, galley, ui.visuals().text_color());
}

/// Lays out text in lines of at most `width`.
pub fn lay_out(ui: &Ui, text: RichText, width: f32, align: Align) -> Arc<Galley> {
    lay_out_parts(ui, [text], width, align)
}

/// Lays out one text whose parts have different fonts.
pub fn lay_out_parts(
    ui: &Ui,
    parts: impl IntoIterator<Item = RichText>,
    width: f32,
    align: Align,
) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    for part in parts {
        part.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    job.wrap.max_width = width;
    job.halign = align;
    ui.painter().layout_job(job)
}

/// A name in a `style`, cut in the middle if it is wider than `room`. Two names that begin alike
/// often differ only at their ends.
pub fn fitted(ui: &Ui, name: &str, room: f32, style: impl Fn(String) -> RichText) -> RichText {
    let whole = style(drawable_name(name));
    if width(ui, whole.clone()) <= room {
        return whole;
    }
    let letters: Vec<&str> = name.graphemes(true).collect();
    let cut = |kept: usize| {
        let (start, end) = (
            letters[..kept / 2].concat(),
            letters[letters.len() - kept.div_ceil(2)..].concat(),
        );
        style(drawable_name(&format!(
            "{}…{}",
            start.trim_end(),
            end.trim_start()
        )))
    };
    let counts: Vec<usize> = (1..letters.len()).collect();
    cut(counts.partition_point(|&kept| width(ui, cut(kept)) <= room))
}

/// The width of a text in one line.
pub fn width(ui: &Ui, text: RichText) -> f32 {
    lay_out(ui, text, f32::INFINITY, Align::LEFT).size().x
}

/// Paints laid-out text so that its `anchor` is at a place.
pub fn paint(ui: &Ui, galley: Arc<Galley>, anchor: Align2, at: Pos2) {
    let origin = anchor.anchor_size(at, galley.size()).min - galley.rect.min.to_vec2();
    ui.painter()
        .galley(origin, galley, ui.visuals().text_color());
}

/// Paints a text in one line, so that its `anchor` is at a place.
pub fn paint_line(ui: &Ui, text: RichText, anchor: Align2, at: Pos2) {
    paint(
        ui,
        lay_out(ui, text, f32::INFINITY, Align::LEFT),
        anchor,
        at,
    );
}

/// Whether some font, built in or installed, has every character of a text.
pub fn can_draw(ctx: &Context, text: &str) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::proportional(BODY), text))
}

/// A name, or a text with a name in it, as it is to be drawn.
pub fn drawable_name(text: &str) -> String {
    in_visual_order(&with_few_accents(text))
}

/// Drops the accents that would pile up into the next line. No language stacks more than two.
fn with_few_accents(text: &str) -> String {
    let mut stacked = 0_usize;
    let fits = |&c: &char| {
        stacked = if canonical_combining_class(c) >= 200 {
            stacked + 1
        } else {
            0
        };
        stacked <= 2
    };
    text.chars().filter(fits).collect()
}

/// egui shapes a Hebrew or Arabic word, but sets the words from left to right, and begins a new
/// word at each change of font. This puts them in the order in which they stand on the screen.
fn in_visual_order(text: &str) -> String {
    let bidi = BidiInfo::new(text, Some(Level::ltr()));
    let mut visual = String::new();
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_rtl() {
                visual += &with_words_reversed(&text[run]);
            } else {
                visual += &text[run];
            }
        }
    }
    visual
}

/// Reverses the order of the words in a right-to-left run. Spaces and punctuation come from the
/// built-in font, so egui takes each of them for a word of its own, and so does this.
fn with_words_reversed(run: &str) -> String {
    let is_between =
        |c: char| c.is_ascii() || matches!(c, '\u{a0}'..='\u{bf}' | '\u{2010}'..='\u{2027}');
    let mirrored = |c: char| match c {
        '(' => ')',
        ')' => '(',
        _ => c,
    };
    let characters: Vec<char> = run.chars().map(mirrored).collect();
    let parts = characters.chunk_by(|&one, &next| !is_between(one) && !is_between(next));
    parts.rev().flatten().collect()
}

/// A count in at most four digits, such as `9999+`. Its accessible name has the whole number.
pub fn count(count: u64) -> String {
    const MOST: u64 = 9999;
    let more = if count > MOST { "+" } else { "" };
    format!("{}{more}", count.min(MOST))
}

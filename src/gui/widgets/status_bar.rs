//! The status bar. Its height doesn't depend on its text, so the board never moves.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, FontSelection, Frame, Galley, Id, Panel, Response, RichText,
    ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, lerp, vec2,
};

use super::icon::{self, Glyph};
use super::text::{can_draw, drawable_name, paint};
use crate::gui::status::{Mood, Report};
use crate::gui::theme::{self, BODY, BUTTON, HEADING, MARGIN, OUTLINE, Palette, SMALLEST};

const HEIGHT: f32 = 66.0;
/// In a lesson: room for a headline and four lines of the buttons' type.
const TALL_HEIGHT: f32 = 104.0;
/// In a wide window, for text that can be read from the back of a classroom.
const WIDE_HEIGHT: f32 = 84.0;

/// What the text leaves free on each side.
const PADDING: Vec2 = vec2(MARGIN, 5.0);

/// Room for four lines of the smallest text, or five with little space between them.
const LEAST_HEIGHT: f32 = 68.0;

/// The height of a line as a last resort, in relation to the size of its text.
const CLOSE: f32 = 1.08;

/// The bar's fill and ink, and the picture of a result.
fn look(report: &Report, p: &Palette) -> (Color32, Color32, Option<Glyph>) {
    match report.headline {
        Some((_, Mood::Won(mark))) => (p.side(mark).colour, p.background, Some(Glyph::PartyPopper)),
        Some((_, Mood::Lost)) => (p.bar, p.text, Some(Glyph::Bot)),
        Some((_, Mood::Drawn)) => (p.quiet_text, p.background, Some(Glyph::Handshake)),
        Some((_, Mood::BestDraw)) => (p.good, p.background, Some(Glyph::Medal)),
        Some((_, Mood::Correct)) => (p.good, p.background, Some(Glyph::CircleCheck)),
        Some((_, Mood::Triumph)) => (p.good, p.background, Some(Glyph::Trophy)),
        Some((_, Mood::Wrong)) => (p.error_background, p.error, Some(Glyph::CircleX)),
        None if report.is_alert => (p.error_background, p.error, None),
        None => (p.bar, p.text, None),
    }
}

/// Shows the bar at the foot of the window. `Speech` gives the response its accessible name.
pub fn show(ui: &mut Ui, report: &Report) -> Response {
    let (fill, ink, _) = look(report, theme::palette(ui));
    let height = if theme::is_wide(ui) {
        WIDE_HEIGHT
    } else if report.is_tall {
        TALL_HEIGHT
    } else {
        HEIGHT
    };
    let panel = Panel::bottom("status bar")
        .exact_size(height.max(LEAST_HEIGHT / ui.zoom_factor()))
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::NONE.fill(fill));
    let contents = |ui: &mut Ui| {
        let bar = ui.max_rect();
        let galley = fitted(ui, report, bar.size() - 2.0 * PADDING);
        // Only a notice with a long path in it needs to scroll.
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .show(ui, |ui| {
                let height = bar.height().max(galley.size().y + 2.0 * PADDING.y);
                let (_, rect) = ui.allocate_space(vec2(bar.width(), height));
                paint(ui, galley, Align2::CENTER_CENTER, rect.center());
            });
        let response = ui.interact(bar, Id::unique("status"), Sense::focusable_noninteractive());
        if response.has_focus() {
            let ring = Stroke::new(OUTLINE, ink);
            ui.painter()
                .rect_stroke(bar.shrink(OUTLINE), 0.0, ring, StrokeKind::Inside);
        }
        response
    };
    panel.show(ui, contents).inner
}

/// The text at the largest size that fits, in lines of about the same length.
fn fitted(ui: &Ui, report: &Report, room: Vec2) -> Arc<Galley> {
    const STEPS: u8 = 6;
    let p = theme::palette(ui);
    let (_, ink, picture) = look(report, p);
    let smallest = SMALLEST / ui.zoom_factor();
    let (large, usual) = match (theme::is_wide(ui), &report.headline) {
        (true, Some(_)) => (32.0, 23.0),
        (true, None) => (32.0, 28.0),
        (false, Some(_)) => (HEADING, BUTTON),
        (false, None) => (HEADING, BODY),
    };
    let body = drawable(ui, &report.shown);
    let gap = if body.is_empty() { "" } else { "\n" };
    let headline = report.headline.as_ref();
    let headline = headline.map(|(text, _)| format!(" {}{gap}", drawable(ui, text)));
    let lay_out = |step: u8, width: f32| {
        let shrunk = f32::from(step) / f32::from(STEPS);
        // In a tall bar only the last resort, for a long notice, is smaller than the buttons' type.
        let least = if report.is_tall && step < STEPS {
            BUTTON.max(smallest)
        } else {
            smallest
        };
        let size = lerp(usual.max(least)..=least, shrunk);
        let leading = (step == STEPS).then_some(CLOSE * size);
        let text = RichText::new(&body).size(size).line_height(leading);
        let mut text = text.color(ink);
        let mut job = LayoutJob::default();
        let mut add = |text: RichText| {
            text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
        };
        if let (Some(headline), Some(picture)) = (&headline, picture) {
            let size = lerp(large..=least + 1.0, shrunk);
            add(icon::in_text(picture, 1.1 * size).color(ink));
            add(theme::bold(headline, size).color(ink));
            if report.is_alert {
                text = text.color(p.error).background_color(p.error_background);
            }
        }
        add(text);
        for section in &mut job.sections {
            section.format.expand_bg = OUTLINE;
        }
        job.wrap.max_width = width;
        job.halign = Align::Center;
        ui.painter().layout_job(job)
    };
    let step = (0..STEPS).find(|&step| lay_out(step, room.x).size().y <= room.y);
    let step = step.unwrap_or(STEPS);
    let lines = lay_out(step, room.x).rows.len();
    let narrower = [1.0, 0.9, 0.8, 0.7, 0.6]
        .map(|part| part * room.x)
        .into_iter();
    let narrower = narrower.take_while(|&width| lay_out(step, width).rows.len() == lines);
    lay_out(step, narrower.last().unwrap_or(room.x))
}

/// The text, with its code point for each character that no font has.
fn drawable(ui: &Ui, text: &str) -> String {
    let draw = |c: char| match c.to_string() {
        text if c == '\n' || can_draw(ui, &text) => text,
        _ => format!("U+{:04X}", u32::from(c)),
    };
    drawable_name(text).chars().map(draw).collect()
}

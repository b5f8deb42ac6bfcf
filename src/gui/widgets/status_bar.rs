//! The status bar. Its height doesn't depend on its text, so the board never moves.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, FontSelection, Frame, Galley, Id, Panel, Response, RichText,
    ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, lerp, vec2,
};

use super::text::{can_draw, in_visual_order, paint};
use crate::gui::status::{Mood, Report};
use crate::gui::theme::{self, BODY, HEADING, MARGIN, OUTLINE, SMALL};

const HEIGHT: f32 = 66.0;

/// The smallest that its text gets, in the desktop's points.
const SMALLEST: f32 = 12.0;

/// Room for four lines of that.
const LEAST_HEIGHT: f32 = 64.0;

/// Shows the bar at the foot of the window. `Speech` gives the response its accessible name.
pub fn show(ui: &mut Ui, status: &Report) -> Response {
    let p = theme::palette(ui);
    let (fill, ink) = match status.headline {
        Some((_, Mood::Won(mark))) => (p.side(mark).colour, p.background),
        Some((_, Mood::Drawn)) => (p.quiet_text, p.background),
        Some((_, Mood::Correct)) => (p.good, p.background),
        Some((_, Mood::Wrong)) => (p.error_background, p.error),
        None if status.is_alert => (p.error_background, p.error),
        None => (p.bar, p.text),
    };
    let panel = Panel::bottom("status bar")
        .exact_size(HEIGHT.max(LEAST_HEIGHT / ui.zoom_factor()))
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::NONE.fill(fill));
    let contents = |ui: &mut Ui| {
        let bar = ui.max_rect();
        let galley = fitted(ui, status, ink, bar.size() - vec2(MARGIN, OUTLINE));
        // Only a notice with a long path in it needs to scroll.
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .show(ui, |ui| {
                let (_, rect) =
                    ui.allocate_space(vec2(bar.width(), bar.height().max(galley.size().y)));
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
fn fitted(ui: &Ui, status: &Report, ink: Color32, room: Vec2) -> Arc<Galley> {
    const STEPS: u8 = 6;
    let p = theme::palette(ui);
    let smallest = SMALLEST / ui.zoom_factor();
    let usual = if status.headline.is_some() {
        SMALL
    } else {
        BODY
    };
    let body = drawable(ui, &status.shown);
    let headline = status.headline.as_ref();
    let headline = headline.map(|(text, _)| drawable(ui, text) + "\n");
    let lay_out = |step: u8, width: f32| {
        let shrunk = f32::from(step) / f32::from(STEPS);
        let size = lerp(usual.max(smallest)..=smallest, shrunk);
        let mut text = RichText::new(&body).size(size).color(ink);
        let mut job = LayoutJob::default();
        let mut add = |text: RichText| {
            text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
        };
        if let Some(headline) = &headline {
            let size = lerp(HEADING..=smallest + 2.0, shrunk);
            add(theme::bold(headline, size).color(ink));
            if status.is_alert {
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
    in_visual_order(text).chars().map(draw).collect()
}

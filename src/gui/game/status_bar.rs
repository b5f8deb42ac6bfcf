//! The status bar. Its height doesn't depend on its text, so the board never moves.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, Frame, Galley, Id, Panel, Pos2, Rect, Response, RichText, ScrollArea,
    Sense, Stroke, StrokeKind, Ui, Vec2, lerp, vec2,
};

use crate::gui::screen::status::{Mood, Report};
use crate::gui::theme::{
    self, BODY, BUTTON, HAIRLINE, HEADING, MARGIN, OUTLINE, Palette, RADIUS, SMALLEST,
};
use crate::gui::widgets::icon::{self, Glyph};
use crate::gui::widgets::text::{self, can_draw, drawable_name};

const HEIGHT: f32 = 66.0;
/// In a lesson: room for a headline and four lines of the buttons' type.
const TALL_HEIGHT: f32 = 104.0;
/// In a wide window, for text that can be read from the back of a classroom.
const WIDE_HEIGHT: f32 = 84.0;

/// What the text leaves free on each side.
const PADDING: Vec2 = vec2(MARGIN, 5.0);

/// The least height on the monitor, whatever the zoom. It holds four lines of the smallest text, or
/// five with little space between them.
const LEAST_HEIGHT: f32 = 68.0;

/// Between a refusal's label and the text on it, and between the label and the result above it.
const LABEL_PADDING: Vec2 = vec2(11.0, 3.0);
const LABEL_GAP: f32 = 3.0;

/// In how many steps a long text shrinks from its usual size to the smallest.
const STEPS: u8 = 6;

/// The height of a line at the last of the `STEPS`, as a multiple of the text's size.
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

/// Shows the bar at the foot of the window, and returns its place.
pub fn show(ui: &mut Ui, report: &Report) -> Rect {
    let (fill, _, _) = look(report, theme::palette(ui));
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
        let texts = Texts::fitted(ui, report, bar.size() - 2.0 * PADDING);
        // Only a notice with a long path in it needs to scroll.
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .show(ui, |ui| {
                let height = bar.height().max(texts.height() + 2.0 * PADDING.y);
                let (_, rect) = ui.allocate_space(vec2(bar.width(), height));
                texts.paint(ui, rect.center());
            });
        bar
    };
    panel.show(ui, contents).inner
}

/// The bar as a widget, for `Speech` to name. egui's Tab goes by the order of the widgets, so this
/// one is made after the screen's.
pub fn widget(ui: &Ui, bar: Rect, takes_focus: bool) -> Response {
    let id = Id::unique("status");
    if !takes_focus {
        return ui.interact(bar, id, Sense::hover());
    }
    let response = ui.interact(bar, id, Sense::focusable_noninteractive());
    if response.has_focus() {
        // Two colours, so that the ring shows on each of the bar's fills.
        let p = theme::palette(ui);
        for (inset, colour) in [(0.0, p.text), (OUTLINE, p.background)] {
            let ring = Stroke::new(OUTLINE, colour);
            ui.painter()
                .rect_stroke(bar.shrink(inset), 0.0, ring, StrokeKind::Inside);
        }
    }
    response
}

/// The bar's texts, laid out: a result in large type, and the sentences under it.
struct Texts {
    headline: Option<Arc<Galley>>,
    body: Option<Arc<Galley>>,
    /// A result keeps the bar's colour, so a refusal under it stands on a label of its own.
    has_label: bool,
}

impl Texts {
    /// The texts at the largest size that fits, in lines of about the same length.
    fn fitted(ui: &Ui, report: &Report, room: Vec2) -> Self {
        let fits = |&step: &u8| Self::new(ui, report, step, room.x).height() <= room.y;
        let step = (0..STEPS).find(fits).unwrap_or(STEPS);
        let mut texts = Self::new(ui, report, step, room.x);
        for part in [0.9, 0.8, 0.7, 0.6] {
            let narrower = Self::new(ui, report, step, part * room.x);
            if narrower.height() > texts.height() {
                break;
            }
            texts = narrower;
        }
        texts
    }

    /// The texts in lines of at most `width`, made smaller by so many of the [`STEPS`].
    fn new(ui: &Ui, report: &Report, step: u8, width: f32) -> Self {
        let p = theme::palette(ui);
        let (_, ink, picture) = look(report, p);
        let (large, usual) = match (theme::is_wide(ui), &report.headline) {
            (true, Some(_)) => (32.0, 23.0),
            (true, None) => (32.0, 28.0),
            (false, Some(_)) => (HEADING, BUTTON),
            (false, None) => (HEADING, BODY),
        };
        let smallest = SMALLEST / ui.zoom_factor();
        // In a tall bar only the last resort, for a long notice, is smaller than the buttons' type.
        let least = if report.is_tall && step < STEPS {
            BUTTON.max(smallest)
        } else {
            smallest
        };
        let shrunk = f32::from(step) / f32::from(STEPS);

        let headline = report.headline.as_ref().zip(picture);
        let headline = headline.map(|((result, _), picture)| {
            let size = lerp(large..=least + 1.0, shrunk);
            let picture = icon::in_text(picture, 1.1 * size).color(ink);
            let result = theme::bold(format!(" {}", drawable(ui, result)), size).color(ink);
            text::lay_out_parts(ui, [picture, result], width, Align::Center)
        });

        let has_label = report.is_alert && headline.is_some();
        let size = lerp(usual.max(least)..=least, shrunk);
        let body = RichText::new(drawable(ui, &report.shown))
            .size(size)
            .line_height((step == STEPS).then_some(CLOSE * size));
        let body = if has_label {
            let inside = width - 2.0 * LABEL_PADDING.x;
            text::lay_out(ui, body.color(p.error), inside, Align::Center)
        } else {
            text::lay_out(ui, body.color(ink), width, Align::Center)
        };
        Self {
            headline,
            body: (!report.shown.is_empty()).then_some(body),
            has_label,
        }
    }

    fn height(&self) -> f32 {
        let texts = self.headline.iter().chain(&self.body);
        let label = if self.has_label {
            LABEL_GAP + 2.0 * LABEL_PADDING.y
        } else {
            0.0
        };
        texts.map(|it| it.size().y).sum::<f32>() + label
    }

    fn paint(self, ui: &Ui, centre: Pos2) {
        let half = vec2(0.0, self.height() / 2.0);
        if let Some(headline) = self.headline {
            text::paint(ui, headline, Align2::CENTER_TOP, centre - half);
        }
        let Some(body) = self.body else {
            return;
        };
        let mut foot = centre + half;
        if self.has_label {
            let p = theme::palette(ui);
            let label = Align2::CENTER_BOTTOM.anchor_size(foot, body.size() + 2.0 * LABEL_PADDING);
            let edge = Stroke::new(HAIRLINE, p.error);
            ui.painter()
                .rect(label, RADIUS, p.error_background, edge, StrokeKind::Inside);
            foot.y -= LABEL_PADDING.y;
        }
        text::paint(ui, body, Align2::CENTER_BOTTOM, foot);
    }
}

/// The text as it can be drawn. A character that no font has is written as its code point, such as
/// `U+0634`.
fn drawable(ui: &Ui, text: &str) -> String {
    let draw = |c: char| match c.to_string() {
        text if c == '\n' || can_draw(ui, &text) => text,
        _ => format!("U+{:04X}", u32::from(c)),
    };
    drawable_name(text).chars().map(draw).collect()
}

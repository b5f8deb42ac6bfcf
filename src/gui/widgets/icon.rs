//! Small pictures. None is ever part of an accessible name.

use egui::{Align2, Color32, FontId, Pos2, Rect, RichText, Stroke, Ui, Vec2, vec2};

use super::marks;
use crate::engine::Mark;
pub use crate::gui::theme::Glyph;
use crate::gui::theme::{self, HAIRLINE};

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    Glyph(Glyph),
    /// In its side's colour.
    Mark(Mark),
    /// A mark after whoever plays it.
    Side(Glyph, Mark),
}

impl From<Glyph> for Icon {
    fn from(glyph: Glyph) -> Self {
        Self::Glyph(glyph)
    }
}

impl From<Mark> for Icon {
    fn from(mark: Mark) -> Self {
        Self::Mark(mark)
    }
}

impl Icon {
    /// The icon's width as a multiple of its height.
    pub fn aspect(self) -> f32 {
        if matches!(self, Self::Side(..)) {
            2.2
        } else {
            1.0
        }
    }

    pub fn paint(self, ui: &Ui, rect: Rect, ink: Color32) {
        match self {
            Self::Glyph(glyph) => {
                let font = FontId::new(rect.height(), theme::icon_family());
                let text = char::from(glyph);
                ui.painter()
                    .text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
            }
            Self::Side(glyph, mark) => {
                let square = Vec2::splat(rect.height());
                Self::Glyph(glyph).paint(
                    ui,
                    Align2::LEFT_TOP.align_size_within_rect(square, rect),
                    ink,
                );
                Self::Mark(mark).paint(
                    ui,
                    Align2::RIGHT_TOP.align_size_within_rect(square, rect),
                    ink,
                );
            }
            Self::Mark(mark) => {
                let colour = theme::palette(ui).side(mark).colour;
                marks::icon(
                    ui.painter(),
                    mark,
                    rect.center(),
                    0.4 * rect.height(),
                    colour,
                );
            }
        }
    }
}

pub fn add(ui: &mut Ui, icon: impl Into<Icon>, size: f32, ink: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(size));
    icon.into().paint(ui, rect, ink);
}

/// A glyph to stand in a text.
pub fn in_text(glyph: Glyph, size: f32) -> RichText {
    RichText::new(char::from(glyph))
        .size(size)
        .family(theme::icon_family())
}

pub fn stars(ui: &Ui, count: u8, size: f32) -> RichText {
    let stars = RichText::new("★".repeat(count.into()));
    stars.size(size).color(theme::palette(ui).gold)
}

/// A level of the computer, from 1 to 4, as four dots of which so many are full.
pub fn paint_level(ui: &Ui, level: u8, centre: Pos2, radius: f32, ink: Color32) {
    for (dot, place) in [(1, -1.5), (2, -0.5), (3, 0.5), (4, 1.5)] {
        let centre = centre + vec2(place * 2.9 * radius, 0.0);
        if dot <= level {
            ui.painter().circle_filled(centre, radius, ink);
        } else {
            let pen = Stroke::new(HAIRLINE, theme::palette(ui).strong_edge);
            ui.painter().circle_stroke(centre, radius - pen.width, pen);
        }
    }
}

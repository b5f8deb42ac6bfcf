//! A player's trophies. Each is a button that says how it is earned.

use egui::accesskit::Role;
use egui::{Align2, Button, Id, Rect, RichText, Ui, Vec2, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use super::button::{self, Look};
use super::icon::{self, Glyph, Icon};
use super::{row, text};
use crate::gui::theme::{self, BODY, RADIUS, SMALL};
use crate::players::{Player, Trophy};
use crate::wording::Words;

pub const HEIGHT: f32 = 56.0;
const DISC: f32 = 32.0;
const PADDING: f32 = 3.0;

/// A player's trophies as a row of pictures. It returns the one that was clicked.
pub fn show(ui: &mut Ui, player: &Player, words: &Words) -> Option<Trophy> {
    let mut clicked = None;
    let all: Vec<Trophy> = Trophy::iter().collect();
    let width = |&it: &Trophy| DISC.max(text::width(ui, emblem(ui, it))) + 2.0 * PADDING;
    let widths: Vec<f32> = all.iter().map(width).collect();
    let surfaces = Look::Flat(false).surfaces(theme::palette(ui));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        row::spread(ui, &widths, |ui, index, width| {
            let trophy = all[index];
            let id = Id::unique(("trophy", trophy));
            let button = Button::new(()).min_size(vec2(width, HEIGHT));
            let response = button::control(ui, id, surfaces, RADIUS, button);
            let inside = response.rect.shrink(PADDING);
            let disc = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(DISC), inside);
            paint_cup(ui, disc, player.has(trophy));
            text::paint_line(
                ui,
                emblem(ui, trophy),
                Align2::CENTER_BOTTOM,
                inside.center_bottom(),
            );
            let about = words.about_trophy(trophy, player.has(trophy));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &about));
            if response.on_hover_text(about).clicked() {
                clicked = Some(trophy);
            }
        });
    });
    clicked
}

/// A disc that fills a square, with a cup in it, or else a lock.
pub fn paint_cup(ui: &Ui, square: Rect, is_earned: bool) {
    let p = theme::palette(ui);
    let (fill, ink, glyph) = if is_earned {
        (p.gold_background, p.gold, Glyph::Trophy)
    } else {
        (p.bar, p.quiet_text, Glyph::Lock)
    };
    ui.painter()
        .circle_filled(square.center(), square.width() / 2.0, fill);
    Icon::from(glyph).paint(ui, square.scale_from_center(0.6), ink);
}

/// The sign under a cup, which tells one trophy from another. An opponent's is its stars from the
/// start screen.
fn emblem(ui: &Ui, trophy: Trophy) -> RichText {
    let stars = |count: u8| icon::tight_stars(ui, count, SMALL);
    let glyph = |glyph: Glyph| icon::in_text(glyph, BODY).color(theme::palette(ui).quiet_text);
    match trophy {
        Trophy::Easy => stars(1),
        Trophy::Medium => stars(2),
        Trophy::Hard => stars(3),
        Trophy::Perfect => stars(4),
        Trophy::Vanishing => glyph(Glyph::Ghost),
        Trophy::Exam => glyph(Glyph::GraduationCap),
        Trophy::Ladder => glyph(Glyph::ChartNoAxesColumnIncreasing),
    }
}

//! A player's trophies. Each is a button that says how it is earned.

use egui::accesskit::Role;
use egui::{Align2, Button, Id, Rect, Ui, Vec2, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use super::button::{self, Look};
use super::icon::{self, Glyph, Icon};
use super::row;
use crate::gui::theme::{self, BODY, RADIUS};
use crate::players::{Player, Trophy};
use crate::wording::Words;

pub const HEIGHT: f32 = 56.0;
const DISC: f32 = 32.0;
const PADDING: f32 = 3.0;

/// A player's trophies as a row of pictures. It returns the one that was clicked.
pub fn show(ui: &mut Ui, player: &Player, words: &Words) -> Option<Trophy> {
    let mut clicked = None;
    let all: Vec<Trophy> = Trophy::iter().collect();
    let widths = vec![DISC + 2.0 * PADDING; all.len()];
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
            paint_emblem(
                ui,
                trophy,
                Align2::CENTER_BOTTOM.align_size_within_rect(Vec2::splat(BODY), inside),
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

/// The sign under a cup, which tells one trophy from another. An opponent's is its dots from the
/// start screen.
fn paint_emblem(ui: &Ui, trophy: Trophy, place: Rect) {
    let ink = theme::palette(ui).quiet_text;
    let dots = |level: u8| icon::paint_level(ui, level, place.center(), 3.0, ink);
    let glyph = |glyph: Glyph| Icon::from(glyph).paint(ui, place, ink);
    match trophy {
        Trophy::Easy => dots(1),
        Trophy::Medium => dots(2),
        Trophy::Hard => dots(3),
        Trophy::Perfect => dots(4),
        Trophy::Vanishing => glyph(Glyph::Ghost),
        Trophy::Exam => glyph(Glyph::GraduationCap),
        Trophy::Ladder => glyph(Glyph::ChartNoAxesColumnIncreasing),
    }
}

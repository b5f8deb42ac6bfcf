//! A player's trophies. Each is a button that says how it is earned.

use egui::accesskit::Role;
use egui::{Align, Align2, Atom, Button, Rect, RichText, Ui, Vec2, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use super::button::{self, Look};
use super::icon::{self, Glyph, Icon};
use super::{row, text};
use crate::gui::input::{Action, AnyAction};
use crate::gui::theme::{self, BODY, GAP, RADIUS, SMALL};
use crate::players::{Player, Trophy};
use crate::wording::Words;

/// The height of the row in a narrow window.
pub const HEIGHT: f32 = 60.0;
const DISC: f32 = 34.0;
const PADDING: f32 = 3.0;

/// A row of pictures, or in a wide window a list with their names.
pub fn show<A: Action>(ui: &mut Ui, player: &Player, action: fn(Trophy) -> A, words: &Words) {
    let add = |ui: &mut Ui, trophy: Trophy, button: Button<'_>| {
        let surfaces = Look::Flat(false).surfaces(theme::palette(ui));
        let response = button::control(
            ui,
            &AnyAction::new(action(trophy)),
            surfaces,
            RADIUS,
            button,
        );
        let about = words.about_trophy(trophy, player.has(trophy));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &about));
        response.on_hover_text(about);
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.spacing_mut().button_padding = Vec2::splat(PADDING);
        if theme::is_wide(ui) {
            for trophy in Trophy::iter() {
                let is_earned = player.has(trophy);
                let picture = Atom::paint(Vec2::splat(DISC), move |ui, place| {
                    paint_disc(ui, place.rect, is_earned);
                });
                let name = RichText::new(words.trophy(trophy, is_earned)).size(BODY);
                let button = Button::new((picture, name, Atom::grow())).gap(GAP).wrap();
                add(ui, trophy, button.min_size(vec2(ui.available_width(), 0.0)));
            }
        } else {
            let all: Vec<Trophy> = Trophy::iter().collect();
            let width = |&it: &Trophy| DISC.max(text::width(ui, emblem(ui, it))) + 2.0 * PADDING;
            let widths: Vec<f32> = all.iter().map(width).collect();
            row::spread(ui, &widths, |ui, index, width| {
                let trophy = all[index];
                let is_earned = player.has(trophy);
                let size = vec2(width, HEIGHT) - Vec2::splat(2.0 * PADDING);
                let picture = Atom::paint(size, move |ui, place| {
                    paint_disc(ui, place.rect, is_earned);
                    let galley = text::lay_out(ui, emblem(ui, trophy), f32::INFINITY, Align::LEFT);
                    text::paint(
                        ui,
                        galley,
                        Align2::CENTER_BOTTOM,
                        place.rect.center_bottom(),
                    );
                });
                add(ui, trophy, Button::new(picture));
            });
        }
    });
}

/// A cup or a lock, at the top of a place.
fn paint_disc(ui: &Ui, place: Rect, is_earned: bool) {
    paint_cup(
        ui,
        Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(DISC), place),
        is_earned,
    );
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

/// What tells a trophy from the others: for an opponent, its stars on the start screen.
fn emblem(ui: &Ui, trophy: Trophy) -> RichText {
    let stars = |count: u8| icon::stars(ui, count, SMALL).extra_letter_spacing(-3.0);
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

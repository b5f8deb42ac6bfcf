//! How far a player has come in a lesson, as one sign.

use egui::{Align2, Pos2, Rect, RichText, Ui, Vec2, vec2};

use crate::gui::theme::{self, SMALL};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::{caption, text};
use crate::learn::Stars;

const SIGN: f32 = 19.0;

/// A tick, the number of stars, a hollow star if all that was solved had help, or else a dot.
pub fn paint(ui: &Ui, stars: Stars, centre: Pos2) {
    let p = theme::palette(ui);
    let write =
        |text: RichText, anchor: Align2| text::paint_line(ui, text.size(SMALL), anchor, centre);
    if stars.is_finished() {
        let place = Rect::from_center_size(centre, Vec2::splat(SIGN));
        Icon::from(Glyph::CircleCheck).paint(ui, place, p.good);
    } else if stars.solved > 0 {
        write(
            theme::bold(stars.solved.to_string(), SMALL),
            Align2::RIGHT_CENTER,
        );
        write(RichText::new("★").color(p.gold), Align2::LEFT_CENTER);
    } else if stars.helped > 0 {
        write(RichText::new("☆").color(p.gold), Align2::CENTER_CENTER);
    } else {
        ui.painter().circle_filled(centre, 2.5, p.strong_edge);
    }
}

/// A lesson's sign, and its name.
pub fn line(ui: &mut Ui, stars: Stars, name: &str) {
    ui.horizontal_top(|ui| {
        let size = theme::small_text(ui);
        let (_, place) = ui.allocate_space(vec2(SIGN, 1.25 * size));
        paint(ui, stars, place.center());
        ui.vertical(|ui| caption(ui, RichText::new(name).size(size)));
    });
}

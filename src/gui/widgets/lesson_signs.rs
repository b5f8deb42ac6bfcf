//! How far a player has come on the road, in one sign for each lesson.

use egui::{Align2, Pos2, Rect, RichText, Ui, Vec2, vec2};

use super::icon::{Glyph, Icon};
use super::text;
use crate::gui::theme::{self, SMALL};
use crate::learn::{Lesson, Progress, Stars};
use crate::wording::Words;

/// The height of [`show_all`], which has two lines.
pub const HEIGHT: f32 = 46.0;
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

/// The road's six lessons, each with its sign and its name. A screen reader gets them from the
/// player's row.
pub fn show_all(ui: &mut Ui, progress: &Progress, words: &Words) {
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let places = [0.25, 0.75]
        .into_iter()
        .flat_map(|y| [0.0, 1.0, 2.0].map(|x| vec2(x / 3.0, y)));
    for (lesson, place) in Lesson::road().zip(places) {
        let sign = all.lerp_inside(place) + vec2(SIGN / 2.0, 0.0);
        paint(ui, progress.stars(lesson), sign);
        let name = theme::note(ui, words.lesson_in_short(lesson));
        text::paint_line(ui, name, Align2::LEFT_CENTER, sign + vec2(SIGN, 0.0));
    }
}

//! The score: a card for each side, which also shows whose turn it is and who won, and the draws.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, Rect, Response, RichText, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::button::Coat;
use super::{describe, in_visual_order, lay_out, marks, paint, paint_line};
use crate::controller::Score;
use crate::engine::{Ending, Mark, Position};
use crate::gui::theme::{self, BUTTON, GAP, HAIRLINE, LARGE, OUTLINE, Palette, RADIUS, SMALL};
use crate::wording::Words;

pub const HEIGHT: f32 = 50.0;
const ICON: f32 = 9.0;

pub struct Card {
    pub mark: Mark,
    pub name: String,
    /// A second line, such as the computer's level.
    pub detail: Option<String>,
}

/// A count in bold. One too long for any card is still whole in its accessible name.
fn count(count: u64) -> RichText {
    const MOST: u64 = 9999;
    let more = if count > MOST { "+" } else { "" };
    theme::bold(format!("{}{more}", count.min(MOST)), LARGE + 2.0)
}

fn allocate(ui: &mut Ui, size: Vec2, coat: Coat, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    ui.painter()
        .rect(rect, RADIUS, coat.fill, coat.edge, StrokeKind::Inside);
    response
}

impl Card {
    pub fn show(self, ui: &mut Ui, width: f32, position: Position, score: Score, words: &Words) {
        let p = Palette::in_use(ui);
        let side = p.side(self.mark);
        let has_won = position.ending() == Some(Ending::Won(self.mark));
        let (coat, [icon, ink, quiet]) = if has_won {
            (
                Coat::new(side.colour, OUTLINE, side.colour),
                [p.background; 3],
            )
        } else if position.turn() == Some(self.mark) {
            (
                Coat::new(side.tint, OUTLINE, side.colour),
                [side.colour, p.text, p.quiet_text],
            )
        } else {
            (
                Coat::new(Color32::TRANSPARENT, HAIRLINE, p.edge),
                [side.colour, p.text, p.quiet_text],
            )
        };
        let response = allocate(ui, vec2(width, HEIGHT), coat, &words.wins(score, self.mark));
        describe(&response, || {
            words.commas([self.name.clone()].into_iter().chain(self.detail.clone()))
        });

        let inside = response.rect.shrink2(vec2(GAP + 1.0, 0.0));
        marks::icon(
            ui.painter(),
            self.mark,
            inside.left_center() + vec2(ICON, 0.0),
            ICON,
            icon,
        );
        let wins = count(score.wins(self.mark)).color(ink);
        let wins = paint_line(ui, wins, Align2::RIGHT_CENTER, inside.right_center());
        let room = Rect::from_x_y_ranges(
            inside.left() + 2.0 * ICON + 6.0..=wins.left() - OUTLINE,
            inside.y_range(),
        );
        let name = RichText::new(in_visual_order(&self.name))
            .size(BUTTON)
            .color(ink);
        let line = |text: RichText, anchor: Align2| {
            // A name of the player's own may be too long, and then ends in an ellipsis.
            let galley = egui::WidgetText::from(text).into_galley(
                ui,
                Some(egui::TextWrapMode::Truncate),
                room.width(),
                egui::TextStyle::Body,
            );
            paint(ui, galley, anchor, room.left_center());
        };
        if let Some(detail) = self.detail {
            line(name, Align2::LEFT_BOTTOM);
            line(
                RichText::new(detail).size(SMALL).color(quiet),
                Align2::LEFT_TOP,
            );
        } else {
            line(name, Align2::LEFT_CENTER);
        }
    }
}

/// The width that the draws need between two cards.
pub fn width_of_draws(ui: &Ui, score: Score, words: &Words) -> f32 {
    let width = |text: RichText| lay_out(ui, text, f32::INFINITY, Align::LEFT).size().x;
    width(count(score.draws)).max(width(theme::note(ui, words.text("draws")))) + GAP
}

/// The draws: in two lines if there is height for them. A drawn game fills them like a winner's card.
pub fn draws(ui: &mut Ui, size: Vec2, position: Position, score: Score, words: &Words) {
    let p = Palette::in_use(ui);
    let (fill, ink, quiet) = if position.ending() == Some(Ending::Drawn) {
        (p.quiet_text, p.background, p.background)
    } else {
        (Color32::TRANSPARENT, p.text, p.quiet_text)
    };
    let rect = allocate(ui, size, Coat::new(fill, 0.0, fill), &words.draws(score)).rect;
    let (number, name) = (
        count(score.draws).color(ink),
        theme::note(ui, words.text("draws")).color(quiet),
    );
    if size.y < HEIGHT {
        let inside = rect.shrink2(vec2(GAP + 1.0, 0.0));
        let number = paint_line(ui, number, Align2::RIGHT_CENTER, inside.right_center());
        paint_line(
            ui,
            name,
            Align2::RIGHT_CENTER,
            number.left_center() - vec2(GAP, 0.0),
        );
    } else {
        let seam = rect.lerp_inside(vec2(0.5, 0.58));
        paint_line(ui, number, Align2::CENTER_BOTTOM, seam);
        paint_line(ui, name, Align2::CENTER_TOP, seam);
    }
}

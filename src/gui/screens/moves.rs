//! The moves of the game. In a review they are buttons, and the mistakes are marked.

use egui::accesskit::Role;
use egui::{
    Align2, Button, Frame, Pos2, Rect, RichText, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use super::View;
use crate::engine::{Mark, Square};
use crate::gui::action::Action;
use crate::gui::theme::{self, BUTTON, GAP, Palette, RADIUS, SMALL};
use crate::gui::widgets::button::{self, Look};
use crate::gui::widgets::{marks, paint_line};
use crate::strategy::review;

const ROW: f32 = 30.0;
const CHIP: Vec2 = vec2(38.0, 24.0);
const ICON: f32 = 6.0;

/// A line for each move, in all the room that is left.
pub fn list(ui: &mut Ui, view: View<'_>) {
    let p = Palette::in_use(ui);
    let frame = Frame::NONE.fill(p.bar).corner_radius(RADIUS);
    frame.inner_margin(GAP).show(ui, |ui| {
        ui.label(theme::bold(view.words.text("moves"), SMALL).color(p.quiet_text));
        let scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        scroll.content_margin(GAP / 2.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            each_move(ui, view, vec2(ui.available_width(), ROW), |ui, rect, it| {
                let at = |x: f32| rect.left_center() + vec2(x, 0.0);
                paint_line(
                    ui,
                    theme::note(ui, it.number.to_string()),
                    Align2::RIGHT_CENTER,
                    at(ROW),
                );
                it.paint_mark(ui, at(1.6 * ROW));
                let square = RichText::new(view.words.square(it.square)).size(BUTTON);
                paint_line(ui, square, Align2::LEFT_CENTER, at(2.2 * ROW));
                if it.is_mistake {
                    let end = rect.right_center() - vec2(GAP, 0.0);
                    let note = theme::note(ui, view.words.text("mistake")).color(p.error);
                    let note = paint_line(ui, note, Align2::RIGHT_CENTER, end);
                    marks::warning(
                        ui.painter(),
                        note.left_center() - vec2(2.0 * ICON, 0.0),
                        GAP,
                        p,
                    );
                }
            });
        });
    });
}

/// The same in one line, for a narrow window.
pub fn strip(ui: &mut Ui, view: View<'_>) {
    let p = Palette::in_use(ui);
    ScrollArea::horizontal().content_margin(2.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        each_move(ui, view, CHIP, |ui, rect, it| {
            it.paint_mark(ui, rect.lerp_inside(vec2(0.3, 0.5)));
            let end = rect.lerp_inside(vec2(0.72, 0.5));
            if it.is_mistake {
                marks::warning(ui.painter(), end, GAP - 1.0, p);
            } else {
                let digit = view.words.numbering.number(it.square).to_string();
                paint_line(
                    ui,
                    RichText::new(digit).size(SMALL),
                    Align2::CENTER_CENTER,
                    end,
                );
            }
        });
    });
}

struct Move {
    number: usize,
    mark: Mark,
    square: Square,
    is_mistake: bool,
}

impl Move {
    fn paint_mark(&self, ui: &Ui, centre: Pos2) {
        let colour = Palette::in_use(ui).side(self.mark).colour;
        marks::icon(ui.painter(), self.mark, centre, ICON, colour);
    }
}

/// Gives each move a place and a name, and keeps the one on the board in view.
fn each_move(
    ui: &mut Ui,
    View { state, words }: View<'_>,
    size: Vec2,
    paint: impl Fn(&Ui, Rect, Move),
) {
    let (game, review) = (state.game(), state.review_step());
    let shown = review.unwrap_or(game.cursor());
    let id = ui.make_persistent_id("shown");
    let has_moved_on = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<usize>>(id)
            .replace(shown)
    }) != Some(shown);
    for (number, &position) in game.history().iter().enumerate() {
        let Some(square) = position.last_move() else {
            continue;
        };
        let is_mistake = review.is_some() && review::mistake(game.history(), number).is_some();
        let (role, response) = if review.is_some() {
            let coats = Look::Segment(number == shown).coats(Palette::in_use(ui));
            let button = Button::new(()).min_size(size);
            (
                Role::Button,
                button::control(ui, Action::GoToMove(number), coats, GAP, button),
            )
        } else {
            (Role::Label, ui.allocate_response(size, Sense::hover()))
        };
        response.widget_info(|| {
            let verdict = is_mistake.then(|| words.text("mistake"));
            let name = words.sentences([
                words.reviewed(game.setup(), position),
                verdict.unwrap_or_default(),
            ]);
            WidgetInfo::labeled(role, true, name)
        });
        if has_moved_on && number == shown {
            response.scroll_to_me(None);
        }
        let mark = position.mover().other();
        paint(
            ui,
            response.rect,
            Move {
                number,
                mark,
                square,
                is_mistake,
            },
        );
    }
}

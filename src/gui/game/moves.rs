//! The moves of the game. In a review they are buttons, and the mistakes are marked.
//!
//! `review` is the number of the move that a review shows. Each function returns the number of the move
//! that was clicked.

use egui::accesskit::Role;
use egui::{
    Align, Frame, Id, Layout, RichText, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::controller::Game;
use crate::engine::{Mark, Square};
use crate::gui::input;
use crate::gui::theme::{self, GAP, RADIUS, SMALL};
use crate::gui::widgets::button::{self, Look};
use crate::gui::widgets::{caption, marks};
use crate::strategy::review;
use crate::wording::{Words, say};

const ROW: f32 = 32.0;
const LEAST_WIDTH: f32 = 190.0;
/// Nine of these fit the narrowest column.
const CHIP: Vec2 = vec2(38.0, 28.0);
const SIGN: f32 = 16.0;
const ICON: f32 = 12.0;

struct Move {
    number: usize,
    mark: Mark,
    square: Square,
    is_mistake: bool,
}

/// The moves in all the room that is left: two to a line, if it is wide enough.
pub fn list(ui: &mut Ui, game: &Game, review: Option<usize>, words: &Words) -> Option<usize> {
    let p = theme::palette(ui);
    let line = |ui: &mut Ui, it: Move| {
        ui.spacing_mut().item_spacing.x = ICON;
        ui.allocate_ui_with_layout(
            Vec2::splat(ROW),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.set_min_width(ROW);
                caption(ui, theme::note(ui, it.number.to_string()));
            },
        );
        marks::add(ui, it.mark, ICON, p.side(it.mark).colour);
        caption(
            ui,
            RichText::new(words.square(it.square)).size(theme::small_text(ui)),
        );
        if it.is_mistake {
            marks::add_warning(ui, SIGN);
        }
    };
    let frame = Frame::NONE.fill(p.bar).corner_radius(RADIUS);
    let framed = frame.inner_margin(GAP).show(ui, |ui| {
        ui.label(theme::bold(say!(words, "moves"), SMALL).color(p.quiet_text));
        let scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let scrolled = scroll.content_margin(GAP / 2.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let is_wide = ui.available_width() >= 2.0 * LEAST_WIDTH;
            let size = vec2(
                (ui.available_width() / if is_wide { 2.0 } else { 1.0 }).floor(),
                ROW,
            );
            let listed = ui.horizontal_wrapped(|ui| each_move(ui, game, review, words, size, line));
            input::keep_focus_in_view(ui);
            listed.inner
        });
        scrolled.inner
    });
    framed.inner
}

/// The moves in one line that scrolls, for a narrow window.
pub fn strip(ui: &mut Ui, game: &Game, review: Option<usize>, words: &Words) -> Option<usize> {
    let scrolled = ScrollArea::horizontal().content_margin(2.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let clicked = each_move(ui, game, review, words, CHIP, |ui, it| {
            if it.is_mistake {
                let corner = ui.max_rect().right_top() + ICON / 2.0 * vec2(-1.0, 1.0);
                marks::warning(ui.painter(), corner, 0.55 * ICON, theme::palette(ui));
            }
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            ui.add_space(GAP / 2.0 + 1.0);
            marks::add(ui, it.mark, ICON, theme::palette(ui).side(it.mark).colour);
            let digit = words.numbering.number(it.square).to_string();
            caption(ui, RichText::new(digit).size(SMALL));
        });
        input::keep_focus_in_view(ui);
        clicked
    });
    scrolled.inner
}

/// Gives each move a place and a name, and keeps the one on the board in view.
fn each_move(
    ui: &mut Ui,
    game: &Game,
    review: Option<usize>,
    words: &Words,
    size: Vec2,
    contents: impl Fn(&mut Ui, Move),
) -> Option<usize> {
    let mut clicked = None;
    let shown = review.unwrap_or(game.cursor());
    let id = ui.make_persistent_id("shown");
    let last_shown = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<usize>>(id)
            .replace(shown)
    });
    for (number, &position) in game.history().iter().enumerate() {
        let Some(square) = position.last_move() else {
            continue;
        };
        let is_mistake = review.is_some() && review::mistake(game.history(), number).is_some();
        let mark = position.mover().other();
        let it = Move {
            number,
            mark,
            square,
            is_mistake,
        };

        let (role, response) = if review.is_some() {
            let surfaces = Look::Flat(number == shown).surfaces(theme::palette(ui));
            let button = egui::Button::new(()).min_size(size);
            let (_, place) = ui.allocate_space(size);
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(place));
            (
                Role::Button,
                button::control(ui, Id::unique(("move", number)), surfaces, GAP, button),
            )
        } else {
            (Role::Label, ui.allocate_response(size, Sense::hover()))
        };
        response.widget_info(|| {
            let mut name = vec![words.reviewed(game.setup(), position)];
            name.extend(is_mistake.then(|| say!(words, "mistake")));
            WidgetInfo::labeled(role, true, words.sentences(name))
        });
        if response.clicked() {
            clicked = Some(number);
        }
        if last_shown != Some(shown) && number == shown {
            response.scroll_to_me(None);
        }
        let inside = UiBuilder::new()
            .max_rect(response.rect)
            .layout(Layout::left_to_right(Align::Center));
        contents(&mut ui.new_child(inside), it);
    }
    clicked
}

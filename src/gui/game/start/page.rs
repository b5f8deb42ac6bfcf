//! The start screen's layout: a picture and the title, and under or beside them the controls.

use egui::{Align2, CursorIcon, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::buttons::{self, Buttons, LARGE_BUTTON};
use super::opponents::Opponents;
use crate::engine::Mark;
use crate::gui::game::board;
use crate::gui::model::Model;
use crate::gui::theme::{self, GAP, MARGIN};
use crate::gui::widgets;
use crate::gui::widgets::page::{self, HEADER};
use crate::gui::widgets::row::{self, Row};
use crate::strategy::{Opponent, Picture};
use crate::tournament::Tournament;
use crate::wording::say;

/// In a taller window the screen stands in the middle.
const TALLEST: f32 = 720.0;
/// A picture that would be smaller than this is left out.
const SMALLEST_PICTURE: f32 = 56.0;

/// What was clicked, apart from the buttons.
#[derive(Default)]
pub struct Clicked {
    pub picture: bool,
    pub opponent: Option<Opponent>,
}

/// The measures that depend on the window's size.
struct Sizes {
    title: f32,
    tile: f32,
    /// The height of the seats and of `Options`.
    row: f32,
    /// The further space above `Start`, and around the title.
    pause: f32,
}

impl Sizes {
    fn of(ui: &Ui) -> Self {
        let (title, tile, row, pause) = match (page::is_roomy(ui), theme::is_wide(ui)) {
            (true, true) => (54.0, 104.0, 52.0, 24.0),
            (true, false) => (36.0, 80.0, 44.0, 16.0),
            (false, true) => (42.0, 72.0, 40.0, 8.0),
            (false, false) => (28.0, 66.0, 36.0, 0.0),
        };
        Self {
            title,
            tile,
            row,
            pause,
        }
    }

    fn title_height(&self) -> f32 {
        1.25 * self.title + GAP + self.pause
    }
}

pub struct Page<'a> {
    buttons: &'a Buttons,
    opponents: Opponents,
    sizes: Sizes,
    model: &'a Model,
}

impl<'a> Page<'a> {
    pub fn new(ui: &Ui, buttons: &'a Buttons, model: &'a Model) -> Self {
        let sizes = Sizes::of(ui);
        Self {
            buttons,
            opponents: Opponents::new(sizes.tile, model),
            sizes,
            model,
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Clicked {
        let (room, is_wide) = (ui.available_size(), theme::is_wide(ui));
        let width = page::width(ui);
        let column = if is_wide { 0.48 * width } else { width };
        let controls = vec2(column, self.controls_height(ui, column));
        let title = if is_wide {
            0.0
        } else {
            self.sizes.title_height()
        };
        let least = HEADER + GAP + title + controls.y + 2.0 * MARGIN;
        // Only very large text makes the screen taller than the window.
        page::scrolling(ui, room.y, |ui| {
            let (_, all) = ui.allocate_space(vec2(room.x, room.y.max(least)));
            let page = Rect::from_center_size(
                all.center(),
                vec2(width, all.height().min(TALLEST) - 2.0 * MARGIN),
            );
            let corner = self.show_corners(ui, page);
            let (front, controls) = if is_wide {
                let body = page.with_min_y(page.top() + HEADER + GAP);
                let front = body.with_max_x(body.right() - column - 2.0 * MARGIN);
                (
                    front,
                    Align2::RIGHT_CENTER.align_size_within_rect(controls, body),
                )
            } else {
                let controls = Align2::CENTER_BOTTOM.align_size_within_rect(controls, page);
                (
                    self.front_between_corners(page.with_max_y(controls.top()), corner),
                    controls,
                )
            };
            Clicked {
                picture: self.show_front(ui, front),
                opponent: self.show_controls(&mut child(ui, controls)),
            }
        })
    }

    /// Puts `Players` in one top corner of the page, and `Tournament` in the other while one is under way.
    /// Returns the width of the wider.
    fn show_corners(&self, ui: &mut Ui, page: Rect) -> f32 {
        let mut corners = vec![(&self.buttons.players, Align2::RIGHT_TOP)];
        if self
            .model
            .record
            .tournament()
            .is_some_and(Tournament::is_under_way)
        {
            corners.insert(0, (&self.buttons.tournament, Align2::LEFT_TOP));
        }
        let mut widest = 0.0_f32;
        for (button, corner) in corners {
            let width = (button.least_width(ui, true) + 2.0 * GAP)
                .min(0.36 * page.width())
                .floor();
            let place = corner.align_size_within_rect(vec2(width, HEADER), page);
            button.show(&mut child(ui, place), place.size(), true);
            widest = widest.max(width);
        }
        widest
    }

    /// In a narrow window the picture stands between the two corners or under them, whichever lets
    /// it be larger. This returns the place of the picture with the title.
    fn front_between_corners(&self, top: Rect, corner: f32) -> Rect {
        let top = top.with_min_y(top.top() + self.sizes.pause / 2.0);
        let height = top.height() - self.sizes.title_height();
        let between = height.min(top.width() - 2.0 * (corner + GAP));
        let side = between.max(height - HEADER - GAP);
        top.with_min_y(top.top() + height - side)
    }

    /// Draws the picture of the chosen rules above the title. Returns whether the picture was clicked.
    fn show_front(&self, ui: &mut Ui, place: Rect) -> bool {
        let words = &self.model.words();
        let title_height = self.sizes.title_height();
        let side = (place.height() - title_height)
            .min(0.66 * place.width())
            .floor();
        let side = if side < SMALLEST_PICTURE { 0.0 } else { side };
        let both = Rect::from_center_size(place.center(), vec2(place.width(), side + title_height));
        child(
            ui,
            both.with_min_y(both.top() + side + f32::midpoint(GAP, self.sizes.pause)),
        )
        .vertical_centered(|ui| widgets::heading(ui, &say!(words, "title"), self.sizes.title));
        if side == 0.0 {
            return false;
        }
        let square = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), both);
        board::illustration(
            &mut child(ui, square),
            side,
            &Picture::of_rules(self.model.choices.rules),
            words,
        );
        // `Sense::CLICK`, unlike `Sense::click()`, makes no stop for Tab.
        let picture = ui.interact(square, ui.scope_id().with("picture"), Sense::CLICK);
        picture.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    fn last_row(&self) -> [Row<'_>; 1] {
        [vec![
            &self.buttons.learn,
            &self.buttons.help,
            &self.buttons.settings,
        ]]
    }

    fn controls_height(&self, ui: &Ui, width: f32) -> f32 {
        let rows = 2.0 * self.sizes.row + LARGE_BUTTON + row::height(ui, &self.last_row(), width);
        self.opponents.height(ui, width) + rows + self.sizes.pause + 4.0 * GAP
    }

    /// Returns the opponent whose tile was clicked.
    fn show_controls(&self, ui: &mut Ui) -> Option<Opponent> {
        let (buttons, height) = (self.buttons, self.sizes.row);
        let width = ui.available_width();
        let opponent = self.opponents.show(ui, &self.model.words());

        let swap = vec2(1.15 * height, height).floor();
        let seat = vec2((width - swap.x) / 2.0 - GAP, height);
        ui.horizontal_top(|ui| {
            buttons::show_seat(ui, &buttons.seat_x, Mark::X, seat, self.model);
            buttons.swap.show(ui, swap, true);
            buttons::show_seat(ui, &buttons.seat_o, Mark::O, seat, self.model);
        });
        buttons::show_options(ui, &buttons.options, vec2(width, height));

        ui.add_space(self.sizes.pause);
        ui.horizontal_top(|ui| {
            if self.model.record.game().can_be_continued() {
                buttons::show_continue(
                    ui,
                    &buttons.resume,
                    vec2((width - GAP) / 2.0, LARGE_BUTTON),
                );
            }
            buttons
                .start
                .show(ui, vec2(ui.available_width(), LARGE_BUTTON), true);
        });
        row::show(ui, &self.last_row());
        opponent
    }
}

fn child(ui: &mut Ui, place: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(place))
}

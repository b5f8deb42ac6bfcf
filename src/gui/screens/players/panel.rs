//! The panel about the chosen player: what they have earned, and the buttons for them.

use egui::{Rect, Ui, UiBuilder, vec2};

use super::Action;
use super::page::Page;
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::theme::{self, BODY, GAP, LARGE};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::{self, Row};
use crate::gui::widgets::{self, drawable_name, lesson_signs, page, tile, trophies};
use crate::players::Player;
use crate::wording::say;

/// The height of the name's line in a narrow window.
const NAME_HEIGHT: f32 = 20.0;
/// The widths of the name and of the trophies in a wide one.
const NAME_WIDTH: f32 = 160.0;
const TROPHIES_WIDTH: f32 = 300.0;

impl Page<'_> {
    pub(super) fn panel_height(&self, ui: &Ui) -> f32 {
        let width = page::width(ui);
        if theme::is_wide(ui) {
            let buttons = row::height(ui, &self.wide_buttons(ui), buttons_width(width));
            trophies::HEIGHT.max(buttons) + 2.0 * tile::PADDING
        } else {
            let earnings = NAME_HEIGHT + lesson_signs::HEIGHT + trophies::HEIGHT;
            earnings + GAP + row::height(ui, &self.buttons(), width)
        }
    }

    pub(super) fn panel(&self, ui: &mut Ui) -> Option<Action> {
        if !theme::is_wide(ui) {
            let trophy = self.earnings(ui);
            return trophy.or(row::show(ui, &self.buttons()));
        }
        let buttons = self.wide_buttons(ui);
        let width = buttons_width(ui.available_width());
        let above_buttons = (trophies::HEIGHT - row::height(ui, &buttons, width)).max(0.0) / 2.0;
        let [surface, _] = Look::Plain.surfaces(theme::palette(ui));
        let mut action = None;
        tile::card(ui, surface, |ui| {
            ui.horizontal_top(|ui| {
                let (_, place) = ui.allocate_space(vec2(NAME_WIDTH, trophies::HEIGHT));
                let name = &mut ui.new_child(within(place.shrink(GAP)));
                name.vertical(|ui| self.name_and_stars(ui, LARGE));
                tile::column(ui, TROPHIES_WIDTH, |ui| {
                    action = trophies::show(ui, self.player(), Action::Trophy, self.words);
                });
                tile::column(ui, width, |ui| {
                    ui.add_space(above_buttons);
                    action = row::show(ui, &buttons).or(action.take());
                });
            });
        });
        action
    }

    /// The chosen player's stars, lessons and trophies.
    pub(super) fn earnings(&self, ui: &mut Ui) -> Option<Action> {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), NAME_HEIGHT));
            ui.new_child(within(place))
                .horizontal(|ui| self.name_and_stars(ui, BODY));
            lesson_signs::show_all(ui, &self.player().lessons, self.words);
            trophies::show(ui, self.player(), Action::Trophy, self.words)
        })
        .inner
    }

    fn name_and_stars(&self, ui: &mut Ui, size: f32) {
        let name = drawable_name(&self.words.person(&self.player().name));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.spacing_mut().item_spacing.y = 0.0;
        let stars = theme::note(ui, format!("★ {}", self.player().star_count())).size(BODY);
        ui.scope(|ui| {
            if ui.layout().is_horizontal() {
                let for_stars = widgets::text_width(ui, stars.clone()) + 2.0 * GAP;
                ui.set_max_width(ui.available_width() - for_stars);
            }
            widgets::caption(ui, theme::bold(name, size));
        });
        widgets::caption(ui, stars);
    }

    fn player(&self) -> &Player {
        &self.record.roster()[self.chosen]
    }

    /// For the chosen player.
    fn buttons(&self) -> [Row<Action>; 2] {
        let words = self.words;
        let play_as = |mark: Mark| {
            Button::new(Action::PlayAs(mark), say!(words, "play-as", mark = mark)).icon(mark)
        };
        let is_guest = self.chosen == PlayerId::GUEST;
        let away = Button::new(Action::Away, say!(words, "away"))
            .icon(Glyph::UserX)
            .look(Look::Toggle(self.player().is_away))
            .idle(is_guest, words);
        [
            vec![play_as(Mark::X), play_as(Mark::O), away],
            vec![
                Button::new(Action::Rename, say!(words, "rename")).icon(Glyph::Pencil),
                Button::new(Action::StartAgain, say!(words, "start-again")).icon(Glyph::Eraser),
                Button::new(Action::Remove, say!(words, "remove"))
                    .icon(Glyph::Trash2)
                    .idle(is_guest, words),
            ],
        ]
    }

    /// The buttons in a wide panel. Where a language needs two lines for them they are low, so that
    /// the table keeps its room.
    fn wide_buttons(&self, ui: &Ui) -> [Row<Action>; 1] {
        let buttons = self.buttons_in_a_row();
        if row::height(ui, &buttons, buttons_width(page::width(ui))) <= trophies::HEIGHT {
            return buttons;
        }
        buttons.map(|row| row.into_iter().map(Button::low).collect())
    }

    pub(super) fn buttons_in_a_row(&self) -> [Row<Action>; 1] {
        [self.buttons().into_iter().flatten().collect()]
    }
}

/// What a wide panel leaves for its buttons.
fn buttons_width(panel: f32) -> f32 {
    panel - NAME_WIDTH - TROPHIES_WIDTH - 2.0 * (GAP + tile::PADDING)
}

fn within(place: Rect) -> UiBuilder {
    UiBuilder::new().max_rect(place)
}

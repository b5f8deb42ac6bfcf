//! How the players look: the table, a panel about the chosen one, and the buttons for all.

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::Action;
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::input::AnyAction;
use crate::gui::theme::{self, BODY, GAP, HEADING, LARGE};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::{self, Row};
use crate::gui::widgets::table::{self, Columns, PlayerRow};
use crate::gui::widgets::{self, drawable_name, lesson_signs, page, pupil, tile, trophies};
use crate::players::{Player, Standing};
use crate::record::Record;
use crate::wording::{Words, say};

/// The least height that the panel leaves to the list.
const LEAST_LIST: f32 = 100.0;
/// A table with more rows than this has two columns, if it has this width.
const LONGEST_COLUMN: usize = 13;
const LEAST_FOR_TWO: f32 = 1080.0;
/// In the panel: the name's line, and in a wide window the widths of the name and the trophies.
const NAME_HEIGHT: f32 = 20.0;
const NAME_WIDTH: f32 = 160.0;
const TROPHIES_WIDTH: f32 = 364.0;

pub struct Page<'a> {
    pub record: &'a Record,
    pub chosen: PlayerId,
    pub words: &'a Words,
}

impl Page<'_> {
    pub fn show(&self, ui: &mut Ui) {
        let [new_player, add_class, remove_everyone, next_match, back] = self.buttons_for_all();
        // A low window has no room for the two that are seldom needed, so they follow the list.
        let (footer, after_list): (Vec<Row>, Vec<Row>) = if theme::is_wide(ui) {
            (
                vec![vec![
                    new_player,
                    add_class,
                    remove_everyone,
                    next_match,
                    back,
                ]],
                Vec::new(),
            )
        } else if page::is_roomy(ui) {
            (
                vec![
                    vec![add_class, remove_everyone],
                    vec![new_player, next_match, back],
                ],
                Vec::new(),
            )
        } else {
            (
                vec![vec![new_player, next_match, back]],
                vec![vec![add_class, remove_everyone]],
            )
        };
        page::above_footer(ui, &footer, |ui, height| self.body(ui, height, &after_list));
    }

    fn body(&self, ui: &mut Ui, height: f32, after_list: &[Row]) {
        let standings = self.record.table();
        let width = page::width(ui);
        let (row_width, rows) = if width >= LEAST_FOR_TWO && standings.len() > LONGEST_COLUMN {
            ((width - GAP) / 2.0, standings.len().div_ceil(2))
        } else {
            (width, standings.len())
        };
        let parts: Vec<&[Standing]> = standings.chunks(rows).collect();
        let columns = Columns::new(ui, row_width, self.words);

        let top = ui.cursor().top();
        ui.add_space(GAP);
        ui.spacing_mut().item_spacing.y = 0.0;
        page::centred(ui, width, |ui| {
            self.header(ui);
            ui.columns(parts.len(), |parts| {
                for part in parts {
                    columns.captions(part);
                }
            });
        });
        ui.spacing_mut().item_spacing.y = GAP;

        let below_captions = height - (ui.cursor().top() - top);
        let beside_panel = below_captions - self.panel_height(ui) - GAP;
        let has_panel = beside_panel >= LEAST_LIST;
        let list_height = if has_panel {
            beside_panel
        } else {
            below_captions
        };
        let row_height = table::row_height(ui, list_height, rows);
        page::scrolling(ui, list_height, |ui| {
            ui.add_space(table::ROW_GAP);
            page::centred(ui, width, |ui| {
                ui.columns(parts.len(), |uis| {
                    for (ui, part) in uis.iter_mut().zip(&parts) {
                        ui.vertical(|ui| self.rows(ui, part, &columns, row_height, has_panel));
                    }
                });
                row::show(ui, after_list);
            });
        });
        if has_panel {
            page::centred(ui, width, |ui| self.panel(ui));
        }
    }

    fn header(&self, ui: &mut Ui) {
        let words = self.words;
        let row = vec2(ui.available_width(), pupil::HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(row);
            widgets::heading(ui, &say!(words, "players"), HEADING);
            if let Some(class) = self.record.class_name().map(|it| words.class(it)) {
                let shown = vec![(Glyph::Users.into(), class.clone())];
                let button = pupil::chip(ui, Action::Classes, &say!(words, "classes"), shown);
                widgets::describe(&button, || say!(words, "class-is-open", class = class));
            }
        });
    }

    /// Without room for the panel, what it holds follows the chosen row.
    fn rows(
        &self,
        ui: &mut Ui,
        standings: &[Standing],
        columns: &Columns,
        height: f32,
        has_panel: bool,
    ) {
        for &standing in standings {
            let row = PlayerRow {
                player: &self.record.roster()[standing.player],
                standing,
                seats: self.record.seats(),
                is_chosen: standing.player == self.chosen,
                words: self.words,
            };
            ui.spacing_mut().item_spacing.y = table::ROW_GAP;
            let action = AnyAction::new(Action::Choose(standing.player));
            let response = row.show(ui, &action, columns, height);
            if row.is_chosen && has_panel {
                page::reveal(ui, &response, Align::Center);
            } else if row.is_chosen {
                ui.add_space(table::ROW_GAP);
                let buttons = ui
                    .scope(|ui| row::show(ui, &self.buttons_in_a_row()))
                    .response;
                page::reveal(ui, &response.union(buttons), Align::BOTTOM);
                self.earnings(ui);
            }
        }
    }

    fn panel_height(&self, ui: &Ui) -> f32 {
        let width = page::width(ui);
        if theme::is_wide(ui) {
            let buttons = row::height(ui, &self.buttons_in_a_row(), buttons_width(width));
            trophies::HEIGHT.max(buttons) + 2.0 * tile::PADDING
        } else {
            let earnings = NAME_HEIGHT + lesson_signs::HEIGHT + trophies::HEIGHT;
            earnings + GAP + row::height(ui, &self.buttons(), width)
        }
    }

    fn panel(&self, ui: &mut Ui) {
        if !theme::is_wide(ui) {
            self.earnings(ui);
            return row::show(ui, &self.buttons());
        }
        let buttons = self.buttons_in_a_row();
        let width = buttons_width(ui.available_width());
        let above_buttons = (trophies::HEIGHT - row::height(ui, &buttons, width)).max(0.0) / 2.0;
        let [surface, _] = Look::Plain.surfaces(theme::palette(ui));
        tile::card(ui, surface, |ui| {
            ui.horizontal_top(|ui| {
                let (_, place) = ui.allocate_space(vec2(NAME_WIDTH, trophies::HEIGHT));
                let name = &mut ui.new_child(within(place.shrink(GAP)));
                name.vertical(|ui| self.name_and_stars(ui, LARGE));
                tile::column(ui, TROPHIES_WIDTH, |ui| {
                    trophies::show(ui, self.player(), Action::Trophy, self.words);
                });
                tile::column(ui, width, |ui| {
                    ui.add_space(above_buttons);
                    row::show(ui, &buttons);
                });
            });
        });
    }

    /// The chosen player's stars, lessons and trophies.
    fn earnings(&self, ui: &mut Ui) {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), NAME_HEIGHT));
            ui.new_child(within(place))
                .horizontal(|ui| self.name_and_stars(ui, BODY));
            lesson_signs::show_all(ui, &self.player().lessons, self.words);
            trophies::show(ui, self.player(), Action::Trophy, self.words);
        });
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
    fn buttons(&self) -> [Row; 2] {
        let words = self.words;
        let play_as = |mark: Mark| {
            Button::new(Action::PlayAs(mark), say!(words, "play-as", mark = mark)).icon(mark)
        };
        [
            Mark::BOTH.map(play_as).into(),
            vec![
                Button::new(Action::Rename, say!(words, "rename")).icon(Glyph::Pencil),
                Button::new(Action::StartAgain, say!(words, "start-again")).icon(Glyph::Eraser),
                Button::new(Action::Remove, say!(words, "remove"))
                    .icon(Glyph::Trash2)
                    .idle(self.chosen == PlayerId::GUEST, words),
            ],
        ]
    }

    fn buttons_in_a_row(&self) -> [Row; 1] {
        [self.buttons().into_iter().flatten().collect()]
    }

    fn buttons_for_all(&self) -> [Button; 5] {
        let words = self.words;
        let named = self.record.roster().named().count();
        [
            Button::new(Action::NewPlayer, say!(words, "new-player")).icon(Glyph::UserPlus),
            Button::new(Action::AddClass, say!(words, "add-class")).icon(Glyph::Users),
            Button::new(Action::RemoveEveryone, say!(words, "remove-everyone"))
                .icon(Glyph::Trash2)
                .idle(named == 0 && self.record.closed_classes().is_empty(), words),
            Button::new(Action::NextMatch, say!(words, "next-match"))
                .icon(Glyph::Swords)
                .idle(named < 2, words),
            Button::back(Action::Back, words).primary(true),
        ]
    }
}

/// What a wide panel leaves for its buttons.
fn buttons_width(panel: f32) -> f32 {
    panel - NAME_WIDTH - TROPHIES_WIDTH - 2.0 * (GAP + tile::PADDING)
}

fn within(place: Rect) -> UiBuilder {
    UiBuilder::new().max_rect(place)
}

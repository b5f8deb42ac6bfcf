//! What stands beside a game's board: a card for each side, which also shows whose turn it is and
//! who won, the draws, and the moves where there is room.

use egui::accesskit::Role;
use egui::{Align, Color32, Layout, RichText, Sides, Ui, WidgetInfo, vec2};

use super::moves;
use crate::controller::{Game, Score};
use crate::engine::{Ending, Mark, Position, RuleSet};
use crate::gui::theme::{self, BUTTON, GAP, HAIRLINE, LARGE, OUTLINE, SMALL};
use crate::gui::widgets::button::{Button, Surface};
use crate::gui::widgets::icon::{self, Glyph};
use crate::gui::widgets::{caption, describe, marks, text, tile};
use crate::strategy::{Finish, review};
use crate::wording::{Words, say};

/// The least height that the scoreboard needs.
pub const HEIGHT: f32 = 88.0;
/// The height of the line above the cards, with the rules' name and the reset button.
const STRIP: f32 = 38.0;
/// The height of what a card holds.
const INSIDE: f32 = HEIGHT - STRIP - 2.0 * tile::PADDING;
const COUNT: f32 = 22.0;
/// From `TALL_PANEL` up, the two cards stand one above the other. With less than `LEAST_LIST` left
/// under them, there is no list of moves.
const TALL_PANEL: f32 = 330.0;
const LEAST_LIST: f32 = 90.0;
/// The width that a card needs for a name. To leave it that, the word for draws gives way to an
/// icon.
const ROOMY_CARD: f32 = 170.0;

pub struct Scoreboard<'a> {
    pub game: &'a Game,
    /// A match has none.
    pub score: Option<Score>,
    /// Only in a match: its round, and which match of it this is.
    pub place_in_round: Option<String>,
    /// Only in a review: the number of the move that it shows.
    pub review: Option<usize>,
    pub reset: Option<&'a Button>,
    pub words: &'a Words,
}

impl Scoreboard<'_> {
    /// Returns the number of the move that was clicked in a review.
    pub fn show(&self, ui: &mut Ui) -> Option<usize> {
        let height = ui.available_height();
        let has_list = height >= HEIGHT + LEAST_LIST;
        ui.spacing_mut().item_spacing.y = 0.0;
        let strip = vec2(ui.available_width(), STRIP);
        let above = ui.allocate_ui_with_layout(strip, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(strip);
            if self.review.is_some() && !has_list {
                moves::strip(ui, self.game, self.review, self.words)
            } else {
                self.rules_and_reset(ui);
                None
            }
        });
        ui.spacing_mut().item_spacing.y = GAP;
        if height >= TALL_PANEL {
            let scale = if theme::is_wide(ui) { 1.6 } else { 1.0 };
            self.card(ui, Mark::X, scale);
            self.card(ui, Mark::O, scale);
            let name = theme::note(ui, say!(self.words, "draws")).size(theme::small_text(ui));
            self.draws(
                ui,
                name,
                Layout::right_to_left(Align::Center),
                STRIP - 2.0 * tile::PADDING,
            );
        } else {
            self.cards_in_a_row(ui);
        }
        if has_list {
            let listed = moves::list(ui, self.game, self.review, self.words);
            return above.inner.or(listed);
        }
        above.inner
    }

    fn position(&self) -> Position {
        self.game.history()[self.review.unwrap_or(self.game.cursor())]
    }

    fn rules_and_reset(&self, ui: &mut Ui) {
        if let Some(place_in_round) = &self.place_in_round {
            let size = if theme::is_wide(ui) {
                1.2 * LARGE
            } else {
                BUTTON
            };
            ui.label(theme::bold(place_in_round, size));
        }
        let rules = self.game.setup().rules;
        if rules != RuleSet::default() {
            ui.label(theme::note(ui, self.words.rules(rules)));
        }
        let Some(reset) = self.reset else { return };
        let size = vec2(reset.least_width(ui, true) + GAP, STRIP - GAP);
        let at_the_end = Layout::right_to_left(Align::Center);
        ui.with_layout(at_the_end, |ui| reset.show(ui, size, true));
    }

    fn cards_in_a_row(&self, ui: &mut Ui) {
        let Some(score) = self.score else {
            return ui.columns_const(|[x, o]| {
                self.card(x, Mark::X, 1.0);
                self.card(o, Mark::O, 1.0);
            });
        };
        let mut name = theme::note(ui, say!(self.words, "draws"));
        if text::width(ui, name.clone()) + 3.0 * GAP + 2.0 * ROOMY_CARD > ui.available_width() {
            name = icon::in_text(Glyph::Handshake, BUTTON + 2.0);
        }
        let [word, number] = [name.clone(), count(score.draws)].map(|it| text::width(ui, it));
        let draws = word.max(number).ceil() + 2.0 * GAP;
        let each = (ui.available_width() - draws - GAP) / 2.0;
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            tile::column(ui, each, |ui| self.card(ui, Mark::X, 1.0));
            tile::column(ui, draws, |ui| {
                self.draws(ui, name, Layout::top_down(Align::Center), INSIDE);
            });
            tile::column(ui, each, |ui| self.card(ui, Mark::O, 1.0));
        });
    }

    fn card(&self, ui: &mut Ui, mark: Mark, scale: f32) {
        let p = theme::palette(ui);
        let side = p.side(mark);
        let setup = self.game.setup();
        let mut surface = Surface::new(Color32::TRANSPARENT, HAIRLINE, p.edge);
        let [mut icon, mut ink, mut quiet] = [side.colour, p.text, p.quiet_text];
        let has_won = self.position().ending() == Some(Ending::Won(mark));
        if has_won && !setup.is_computer(mark) {
            surface = Surface::new(side.colour, OUTLINE, side.colour);
            [icon, ink, quiet] = [p.background; 3];
        } else if has_won || self.position().turn() == Some(mark) {
            surface = Surface::new(side.tint, OUTLINE, side.colour);
        }
        let name = self.words.name(setup, mark);
        let detail = match self.review {
            Some(_) => Some(
                self.words
                    .mistakes(review::count(self.game.history(), mark)),
            ),
            None => setup
                .is_computer(mark)
                .then(|| self.words.opponent(setup.opponent)),
        };

        let who = |ui: &mut Ui| {
            ui.add_space(GAP / 2.0 * scale);
            marks::add(ui, mark, 16.0 * scale, icon);
            ui.add_space(GAP / 2.0 * scale);
            let style = |name: String| RichText::new(name).size(BUTTON * scale).color(ink);
            let name = text::fitted(ui, &name, ui.available_width(), style);
            let Some(detail) = &detail else {
                return caption(ui, name);
            };
            ui.vertical(|ui| {
                caption(ui, name);
                caption(ui, RichText::new(detail).size(SMALL * scale).color(quiet));
            });
        };
        let wins = |ui: &mut Ui| {
            ui.add_space(GAP / 2.0 * scale);
            if let Some(score) = self.score {
                caption(ui, count(score.wins(mark)).size(COUNT * scale).color(ink));
            }
        };
        let response = tile::card(ui, surface, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP / 2.0, 0.0);
            Sides::new()
                .height(INSIDE * scale)
                .spacing(OUTLINE)
                .shrink_left()
                .truncate()
                .show(ui, who, wins);
        });
        let label = match self.score {
            Some(score) => self.words.wins(score, mark),
            None => self.words.labelled(&mark.to_string(), &name),
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
        describe(&response, || {
            self.words.commas([name].into_iter().chain(detail))
        });
    }

    /// The count of draws. After a draw it is filled, like a winner's card.
    fn draws(&self, ui: &mut Ui, name: RichText, layout: Layout, height: f32) {
        let Some(score) = self.score else {
            return;
        };
        let p = theme::palette(ui);
        let [fill, ink, quiet] = if self.position().ending() == Some(Ending::Drawn) {
            let fill = if self.game.finish() == Finish::Praised {
                p.good
            } else {
                p.quiet_text
            };
            [fill, p.background, p.background]
        } else {
            [Color32::TRANSPARENT, p.text, p.quiet_text]
        };
        let response = tile::card(ui, Surface::new(fill, 0.0, fill), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;

            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
                ui.add_space(if layout.is_horizontal() { GAP } else { 0.0 });
                caption(
                    ui,
                    count(score.draws).color(ink).line_height(Some(LARGE + 1.0)),
                );
                caption(ui, name.color(quiet));
            });
        });
        let name = self.words.draws(score);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    }
}

fn count(count: u64) -> RichText {
    theme::bold(text::count(count), COUNT)
}

//! The five tiles for choosing an opponent, and the sentence about the chosen one.

use egui::{Align, Align2, Rect, RichText, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use crate::gui::model::Model;
use crate::gui::theme::{self, GAP, SMALL};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Radio};
use crate::gui::widgets::icon::{self, Glyph, Icon};
use crate::gui::widgets::{row, text, tile};
use crate::strategy::Opponent;
use crate::wording::{Words, say};

pub struct Opponents {
    radios: Vec<Radio<Opponent>>,
    /// The height of one tile.
    tile: f32,
}

impl Opponents {
    pub fn new(tile: f32, model: &Model) -> Self {
        let words = &model.words();
        let radio = |it: Opponent| {
            Radio::new(
                it,
                model.choices.opponent,
                Button::new(words.opponent(it)),
                words.about_opponent(it),
            )
        };
        Self {
            radios: Opponent::iter().map(radio).collect(),
            tile,
        }
    }

    /// The height of the tiles and the sentence, at a width.
    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        let lines = row::share_out(&self.widths(ui), width, choice::SPACING);
        let tiles: f32 = lines.iter().map(|_| self.tile + choice::SPACING).sum();
        tiles - choice::SPACING + GAP + self.sentence_height(ui, width)
    }

    /// Returns the opponent whose tile was clicked.
    pub fn show(&self, ui: &mut Ui, words: &Words) -> Option<Opponent> {
        let heading = say!(words, "opponent");
        let clicked = choice::tiles(
            ui,
            words,
            &heading,
            &self.radios,
            &self.widths(ui),
            |ui, radio| self.paint_tile(ui, radio),
        );
        let size = vec2(
            ui.available_width(),
            self.sentence_height(ui, ui.available_width()),
        );
        ui.allocate_ui(size, |ui| {
            ui.set_min_size(size);
            for radio in self.radios.iter().filter(|it| it.is_chosen) {
                ui.vertical_centered(|ui| ui.label(sentence(ui, radio)));
            }
        });
        clicked
    }

    fn text_size(&self) -> f32 {
        SMALL.max(0.17 * self.tile)
    }

    /// A label may take some of the padding, so that the tiles can have one width.
    fn widths(&self, ui: &Ui) -> Vec<f32> {
        let width =
            |it: &Radio<Opponent>| text::width(ui, theme::bold(&it.button.name, self.text_size()));
        self.radios
            .iter()
            .map(|it| (width(it) + GAP).max(0.6 * self.tile).ceil())
            .collect()
    }

    /// Every sentence gets the height of the longest, so that choosing another opponent moves nothing.
    fn sentence_height(&self, ui: &Ui, width: f32) -> f32 {
        let height = |it: &Radio<Opponent>| {
            text::lay_out(ui, sentence(ui, it), width, Align::Center)
                .size()
                .y
        };
        self.radios.iter().map(height).fold(0.0, f32::max)
    }

    fn paint_tile(&self, ui: &mut Ui, radio: &Radio<Opponent>) {
        let p = theme::palette(ui);
        let ink = if radio.is_chosen {
            p.accent().colour
        } else {
            p.text
        };
        let (_, inside) =
            ui.allocate_space(vec2(ui.available_width(), self.tile - 2.0 * tile::PADDING));
        let at = |height: f32| inside.lerp_inside(vec2(0.5, height));
        let figure = |glyph: Glyph, height: f32| {
            let place = Rect::from_center_size(at(height), Vec2::splat(0.42 * inside.height()));
            Icon::from(glyph).paint(ui, place, ink);
        };
        match level(radio.value) {
            0 => figure(Glyph::Users, 0.33),
            level => {
                figure(Glyph::Bot, 0.24);
                icon::paint_level(ui, level, at(0.56), 0.048 * inside.height(), ink);
            }
        }
        let name = radio
            .button
            .look
            .label(&radio.button.name, self.text_size(), p);
        text::paint_line(ui, name, Align2::CENTER_BOTTOM, at(1.0));
    }
}

fn sentence(ui: &Ui, radio: &Radio<Opponent>) -> RichText {
    theme::note(ui, &radio.about).size(theme::small_text(ui))
}

fn level(opponent: Opponent) -> u8 {
    match opponent {
        Opponent::Friend => 0,
        Opponent::Easy => 1,
        Opponent::Medium => 2,
        Opponent::Hard => 3,
        Opponent::Perfect => 4,
    }
}

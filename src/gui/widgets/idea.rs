//! An idea as a small picture, a line in bold and a sentence: a rule, or what a lesson is about.

use egui::{Align, RichText, Ui};

use super::button::Look;
use super::icon::{self, Glyph, Icon};
use super::{board, caption, passage, stars, text, tile};
use crate::gui::theme::{self, BODY, GAP, SMALL};
use crate::learn::Stars;
use crate::strategy::Picture;
use crate::wording::Words;

const PICTURE: f32 = 58.0;

pub struct Idea {
    /// Without one, a trophy.
    pub picture: Option<Picture>,
    /// It stands before the title.
    pub icon: Option<Icon>,
    pub title: String,
    pub text: String,
    pub stars: Option<Stars>,
    pub scale: f32,
}

impl Idea {
    fn texts(&self, ui: &Ui) -> [RichText; 2] {
        [
            theme::bold(&self.title, BODY * self.scale),
            theme::note(ui, &self.text).size(SMALL * self.scale),
        ]
    }

    fn icon_width(&self) -> f32 {
        self.icon.map_or(0.0, |_| 1.5 * BODY * self.scale)
    }

    /// The height of what stands beside the picture, if the two have this width.
    fn texts_height(&self, ui: &Ui, width: f32) -> f32 {
        let room = width - PICTURE * self.scale - GAP;
        let height = |text: RichText, width: f32| {
            if text.is_empty() {
                0.0
            } else {
                text::lay_out(ui, text, width, Align::LEFT).size().y
            }
        };
        let [title, text] = self.texts(ui);
        let stars = self.stars.map_or(0.0, |_| 1.3 * BODY * self.scale);
        height(title, room - self.icon_width()) + height(text, room) + stars
    }

    /// The height of its card, which a board has to leave free.
    pub fn card_height(&self, ui: &Ui, width: f32) -> f32 {
        let texts = self.texts_height(ui, width - 2.0 * tile::PADDING);
        texts.max(PICTURE * self.scale) + 2.0 * tile::PADDING
    }

    /// Shows it on a card, which a screen reader knows as `spoken`.
    pub fn card(&self, ui: &mut Ui, spoken: &str, words: &Words) {
        let [surface, _] = Look::Plain.surfaces(theme::palette(ui));
        passage(ui, spoken, |ui| {
            tile::card(ui, surface, |ui| self.show(ui, words));
        });
    }

    pub fn show(&self, ui: &mut Ui, words: &Words) {
        let spare = PICTURE * self.scale - self.texts_height(ui, ui.available_width());
        let p = theme::palette(ui);
        let [title, text] = self.texts(ui);
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = [GAP, 0.0].into();
            match &self.picture {
                Some(picture) => board::illustration(ui, PICTURE * self.scale, picture, words),
                None => icon::add(ui, Glyph::Trophy, PICTURE * self.scale, p.gold),
            }
            ui.vertical(|ui| {
                ui.add_space(spare.max(0.0) / 2.0);
                ui.horizontal_top(|ui| {
                    if let Some(icon) = self.icon {
                        let size = 1.2 * BODY * self.scale;
                        ui.spacing_mut().item_spacing.x = self.icon_width() - size;
                        icon::add(ui, icon, size, p.good);
                    }
                    ui.vertical(|ui| caption(ui, title));
                });
                if !text.is_empty() {
                    caption(ui, text);
                }
                if let Some(stars) = self.stars {
                    let size = BODY * self.scale;
                    ui.spacing_mut().interact_size.y = 1.3 * size;
                    ui.horizontal(|ui| stars::add(ui, stars, size, words));
                }
            });
        });
    }
}

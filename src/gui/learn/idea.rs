//! An idea as a small picture, a line in bold and a sentence: a rule, or what a lesson is about.

use egui::{Align, Align2, Color32, Frame, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::stars;
use crate::gui::game::board;
use crate::gui::theme::{self, BODY, GAP, MARGIN, SMALL};
use crate::gui::widgets::button::Look;
use crate::gui::widgets::icon::{self, Glyph, Icon};
use crate::gui::widgets::{caption, passage, text, tile};
use crate::learn::Stars;
use crate::strategy::Picture;
use crate::wording::{Words, say};

const PICTURE: f32 = 62.0;
const PICTURE_MARGIN: f32 = 4.0;
const SIGN: f32 = 22.0;
/// The height from which a card has its picture above its texts.
const POSTER: f32 = 380.0;

pub enum Image {
    Board(Picture),
    Icon(Glyph),
    /// Only for a trophy that is won.
    Cup,
}

impl Image {
    /// A lesson's or a task's picture. The exam has none, so as to give nothing away.
    pub fn of_lesson(picture: Option<Picture>) -> Self {
        picture.map_or(Self::Icon(Glyph::GraduationCap), Self::Board)
    }
}

pub struct Idea {
    pub image: Image,
    /// The side of the image's place, which includes a margin.
    pub side: f32,
    /// An icon that stands before the title.
    pub icon: Option<Icon>,
    pub title: String,
    pub text: String,
    pub stars: Option<Stars>,
    /// A sign that stands at the far end, such as a finished lesson's tick.
    pub sign: Option<(Glyph, Color32)>,
    pub scale: f32,
}

impl Idea {
    pub fn new(image: Image, title: String, text: String) -> Self {
        Self {
            image,
            side: PICTURE,
            icon: None,
            title,
            text,
            stars: None,
            sign: None,
            scale: 1.0,
        }
    }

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
        let room = width - self.side * self.scale - GAP;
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

    /// The height of this idea's card at a width.
    pub fn card_height(&self, ui: &Ui, width: f32) -> f32 {
        let texts = self.texts_height(ui, width - 2.0 * tile::PADDING);
        texts.max(self.side * self.scale) + 2.0 * tile::PADDING
    }

    /// Shows the idea on a card that is as large as the `Ui` has room for.
    pub fn fill(&mut self, ui: &mut Ui, spoken: &str, words: &Words) {
        let room = ui.available_size();
        if room.y >= POSTER {
            return self.poster(ui, spoken, words);
        }
        // The picture must leave the texts most of the width.
        let most = room.x / (4.2 * self.side);
        for scale in [1.8, 1.65, 1.5, 1.35, 1.2, 1.0] {
            self.scale = scale;
            if scale <= most && self.card_height(ui, room.x) <= room.y {
                break;
            }
        }
        self.card(ui, spoken, words);
    }

    /// The texts in large type, under a picture that takes the rest of the height.
    fn poster(&mut self, ui: &mut Ui, spoken: &str, words: &Words) {
        let inside = ui.available_size() - Vec2::splat(2.0 * (tile::PADDING + MARGIN));
        self.scale = (inside.x / 230.0).clamp(1.0, 1.9);
        let texts = self
            .texts(ui)
            .map(|it| text::lay_out(ui, it, inside.x, Align::Center));
        let texts_height: f32 = texts.iter().map(|it| it.size().y + GAP).sum();
        // Without its caption, or any larger, the picture would pass for the board to play on.
        let example = theme::note(ui, say!(words, "example")).size(SMALL * self.scale);
        let example_height = 1.3 * SMALL * self.scale;
        let free = inside.y - texts_height - example_height;
        self.side = free.min(0.45 * inside.x) / self.scale;
        let [surface, _] = Look::Plain.surfaces(theme::palette(ui));
        passage(ui, spoken, |ui| {
            tile::card(ui, surface, |ui| {
                let (_, all) = ui.allocate_space(inside + Vec2::splat(2.0 * MARGIN));
                let side = self.side * self.scale;
                let top = all.center() - vec2(0.0, side + texts_height - example_height) / 2.0;
                if matches!(self.image, Image::Board(_)) {
                    text::paint_line(ui, example, Align2::CENTER_BOTTOM, top);
                }
                let picture = Align2::CENTER_TOP.anchor_size(top, Vec2::splat(side));
                self.show_image(&mut ui.new_child(UiBuilder::new().max_rect(picture)), words);
                let mut place = picture.center_bottom();
                for galley in texts {
                    place.y += GAP + galley.size().y;
                    text::paint(ui, galley, Align2::CENTER_BOTTOM, place);
                }
            });
        });
    }

    /// Shows the idea on a card, which a screen reader reads as `spoken`.
    pub fn card(&self, ui: &mut Ui, spoken: &str, words: &Words) {
        let [surface, _] = Look::Plain.surfaces(theme::palette(ui));
        passage(ui, spoken, |ui| {
            tile::card(ui, surface, |ui| self.show(ui, words));
        });
    }

    fn show_image(&self, ui: &mut Ui, words: &Words) {
        let p = theme::palette(ui);
        let margin = match self.image {
            Image::Board(_) => PICTURE_MARGIN,
            Image::Icon(_) | Image::Cup => 3.0 * PICTURE_MARGIN,
        };
        let margin = (margin * self.scale).round();
        let side = self.side * self.scale - 2.0 * margin;
        Frame::NONE
            .inner_margin(margin)
            .show(ui, |ui| match &self.image {
                Image::Board(picture) => board::illustration(ui, side, picture, words),
                Image::Icon(glyph) => icon::add(ui, *glyph, side, p.text),
                Image::Cup => icon::add(ui, Glyph::Trophy, side, p.gold),
            });
    }

    pub fn show(&self, ui: &mut Ui, words: &Words) {
        let sign_width = self.sign.map_or(0.0, |_| SIGN + GAP);
        let width = ui.available_width() - sign_width;
        let spare = self.side * self.scale - self.texts_height(ui, width);
        let p = theme::palette(ui);
        let [title, text] = self.texts(ui);
        if let Some((glyph, colour)) = self.sign {
            let centre =
                ui.max_rect().right_top() + vec2(-sign_width, self.side * self.scale) / 2.0;
            Icon::from(glyph).paint(
                ui,
                Rect::from_center_size(centre, Vec2::splat(SIGN)),
                colour,
            );
        }
        ui.horizontal_top(|ui| {
            ui.set_max_width(width);
            ui.spacing_mut().item_spacing = [GAP, 0.0].into();
            self.show_image(ui, words);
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

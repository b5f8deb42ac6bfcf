//! Radio buttons, plain or with a picture, and check boxes drawn as switches.

use std::any::TypeId;
use std::fmt::Debug;
use std::hash::Hash;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Atom, Id, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::button::{self, Button, Look};
use super::icon::{self, Glyph, Icon};
use super::{describe, drawable_name, row, text, tile};
use crate::gui::game::board;
use crate::gui::theme::{self, BUTTON, BUTTON_HEIGHT, GAP, HAIRLINE, RADIUS, SMALL};
use crate::strategy::Picture;
use crate::wording::{Words, say};

/// Between the buttons of a group.
const SPACING: f32 = 6.0;

/// What a radio button can stand for, such as a theme or an opponent.
pub trait Value: Copy + PartialEq + Hash + Debug + 'static {}

impl<T: Copy + PartialEq + Hash + Debug + 'static> Value for T {}

/// The id of the radio button for a value.
pub fn id<T: Value>(value: T) -> Id {
    Id::unique((TypeId::of::<T>(), value))
}

pub struct Radio<T> {
    value: T,
    pub button: Button,
    is_chosen: bool,
    /// The sentence that explains this choice.
    about: String,
}

/// What stands above a tile's label.
pub enum Art {
    /// An icon with so many stars under it.
    Figure(Glyph, u8),
    /// A small board, with a sign on it if the picture alone would mislead.
    Board(Picture, Option<Glyph>),
}

impl<T: Value> Radio<T> {
    /// The radio button for a value, in a group whose `chosen` value may be another.
    pub fn new(value: T, chosen: T, button: Button, about: String) -> Self {
        let is_chosen = value == chosen;
        Self {
            value,
            button: button.id(id(value)).look(Look::Choice(is_chosen)),
            is_chosen,
            about,
        }
    }

    fn describe(
        &self,
        response: &Response,
        heading: &str,
        [index, total]: [usize; 2],
        words: &Words,
    ) {
        let role = Role::RadioButton;
        response
            .widget_info(|| WidgetInfo::selected(role, true, self.is_chosen, &self.button.name));
        // The group's heading and the place in it go into the description. Orca would say the name
        // of the group itself twice, and the place only on request.
        describe(response, || {
            let place = say!(words, "place-in-group", place = index + 1, total = total);
            words.sentences([&words.stop(&words.labelled(heading, &place)), &self.about])
        });
    }
}

fn group(ui: &mut Ui, heading: &str, contents: impl FnOnce(&mut Ui)) {
    super::subheading(ui, heading);
    let group = UiBuilder::new().accessibility_role(Role::RadioGroup);
    let spaced = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SPACING);
        contents(ui);
    };
    ui.scope_builder(group, spaced);
}

/// A group of radio buttons under its heading. It returns the value of the one that was clicked.
pub fn radios<T: Value>(
    ui: &mut Ui,
    words: &Words,
    heading: &str,
    radios: &[Radio<T>],
    height: f32,
) -> Option<T> {
    group(ui, heading, |ui| {
        let buttons: Vec<&Button> = radios.iter().map(|it| &it.button).collect();
        let (widths, has_icons) = row::widths(ui, &buttons, ui.available_width());
        row::spread(ui, &widths, |ui, index, width| {
            let response = buttons[index].show(ui, vec2(width, height), has_icons);
            radios[index].describe(&response, heading, [index, radios.len()], words);
        });
    });
    radios
        .iter()
        .find(|it| it.button.clicked())
        .map(|it| it.value)
}

/// A group of radio buttons as tiles with pictures of this size, for someone who can't read.
pub fn tiles<T: Value>(
    ui: &mut Ui,
    words: &Words,
    heading: &str,
    tiles: &[(Radio<T>, Art)],
    size: f32,
) -> Option<T> {
    let p = theme::palette(ui);
    let text_size = SMALL.max(0.23 * size);
    let contents = |ui: &mut Ui, (radio, art): &(Radio<T>, Art)| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let ink = if radio.is_chosen {
            p.accent().colour
        } else {
            p.text
        };
        match *art {
            Art::Figure(glyph, 0) => {
                ui.add_space(text_size / 2.0);
                icon::add(ui, glyph, size - text_size, ink);
                ui.add_space(text_size / 2.0);
            }
            Art::Figure(glyph, stars) => {
                icon::add(ui, glyph, size - text_size, ink);
                centred_line(
                    ui,
                    icon::tight_stars(ui, stars, text_size).line_height(Some(text_size)),
                );
            }
            Art::Board(ref picture, sign) => {
                board::illustration(ui, size, picture, words);
                if let Some(sign) = sign {
                    let centre = ui.max_rect().center_top() + size * vec2(0.42, 0.68);
                    ui.painter().circle_filled(centre, 0.32 * size, p.error);
                    Icon::from(sign).paint(
                        ui,
                        Rect::from_center_size(centre, Vec2::splat(0.44 * size)),
                        p.background,
                    );
                }
            }
        }
        ui.add_space(GAP / 2.0);
        centred_line(
            ui,
            Look::Choice(radio.is_chosen).label(&radio.button.name, text_size, p),
        );
    };
    group(ui, heading, |ui| {
        // A label may take some of the padding, so that the tiles can have one width.
        let width = |(radio, _): &(Radio<T>, Art)| {
            let name = text::width(ui, theme::bold(&radio.button.name, text_size));
            (name + GAP).max(size + 2.0 * tile::PADDING).ceil()
        };
        let widths: Vec<f32> = tiles.iter().map(width).collect();
        row::spread(ui, &widths, |ui, index, width| {
            let (radio, _) = &tiles[index];
            tile::column(ui, width, |ui| {
                let response =
                    tile::show(ui, radio.button.id, Look::Choice(radio.is_chosen), |ui| {
                        ui.vertical_centered(|ui| contents(ui, &tiles[index]));
                    });
                radio.describe(&response, heading, [index, tiles.len()], words);
                radio.button.note(&response);
            });
        });
    });
    tiles
        .iter()
        .find(|(it, _)| it.button.clicked())
        .map(|(it, _)| it.value)
}

fn centred_line(ui: &mut Ui, line: RichText) {
    let galley = text::lay_out(ui, line, f32::INFINITY, Align::LEFT);
    let (_, place) = ui.allocate_space(vec2(0.0, galley.size().y));
    text::paint(ui, galley, Align2::CENTER_CENTER, place.center());
}

/// The sentence about the chosen radio button. It takes the height of the longest, so that choosing
/// another moves nothing.
pub fn explanation<'a, T: Value>(ui: &mut Ui, radios: impl Iterator<Item = &'a Radio<T>>) {
    let size = theme::small_text(ui);
    ui.scope(|ui| {
        let mut tallest = 0.0_f32;
        for radio in radios {
            let about = theme::note(ui, drawable_name(&radio.about)).size(size);
            let galley = text::lay_out(ui, about, ui.available_width(), Align::LEFT);
            tallest = tallest.max(galley.size().y);
            if radio.is_chosen {
                ui.label(galley);
            }
        }
        ui.expand_to_include_y(ui.min_rect().top() + tallest);
    });
}

/// Check boxes, each with whether it is on. A knob's side shows that, as well as its colour.
pub fn switches(ui: &mut Ui, switches: &[(&Button, bool)]) {
    const TRACK: Vec2 = vec2(40.0, 22.0);
    ui.spacing_mut().button_padding.x = GAP + 2.0;
    let width = |(button, _): &(&Button, bool)| button.least_width(ui, true) + TRACK.x + GAP;
    let widths: Vec<f32> = switches.iter().map(width).collect();
    row::spread(ui, &widths, |ui, index, width| {
        let (button, on) = &switches[index];
        let label = RichText::new(&button.label).size(BUTTON);
        let track = Atom::paint(TRACK, |ui, place| paint_track(ui, place.rect, *on));
        let atoms = (button.icon_atom(), label, Atom::grow(), track);
        let switch = egui::Button::new(atoms).min_size(vec2(width, BUTTON_HEIGHT));
        let surfaces = Look::Plain.surfaces(theme::palette(ui));
        let response = button::control(ui, button.id, surfaces, RADIUS, switch);
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, &button.label));
        button.note(&response);
    });
}

fn paint_track(ui: &Ui, track: Rect, on: bool) {
    let p = theme::palette(ui);
    let accent = p.accent().colour;
    let [fill, edge, knob] = if on {
        [accent, accent, p.background]
    } else {
        [p.bar, p.quiet_text, p.quiet_text]
    };
    let radius = track.height() / 2.0;
    let ends = track.shrink(radius);
    let painter = ui.painter();
    painter.rect(
        track,
        radius,
        fill,
        Stroke::new(HAIRLINE, edge),
        StrokeKind::Inside,
    );
    painter.circle_filled(if on { ends.max } else { ends.min }, 0.75 * radius, knob);
}

//! Radio buttons, plain or with a picture, and check boxes drawn as switches.

use std::any::TypeId;
use std::fmt::Debug;
use std::hash::Hash;

use egui::accesskit::Role;
use egui::{
    Atom, Id, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::button::{self, Button, Look};
use super::{describe, row, tile};
use crate::gui::theme::{self, BUTTON, BUTTON_HEIGHT, GAP, HAIRLINE, RADIUS};
use crate::wording::{Words, say};

/// Between the buttons of a group.
pub const SPACING: f32 = 6.0;

/// What a radio button can stand for, such as a theme or an opponent.
pub trait Value: Copy + PartialEq + Hash + Debug + 'static {}

impl<T: Copy + PartialEq + Hash + Debug + 'static> Value for T {}

/// The id of the radio button for a value.
pub fn id<T: Value>(value: T) -> Id {
    Id::unique((TypeId::of::<T>(), value))
}

pub struct Radio<T> {
    pub value: T,
    pub button: Button,
    pub is_chosen: bool,
    /// The sentence that explains this choice.
    pub about: String,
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

fn group(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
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
    super::subheading(ui, heading);
    group(ui, |ui| {
        let buttons: Vec<&Button> = radios.iter().map(|it| &it.button).collect();
        let (widths, has_icons) = row::widths(ui, &buttons, ui.available_width());
        row::spread(ui, &widths, |ui, index, width| {
            let response = buttons[index].show(ui, vec2(width, height), has_icons);
            radios[index].describe(&response, heading, [index, radios.len()], words);
        });
    });
    clicked(radios)
}

/// A group of radio buttons as tiles that need these `widths`. `contents` draws the inside of one.
/// The heading isn't drawn, but a screen reader is told it.
pub fn tiles<T: Value>(
    ui: &mut Ui,
    words: &Words,
    heading: &str,
    radios: &[Radio<T>],
    widths: &[f32],
    contents: impl Fn(&mut Ui, &Radio<T>),
) -> Option<T> {
    group(ui, |ui| {
        row::spread(ui, widths, |ui, index, width| {
            let radio = &radios[index];
            tile::column(ui, width, |ui| {
                let response = tile::show(ui, radio.button.id, radio.button.look, |ui| {
                    contents(ui, radio);
                });
                radio.describe(&response, heading, [index, radios.len()], words);
                radio.button.note(&response);
            });
        });
    });
    clicked(radios)
}

fn clicked<T: Value>(radios: &[Radio<T>]) -> Option<T> {
    radios
        .iter()
        .find(|it| it.button.clicked())
        .map(|it| it.value)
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

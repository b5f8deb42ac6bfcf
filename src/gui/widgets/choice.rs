//! Radio buttons in a shared frame, and check boxes drawn as switches.

use egui::accesskit::Role;
use egui::{
    Align, Atom, Button, Frame, Rect, RichText, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::button::{self, Look};
use super::{describe, row, text};
use crate::gui::input::{Action, AnyAction};
use crate::gui::theme::{self, BUTTON, BUTTON_HEIGHT, GAP, HAIRLINE, RADIUS, SMALL};
use crate::wording::{Words, say};

/// Between a group's frame and its buttons, and between them.
const INSET: f32 = 3.0;

pub struct Radio {
    action: AnyAction,
    name: String,
    /// Its name, unless that can't be drawn.
    pub shown: String,
    is_chosen: bool,
    /// The line that explains it.
    about: String,
}

impl Radio {
    pub fn new(action: impl Action, name: String, is_chosen: bool, about: String) -> Self {
        Self {
            action: AnyAction::new(action),
            shown: name.clone(),
            name,
            is_chosen,
            about,
        }
    }
}

/// A group of radio buttons under its heading.
pub fn radios(ui: &mut Ui, words: &Words, heading: &str, radios: &[Radio]) {
    let p = theme::palette(ui);
    let add = |ui: &mut Ui, index: usize, width: f32| {
        let radio = &radios[index];
        let look = Look::Segment(radio.is_chosen);
        let label = look.label(&radio.shown, BUTTON, p);
        let size = vec2(width, BUTTON_HEIGHT - INSET);
        let response = button::centred(ui, &radio.action, look, label, size);
        let role = Role::RadioButton;
        response.widget_info(|| WidgetInfo::selected(role, true, radio.is_chosen, &radio.name));
        // Orca would say a group's own name twice, and a place in it only on request.
        describe(&response, || {
            let place = say!(words, "count-of", count = index + 1, total = radios.len());
            words.sentences([&words.stop(&words.labelled(heading, &place)), &radio.about])
        });
    };

    ui.label(theme::bold(heading, SMALL));
    let group = UiBuilder::new().accessibility_role(Role::RadioGroup);
    ui.scope_builder(group, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(INSET);
        let frame = Frame::NONE.fill(p.bar).corner_radius(RADIUS + INSET);
        frame.inner_margin(INSET).show(ui, |ui| {
            let width = |radio: &Radio| button::least_width(ui, &radio.shown, BUTTON);
            row::spread(ui, &radios.iter().map(width).collect::<Vec<f32>>(), add);
        });
    });
}

/// Radio buttons, and the line about the chosen one. That has the room of the longest, so that
/// choosing moves nothing.
pub fn explained(ui: &mut Ui, words: &Words, heading: &str, all: &[Radio]) {
    radios(ui, words, heading, all);
    let height = |radio: &Radio| {
        let about = theme::note(ui, &radio.about);
        text::lay_out(ui, about, ui.available_width(), Align::LEFT)
            .size()
            .y
    };
    let tallest = all.iter().map(height).fold(SMALL, f32::max);
    ui.scope(|ui| {
        ui.set_min_height(tallest);
        for radio in all.iter().filter(|radio| radio.is_chosen) {
            ui.label(theme::note(ui, &radio.about));
        }
    });
}

/// A check box. Its knob's side shows the state, as well as its colour.
pub fn switch(ui: &mut Ui, action: impl Action, name: &str, on: bool) {
    const TRACK: Vec2 = vec2(44.0, 24.0);
    let label = RichText::new(name).size(BUTTON);
    let indent = Atom::paint(Vec2::splat(GAP), |_, _| ());
    let track = Atom::paint(TRACK, move |ui, place| paint_track(ui, place.rect, on));
    let size = vec2(ui.available_width(), BUTTON_HEIGHT);
    let button = Button::new((indent, label, Atom::grow(), track)).min_size(size);
    let surfaces = Look::Plain.surfaces(theme::palette(ui));
    let response = button::control(ui, &AnyAction::new(action), surfaces, RADIUS, button);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, name));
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

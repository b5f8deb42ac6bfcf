//! Radio buttons in a shared frame, and check boxes drawn as switches.

use egui::accesskit::Role;
use egui::{
    Align2, Atom, Button, Frame, IdSalt, RichText, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::button::{self, Look};
use super::{can_draw, describe};
use crate::gui::action::{Action, Choice};
use crate::gui::theme::{self, BUTTON, BUTTON_HEIGHT, GAP, HAIRLINE, Palette, RADIUS, SMALL};
use crate::wording::Words;

/// Between a group's frame and its buttons, and between them.
const INSET: f32 = 3.0;

/// A radio button, and the line that explains it.
pub struct Radio {
    pub choice: Choice,
    pub is_chosen: bool,
    pub about: String,
}

/// A group of radio buttons under its heading.
pub fn radios(ui: &mut Ui, words: &Words, heading: &str, radios: &[Radio]) {
    let p = Palette::in_use(ui);
    let label = |radio: &Radio| Action::Choose(radio.choice).label(words);
    // A language's own name is no use in a script that can't be drawn.
    let shown = |ui: &Ui, radio: &Radio| match radio.choice {
        Choice::Language(Some(it)) if !can_draw(ui, it.name()) => it.tag().into(),
        _ => label(radio),
    };
    let add = |ui: &mut Ui, (index, radio): (usize, &Radio), size: Vec2| {
        let look = Look::Segment(radio.is_chosen);
        let text = look.label(shown(ui, radio), BUTTON, p);
        let response = button::centred(ui, Action::Choose(radio.choice), look, text, size);
        let role = Role::RadioButton;
        response.widget_info(|| WidgetInfo::selected(role, true, radio.is_chosen, label(radio)));
        // Orca would say a group's own name twice, and a place in it only on request.
        describe(&response, || {
            let place = words.labelled(heading, &words.count_of(index + 1, radios.len()));
            words.sentences([words.stop(&place), radio.about.clone()])
        });
    };

    ui.label(theme::bold(heading, SMALL));
    let group = UiBuilder::new().accessibility_role(Role::RadioGroup);
    ui.scope_builder(group, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(INSET);
        let frame = Frame::NONE.fill(p.bar).corner_radius(RADIUS + INSET);
        frame.inner_margin(INSET).show(ui, |ui| {
            let width = |radio: &Radio| button::least_width(ui, shown(ui, radio), BUTTON);
            let widths: Vec<f32> = radios.iter().map(width).collect();
            let lines = button::share_out(&widths, ui.available_width(), INSET);
            button::lines(
                ui,
                lines,
                BUTTON_HEIGHT - INSET,
                radios.iter().enumerate(),
                add,
            );
        });
    });
}

/// A check box. Its knob's side shows the state, as well as its colour.
pub fn switch(ui: &mut Ui, words: &Words, action: Action, on: bool) {
    const TRACK: Vec2 = vec2(44.0, 24.0);
    const KNOB: f32 = 9.0;

    let p = Palette::in_use(ui);
    let label = RichText::new(action.label(words)).size(BUTTON);
    let indent = Atom::custom(IdSalt::new("indent"), Vec2::splat(GAP));
    let size = vec2(ui.available_width(), BUTTON_HEIGHT);
    let button = Button::new((indent, label, Atom::grow())).min_size(size);
    let response = button::control(ui, action, Look::Plain.coats(p), RADIUS, button);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, action.label(words)));

    let track = Align2::RIGHT_CENTER.align_size_within_rect(TRACK, response.rect.shrink(GAP));
    let (fill, edge, knob, x) = if on {
        let accent = p.accent().colour;
        (accent, accent, p.background, track.right() - TRACK.y / 2.0)
    } else {
        (
            p.bar,
            p.quiet_text,
            p.quiet_text,
            track.left() + TRACK.y / 2.0,
        )
    };
    let painter = ui.painter();
    painter.rect(
        track,
        TRACK.y,
        fill,
        Stroke::new(HAIRLINE, edge),
        StrokeKind::Inside,
    );
    painter.circle_filled(pos2(x, track.center().y), KNOB, knob);
}

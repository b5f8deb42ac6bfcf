//! egui's `Button`, tied to an action, and rows of them.

use egui::{
    Align, Atom, Button, Color32, Id, Response, RichText, Stroke, TextWrapMode, Ui, UiBuilder,
    Vec2, vec2,
};

use super::{describe, focus_ring, lay_out};
use crate::gui::action::Action;
use crate::gui::input;
use crate::gui::theme::{self, HAIRLINE, OUTLINE, Palette, RADIUS};
use crate::wording::Words;

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// What Enter does.
    Primary,
    /// It has nothing to do now. It stays enabled, to keep the focus and to say so when pressed.
    Quiet,
    /// It switches something on and off.
    Toggle(bool),
    /// One of several in a frame that they share, and whether it is the chosen one.
    Segment(bool),
}

/// The fill and the outline of a control.
#[derive(Clone, Copy, Debug)]
pub struct Coat {
    pub fill: Color32,
    pub edge: Stroke,
}

impl Coat {
    pub fn new(fill: Color32, width: f32, edge: Color32) -> Self {
        let edge = Stroke::new(width, edge);
        Self { fill, edge }
    }
}

impl Look {
    /// The coats at rest and under the mouse.
    pub fn coats(self, p: &Palette) -> [Coat; 2] {
        let (accent, clear) = (p.accent(), Color32::TRANSPARENT);
        let hovered = Coat::new(accent.tint, HAIRLINE, accent.colour);
        match self {
            Self::Plain | Self::Toggle(false) => [Coat::new(p.square, HAIRLINE, p.edge), hovered],
            Self::Primary => [accent.colour, accent.colour.lerp_to_gamma(p.text, 0.25)]
                .map(|fill| Coat::new(fill, HAIRLINE, fill)),
            Self::Quiet => [p.edge, p.quiet_text].map(|edge| Coat::new(clear, HAIRLINE, edge)),
            Self::Toggle(true) | Self::Segment(true) => {
                [p.square, accent.tint].map(|fill| Coat::new(fill, OUTLINE, accent.colour))
            }
            Self::Segment(false) => [Coat::new(clear, HAIRLINE, clear), hovered],
        }
    }

    /// A label in this look. One that is switched on is bold, so that colour isn't all.
    pub fn label(self, text: String, size: f32, p: &Palette) -> RichText {
        match self {
            Self::Plain | Self::Toggle(false) | Self::Segment(false) => {
                RichText::new(text).size(size)
            }
            Self::Primary => theme::bold(text, size).color(p.background),
            Self::Quiet => RichText::new(text).size(size).color(p.quiet_text),
            Self::Toggle(true) | Self::Segment(true) => theme::bold(text, size),
        }
    }
}

/// Adds a button as the control for an action. It keeps its id, and so the focus, wherever it is.
pub fn control(
    ui: &mut Ui,
    action: Action,
    [rest, hovered]: [Coat; 2],
    radius: f32,
    button: Button<'_>,
) -> Response {
    let scope = UiBuilder::new().scope_id(Id::unique(action));
    let add = |ui: &mut Ui| {
        let all = &mut ui.visuals_mut().widgets;
        let states = [
            (&mut all.inactive, rest),
            (&mut all.active, rest),
            (&mut all.hovered, hovered),
        ];
        for (visuals, coat) in states {
            (visuals.weak_bg_fill, visuals.bg_stroke) = (coat.fill, coat.edge);
        }
        ui.add(button.corner_radius(radius).wrap_mode(TextWrapMode::Extend))
    };
    let response = ui.scope_builder(scope, add).inner;
    input::record(ui, &response, Some(action));
    focus_ring(ui, &response, radius);
    response
}

/// A control with text in its middle.
pub fn centred(ui: &mut Ui, action: Action, look: Look, text: RichText, size: Vec2) -> Response {
    let mut button = Button::new((Atom::grow(), text, Atom::grow())).min_size(size);
    if let Look::Toggle(on) = look {
        button = button.selected(on);
    }
    control(ui, action, look.coats(Palette::in_use(ui)), RADIUS, button)
}

/// An action's button, with its label and tooltip.
pub fn button(ui: &mut Ui, words: &Words, action: Action, look: Look, size: Vec2, text: f32) {
    let label = look.label(action.label(words), text, Palette::in_use(ui));
    let response = centred(ui, action, look, label, size);
    if look == Look::Quiet {
        describe(&response, || words.text("quiet-button"));
    }
    if let Some(tooltip) = action.tooltip(words).filter(|_| response.hovered()) {
        response.on_hover_text(tooltip);
    }
}

/// The least width of a button with this label, whether bold or not.
pub fn least_width(ui: &Ui, label: String, size: f32) -> f32 {
    let text = lay_out(ui, theme::bold(label, size), f32::INFINITY, Align::LEFT);
    text.size().x.ceil() + 2.0 * ui.spacing().button_padding.x
}

/// Shares out a width among buttons that need these `widths`: equally if they fit so, else as
/// each needs, else in several lines. No label is shrunk.
pub fn share_out(widths: &[f32], width: f32, gap: f32) -> Vec<Vec<f32>> {
    let count = widths.iter().map(|_| 1.0).sum::<f32>();
    let room = width - gap * (count - 1.0);
    let spare = room - widths.iter().sum::<f32>();
    if widths.iter().all(|&needed| needed <= room / count) || widths.len() == 1 {
        vec![vec![room / count; widths.len()]]
    } else if spare >= 0.0 {
        vec![widths.iter().map(|needed| needed + spare / count).collect()]
    } else {
        let halves = widths.chunks(widths.len().div_ceil(2));
        halves
            .flat_map(|half| share_out(half, width, gap))
            .collect()
    }
}

/// Adds items in the lines that [`share_out`] gave.
pub fn lines<T>(
    ui: &mut Ui,
    lines: Vec<Vec<f32>>,
    height: f32,
    items: impl IntoIterator<Item = T>,
    mut add: impl FnMut(&mut Ui, T, Vec2),
) {
    let mut items = items.into_iter();
    for line in lines {
        ui.horizontal(|ui| {
            for (width, item) in line.into_iter().zip(&mut items) {
                add(ui, item, vec2(width, height));
            }
        });
    }
}

//! egui's `Button`, tied to an action.

use egui::{Atom, Color32, Response, RichText, Stroke, TextWrapMode, Ui, UiBuilder, Vec2};

use super::{describe, focus_ring, text};
use crate::gui::input::{self, Action, AnyAction, Shortcut};
use crate::gui::theme::{self, BUTTON, BUTTON_HEIGHT, HAIRLINE, LARGE, OUTLINE, Palette, RADIUS};
use crate::wording::{Words, say};

const LARGE_HEIGHT: f32 = 54.0;

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// What Enter does.
    Primary,
    /// It has nothing to do now. It stays enabled, to keep the focus and to say so when pressed.
    Idle,
    /// It switches something on and off.
    Toggle(bool),
    /// One of several in a frame that they share, and whether it is the chosen one.
    Segment(bool),
}

/// The fill and the outline of a control.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub fill: Color32,
    pub edge: Stroke,
}

impl Surface {
    pub fn new(fill: Color32, width: f32, edge: Color32) -> Self {
        let edge = Stroke::new(width, edge);
        Self { fill, edge }
    }
}

impl Look {
    /// The surfaces at rest and under the mouse.
    pub fn surfaces(self, p: &Palette) -> [Surface; 2] {
        let accent = p.accent();
        let clear = Color32::TRANSPARENT;
        let hovered = Surface::new(accent.tint, HAIRLINE, accent.colour);
        match self {
            Self::Plain | Self::Toggle(false) => {
                [Surface::new(p.square, HAIRLINE, p.edge), hovered]
            }
            Self::Primary => [accent.colour, accent.colour.lerp_to_gamma(p.text, 0.25)]
                .map(|fill| Surface::new(fill, HAIRLINE, fill)),
            Self::Idle => [p.edge, p.quiet_text].map(|edge| Surface::new(clear, HAIRLINE, edge)),
            Self::Toggle(true) | Self::Segment(true) => {
                [p.square, accent.tint].map(|fill| Surface::new(fill, OUTLINE, accent.colour))
            }
            Self::Segment(false) => [Surface::new(clear, HAIRLINE, clear), hovered],
        }
    }

    /// A label in this look. One that is switched on is bold, so that colour isn't all.
    pub fn label(self, text: &str, size: f32, p: &Palette) -> RichText {
        match self {
            Self::Plain | Self::Toggle(false) | Self::Segment(false) => {
                RichText::new(text).size(size)
            }
            Self::Primary => theme::bold(text, size).color(p.background),
            Self::Idle => RichText::new(text).size(size).color(p.quiet_text),
            Self::Toggle(true) | Self::Segment(true) => theme::bold(text, size),
        }
    }
}

/// A button with a label, which is its accessible name too. Scripts depend on the English.
pub struct Button {
    pub action: AnyAction,
    pub label: String,
    look: Look,
    is_large: bool,
    tooltip: Option<String>,
    description: Option<String>,
    /// The label of a button that takes this one's place at other times.
    twin: String,
}

impl Button {
    pub fn new(action: impl Action, label: String) -> Self {
        Self {
            action: AnyAction::new(action),
            label,
            look: Look::Plain,
            is_large: false,
            tooltip: None,
            description: None,
            twin: String::new(),
        }
    }

    pub fn for_shortcut(action: impl Action, shortcut: Shortcut, words: &Words) -> Self {
        Self::new(action, shortcut.label(words)).tooltip(shortcut, words)
    }

    pub fn back(action: impl Action, words: &Words) -> Self {
        Self::new(action, say!(words, "back"))
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        self.look(if is_primary {
            Look::Primary
        } else {
            Look::Plain
        })
    }

    pub fn idle(mut self, is_idle: bool, words: &Words) -> Self {
        if is_idle {
            self.look = Look::Idle;
            self.description = Some(say!(words, "quiet-button"));
        }
        self
    }

    pub fn large(self) -> Self {
        Self {
            is_large: true,
            ..self
        }
    }

    pub fn tooltip(self, shortcut: Shortcut, words: &Words) -> Self {
        Self {
            tooltip: Some(shortcut.tooltip(words)),
            ..self
        }
    }

    /// Two buttons that take each other's place share a width, so that their neighbours stay put.
    pub fn in_place_of(self, other: Self) -> Self {
        Self {
            twin: other.label,
            ..self
        }
    }

    pub fn height(&self) -> f32 {
        if self.is_large {
            LARGE_HEIGHT
        } else {
            BUTTON_HEIGHT
        }
    }

    fn text_size(&self) -> f32 {
        if self.is_large { LARGE } else { BUTTON }
    }

    pub fn least_width(&self, ui: &Ui) -> f32 {
        let width = |label: &str| least_width(ui, label, self.text_size());
        width(&self.label).max(width(&self.twin))
    }

    pub fn show(&self, ui: &mut Ui, size: Vec2) {
        let label = self
            .look
            .label(&self.label, self.text_size(), theme::palette(ui));
        let response = centred(ui, &self.action, self.look, label, size);
        if let Some(description) = &self.description {
            describe(&response, || description.clone());
        }
        if let Some(tooltip) = &self.tooltip
            && response.hovered()
        {
            response.on_hover_text(tooltip);
        }
    }
}

/// Adds a button as the control for an action. It keeps its id, and so the focus, wherever it is.
pub fn control(
    ui: &mut Ui,
    action: &AnyAction,
    [rest, hovered]: [Surface; 2],
    radius: f32,
    button: egui::Button<'_>,
) -> Response {
    let add = |ui: &mut Ui| {
        let all = &mut ui.visuals_mut().widgets;
        for (visuals, surface) in [
            (&mut all.inactive, rest),
            (&mut all.active, rest),
            (&mut all.hovered, hovered),
        ] {
            visuals.weak_bg_fill = surface.fill;
            visuals.bg_stroke = surface.edge;
        }
        ui.add(button.corner_radius(radius).wrap_mode(TextWrapMode::Extend))
    };
    let response = ui
        .scope_builder(UiBuilder::new().scope_id(action.id), add)
        .inner;
    input::record(ui, &response, Some(action));
    focus_ring(ui, &response, radius);
    response
}

/// A control with text in its middle.
pub fn centred(
    ui: &mut Ui,
    action: &AnyAction,
    look: Look,
    text: RichText,
    size: Vec2,
) -> Response {
    let mut button = egui::Button::new((Atom::grow(), text, Atom::grow())).min_size(size);
    if let Look::Toggle(on) = look {
        button = button.selected(on);
    }
    control(
        ui,
        action,
        look.surfaces(theme::palette(ui)),
        RADIUS,
        button,
    )
}

/// The least width of a button with this label, whether bold or not.
pub fn least_width(ui: &Ui, label: &str, size: f32) -> f32 {
    text::width(ui, theme::bold(label, size)).ceil() + 2.0 * ui.spacing().button_padding.x
}

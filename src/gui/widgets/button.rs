//! egui's `Button`, as a value that is made before it is drawn. A row can then measure its buttons first,
//! and the screen asks each afterwards whether it was clicked.

use std::cell::Cell;

use egui::{
    Align, Atom, Color32, Id, IntoAtoms, Layout, Rect, Response, RichText, Stroke, TextWrapMode,
    Ui, UiBuilder, Vec2, Widget, vec2,
};

use super::icon::{Glyph, Icon};
use super::{describe, focus_ring, text};
use crate::controller::Setup;
use crate::engine::Mark;
use crate::gui::input::{self, Shortcut};
use crate::gui::theme::{self, BUTTON, BUTTON_HEIGHT, HAIRLINE, LARGE, OUTLINE, Palette, RADIUS};
use crate::wording::{Words, say};

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The highlighted button, which Enter presses.
    Primary,
    /// The button can't be used now. For egui it stays enabled, so that it keeps the focus and can
    /// say why when it is pressed.
    Idle,
    /// A button that switches something on and off.
    Toggle(bool),
    /// One of several, and whether it is the chosen one.
    Choice(bool),
    /// A choice without a frame, in a list.
    Flat(bool),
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
        // Under the mouse a control turns grey, so that it never passes for the chosen one.
        let hovered = Surface::new(p.square.lerp_to_gamma(p.text, 0.08), HAIRLINE, p.quiet_text);
        match self {
            Self::Plain | Self::Toggle(false) | Self::Choice(false) => {
                [Surface::new(p.square, HAIRLINE, p.edge), hovered]
            }
            Self::Primary => [accent.colour, accent.colour.lerp_to_gamma(p.text, 0.25)]
                .map(|fill| Surface::new(fill, HAIRLINE, fill)),
            Self::Idle => [p.edge, p.quiet_text].map(|edge| Surface::new(clear, HAIRLINE, edge)),
            Self::Toggle(true) | Self::Choice(true) | Self::Flat(true) => {
                [Surface::new(accent.tint, OUTLINE, accent.colour); 2]
            }
            Self::Flat(false) => [Surface::new(clear, HAIRLINE, clear), hovered],
        }
    }

    pub fn ink(self, p: &Palette) -> Color32 {
        match self {
            Self::Primary => p.background,
            Self::Idle => p.quiet_text,
            Self::Plain | Self::Toggle(_) | Self::Choice(_) | Self::Flat(_) => p.text,
        }
    }

    /// A label in this look. A highlighted or chosen button's is bold, so that colour isn't the
    /// only sign.
    pub fn label(self, text: &str, size: f32, p: &Palette) -> RichText {
        let label = match self {
            Self::Primary | Self::Toggle(true) | Self::Choice(true) => theme::bold(text, size),
            _ => RichText::new(text).size(size),
        };
        label.color(self.ink(p))
    }
}

/// A button with a label, an icon or both.
pub struct Button {
    /// The id by which its screen knows the button. It comes from the label, unless [`Button::id`] gives another.
    pub id: Id,
    was_clicked: Cell<bool>,
    /// The accessible name, which is the label unless that is left out. Scripts depend on the English.
    pub name: String,
    pub label: String,
    icon: Option<Icon>,
    pub look: Look,
    pub height: f32,
    text_size: f32,
    tooltip: Option<String>,
    /// What a screen reader says after the name.
    pub description: Option<String>,
    /// The label of a button that takes this one's place at other times.
    twin: String,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self {
            id: Id::unique(&label),
            was_clicked: Cell::new(false),
            name: label.clone(),
            label,
            icon: None,
            look: Look::Plain,
            height: BUTTON_HEIGHT,
            text_size: BUTTON,
            tooltip: None,
            description: None,
            twin: String::new(),
        }
    }

    pub fn for_shortcut(shortcut: Shortcut, words: &Words) -> Self {
        Self::new(shortcut.label(words))
            .icon(shortcut.icon())
            .tooltip(shortcut, words)
    }

    pub fn back(words: &Words) -> Self {
        Self::new(say!(words, "back")).icon(Glyph::ArrowLeft)
    }

    pub fn next_lesson(words: &Words) -> Self {
        Self::new(say!(words, "next-lesson"))
            .icon(Glyph::ArrowRight)
            .primary(true)
    }

    pub fn next_move(words: &Words) -> Self {
        Self::new(say!(words, "next-move")).icon(Glyph::ChevronRight)
    }

    pub fn try_again(words: &Words) -> Self {
        Self::new(say!(words, "try-again")).icon(Glyph::RotateCcw)
    }

    pub fn play_perfect(words: &Words) -> Self {
        Self::new(say!(words, "play-perfect")).icon(Glyph::Bot)
    }

    pub fn next_match(words: &Words) -> Self {
        Self::new(say!(words, "next-match")).icon(Glyph::Swords)
    }

    pub fn tournament(words: &Words) -> Self {
        Self::new(say!(words, "tournament")).icon(Glyph::Medal)
    }

    pub fn is_away(mark: Mark, words: &Words) -> Self {
        Self::new(say!(words, "mark-is-away", mark = mark)).icon(Glyph::UserX)
    }

    pub fn next_pupil(words: &Words) -> Self {
        Self::new(say!(words, "next-pupil")).icon(Glyph::Users)
    }

    /// `X: Ada`, which shows the name after its mark.
    pub fn seat(mark: Mark, choices: Setup, words: &Words) -> Self {
        let name = words.name(choices, mark);
        Self::new(words.labelled(mark.letter(), &name))
            .id(Id::unique(("seat", mark)))
            .showing(name)
            .icon(mark)
    }

    /// A button that shows the open class, once there are classes.
    pub fn with_class(name: String, class: Option<String>, words: &Words) -> Self {
        let mut button = Self::new(name).icon(Glyph::Users);
        if let Some(class) = class {
            button.description = Some(say!(words, "class-is-open", class = class));
            button.label = class;
        }
        button
    }

    pub fn done(words: &Words) -> Self {
        Self::new(say!(words, "done")).icon(Glyph::Check)
    }

    pub fn cancel(words: &Words) -> Self {
        Self::new(say!(words, "cancel")).icon(Glyph::X)
    }

    /// A button whose label can change needs an id of its own, or it would lose the focus.
    pub fn id(self, id: Id) -> Self {
        Self { id, ..self }
    }

    pub fn icon(self, icon: impl Into<Icon>) -> Self {
        Self {
            icon: Some(icon.into()),
            ..self
        }
    }

    pub fn only_icon(self, icon: impl Into<Icon>) -> Self {
        self.icon(icon).showing(String::new())
    }

    /// The button shows this, and keeps its label as its accessible name.
    pub fn showing(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn described(self, description: Option<String>) -> Self {
        Self {
            description,
            ..self
        }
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

    /// Gives the button large type, and a height to go with it.
    pub fn large(self, height: f32) -> Self {
        Self {
            height,
            text_size: LARGE,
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
    pub fn in_place_of(self, other: &Self) -> Self {
        Self {
            twin: other.label.clone(),
            ..self
        }
    }

    /// The icon with the gap after it.
    fn icon_size(&self) -> Vec2 {
        let side = 1.2 * self.text_size;
        match self.icon {
            None => Vec2::ZERO,
            Some(icon) if self.label.is_empty() => 1.5 * side * vec2(icon.aspect(), 1.0),
            Some(_) => vec2(1.3 * side, side),
        }
    }

    pub fn icon_atom(&self) -> Atom<'_> {
        Atom::paint(self.icon_size(), |ui, place| {
            if let Some(icon) = self.icon {
                let size = place.rect.height() * vec2(icon.aspect(), 1.0);
                icon.paint(
                    ui,
                    Rect::from_min_size(place.rect.min, size),
                    self.look.ink(theme::palette(ui)),
                );
            }
        })
    }

    /// The least width that the label needs. It is measured in bold, so that the button doesn't
    /// grow when it is highlighted.
    pub fn least_width(&self, ui: &Ui, with_icon: bool) -> f32 {
        let width = |label: &str| text::width(ui, theme::bold(label, self.text_size)).ceil();
        let icon = if with_icon { self.icon_size().x } else { 0.0 };
        width(&self.label).max(width(&self.twin)) + icon + 2.0 * ui.spacing().button_padding.x
    }

    /// Whether the button has been drawn, and was clicked or pressed by a key.
    pub fn clicked(&self) -> bool {
        self.was_clicked.get()
    }

    /// Takes in egui's response for this button.
    pub fn note(&self, response: &Response) {
        self.was_clicked.set(response.clicked());
    }

    pub fn show(&self, ui: &mut Ui, size: Vec2, with_icon: bool) -> Response {
        let p = theme::palette(ui);
        let mut room = size.x - 2.0 * ui.spacing().button_padding.x;
        let mut icon = Atom::default();
        if with_icon || self.label.is_empty() {
            icon = self.icon_atom();
            room -= self.icon_size().x;
        }
        // Only a label with a name in it can be too long.
        let label = text::fitted(ui, &self.label, room, |it| {
            self.look.label(&it, self.text_size, p)
        });
        self.show_with(ui, size, (Atom::grow(), icon, label, Atom::grow()))
    }

    /// Shows the button with other contents than its icon and its label in the middle.
    pub fn show_with<'a>(&self, ui: &mut Ui, size: Vec2, contents: impl IntoAtoms<'a>) -> Response {
        let p = theme::palette(ui);
        let mut button = egui::Button::new(contents).min_size(size);
        if let Look::Toggle(on) = self.look {
            button = button.selected(on);
        }
        let response = control(ui, self.id, self.look.surfaces(p), RADIUS, button);
        self.note(&response);
        ui.accesskit_node_builder(response.id, |node| node.set_label(self.name.as_str()));
        if let Some(description) = &self.description {
            describe(&response, || description.clone());
        }
        match &self.tooltip {
            Some(tooltip) if response.hovered() => response.on_hover_text(tooltip),
            _ => response,
        }
    }
}

/// Adds a button or a check box with these surfaces and the focus ring. egui's id for it is made of
/// `id`, so it keeps the focus when its neighbours come and go.
pub fn control(
    ui: &mut Ui,
    id: Id,
    [rest, hovered]: [Surface; 2],
    radius: f32,
    button: impl Widget,
) -> Response {
    let hovered = if input::is_pointer_resting(ui) {
        rest
    } else {
        hovered
    };
    let add = |ui: &mut Ui| {
        let all = &mut ui.visuals_mut().widgets;
        for (visuals, surface) in [
            (&mut all.inactive, rest),
            (&mut all.active, rest),
            (&mut all.hovered, hovered),
        ] {
            visuals.weak_bg_fill = surface.fill;
            visuals.bg_fill = surface.fill;
            visuals.bg_stroke = surface.edge;
            visuals.corner_radius = radius.into();
        }
        ui.spacing_mut().icon_spacing = 0.0;
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.add(button)
    };
    let side = if ui.layout().prefer_right_to_left() {
        Align::RIGHT
    } else {
        Align::LEFT
    };
    // egui centres a button's label vertically only in a top-down layout, so each button gets one
    // of its own.
    let scope = UiBuilder::new()
        .scope_id(ui.scope_id().with(id))
        .layout(Layout::top_down(side));
    let response = ui.scope_builder(scope, add).inner;
    input::name_control(&response, id);
    focus_ring(ui, &response, radius);
    response
}

//! What the screens draw with: measures that follow the window's size, text that fits its
//! place, and buttons.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Galley, Id, Rect, Response, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::SIZE;
use super::action::Action;
use super::theme::Palette;

/// The size of ordinary text, and of notes and captions.
pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 14.0;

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
    /// A radio button, chosen or not.
    Radio(bool),
}

/// A `Ui` with the colours and the scale to draw in. Lengths passed to it are those of a
/// window at its opening size.
pub struct Canvas<'a> {
    pub ui: &'a mut Ui,
    pub palette: &'static Palette,
    scale: f32,
    animates: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a mut Ui, animates: bool) -> Self {
        Self {
            palette: Palette::of(ui.ctx().theme()),
            scale: (ui.max_rect().size() / SIZE).min_elem().clamp(0.3, 4.0),
            animates,
            ui,
        }
    }

    /// A length at this window's size.
    pub fn px(&self, length: f32) -> f32 {
        length * self.scale
    }

    /// A length that goes with text, which shrinks less than the rest does in a small window.
    pub fn text_px(&self, length: f32) -> f32 {
        length * self.scale.max(0.82)
    }

    /// The column that a screen fills, centred in `area`.
    pub fn column(&self, area: Rect, height: f32) -> Rect {
        let width = self.px(408.0).max(296.0).min(area.width());
        let height = self.px(height).min(area.height());
        Rect::from_center_size(area.center(), vec2(width, height))
    }

    /// Cuts a strip off the top of `rest`, and a gap after it.
    pub fn cut(&self, rest: &mut Rect, height: f32, gap: f32) -> Rect {
        let strip = rest.with_max_y(rest.top() + self.px(height));
        *rest = rest.with_min_y(strip.bottom() + self.px(gap));
        strip
    }

    /// Divides a strip into equal cells, left to right.
    pub fn cells(&self, strip: Rect, count: usize, gap: f32) -> Vec<Rect> {
        let count = u8::try_from(count).unwrap_or(u8::MAX);
        let pitch = (strip.width() + self.px(gap)) / f32::from(count);
        let size = vec2(pitch - self.px(gap), strip.height());
        let corner = |i: u8| pos2(strip.left() + pitch * f32::from(i), strip.top());
        (0..count)
            .map(|i| Rect::from_min_size(corner(i), size))
            .collect()
    }

    /// Draws `contents` as one named group for a screen reader.
    pub fn group<R>(
        &mut self,
        rect: Rect,
        (role, name): (Role, &str),
        contents: impl FnOnce(&Canvas<'_>) -> R,
    ) -> R {
        let ui = &mut self
            .ui
            .new_child(UiBuilder::new().max_rect(rect.round_ui()));
        ui.expand_to_include_rect(ui.max_rect());
        ui.response()
            .with_new_rect(rect)
            .widget_info(|| WidgetInfo::labeled(role, true, name));
        contents(&Canvas { ui, ..*self })
    }

    /// A rounded box, with its outline inside.
    pub fn panel(&self, rect: Rect, radius: f32, fill: Color32, outline: (f32, Color32)) {
        let outline = Stroke::new(self.text_px(outline.0).max(1.0), outline.1);
        let painter = self.ui.painter();
        painter.rect(rect, self.px(radius), fill, outline, StrokeKind::Inside);
    }

    /// Lays out text at `size`, or as much smaller as it takes to fit `room`.
    fn fit(&self, text: &str, size: f32, room: Vec2, align: Align) -> Arc<Galley> {
        const SMALLEST: f32 = 8.0;
        // Half-point steps keep a resize from filling the font atlas with sizes.
        let mut size = (2.0 * self.text_px(size)).round() / 2.0;
        loop {
            let font = FontId::proportional(size);
            let mut job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, room.x);
            job.halign = align;
            let galley = self.ui.painter().layout_job(job);
            if galley.size().y <= room.y || size <= SMALLEST {
                return galley;
            }
            size -= 0.5;
        }
    }

    /// The width of a text on one line.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.fit(text, size, Vec2::INFINITY, Align::LEFT).size().x
    }

    /// Paints text that a screen reader doesn't need, or gets another way.
    pub fn text(&self, rect: Rect, align: Align2, text: &str, size: f32, colour: Color32) {
        let galley = self.fit(text, size, rect.size(), align.x());
        let place = align.align_size_within_rect(galley.size(), rect);
        let origin = place.min - galley.rect.min.to_vec2();
        let painter = self.ui.painter().with_clip_rect(rect.expand(2.0));
        painter.galley(origin, galley, colour);
    }

    /// Gives a place a name for screen readers.
    pub fn describe(&self, rect: Rect, id: Id, name: &str) {
        let response = self.ui.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    }

    /// Text from the left, which a screen reader finds too.
    pub fn label(&self, rect: Rect, text: &str, size: f32, colour: Color32) {
        self.text(rect, Align2::LEFT_CENTER, text, size, colour);
        self.describe(rect, Id::unique(text), text);
    }

    /// A screen's title.
    pub fn heading(&self, rect: Rect, text: &str, size: f32) {
        self.text(rect, Align2::CENTER_CENTER, text, size, self.palette.text);
        let response = self
            .ui
            .interact(rect, Id::unique("heading"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, text));
    }

    /// Makes a place the control for an action, and shows when it has the focus.
    pub fn control(&self, rect: Rect, radius: f32, action: Action) -> Response {
        let response = self.ui.interact(rect, action.id(), Sense::click());
        super::input::record(self.ui, &response, Some(action));
        if response.has_focus() {
            let (ring, clear) = (rect.expand(self.px(4.0)), Color32::TRANSPARENT);
            self.panel(ring, radius + 4.0, clear, (2.5, self.palette.text));
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// A button, which returns its action when it is clicked.
    pub fn button(&self, rect: Rect, action: Action, look: Look) -> Option<Action> {
        const RADIUS: f32 = 11.0;
        let mut response = self.control(rect, RADIUS, action);
        response.widget_info(|| match look {
            Look::Radio(on) => WidgetInfo::selected(Role::RadioButton, true, on, action.label()),
            Look::Toggle(on) => WidgetInfo::selected(Role::Button, true, on, action.label()),
            _ => WidgetInfo::labeled(Role::Button, true, action.label()),
        });
        if let Some(tooltip) = action.tooltip(self.ui.ctx()) {
            response = response.on_hover_text(tooltip);
        }

        let (p, clear) = (self.palette, Color32::TRANSPARENT);
        let accent = p.accent().colour;
        let (fill, outline, ink) = match (look, response.hovered()) {
            (Look::Primary, false) => (accent, (1.0, clear), p.background),
            (Look::Primary, true) => (
                accent.lerp_to_gamma(p.text, 0.25),
                (1.0, clear),
                p.background,
            ),
            (Look::Radio(true), _) => (p.square, (2.0, accent), p.text),
            (Look::Toggle(true), _) => (p.accent().tint, (2.5, accent), p.text),
            (Look::Plain | Look::Toggle(_) | Look::Radio(_), true) => {
                (p.accent().tint, (1.0, accent), p.text)
            }
            (Look::Plain | Look::Toggle(_), false) => (p.square, (1.0, p.edge), p.text),
            (Look::Quiet, true) => (clear, (1.0, p.quiet_text), p.quiet_text),
            (Look::Quiet, false) => (clear, (1.0, p.edge), p.quiet_text),
            (Look::Radio(false), false) => (clear, (1.0, clear), p.quiet_text),
        };
        self.panel(rect, RADIUS, fill, outline);
        let size = if rect.height() > self.px(50.0) {
            19.0
        } else {
            BODY
        };
        let line = vec2(rect.width() - 4.0, self.text_px(1.5 * size));
        let line = Rect::from_center_size(rect.center(), line);
        self.text(line, Align2::CENTER_CENTER, action.label(), size, ink);
        response.clicked().then_some(action)
    }

    /// A strip of equal buttons.
    pub fn buttons(
        &self,
        strip: Rect,
        actions: &[Action],
        look: impl Fn(Action) -> Look,
    ) -> Option<Action> {
        let mut clicked = None;
        for (cell, &action) in self
            .cells(strip, actions.len(), 8.0)
            .into_iter()
            .zip(actions)
        {
            clicked = self.button(cell, action, look(action)).or(clicked);
        }
        clicked
    }

    /// Cuts a heading and a strip of radio buttons off `rest`.
    pub fn radios(
        &mut self,
        rest: &mut Rect,
        heading: &str,
        actions: &[Action],
        is_chosen: impl Fn(Action) -> bool,
    ) -> Option<Action> {
        let p = self.palette;
        let title = self.cut(rest, 24.0, 2.0);
        self.text(title, Align2::LEFT_CENTER, heading, BODY, p.text);
        let strip = self.cut(rest, 44.0, 2.0);
        self.panel(strip, 13.0, p.bar, (1.0, p.bar));
        self.group(strip, (Role::RadioGroup, heading), |canvas| {
            let inside = strip.shrink(canvas.px(3.0));
            canvas.buttons(inside, actions, |action| Look::Radio(is_chosen(action)))
        })
    }

    /// How far a stroke has been drawn, from 0 to 1. One that isn't `shown` is gone at once.
    pub fn progress(&self, id: Id, shown: bool) -> f32 {
        let seconds = if shown && self.animates { 0.15 } else { 0.0 };
        self.ui.ctx().animate_bool_with_time(id, shown, seconds)
    }
}

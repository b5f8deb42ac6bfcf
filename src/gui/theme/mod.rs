//! The look: a font, named measures and a palette, written into egui's `Style`.
//!
//! Measures are those of a 480 × 680 window. In any other, egui's zoom scales them all.

mod palette;

use egui::style::{ScrollAnimation, ScrollStyle, Selection};
use egui::{
    Context, CursorIcon, FontData, FontDefinitions, FontFamily, FontId, Id, RichText, Stroke,
    Style, TextStyle, Theme, Ui, Vec2, vec2,
};

pub use lucide_icons::Icon as Glyph;
pub use palette::Palette;

use super::platform::placement;
use crate::save::{Placement, TextSize};

// Sizes of text.
pub const HEADING: f32 = 26.0;
pub const LARGE: f32 = 20.0;
pub const BODY: f32 = 16.0;
pub const BUTTON: f32 = 15.0;
pub const SMALL: f32 = 14.0;
/// No text gets smaller than this on the screen, whatever the zoom.
pub const SMALLEST: f32 = 11.1;

/// Between the window's edge and its contents, and between unlike things.
pub const MARGIN: f32 = 14.0;
/// Between like things.
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 11.0;
pub const BUTTON_HEIGHT: f32 = 40.0;
/// The most that a column of controls spreads.
pub const COLUMN: f32 = 420.0;

// Widths of outlines.
pub const HAIRLINE: f32 = 1.0;
pub const OUTLINE: f32 = 2.0;
pub const THICK: f32 = 3.5;

/// The seconds that a mark takes to be drawn.
const STROKE_TIME: f32 = 0.15;

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).size(size).variation("wght", 700.0)
}

/// A note in small, quiet type.
pub fn note(ui: &Ui, text: impl Into<String>) -> RichText {
    let colour = palette(ui).quiet_text;
    RichText::new(text).size(SMALL).color(colour)
}

/// Whether the window has room for columns, as on a projector.
pub fn is_wide(ctx: &Context) -> bool {
    ctx.content_rect().width() >= 2.0 * COLUMN + 4.0 * MARGIN
}

/// The size of headings and notes on a page, which a wide window has room to make larger.
pub fn small_text(ctx: &Context) -> f32 {
    if is_wide(ctx) { 18.0 } else { SMALL }
}

pub fn icon_family() -> FontFamily {
    FontFamily::Name("icons".into())
}

/// Inter has real weights, Greek and Cyrillic. Other scripts come from the system's fonts.
pub fn install_fonts(ctx: &Context) {
    let mut inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
    inter.tweak.coords.push("wght", 470.0);
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("Inter".into(), inter.into());
    for family in fonts.families.values_mut() {
        family.push("Inter".into());
    }
    let mut icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES);
    // Hinting is made for letters.
    icons.tweak.hinting = Some(false);
    fonts.font_data.insert("Lucide".into(), icons.into());
    fonts
        .families
        .insert(icon_family(), vec!["Lucide".into(), "Inter".into()]);
    ctx.set_fonts(fonts);
}

/// The colours in use. egui's own style has no place for the sides'.
pub fn palette(ctx: &Context) -> &'static Palette {
    applied(ctx).map_or(Palette::of(false, false), |(palette, _)| palette)
}

/// The palette that the style was made from, and whether it animates.
fn applied(ctx: &Context) -> Option<(&'static Palette, bool)> {
    ctx.data(|data| data.get_temp(Id::unique("look")))
}

/// Gives egui, the title bar and the `Ui` that is already open this palette.
pub fn apply(ui: &mut Ui, palette: &'static Palette, animates: bool) {
    if applied(ui) != Some((palette, animates)) {
        ui.data_mut(|data| data.insert_temp(Id::unique("look"), (palette, animates)));
        let theme = Theme::from_dark_mode(palette.is_dark);
        ui.set_style_of(theme, styled(theme.default_style(), palette, animates));
        ui.set_theme(theme);
        ui.reset_style();
    }
}

fn styled(mut style: Style, p: &Palette, animates: bool) -> Style {
    for (text_style, size) in [(TextStyle::Body, BODY), (TextStyle::Button, BUTTON)] {
        style
            .text_styles
            .insert(text_style, FontId::proportional(size));
    }
    style.animation_time = if animates { STROKE_TIME } else { 0.0 };
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    // egui would give a press in the gap between two squares to one of them.
    style.interaction.interact_radius = 0.0;

    let spacing = &mut style.spacing;
    spacing.item_spacing = Vec2::splat(GAP);
    spacing.button_padding = Vec2::splat(4.0);
    spacing.interact_size = Vec2::ZERO;
    spacing.icon_spacing = GAP;
    spacing.scroll = ScrollStyle {
        floating_width: 4.0,
        floating_allocated_width: 0.0,
        bar_width: GAP,
        dormant_handle_opacity: 0.5,
        ..ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    let edge = Stroke::new(HAIRLINE, p.edge);
    // Only the screen behind a dialog is disabled, and the dialog dims it already.
    visuals.disabled_alpha = 1.0;
    visuals.panel_fill = p.background;
    visuals.extreme_bg_color = p.square;
    visuals.window_fill = p.square;
    visuals.window_stroke = edge;
    visuals.menu_corner_radius = RADIUS.into();
    visuals.weak_text_color = Some(p.quiet_text);
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    visuals.selection = Selection {
        bg_fill: p.accent().tint,
        stroke: Stroke::new(OUTLINE, p.text),
    };
    visuals.text_cursor.stroke.color = p.text;
    // A blinking cursor would draw frames at rest.
    visuals.text_cursor.blink = false;
    // The light theme's text options serve both themes, as changing them makes egui draw every
    // glyph anew.
    visuals.text_options = Theme::Light.default_visuals().text_options;
    let all = &mut visuals.widgets;
    for widget in [
        &mut all.noninteractive,
        &mut all.inactive,
        &mut all.hovered,
        &mut all.active,
    ] {
        widget.weak_bg_fill = p.square;
        widget.bg_stroke = edge;
        widget.corner_radius = RADIUS.into();
        widget.expansion = 0.0;
        widget.fg_stroke.color = p.text;
    }
    all.hovered.bg_stroke.color = p.quiet_text;
    // This is how a stock widget shows that it has the focus.
    all.active.bg_stroke = Stroke::new(OUTLINE, p.text);
    style
}

/// The zoom at which the screens fill the window, before the player's size of text.
fn fitting_zoom(ctx: &Context) -> f32 {
    /// The least zoom. A window that is smaller still scrolls.
    const LEAST: f32 = 0.8;
    let usual = vec2(Placement::FIRST.width, Placement::FIRST.height);
    (placement::size(ctx) / usual).min_elem().max(LEAST)
}

/// The largest size of text at which the window still has the room that the screens need.
pub fn largest_text(ctx: &Context) -> TextSize {
    const TIGHTEST: Vec2 = vec2(360.0, 300.0);
    let factor = (placement::size(ctx) / TIGHTEST).min_elem() / fitting_zoom(ctx);
    TextSize::from((10.0 * factor).floor() * 10.0)
}

/// Zooms so that the screens grow with the window, and with the player's size of text.
pub fn scale(ctx: &Context, text: TextSize) {
    /// The zoom changes in steps, or resizing the window would fill the font atlas with every size
    /// between.
    const STEPS: f32 = 20.0;

    let zoom = fitting_zoom(ctx) * f32::from(text.percent()) / 100.0;
    let zoom = (zoom * STEPS + 0.01).floor() / STEPS;
    if (zoom - ctx.zoom_factor()).abs() > f32::EPSILON {
        ctx.set_zoom_factor(zoom);
        ctx.request_discard("the zoom has changed");
    }
}

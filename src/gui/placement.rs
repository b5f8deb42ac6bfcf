//! The window among the desktop's others: its size, its place and its name.

use egui::{Context, Id, Rect, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::save::Placement;

/// The smallest window, unless the screen is smaller still.
pub const MIN_SIZE: Vec2 = vec2(320.0, 440.0);

/// What the window leaves of the screen, for its frame, its title bar and the desktop's panels.
const SPARE: Vec2 = vec2(16.0, 110.0);

/// Opens the window as it was left, as far as that fits the screen.
pub fn open(window: ViewportBuilder, saved: Placement, screen: Option<Rect>) -> ViewportBuilder {
    let screen = screen.filter(|screen| (screen.size() - SPARE).min_elem() > 0.0);
    let room = screen.map_or(Vec2::INFINITY, |screen| screen.size() - SPARE);
    let size = vec2(saved.width, saved.height).max(MIN_SIZE).min(room);
    ViewportBuilder {
        // A little above the middle, as the title bar pushes the window down.
        position: screen.map(|screen| screen.min + (screen.size() - size) * vec2(0.5, 0.3)),
        ..window
    }
    .with_inner_size(size)
    .with_min_inner_size(MIN_SIZE.min(room))
    .with_maximized(saved.maximized)
}

/// The window's size in the desktop's points, whatever egui's zoom.
pub fn size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// How to open the window next time. A size counts only while the player is free to choose it.
pub fn observe(ctx: &Context, last: Placement) -> Placement {
    let info = ctx.input(|input| input.viewport().clone());
    let (Vec2 { x, y }, maximized) = (size(ctx), info.maximized == Some(true));
    if info.fullscreen == Some(true) || info.minimized == Some(true) {
        last
    } else if maximized {
        Placement { maximized, ..last }
    } else {
        Placement {
            width: x,
            height: y,
            maximized,
        }
    }
}

pub fn toggle_full_screen(ctx: &Context) {
    let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
}

/// Names the window, in its title bar and for a screen reader.
pub fn name_window(ctx: &Context, title: String) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |root| root.set_label(&*title));
    let id = Id::unique("title");
    if ctx.data(|data| data.get_temp::<String>(id)).as_ref() != Some(&title) {
        ctx.data_mut(|data| data.insert_temp(id, title.clone()));
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }
}

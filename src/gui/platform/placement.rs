//! The window among the desktop's others: its size, its place and its name.

use egui::os::OperatingSystem;
use egui::{Context, Id, Pos2, Rect, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::save::Placement;
use crate::wording::Language;

/// The smallest window, unless the monitor is smaller still.
pub const MIN_SIZE: Vec2 = vec2(320.0, 440.0);

/// What the window leaves of the monitor, for its frame, its title bar and the desktop's panels.
const SPARE: Vec2 = vec2(16.0, 110.0);

#[derive(Clone, Copy, Debug)]
pub struct Monitor {
    /// The monitor's place and size in points, which are its pixels divided by its scale.
    pub points: Rect,
    pub scale: f32,
}

impl Monitor {
    fn room(&self) -> Vec2 {
        self.points.size() - SPARE
    }

    /// Where the top left corner of a window of this size goes. That puts it a little above the
    /// middle, as the title bar pushes it down.
    fn corner_for(&self, size: Vec2) -> Pos2 {
        self.points.min + (self.points.size() - size.min(self.room())) * vec2(0.5, 0.3)
    }
}

fn wanted_size(saved: Placement) -> Vec2 {
    vec2(saved.width, saved.height).max(MIN_SIZE)
}

/// The first monitor that has room for a size, or else the first of all.
fn monitor_for(size: Vec2, monitors: &[Monitor]) -> Option<&Monitor> {
    let holds = |size: Vec2| {
        monitors
            .iter()
            .find(|it| (it.room() - size).min_elem() >= 0.0)
    };
    holds(size).or(holds(Vec2::splat(1.0)))
}

/// Where to move a window that has just opened, in pixels, if it needs moving.
///
/// egui multiplies the place that [`open`] gives by the scale that the window happens to have, which
/// is wrong if it is bound for a monitor with another scale. No other window is moved, because on
/// Windows a move restores a maximised window and shows it before it is painted. On macOS places
/// are in points, so there is nothing to correct.
pub fn corrected_place(
    saved: Placement,
    monitors: &[Monitor],
    window_scale: f32,
    system: OperatingSystem,
) -> Option<Pos2> {
    let size = wanted_size(saved);
    let monitor = monitor_for(size, monitors)?;
    let is_misplaced = !system.is_mac() && (monitor.scale - window_scale).abs() > 0.01;
    is_misplaced.then(|| monitor.corner_for(size) * monitor.scale)
}

/// Opens the window as it was left, but cut to its monitor.
pub fn open(window: ViewportBuilder, saved: Placement, monitors: &[Monitor]) -> ViewportBuilder {
    let wanted = wanted_size(saved);
    let monitor = monitor_for(wanted, monitors);
    let room = monitor.map_or(Vec2::INFINITY, Monitor::room);
    let size = wanted.min(room);
    ViewportBuilder {
        position: monitor.map(|it| it.corner_for(size)),
        ..window
    }
    .with_inner_size(size)
    .with_min_inner_size(MIN_SIZE.min(room))
    .with_maximized(saved.maximized)
    // egui would cut it to winit's idea of the monitor, which is wrong on Wayland.
    .with_clamp_size_to_monitor_size(false)
}

/// The window's size in the desktop's points, whatever egui's zoom.
pub fn size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// How to open the window next time. Only a size that the player has given the window counts. So a
/// large window that was cut to a small monitor is large again on a large one.
pub fn observe(ctx: &Context, mut placement: Placement) -> Placement {
    let info = ctx.input(|input| input.viewport().clone());
    let size = size(ctx);
    let is_resized = remember(ctx, "size", size).is_some_and(|last| last != size);
    // egui's commands are in its own points, so this waits until the zoom has followed the new size.
    if let Some(fitted) = remember::<Option<Rect>>(ctx, "fitted", None).flatten() {
        let fitted = fitted / ctx.zoom_factor();
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitted.size()));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(fitted.min));
    }
    if follow_full_screen(ctx, info.inner_rect) || info.minimized == Some(true) {
        return placement;
    }
    remember(ctx, "windowed size", size);
    // On macOS egui-winit never refreshes `maximized`, so a save would keep it for ever. There a
    // window that fills the monitor is remembered by its size.
    placement.maximized = info.maximized == Some(true) && !ctx.os().is_mac();
    let mut ordinary = vec2(placement.width, placement.height);
    if is_resized && !placement.maximized {
        remember(ctx, "size before", ordinary);
        ordinary = size;
    } else if placement.maximized && ordinary == size {
        // X11 can report the maximised size before it says that the window is maximised. The last
        // change of size was then not the player's, and is taken back.
        ordinary = recall(ctx, "size before").unwrap_or(ordinary);
    }
    Placement {
        width: ordinary.x,
        height: ordinary.y,
        ..placement
    }
}

/// Returns whether the window is in the full screen, or still on its way out of it.
///
/// The resolution may be lowered during the full screen, as for a projector. A window that then comes back
/// and reaches over the edge is cut to fit. On X11 winit never learns of the new resolution, so the monitor
/// is taken to be where the full screen last was.
fn follow_full_screen(ctx: &Context, inner_rect: Option<Rect>) -> bool {
    let size = size(ctx);
    // The size in `inner_rect` can be a frame behind, so only its corner is used.
    let place = inner_rect.map(|it| Rect::from_min_size(it.min * ctx.zoom_factor(), size));
    // The size and the news of the full screen come in either order, and in different frames.
    let windowed: Option<Vec2> = recall(ctx, "windowed size");
    let has_windowed_size = windowed.is_some_and(|it| (size - it).abs().max_elem() <= 1.0);
    if is_full_screen(ctx) {
        if !has_windowed_size {
            remember(ctx, "full screen", place);
        }
        return true;
    }
    let Some(points) = recall::<Option<Rect>>(ctx, "full screen").flatten() else {
        return false;
    };
    // On its way out, a window may get its title bar or its height back before its width.
    let is_nearly_full = (size / points.size()).min_elem() > 0.9;
    if is_nearly_full && !has_windowed_size {
        return true;
    }
    remember::<Option<Rect>>(ctx, "full screen", None);
    if place.is_some_and(|it| (it.max - points.max).max_elem() > 1.0) {
        let monitor = Monitor { points, scale: 1.0 };
        let fitted = Rect::from_min_size(monitor.corner_for(size), size.min(monitor.room()));
        remember(ctx, "fitted", Some(fitted));
        ctx.request_repaint();
    }
    false
}

/// On X11 winit knows only of the full screen that it has asked for, and forgets that a frame too
/// soon. So a window of the monitor's size counts too.
pub fn is_full_screen(ctx: &Context) -> bool {
    let window = ctx.content_rect().size();
    let covers = |monitor: Vec2| (monitor - window).length() < 2.0;
    ctx.input(|input| {
        let info = input.viewport();
        info.fullscreen == Some(true) || info.monitor_size.is_some_and(covers)
    })
}

pub fn set_full_screen(ctx: &Context, on: bool) {
    // winit leaves only a full screen that it has entered itself. So it is told to enter first, in
    // case the window manager did.
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on));
}

/// Names the window in its title bar, and tells a screen reader that name and the language.
pub fn name_window(ctx: &Context, title: String, language: Language) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |root| {
        root.set_label(&*title);
        root.set_language(language.tag());
    });
    if remember(ctx, "title", title.clone()).as_ref() != Some(&title) {
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }
}

/// Keeps a value for later frames, and returns the one that it replaces.
fn remember<T: Clone + Send + Sync + 'static>(ctx: &Context, name: &str, value: T) -> Option<T> {
    let last = recall(ctx, name);
    ctx.data_mut(|data| data.insert_temp(Id::unique(name), value));
    last
}

fn recall<T: Clone + 'static>(ctx: &Context, name: &str) -> Option<T> {
    ctx.data(|data| data.get_temp(Id::unique(name)))
}

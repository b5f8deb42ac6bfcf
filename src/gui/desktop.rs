//! Follows the desktop's dark mode and its wish for reduced motion.

use egui::{Context, Id, Theme};
use mundy::{ColorScheme, Interest, Preferences, ReducedMotion, Subscription};

/// Listens in the background until the result is dropped. Nothing waits for an answer: a
/// desktop that gives none gets the light theme and animations.
pub fn follow(ctx: &Context) -> Subscription {
    let ctx = ctx.clone();
    let interest = Interest::ColorScheme | Interest::ReducedMotion;
    Preferences::subscribe(interest, move |desktop: Preferences| {
        let dark = desktop.color_scheme == ColorScheme::Dark;
        set(&ctx, dark, desktop.reduced_motion == ReducedMotion::Reduce);
    })
}

/// Records the desktop's wishes.
pub fn set(ctx: &Context, dark: bool, reduced_motion: bool) {
    // egui falls back on this where winit knows no theme, as on Linux.
    ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(dark));
    ctx.data_mut(|data| data.insert_temp(motion_id(), reduced_motion));
    ctx.request_repaint();
}

pub fn wants_reduced_motion(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(motion_id())).unwrap_or(false)
}

fn motion_id() -> Id {
    Id::unique("reduced motion")
}

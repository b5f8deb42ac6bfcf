//! The desktop's preferences, and whether it has a screen reader.

use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};

use egui::{Context, Event};
use mundy::{ColorScheme, Contrast, Interest, Preferences, ReducedMotion, Subscription};

use super::events::Native;
use crate::save::{NotSaved, TextSize};
use crate::wording::Language;

/// The default is a desktop that says nothing: light, with animations, in English.
#[derive(Clone, Copy, Debug, Default)]
pub struct Desktop {
    pub preferences: Preferences,
    pub language: Language,
    /// Whether no font has the script of the language that the player wants.
    pub lacks_font: bool,
    pub has_reader: bool,
    pub is_full_screen: bool,
    /// The largest size of text that the window has room for.
    pub largest_text: TextSize,
}

impl Desktop {
    pub fn is_dark(&self) -> bool {
        self.preferences.color_scheme == ColorScheme::Dark
    }

    pub fn wants_high_contrast(&self) -> bool {
        matches!(self.preferences.contrast, Contrast::More | Contrast::Custom)
    }

    pub fn wants_reduced_motion(&self) -> bool {
        self.preferences.reduced_motion == ReducedMotion::Reduce
    }
}

/// Follows the desktop in the background. Nothing waits for its answers.
pub struct Watcher {
    language: Language,
    changes: Receiver<Preferences>,
    native: Rc<Native>,
    _subscription: Subscription,
}

impl Watcher {
    pub fn start(ctx: &Context, native: Rc<Native>) -> Self {
        let ctx = ctx.clone();
        let (sender, changes) = mpsc::channel();
        let interest = Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion;
        let subscription = Preferences::subscribe(interest, move |preferences: Preferences| {
            if sender.send(preferences).is_ok() {
                ctx.request_repaint();
            }
        });
        Self {
            language: Language::first_of(sys_locale::get_locales()),
            changes,
            native,
            _subscription: subscription,
        }
    }

    pub fn note_closing(&self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) {
            self.native.was_closed.set(true);
        }
    }

    pub fn note_loss(&self, why: NotSaved) {
        self.native.not_saved.get_or_init(|| why);
    }

    /// Returns whether a screen reader has just started, or come back to the window.
    pub fn update(&self, ctx: &Context, desktop: &mut Desktop) -> bool {
        let newest = self.changes.try_iter().last();
        desktop.preferences = newest.unwrap_or(desktop.preferences);
        desktop.language = self.language;
        // egui builds its accessibility tree only once a reader has asked for it.
        let root = ctx.accesskit_node_builder(egui::accesskit_root_id(), |_| ());
        desktop.has_reader = root.is_some();
        let had_reader = self.native.has_reader.replace(desktop.has_reader);
        let came_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
        desktop.has_reader && (came_back || !had_reader)
    }
}

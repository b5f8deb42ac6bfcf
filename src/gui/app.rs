//! The egui app. A frame reads the keys, draws the state, and applies what was clicked.

use std::time::Duration;

use egui::{Context, Theme, Ui, ViewportCommand};

use super::action::Action;
use super::canvas::Canvas;
use super::desktop;
use super::input::{self, Controls, Input, Press, Step};
use super::screens::{self, status_bar::StatusBar};
use super::state::{Screen, State};
use super::theme::{self, Palette};
use crate::engine::Square;
use crate::wording::TITLE;

pub struct App {
    pub(super) state: State,
    status_bar: StatusBar,
}

impl App {
    pub fn new(ctx: &Context, state: State) -> Self {
        ctx.add_plugin(Input::default());
        theme::install_font(ctx);
        theme::apply(ctx, state.settings.theme);
        Self {
            state,
            status_bar: StatusBar::default(),
        }
    }

    fn press(&mut self, ctx: &Context, press: Press, controls: &Controls) {
        let focus = controls.focused(ctx);
        let focused = focus.and_then(|control| control.action);
        let in_review = matches!(self.state.screen, Screen::Review(_));
        let action = match press {
            Press::Digit(digit) => Square::new(digit).map(Action::Play).ok_or(String::new()),
            Press::Shortcut(action) | Press::Click(action) => Ok(action),
            Press::Enter => self.on_enter(focused).ok_or("Enter".into()),
            Press::Space => focused.ok_or("Space".into()),
            Press::Stray(key) => Err(key),
            Press::Move(Step::Left) if in_review => Ok(Action::PreviousMove),
            Press::Move(Step::Right) if in_review => Ok(Action::NextMove),
            Press::Move(step) => {
                if let Some(next) = controls.step(focus, step, self.state.home()) {
                    next.focus(ctx);
                }
                return;
            }
        };
        let chosen = action
            .clone()
            .ok()
            .filter(|a| matches!(a, Action::Choose(_)));
        match action {
            Ok(Action::Quit) => ctx.send_viewport_cmd(ViewportCommand::Close),
            Ok(action) => self.state.apply(action),
            Err(key) => self.state.stray(key),
        }
        // A screen reader's click leaves the focus behind, where Enter would find it.
        if let Some(control) = focus.and(chosen).and_then(|a| controls.of(a)) {
            control.focus(ctx);
        }
    }

    /// Enter presses the focused button, unless that could do nothing: a choice that is already
    /// made, or a square when the game is over. Then it does what the status bar says.
    fn on_enter(&self, focused: Option<Action>) -> Option<Action> {
        let default = self.state.default_action();
        match focused {
            Some(Action::Play(_)) => default.or(focused),
            Some(action) if !self.state.is_chosen(action) => focused,
            _ => default,
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.state.reduced_motion = desktop::wants_reduced_motion(ctx);
        let (press, controls) = input::take(ctx);
        if let Some(press) = press {
            self.press(ctx, press, &controls);
        }
        let had_focus = controls.focused(ctx).is_some();

        let now = Duration::try_from_secs_f64(ctx.time()).unwrap_or_default();
        if let Some(wait) = self.state.tick(now) {
            ctx.request_repaint_after(wait);
        }

        // Buttons replace each other in place, which a debug build would flag in red.
        ctx.allow_widget_id_changes_in(ui.max_rect());
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(TITLE));
        let canvas = &mut Canvas::new(ui, self.state.animates());
        let (area, bar) = StatusBar::split(canvas);
        screens::show(canvas, area, &self.state);
        self.status_bar
            .show(canvas, bar, &self.state.status(), self.state.answers);

        let drawn = input::drawn(ctx);
        let lost = had_focus
            && ctx.memory(egui::Memory::focused).is_some()
            && drawn.focused(ctx).is_none();
        if let Some(home) = drawn.of(self.state.home()).filter(|_| lost) {
            home.focus(ctx);
            ctx.request_repaint();
        }
        // Last, because eframe has already cleared this frame in the old theme.
        theme::apply(ctx, self.state.settings.theme);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.state.saver.store.close();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let palette = Palette::of(Theme::from_dark_mode(visuals.dark_mode));
        palette.background.to_normalized_gamma_f32()
    }
}

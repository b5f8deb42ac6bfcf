//! The egui app. A frame reads the keys, draws the state, and applies what was clicked.

use std::mem;
use std::time::Duration;

use egui::{Context, PointerButton, Theme, Ui, ViewportCommand};

use super::action::Action;
use super::canvas::Canvas;
use super::desktop;
use super::focus::{self, Step};
use super::input::Input;
use super::keys::Press;
use super::screens::{self, status_bar::StatusBar};
use super::state::{Screen, State};
use super::theme::{self, Palette};
use crate::wording::TITLE;

pub struct App {
    pub(super) state: State,
    status_bar: StatusBar,
    /// Whether the last click led to another screen.
    clicked_away: bool,
}

impl App {
    pub fn new(ctx: &Context, state: State) -> Self {
        ctx.add_plugin(Input::default());
        theme::firm_up_text(ctx);
        theme::apply(ctx, state.settings.theme);
        Self {
            state,
            status_bar: StatusBar::default(),
            clicked_away: false,
        }
    }

    fn press(&mut self, ctx: &Context, press: Press) {
        let controls = screens::controls(&self.state);
        let focused = controls.focused(ctx);
        let in_review = matches!(self.state.screen, Screen::Review(_));
        let action = match press {
            Press::Square(square) => Ok(Action::Play(square)),
            Press::Shortcut(action) => Ok(action),
            Press::Enter => self.on_enter(focused).ok_or("Enter".into()),
            Press::Space => focused.ok_or("Space".into()),
            Press::Stray(key) => Err(key),
            Press::Move(Step::Left) if in_review => Ok(Action::PreviousMove),
            Press::Move(Step::Right) if in_review => Ok(Action::NextMove),
            Press::Move(step) => return focus::set(ctx, controls.step(focused, step).or(focused)),
        };
        match action {
            Ok(action) => self.act(ctx, action),
            Err(key) => self.state.stray(key),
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

    fn click(&mut self, ctx: &Context, action: Action) {
        // The second half of a double click on Start would land on whatever has taken its place.
        let double = ctx.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
        let screen = mem::discriminant(&self.state.screen);
        if !(double && self.clicked_away) {
            self.act(ctx, action);
        }
        self.clicked_away = screen != mem::discriminant(&self.state.screen);
        // This frame was drawn before the click was known.
        ctx.request_repaint();
    }

    fn act(&mut self, ctx: &Context, action: Action) {
        if action == Action::Quit {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        let focused = screens::controls(&self.state).focused(ctx);
        self.state.apply(action);

        let Some(focused) = focused else { return };
        let controls = screens::controls(&self.state);
        if matches!(action, Action::Choose(_)) {
            // A screen reader's click leaves the focus behind, where Enter would find it.
            focus::set(ctx, Some(action));
        } else if !controls.all().any(|control| control == focused) {
            focus::set(ctx, Some(controls.home));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.state.reduced_motion = desktop::wants_reduced_motion(ctx);
        for press in Input::take_presses(ctx) {
            self.press(ctx, press);
        }

        let now = Duration::try_from_secs_f64(ctx.time()).unwrap_or_default();
        if let Some(wait) = self.state.tick(now) {
            ctx.request_repaint_after(wait);
        }

        // Buttons replace each other in place, which a debug build would flag in red.
        ctx.allow_widget_id_changes_in(ui.max_rect());
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(TITLE));
        let canvas = &mut Canvas::new(ui, self.state.animates());
        let (area, bar) = StatusBar::split(canvas);
        let clicked = screens::show(canvas, area, &self.state);
        self.status_bar
            .show(canvas, bar, &self.state.status(), self.state.answers);

        if let Some(action) = clicked {
            self.click(ctx, action);
        }
        // Last, because eframe has already cleared this frame in the old theme.
        theme::apply(ctx, self.state.settings.theme);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let palette = Palette::of(Theme::from_dark_mode(visuals.dark_mode));
        palette.background.to_normalized_gamma_f32()
    }
}

//! The egui app. A frame answers one press, lets time pass, and draws the state.

use std::time::Duration;

use egui::{CentralPanel, Context, Event, Ui, ViewportCommand};

use super::action::Action;
use super::input::{self, Controls, Press, Step};
use super::platform::{Watcher, placement};
use super::speech::Speech;
use super::state::{Screen, State};
use super::widgets::{self, confetti, status_bar};
use super::{screens, theme};
use crate::wording::KeyName;

pub struct App {
    /// The controller, and all else that the window shows.
    pub(super) state: State,
    speech: Speech,
    /// Tests have none, and set the state's `desktop` themselves.
    watcher: Option<Watcher>,
}

impl App {
    pub fn new(ctx: &Context, state: State, watcher: Option<Watcher>) -> Self {
        input::install(ctx);
        theme::install_font(ctx);
        Self {
            state,
            speech: Speech::default(),
            watcher,
        }
    }

    fn answer(&mut self, ctx: &Context, press: Press, controls: &Controls) {
        let state = &mut self.state;
        let focus = controls.focused(ctx);
        let focused = focus.and_then(|control| control.action);
        let in_review = state.overlay.is_none() && matches!(state.screen, Screen::Review(_));
        let at_start = state.overlay.is_none() && matches!(state.screen, Screen::Start);
        let action = match press {
            Press::Digit(digit) => state.on_digit(digit),
            Press::Shortcut(action) | Press::Click(action) => Ok(action),
            Press::Enter => state.on_enter(focused).ok_or(KeyName::plain("Enter")),
            Press::Space => focused.ok_or(KeyName::plain("Space")),
            Press::Stray(key) => Err(key),
            Press::Move(Step::Left) if in_review => Ok(Action::PreviousMove),
            Press::Move(Step::Right) if in_review => Ok(Action::NextMove),
            Press::Move(step) => {
                let next = controls.step(focus, step, state.home());
                return next.into_iter().for_each(|control| control.focus(ctx));
            }
        };
        match action {
            Ok(Action::Quit) => ctx.send_viewport_cmd(ViewportCommand::Close),
            Ok(Action::FullScreen) if placement::is_full_screen(ctx) => {
                placement::set_full_screen(ctx, false);
                state.fall_silent();
            }
            Ok(Action::Menu) if at_start && placement::is_full_screen(ctx) => {
                placement::set_full_screen(ctx, false);
                state.apply(Action::Menu);
            }
            Ok(Action::FullScreen) => {
                placement::set_full_screen(ctx, true);
                state.apply(Action::FullScreen);
            }
            Ok(action) => {
                state.apply(action);
                // A screen reader's click leaves the focus behind, where Enter would find it.
                if let (Action::Choose(_), Some(_), Some(it)) = (action, focus, controls.of(action))
                {
                    it.focus(ctx);
                }
            }
            Err(key) => state.refuse_key(key),
        }
    }

    /// Makes egui's colours and scale, and the state's facts about the window, agree.
    fn adapt(&mut self, ui: &mut Ui) {
        let state = &mut self.state;
        if let Some(watcher) = &self.watcher {
            let had_reader = state.desktop.has_reader;
            watcher.update(ui, &mut state.desktop);
            let came_back = ui.input(|input| input.events.contains(&Event::WindowFocused(true)));
            if state.desktop.has_reader && (came_back || !had_reader) {
                self.speech.start_over();
            }
        }
        state.desktop.lacks_font = !widgets::can_draw(ui, state.wanted_language().name());
        state.place(placement::observe(ui, state.window));
        theme::apply(ui, state.palette(), state.animates());
        state.largest_text = theme::largest_text(ui);
        theme::scale(ui, state.settings.text_size);
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if let Some(watcher) = &self.watcher {
            watcher.note_closing(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let (press, controls) = input::take(ui);
        let now = Duration::try_from_secs_f64(ui.time()).unwrap_or_default();
        let scene = self.state.scene();
        // A frame has one thing to say, so the computer plays only in one without a press.
        match press {
            Some(press) => self.answer(ui, press, &controls),
            None => self.state.tick(now),
        }
        if let Some(due) = self.state.reply_due() {
            ui.request_repaint_after(due.saturating_sub(now));
        }
        self.adapt(ui);

        let (state, words) = (&self.state, self.state.words());
        let focus = controls.focused(ui);
        // On a new screen the focus is about to go home.
        let moved = focus
            .filter(|_| state.scene() != scene)
            .map(|_| state.home());
        let status = state.status(&words, moved.or(focus.and_then(|control| control.action)));
        placement::name_window(ui, words.text("title"), words.language);
        // Buttons replace each other in place, which a debug build would flag in red.
        ui.allow_widget_id_changes_in(ui.max_rect());
        let bar = status_bar::show(ui, &status);
        let panel = CentralPanel::default().frame(theme::page_frame(ui));
        let renamed = panel.show(ui, |ui| screens::show(ui, state, &words)).inner;
        confetti::show(ui, state.celebrates());
        self.speech.speak(ui, &bar, state, &words, &status);

        // On a new puzzle a ring around a square would pass for a hint.
        if focus.is_some() && state.course().is_none() {
            input::keep_focus(ui, state.home());
        }
        if let Some((mark, name)) = renamed {
            self.state.rename(mark, &name);
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.state.store.close();
    }
}

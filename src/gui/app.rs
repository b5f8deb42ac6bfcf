//! The egui app. A frame answers one press or lets time pass, applies the reply, and draws.

use std::sync::mpsc::Sender;
use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Ui, ViewportCommand};

use super::input::{self, Controls, Focus, Press, Shortcut, Step};
use super::model::Model;
use super::platform::{Watcher, placement};
use super::reply::{Go, Reply};
use super::screens::{Kind, Stack, help};
use super::speech::Speech;
use super::theme;
use super::wait::Wait;
use super::widgets::{self, confetti, page, status_bar};
use crate::save::TextSize;
use crate::sound::Tone;
use crate::wording::say;

pub struct App {
    /// The engine's game, and all else that outlives a screen.
    pub(super) model: Model,
    pub(super) screens: Stack,
    pub(super) celebrates: bool,
    focus: Focus,
    speech: Speech,
    wait: Wait,
    speaker: Sender<Tone>,
    /// Tests have none, and set the model's `desktop` themselves.
    watcher: Option<Watcher>,
}

impl App {
    pub fn new(
        ctx: &Context,
        model: Model,
        speaker: Sender<Tone>,
        watcher: Option<Watcher>,
    ) -> Self {
        input::install(ctx);
        theme::install_fonts(ctx);
        Self {
            model,
            screens: Stack::default(),
            celebrates: false,
            focus: Focus::default(),
            speech: Speech::default(),
            wait: Wait::default(),
            speaker,
            watcher,
        }
    }

    /// The screen has the first word on a press. What it leaves means the same on every screen.
    fn answer(&mut self, ctx: &Context, press: Press, controls: &Controls) -> Option<Reply> {
        let screen = self.screens.top_mut();
        let focused = controls.focused_action(ctx);
        if let Some(reply) = screen.press(&press, focused.as_ref(), &mut self.model) {
            return Some(reply);
        }
        match press {
            Press::Move(step) => {
                controls.move_focus(ctx, step, &screen.first_focus(&self.model));
                None
            }
            Press::EnterInField => self.answer(ctx, Press::Move(Step::Next), controls),
            Press::Scroll(pages, _) if controls.scrolls => {
                page::scroll(ctx, pages);
                Some(Reply::silent())
            }
            Press::Shortcut(shortcut, key) => {
                let refusal = Reply::refuse(self.model.words().does_nothing(&key));
                Some(self.shortcut(shortcut).unwrap_or(refusal))
            }
            other => Some(screen.refuse(&other.key()?, &self.model)),
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Option<Reply> {
        let text = self.model.text_size();
        let is_full = self.model.desktop.is_full_screen;
        Some(match shortcut {
            Shortcut::Menu if is_full && self.screens.is_at_start() => {
                Reply::go(Go::FullScreen(false))
            }
            Shortcut::Menu => Reply::back(),
            Shortcut::Help if self.screens.top().kind() == Kind::Page => Reply::open(help::Help),
            Shortcut::FullScreen => self.model.switch_full_screen(),
            Shortcut::LargerText => self.model.resize_text(text.larger()),
            Shortcut::SmallerText => self.model.resize_text(text.smaller()),
            Shortcut::NormalText => self.model.resize_text(TextSize::NORMAL),
            Shortcut::Quit => Reply::go(Go::Quit),
            _ => return None,
        })
    }

    fn apply(&mut self, ctx: &Context, reply: Reply) {
        match reply.go {
            Go::Nowhere => {}
            Go::Back if self.screens.is_at_start() => {}
            Go::To(screen) => {
                self.focus.remember();
                self.screens.open(screen);
                self.speech.introduce();
            }
            Go::Back => {
                self.focus.go_back(self.screens.top().kind() != Kind::Page);
                self.screens.close();
                self.speech.introduce();
            }
            Go::FullScreen(on) => placement::set_full_screen(ctx, on),
            Go::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        if let Some(action) = reply.focus {
            self.focus.send_to(ctx, action);
        }
        if reply.message.is_some() {
            self.speech.tell();
        }
        self.model.message = reply.message.unwrap_or_default();
        if !self.model.message.is_refusal {
            self.wait = Wait::default();
        }
        self.celebrates = reply.celebrates;
        if let Some(tone) = reply.tone.filter(|_| self.model.settings.sound) {
            // Nobody listens if the thread could not be started.
            let _ = self.speaker.send(tone);
        }
        self.model.save();
    }

    /// Lets the computer move once its pause is over, or else tells of new trouble with the save.
    fn pass_time(&mut self, ctx: &Context, now: Duration, controls: &Controls) -> Option<Reply> {
        let has_news = self.model.notices.listen(&mut self.model.store);
        match self.screens.top().waits_for(&self.model) {
            Some(action) if self.wait.left(now).is_zero() => {
                self.answer(ctx, Press::Click(action), controls)
            }
            _ => has_news.then(|| Reply::say(self.model.message.clone())),
        }
    }

    /// Brings the model up to date with the desktop, and egui's colours and scale with the model.
    fn adapt(&mut self, ui: &mut Ui) {
        let model = &mut self.model;
        if let Some(watcher) = &self.watcher {
            let reader_has_come = watcher.update(ui, &mut model.desktop);
            if reader_has_come {
                self.speech.start_over();
            }
        }
        model.desktop.lacks_font = !widgets::can_draw(ui, model.wanted_language().name());
        model.desktop.is_full_screen = placement::is_full_screen(ui);
        model.desktop.largest_text = theme::largest_text(ui);
        model.place(placement::observe(ui, model.window));
        theme::apply(ui, model.palette(), model.animates());
        theme::scale(ui, model.text_size());
    }

    fn draw(&mut self, ui: &mut Ui) {
        let model = &self.model;
        let words = model.words();
        let screen = self.screens.top();
        let home = screen.first_focus(model);
        let status = screen.standing(self.focus.expected(&home), model);
        let status = status.with(&model.message, input::uses_pointer(ui), &words);

        placement::name_window(ui, say!(words, "title"), words.language);
        // Buttons replace each other in place, which a debug build would flag in red.
        ui.allow_widget_id_changes_in(ui.max_rect());
        let bar = status_bar::show(ui, &status);
        let frame = Frame::NONE.fill(theme::palette(ui).background);
        CentralPanel::default()
            .frame(frame)
            .show(ui, |ui| self.screens.show(ui, model));
        confetti::show(ui, self.celebrates);
        self.speech.speak(ui, &bar, &status.spoken, screen, model);
        self.focus.settle(ui, screen.takes_focus().then_some(&home));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let (press, controls) = input::take(ui);
        let now = Duration::try_from_secs_f64(ui.time()).unwrap_or_default();
        // A frame has one thing to say, so the computer plays only in one without a press.
        let reply = if let Some(press) = press {
            self.model.notices.acknowledge();
            self.answer(ui, press, &controls)
        } else {
            self.pass_time(ui, now, &controls)
        };
        self.focus.observe(ui, &controls);
        if let Some(reply) = reply {
            self.apply(ui, reply);
        }
        if self.screens.top().waits_for(&self.model).is_some() {
            ui.request_repaint_after(self.wait.left(now));
        }
        self.adapt(ui);
        self.draw(ui);

        // Only drawing a text field shows what was typed into it.
        if let Some(typed) = input::take_typed(ui)
            && let Some(reply) = self.answer(ui, typed, &controls)
        {
            self.apply(ui, reply);
            ui.request_repaint();
        }
    }

    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if let Some(watcher) = &self.watcher {
            watcher.note_closing(ctx);
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.screens.quit(&mut self.model);
        self.model.save();
        self.model.store.close();
    }
}

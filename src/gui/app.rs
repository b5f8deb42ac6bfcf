//! The egui app. A frame handles a key or lets time pass, draws, and handles what was clicked.

use std::sync::mpsc::Sender;
use std::time::Duration;

use egui::{CentralPanel, Context, FocusDirection, Frame, RawInput, Ui, ViewportCommand};

use super::game::wait::Wait;
use super::game::{confetti, status_bar};
use super::input::{self, AnyAction, Focus, Input, Press, Shortcut};
use super::model::Model;
use super::platform::{Watcher, placement};
use super::screen::speech::Speech;
use super::screen::{Closing, Go, Kind, Reaction, SecondWindow, Stack};
use super::settings::help;
use super::theme;
use super::widgets::{self, page};
use crate::save::{NotSaved, TextSize};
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
    /// Follows the real desktop. Tests have no watcher, and set the model's `desktop` themselves.
    watcher: Option<Watcher>,
}

impl App {
    pub fn new(
        ctx: &Context,
        model: Model,
        speaker: Sender<Tone>,
        watcher: Option<Watcher>,
    ) -> Self {
        ctx.add_plugin(Input::default());
        theme::install_fonts(ctx);
        let mut screens = Stack::default();
        if model.store.trouble() == Some(NotSaved::OtherWindow) {
            screens.open(Box::new(SecondWindow), Closing::None);
        }
        Self {
            model,
            screens,
            celebrates: false,
            focus: Focus::default(),
            speech: Speech::default(),
            wait: Wait::default(),
            speaker,
            watcher,
        }
    }

    /// Offers a key to the top screen. A key that the screen has no use for, such as Tab or F11,
    /// means the same on every screen, and is handled here.
    fn press(&mut self, ctx: &Context, press: Press) -> Option<Reaction> {
        let screen = self.screens.top_mut();
        let first = screen.first_focus(&self.model);
        let focused = self.focus.action(first.clone());
        if let Some(action) = screen.action_for(&press, focused.as_ref(), &self.model) {
            return screen.react(&action, &mut self.model);
        }
        match press {
            Press::Move(step) => {
                self.focus.step(ctx, step, &first);
                None
            }
            Press::EnterInField => self.press(ctx, Press::Move(FocusDirection::Next)),
            Press::Scroll(pages, _) if page::scroll(ctx, pages) => Some(Reaction::silent()),
            Press::Shortcut(shortcut, key) => {
                let refusal = Reaction::refuse(self.model.words().does_nothing(&key));
                Some(self.shortcut(shortcut).unwrap_or(refusal))
            }
            other => Some(Reaction::refuse(
                screen.invalid_key(&other.key()?, &self.model),
            )),
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut) -> Option<Reaction> {
        let text = self.model.text_size();
        let is_full = self.model.desktop.is_full_screen;
        Some(match shortcut {
            Shortcut::Menu if is_full && self.screens.is_at_start() => {
                Reaction::go(Go::FullScreen(false))
            }
            Shortcut::Menu => Reaction::back(),
            Shortcut::Help if self.screens.top().kind() == Kind::Page => Reaction::open(help::PAGE),
            Shortcut::FullScreen => Reaction::switch_full_screen(&self.model),
            Shortcut::LargerText => Reaction::say(self.model.resize_text(text.larger())),
            Shortcut::SmallerText => Reaction::say(self.model.resize_text(text.smaller())),
            Shortcut::NormalText => Reaction::say(self.model.resize_text(TextSize::NORMAL)),
            Shortcut::Quit => Reaction::go(Go::Quit),
            _ => return None,
        })
    }

    fn apply(&mut self, ctx: &Context, reaction: Reaction) {
        match reaction.go {
            Go::Nowhere => {}
            Go::Back(_) if self.screens.is_at_start() => {}
            Go::To(screen, closing) => {
                let behind = self.screens.open(screen, closing);
                self.focus.remember(behind);
                self.speech.introduce();
            }
            Go::Back(screens) => {
                for _ in 0..screens {
                    self.focus.go_back(self.screens.top().kind() != Kind::Page);
                    self.screens.close();
                }
                self.speech.introduce();
            }
            Go::FullScreen(on) => placement::set_full_screen(ctx, on),
            Go::Copy(text) => ctx.copy_text(text),
            Go::Paste(field) => {
                ctx.memory_mut(|memory| memory.request_focus(field));
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Go::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        if let Some(action) = reaction.focus {
            self.focus.send_to(ctx, action);
        }
        if reaction.message.is_some() {
            self.speech.tell();
        }
        self.model.message = reaction.message.unwrap_or_default();
        if !self.model.message.is_refusal {
            self.wait = Wait::default();
        }
        self.celebrates = reaction.celebrates;
        input::let_pointer_rest(ctx);
        if let Some(tone) = reaction.tone.filter(|_| self.model.settings.sound) {
            // This fails if the sound thread could not be started, and then the game is silent.
            let _ = self.speaker.send(tone);
        }
        self.model.save();
    }

    /// Lets the computer move once its pause is over, or else tells of new trouble with the save.
    fn pass_time(&mut self) -> Option<Reaction> {
        let has_news = self.model.notices.listen(&mut self.model.store);
        match self.screens.top().computers_move(&self.model) {
            Some(action) if self.wait.left(self.model.now).is_zero() => {
                self.screens.top_mut().react(&action, &mut self.model)
            }
            _ => has_news.then(|| Reaction::say(self.model.message.clone())),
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

    /// Draws the status bar and the screen, and returns the action of what was clicked or typed in.
    fn draw(&mut self, ui: &mut Ui) -> Option<AnyAction> {
        let model = &self.model;
        let words = model.words();
        let screen = self.screens.top();
        let first = screen.first_focus(model);
        let status = screen.status(self.focus.action(first.clone()).as_ref(), model);
        let status = status.with(&model.message, input::uses_pointer(ui), &words);

        placement::name_window(ui, say!(words, "title"), words.language);
        // `Hint` and `Review`, among others, take each other's place. With its assertions on, egui
        // would mark that in red as a clash of ids.
        ui.allow_widget_id_changes_in(ui.max_rect());
        let bar = status_bar::show(ui, &status);
        let frame = Frame::NONE.fill(theme::palette(ui).background);
        let panel = CentralPanel::default().frame(frame);
        let action = panel.show(ui, |ui| self.screens.show(ui, model)).inner;
        confetti::show(ui, self.celebrates);
        self.speech.speak(ui, bar, &status.spoken, screen, model);
        self.focus
            .end_frame(ui, screen.takes_focus().then_some(&first));
        action
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.model.now = Duration::try_from_secs_f64(ui.time()).unwrap_or_default();
        self.focus.begin_frame(ui);

        // The status bar holds one message for each frame. So the computer moves only in a frame
        // without a key, or one of the two would never be shown.
        let reaction = if let Some(press) = input::take_press(ui) {
            self.model.notices.acknowledge();
            self.press(ui, press)
        } else if ui.current_pass_index() == 0 {
            self.pass_time()
        } else {
            None
        };
        if let Some(reaction) = reaction {
            self.apply(ui, reaction);
        }
        if self.screens.top().computers_move(&self.model).is_some() {
            ui.request_repaint_after(self.wait.left(self.model.now));
        }

        self.adapt(ui);
        if let Some(action) = self.draw(ui)
            && !input::is_stray_click(ui)
        {
            self.model.notices.acknowledge();
            self.focus.follow_click(ui, &action);
            if let Some(reaction) = self.screens.top_mut().react(&action, &mut self.model) {
                self.apply(ui, reaction);
            }
            // What has just been drawn is out of date, so egui runs this function once more.
            ui.request_discard("an action has changed the screen");
        }
    }

    fn raw_input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        // egui makes its font atlas as wide as the driver allows, which is megabytes to clear
        // and upload before the first frame.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }

    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if let Some(watcher) = &self.watcher {
            watcher.note_closing(ctx);
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.model.save();
        if let Err(why) = self.model.store.close()
            && let Some(watcher) = &self.watcher
        {
            watcher.note_loss(why);
        }
    }
}

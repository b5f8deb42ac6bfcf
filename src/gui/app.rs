//! The egui app. A frame first handles a key or lets the computer move. Then it draws the status bar
//! and the screen, which acts on its own clicks.

use std::sync::mpsc::Sender;
use std::time::Duration;

use egui::{CentralPanel, Context, FocusDirection, Frame, Id, Key, RawInput, Ui, ViewportCommand};

use super::game::wait::Wait;
use super::game::{confetti, status_bar};
use super::input::{self, Focus, Input, Press, Shortcut};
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

    /// The button that Enter would press. There is none if Enter would go to the screen itself.
    fn enters_button(&self) -> Option<Id> {
        let screen = self.screens.top();
        let focus = self.focus.button(screen.first_focus(&self.model));
        focus.filter(|&it| !screen.takes_enter_from(it, &self.model))
    }

    /// Offers a key to the screen, and then to the widget that has the focus. A key such as Tab or F11
    /// means the same on every screen. Any other key is invalid, and gets a validation message.
    fn press(&mut self, ctx: &Context, press: Press) -> Option<Reaction> {
        let is_enter_for_a_button = self.enters_button().is_some();
        let screen = self.screens.top_mut();
        let first = screen.first_focus(&self.model);
        let focus = self.focus.button(first);
        let reaction = match press {
            Press::Enter if !is_enter_for_a_button => screen.on_enter(&mut self.model),
            _ => screen.on_key(&press, focus, &mut self.model),
        };
        if reaction.is_some() {
            return reaction;
        }
        match press {
            Press::Enter if is_enter_for_a_button => input::hand_to_widget(ctx, Key::Enter),
            Press::Space if focus.is_some() => input::hand_to_widget(ctx, Key::Space),
            Press::Move(step) => input::move_focus(ctx, step, first),
            Press::EnterInField => input::move_focus(ctx, FocusDirection::Next, first),
            Press::Scroll(pages, _) if page::scroll(ctx, pages) => return Some(Reaction::silent()),
            Press::Shortcut(shortcut, key) => {
                let refusal = Reaction::refuse(self.model.words().does_nothing(&key));
                return Some(self.shortcut(shortcut).unwrap_or(refusal));
            }
            invalid => {
                let message = screen.invalid_key(&invalid.key()?, &self.model);
                return Some(Reaction::refuse(message));
            }
        }
        None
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

    /// Carries out a reaction: changes the screen, sets the status bar's message, plays the tone and saves.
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
            Go::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        if let Some(button) = reaction.focus {
            self.focus.send_to(ctx, button);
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
        let screen = self.screens.top_mut();
        if screen.is_computers_turn(&self.model) && self.wait.left(self.model.now).is_zero() {
            return screen.move_computer(&mut self.model);
        }
        has_news.then(|| Reaction::say(self.model.message.clone()))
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

    /// Draws the status bar and the screen, and returns the screen's reaction to a click.
    fn draw(&mut self, ui: &mut Ui) -> Option<Reaction> {
        let words = self.model.words();
        let status = self.screens.top().status(self.enters_button(), &self.model);
        let status = status.with(&self.model.message, input::uses_pointer(ui), &words);

        placement::name_window(ui, say!(words, "title"), words.language);
        // `Hint` and `Review`, among others, take each other's place. With its assertions on, egui
        // would mark that in red as a clash of ids.
        ui.allow_widget_id_changes_in(ui.max_rect());
        let bar = status_bar::show(ui, &status);
        let panel = CentralPanel::default().frame(Frame::NONE.fill(theme::palette(ui).background));
        let reaction = panel
            .show(ui, |ui| self.screens.show(ui, &mut self.model))
            .inner;
        // A stock widget that changes the model needs no reaction of its own to be saved.
        let reaction = reaction.or_else(|| input::was_a_widget_used(ui).then(Reaction::silent));
        if reaction.is_some() {
            // What has just been drawn is out of date, so egui runs `ui` once more.
            ui.request_discard("a click has changed the screen");
        }
        confetti::show(ui, self.celebrates);

        let (screen, model) = (self.screens.top(), &self.model);
        self.speech.speak(ui, bar, &status.spoken, screen, model);
        self.focus
            .end_frame(ui, screen.takes_focus().then(|| screen.first_focus(model)));
        reaction
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.model.now = Duration::try_from_secs_f64(ui.time()).unwrap_or_default();
        self.focus.begin_frame(ui);

        let press = input::take_press(ui);
        if press.is_some() || input::has_a_click(ui) {
            self.model.notices.acknowledge();
        }
        // The status bar holds one message for each frame. So the computer moves only in a frame
        // without a key, or one of the two would never be shown.
        let reaction = if let Some(press) = press {
            self.press(ui, press)
        } else if ui.current_pass_index() == 0 {
            self.pass_time()
        } else {
            None
        };
        if let Some(reaction) = reaction {
            self.apply(ui, reaction);
        }
        if self.screens.top().is_computers_turn(&self.model) {
            ui.request_repaint_after(self.wait.left(self.model.now));
        }

        self.adapt(ui);
        if let Some(reaction) = self.draw(ui) {
            self.apply(ui, reaction);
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

//! The app, played through `egui_kittest` by accessible names and with real keyboards' events.

mod band;
mod bin;
mod class;
mod classes;
mod clicks;
mod coach;
mod computer;
mod double_clicks;
mod ear;
mod family;
mod fields;
mod keyboard;
mod languages;
mod layout;
mod learn;
mod names;
mod painted;
mod play;
mod players;
mod remember;
mod road;
mod screens;
mod seats;
mod settings;
mod start;
mod stock;
mod tournament;

use std::sync::mpsc::{self, Receiver};

use egui::accesskit::{Live, Role, Toggled};
use egui::{Event, Key, Modifiers, Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use strum::IntoEnumIterator;

use super::Model;
use super::app::App;
use crate::record::{Class, Command, Record};
use crate::save::{Placement, Store};
use crate::sound::Tone;
use crate::wording::say;

const SIZE: Vec2 = vec2(Placement::FIRST.width, Placement::FIRST.height);
const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);
const X_WINS: &str = "14253";

/// A text that names keys, as this system calls them. macOS has Cmd for Ctrl, and Cmd+F for F11.
fn native(text: &str) -> String {
    if cfg!(target_os = "macos") {
        text.replace("Ctrl", "Cmd").replace("F11", "Cmd+F")
    } else {
        text.into()
    }
}

/// What a key sends when it goes down: itself, then any text that it types.
fn down(key: Key, place: Key, modifiers: Modifiers, text: &str) -> Vec<Event> {
    let mut events = vec![key_event(key, place, modifiers, true)];
    if !text.is_empty() {
        events.push(Event::Text(text.into()));
    }
    events
}

fn up(key: Key, place: Key) -> Vec<Event> {
    vec![key_event(key, place, Modifiers::NONE, false)]
}

fn key_event(key: Key, place: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers,
    }
}

fn stroke(key: Key, place: Key, modifiers: Modifiers, text: &str) -> Vec<Event> {
    [down(key, place, modifiers, text), up(key, place)].concat()
}

/// A key of a US layout, pressed and released.
fn tap(key: Key) -> Vec<Event> {
    let text = match key.name() {
        "Space" => " ".into(),
        name if name.len() == 1 => name.to_lowercase(),
        _ => String::new(),
    };
    stroke(key, key, Modifiers::NONE, &text)
}

fn taps(characters: &str) -> Vec<Event> {
    let key = |c: char| Key::from_name(&c.to_string()).unwrap();
    characters.chars().map(key).flat_map(tap).collect()
}

/// Keeps the size that a real window would: the harness's own grows with egui's zoom.
struct RealSize(Vec2);

impl egui::Plugin for RealSize {
    fn debug_name(&self) -> &'static str {
        "RealSize"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        input.screen_rect = Some(Rect::from_min_size(
            egui::Pos2::ZERO,
            self.0 / ctx.zoom_factor(),
        ));
    }
}

/// The app, and what it has sent to the speaker.
struct Window(Harness<'static, App>, Receiver<Tone>);

impl Window {
    fn with(store: Store, size: Vec2) -> Self {
        let (choices, (speaker, tones)) = (store.saved().choices, mpsc::channel());
        let model = Model::new(store, choices, 1);
        let builder = Harness::builder().with_size(size).with_step_dt(0.02);
        // Whether a script can be drawn depends on this machine's fonts.
        let builder = builder.with_max_steps(200).allow_missing_glyphs();
        let builder = builder.with_context_setup(move |ctx| ctx.add_plugin(RealSize(size)));
        let harness = builder.build_eframe(|it| App::new(&it.egui_ctx, model, speaker, None));
        Self(harness, tones)
    }

    fn model(&self) -> &Model {
        &self.0.state().model
    }

    /// The name of the type of the screen in view.
    fn screen(&self) -> &'static str {
        let path = self.0.state().screens.top().type_name();
        path.rsplit("::").next().unwrap()
    }

    fn celebrates(&self) -> bool {
        self.0.state().celebrates
    }

    /// Changes what only the desktop or the launcher can.
    fn set(&mut self, change: impl FnOnce(&mut Model)) -> &mut Self {
        change(&mut self.0.state_mut().model);
        self.send(Vec::new())
    }

    fn resize(&mut self, size: Vec2) -> &mut Self {
        self.0.ctx.with_plugin(|real: &mut RealSize| real.0 = size);
        self.send(Vec::new())
    }

    fn sized(size: Vec2) -> Self {
        Self::with(Store::default(), size)
    }

    fn open() -> Self {
        Self::sized(SIZE)
    }

    /// Launch, Enter, and these moves.
    fn playing(digits: &str) -> Self {
        let mut window = Self::open();
        window.key(Key::Enter).keys(digits);
        window
    }

    /// Launch, these choices, and Enter.
    fn choosing(choices: &[&str]) -> Self {
        let mut window = Self::open();
        for choice in choices {
            window.chooses(choice);
        }
        window.key(Key::Enter);
        window
    }

    /// Clicks a choice of the start screen, which may be on the Options page.
    fn chooses(&mut self, choice: &str) -> &mut Self {
        if self.has(choice) {
            return self.click(choice);
        }
        let words = self.model().words();
        self.press(&say!(words, "options"))
            .press(choice)
            .press(&say!(words, "done"))
    }

    fn quit(&mut self) {
        eframe::App::on_exit(self.0.state_mut(), None);
    }

    /// Lets time pass in one frame.
    fn skip(&mut self, seconds: f64) -> &mut Self {
        self.0.input_mut().time = Some(self.0.ctx.time() + seconds);
        self.send(Vec::new())
    }

    /// Lets a second pass.
    fn wait(&mut self) -> &mut Self {
        self.0.run_steps(50);
        self
    }

    /// Delivers events in one frame.
    fn send(&mut self, events: Vec<Event>) -> &mut Self {
        self.0.input_mut().events.extend(events);
        self.0.step();
        self.0.input_mut().time = None;
        self.0.run();
        if self.model().store.wait() {
            // The writer may have met trouble.
            self.0.run();
        }
        self
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.send(tap(key))
    }

    fn keys(&mut self, characters: &str) -> &mut Self {
        for character in characters.chars() {
            self.send(taps(&character.to_string()));
        }
        self
    }

    fn ctrl(&mut self, key: Key) -> &mut Self {
        self.send(stroke(key, key, CTRL, ""))
    }

    fn node<'a>(&'a self, name: &'a str) -> egui_kittest::Node<'a> {
        self.0.get_by_label(name)
    }

    /// Where the control is whose name contains this.
    fn place(&self, name: &str) -> Rect {
        self.0.get_by_label_contains(name).rect()
    }

    fn has(&self, name: &str) -> bool {
        self.0.query_by_label(name).is_some()
    }

    /// A click that comes too late to be part of a double click.
    fn click(&mut self, name: &str) -> &mut Self {
        self.0.input_mut().time = Some(self.0.ctx.time() + 0.6);
        self.send(clicks::click_at(self.node(name).rect().center()))
    }

    /// A screen reader's click, which also reaches a button that is scrolled out of view.
    #[track_caller]
    fn press(&mut self, name: &str) -> &mut Self {
        let is_it = |it: &egui_kittest::kittest::AccessKitNode<'_>| {
            let label = it.label().unwrap_or_default();
            matches!(it.role(), Role::Button | Role::RadioButton | Role::CheckBox) && label == name
        };
        let Some(button) = self.0.query_by(is_it) else {
            panic!("there is no {name:?}");
        };
        button.click_accesskit();
        self.send(Vec::new())
    }

    fn focus(&mut self, name: &str) -> &mut Self {
        self.node(name).focus();
        self.0.run();
        self
    }

    fn is_chosen(&self, name: &str) -> bool {
        self.node(name).accesskit_node().toggled() == Some(Toggled::True)
    }

    fn focused(&self) -> Option<String> {
        let is_control = |role| !matches!(role, Role::Window);
        let node = self
            .0
            .query_by(|n| n.is_focused() && is_control(n.role()))?;
        node.accesskit_node().label().or(node.value())
    }

    fn status(&self) -> String {
        let bar = self.0.get_by(|node| node.live() == Live::Polite);
        bar.accesskit_node().label().unwrap()
    }

    /// What is painted in the status bar.
    fn visible_status(&self) -> String {
        self.words_in(self.0.get_by_role(Role::Status).rect())
            .join(" ")
    }

    /// Checks that a screen reader is told this.
    #[track_caller]
    fn tells(&mut self, phrase: &str) -> &mut Self {
        let status = self.status();
        assert!(
            status.contains(phrase),
            "{phrase:?} is not told in {status:?}"
        );
        self
    }

    /// Checks that this is painted in the status bar.
    #[track_caller]
    fn writes(&mut self, phrase: &str) -> &mut Self {
        let status = self.visible_status();
        assert!(
            status.contains(phrase),
            "{phrase:?} is not painted in {status:?}"
        );
        self
    }

    /// Checks that both the eye and the ear get this.
    #[track_caller]
    fn says(&mut self, phrase: &str) -> &mut Self {
        self.tells(phrase).writes(phrase)
    }

    /// The board, written as `X.O......`.
    fn board(&self) -> String {
        let name = self.0.get_by_role(Role::Group).accesskit_node().label();
        let squares = name.unwrap().replace("Board: ", "").replace("empty", ".");
        squares.replace([',', ';', ' '], "")
    }

    #[track_caller]
    fn shows(&mut self, board: &str) -> &mut Self {
        assert_eq!(self.board(), board);
        self
    }

    #[track_caller]
    fn scores(&mut self, [x, o, draws]: [u64; 3]) -> &mut Self {
        for name in [
            format!("Score X: {x}"),
            format!("Score O: {o}"),
            format!("Draws: {draws}"),
        ] {
            assert!(self.has(&name), "no {name:?}");
        }
        self
    }
}

//! The app, played through `egui_kittest` by accessible names and with real keyboards' events.

mod clicks;
mod coach;
mod computer;
mod keyboard;
mod layout;
mod play;
mod remember;
mod settings;

use egui::accesskit::{Live, Role, Toggled};
use egui::{Event, Key, Modifiers, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{App, SIZE, State};
use crate::controller::Setup;
use crate::save::Store;

const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);
const X_WINS: &str = "14253";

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

struct Window(Harness<'static, App>);

impl Window {
    fn with(state: State, size: Vec2) -> Self {
        let builder = Harness::builder().with_size(size).with_step_dt(0.02);
        let builder = builder.with_max_steps(200);
        Self(builder.build_eframe(|creation| App::new(&creation.egui_ctx, state)))
    }

    fn sized(size: Vec2) -> Self {
        Self::with(State::new(Store::default(), Setup::default(), 1), size)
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
            window.click(choice);
        }
        window.key(Key::Enter);
        window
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
        self.0.state().state.saver.store.wait();
        self.0.run();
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

    fn has(&self, name: &str) -> bool {
        self.0.query_by_label(name).is_some()
    }

    fn click(&mut self, name: &str) -> &mut Self {
        self.node(name).click();
        self.0.run();
        self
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
        node.accesskit_node().label()
    }

    fn status(&self) -> String {
        let bar = self.0.get_by(|node| node.live() == Live::Polite);
        bar.value().unwrap()
    }

    #[track_caller]
    fn says(&mut self, phrase: &str) -> &mut Self {
        let status = self.status();
        assert!(status.contains(phrase), "{phrase:?} is not in {status:?}");
        self
    }

    /// The board, written as `X.O......`.
    fn board(&self) -> String {
        let name = self
            .0
            .get_by_label_contains("Board: ")
            .accesskit_node()
            .label();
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

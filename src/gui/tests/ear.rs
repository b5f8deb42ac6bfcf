//! What is spoken and what is sounded. `tests/window` hears both through the real programs.

use super::*;
use crate::engine::Mark;

impl Window {
    pub(super) fn with_reader() -> Self {
        let mut window = Self::open();
        window.set(|model| model.desktop.has_reader = true);
        window
    }

    /// What is announced in the two seconds after some events. No two may come close together.
    pub(super) fn hears(&mut self, events: Vec<Event>) -> Vec<String> {
        let live = |window: &Self| {
            window
                .0
                .query_by(|it| it.live() == Live::Polite)?
                .accesskit_node()
                .label()
        };
        let (mut heard, mut last, mut quiet_frames) = (Vec::new(), live(self), 0);
        self.0.input_mut().events = events;
        for _ in 0..100 {
            self.0.step();
            quiet_frames += 1;
            if let Some(now) = live(self).filter(|now| Some(now) != last.as_ref()) {
                assert!(
                    std::mem::take(&mut quiet_frames) >= 8,
                    "{now} came too soon"
                );
                heard.push(now.trim_end().to_owned());
                last = Some(now);
            }
        }
        heard
    }

    pub(super) fn description(&self, name: &str) -> String {
        self.node(name)
            .accesskit_node()
            .description()
            .unwrap_or_default()
    }

    fn tones(&self) -> Vec<Tone> {
        self.1.try_iter().collect()
    }
}

#[test]
fn every_message_is_heard_once_and_in_order() {
    let mut window = Window::with_reader();
    window.click("Perfect");
    let start = "Game. You start. Click a square or press 1 to 9.";
    assert_eq!(window.hears(tap(Key::Enter)), [start]);
    let reply = "Computer (O) played square 5. It is your turn.";
    assert_eq!(window.hears(taps("1")), ["X played square 1.", reply]);
    assert_eq!(
        window.hears(taps("55")),
        ["Square 5 is taken. Choose an empty one."; 2]
    );
    assert!(window.hears(tap(Key::Tab)).is_empty());
    assert_eq!(
        window.hears(stroke(Key::B, Key::B, CTRL, "")),
        [
            "Board: X, empty, empty; empty, O, empty; empty, empty, empty. It is your turn. \
          Score X: 0, Score O: 0, Draws: 0."
        ]
    );
    assert!(window.hears(tap(Key::F1))[0].starts_with("How to play."));
}

#[test]
fn only_with_a_reader_is_the_status_bar_a_stop_of_tab() {
    let back = || stroke(Key::Tab, Key::Tab, Modifiers::SHIFT, "");
    assert_eq!(Window::open().send(back()).focused().unwrap(), "Settings");
    assert_eq!(
        Window::with_reader().send(back()).focused().unwrap(),
        "Press Enter to start."
    );
}

#[test]
fn with_a_reader_tab_comes_round_through_the_status_bar_and_never_stops_at_the_pane() {
    let mut window = Window::with_reader();
    window.0.ctx.set_os(egui::os::OperatingSystem::Nix);
    let first = window.wait().key(Key::Tab).focused().unwrap();
    window.send(stroke(Key::Tab, Key::Tab, Modifiers::SHIFT, ""));
    assert!(window.0.get_by_role(Role::Status).is_focused());
    assert_eq!(window.key(Key::Tab).focused().unwrap(), first);
}

#[test]
fn controls_explain_themselves_and_how_to_play_is_read_by_tab() {
    let mut window = Window::open();
    assert_eq!(
        window.description("Medium"),
        "Opponent: 3 of 5. The computer avoids the simple mistakes."
    );
    assert_eq!(
        window.key(Key::Enter).description("Undo"),
        "You can't use this now."
    );
    assert_eq!(window.keys("5").description("Undo"), "");
    window.key(Key::F1).key(Key::Tab);
    assert_eq!(
        window.focused().unwrap(),
        "Line: X and O take turns. Three in a line wins."
    );
}

#[test]
fn each_event_has_its_tone_until_sound_is_switched_off() {
    let (x, o) = (Tone::Move(Mark::X), Tone::Move(Mark::O));
    let mut window = Window::playing("11q4253");
    assert_eq!(
        window.tones(),
        [x, Tone::Refusal, Tone::Refusal, o, x, o, Tone::Win]
    );
    assert_eq!(
        window.ctrl(Key::N).keys("159287364").tones().pop(),
        Some(Tone::Draw)
    );
    window.key(Key::Escape).click("Perfect").key(Key::Enter);
    window.keys("1").wait().keys("2").wait().keys("4").wait();
    assert_eq!(window.tones(), [x, o, x, o, x, Tone::Loss]);
    window
        .key(Key::Escape)
        .click("Learn")
        .key(Key::Enter)
        .answer(true);
    assert_eq!(window.tones(), [Tone::Solved]);

    window
        .key(Key::Escape)
        .key(Key::Escape)
        .click("Settings")
        .click("Sound");
    assert!(
        window
            .key(Key::Escape)
            .key(Key::Enter)
            .keys("55")
            .tones()
            .is_empty()
    );
}

#[test]
fn after_many_quick_presses_the_stale_messages_are_dropped() {
    let mut window = Window::with_reader();
    window.hears(tap(Key::Enter));
    let heard = window.hears([taps(&"q".repeat(30)), taps("5")].concat());
    assert_eq!(heard.len(), 3);
    assert!(heard[2].starts_with("X played square 5."));
}

#[test]
fn only_for_orca_does_a_pane_hold_the_focus() {
    use egui::os::OperatingSystem::{Mac, Nix, Windows};
    for (system, has_pane) in [(Nix, true), (Windows, false), (Mac, false)] {
        let mut window = Window::open();
        window.0.ctx.set_os(system);
        window.set(|model| model.desktop.has_reader = true).wait();
        assert_eq!(
            window.0.ctx.memory(egui::Memory::focused).is_some(),
            has_pane
        );
    }
}

//! The table of clicks, with real hands' timing.

use egui::{PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};
use proptest::prelude::*;

use super::*;
use crate::engine::tests::{after, square};
use crate::testing::seeded;

pub fn button(pos: Pos2, pressed: bool) -> Vec<Event> {
    let button = Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    vec![Event::PointerMoved(pos), button]
}

pub fn click_at(pos: Pos2) -> Vec<Event> {
    [button(pos, true), button(pos, false)].concat()
}

impl Window {
    /// Lets events arrive after a pause. Without one they share a frame with those before.
    fn after(&mut self, seconds: f64, events: Vec<Event>) -> &mut Self {
        if seconds > 0.0 {
            self.0.step();
            self.0.input_mut().time = Some(self.0.ctx.time() + seconds);
        }
        self.0.input_mut().events.extend(events);
        self
    }
}

#[test]
fn clicks_and_keys_in_one_frame_all_count_in_order() {
    let board = Window::playing("");
    let [one, nine] = ["Square 1", "Square 9"].map(|name| board.place(name).center());
    let mut window = Window::open();
    let start = window.node("Start").rect().center();
    window.send(
        [
            click_at(start),
            click_at(one),
            taps("5"),
            click_at(nine),
            taps("3"),
        ]
        .concat(),
    );
    window.shows("X.O.O...X");
}

#[test]
fn the_rest_of_a_double_click_presses_nothing_on_the_next_screen() {
    let fresh = Window::playing("").status();
    for pause in [0.0, 0.36, 0.49] {
        let mut window = Window::open();
        let start = window.node("Start").rect().center_top() + vec2(30.0, 3.0);
        for _ in 0..3 {
            window.after(pause, click_at(start));
        }
        assert_eq!(window.send(vec![]).status(), fresh);
        assert_ne!(
            window.after(0.6, click_at(start)).send(vec![]).status(),
            fresh
        );
    }
}

#[test]
fn no_clicks_on_the_spot_of_a_reset_answer_its_question() {
    for (x, y, pause) in [(0.1, 0.5, 0.0), (0.1, 0.1, 0.4), (0.9, 0.9, 0.7)] {
        let mut window = Window::playing(X_WINS);
        window.click("Menu").click("Settings").wait();
        let spot = window.place("Reset scores").lerp_inside(vec2(x, y));
        for _ in 0..4 {
            window.after(pause, click_at(spot));
        }
        window.send(vec![]).tells("Reset every score");
        window.send([Key::Escape, Key::Escape, Key::Enter].map(tap).concat());
        window.scores([1, 0, 0]);
    }
}

#[test]
fn the_answer_to_a_reset_never_covers_the_button_that_asked() {
    for size in super::layout::SIZES {
        let mut window = Window::sized(size);
        window.key(Key::Enter).keys(X_WINS);
        for name in ["Reset this score", "Reset scores"] {
            let asking = window.node(name).rect();
            let answer = window.click(name).node("Yes, reset").rect();
            assert!(!asking.intersects(answer), "{name} in {size}");
            window
                .key(Key::Escape)
                .key(Key::Escape)
                .press("Settings")
                .wait();
        }
    }
}

#[test]
fn undo_and_redo_stay_where_they_are_when_the_game_ends() {
    let mut window = Window::playing("1425");
    let places = ["Undo", "Redo"].map(|name| window.place(name));
    window.keys("3");
    assert_eq!(["Undo", "Redo"].map(|name| window.place(name)), places);
    let edge = places[0].right_center() - vec2(2.0, 0.0);
    window.send([click_at(edge), click_at(edge)].concat());
    window.shows("XX.O.....");
}

/// What winit and egui make of a finger: its own event, and the mouse's.
fn finger(phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let touch = Event::Touch {
        device_id: TouchDeviceId(1),
        id: TouchId(1),
        phase,
        pos,
        force: None,
    };
    let as_mouse = match phase {
        TouchPhase::Start => button(pos, true),
        TouchPhase::Move => vec![Event::PointerMoved(pos)],
        _ => [button(pos, false), vec![Event::PointerGone]].concat(),
    };
    [vec![touch], as_mouse].concat()
}

impl Window {
    fn slide_finger(&mut self, from: Pos2, by: Vec2) -> &mut Self {
        self.send(finger(TouchPhase::Start, from));
        for part in [0.25, 0.5, 1.0] {
            self.send(finger(TouchPhase::Move, from + part * by));
        }
        self.wait().send(finger(TouchPhase::End, from + by)).wait()
    }
}

#[test]
fn a_finger_that_scrolls_a_list_presses_nothing_and_one_that_rests_does() {
    let mut window = Window::open();
    let fork = window.click("Learn").wait().place("Fork, 0 of 5");
    window.slide_finger(fork.center(), vec2(0.0, -3.0));
    assert!(window.has("Show me"));

    window.key(Key::Escape).wait();
    window.slide_finger(fork.center(), vec2(0.0, -80.0));
    assert!(window.place("Fork, 0 of 5").top() < fork.top() - 50.0);
}

#[test]
fn a_slow_finger_that_slides_on_its_square_plays_it() {
    let mut window = Window::playing("");
    let square = window.place("Square 5").center();
    window
        .slide_finger(square, vec2(30.0, 30.0))
        .shows("....X....");
}

#[test]
fn a_release_outside_the_pressed_square_plays_nothing() {
    let mut window = Window::playing("");
    let [five, six] = ["Square 5", "Square 6"].map(|name| window.place(name).center());
    window.send(button(five, true)).send(button(six, false));
    window.shows(".........");
}

/// A press and a release, each at a part of the board's width and height, and their timing.
#[derive(Clone, Debug)]
struct Gesture {
    pause: f64,
    from: (f32, f32),
    duration: f64,
    drift: (f32, f32),
}

fn any_gesture() -> impl Strategy<Value = Gesture> {
    let time = || prop_oneof![Just(0.0), 0.0..0.6, 0.6..5.0];
    let drift = || prop_oneof![2 => Just(0.0), 3 => -0.05..0.05_f32, 1 => -0.6..0.6_f32];
    let from = (0.0..1.0_f32, 0.0..1.0_f32);
    (time(), from, time(), (drift(), drift())).prop_map(|(pause, from, duration, drift)| Gesture {
        pause,
        from,
        duration,
        drift,
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The hand begins with one to three clicks on Start, which lies over the bottom row.
    #[test]
    fn the_moves_are_the_presses_that_were_released_on_their_square(
        repeats in prop::collection::vec(0.0..0.45_f64, 0..3),
        gestures in prop::collection::vec(any_gesture(), 1..14),
    ) {
        let game = Window::playing("");
        let (board, mut window) = (game.place("Board: "), Window::open());
        let cells: Vec<Rect> = (1..=9).map(|n| game.place(&format!("Square {n},"))).collect();
        let start = window.node("Start").rect().center_top() + vec2(0.0, 2.0);
        window.after(1.0, click_at(start));
        for pause in repeats {
            window.after(pause, click_at(start));
        }

        let mut expected = after("");
        for Gesture { pause, from, duration, drift } in gestures {
            let from = board.lerp_inside(Vec2::from(from));
            let to = from + board.size() * Vec2::from(drift);
            prop_assume!(from.distance(start) > 10.0);
            window.after(pause, button(from, true)).after(duration, button(to, false));
            let clicked = (1..=9).zip(&cells).find(|(_, c)| c.contains(from) && c.contains(to));
            let played = clicked.and_then(|(number, _)| expected.play(square(number)).ok());
            expected = played.unwrap_or(expected);
        }
        prop_assert_eq!(window.send(vec![]).board(), expected.board().written());
    }
}

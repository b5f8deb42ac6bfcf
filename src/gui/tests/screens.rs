//! What every screen does alike: Enter, the focus, refusals and scrolling.

use super::*;

#[test]
fn enter_in_a_review_shows_the_next_move() {
    let mut window = Window::playing(X_WINS);
    window
        .ctrl(Key::R)
        .says("Move 2:")
        .key(Key::Enter)
        .says("Move 3:")
        .shows("XX.O.....");
}

#[test]
fn how_to_play_leads_back_to_a_lesson_as_it_was() {
    let mut window = Window::open();
    let task = window.click("Learn").key(Key::Enter).visible_status();
    assert_eq!(window.key(Key::F1).key(Key::Escape).visible_status(), task);
}

#[test]
fn a_refusal_ends_with_the_next_action_whatever_that_is() {
    for action in ["Animations", "Sound", "Dark"] {
        let mut window = Window::open();
        window.click("Settings").keys("q").says("does nothing");
        assert_eq!(
            window.press(action).visible_status(),
            "Press Esc to go back."
        );
    }
}

#[test]
fn a_question_takes_the_focus_to_cancel_and_gives_it_back() {
    let mut window = Window::playing(X_WINS);
    window.key(Key::Enter).focus("Reset this score");
    for cancel in [Key::Enter, Key::Escape, Key::Space] {
        assert_eq!(window.key(Key::Enter).focused().unwrap(), "Cancel");
        assert_eq!(window.key(cancel).focused().unwrap(), "Reset this score");
    }
    window.shows(".........").scores([1, 0, 0]);
}

#[test]
fn the_paging_keys_scroll_a_page_that_can() {
    let mut window = Window::sized(vec2(320.0, 440.0));
    window.key(Key::F1);
    let [top, down, end, up, home] = [Key::Home, Key::PageDown, Key::End, Key::PageUp, Key::Home]
        .map(|key| window.key(key).place(&native("Ctrl+Q: Quit")).top());
    assert!(
        end < up && end < down && up < top && down < top,
        "{top} {down} {end} {up}"
    );
    assert!((home - top).abs() < 0.5);
    assert!(!window.status().contains("nothing"));
    Window::open()
        .key(Key::PageDown)
        .says("PageDown does nothing");
}

#[test]
fn outcomes_are_heard_to_be_on_while_a_hint_stays_in_view() {
    let mut window = Window::with_reader();
    window.key(Key::Enter).ctrl(Key::I).wait();
    let heard = window.hears(stroke(Key::O, Key::O, CTRL, ""));
    assert_eq!(
        heard,
        ["Outcomes are on. They show what happens if both play their best."]
    );
    window.writes("Play ");
}

#[test]
fn a_shortcut_that_does_nothing_on_a_screen_says_so() {
    let mut window = Window::open();
    window
        .ctrl(Key::Z)
        .says(&native("Ctrl+Z does nothing here."));
    window
        .click("Learn")
        .key(Key::Enter)
        .ctrl(Key::O)
        .says(&native("Ctrl+O does nothing here."));
}

#[test]
fn the_mouses_back_button_and_alt_left_do_what_esc_does() {
    let back_button = [true, false].map(|pressed| Event::PointerButton {
        pos: egui::pos2(100.0, 300.0),
        button: egui::PointerButton::Extra1,
        pressed,
        modifiers: Modifiers::NONE,
    });
    let alt_left = stroke(Key::ArrowLeft, Key::ArrowLeft, Modifiers::ALT, "");
    for back in [back_button.into(), alt_left] {
        let mut window = Window::playing(X_WINS);
        assert!(window.ctrl(Key::R).send(back.clone()).has("Play again"));
        assert!(window.send(back).has("Start"));
    }
}

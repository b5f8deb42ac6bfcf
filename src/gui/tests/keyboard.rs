//! The table of keys, with the events that each layout really sends.

use egui::{ViewportCommand, ViewportId};

use super::*;

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;

#[test]
fn four_is_square_four_on_any_layout() {
    for (layout, events) in [
        ("US", stroke(Key::Num4, Key::Num4, NONE, "4")),
        ("French", stroke(Key::Quote, Key::Num4, NONE, "'")),
        ("French, Shift", stroke(Key::Num4, Key::Num4, SHIFT, "4")),
        ("Czech", stroke(Key::Num4, Key::Num4, NONE, "č")),
        ("Persian", stroke(Key::Num4, Key::Num4, NONE, "۴")),
        (
            "Programmer Dvorak",
            stroke(Key::Num4, Key::Num9, SHIFT, "4"),
        ),
        ("Num Lock off", stroke(Key::ArrowLeft, Key::Num4, NONE, "")),
        ("input method", vec![Event::Text("４".into())]),
    ] {
        let mut window = Window::playing("");
        window.send(events);
        assert!(window.has("Square 4, X"), "{layout}");
        window.shows("...X.....").says("your turn");
        assert_eq!(window.focused(), None, "{layout}");
    }
}

#[test]
fn other_keys_are_refused_by_name() {
    let mut window = Window::playing("5");
    let alt_gr = down(Key::AltRight, Key::AltRight, NONE, "");
    for (name, events) in [
        ("\"0\"", tap(Key::Num0)),
        ("\"q\"", tap(Key::Q)),
        ("\"@\"", stroke(Key::Num2, Key::Num2, SHIFT, "@")),
        ("F5", tap(Key::F5)),
        ("Enter", tap(Key::Enter)),
        ("Space", tap(Key::Space)),
        ("Home", tap(Key::Home)),
        ("\"*\"", vec![Event::Text("*".into())]),
        ("\"ش\"", stroke(Key::A, Key::A, NONE, "ش")),
        (
            "\"²\"",
            [alt_gr, stroke(Key::Num2, Key::Num2, NONE, "²")].concat(),
        ),
    ] {
        window
            .send(events)
            .tells(&format!("{name} is not a square"))
            .writes("is not a square");
        window.shows("....X....").says("Player 2 (O)");
    }
}

#[test]
fn modifiers_locks_and_other_chords_do_nothing() {
    let mut window = Window::playing("5");
    let before = window.status();
    let windows_key = down(Key::SuperLeft, Key::SuperLeft, NONE, "");
    for events in [
        tap(Key::ShiftLeft),
        tap(Key::ControlRight),
        tap(Key::CapsLock),
        tap(Key::NumLock),
        tap(Key::AudioVolumeUp),
        tap(Key::MediaPlayPause),
        stroke(Key::Num1, Key::Num1, CTRL, ""),
        stroke(Key::Num1, Key::Num1, Modifiers::ALT, "1"),
        stroke(Key::Z, Key::Z, CTRL | Modifiers::ALT, ""),
        [windows_key, taps("1")].concat(),
    ] {
        assert_eq!(window.send(events).status(), before);
    }
}

#[test]
fn a_held_key_is_one_press() {
    let mut window = Window::playing("");
    for _ in 0..60 {
        window.send(down(Key::Num5, Key::Num5, NONE, "5"));
    }
    window.shows("....X....").says("your turn");
    window
        .send(up(Key::Num5, Key::Num5))
        .keys("5")
        .says("taken");
}

#[test]
fn a_held_key_that_egui_does_not_know_is_one_press() {
    let mut window = Window::playing("");
    for repeat in 1..30 {
        window.0.input_mut().time = Some(f64::from(repeat) * 0.04 + 10.0);
        window.0.input_mut().events.push(Event::Text("５".into()));
        window.0.step();
    }
    window.shows("....X....").says("your turn");
}

#[test]
fn a_key_released_in_another_window_works_again() {
    let mut window = Window::playing("");
    window.send(down(Key::Num5, Key::Num5, NONE, "5"));
    window.send(vec![
        Event::WindowFocused(false),
        Event::WindowFocused(true),
    ]);
    window.keys("5").says("taken");
}

#[test]
fn presses_in_one_frame_all_count_in_order() {
    let mut window = Window::open();
    window.send([tap(Key::Enter), taps("12")].concat());
    window.shows("XO.......");
    let keys = [
        Key::Tab,
        Key::ArrowDown,
        Key::Enter,
        Key::ArrowRight,
        Key::Space,
    ];
    window.send(keys.map(tap).concat()).shows("XO.XO....");
}

#[test]
fn the_enter_that_wins_does_not_restart() {
    let mut window = Window::playing("1425");
    window.focus("Square 3, empty");
    for _ in 0..30 {
        window.send(down(Key::Enter, Key::Enter, NONE, ""));
    }
    window.shows("XXXOO....").says("wins");
    window.send(up(Key::Enter, Key::Enter)).key(Key::Enter);
    window.shows(".........");
}

#[test]
fn enter_after_the_end_presses_a_focused_button_that_is_no_square() {
    let mut window = Window::playing(X_WINS);
    window.focus("Undo").key(Key::Enter).shows("XX.OO....");
}

#[test]
fn arrows_travel_the_board_as_a_grid() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let mut window = Window::playing("");
    let path = [
        ArrowUp, ArrowUp, ArrowUp, ArrowRight, ArrowRight, ArrowDown, ArrowDown, ArrowLeft,
    ];
    for (key, square) in path.into_iter().zip([5, 2, 2, 3, 3, 6, 9, 8]) {
        let focused = window.key(key).focused().unwrap();
        assert_eq!(focused, format!("Square {square}, empty"));
    }
    let below = window.key(ArrowLeft).key(ArrowDown).focused().unwrap();
    assert_eq!(below, "Undo");
}

#[test]
fn down_goes_through_a_whole_list_before_it_reaches_the_buttons_under_it() {
    let mut window = Window::open();
    window.click("Learn").key(Key::ArrowDown);
    let mut reached = std::collections::BTreeSet::new();
    for _ in 0..13 {
        reached.insert(window.focused().unwrap());
        window.key(Key::ArrowDown);
    }
    // Twelve lessons and the six rules.
    reached.retain(|it| it.contains(", 0 of ") || it == "The six rules");
    assert_eq!(reached.len(), 13);
}

#[test]
fn the_focus_follows_a_readers_click_and_none_comes_of_a_mouses() {
    let mut window = Window::open();
    window.focus("Easy").press("Hard");
    assert_eq!(window.focused().unwrap(), "Hard");
    assert_eq!(window.click("Medium").focused(), None);
}

#[test]
fn a_field_has_its_text_before_the_enter_and_a_key_released_in_it_works_again() {
    let mut window = Window::open();
    window.click("Players").focus("New player");
    let space = || down(Key::Space, Key::Space, NONE, " ");
    window.send(space()).send(up(Key::Space, Key::Space));
    window.send([taps("ada"), tap(Key::Enter)].concat());
    assert_eq!(window.model().record.roster().named().count(), 1);
    assert!(window.focus("New player").send(space()).has("Cancel"));
}

#[test]
fn tab_goes_round_and_the_focus_outlives_a_screen() {
    let mut window = Window::playing("");
    let back = || stroke(Key::Tab, Key::Tab, SHIFT, "");
    assert_eq!(window.send(back()).focused().unwrap(), "Menu");
    assert_eq!(window.key(Key::Tab).focused().unwrap(), "Square 1, empty");
    assert_eq!(
        window.send(back()).key(Key::Space).focused().unwrap(),
        "Start"
    );
    assert_eq!(window.key(Key::Enter).focused().unwrap(), "Square 5, empty");
}

#[test]
fn shortcuts_undo_redo_restart_and_quit() {
    let mut window = Window::playing("15");
    window.ctrl(Key::Z).ctrl(Key::Z).shows(".........");
    window.ctrl(Key::Y).shows("X........");
    window
        .send(stroke(Key::Z, Key::W, CTRL | SHIFT, ""))
        .shows("X...O....");
    window.ctrl(Key::N).shows(".........");

    for (layout, key, place, quits) in [
        ("US", Key::Q, Key::Q, true),
        ("Greek", Key::Semicolon, Key::Q, true),
        ("French Q", Key::Q, Key::A, true),
        ("French A", Key::A, Key::Q, false),
    ] {
        window.0.input_mut().events = stroke(key, place, CTRL, "");
        window.0.step();
        let commands = &window.0.output().viewport_output[&ViewportId::ROOT].commands;
        assert_eq!(
            commands.contains(&ViewportCommand::Close),
            quits,
            "{layout}"
        );
    }
}

#[test]
fn a_remapped_modifier_keeps_a_digits_key_from_playing() {
    for modifier in [Key::CapsLock, Key::Menu, Key::IntlBackslash] {
        let mut window = Window::playing("");
        window.send(down(modifier, modifier, NONE, ""));
        window.send(stroke(Key::OpenCurlyBracket, Key::Num7, NONE, "{"));
        window.says("\"{\" is not a square").shows(".........");
        window.send(up(modifier, modifier)).keys("7");
        window.shows("......X..");
    }
}

#[test]
fn keys_that_overlap_in_quick_typing_all_play() {
    let mut window = Window::open();
    window.send(down(Key::Enter, Key::Enter, NONE, ""));
    window.send(down(Key::Num1, Key::Num1, NONE, "&"));
    window.send(down(Key::Num2, Key::Num2, NONE, "é"));
    window.shows("XO.......");
}

#[test]
fn the_bar_names_enter_only_while_enter_does_that() {
    let mut game = Window::playing(X_WINS);
    let mut lesson = Window::studying("Win, 0 of 5");
    let mut rules = Window::studying("The six rules");
    let mut naming = Window::open();
    lesson.answer(true);
    naming.press("Players").press("New player");
    for (window, other) in [
        (&mut game, "Undo"),
        (&mut lesson, "Back"),
        (&mut rules, "Back"),
        (&mut naming, "Cancel"),
    ] {
        assert!(
            !window
                .tells("Press Enter")
                .focus(other)
                .visible_status()
                .contains("Enter"),
            "{other}"
        );
    }
}

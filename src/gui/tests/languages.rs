//! Languages, names and the keypad's numbering.

use tempfile::TempDir;

use super::remember::launch;
use super::*;
use crate::wording::Language;

#[test]
fn the_language_is_the_desktops_or_the_flags_until_one_is_chosen() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window.set(|model| model.desktop.language = Language::of_locale("fr-CA").unwrap());
    window.says("Entrée").click("Réglages").click("Deutsch");
    assert!(window.has("Sprache") && window.is_chosen("Deutsch"));
    for (flag, enter) in [("system", "Entrée"), ("ES", "Intro")] {
        window.set(|model| model.language_flag = Some(flag.into()));
        window.key(Key::Escape).says(enter);
    }
    drop(window);
    launch(&folder).says("Drücke");
}

#[test]
fn without_a_font_for_the_language_the_window_is_in_english_and_says_why() {
    let mut window = Window::open();
    window
        .click("Settings")
        .click("简体中文")
        .says("No font for the language zh-CN");
    window.key(Key::Escape).says("No font").says("Press Enter");
}

impl Window {
    pub(super) fn types(&mut self, field: &str, events: Vec<Event>) -> &mut Self {
        self.field(field).focus();
        self.send(Vec::new()).send(events)
    }
}

#[test]
fn whatever_is_typed_stays_a_name_and_survives_a_restart() {
    let longest = "W".repeat(32);
    for (typed, shown) in [
        ("{$x}", "{$x}"),
        ("R2-D2", "R2-D2"),
        ("李明", "李明"),
        ("yes", "yes"),
        (&"W".repeat(40), &longest),
        ("   ", "Player 1"),
        (" Ada\nLovelace\t", "Ada Lovelace"),
    ] {
        let folder = TempDir::new().unwrap();
        launch(&folder).names([typed, ""]).quit();
        let mut window = launch(&folder);
        window
            .key(Key::Enter)
            .keys("1593")
            .ctrl(Key::I)
            .is_legible();
        assert_eq!(window.signs(), "......+..");
        window
            .keys("748")
            .tells(&format!("{shown} (X) wins"))
            .is_legible();
    }
}

#[test]
fn keys_typed_into_a_name_play_nothing() {
    let mut window = Window::open();
    let keys = [
        taps("a5x"),
        tap(Key::Backspace),
        tap(Key::Space),
        taps("b"),
        tap(Key::Enter),
    ];
    window
        .opens_seat("X")
        .send(keys.concat())
        .opens_seat("O")
        .keys("c")
        .key(Key::Enter);
    window.click("Start").shows(".........");
    window
        .says("a5 b (X) starts")
        .keys("1")
        .says("c (O), your turn");
    window
        .key(Key::Escape)
        .click("Perfect")
        .key(Key::Enter)
        .keys("1")
        .wait();
    window
        .says("Computer (O) played")
        .says("a5 b (X), your turn");
}

#[test]
fn with_one_at_the_bottom_seven_is_the_top_left_and_no_mark_moves() {
    let mut window = Window::playing("3");
    window
        .key(Key::Escape)
        .click("Settings")
        .click("1 at the bottom");
    window.key(Key::Escape).key(Key::Enter).shows("..X......");
    window
        .keys("7")
        .shows("O.X......")
        .tells("O played square 7");
    assert!(window.has("Square 9, X") && window.has("Square 7, O"));
    window.keys("9").says("Square 9 is taken");
    window
        .ctrl(Key::N)
        .keys("7539")
        .ctrl(Key::I)
        .says("Play 1:")
        .says("both 2 and 4");
}

#[test]
fn a_screen_reader_is_told_the_language() {
    let mut window = Window::open();
    window.click("Settings").click("Deutsch");
    assert_eq!(
        window.0.root().accesskit_node().data().language(),
        Some("de")
    );
}

#[test]
fn the_words_of_a_hebrew_name_are_drawn_from_right_to_left() {
    for (name, drawn) in [
        ("דוד לוי", "לוי דוד"),
        ("בת-אל", "אל-בת"),
        ("ג'ורג' לוי", "לוי 'ורג'ג"),
        ("ג’ני", "ני’ג"),
    ] {
        let mut window = Window::open();
        assert!(
            window
                .names([name, ""])
                .press("Options")
                .paints(&format!("{drawn} (X) begins."))
        );
        window
            .click("Done")
            .click("Start")
            .tells(&format!("{name} (X) starts"));
        assert!(
            window
                .words_in(window.place("Score X"))
                .contains(&drawn.into()),
            "{name}"
        );
    }
}

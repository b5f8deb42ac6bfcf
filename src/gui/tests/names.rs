//! Typing a name.

use super::*;

#[test]
fn a_name_that_is_cut_says_so_as_it_is_typed_and_after() {
    let long = || vec![Event::Paste("Alexander Konstantinos Papadopoulos".into())];
    let cut = "Cut to 32 characters: Alexander Konstantinos Papadopou.";
    let mut window = Window::open();
    window
        .press("Players")
        .press("New player")
        .send(long())
        .says(cut);
    window.key(Key::Enter).says(cut);
    let mut window = Window::open();
    window
        .press("Settings")
        .types("Name for O", long())
        .says(cut);
    window.press("Back").says(cut);
}

#[test]
fn each_dialog_begins_afresh_with_the_name_selected() {
    let mut window = Window::open();
    window
        .press("Players")
        .adds("Alexander")
        .press("New player");
    window.keys("al").key(Key::Escape).press("Rename");
    window
        .ctrl(Key::Z)
        .key(Key::Enter)
        .says("Alexander plays X");
    window
        .press("Rename")
        .keys("k")
        .key(Key::Enter)
        .says("k plays X");
    assert!(window.table()[0].starts_with("k, "));
}

#[test]
fn esc_drops_a_half_typed_name_in_settings() {
    let mut window = Window::open();
    window
        .press("Settings")
        .types("Name for X", taps("ad"))
        .key(Key::Escape);
    assert_eq!(window.press("Players").table().len(), 1);
}

#[test]
fn settings_says_when_a_corrected_name_is_a_new_player() {
    let mut window = Window::open();
    window
        .press("Settings")
        .types("Name for X", taps("bne"))
        .key(Key::Enter);
    assert!(!window.status().contains("new player"));
    window
        .types("Name for X", vec![])
        .ctrl(Key::A)
        .keys("ben")
        .key(Key::Enter);
    window.says("ben is a new player").says("Rename in Players");
}

#[test]
fn the_word_for_the_guest_is_refused() {
    let mut window = Window::open();
    window.press("Players").adds("guest").says("has no name");
}

#[test]
fn stacked_accents_are_kept_but_not_all_drawn() {
    let name = format!("Za{}", "\u{301}".repeat(15));
    let mut window = Window::open();
    window.press("Players").adds(&name).tells(&name);
    assert!(window.paints("Za\u{301}\u{301}") && !window.paints(&name));
}

#[test]
fn no_message_about_a_name_is_lost_to_the_click_that_ends_the_typing() {
    let long = "W".repeat(40);
    for (typed, message) in [
        ("Guest", "has no name"),
        ("Ben", "new player"),
        (&long, "Cut to"),
    ] {
        for target in ["Back", "Dark", "Name for O"] {
            let mut window = Window::open();
            window.names(["Ada", ""]).press("Settings");
            window
                .types("Name for X", vec![])
                .ctrl(Key::A)
                .send(vec![Event::Paste(typed.into())]);
            let place = window
                .0
                .get_all_by_label(target)
                .last()
                .unwrap()
                .rect()
                .center();
            window.send(clicks::button(place, true)).wait();
            window
                .send(clicks::button(place, false))
                .wait()
                .says(message);
        }
    }
}

#[test]
fn one_name_on_both_seats_gets_the_same_warning_on_every_screen() {
    let warning = "Ada plays X. Ada plays O. The table won't count that game.";
    let mut window = Window::open();
    window.names(["Ada", ""]).press("Settings");
    window
        .types("Name for O", taps("ada"))
        .key(Key::Enter)
        .says(warning);
    window
        .key(Key::Escape)
        .says(warning)
        .press("Players")
        .says(warning);
    assert!(
        !window
            .key(Key::Escape)
            .press("Easy")
            .status()
            .contains("table")
    );
}

#[test]
fn the_start_screen_says_when_the_computer_takes_a_players_seat() {
    let mut window = Window::open();
    window.names(["", "Mirela"]).press("Easy");
    window.says("The computer plays O in place of Mirela. Guest plays X.");
    assert_eq!(window.press("Friend").status(), "Press Enter to start.");
}

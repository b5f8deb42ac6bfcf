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
    window.opens_seat("O").send(long()).says(cut);
    window.click("Done").says(cut);
}

#[test]
fn each_dialog_begins_afresh_with_the_name_selected() {
    let mut window = Window::open();
    window
        .press("Players")
        .adds("Alexander")
        .press("New player");
    window
        .keys("al")
        .key(Key::Escape)
        .clicks_on("Alexander")
        .press("Rename");
    assert!(window.ctrl(Key::Z).key(Key::Enter).paints("Alexander"));
    window
        .press("Rename")
        .keys("k")
        .key(Key::Enter)
        .press("Back")
        .says("k plays X");
    assert!(
        window
            .key(Key::Escape)
            .opens_seat("X")
            .keys("b")
            .key(Key::Enter)
            .has("X: b")
    );
}

#[test]
fn esc_drops_a_half_typed_name() {
    let mut window = Window::open();
    window.opens_seat("X").keys("ad").key(Key::Escape);
    assert_eq!(window.press("Players").table().len(), 1);
}

#[test]
fn the_word_for_the_guest_is_refused() {
    let mut window = Window::open();
    window
        .press("Players")
        .adds("guest")
        .says("word for the guest");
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
    for (typed, message) in [("Guest", "word for the guest"), (&long, "Cut to")] {
        let mut window = Window::open();
        let done = window
            .opens_seat("X")
            .send(vec![Event::Paste(typed.into())])
            .place("Done")
            .center();
        window.send(clicks::button(done, true)).wait();
        window
            .send(clicks::button(done, false))
            .wait()
            .says(message);
    }
}

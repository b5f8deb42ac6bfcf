//! The start screen, and its Options page.

use super::clicks::click_at;
use super::layout::{LONG_NAMES, languages};
use super::*;
use crate::gui::platform::placement::MIN_SIZE;
use crate::gui::theme::Palette;

impl Window {
    /// The middle of the start screen's picture, which stands above the title.
    fn picture(&self) -> egui::Pos2 {
        self.0.get_by_role(Role::Heading).rect().center_top() - vec2(0.0, 50.0)
    }
}

#[test]
fn a_first_launch_has_fourteen_controls() {
    let mut window = Window::open();
    let stops: Vec<String> = (0..15)
        .map(|_| window.key(Key::Tab).focused().unwrap())
        .collect();
    assert_eq!(
        stops.join("|"),
        "Players|Friend|Easy|Medium|Hard|Perfect|X: Player 1|Swap sides|O: Player 2|Options|Start|Learn|How to play|Settings|Players"
    );
    assert!(!window.paints("★"));
}

#[test]
fn it_never_scrolls_in_any_language_with_continue_and_a_tournament() {
    let mut window = Window::in_tournament(SIZE, &LONG_NAMES.join("\n"));
    window
        .key(Key::Enter)
        .keys("5")
        .key(Key::Escape)
        .key(Key::Escape)
        .key(Key::Escape);
    window
        .names(LONG_NAMES)
        .press("Start")
        .keys(X_WINS)
        .key(Key::Enter)
        .keys("5")
        .key(Key::Escape);
    assert!(window.has("Continue") && window.has("Tournament"));
    for language in languages(true) {
        window.set(|model| model.language_flag = Some(language.tag().into()));
        for width in [
            MIN_SIZE.x, 400.0, 480.0, 700.0, 720.0, 900.0, 1280.0, 1920.0,
        ] {
            for height in [MIN_SIZE.y, 500.0, 560.0, 680.0, 1080.0] {
                let size = vec2(width, height);
                assert!(
                    !window.resize(size).is_legible().has_scrolling(),
                    "{} at {size}",
                    language.tag()
                );
            }
        }
    }
}

#[test]
fn the_picture_shows_the_rules_and_presses_the_highlighted_button() {
    let mut window = Window::open();
    let p = Palette::of(false, false);
    assert_eq!(window.bands(), [p.x.colour]);
    assert_eq!(
        window.chooses("Misère").bands(),
        [p.error, p.error_background]
    );
    assert_eq!(window.chooses("Vanishing").bands(), []);

    window
        .send(click_at(window.picture()))
        .keys("5")
        .key(Key::Escape);
    let picture = window.picture();
    window.skip(0.6).send(click_at(picture)).shows("....X....");
    window.key(Key::Escape).press("Easy").skip(0.6);
    window
        .send([click_at(window.picture()), click_at(window.picture())].concat())
        .shows(".........");
}

#[test]
fn options_says_what_is_chosen_and_leads_back_to_the_highlighted_button() {
    let mut window = Window::open();
    assert_eq!(window.description("Options"), "Classic, X begins");
    for (back, first, chosen) in [
        (Key::Escape, "O", "Misère, O begins"),
        (Key::Enter, "Take turns", "Misère, take turns"),
    ] {
        window
            .focus("Options")
            .says("Enter to open Options")
            .key(Key::Enter);
        window
            .focus(first)
            .says("Enter to choose")
            .key(Key::Enter)
            .press("Misère");
        assert_eq!(
            window
                .says("when you are done")
                .key(back)
                .focused()
                .unwrap(),
            "Start"
        );
        assert!(window.description("Options") == chosen && window.paints(chosen));
    }
    window.key(Key::Enter).says("Three in a line loses");
}

#[test]
fn continue_says_whose_game_it_is() {
    let mut window = Window::open();
    window
        .names(["Dad", "Leo"])
        .press("Hard")
        .press("Start")
        .keys("5")
        .key(Key::Escape);
    window.press("Friend").names(["Mia", "Leo"]);
    assert_eq!(window.description("Continue"), "Dad and Computer");
    assert_eq!(
        window.words_in(window.place("Continue"))[1],
        "Dad and Computer"
    );
}

#[test]
fn the_seats_show_the_pairs_wins_once_they_have_a_score() {
    let mut window = Window::open();
    window
        .names(["Mia", "Leo"])
        .press("Start")
        .keys(X_WINS)
        .key(Key::Escape)
        .press("Swap sides");
    assert_eq!(window.words_in(window.place("X: Leo")), ["Leo", "0"]);
    assert_eq!(window.words_in(window.place("O: Mia")), ["Mia", "1"]);
    assert_eq!(window.description("O: Mia"), "Score O: 1");
    assert_eq!(window.chooses("Misère").description("O: Mia"), "");
}

#[test]
fn the_computers_seat_swaps_sides() {
    let mut window = Window::open();
    window
        .press("Easy")
        .press("O: Computer")
        .tells("The computer plays X.");
    window
        .focus("X: Computer")
        .says("Enter to choose Swap sides")
        .key(Key::Enter);
    assert!(window.has("X: You") && window.has("O: Computer"));
}

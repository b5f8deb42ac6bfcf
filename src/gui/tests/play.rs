//! Two people play.

use egui::Pos2;
use proptest::prelude::*;

use super::clicks::click_at;
use super::*;
use crate::testing::seeded;

#[test]
fn the_window_has_a_name() {
    let window = Window::open();
    let name = window.0.root().accesskit_node().label();
    assert_eq!(name.unwrap(), "Tic-Tac-Toe");
}

#[test]
fn stray_keys_on_the_start_screen_say_how_to_start() {
    let mut window = Window::open();
    assert!(!window.has("Continue"));
    for key in [Key::Num5, Key::A, Key::Space] {
        window.key(key).says("does nothing").tells("Enter to start");
    }
    assert_eq!(window.key(Key::Escape).status(), "Press Enter to start.");
    window.key(Key::Enter).says("Player 1 (X) starts");
}

#[test]
fn the_start_screen_says_what_enter_will_do_with_the_focus() {
    let mut window = Window::open();
    window.focus("Hard").says("Enter to choose Hard");
    window.key(Key::Enter).tells("Enter to start");
    window.focus("Settings").says("Enter to open Settings");
    assert!(window.click("Options").paints("can always win"));
}

#[test]
fn reset_this_score_asks_and_leaves_other_pairings_alone() {
    let mut window = Window::playing(X_WINS);
    window
        .click("Menu")
        .chooses("Misère")
        .key(Key::Enter)
        .keys(X_WINS);
    window
        .click("Reset this score")
        .tells("Begin again at 0 to 0?");
    window.keys("5").key(Key::Enter).scores([0, 1, 0]);
    window.click("Reset this score").click("Yes, reset");
    window.says("0 again").scores([0, 0, 0]).shows(".........");
    window.click("Undo").scores([0, 0, 0]);
    window
        .click("Menu")
        .chooses("Classic")
        .key(Key::Enter)
        .scores([1, 0, 0]);
}

#[test]
fn the_ninth_move_wins_with_two_lines_and_one_point() {
    let mut window = Window::playing("253648791");
    window.says("Player 1 (X) wins").scores([1, 0, 0]);
    for square in [1, 2, 3, 4, 7] {
        assert!(window.has(&format!("Square {square}, X, winning line")));
    }
    assert!(window.has("Square 5, O"));
    assert!(window.has("Board: X, X, X; X, O, O; X, O, O"));
}

#[test]
fn a_full_board_is_a_draw() {
    Window::playing("159287364").says("draw").scores([0, 0, 1]);
}

#[test]
fn clicks_play_and_are_refused_after_a_win() {
    let mut window = Window::open();
    window.click("Start");
    for square in [1, 4, 2, 5, 9, 6] {
        window.click(&format!("Square {square}, empty"));
    }
    window.says("Player 2 (O) wins");
    window.click("Square 3, empty").says("game is over");
    window.click("Square 1, X").says("game is over");
    window.shows("XX.OOO..X").scores([0, 1, 0]);
    window
        .click("Play again")
        .shows(".........")
        .scores([0, 1, 0]);
}

#[test]
fn a_taken_square_is_refused_and_the_turn_stays() {
    let mut window = Window::playing("5");
    window.tells("X played square 5").says("Player 2 (O)");
    window.keys("5").says("5 is taken");
    window.keys("1").shows("O...X....");
    window
        .click("Square 1, O")
        .says("1 is taken")
        .says("Player 1 (X)");
}

#[test]
fn the_same_refusal_is_announced_each_time() {
    let mut window = Window::playing("5");
    let mut last = window.status();
    for _ in 0..4 {
        window.keys("5").says("taken");
        assert_ne!(window.status(), last);
        last = window.status();
    }
    window.0.run_steps(3);
    assert_eq!(window.status(), last);
}

#[test]
fn undo_and_redo_keep_the_focus_and_say_when_they_have_nothing_to_do() {
    let mut window = Window::playing("5");
    window.focus("Undo").key(Key::Enter).shows(".........");
    window.key(Key::Enter).says("nothing to undo");
    assert_eq!(window.focused().unwrap(), "Undo");
    window.click("Redo").shows("....X....");
    window.click("Redo").says("nothing to redo");
}

#[test]
fn a_slip_on_new_game_costs_nothing() {
    let mut window = Window::playing("159");
    window.click("New game").shows(".........");
    window.click("Undo").shows("X...O...X");
}

#[test]
fn enter_continues_while_the_choices_are_the_games() {
    let mut window = Window::playing("5");
    window.key(Key::Escape).tells("Enter to continue");
    window.chooses("O").tells("Enter to start");
    window.chooses("X").tells("Enter to continue");
    window.key(Key::Enter).shows("....X....");

    // A screen reader clicks without moving the focus.
    window.key(Key::Escape).focus("Continue");
    window.press("Options").press("O");
    assert!(window.is_chosen("O") && !window.is_chosen("X"));
    window
        .key(Key::Enter)
        .key(Key::Enter)
        .says("Player 2 (O) starts");

    window.ctrl(Key::Z).click("Menu").chooses("Take turns");
    window.click("Continue").shows("....X....");
}

#[test]
fn a_game_with_every_move_taken_back_can_be_continued() {
    let mut window = Window::playing("5");
    window
        .ctrl(Key::Z)
        .key(Key::Escape)
        .key(Key::Enter)
        .click("Redo")
        .shows("....X....");
}

#[test]
fn a_finished_game_is_not_offered_to_continue() {
    let mut window = Window::playing(X_WINS);
    window.click("Menu").tells("Enter to start");
    assert!(!window.has("Continue"));
}

fn any_stroke() -> impl Strategy<Value = Vec<Event>> {
    let keys = [
        Key::Enter,
        Key::Space,
        Key::Tab,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::Escape,
    ];
    let any_key = || prop::sample::select(Key::ALL);
    prop_oneof![
        6 => "[1-9]".prop_map(|digit| taps(&digit)),
        6 => prop::sample::select(keys.to_vec()).prop_map(tap),
        3 => (0.0..SIZE.x, 0.0..SIZE.y).prop_map(|(x, y)| click_at(Pos2::new(x, y))),
        2 => "[ZYNIOR]".prop_map(|name| Key::from_name(&name).unwrap())
            .prop_map(|key| stroke(key, key, CTRL, "")),
        1 => (any_key(), any_key(), any::<char>())
            .prop_map(|(key, place, c)| stroke(key, place, Modifiers::NONE, &c.to_string())),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_input_leaves_a_window_that_names_its_controls_and_has_a_status(
        strokes in prop::collection::vec(any_stroke(), 0..80),
    ) {
        let mut window = Window::open();
        for events in strokes {
            prop_assert!(!window.send(events).status().is_empty());
        }
    }
}

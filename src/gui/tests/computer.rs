//! One person plays the computer, and the other rule sets.

use std::time::Duration;

use egui::ViewportId;

use super::*;
use crate::engine::tests::endless;

#[test]
fn three_quick_presses_are_one_move_and_one_reply() {
    let mut window = Window::choosing(&["Perfect"]);
    window.send(taps("123")).says("computer").shows("X........");
    let delay = window.0.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    assert!(delay < Duration::from_millis(350));
    window.wait().shows("X...O....").says("played square 5");
}

#[test]
fn undo_and_new_game_cancel_a_pending_reply() {
    for key in [Key::Z, Key::N] {
        let mut window = Window::choosing(&["Hard"]);
        window.keys("1").ctrl(key).wait().shows(".........");
    }
}

#[test]
fn a_pending_reply_waits_behind_the_menu() {
    let mut window = Window::choosing(&["Perfect"]);
    window.keys("1").key(Key::Escape).wait();
    window.click("Continue").shows("X........");
    window.wait().wait().shows("X...O....");
}

#[test]
fn undo_and_redo_move_the_reply_too() {
    let mut window = Window::choosing(&["Perfect"]);
    window
        .keys("1")
        .wait()
        .click("Undo")
        .wait()
        .shows(".........");
    window.click("Redo").shows("X...O....");
}

#[test]
fn the_computer_wins_and_gives_the_point_back() {
    let mut window = Window::choosing(&["Perfect"]);
    window.keys("1").wait().keys("2").wait().keys("4").wait();
    window.says("Computer (O) wins").scores([0, 1, 0]);
    window
        .click("Undo")
        .wait()
        .shows("XXO.O....")
        .scores([0, 0, 0]);
}

#[test]
fn a_win_offers_the_next_level_and_enter_still_plays_again() {
    for choices in [&["Easy"][..], &["Easy", "Swap sides", "O"]] {
        let mut window = Window::choosing(choices);
        for next in ["Medium", "Hard", "Perfect"] {
            let button = format!("Play {next}");
            let has_won = (0..60).any(|_| {
                let status = window.ctrl(Key::N).plays_best().status();
                assert_eq!(window.has(&button), status.contains("You win!"));
                window.has(&button)
            });
            assert!(has_won, "{next}");
            window
                .says("New trophy")
                .says("Enter to play again")
                .is_legible()
                .press(&button)
                .shows(".........");
            assert!(window.paints(next));
        }
    }
}

#[test]
fn taking_turns_says_who_starts() {
    let mut window = Window::choosing(&["Take turns"]);
    for starter in ["Player 1 (X)", "Player 2 (O)", "Player 1 (X)"] {
        window
            .says(&format!("{starter} starts"))
            .keys(X_WINS)
            .key(Key::Enter);
    }
    Window::choosing(&["Easy", "O"])
        .says("Computer (O) starts")
        .wait()
        .says("your turn");
}

#[test]
fn misere_says_who_made_the_line() {
    let mut window = Window::choosing(&["Misère"]);
    window.says("line loses").keys(X_WINS).scores([0, 1, 0]);
    window
        .says("Player 1 (X) made three in a line")
        .says("Player 2 (O) wins");
    assert!(window.has("Square 1, X, losing line"));
}

#[test]
fn vanishing_marks_and_the_limit_can_be_heard() {
    let mut window = Window::choosing(&["Vanishing"]);
    let game = endless(100);
    window.keys(&game[..6]).keys("1").says("taken");
    assert!(window.has("Square 1, X, vanishes next") && window.has("Square 2, O, vanishes next"));
    window
        .keys(&game[6..7])
        .tells("The X on 1 vanished")
        .says("mark on 2 vanishes next");
    window.send(taps(&game[7..99])).says("Move 100 of 100");
    window.keys(&game[99..]).says("draw").scores([0, 0, 1]);
}

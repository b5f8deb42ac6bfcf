//! The mouse, under a window manager that grabs it.

use crate::player::Player;

#[test]
#[ignore = "needs Xvfb"]
fn clicks_win_and_are_refused_after_the_end() {
    let player = Player::new();
    let _game = player.launch(&["--first", "o"]);
    player.click("Start").click("Square 3, empty");
    player.click("Square 3, O").hears("Square 3 is taken");
    for square in [1, 5, 2, 7] {
        player.click(&format!("Square {square}, empty"));
    }
    player.hears("Player 2 (O) wins");
    player
        .click("Square 9, empty")
        .hears("game is over")
        .hears("Score O: 1");
}

#[test]
#[ignore = "needs Xvfb"]
fn slow_and_sliding_clicks_count_and_a_slow_double_click_is_one() {
    let player = Player::new();
    let _game = player.launch(&[]);
    let start = player.way_to("Start", -20);
    player.xdotool(&format!("{start} click --repeat 2 --delay 360 1"));
    let [five, nine] = ["Square 5", "Square 9"].map(|name| player.way_to(name, 0));
    player.xdotool(&format!("{five} mousedown 1 sleep 0.9 mouseup 1"));
    player.xdotool(&format!(
        "{nine} mousedown 1 mousemove_relative 25 7 mouseup 1"
    ));
    player.hears("Board: empty, empty, empty; empty, X, empty; empty, empty, O");
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_with_no_gap_all_count_in_order() {
    let player = Player::new();
    let _game = player.launch(&[]);
    player.keys("Return");
    let clicks = ["Square 1", "Square 5", "Square 9"]
        .map(|name| format!("{} mousedown 1 mouseup 1", player.way_to(name, 0)));
    for _ in 0..20 {
        player.xdotool(&clicks.join(" "));
        player.hears("Board: X, empty, empty; empty, O, empty; empty, empty, X");
        player.keys("ctrl+n").hears("starts");
    }
}

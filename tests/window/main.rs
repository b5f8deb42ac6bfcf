//! The built program in a real window, played with `xdotool` and read over AT-SPI.
//!
//! These tests are ignored by default: they need the packages that `.ci/run` installs.

#![cfg(target_os = "linux")]

mod clicks;
mod desktop;
mod disks;
mod notifications;
mod orca;
mod placement;
mod player;
mod portal;
mod reader;
mod saving;
mod sound;

use std::fs;

use desktop::{Desktop, Process, eventually};
use player::{PROGRAM, Player, ended};
use portal::Portal;

#[test]
#[ignore = "needs Xvfb"]
fn keys_win_after_both_refusals() {
    let player = Player::new();
    let mut game = player.launch(&[]);
    player.keys("Return 1 1").hears("Square 1 is taken");
    player.keys("at").hears("\"@\" is not a square");
    player
        .keys("4 2 5 3")
        .hears("Player 1 (X) wins")
        .hears("Score X: 1");
    player.keys("ctrl+q");
    assert!(ended(&mut game).success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_that_could_be_saved_nowhere_ends_with_exit_code_1() {
    let player = Player::new();
    let mut game = player.launch(&["--data-dir", "/dev/null/tictactoe"]);
    player.keys("Return 5").hears("square 5").keys("ctrl+q");
    assert_eq!(ended(&mut game).code(), Some(1));
}

#[test]
#[ignore = "needs Xvfb"]
fn tab_and_shift_tab_go_round_a_page_with_text_fields() {
    let player = Player::new();
    let _game = player.launch(&[]);
    player
        .click("Players")
        .click("Add a class")
        .has_focus_on("Names");
    // The third stop is the status bar.
    let stops = ["Done", "Cancel", "Type or paste", "Class name", "Paste"];
    for stop in stops.into_iter().chain(["Names"]) {
        player.keys("Tab").has_focus_on(stop);
    }
    for stop in stops.into_iter().rev().chain(["Names"]) {
        player.keys("shift+Tab").has_focus_on(stop);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_french_top_row_and_without_a_reader_the_keypad_play() {
    let desktop = Desktop::start();
    desktop.run("setxkbmap fr");
    let _game = Process::start(&mut desktop.command(PROGRAM));
    desktop.run(player::ACTIVATE);
    // By key code: the top row's 1, 4 and 6, Shift with its 2, and the keypad's 8 and 9 with
    // Num Lock off and on.
    desktop.run("xdotool key Return 10 13 15 shift+11 80 Num_Lock 81");
    eventually(|| {
        let moves = player::saved(&desktop)["game"]["moves"].to_string();
        (moves == "[1,4,6,2,8,9]").then_some(()).ok_or(moves)
    });
}

#[test]
#[ignore = "needs Xvfb and a Chinese font"]
fn the_language_is_the_desktops_unless_a_flag_gives_another() {
    let player = Player::new();
    for (locale, flags, phrase) in [
        ("de_AT.UTF-8", &[][..], "Drücke Enter"),
        ("de_AT.UTF-8", &["--lang", "zh-cn"], "按回车键开始"),
        ("nl_NL.UTF-8", &[], "Press Enter"),
        ("ca:es", &[], "Pulsa Intro"),
    ] {
        let _game = Process::start(
            player
                .desktop
                .command(PROGRAM)
                .env(
                    if locale.contains(':') {
                        "LANGUAGE"
                    } else {
                        "LANG"
                    },
                    locale,
                )
                .args(flags),
        );
        player.hears(phrase);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn caps_lock_as_alt_gr_plays_nothing_and_a_greek_ctrl_q_quits() {
    let player = Player::new();
    player.desktop.run("setxkbmap de -option lv3:caps_switch");
    let mut game = player.launch(&[]);
    // By key code: Caps Lock with the top row's 7, and Ctrl with the key of Q.
    player.keys("Return 66+16").hears("\"{\" is not a square");
    player.desktop.run("setxkbmap gr");
    player.keys("37+24");
    assert!(ended(&mut game).success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_held_for_two_seconds_is_one_move() {
    let player = Player::new();
    let _game = player.launch(&[]);
    player.keys("Return").xdotool("keydown 5 sleep 2 keyup 5");
    player.hears("X played square 5. Player 2 (O), your turn.");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_reply_arrives_without_further_input() {
    let player = Player::new();
    let _game = player.launch(&["--opponent", "perfect"]);
    player.keys("Return 1").hears("Square 5, O");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_theme_follows_the_desktop() {
    let player = Player::new();
    let portal = Portal::start(&player.desktop.bus, true).unwrap();
    let _game = player.launch(&[]);
    player.sees_background([0x17, 0x1a, 0x21]);
    portal.switch(false).unwrap();
    player.sees_background([0xf6, 0xf3, 0xec]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_explained_also_on_the_desktop() {
    let desktop = Desktop::start();
    let (_service, shown) = notifications::start(&desktop.bus).unwrap();
    for (libraries, cause) in [
        (
            &["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"][..],
            "libxkbcommon-x11.so is missing",
        ),
        (
            &["libGL.so.1", "libGL.so", "libEGL.so.1", "libEGL.so"],
            "OpenGL",
        ),
    ] {
        // An empty file in front of the real library makes loading it fail.
        let folder = tempfile::tempdir().unwrap();
        for library in libraries {
            fs::write(folder.path().join(library), "").unwrap();
        }
        let mut command = desktop.command(PROGRAM);
        let output = command
            .env("LD_LIBRARY_PATH", folder.path())
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        let notice = shown.try_recv().unwrap();
        assert!(
            notice.starts_with("From Tic-Tac-Toe. ")
                && notice.contains(cause)
                && notice.contains("apt install"),
            "{notice}"
        );
        assert!(
            message.contains(cause) && !message.contains("panic"),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs script, from util-linux"]
fn at_a_terminal_without_a_display_the_text_game_takes_over() {
    let mut script = assert_cmd::Command::new("script");
    script.args(["-qec", PROGRAM, "/dev/null"]);
    script.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let result = script
        .write_stdin("1\n4\n2\n5\n3\nquit\n")
        .assert()
        .success();
    let screen = String::from_utf8_lossy(&result.get_output().stdout);
    assert!(screen.contains("no display") && screen.contains("Game over: Player 1 (X) wins."));
}

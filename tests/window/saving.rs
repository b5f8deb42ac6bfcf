//! The save under a real window: kills, a slow disk, and every way to close.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::desktop::{Process, eventually};
use crate::player::{PROGRAM, Player, ended};

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_game_continues_and_a_second_window_leaves_it_alone() {
    let player = Player::new();
    let game = player.launch(&["--rules", "misere"]);
    player.keys("Return 1 5 9 ctrl+z").hears("Move taken back");
    let save = player.save();
    eventually(|| {
        let text = fs::read_to_string(&save).unwrap();
        text.contains("\"cursor\": 2").then_some(()).ok_or(text)
    });
    let before = fs::read(&save).unwrap();
    let second = Process::start(player.desktop.command(PROGRAM).args(["--first", "o"]));
    player.hears("not saved").hears("Play without saving");
    drop((second, game));
    assert_eq!(fs::read(&save).unwrap(), before);

    let _game = player.launch(&[]);
    player
        .hears("Press Enter to continue")
        .keys("Return ctrl+y");
    player
        .hears("Board: X, empty, empty; empty, O, empty; empty, empty, X")
        .hears("line loses");
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn moves_show_before_a_slow_disk_has_them_and_closing_waits_for_it() {
    for by_signal in [false, true] {
        let player = Player::new();
        let mut slowly = player.desktop.command("strace");
        // Two seconds for each flush, and the game as the child that is started here.
        slowly.args("-D -qqf -o /dev/null --seccomp-bpf -e trace=fsync".split(' '));
        slowly.args(["-e", "inject=fsync:delay_enter=2000000", PROGRAM]);
        let mut game = player.start(&mut slowly);
        player.keys("Return 1 4 2 5 3").hears("Player 1 (X) wins");
        assert_ne!(player.saved_moves(), "[1,4,2,5,3]");
        if by_signal {
            player.desktop.run(&format!("kill {}", game.0.id()));
        } else {
            player.keys("alt+F4");
        }
        assert!(ended(&mut game).success());
        assert_eq!(player.saved_moves(), "[1,4,2,5,3]");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_display_ends_the_game_without_a_panic() {
    for while_drawing in [false, true] {
        let player = Player::new();
        let mut game = player.start(player.desktop.command(PROGRAM).stderr(Stdio::piped()));
        player.keys("Return 5").waits_for_saved("[5]");
        if while_drawing {
            player.keys("1 2 3 8");
        }
        player.xdotool("getactivewindow windowkill");
        assert_eq!(ended(&mut game).code(), Some(1));
        let mut message = String::new();
        let stderr = game.0.stderr.as_mut().unwrap();
        stderr.read_to_string(&mut message).unwrap();
        assert!(
            !message.is_empty() && !message.contains("panic"),
            "{message}"
        );
    }
}

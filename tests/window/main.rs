//! The built program in a real window, played with `xdotool` and read over AT-SPI.
//!
//! These tests are ignored by default: they need the packages that `.ci/run` installs.

#![cfg(target_os = "linux")]

mod desktop;
mod portal;
mod reader;

use std::fs;

use desktop::{Desktop, Process, eventually};
use portal::Portal;

use reader::Reader;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

struct Player {
    desktop: Desktop,
    reader: Reader,
}

impl Player {
    fn new() -> Self {
        let desktop = Desktop::start();
        let reader = Reader::start(&desktop.bus).unwrap();
        Self { desktop, reader }
    }

    fn launch(&self, flags: &[&str]) -> Process {
        let game = Process::start(self.desktop.command(PROGRAM).args(flags));
        self.hears("Press Enter");
        self.xdotool("search --sync --onlyvisible --class tictactoe windowactivate --sync");
        game
    }

    fn xdotool(&self, line: &str) -> &Self {
        self.desktop.run(&format!("xdotool {line}"));
        self
    }

    fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key {keys}"))
    }

    /// Waits for a node whose name contains `phrase`, and gives its middle.
    #[track_caller]
    fn find(&self, phrase: &str) -> (i32, i32) {
        eventually(|| {
            let nodes = self.reader.nodes().map_err(|error| error.to_string())?;
            let names: Vec<_> = nodes.iter().map(|(name, _)| name).collect();
            let found = nodes.iter().find(|(name, _)| name.contains(phrase));
            let (_, node) = found.ok_or(format!("{phrase:?} is not among {names:?}"))?;
            self.reader.centre(node).map_err(|error| error.to_string())
        })
    }

    #[track_caller]
    fn hears(&self, phrase: &str) -> &Self {
        self.find(phrase);
        self
    }

    /// Waits for a colour in the top left corner of the window that has the focus.
    fn sees_background(&self, [red, green, blue]: [u8; 3]) {
        let (x, _) = x11rb::connect(Some(&self.desktop.display)).unwrap();
        let window = x.get_input_focus().unwrap().reply().unwrap().focus;
        eventually(|| {
            let image = x.get_image(ImageFormat::Z_PIXMAP, window, 2, 2, 1, 1, u32::MAX);
            let pixel = image.unwrap().reply().unwrap().data;
            pixel
                .starts_with(&[blue, green, red])
                .then_some(())
                .ok_or(format!("{pixel:x?}"))
        });
    }

    fn click(&self, name: &str) -> &Self {
        let (x, y) = self.find(name);
        self.xdotool(&format!(
            "getactivewindow mousemove --window %1 {x} {y} click 1"
        ))
    }
}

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
    assert!(eventually(|| game.0.try_wait().unwrap().ok_or("still open".into())).success());
}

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
fn a_french_top_row_and_the_keypad_play() {
    let player = Player::new();
    player.desktop.run("setxkbmap fr");
    let _game = player.launch(&[]);
    // By key code: the top row's 1, 4 and 6, Shift with its 2, and the keypad's 8 and 9 with
    // Num Lock off and on.
    player.keys("Return 10 13 15 shift+11 80 Num_Lock 81");
    player.hears("Board: X, O, empty; O, empty, X; empty, X, O");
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
fn a_killed_game_continues_and_a_second_window_leaves_it_alone() {
    let player = Player::new();
    let game = player.launch(&["--rules", "misere"]);
    player.keys("Return 1 5 9 ctrl+z").hears("Move taken back");
    let save = player
        .desktop
        .home
        .path()
        .join(".local/share/tictactoe/save.json");
    let before = fs::read(&save).unwrap();
    let second = Process::start(player.desktop.command(PROGRAM).args(["--first", "o"]));
    player.hears("not saved: another window");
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
fn a_missing_library_is_explained_without_a_panic() {
    let desktop = Desktop::start();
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

//! Sound, through a real server that plays into nothing.

use std::fs::{self, File};
use std::os::unix::net::UnixListener;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Process, eventually};
use crate::player::{Player, ended};

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_move_is_heard_until_the_switch_silences_it_and_nothing_stays_open() {
    let player = Player::new();
    let (desktop, _server) = (&player.desktop, player.desktop.sound_server());
    let recording = desktop.home.path().join("recording");
    let mut recorder = desktop.command("parec");
    recorder.args(["-d", "null.monitor", "--latency-msec=20"]);
    let _recorder = Process::start(recorder.stdout(File::create(&recording).unwrap()));
    let heard = || fs::read(&recording).unwrap();
    let loud_bytes = || heard().iter().filter(|&&byte| byte != 0).count();
    let is_at_rest = || {
        let clients = desktop
            .command("pactl")
            .args(["list", "clients"])
            .stderr(Stdio::null())
            .output();
        let clients = String::from_utf8(clients.unwrap().stdout).unwrap();
        (!clients.contains("Tic-Tac-Toe"))
            .then_some(())
            .ok_or(clients)
    };
    eventually(|| {
        (!heard().is_empty())
            .then_some(())
            .ok_or("no recording".into())
    });

    let _game = player.launch(&[]);
    player.keys("Return").hears("starts");
    assert_eq!((is_at_rest(), loud_bytes()), (Ok(()), 0));
    player.keys("5");
    eventually(|| (loud_bytes() > 5000).then_some(()).ok_or("silence".into()));
    eventually(is_at_rest);

    player
        .keys("Escape")
        .click("Settings")
        .click("Sound")
        .keys("Escape Return");
    player.hears("Square 5, X");
    let before = loud_bytes();
    player.keys("1").hears("Square 1, O");
    sleep(Duration::from_secs(1));
    assert_eq!(loud_bytes(), before);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sound_server_that_never_answers_holds_nothing_up() {
    let player = Player::new();
    let folder = player.desktop.home.path().join("pulse");
    fs::create_dir(&folder).unwrap();
    let server = UnixListener::bind(folder.join("native")).unwrap();
    server.set_nonblocking(true).unwrap();
    let mut game = player.launch(&[]);
    player.keys("Return 1");
    let _connection = eventually(|| server.accept().map_err(|error| error.to_string()));
    player
        .keys("4 2 5 3")
        .hears("Player 1 (X) wins")
        .keys("ctrl+q");
    assert!(ended(&mut game).success());
}

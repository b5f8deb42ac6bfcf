//! Sound, through a real server that plays into nothing.

use std::fs::{self, File};
use std::os::unix::net::UnixListener;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, Process, eventually};
use crate::player::{PROGRAM, Player, ended};

/// Records what the sink named `null` plays.
struct Ear<'a> {
    desktop: &'a Desktop,
    _recorder: Process,
}

impl<'a> Ear<'a> {
    fn on(desktop: &'a Desktop) -> Self {
        let recording = desktop.home.path().join("recording");
        let mut recorder = desktop.command("parec");
        recorder.args(["-d", "null.monitor", "--latency-msec=20"]);
        let recorder = Process::start(recorder.stdout(File::create(&recording).unwrap()));
        eventually(|| {
            let has_begun = fs::metadata(&recording).unwrap().len() > 0;
            has_begun.then_some(()).ok_or("no recording".into())
        });
        Self {
            desktop,
            _recorder: recorder,
        }
    }

    fn loud_bytes(&self) -> usize {
        let heard = fs::read(self.desktop.home.path().join("recording")).unwrap();
        heard.iter().filter(|&&byte| byte != 0).count()
    }

    #[track_caller]
    fn hears_a_tone(&self) {
        eventually(|| {
            (self.loud_bytes() > 5000)
                .then_some(())
                .ok_or("silence".into())
        });
    }
}

fn has_no_connection(desktop: &Desktop) -> Result<(), String> {
    let clients = desktop.ask("pactl list clients")?;
    (!clients.contains("Tic-Tac-Toe"))
        .then_some(())
        .ok_or(clients)
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_move_is_heard_until_the_switch_silences_it_and_nothing_stays_open() {
    let player = Player::new();
    let _server = player.desktop.sound_server();
    let ear = Ear::on(&player.desktop);
    let _game = player.launch(&[]);
    player.keys("Return").hears("starts");
    assert_eq!(
        (has_no_connection(&player.desktop), ear.loud_bytes()),
        (Ok(()), 0)
    );
    player.keys("5");
    ear.hears_a_tone();
    eventually(|| has_no_connection(&player.desktop));

    player
        .keys("Escape")
        .click("Settings")
        .click("Sound")
        .keys("Escape Return");
    player.hears("Square 5, X");
    let before = ear.loud_bytes();
    player.keys("1").hears("Square 1, O");
    sleep(Duration::from_secs(1));
    assert_eq!(ear.loud_bytes(), before);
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

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_server_without_a_sink_is_left_no_connection_and_the_game_no_thread() {
    let player = Player::new();
    let _server = player.desktop.sound_server();
    eventually(|| player.desktop.ask("pactl unload-module module-null-sink"));
    let game = player.launch(&[]);
    let threads = || {
        fs::read_dir(format!("/proc/{}/task", game.0.id()))
            .unwrap()
            .count()
    };
    let before = threads();
    player
        .keys("Return")
        .keys("--delay 20 --repeat 150 q")
        .keys("5")
        .hears("Square 5, X");
    eventually(|| has_no_connection(&player.desktop));
    assert!(threads() < before + 3);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_next_tone_plays_after_the_sink_has_gone_during_one() {
    let player = Player::new();
    let desktop = &player.desktop;
    let _server = desktop.sound_server();
    let _game = player.launch(&[]);
    player.keys("Return 1 4 2 5").hears("Square 5, O");
    eventually(|| has_no_connection(desktop));
    // A suspended sink holds the tone, so it is sure to go in the middle of it.
    desktop.run("pactl suspend-sink null 1");
    player.keys("3");
    eventually(|| {
        let streams = desktop.ask("pactl list sink-inputs")?;
        streams.contains("Tic-Tac-Toe").then_some(()).ok_or(streams)
    });
    desktop.run("pactl unload-module module-null-sink");
    desktop.run("pactl load-module module-null-sink");
    let ear = Ear::on(desktop);
    player.keys("Return 5");
    ear.hears_a_tone();
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_cookie_is_found_under_xdg_config_home_and_the_server_past_a_stale_setting() {
    let player = Player::new();
    let (desktop, home) = (&player.desktop, player.desktop.home.path());
    let _server = desktop.sound_server();
    let ear = Ear::on(desktop);
    fs::rename(home.join(".config"), home.join("elsewhere")).unwrap();
    let mut game = desktop.command(PROGRAM);
    game.env("XDG_CONFIG_HOME", home.join("elsewhere"));
    let _game = player.start(game.env("PULSE_SERVER", "unix:/gone"));
    player.keys("Return 5");
    ear.hears_a_tone();
}

#[test]
#[ignore = "needs Xvfb and PipeWire"]
fn pipewire_plays_without_a_cookie() {
    let player = Player::new();
    let desktop = &player.desktop;
    let start = |program| Process::start(desktop.command(program).stderr(Stdio::null()));
    let _core = start("pipewire");
    eventually(|| desktop.ask("pw-cli info 0"));
    let _servers = ["wireplumber", "pipewire-pulse"].map(start);
    eventually(|| desktop.ask("pactl load-module module-null-sink sink_name=null"));
    eventually(|| desktop.ask("pactl set-default-sink null"));
    let ear = Ear::on(desktop);
    // The two tools have made one.
    fs::remove_file(desktop.home.path().join(".config/pulse/cookie")).unwrap();
    let _game = player.launch(&[]);
    player.keys("Return 5");
    ear.hears_a_tone();
    eventually(|| has_no_connection(desktop));
}

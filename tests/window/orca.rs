//! A blind player, with Orca 48 itself. `ORCA_FOLDER` says where `.ci/machine.sh` unpacked it.

use std::fs::{self, File};
use std::process::Stdio;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Process, eventually};
use crate::player::{ACTIVATE, PROGRAM, Player};

/// What `orca.py` prints when Orca stops speaking.
const STOP: &str = "[stop]";

struct Listener {
    _processes: [Process; 3],
    player: Player,
    /// How many lines of the transcript have been dealt with.
    read: usize,
    /// Orca allows one copy of itself.
    _turn: MutexGuard<'static, ()>,
}

impl Listener {
    fn launch(flags: &[&str]) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = std::env::var("ORCA_FOLDER").expect("ORCA_FOLDER: see .ci/machine.sh");
        let player = Player::new();
        let (desktop, home) = (&player.desktop, player.desktop.home.path());

        let config = home.join(".config/speech-dispatcher");
        fs::create_dir_all(&config).unwrap();
        let silent = "AudioOutputMethod \"alsa\"\nAudioALSADevice \"null\"\n\
                      AddModule \"espeak-ng\" \"sd_espeak-ng\" \"espeak-ng.conf\"\n";
        fs::write(config.join("speechd.conf"), silent).unwrap();
        let mut voice = desktop.command("speech-dispatcher");
        let voice = Process::start(
            voice
                .args(["-s", "-t", "0"])
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        let socket = home.join("speech-dispatcher/speechd.sock");
        eventually(|| socket.exists().then_some(()).ok_or("no voice".into()));

        let libraries = format!("{folder}/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
        let mut orca = desktop.command("/usr/bin/python3");
        orca.args([
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/orca.py"),
            &folder,
        ])
        .env("GI_TYPELIB_PATH", format!("{libraries}/girepository-1.0"))
        .env("LD_LIBRARY_PATH", libraries)
        .stdout(File::create(home.join("transcript")).unwrap());
        let orca = Process::start(&mut orca);
        eventually(|| {
            let said = fs::read_to_string(home.join("transcript")).unwrap();
            said.contains("Screen reader on").then_some(()).ok_or(said)
        });
        let game = Process::start(desktop.command(PROGRAM).args(flags));
        desktop.run(ACTIVATE);
        let mut listener = Self {
            _processes: [game, orca, voice],
            player,
            read: 0,
            _turn: turn,
        };
        listener.hears(&["Tic-Tac-Toe.", "Press Enter to start."]);
        listener
    }

    fn unread(&self) -> Vec<String> {
        let all = fs::read_to_string(self.player.desktop.home.path().join("transcript")).unwrap();
        all.lines().skip(self.read).map(String::from).collect()
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.player.keys(keys);
        self
    }

    /// Waits for these phrases, and checks that each is said once, in order, and to its end.
    #[track_caller]
    fn hears(&mut self, phrases: &[&str]) -> &mut Self {
        let has = |phrase: &str| self.unread().join("\n").contains(phrase);
        eventually(|| {
            phrases
                .iter()
                .all(|it| has(it))
                .then_some(())
                .ok_or(format!("{:#?}", self.unread()))
        });
        // Whatever would cut a message off comes right after it.
        sleep(Duration::from_millis(500));
        let lines = self.unread();
        let first = lines
            .iter()
            .rposition(|line| line == STOP)
            .map_or(0, |stop| stop + 1);
        let mut heard = lines[first..].join("\n");
        for phrase in phrases {
            assert_eq!(heard.matches(phrase).count(), 1, "{phrase:?} in {lines:#?}");
            heard = heard.split_once(phrase).unwrap().1.into();
        }
        println!("{}", lines.join("\n"));
        self.read += lines.len();
        self
    }
}

#[test]
#[ignore = "needs Orca"]
fn a_game_against_the_computer_is_heard_whole() {
    let mut ear = Listener::launch(&["--opponent", "perfect"]);
    ear.keys("Tab").hears(&["Players"]);
    ear.keys("Tab").hears(&["Friend", "Opponent"]);
    ear.keys("Right Right")
        .hears(&["Medium", "Opponent", "3 of 5", "simple mistakes"]);
    ear.keys("Right Right Return")
        .hears(&["Game", "You start."]);
    // The focus is on the square that the computer is about to take.
    ear.keys("1").hears(&[
        "X played square 1.",
        "Computer (O) played square 5. It is your turn.",
    ]);
    ear.keys("5").hears(&["Square 5 is taken."]);
    ear.keys("5").hears(&["Square 5 is taken."]);
    ear.keys("q").hears(&["is not a square."]);
    ear.keys("2")
        .hears(&["X played square 2.", "Computer (O) played square 3."]);
    ear.keys("ctrl+i").hears(&["Play 7: it blocks O"]);
    ear.keys("ctrl+b").hears(&[
        "Board: X, X, O; empty, O, empty;",
        "your turn",
        "Score X: 0",
    ]);
    ear.keys("4").hears(&[
        "X played square 4.",
        "played square 7.",
        "Computer (O) wins.",
    ]);
    ear.keys("ctrl+r")
        .hears(&["Review", "You (X): 1 mistake", "Move 5:", "Mistake!"]);
    ear.keys("Right")
        .hears(&["Move 6: Computer (O) played square 7."]);
    ear.keys("F1").hears(&["How to play", "Press Tab"]);
    ear.keys("Tab Tab").hears(&["Three in a line wins."]);
}

#[test]
#[ignore = "needs Orca"]
fn a_win_on_the_focused_square_is_never_cut_off() {
    let mut ear = Listener::launch(&[]);
    ear.keys("Return 1 4 2 5 Tab Tab Tab").hears(&["Square 3"]);
    for _ in 0..10 {
        ear.keys("Return")
            .hears(&["X played square 3. Player 1 (X) wins!"]);
        ear.keys("ctrl+z").hears(&["Move taken back."]);
    }
}

#[test]
#[ignore = "needs Orca"]
fn a_lesson_is_heard_whole() {
    let mut ear = Listener::launch(&["--seed", "1"]);
    ear.keys("Down Tab").hears(&["Learn"]);
    ear.keys("Return")
        .hears(&["Win, 0 of 5", "Press Enter to open Win."]);
    ear.keys("Return").hears(&["0 of 5. Board: ", "You are X"]);
    ear.keys("2")
        .hears(&["Not quite", "Press Enter to try again."]);
    ear.keys("Return").hears(&["Try another move."]);
    ear.keys("ctrl+i")
        .hears(&["Play 9. That makes three in a line."]);
    ear.keys("9").hears(&["Correct!", "Press Enter to go on."]);
    ear.keys("Return")
        .hears(&["Board: ", "Make three in a line."]);
}

#[test]
#[ignore = "needs Orca"]
fn the_readers_keys_play_nothing_until_num_lock_is_on() {
    let mut ear = Listener::launch(&[]);
    ear.keys("Return").hears(&["starts"]);
    ear.keys("Down").hears(&["Square 5"]);
    // By key code: the keypad's 7, 8, 9, 5 and Enter, then Insert with the top row's 3.
    ear.keys("--delay 400 79 80 81 84 104 118+12 1");
    ear.player.waits_for_saved("[1]");
    ear.keys("Num_Lock 81");
    ear.player.waits_for_saved("[1,9]");
}

#[test]
#[ignore = "needs Orca"]
fn with_the_focus_on_the_status_bar_each_message_is_still_heard_once() {
    let mut ear = Listener::launch(&["--opponent", "perfect"]);
    ear.keys("shift+Tab").hears(&["Press Enter to start."]);
    ear.keys("Return").hears(&["You start."]);
    ear.keys("1")
        .hears(&["X played square 1.", "played square 5."]);
    for _ in 0..2 {
        ear.keys("5").hears(&["Square 5 is taken."]);
    }
}

#[test]
#[ignore = "needs Orca"]
fn a_seat_a_class_and_a_match_are_heard_whole() {
    let mut ear = Listener::launch(&[]);
    ear.keys("Tab Tab Tab Tab Tab Tab Tab")
        .hears(&["X: Player 1"]);
    ear.keys("Return").hears(&["Who plays X?", "Choose a name"]);
    ear.keys("a l Return")
        .hears(&["al plays X. Guest plays O.", "Press Enter to start."]);
    ear.keys("Tab Tab Tab Tab Tab").hears(&["Players"]);
    ear.keys("Return").hears(&["Players.", "Guest plays O."]);
    ear.keys("Tab Tab Tab").hears(&["Add a class"]);
    ear.keys("Return").hears(&["Type or paste the names"]);
    ear.keys("b o comma 7 Return c y comma 8")
        .hears(&["2 players will be added."]);
    ear.keys("Tab")
        .hears(&["Every cell is a name", "check box not checked"]);
    ear.keys("Tab")
        .hears(&["Column 1: bo", "check box checked"]);
    ear.keys("Tab Tab Tab").hears(&["cy", "check box checked"]);
    ear.keys("space").hears(&["1 player will be added."]);
    ear.keys("Return").hears(&["1 player was added."]);
    ear.keys("Tab Return")
        .hears(&["Tournament", "Next: al and bo."]);
    ear.keys("Return")
        .hears(&["Round 1, match 1 of 1.", "al plays X. bo plays O."]);
    ear.keys("1 4 2 5 3")
        .hears(&["al (X) wins!", "The winner is al!"]);
    ear.keys("Return")
        .hears(&["Tournament", "The winner is al!"]);
}

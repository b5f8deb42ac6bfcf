//! How long a lesson takes to open, with nothing solved beforehand.

use std::path::Path;
use std::thread::sleep;
use std::time::Instant;

use crate::desktop::{Desktop, Process};
use crate::figures::{median, milliseconds, row};
use crate::screen::{ENTER, SETTLE, Screen, is_painted};

/// The twelve lessons, and the six rules among them.
const LESSONS: usize = 13;
const ROUNDS: usize = 3;

/// Returns whether the target is met.
pub fn measure(program: &Path) -> Vec<bool> {
    let desktop = Desktop::start();
    desktop.run("xdotool mousemove 0 0");
    let screen = Screen::connect(&desktop.display);
    let open = |lesson: usize| {
        let data = tempfile::tempdir().unwrap();
        screen.wait_until_empty();
        let _window = Process::start(desktop.command(program).env("XDG_DATA_HOME", data.path()));
        screen.wait_for(is_painted);
        sleep(SETTLE);
        let tabs = " Tab".repeat(lesson);
        desktop.run(&format!("xdotool key --delay 100 Down Tab Return{tabs}"));
        sleep(SETTLE);
        let before = screen.middle();
        let start = Instant::now();
        screen.press(&[ENTER]);
        screen.wait_for(|now| now != before);
        milliseconds(start)
    };
    let times = (0..LESSONS).map(|lesson| median(&[lesson; ROUNDS].map(open)));
    let slowest = times.fold(0.0, f64::max);
    vec![row("opening the slowest lesson", "", slowest, 250.0, "ms")]
}

//! The window against the floor.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::class;
use crate::desktop::{Desktop, Process};
use crate::figures::{ROUNDS, first_number, mebibytes, median, milliseconds, row};
use crate::screen::{CTRL, ENTER, ESCAPE, FIVE, N, SETTLE, Screen, TAB, is_painted};

const PRESSES: usize = 5;

/// Makes each flush of the program that follows take 300 ms, and leaves its other calls alone.
const SLOW_DISK: &str =
    "-D -qqf -o /dev/null --seccomp-bpf -e trace=fsync -e inject=fsync:delay_enter=300000";

#[derive(Default)]
struct Samples {
    launch: Vec<f64>,
    memory: Vec<f64>,
    key: Vec<f64>,
    /// Going back to the tournament's page.
    page: Vec<f64>,
}

/// Returns whether each target is met.
pub fn measure(release: &Path) -> Vec<bool> {
    let programs = [release.join("tictactoe"), release.join("examples/floor")];
    let desktop = Desktop::start();
    let _sound = desktop.sound_server();
    desktop.run("xdotool mousemove 0 0");
    let screen = Screen::connect(&desktop.display);
    // Beside the programs, because a temporary folder may be in memory and make saving free.
    let [family, school, club] = [(1, 2), (10, 30), (1, 50)].map(|(classes, players)| {
        let data = tempfile::tempdir_in(release).unwrap();
        class::write_save(data.path(), classes, players);
        data
    });
    let command = |program: &Path, data: &Path, has_slow_disk: bool| {
        let mut command = desktop.command(if has_slow_disk {
            "strace".as_ref()
        } else {
            program
        });
        if has_slow_disk {
            command.args(SLOW_DISK.split(' ')).arg(program);
            // strace complains when its program is killed in the middle of a flush.
            command.stderr(Stdio::null());
        }
        command.env("XDG_DATA_HOME", data);
        command
    };
    let [two, many, slow] =
        [(&family, false), (&school, false), (&school, true)].map(|(data, has_slow_disk)| {
            take_turns(|turn, into| {
                let mut command = command(&programs[turn], data.path(), has_slow_disk);
                play(&mut command, &screen, into)
            })
        });
    let tournament = take_turns(|turn, into| {
        let walk = [run_tournament, play][turn];
        walk(
            &mut command(&programs[turn], club.path(), false),
            &screen,
            into,
        )
    });

    let resting = play(
        &mut command(&programs[0], school.path(), false),
        &screen,
        &mut Samples::default(),
    );
    let in_game = cpu_at_rest(&resting);
    desktop.run("xdotool key --delay 300 ctrl+n 1 4 2 5 3");
    let after_win = cpu_at_rest(&resting);
    desktop.run("xdotool getactivewindow windowminimize --sync");
    let minimised = cpu_at_rest(&resting);

    let kilobytes = |path: &Path| u32::try_from(fs::metadata(path).unwrap().len() / 1000).unwrap();
    let [game, floor] = programs.map(|path| f64::from(kilobytes(&path)) / 1000.0);
    println!("| size of the window program | {game:.1} / {floor:.1} MB | none |");
    let launch = |it: &Samples| median(&it.launch);
    let memory = |it: &Samples| median(&it.memory);
    let key = |it: &Samples| median(&it.key);
    vec![
        ratio("launch, two players", "ms", two.each_ref().map(launch), 1.1),
        ratio(
            "memory, two players",
            "MiB",
            two.each_ref().map(memory),
            1.1,
        ),
        ratio(
            "launch, ten classes",
            "ms",
            many.each_ref().map(launch),
            1.5,
        ),
        ratio(
            "memory, ten classes",
            "MiB",
            many.each_ref().map(memory),
            1.25,
        ),
        delay("key press, ten classes", many.each_ref().map(key)),
        delay("the same on a slow disk", slow.each_ref().map(key)),
        delay("`Next match`, 50 players", tournament.each_ref().map(key)),
        delay(
            "the tournament's page, 50 players",
            [median(&tournament[0].page), key(&tournament[1])],
        ),
        row("CPU at rest in a game", "", in_game, 0.0, "ms"),
        row(
            "CPU at rest after a win and its sound",
            "",
            after_win,
            0.0,
            "ms",
        ),
        row("CPU at rest when minimised", "", minimised, 0.0, "ms"),
    ]
}

/// Measures the game, whose turn is 0, and the floor in the same minutes, as the machine's speed drifts.
fn take_turns(run: impl Fn(usize, &mut Samples) -> Process) -> [Samples; 2] {
    // The first round only warms the file and shader caches.
    for turn in [0, 1] {
        run(turn, &mut Samples::default());
    }
    let mut samples = [Samples::default(), Samples::default()];
    for round in 1..=ROUNDS {
        for turn in [round % 2, 1 - round % 2] {
            run(turn, &mut samples[turn]);
        }
    }
    samples
}

/// Prints the game's figure beside the floor's, and returns whether their ratio is within a limit.
fn ratio(measure: &str, unit: &str, [game, floor]: [f64; 2], limit: f64) -> bool {
    let result = format!("{game:.1} / {floor:.1} {unit} = ");
    row(measure, &result, game / floor, limit, "×")
}

/// The same for a key press, which may show half a frame of a 60 Hz screen later than the floor's.
fn delay(measure: &str, [game, floor]: [f64; 2]) -> bool {
    let result = format!("{game:.1} − {floor:.1} ms = ");
    row(measure, &result, game - floor, 8.0, "ms")
}

/// Launches a window, and marks its centre several times.
fn play(command: &mut Command, screen: &Screen, into: &mut Samples) -> Process {
    screen.wait_until_empty();
    sleep(SETTLE);
    let start = Instant::now();
    let program = Process::start(command);
    screen.wait_for(is_painted);
    into.launch.push(milliseconds(start));
    sleep(SETTLE);
    screen.press(&[ENTER]);
    for _ in 0..PRESSES {
        screen.press(&[CTRL, N]);
        sleep(SETTLE);
        into.key.push(time_key(FIVE, screen));
    }
    into.memory.push(mebibytes(&program, "VmRSS:"));
    program
}

/// Launches the game, and goes from the tournament's page to a match and back several times.
fn run_tournament(command: &mut Command, screen: &Screen, into: &mut Samples) -> Process {
    screen.wait_until_empty();
    let program = Process::start(command);
    screen.wait_for(is_painted);
    sleep(SETTLE);
    // `Tournament` is the first button of the start screen.
    screen.press(&[TAB]);
    screen.press(&[ENTER]);
    sleep(SETTLE);
    for _ in 0..PRESSES {
        into.key.push(time_key(ENTER, screen));
        into.page.push(time_key(ESCAPE, screen));
    }
    program
}

/// The milliseconds from a key press until the middle of the screen changes.
fn time_key(code: u8, screen: &Screen) -> f64 {
    let before = screen.middle();
    let start = Instant::now();
    screen.press(&[code]);
    screen.wait_for(|now| now != before);
    let time = milliseconds(start);
    sleep(SETTLE);
    time
}

/// The milliseconds that all threads spend running during three quiet seconds.
fn cpu_at_rest(program: &Process) -> f64 {
    let nanoseconds = || -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", program.0.id())).unwrap();
        let stats =
            threads.filter_map(|t| fs::read_to_string(t.ok()?.path().join("schedstat")).ok());
        stats.map(|stat| first_number(&stat)).sum()
    };
    // A sink that plays into nothing takes two seconds over a tone, and another may be waiting.
    sleep(Duration::from_secs(5));
    let before = nanoseconds();
    sleep(Duration::from_secs(3));
    (nanoseconds() - before).max(0.0) / 1e6
}

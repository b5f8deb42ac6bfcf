//! The window against the floor.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::class;
use crate::desktop::{Desktop, Process};
use crate::figures::{ROUNDS, first_number, mebibytes, median, milliseconds, row};
use crate::screen::{CTRL, ENTER, FIVE, N, SETTLE, Screen, is_painted};

const PRESSES: usize = 5;

/// Makes each flush of the program that follows take 300 ms, and leaves its other calls alone.
const SLOW_DISK: &str =
    "-D -qqf -o /dev/null --seccomp-bpf -e trace=fsync -e inject=fsync:delay_enter=300000";

#[derive(Default)]
struct Samples {
    launch: Vec<f64>,
    memory: Vec<f64>,
    key: Vec<f64>,
}

/// Returns whether each target is met.
pub fn measure(release: &Path) -> Vec<bool> {
    let programs = [release.join("tictactoe"), release.join("examples/floor")];
    let desktop = Desktop::start();
    let _sound = desktop.sound_server();
    desktop.run("xdotool mousemove 0 0");
    let screen = Screen::connect(&desktop.display);
    // Beside the programs, because a temporary folder may be in memory and make saving free.
    let [family, class] = [2, 50].map(|players| {
        let data = tempfile::tempdir_in(release).unwrap();
        class::write_save(data.path(), players);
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
    let [two, fifty, slow] =
        [(&family, false), (&class, false), (&class, true)].map(|(data, has_slow_disk)| {
            let mut samples = [Samples::default(), Samples::default()];
            for round in 0..=ROUNDS {
                for turn in [round % 2, 1 - round % 2] {
                    // The first round only warms the file and shader caches.
                    let into = if round == 0 {
                        &mut Samples::default()
                    } else {
                        &mut samples[turn]
                    };
                    play(
                        &mut command(&programs[turn], data.path(), has_slow_disk),
                        &screen,
                        into,
                    );
                }
            }
            samples
        });

    let resting = play(
        &mut command(&programs[0], class.path(), false),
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
    vec![
        compare(
            "launch, two players",
            "ms",
            two.each_ref().map(|it| &it.launch),
            1.1,
        ),
        compare(
            "memory, two players",
            "MiB",
            two.each_ref().map(|it| &it.memory),
            1.1,
        ),
        compare(
            "launch, fifty players",
            "ms",
            fifty.each_ref().map(|it| &it.launch),
            1.3,
        ),
        compare(
            "key press, fifty players",
            "ms",
            fifty.each_ref().map(|it| &it.key),
            1.25,
        ),
        compare(
            "the same on a slow disk",
            "ms",
            slow.each_ref().map(|it| &it.key),
            1.25,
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

/// Prints the game's median beside the floor's, and returns whether their ratio is within a limit.
fn compare(measure: &str, unit: &str, pair: [&Vec<f64>; 2], limit: f64) -> bool {
    let [game, floor] = pair.map(|it| median(it));
    row(
        measure,
        &format!("{game:.1} / {floor:.1} {unit} = "),
        game / floor,
        limit,
        "×",
    )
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
        let before = screen.middle();
        let start = Instant::now();
        screen.press(&[FIVE]);
        screen.wait_for(|now| now != before);
        into.key.push(milliseconds(start));
        sleep(SETTLE);
    }
    into.memory.push(mebibytes(&program, "VmRSS:"));
    program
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

//! The measurements, and their targets.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Process, eventually};
use crate::screen::{Screen, is_painted};

const ROUNDS: usize = 21;
const PRESSES: usize = 5;

// X key codes.
const ENTER: u8 = 36;
const FIVE: u8 = 14;
const CTRL: u8 = 37;
const N: u8 = 57;

/// Long enough for an animation to end.
const SETTLE: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Samples {
    launch: Vec<f64>,
    memory: Vec<f64>,
    key: Vec<f64>,
    cpu_in_game: f64,
    cpu_minimised: f64,
}

pub fn all() -> ExitCode {
    let exe = std::env::current_exe().unwrap();
    let release = exe.parent().and_then(Path::parent).unwrap();
    println!("| measure | result | target |\n|---|---|---|");
    let met = [windows(release), text(&release.join("tictactoe-text"))];
    if met.concat().contains(&false) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}

/// Prints a row of the table, and returns whether the figure is within its limit.
fn row(measure: &str, result: &str, figure: f64, limit: f64, unit: &str) -> bool {
    let verdict = if figure <= limit { "" } else { ": MISSED" };
    println!("| {measure} | {result}{figure:.2} {unit} | {limit} {unit}{verdict} |");
    figure <= limit
}

fn windows(release: &Path) -> Vec<bool> {
    let programs = [release.join("tictactoe"), release.join("examples/floor")];
    let desktop = Desktop::start();
    desktop.run("xdotool mousemove 0 0");
    let screen = Screen::connect(&desktop.display);
    // Beside the programs, because a temporary folder may be in memory and make saving free.
    let data = tempfile::tempdir_in(release).unwrap();
    let mut samples = [Samples::default(), Samples::default()];
    for round in 0..=ROUNDS {
        for turn in [round % 2, 1 - round % 2] {
            let mut command = desktop.command(&programs[turn]);
            command.env("XDG_DATA_HOME", data.path());
            // The first round only warms the file and shader caches.
            let into = if round == 0 {
                &mut Samples::default()
            } else {
                &mut samples[turn]
            };
            let program = play(&mut command, &screen, into);
            if round == ROUNDS {
                into.cpu_in_game = cpu_at_rest(&program);
                desktop.run("xdotool getactivewindow windowminimize --sync");
                into.cpu_minimised = cpu_at_rest(&program);
            }
        }
    }

    let [game, floor] = &samples;
    let compare = |measure: &str, unit: &str, pair: [&[f64]; 2], limit: f64| {
        let [game, floor] = pair.map(median);
        row(
            measure,
            &format!("{game:.1} / {floor:.1} {unit} = "),
            game / floor,
            limit,
            "×",
        )
    };
    let kilobytes = |path: &Path| u32::try_from(fs::metadata(path).unwrap().len() / 1000).unwrap();
    let sizes = programs.map(|path| [f64::from(kilobytes(&path)) / 1000.0]);
    vec![
        compare(
            "launch to the first painted frame",
            "ms",
            [&game.launch, &floor.launch],
            1.15,
        ),
        compare("resident memory", "MiB", [&game.memory, &floor.memory], 1.1),
        compare(
            "key press to changed pixels",
            "ms",
            [&game.key, &floor.key],
            1.5,
        ),
        compare(
            "size of the window program",
            "MB",
            [&sizes[0], &sizes[1]],
            1.15,
        ),
        row("CPU at rest in a game", "", game.cpu_in_game, 0.0, "ms"),
        row(
            "CPU at rest when minimised",
            "",
            game.cpu_minimised,
            0.0,
            "ms",
        ),
    ]
}

/// Launches a window, and marks its centre several times.
fn play(command: &mut Command, screen: &Screen, into: &mut Samples) -> Process {
    eventually(|| {
        (!is_painted(&screen.middle()))
            .then_some(())
            .ok_or("a window is left".into())
    });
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
    sleep(Duration::from_secs(2));
    let before = nanoseconds();
    sleep(Duration::from_secs(3));
    (nanoseconds() - before).max(0.0) / 1e6
}

fn text(program: &Path) -> Vec<bool> {
    let analyzer = |rules: &str| {
        let mut command = Command::new(program);
        command.args(["--analyze", "--rules", rules]);
        command
    };
    let mut met = Vec::new();
    for (rules, limit) in [("classic", 5.0), ("misere", 5.0), ("vanishing", 50.0)] {
        let solves = (0..ROUNDS).map(|_| solve(&mut analyzer(rules)));
        let (time, memory): (Vec<f64>, Vec<f64>) = solves.unzip();
        met.push(row(
            &format!("solving {rules}"),
            "",
            median(&time),
            limit,
            "ms",
        ));
        if rules == "vanishing" {
            met.push(row(
                "memory for solving vanishing",
                "",
                median(&memory),
                8.0,
                "MiB",
            ));
        }
    }

    let games = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &games,
        "-\n5\n15\n159\n1593\n15937\n159374\n1593748\n".repeat(125_000),
    )
    .unwrap();
    let mut command = analyzer("classic");
    let start = Instant::now();
    assert!(
        command
            .stdin(File::open(&games).unwrap())
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    met.push(row(
        "`--analyze`, a million lines",
        "",
        start.elapsed().as_secs_f64(),
        5.0,
        "s",
    ));
    met
}

/// The time and memory that the first answer with outcomes costs a running analyser.
fn solve(analyzer: &mut Command) -> (f64, f64) {
    let mut program = Process::start(analyzer.stdin(Stdio::piped()).stdout(Stdio::piped()));
    let mut answers = BufReader::new(program.0.stdout.take().unwrap()).lines();
    let mut ask = |line: &str| {
        let start = Instant::now();
        program
            .0
            .stdin
            .as_ref()
            .unwrap()
            .write_all(line.as_bytes())
            .unwrap();
        answers.next().unwrap().unwrap();
        (milliseconds(start), mebibytes(&program, "VmHWM:"))
    };
    // A finished game needs no table.
    let (_, before) = ask("14253\n");
    let (time, after) = ask("-\n");
    (time, after - before)
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn mebibytes(program: &Process, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", program.0.id())).unwrap();
    first_number(status.split_once(field).unwrap().1) / 1024.0
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}

fn median(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

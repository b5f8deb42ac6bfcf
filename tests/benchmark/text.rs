//! The solver and `--analyze`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::desktop::Process;
use crate::figures::{ROUNDS, mebibytes, median, milliseconds, row};

/// Returns whether each target is met.
pub fn measure(program: &Path) -> Vec<bool> {
    let analyzer = |rules: &str| {
        let mut command = Command::new(program);
        command.args(["--analyze", "--rules", rules]);
        command
    };
    let mut met = Vec::new();
    for rules in ["classic", "misere", "vanishing"] {
        let solves = (0..ROUNDS).map(|_| solve(&mut analyzer(rules)));
        let (time, memory): (Vec<f64>, Vec<f64>) = solves.unzip();
        met.push(row(
            &format!("solving {rules}"),
            "",
            median(&time),
            100.0,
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
    let mut rng = Pcg32::seed_from_u64(1);
    let opening = |_| {
        let mut squares = *b"123456789";
        squares.shuffle(&mut rng);
        // No game is over before its fifth move.
        [&squares[..rng.random_range(1..=5)], b"\n"].concat()
    };
    fs::write(
        &games,
        (0..1_000_000).flat_map(opening).collect::<Vec<u8>>(),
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

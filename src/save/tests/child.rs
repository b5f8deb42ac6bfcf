//! A real process whose writes fail, or that is killed while it writes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, thread};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::save::folder::Folder;

/// Where this variable names a folder, the test process is another test's child.
const CHILD: &str = "TICTACTOE_TEST_FOLDER";

/// The arguments that run one test of this file again.
fn only(test: &str) -> [String; 3] {
    let name = format!("save::tests::child::{test}");
    ["--nocapture".into(), "--exact".into(), name]
}

#[test]
#[cfg(unix)]
fn a_write_that_runs_out_of_room_leaves_the_file_whole() {
    if let Some(folder) = env::var_os(CHILD) {
        let mut store = open(folder);
        store.keep_now(Saved::default());
        assert!(store.trouble().is_some());
        return;
    }
    let (folder, file) = holding(SAMPLE);
    // With no room for a single byte, writes fail as they do on a full disk.
    let output = Command::new("sh")
        .args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" "$@""#])
        .arg(env::current_exe().unwrap())
        .args(only("a_write_that_runs_out_of_room_leaves_the_file_whole"))
        .env(CHILD, folder.path())
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains("1 passed"),
        "{output:?}"
    );
    assert_eq!(fs::read_to_string(file).unwrap(), SAMPLE);
}

#[test]
fn a_kill_at_any_moment_leaves_a_file_that_loads() {
    let states = [Saved::default(), sample()];
    if let Some(folder) = env::var_os(CHILD) {
        let known = contents::read_fingerprint(&Path::new(&folder).join("save.json")).ok();
        let mut folder = Folder::claim(folder.as_ref()).unwrap();
        folder.known = known;
        eprintln!("saving");
        // Bounded, in case the parent is killed first.
        return states.iter().cycle().take(100_000).for_each(|saved| {
            folder.write(saved).unwrap();
            eprintln!("written");
        });
    }
    let (folder, file) = holding(SAMPLE);
    let (mut rng, mut seen) = (rand_pcg::Pcg32::seed_from_u64(1), [0; 2]);
    for _ in 0..200 {
        let mut writer = Command::new(env::current_exe().unwrap())
            .args(only("a_kill_at_any_moment_leaves_a_file_that_loads"))
            .env(CHILD, folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The first write is timed, so that the kill falls into one of the next on a disk of any speed.
        let mut lines = BufReader::new(writer.stderr.as_mut().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "saving");
        let began = Instant::now();
        assert_eq!(lines.next().unwrap().unwrap(), "written");
        thread::sleep(began.elapsed().mul_f64(rng.random_range(0.0..2.0)));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let loaded = decode(&fs::read(&file).unwrap()).unwrap();
        seen[states.iter().position(|state| *state == loaded).unwrap()] += 1;
    }
    assert!(seen[0] > 0, "no write ever finished");
    drop(open(&folder));
    assert_eq!(files_in(&folder), ["save.json"]);
}

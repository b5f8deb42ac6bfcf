//! A real process whose writes fail, or that is killed while it writes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::save::folder::Folder;

/// Where this variable names a folder, the test process is another test's child.
const CHILD: &str = "TICTACTOE_TEST_FOLDER";

/// Runs one test of this file again, after some shell commands, as a child with a folder.
fn child(test: &str, shell: &str, folder: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("{shell} exec \"$0\" --nocapture --exact save::tests::child::{test}"),
    ]);
    command.arg(env::current_exe().unwrap()).env(CHILD, folder);
    command
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_file_whole() {
    if let Some(folder) = env::var_os(CHILD) {
        let mut store = open(folder);
        store.keep_now(Saved::default());
        assert!(store.trouble().is_some());
        return;
    }
    let (folder, file) = holding(SAMPLE);
    // With no room for a single byte, writes fail as they do on a full disk.
    let test = "a_write_that_runs_out_of_room_leaves_the_file_whole";
    let output = child(test, "trap '' XFSZ; ulimit -f 0;", folder.path())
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
        let known = crate::save::folder::read(&Path::new(&folder).join("save.json")).ok();
        let mut folder = Folder::claim(folder.as_ref()).unwrap();
        folder.known = known;
        eprintln!("saving");
        // Bounded, in case the parent is killed first.
        return states
            .iter()
            .cycle()
            .take(100_000)
            .for_each(|saved| folder.write(saved).unwrap());
    }
    let (folder, file) = holding(SAMPLE);
    let (mut rng, mut seen) = (rand_pcg::Pcg32::seed_from_u64(1), [0; 2]);
    for _ in 0..200 {
        let mut command = child(
            "a_kill_at_any_moment_leaves_a_file_that_loads",
            "",
            folder.path(),
        );
        let mut writer = command
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(writer.stderr.as_mut().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..8000)));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let loaded = decode(&fs::read(&file).unwrap()).unwrap();
        seen[states.iter().position(|state| *state == loaded).unwrap()] += 1;
    }
    assert!(seen[0] > 0, "no write ever finished");
    drop(open(&folder));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

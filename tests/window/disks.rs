//! The real program on the disks that schools have. `strace` gives it their answers.

use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::Stdio;
use std::{fs, io};

use crate::desktop::{Process, eventually};
use crate::player::{PROGRAM, Player, ended};

const BEGUN: &str = r#"{"version": 3, "game": {"moves": [5]}}"#;
const STRANGER: &str = r#"{"version": 3, "players": [{"name": "Zoe"}]}"#;

impl Player {
    fn with_a_save() -> Self {
        let player = Self::new();
        fs::create_dir_all(player.folder()).unwrap();
        fs::write(player.save(), BEGUN).unwrap();
        player
    }

    fn folder(&self) -> PathBuf {
        self.save().parent().unwrap().into()
    }

    fn files(&self) -> Vec<String> {
        let entries = self.folder().read_dir().unwrap();
        let mut names: Vec<String> = entries
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn log(&self) -> PathBuf {
        self.desktop.home.path().join("strace.log")
    }

    /// Launches the game with a fault such as `fsync:error=EIO`, on all files or on the folder alone.
    fn launch_with(&self, fault: &str, is_on_the_folder: bool) -> Process {
        let (calls, _) = fault.split_once(':').unwrap();
        let mut strace = self.desktop.command("strace");
        strace
            .args(["-D", "-qqf", "--seccomp-bpf", "-o"])
            .arg(self.log());
        if is_on_the_folder {
            strace.arg("-P").arg(self.folder());
        }
        strace.args([format!("--trace={calls}"), format!("--inject={fault}")]);
        self.start(strace.arg(PROGRAM).stderr(Stdio::piped()))
    }

    #[track_caller]
    fn quits(&self, mut game: Process) {
        self.keys("ctrl+q");
        assert!(ended(&mut game).success());
    }

    #[track_caller]
    fn has_met_the_fault(&self) {
        eventually(|| {
            let log = fs::read_to_string(self.log()).unwrap();
            log.contains("INJECTED").then_some(()).ok_or(log)
        });
    }
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn a_disk_that_cannot_set_a_mode_or_flush_or_that_fails_once_still_gets_every_move() {
    for (fault, is_on_the_folder) in [
        ("fchmod:error=EOPNOTSUPP", false),
        ("fchmod:error=EPERM", false),
        ("fsync:error=EINVAL", true),
        ("fsync:error=EOPNOTSUPP", false),
        ("fsync:error=ENOTTY", false),
        // A write opens the folder twice: to look at the lock, and to flush the rename.
        ("openat:error=EIO:when=3", true),
        ("openat:error=EIO:when=4", true),
    ] {
        let player = Player::with_a_save();
        let game = player.launch_with(fault, is_on_the_folder);
        player.keys("Return 1").waits_for_saved("[5,1]");
        player.keys("9").waits_for_saved("[5,1,9]");
        player.keys("3").waits_for_saved("[5,1,9,3]");
        player.keys("Escape").hears("Press Enter to continue");
        assert!(!player.can_hear("not saved"), "{fault}");
        player.quits(game);
        player.has_met_the_fault();
        assert_eq!(player.files(), ["save.json"], "{fault}");
    }
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn where_nothing_can_be_written_closing_says_so_and_fails() {
    for (fault, cause) in [
        ("fsync:error=EIO", "Input/output error"),
        ("fsync:error=ENOSPC", "the disk is full"),
    ] {
        let player = Player::with_a_save();
        let mut game = player.launch_with(fault, false);
        player
            .keys("Return 1")
            .hears("not saved")
            .hears(cause)
            .keys("ctrl+q");
        assert_eq!(ended(&mut game).code(), Some(1));
        let said = io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
        assert!(said.contains("not saved") && said.contains(cause), "{said}");
        assert_eq!(fs::read_to_string(player.save()).unwrap(), BEGUN);
        assert_eq!(player.files(), ["save.json"], "{fault}");
    }
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn where_the_save_cannot_be_replaced_closing_writes_a_private_file_beside_it() {
    for fault in [
        "fchmod:error=EIO",
        "/^rename:error=EIO",
        "/^rename:error=EACCES",
    ] {
        let player = Player::with_a_save();
        let game = player.launch_with(fault, false);
        player.keys("Return 1").hears("not saved").quits(game);
        assert_eq!(fs::read_to_string(player.save()).unwrap(), BEGUN);
        assert_eq!(
            player.files(),
            ["save-unsaved-1.json", "save.json"],
            "{fault}"
        );
        let beside = player.folder().join("save-unsaved-1.json");
        assert_eq!(beside.metadata().unwrap().mode() & 0o777, 0o600);
        drop((player.launch(&[]), player.hears("save-unsaved-1.json")));
        fs::rename(beside, player.save()).unwrap();
        assert_eq!(player.saved_moves(), "[5,1]");
    }
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn a_full_flush_that_is_refused_is_followed_by_a_plain_one() {
    let player = Player::with_a_save();
    let game = player.launch_with("fsync:error=EOPNOTSUPP:when=1", false);
    player.keys("Return 1").waits_for_saved("[5,1]").quits(game);
    let log = fs::read_to_string(player.log()).unwrap();
    let calls: Vec<&str> = log
        .lines()
        .filter_map(|it| it.split_once(')'))
        .map(|it| it.0)
        .collect();
    assert!(log.contains("INJECTED") && calls[0] == calls[1], "{log}");
    assert_eq!(
        calls.len() % 2,
        1,
        "each write flushes its file and its folder: {log}"
    );
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn a_disk_that_removes_the_save_and_then_fails_to_rename_loses_nothing() {
    let player = Player::with_a_save();
    let game = player.launch_with("/^rename:error=EIO", false);
    fs::remove_file(player.save()).unwrap();
    player.keys("Return 1 9").hears("not saved").quits(game);
    assert!(
        matches!(&player.files()[..], [leftover, _unsaved] if leftover.starts_with(".save.json."))
    );

    let _game = player.launch(&[]);
    player
        .hears("restored from a temporary file")
        .keys("Return")
        .hears("Board: O, empty, empty; empty, X, empty; empty, empty, X");
    assert_eq!(player.saved_moves(), "[5,1,9]");
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_writes_the_save_anew_if_it_was_deleted_after_the_last_move() {
    let mishaps: [fn(&Player); 2] = [
        |player| fs::remove_file(player.save()).unwrap(),
        |player| fs::remove_dir_all(player.folder()).unwrap(),
    ];
    for mishap in mishaps {
        let player = Player::with_a_save();
        let game = player.launch(&[]);
        player.keys("Return 1").waits_for_saved("[5,1]");
        mishap(&player);
        player.quits(game);
        assert_eq!(player.saved_moves(), "[5,1]");
        assert_eq!(player.files(), ["save.json"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_backup_that_is_copied_over_the_save_stays_when_the_window_closes() {
    let player = Player::with_a_save();
    let game = player.launch(&[]);
    player.keys("Return 1").waits_for_saved("[5,1]");
    fs::write(player.save(), STRANGER).unwrap();
    player.quits(game);
    assert_eq!(fs::read_to_string(player.save()).unwrap(), STRANGER);
    assert_eq!(player.files(), ["save-unsaved-1.json", "save.json"]);

    drop((player.launch(&[]), player.hears("save-unsaved-1.json")));
    fs::rename(player.folder().join("save-unsaved-1.json"), player.save()).unwrap();
    assert_eq!(player.saved_moves(), "[5,1]");
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn a_file_that_replaces_the_save_during_a_flush_is_kept() {
    let player = Player::with_a_save();
    let _game = player.launch_with("fsync:delay_enter=1500000", false);
    player.keys("Return 1");
    // The first comes while the new save is flushed, and the second while the first's copy is.
    for (flushed, stranger) in [(".save.json.", STRANGER), ("save-replaced-1", "{")] {
        eventually(|| {
            let files = player.files();
            let is_flushing = files.iter().any(|it| it.starts_with(flushed));
            is_flushing.then_some(()).ok_or(files.join(" "))
        });
        fs::write(player.save(), stranger).unwrap();
    }
    player.waits_for_saved("[5,1]");
    for (copy, stranger) in [
        ("save-replaced-1.json", STRANGER),
        ("save-replaced-2.json", "{"),
    ] {
        assert_eq!(
            fs::read_to_string(player.folder().join(copy)).unwrap(),
            stranger
        );
    }
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn of_two_computers_that_cannot_see_each_others_lock_the_last_wins_and_keeps_a_copy() {
    let [here, there] = [Player::with_a_save(), Player::new()];
    fs::create_dir_all(there.folder().parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(here.folder(), there.folder()).unwrap();
    let _games = [&here, &there].map(|it| it.launch_with("flock:retval=0", false));
    here.keys("Return 1").waits_for_saved("[5,1]");
    there
        .keys("Return 9")
        .waits_for_saved("[5,9]")
        .hears("save-replaced-1.json");
}

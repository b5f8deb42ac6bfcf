//! Leftovers, and what closing does when the folder has changed.

use std::time::{Duration, SystemTime};

use super::*;

fn set_modified(path: &Path, time: SystemTime) {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(time).unwrap();
}

#[test]
fn closing_tries_a_failed_write_again() {
    let (folder, file) = holding(SAMPLE);
    let mut store = open(&folder);
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    store.keep_now(Saved::default());
    assert!(store.trouble().is_some());
    assert_eq!(files_in(&folder), ["save.json"]);

    fs::remove_dir(&file).unwrap();
    store.close().unwrap();
    assert_eq!(loaded(&file), Saved::default());
}

#[test]
fn only_the_window_with_the_lock_removes_leftovers_and_nothing_else() {
    let (folder, _) = holding(SAMPLE);
    let first = open(&folder);
    let files = [".save.json.a1B2c3", ".save.json.backup", ".save.json.swp"]
        .map(|name| folder.path().join(name));
    for file in &files {
        fs::write(file, "").unwrap();
    }
    drop((open(&folder), first));
    assert!(files[0].exists());
    drop(open(&folder));
    assert_eq!(files.map(|file| file.exists()), [false, true, true]);
}

#[test]
fn without_a_save_the_newest_whole_leftover_becomes_it() {
    for damaged in [None, Some("")] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("save.json");
        if let Some(damaged) = damaged {
            fs::write(&file, damaged).unwrap();
        }
        let leftovers = [
            ("older1", r#"{"version": 1}"#),
            ("whole2", SAMPLE),
            ("cut333", "{"),
        ];
        for (second, (end, contents)) in (1..).zip(leftovers) {
            let path = folder.path().join(format!(".save.json.{end}"));
            fs::write(&path, contents).unwrap();
            set_modified(&path, SystemTime::UNIX_EPOCH + Duration::from_secs(second));
        }
        let mut store = open(&folder);
        assert_eq!(store.saved(), &sample());
        let mut told: Vec<Kept> = store
            .take_kept_files()
            .into_iter()
            .map(|it| it.why)
            .collect();
        assert_eq!(
            (told.pop(), told.len()),
            (Some(Kept::Leftover), damaged.iter().len())
        );
        assert_eq!(fs::read_to_string(file).unwrap(), SAMPLE);
    }
}

#[test]
fn a_leftover_stays_beside_a_save_that_does_not_open() {
    let (folder, _) = holding(r#"{"version": 99}"#);
    let leftover = folder.path().join(".save.json.a1B2c3");
    fs::write(&leftover, SAMPLE).unwrap();
    drop(open(&folder));
    assert!(leftover.exists());
}

#[test]
fn closing_writes_nothing_if_nothing_was_loaded_or_changed() {
    let folder = TempDir::new().unwrap();
    drop(open(&folder));
    assert!(files_in(&folder).is_empty());
}

#[test]
fn closing_puts_the_state_beside_a_newer_file_that_has_taken_the_saves_place() {
    let (folder, file) = holding(SAMPLE);
    let mut store = open(&folder);
    fs::write(&file, r#"{"version": 99}"#).unwrap();
    store.close().unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), r#"{"version": 99}"#);
    assert_eq!(loaded(&folder.path().join("save-unsaved-1.json")), sample());
}

#[test]
fn an_unsaved_file_is_mentioned_until_the_save_is_newer() {
    let (folder, file) = holding(SAMPLE);
    for number in 1..=2 {
        fs::write(
            folder.path().join(format!("save-unsaved-{number}.json")),
            SAMPLE,
        )
        .unwrap();
    }
    let path = folder.path().join("save-unsaved-2.json");
    assert_eq!(
        open(&folder).take_kept_files(),
        [KeptFile {
            why: Kept::Unsaved,
            path
        }]
    );
    set_modified(&file, SystemTime::now() + Duration::from_secs(9));
    assert_eq!(open(&folder).take_kept_files(), []);
}

#[test]
fn reading_ahead_changes_nothing_and_a_file_that_changes_meanwhile_is_read_again() {
    let older = with_players(["Ada".into()]).to_string();
    for earlier in [&older, "{"] {
        let (folder, file) = holding(earlier);
        let ahead = ReadAhead::start(folder.path());
        assert_eq!(files_in(&folder), ["save.json"]);
        fs::write(&file, SAMPLE).unwrap();
        let mut store = Store::open(Some(folder.path()), ahead, || {});
        assert_eq!(*store.saved(), sample());
        assert_eq!(store.take_kept_files(), []);
    }
}

#[test]
fn closing_leaves_a_backup_that_was_copied_over_the_save() {
    let backup = with_players(["Zoe".into()]).to_string();
    let (folder, file) = holding(SAMPLE);
    let mut store = open(&folder);
    fs::write(&file, &backup).unwrap();
    store.close().unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), backup);

    let path = folder.path().join("save-unsaved-1.json");
    assert_eq!(loaded(&path), sample());
    assert_eq!(
        open(&folder).take_kept_files(),
        [KeptFile {
            why: Kept::Unsaved,
            path
        }]
    );
}

#[test]
fn closing_fails_if_changes_could_be_saved_nowhere() {
    let (newer, file) = holding(r#"{"version": 99}"#);
    for folder in [newer.path(), &file.join("under a file")] {
        assert_eq!(open(folder).close(), Ok(()));
        let mut store = open(folder);
        store.keep(sample());
        assert!(store.close().is_err());
    }

    let folder = TempDir::new().unwrap();
    let (_first, mut second) = (open(&folder), open(&folder));
    second.keep(sample());
    assert_eq!(second.close(), Ok(()));
}

//! Links, modes, leftovers, and a folder that changes under an open window.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn loaded(path: &Path) -> Saved {
    decode(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_link_stays_and_its_target_keeps_its_mode() {
    let (elsewhere, target) = holding(SAMPLE);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    let folder = elsewhere.path().join("data");
    fs::create_dir(&folder).unwrap();
    symlink("../save.json", folder.join("step")).unwrap();
    symlink("step", folder.join("save.json")).unwrap();

    open(&folder).keep(Saved::default());
    assert!(folder.join("save.json").is_symlink());
    assert_eq!((loaded(&target), mode(&target)), (Saved::default(), 0o640));

    fs::remove_file(&target).unwrap();
    open(&folder).keep(sample());
    assert_eq!(loaded(&target), sample());
}

#[test]
fn a_deleted_folder_comes_back_private_and_locked() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    let mut first = open(&folder);
    assert_eq!(mode(&folder), 0o700);
    fs::remove_dir_all(&folder).unwrap();
    first.keep_now(sample());
    assert_eq!((first.trouble(), mode(&folder)), (None, 0o700));
    assert_eq!(open(&folder).trouble(), Some(NotSaved::OtherWindow));
}

#[test]
fn a_window_that_got_to_the_deleted_folder_first_keeps_it() {
    let (folder, file) = holding(SAMPLE);
    let mut first = open(&folder);
    fs::remove_dir_all(&folder).unwrap();
    let mut second = open(&folder);
    second.keep_now(sample());
    first.keep_now(Saved::default());
    assert_eq!(first.trouble(), Some(NotSaved::OtherWindow));
    drop((second, first));
    assert_eq!(loaded(&file), sample());
    // What the window without the lock held is not lost.
    let beside = folder.path().join("save-unsaved-1.json");
    assert_eq!(loaded(&beside), Saved::default());
}

#[test]
fn closing_tries_a_failed_write_again() {
    let (folder, file) = holding(SAMPLE);
    let mut store = open(&folder);
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    store.keep_now(Saved::default());
    assert!(store.trouble().is_some());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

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
            let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(second);
            fs::File::open(path).unwrap().set_modified(time).unwrap();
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
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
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
fn a_new_save_and_the_files_beside_it_are_private() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str| folder.path().join(name);
    let mut store = open(&folder);
    store.keep_now(sample());
    assert_eq!(mode(&file("save.json")), 0o600);
    fs::set_permissions(file("save.json"), fs::Permissions::from_mode(0o644)).unwrap();
    fs::write(file("save.json"), "{").unwrap();
    store.keep_now(Saved::default());
    fs::write(file("save.json"), r#"{"version": 99}"#).unwrap();
    store.close().unwrap();
    let modes =
        ["save.json", "save-replaced-1.json", "save-unsaved-1.json"].map(|it| mode(&file(it)));
    assert_eq!(modes, [0o644, 0o600, 0o600]);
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
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(9);
    fs::File::open(file).unwrap().set_modified(later).unwrap();
    assert_eq!(open(&folder).take_kept_files(), []);
}

//! Links, modes, and a folder that is deleted under an open window, which Windows doesn't allow.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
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

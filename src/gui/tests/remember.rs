//! The save, as a player meets it.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::gui::MIN_SIZE;

fn launch(folder: impl AsRef<Path>) -> Window {
    let store = Store::open(Some(folder.as_ref().into()), || {});
    let choices = store.saved().choices;
    Window::with(State::new(store, choices, 1), MIN_SIZE)
}

#[test]
fn the_next_launch_has_the_board_history_choices_settings_and_score() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .click("Settings")
        .click("Dark")
        .click("Back")
        .click("Take turns");
    window
        .key(Key::Enter)
        .keys(X_WINS)
        .key(Key::Enter)
        .keys("159")
        .ctrl(Key::Z);
    drop(window);

    let mut window = launch(&folder);
    assert!(window.is_chosen("Take turns") && window.0.ctx.theme() == egui::Theme::Dark);
    window
        .says("Enter to continue")
        .key(Key::Enter)
        .shows("O...X....")
        .scores([1, 0, 0]);
    window.click("Redo").shows("O...X...O");
}

#[test]
fn a_pending_reply_is_played_after_continue() {
    let folder = TempDir::new().unwrap();
    launch(&folder).click("Perfect").key(Key::Enter).keys("1");
    launch(&folder)
        .wait()
        .click("Continue")
        .shows("X........")
        .wait()
        .shows("X...O....");
    launch(&folder).click("Continue").shows("X...O....");
}

#[test]
fn a_damaged_save_is_reported_until_a_game_begins() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), "{").unwrap();
    let mut window = launch(&folder);
    window
        .says("could not be read")
        .says("save-unreadable-1.json")
        .says("Enter to start");
    window.key(Key::Enter).key(Key::Escape);
    assert_eq!(window.status(), "Press Enter to start.");
}

#[test]
fn not_saved_stands_on_the_start_screen_and_comes_once_in_a_game() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), r#"{"version": 2}"#).unwrap();
    let mut window = launch(&folder);
    window.says("not saved").says("newer version").is_legible();
    window.key(Key::Enter).says("not saved").is_legible();
    assert!(
        !window
            .keys("5")
            .shows("....X....")
            .status()
            .contains("not saved")
    );
    assert!(
        !window
            .key(Key::Escape)
            .says("not saved")
            .key(Key::Enter)
            .status()
            .contains("not saved")
    );
}

#[test]
#[cfg(unix)]
fn trouble_during_a_game_outlasts_the_reply_and_ends_with_its_cause() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    let mut window = launch(&folder);
    window.click("Perfect").key(Key::Enter);
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    window
        .keys("1")
        .says("not saved")
        .wait()
        .shows("X...O....")
        .says("not saved");
    assert!(!window.keys("9").status().contains("not saved"));

    fs::remove_file(&folder).unwrap();
    assert!(!window.key(Key::Escape).status().contains("not saved"));
    drop(window);
    launch(&folder).click("Continue").shows("X...O...X");
}

//! A child presses `Remove everyone`, or launches the game twice.

use std::fs;

use tempfile::TempDir;

use super::remember::launch;
use super::*;

impl Window {
    fn copies(&self) -> Vec<String> {
        let buttons = self.0.query_all_by_label_contains(", before ");
        buttons
            .filter_map(|it| it.accesskit_node().label())
            .collect()
    }

    fn is_closing(&mut self, key: Key) -> bool {
        self.0.input_mut().events = tap(key);
        self.0.step();
        let commands = &self.0.output().viewport_output[&egui::ViewportId::ROOT].commands;
        commands.contains(&egui::ViewportCommand::Close)
    }
}

#[test]
fn each_slip_says_that_a_copy_is_kept_and_has_its_button_after_a_restart() {
    let kept = "A copy is kept";
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    assert!(
        !window
            .press("Players")
            .adds_class("5B", "Ada\nLeo")
            .has("Bring back")
    );
    window
        .pastes_class("Mia")
        .press("Tournament")
        .press("New tournament")
        .tells(kept)
        .press("Yes, reset");
    window
        .press("Back")
        .clicks_on("Leo")
        .press("Start again")
        .tells(kept)
        .press("Yes, start again");
    window
        .press("Remove")
        .tells(kept)
        .press("Yes, remove")
        .key(Key::Escape);
    window
        .press("Settings")
        .press("Reset scores")
        .tells(kept)
        .press("Yes, reset")
        .press("Back");
    window
        .press("Players")
        .press("Remove everyone")
        .tells(kept)
        .press("Yes, remove");
    drop(window);

    let mut window = launch(&folder);
    let copies = window
        .press("Players")
        .press("Bring back")
        .is_legible()
        .copies();
    assert_eq!(
        copies,
        [
            "5B, 2 players, before everyone was removed",
            "5B, 2 players, before the scores were reset",
            "5B, 3 players, before Leo was removed",
            "5B, 3 players, before Leo started again",
            "5B, 3 players, before a new tournament",
            "5B, 2 players, before a list was added",
        ]
    );
    assert!(copies.iter().take(3).all(|it| window.paints(it)));
    assert_eq!(window.click(&copies[2]).says("5B is back").table().len(), 4);
    assert_eq!(
        window.press("Bring back").copies()[0],
        "5B, 0 players, before a copy was brought back"
    );
}

#[test]
fn it_asks_before_it_sets_aside_what_was_earned_since() {
    let copy = "First list, 2 players, before Leo was removed";
    let mut window = Window::open();
    window
        .names(["Mia", "Leo"])
        .press("Players")
        .clicks_on("Leo")
        .press("Remove")
        .press("Yes, remove");
    window
        .key(Key::Escape)
        .press("Start")
        .keys(X_WINS)
        .key(Key::Escape)
        .press("Players");
    let earned = window.table();
    window
        .press("Bring back")
        .press(copy)
        .tells("set aside")
        .press("Cancel");
    window
        .press(copy)
        .press("Yes, bring back")
        .says("Mia plays X. Leo plays O.");
    assert!(window.row("Mia").contains("won 0"));
    window
        .press("Bring back")
        .press("First list, 1 player, before a copy was brought back");
    assert_eq!(window.table(), earned);
}

#[test]
fn after_delete_copies_a_removed_name_is_nowhere_in_the_save() {
    let folder = TempDir::new().unwrap();
    let save = || fs::read_to_string(folder.path().join("save.json")).unwrap();
    let mut window = launch(&folder);
    window
        .names(["Mia", "Leo"])
        .press("Start")
        .keys(X_WINS)
        .key(Key::Escape)
        .press("Players");
    window
        .press("Tournament")
        .press("Next match")
        .keys("5")
        .key(Key::Escape)
        .key(Key::Escape);
    window.clicks_on("Leo").press("Remove").press("Yes, remove");
    window
        .press("Bring back")
        .press("Delete copies")
        .key(Key::Enter);
    assert!(save().contains("Leo"));
    window
        .press("Delete copies")
        .press("Yes, remove")
        .says("copies are deleted");
    assert!(!save().contains("Leo") && !window.has("Bring back") && window.has("New player"));
}

#[test]
fn a_second_window_asks_before_it_plays() {
    let folder = TempDir::new().unwrap();
    let mut first = launch(&folder);
    assert!(!first.is_closing(Key::Escape));
    for key in [Key::Enter, Key::Escape] {
        let mut second = launch(&folder);
        second
            .tells("open already")
            .says("not saved")
            .says("Enter to close");
        assert!(!second.has("Start") && second.is_closing(key));
    }
    let mut second = launch(&folder);
    assert!(
        !second
            .focus("Play without saving")
            .status()
            .contains("Enter")
    );
    second
        .key(Key::Enter)
        .says("not saved")
        .key(Key::Enter)
        .keys("5")
        .shows("....X....");
}

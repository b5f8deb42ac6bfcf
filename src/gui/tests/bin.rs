//! A child removes something by mistake, or launches the game twice.

use std::fs;

use tempfile::TempDir;

use super::remember::launch;
use super::*;
use crate::controller::{PlayerId, Results};
use crate::gui::platform::placement::MIN_SIZE;
use crate::record::Command;
use crate::wording::{Language, say};

impl Window {
    /// The names of the things on the page `Bring back`, from the top.
    fn binned(&self) -> Vec<String> {
        let buttons = self
            .0
            .query_all_by_role(Role::Button)
            .filter_map(|it| it.accesskit_node().label());
        let names = buttons.filter_map(|it| Some(it.strip_prefix("Delete ")?.to_owned()));
        names.filter(|it| it != "copies").collect()
    }

    fn is_closing(&mut self, key: Key) -> bool {
        self.0.input_mut().events = tap(key);
        self.0.step();
        let commands = &self.0.output().viewport_output[&egui::ViewportId::ROOT].commands;
        commands.contains(&egui::ViewportCommand::Close)
    }
}

/// A copy of the sample that has every kind of entry.
fn with_every_entry() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("save.json"),
        include_str!("../../../tests/saves/version-6.json"),
    )
    .unwrap();
    folder
}

#[test]
fn each_slip_says_how_to_undo_it_and_has_its_button_after_a_restart() {
    let kept = "press Bring back";
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .press("Players")
        .adds_class("4A", "Zoe")
        .press("Remove everyone")
        .tells(kept)
        .press("Yes, remove");
    window
        .adds_class("5B", "Mia\nLeo")
        .key(Key::Escape)
        .names(["Mia", "Leo"]);
    window.press("Start").keys(X_WINS).key(Key::Escape);
    window
        .press("Learn")
        .press("Win, 0 of 5")
        .answer(true)
        .key(Key::Escape)
        .key(Key::Escape);
    window
        .press("Settings")
        .press("Reset scores")
        .tells(kept)
        .press("Yes, reset")
        .press("Back");
    window
        .press("Players")
        .press("Tournament")
        .key(Key::Enter)
        .keys(X_WINS)
        .key(Key::Escape);
    window
        .press("New tournament")
        .tells(kept)
        .press("Yes, reset")
        .press("Back");
    window
        .clicks_on("Mia")
        .press("Start again")
        .tells(kept)
        .press("Yes, start again")
        .press("Back");
    window
        .clicks_on("Leo")
        .press("Remove")
        .tells(kept)
        .press("Yes, remove");
    drop(window);

    let mut window = launch(&folder);
    let entries = [
        ("Leo, removed", "Leo is back."),
        ("Mia's stars", "Mia's stars and trophies are back."),
        ("Tournament, 1 round", "The tournament is back."),
        ("Scores, 1 game", "Those games count in the totals again."),
        ("4A, 1 player", "4A is back."),
    ];
    window.press("Players").press("Bring back").is_legible();
    assert_eq!(window.binned(), entries.map(|it| it.0));
    window.press("Back");
    for (entry, done) in entries {
        assert_eq!(
            window.press("Bring back").click(entry).says(done).screen(),
            "Players"
        );
    }
    assert!(!window.has("Bring back"));
    window.press("Classes").press("5B, 2 players");
    assert_eq!(
        window.row("Mia"),
        "Mia, 1 star, 0 trophies, won 1, drawn 0, lost 0"
    );
}

#[test]
fn the_copies_of_version_5_keep_their_names_and_come_back_as_classes() {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("save.json"),
        include_str!("../../../tests/saves/version-5-every-key.json"),
    )
    .unwrap();
    let mut window = launch(&folder);
    window.set(|model| model.language_flag = Some("en".into()));
    let classes = window.model().record.classes().len();
    let copies = window.press("Players").press("Bring back").binned();
    assert_eq!(copies.len(), 7);
    assert!(
        copies
            .iter()
            .all(|it| it.contains(" player") && it.contains(", before ")),
        "{copies:?}"
    );
    for copy in &copies {
        window.press(copy).says("is back");
        if window.has("Bring back") {
            window.press("Bring back");
        }
    }
    assert_eq!(window.model().record.classes().len(), classes + 7);
}

#[test]
fn deleting_one_player_asks_first_and_leaves_their_name_nowhere_in_the_save() {
    let folder = with_every_entry();
    let save = || fs::read_to_string(folder.path().join("save.json")).unwrap();
    let mut window = launch(&folder);
    window
        .press("Players")
        .press("Bring back")
        .press("Delete Leo, removed");
    window
        .tells("deleted from everyone else's results")
        .key(Key::Enter);
    assert!(save().contains("Leo"));
    window
        .press("Delete Leo, removed")
        .press("Yes, remove")
        .says("deleted");
    assert!(!save().contains("Leo") && window.has("Mia's stars"));
}

#[test]
fn delete_copies_reaches_every_class_and_leaves_the_files_beside_the_save() {
    let folder = with_every_entry();
    let aside = folder.path().join("save-replaced-3.json");
    let mut window = launch(&folder);
    window
        .press("Players")
        .press("Bring back")
        .press("Delete copies");
    assert!(
        !window
            .tells("deleted from everyone else's results")
            .status()
            .contains("may still hold names")
    );
    fs::write(&aside, "Leo").unwrap();
    window
        .key(Key::Escape)
        .press("Delete copies")
        .tells("may still hold names")
        .press("Yes, remove");
    let save = fs::read_to_string(folder.path().join("save.json")).unwrap();
    assert!(["Leo", "Uma", "Zoe"].iter().all(|it| !save.contains(it)) && aside.exists());
}

#[test]
fn the_longest_questions_fit_the_smallest_window_in_every_language() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save-unsaved-7.json"), "").unwrap();
    let mut window = launch(&folder);
    let names: Vec<String> = (10..41)
        .map(|it| format!("Alexandra Featherstone-Hall {it}"))
        .collect();
    window
        .resize(MIN_SIZE)
        .press("Players")
        .pastes_class(&names.join("\n"));
    window.set(|model| {
        for id in 1..=30 {
            model.record.apply(Command::Remove(PlayerId(id))).unwrap();
        }
    });
    window.clicks_on(&names[30]).press("Remove");
    window
        .tells("\"Alexandra Featherstone-Hall 10, removed\" will be deleted")
        .tells("everyone else's results");
    window.key(Key::Escape).key(Key::Escape);
    for language in Language::all() {
        window.set(|model| model.language_flag = Some(language.tag().into()));
        let words = window.model().words();
        let row = words.player_in_list(
            &window.model().record.roster()[PlayerId(31)],
            Results::default(),
        );
        for way in [
            [row, say!(words, "remove")],
            [say!(words, "bring-back"), say!(words, "delete-copies")],
        ] {
            window.press(&way[0]).press(&way[1]);
            let dialog = window
                .0
                .ctx
                .memory(|it| it.area_rect(egui::Id::unique("dialog")))
                .unwrap();
            assert!(
                window.0.ctx.content_rect().contains_rect(dialog),
                "{} {dialog}",
                language.tag()
            );
            window.key(Key::Escape).key(Key::Escape);
        }
    }
}

#[test]
fn players_offers_undo_after_a_list_was_added() {
    let mut window = Window::open();
    assert!(!window.press("Players").has("Undo"));
    window
        .pastes_class("Ada\nBen")
        .key(Key::Escape)
        .press("Players")
        .pastes_class("Cy");
    assert_eq!(
        window.click("Undo").says("taken out again").table().len(),
        3
    );
    assert!(!window.has("Undo") && !window.has("Bring back"));
    assert_eq!(window.pastes_class("Di").ctrl(Key::Z).table().len(), 3);
    assert!(!window.pastes_class("Di").adds("Ed").has("Undo"));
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
        .says("Bring back is deleted");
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

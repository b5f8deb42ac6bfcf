//! A teacher pastes a register, and has more than one class.

use tempfile::TempDir;

use super::class::pupils;
use super::remember::launch;
use super::*;

const REGISTER: &str = "Class 6A\n\nNo.\tSurname\tFirst name\tBorn\n1\tBrown\tIsla\t2016-03-02\n\
                        2\tLee\tOliver\t2016-01-09\n3\tLee\tOliver\t2016-06-14";

impl Window {
    pub(super) fn adds_class(&mut self, class: &str, list: &str) -> &mut Self {
        self.press("Add a class")
            .send(vec![Event::Paste(list.into())]);
        self.types("Class name", vec![Event::Paste(class.into())])
            .press("Done")
    }

    fn check_boxes(&self) -> Vec<String> {
        let boxes = self.0.query_all_by_role(Role::CheckBox);
        let line = |it: egui_kittest::Node<'_>| {
            let node = it.accesskit_node();
            let sign = if node.toggled() == Some(Toggled::True) {
                '☑'
            } else {
                '☐'
            };
            format!("{sign} {}", node.label().unwrap())
        };
        boxes.map(line).collect()
    }

    fn names_in_the_table(&self) -> Vec<String> {
        let table = self.table();
        table
            .iter()
            .map(|it| it.split(", ").next().unwrap().into())
            .collect()
    }
}

#[test]
fn each_column_and_each_line_has_a_check_box_and_done_adds_the_ticked_ones() {
    for size in [SIZE, vec2(1280.0, 800.0)] {
        let mut window = Window::sized(size);
        window.press("Players").press("Add a class");
        window
            .send(vec![Event::Paste(REGISTER.into())])
            .says("2 players will be added.")
            .is_legible();
        let repeat = "Oliver Lee, Twice in the list. Change one to add both.";
        assert_eq!(
            window.check_boxes(),
            [
                "☐ Every cell is a name",
                "☐ Column 1: No.",
                "☑ Column 2: Surname",
                "☑ Column 3: First name",
                "☐ Column 4: Born",
                "☐ Class 6A, This is above the heading.",
                "☐ First name Surname, This looks like a heading.",
                "☑ Isla Brown",
                "☑ Oliver Lee",
                &format!("☐ {repeat}"),
            ]
        );
        assert_eq!(
            window.words_in(window.node("Isla Brown").rect()),
            ["Isla Brown"]
        );
        window
            .press(repeat)
            .says("Twice in the list")
            .click("Oliver Lee")
            .says("1 player will");
        window
            .click("Column 2: Surname")
            .types("Class name", taps("6a"))
            .says("1 player will be added to 6a, a new class.");
        window
            .focus("Class 6A, This is above the heading.")
            .key(Key::Space)
            .key(Key::Enter)
            .says("2 players were added");
        assert_eq!(window.names_in_the_table(), ["Class 6A", "Isla", "Guest"]);
        window
            .press("Add a class")
            .keys("bo")
            .says("added to 6a, which has 2 already.");
    }
}

#[test]
fn every_cell_is_a_name_gives_each_cell_a_check_box_in_place_of_the_columns() {
    let mut window = Window::open();
    window.press("Players").press("Add a class");
    window.send(vec![Event::Paste(
        "Ann Lee, Bo Chen\nCy Diaz, Di Wu".into(),
    )]);
    let place = window
        .says("2 players will")
        .node("Every cell is a name")
        .rect();
    window.click("Every cell is a name").says("4 players will");
    assert!(!window.has("Column 2: Bo Chen"));
    assert_eq!(window.node("Every cell is a name").rect(), place);
    window.click("Bo Chen").says("3 players will");
    window
        .focus("Every cell is a name")
        .key(Key::Enter)
        .says("3 players were added");
    assert_eq!(
        window.names_in_the_table(),
        ["Ann Lee", "Cy Diaz", "Di Wu", "Guest"]
    );
}

#[test]
fn paste_and_shift_insert_ask_for_the_clipboard_and_a_dropped_file_gets_advice() {
    let asks = |window: &mut Window, events: Vec<Event>| {
        window.0.input_mut().events = events;
        window.0.step();
        let commands = &window.0.output().viewport_output[&egui::ViewportId::ROOT].commands;
        commands.contains(&egui::ViewportCommand::RequestPaste)
    };
    let mut window = Window::open();
    window.press("Players").press("Add a class");
    assert!(!asks(&mut window, tap(Key::Insert)));
    assert!(asks(
        &mut window,
        stroke(Key::Insert, Key::Insert, Modifiers::SHIFT, "")
    ));
    assert!(asks(window.focus("Paste"), tap(Key::Enter)));
    window.send(vec![Event::Paste("A\0l\u{1b}\rBo\u{b}Cy\tNg".into())]);
    assert_eq!(window.model().class_draft.list, "Al\nBo\nCy\tNg");
    window
        .0
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped));
    window.send(vec![]).says("copy its cells");
}

#[test]
fn esc_and_cancel_keep_the_text_selected_until_it_is_added_or_players_is_left() {
    let mut window = Window::open();
    window
        .press("Players")
        .press("Add a class")
        .keys("al")
        .key(Key::Escape);
    window.press("Add a class").tells("1 player will be added");
    assert!(
        window
            .keys("bo")
            .press("Cancel")
            .press("Add a class")
            .paints("bo")
    );
    assert_eq!(window.press("Done").names_in_the_table(), ["bo", "Guest"]);
    assert!(window.press("Add a class").check_boxes().is_empty());
    window
        .keys("cy")
        .key(Key::Escape)
        .key(Key::Escape)
        .press("Players")
        .press("Add a class");
    assert!(!window.says("Type or paste").paints("cy"));
    window.keys("cy").key(Key::Escape).press("Back");
    assert_eq!(window.model().class_draft.list, "");
}

#[test]
fn a_text_over_the_limit_adds_nobody_and_names_the_limit() {
    let mut window = Window::open();
    let list = "Ann Lee and a long line of words that goes on\n".repeat(2500);
    window
        .press("Players")
        .pastes_class(&list)
        .says("Nobody was added")
        .says("100,000");
    assert_eq!(window.key(Key::Escape).table().len(), 1);
}

#[test]
fn a_second_class_leaves_the_first_as_it_was_also_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window.press("Players").pastes_class(&pupils(25));
    let first = window.row("Pupil 1");
    window
        .press(&first)
        .press("Play as X")
        .key(Key::Escape)
        .press("Learn")
        .press("Win, 0 of 5")
        .answer(true);
    let table = window.key(Key::Escape).press("Players").table();

    let others = pupils(28).replace("Pupil", "Kid");
    window
        .press("Add a class")
        .send(vec![Event::Paste(others)])
        .says("fill in Class name");
    window
        .types("Class name", taps("6a"))
        .press("Done")
        .says("28 players were added");
    drop(window);

    let mut window = launch(&folder);
    assert!(window.paints("6a") && window.press("Learn").paints("6a"));
    assert_eq!(window.press("Players").table().len(), 29);
    assert!(window.click("Classes").has("6a, 28 players"));
    window
        .click("First list, 25 players")
        .tells("First list is open");
    assert_eq!(window.table(), table);

    window
        .adds_class("6A", "Zoe")
        .adds_class("first list", "Zoe");
    window
        .press("Classes")
        .press("Rename")
        .keys("5b")
        .key(Key::Enter);
    assert!(window.has("5b, 26 players") && window.has("6a, 29 players"));
}

#[test]
fn the_questions_name_the_class_and_an_emptied_one_goes() {
    let mut window = Window::open();
    window
        .press("Players")
        .adds_class("5B", "Ada")
        .adds_class("6A", "Ben\nCy");
    window
        .key(Key::Escape)
        .press("Settings")
        .press("Reset scores")
        .tells("every score in 6A");
    window.key(Key::Escape).key(Key::Escape).press("Players");
    window
        .press("Remove everyone")
        .tells("Remove 6A, with its players (2)")
        .press("Yes, remove");
    assert_eq!(
        window
            .says("6A was removed. 5B is open.")
            .names_in_the_table(),
        ["Ada", "Guest"]
    );
    window
        .press("Remove everyone")
        .tells("Remove 5B, with its players (1)")
        .press("Yes, remove");
    assert!(!window.says("5B was removed.").has("Classes") && !window.has("Remove everyone"));
}

#[derive(Debug)]
struct Dropped;

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        "5B.xlsx".as_ref()
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        panic!("the file is not to be read")
    }
}

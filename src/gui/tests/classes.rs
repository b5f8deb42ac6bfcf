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

    fn names_in_the_table(&self) -> Vec<String> {
        let table = self.table();
        table
            .iter()
            .map(|it| it.split(", ").next().unwrap().into())
            .collect()
    }
}

#[test]
fn who_will_be_added_is_seen_and_heard_before_done_adds_them() {
    for size in [SIZE, vec2(1280.0, 800.0)] {
        let mut window = Window::sized(size);
        window.press("Players").press("Add a class");
        window
            .send(vec![Event::Paste(REGISTER.into())])
            .tells("2 players will be added");
        window.says("Left out: the title, the heading and 2 columns.");
        let repeat = "Twice in the list. Change one to add both.";
        let heard =
            format!("2 players will be added. Isla Brown. Oliver Lee. Oliver Lee. {repeat}");
        let preview = window.node(&heard).rect();
        assert_eq!(
            window.words_in(preview),
            ["Isla Brown", "Oliver Lee", "Oliver Lee", repeat]
        );
        let field = window.0.get_by_role(Role::MultilineTextInput).rect();
        assert_eq!(preview.left() > field.right(), size != SIZE);

        assert_eq!(window.key(Key::Tab).focused(), Some(heard));
        window.key(Key::Enter).says("2 players were added");
        assert_eq!(
            window.names_in_the_table(),
            ["Isla Brown", "Oliver Lee", "Guest"]
        );
        assert!(!window.has("Classes"));
    }
}

#[test]
fn esc_and_cancel_keep_the_text_selected_until_it_is_added() {
    let mut window = Window::open();
    window
        .press("Players")
        .press("Add a class")
        .keys("al")
        .key(Key::Escape);
    window
        .key(Key::Escape)
        .press("Players")
        .press("Add a class")
        .tells("1 player will be added");
    assert!(
        window
            .keys("bo")
            .press("Cancel")
            .press("Add a class")
            .paints("bo")
    );
    assert_eq!(window.press("Done").names_in_the_table(), ["bo", "Guest"]);
    assert!(window.press("Add a class").paints("Nobody will be added"));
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
    assert!(window.paints("Nobody will be added"));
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
        .tells("players of 5B (1)")
        .press("Yes, remove");
    assert!(
        window
            .says("Only the guest")
            .press("Classes")
            .has("5B, 0 players")
    );
}

//! A teacher with a class and a projector.

use super::*;
use crate::gui::platform::placement::MIN_SIZE;
use crate::save::TextSize;
use crate::wording::{Language, say};

const PROJECTOR: Vec2 = vec2(1920.0, 1080.0);

pub fn pupils(count: usize) -> String {
    let names: Vec<String> = (1..=count).map(|it| format!("Pupil {it}")).collect();
    names.join("\r\n")
}

impl Window {
    pub(super) fn pastes_class(&mut self, list: &str) -> &mut Self {
        self.press("Add a class")
            .send(vec![Event::Paste(list.into())])
            .press("Done")
    }

    pub(super) fn with_class(size: Vec2, list: &str) -> Self {
        let mut window = Self::sized(size);
        window.press("Players").pastes_class(list);
        window
    }

    pub(super) fn row(&self, name: &str) -> String {
        let start = format!("{name}, ");
        self.table()
            .into_iter()
            .find(|it| it.starts_with(&start))
            .unwrap()
    }

    pub(super) fn clicks_on(&mut self, name: &str) -> &mut Self {
        let row = self.row(name);
        self.press(&row)
    }
}

#[test]
fn two_clicks_in_learn_hand_over_the_computer() {
    let mut window = Window::with_class(SIZE, "Ada\nBen");
    window
        .key(Key::Escape)
        .press("Learn")
        .click("X: Player 1")
        .click("Ada");
    window.press("Win, 0 of 5").answer(true).key(Key::Escape);
    assert!(window.click("X: Ada").click("Ben").has("Win, 0 of 5"));
    assert!(window.press("Players").row("Ada").contains("1 star"));
}

#[test]
fn nothing_on_a_players_page_seats_them_but_play_as() {
    let unchanged = "Ada plays X. Ben plays O.";
    let mut window = Window::open();
    window
        .names(["Ada", "Ben"])
        .press("Players")
        .pastes_class("Cara\nDev");
    window
        .clicks_on("Cara")
        .press("Start again")
        .press("Yes, start again")
        .says("Cara starts again");
    window
        .press("Away")
        .says("Cara is away")
        .press("Away")
        .says("Cara is here again");
    window
        .press("Rename")
        .keys("cy")
        .key(Key::Enter)
        .press("Back")
        .says(unchanged);
    window
        .clicks_on("cy")
        .press("Remove")
        .tells("stay in the other players' results")
        .tells("press Bring back");
    window
        .press("Yes, remove")
        .says("cy was removed")
        .says(unchanged);
    window
        .clicks_on("Guest")
        .press("Remove")
        .says("can't be removed");
    window
        .press("Rename")
        .keys("eve")
        .key(Key::Enter)
        .says(unchanged);
    assert_eq!(window.table().len(), 5);
    window
        .clicks_on("Ada")
        .press("Play as O")
        .says("Ben plays X. Ada plays O.");
    window
        .clicks_on("Dev")
        .says("Enter to play as X")
        .key(Key::Enter)
        .says("Dev plays X. Ada plays O.");
}

#[test]
fn a_class_is_typed_or_pasted_and_nobodys_seat_changes() {
    let mut window = Window::open();
    window
        .names(["Ada", ""])
        .press("Players")
        .press("Add a class");
    window
        .keys("ben")
        .key(Key::Enter)
        .keys("ada")
        .key(Key::Tab)
        .key(Key::Enter);
    window.says("1 player was added.");
    window
        .pastes_class(&pupils(49))
        .says("Nobody was added")
        .says("50 players");
    window
        .types("Names", vec![])
        .ctrl(Key::A)
        .send(vec![Event::Paste(pupils(25))])
        .press("Done");
    assert_eq!(window.says("25 players were added").table().len(), 28);
    window
        .pastes_class(&pupils(25))
        .says("No new name")
        .key(Key::Escape);
    window
        .key(Key::Escape)
        .key(Key::Enter)
        .says("Ada (X) starts");
}

#[test]
fn enter_and_the_arrows_stay_in_the_field_for_the_names() {
    let mut window = Window::open();
    window
        .press("Players")
        .press("Add a class")
        .keys("al")
        .key(Key::Enter)
        .keys("bo");
    window.key(Key::ArrowUp).keys("f");
    assert_eq!(window.model().class_draft.list, "alf\nbo");
}

#[test]
fn a_new_term_takes_two_clicks() {
    let mut window = Window::with_class(SIZE, &pupils(25));
    window
        .key(Key::End)
        .click("Remove everyone")
        .tells("(25)")
        .key(Key::Enter);
    assert_eq!(window.table().len(), 26);
    window.click("Remove everyone").click("Yes, remove");
    assert_eq!(window.says("Only the guest").table().len(), 1);
}

#[test]
fn a_letter_goes_to_the_next_name_that_begins_with_it_and_seats_nobody() {
    let mut window = Window::with_class(SIZE, "Ada\nEve\nÉmile\nZoe");
    window
        .clicks_on("Ada")
        .press("Play as X")
        .focus("Ada, 0 stars, 0 trophies, won 0, drawn 0, lost 0");
    for (letter, name) in [("e", "Émile"), ("e", "Eve"), ("g", "Guest"), ("e", "Émile")] {
        assert_eq!(window.keys(letter).focused(), Some(window.row(name)));
    }
    window
        .says("Ada plays X")
        .keys("q")
        .says("No name begins with \"q\"");
}

#[test]
fn a_class_of_32_is_on_one_screen_in_every_language() {
    for size in [vec2(1280.0, 800.0), PROJECTOR] {
        let mut window = Window::sized(size);
        window.press("Players").adds_class("5B", &pupils(32));
        window.clicks_on("Pupil 3").press("Away").press("Back");
        for language in Language::all() {
            window.set(|model| model.language_flag = Some(language.tag().into()));
            assert!(
                !window.is_legible().has_scrolling(),
                "{} in {size}",
                language.tag()
            );
            let words = window.model().words();
            assert!(window.paints("Pupil 32") && window.paints(&say!(words, "guest")));
        }
    }
}

#[test]
fn ten_players_are_in_view_at_the_usual_size_and_the_captions_at_any() {
    let window = Window::with_class(SIZE, &pupils(50));
    assert!(window.place("Pupil 10, ").bottom() < window.place("Add a class").top());
    for size in [MIN_SIZE, SIZE, PROJECTOR] {
        for text in [TextSize::NORMAL, TextSize::from(160.0), TextSize::LARGEST] {
            let mut window = Window::with_class(size, &pupils(50));
            window.set(|model| model.settings.text_size = text);
            assert!(window.key(Key::End).is_legible().paints("Won"));
            window.clicks_on("Pupil 30").is_legible();
        }
    }
}

#[test]
fn a_space_goes_on_with_a_name_and_otherwise_opens_the_player() {
    let mut window = Window::with_class(SIZE, "Ann Lee\nAnn Wu\nAnna\nBo");
    assert_eq!(
        window.keys("ann").key(Key::Space).keys("w").focused(),
        Some(window.row("Ann Wu"))
    );
    for (typed, spaces, name) in [("bo", 1, "Bo"), ("ann", 2, "Ann Lee")] {
        window.skip(3.0).keys(typed);
        for _ in 0..spaces {
            window.key(Key::Space);
        }
        assert!(window.has("Play as X") && window.paints(name));
        window.key(Key::Escape);
    }
    assert!(
        window
            .skip(3.0)
            .keys("ann")
            .skip(3.0)
            .key(Key::Space)
            .has("Play as X")
    );
}

#[test]
fn letters_in_a_row_find_the_name_that_begins_with_all_of_them() {
    let mut window = Window::with_class(SIZE, "Ivan\nŁucjan\nMia\nMilo\nMirela\nRosa");
    for (typed, name) in [
        ("mir", "Mirela"),
        ("mi", "Mia"),
        ("r", "Rosa"),
        ("luc", "Łucjan"),
    ] {
        assert_eq!(
            window.skip(3.0).keys(typed).focused(),
            Some(window.row(name))
        );
    }
}

#[test]
fn a_name_that_is_found_comes_into_view() {
    let mut window = Window::with_class(SIZE, &(pupils(40) + "\nZoe"));
    assert!(window.keys("z").place("Zoe, ").bottom() < window.place("Add a class").top());
}

const FOUR: &str = "Ada\nBen\nCy\nDi";

#[test]
fn next_pupil_hands_a_lesson_to_each_who_is_here_and_has_not_finished_it() {
    for (lesson, title) in [("Traps, 0 of 4", "Traps"), ("Exam, 0 of 5", "Exam")] {
        let mut window = Window::with_class(SIZE, FOUR);
        window.set(|model| model.settings.animations = Some(false));
        window
            .clicks_on("Di")
            .press("Away")
            .press("Back")
            .clicks_on("Ben")
            .press("Play as X")
            .key(Key::Escape);
        window.press("Learn").press(lesson);
        for next in [Some("Cy"), Some("Ada"), None] {
            while !window.answer(true).has("Done") {
                assert!(!window.has("Next pupil"));
                window.key(Key::Enter);
            }
            assert_eq!(window.has("Next pupil"), next.is_some());
            if let Some(next) = next {
                assert!(
                    window.click("Next pupil").tells("0 of").paints(next) && window.paints(title)
                );
            }
        }
        assert!(window.press("Done").has("Next lesson"));
    }
}

#[test]
fn the_guest_hands_no_lesson_on() {
    let mut window = Window::with_class(SIZE, FOUR);
    window
        .key(Key::Escape)
        .press("Learn")
        .press("First answer, 0 of 3");
    window
        .answer(true)
        .key(Key::Enter)
        .answer(true)
        .key(Key::Enter)
        .answer(true);
    assert!(window.has("Done") && !window.has("Next pupil"));
}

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

    #[track_caller]
    fn has_the_buttons_in_view(&self) {
        for button in [
            "Play as X",
            "Play as O",
            "Away",
            "Rename",
            "Start again",
            "Remove",
        ] {
            let place = self.node(button).rect();
            assert!(
                place.top() > self.0.get_by_role(Role::Heading).rect().bottom(),
                "{button}"
            );
            assert!(place.bottom() < self.place("Back").top(), "{button}");
        }
    }

    pub(super) fn clicks_on(&mut self, name: &str) -> &mut Self {
        let row = self.row(name);
        self.click(&row)
    }
}

#[test]
fn one_click_hands_over_the_computer() {
    let mut window = Window::with_class(SIZE, "Ada\nBen");
    window.clicks_on("Ada").says("Ada plays X. Guest plays O.");
    window
        .key(Key::Escape)
        .press("Learn")
        .press("Win, 0 of 5")
        .answer(true)
        .key(Key::Escape);
    window.press("Players").clicks_on("Ben").key(Key::Escape);
    assert!(window.has("Win, 0 of 5"));
    assert!(window.press("Players").row("Ada").contains("1 star"));
}

#[test]
fn a_click_on_o_swaps_the_seats_and_one_player_on_both_is_warned() {
    let mut window = Window::open();
    window.names(["Ada", "Ben"]).press("Players");
    assert_eq!(
        window.clicks_on("Ben").visible_status(),
        "Ben plays X. Ada plays O."
    );
    window
        .press("Play as X")
        .press("Play as O")
        .says("Ben plays X. Ben plays O.")
        .says("won't count");
}

#[test]
fn the_clicked_player_stays_on_x_unless_play_as_o_or_remove_puts_the_seats_back() {
    let mut window = Window::open();
    window
        .names(["Ada", "Ben"])
        .press("Players")
        .pastes_class("Cara");
    window
        .clicks_on("Cara")
        .press("Start again")
        .press("Yes, start again")
        .says("Cara plays X");
    window
        .clicks_on("Ada")
        .press("Rename")
        .key(Key::Enter)
        .says("Ada plays X. Ben plays O.");
    window
        .clicks_on("Ben")
        .clicks_on("Cara")
        .press("Remove")
        .tells("leave the tournament")
        .tells("use Away");
    window.press("Cancel").says("Ada plays X. Ben plays O.");
    window
        .press("New player")
        .press("Cancel")
        .press("Play as O")
        .says("Ada plays X. Cara plays O.");
    window.clicks_on("Guest").press("Rename").press("Cancel");
    window
        .press("Rename")
        .keys("dev")
        .key(Key::Enter)
        .says("dev plays X.");
    window.clicks_on("Ben").key(Key::Escape).press("Players");
    window
        .clicks_on("Ada")
        .press("Play as O")
        .says("Ben plays X. Ada plays O.");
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
        .says("no new name")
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
    window.clicks_on("Ada");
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
        window.clicks_on("Pupil 3").press("Away");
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
fn the_chosen_players_buttons_and_the_captions_are_in_view_at_any_text_size() {
    for size in [MIN_SIZE, SIZE, PROJECTOR] {
        for text in [TextSize::NORMAL, TextSize::from(160.0), TextSize::LARGEST] {
            let mut window = Window::with_class(size, &pupils(50));
            window.set(|model| model.settings.text_size = text);
            for name in ["Pupil 1", "Pupil 30", "Guest"] {
                let row = window.row(name);
                window.press(&row).is_legible().has_the_buttons_in_view();
                window
                    .key(Key::Escape)
                    .focus("Players")
                    .key(Key::Enter)
                    .has_the_buttons_in_view();
                assert!(
                    window.place(&row).top() > window.0.get_by_role(Role::Heading).rect().bottom()
                );
                assert!(window.paints("Won"));
            }
        }
    }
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

const FOUR: &str = "Ada\nBen\nCy\nDi";

#[test]
fn next_pupil_hands_a_lesson_to_each_who_is_here_and_has_not_finished_it() {
    for (lesson, title) in [("Traps, 0 of 4", "Traps"), ("Exam, 0 of 5", "Exam")] {
        let mut window = Window::with_class(SIZE, FOUR);
        window.set(|model| model.settings.animations = Some(false));
        window
            .clicks_on("Di")
            .press("Away")
            .clicks_on("Ben")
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

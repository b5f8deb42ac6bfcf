//! A tournament, and a lesson that goes round the class.

use tempfile::TempDir;

use super::class::pupils;
use super::clicks::click_at;
use super::remember::launch;
use super::*;
use crate::gui::theme::Palette;

const FOUR: &str = "Ada\nBen\nCy\nDi";

impl Window {
    fn is_highlighted(&self, name: &str) -> bool {
        self.fill_of(self.node(name).rect()) == Palette::of(false, false).accent().colour
    }
}

#[test]
fn enter_alone_leads_from_match_to_match_and_to_the_winner() {
    let mut window = Window::with_class(SIZE, FOUR);
    assert!(window.is_highlighted("Back"));
    window
        .press("Next match")
        .tells("Round 1, match 1 of 2. Ben plays X. Cy plays O.");
    assert!(window.paints("Round 1, match 1 of 2"));
    window
        .keys(X_WINS)
        .says("Ben (X) wins")
        .says("Next: Ada and Di.");
    assert!(window.is_highlighted("Next match") && !window.is_highlighted("Play again"));
    window
        .key(Key::Enter)
        .tells("match 2 of 2")
        .keys(X_WINS)
        .says("Round 1 is over. Next:");
    assert!(
        window
            .key(Key::Escape)
            .says("Round 1 is over. Next:")
            .is_highlighted("Next match")
    );
    for _ in 0..4 {
        window.key(Key::Enter).keys("159287364");
    }
    let end = "all who are here have met. The winners are Ada, Ben!";
    assert!(!window.says(end).is_highlighted("Next match"));
    assert!(window.key(Key::Enter).says(end).is_highlighted("Back"));
    window.press("Next match").tells("Round 4, match 1 of 2");
}

#[test]
fn a_match_is_under_the_chosen_rules_and_its_players_are_on_the_start_screen() {
    let mut window = Window::open();
    window
        .press("Misère")
        .press("Hard")
        .press("O")
        .press("Players");
    window
        .press("Next match")
        .says("two players")
        .pastes_class("Ada\nBen");
    window
        .press("Next match")
        .says("Ada (X) starts")
        .keys(X_WINS)
        .says("The winner is Ben!");
    let row = window.key(Key::Escape).row("Ben");
    let description = window.node(&row).accesskit_node().description().unwrap();
    assert!(description.starts_with("Ben plays O. Place 1, with 2 points. Win, 0 of 5."));
    assert!(window.key(Key::Escape).paints("Ada") && window.paints("Ben"));
    window
        .key(Key::Enter)
        .keys(X_WINS)
        .says("Press Enter to play again");
    assert!(!window.has("Next match"));
}

#[test]
fn a_look_at_the_table_or_a_restart_skips_nobody() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .press("Players")
        .pastes_class(&pupils(7))
        .press("Next match");
    window.press("O is away").keys(X_WINS).key(Key::Enter);
    let (call, seats) = (window.status(), window.model().record.seats());
    window
        .key(Key::Escape)
        .says("Still to finish")
        .key(Key::Enter);
    assert_eq!(window.status().trim_end(), call.trim_end());
    let table = window.keys("5").key(Key::Escape).table();
    window.press(&table[0]);
    drop(window);

    let mut window = launch(&folder);
    assert_eq!(window.press("Players").table(), table);
    window
        .key(Key::Enter)
        .shows("....X....")
        .tells("Round 1, match 2 of 3");
    assert_eq!(window.model().record.seats(), seats);
}

#[test]
fn a_match_has_buttons_for_the_absent_in_place_of_help() {
    let mut window = Window::with_class(SIZE, FOUR);
    window.press("Next match");
    assert!(!window.has("Hint") && !window.has("Outcomes"));
    window
        .ctrl(Key::I)
        .says("no help")
        .ctrl(Key::O)
        .says("no help");
    let double_click = click_at(window.node("X is away").rect().center());
    window
        .send(double_click.clone())
        .send(double_click)
        .says("Ben is away.")
        .tells("Cy plays");
    let undo = window
        .keys("1")
        .press("O is away")
        .says("has begun")
        .place("Undo");
    assert_eq!(window.keys("4253").place("Undo"), undo);
    let away: Vec<String> = window
        .key(Key::Escape)
        .table()
        .into_iter()
        .filter(|it| it.ends_with(", away"))
        .collect();
    assert_eq!(
        away,
        ["Ben, 0 stars, 0 trophies, won 0, drawn 0, lost 0, away"]
    );
}

#[test]
fn the_last_absence_leads_back_to_the_table() {
    let mut window = Window::with_class(SIZE, "Ada\nBen");
    assert!(
        window
            .press("Next match")
            .press("O is away")
            .says("Ben is away")
            .is_highlighted("Back")
    );
    window.press("Next match").says("are here");
}

#[test]
fn play_again_is_an_ordinary_game_after_which_the_tournament_goes_on() {
    let mut window = Window::with_class(SIZE, FOUR);
    window.press("Next match").keys(X_WINS).press("Play again");
    assert!(!window.paints("Round") && window.has("Hint"));
    window
        .keys(X_WINS)
        .scores([2, 0, 0])
        .key(Key::Enter)
        .tells("match 2 of 2");
}

#[test]
fn away_is_a_toggle_that_keeps_the_results_and_the_seats() {
    let mut window = Window::with_class(vec2(1280.0, 800.0), FOUR);
    window
        .press("Next match")
        .keys(X_WINS)
        .key(Key::Enter)
        .key(Key::Escape);
    let seats = window.model().record.seats();
    assert!(
        window
            .clicks_on("Ben")
            .click("Away")
            .says("Ben is away")
            .is_chosen("Away")
    );
    let row = window.row("Ben");
    assert!(row.ends_with("won 1, drawn 0, lost 0, away"));
    assert!(window.words_in(window.place(&row)).contains(&"away".into()));
    assert_eq!(window.model().record.seats(), seats);
    assert!(
        !window
            .click("Away")
            .says("Ben is here again")
            .is_chosen("Away")
    );
}

#[test]
fn a_new_tournament_asks_and_clears_only_the_table_and_the_rounds() {
    let mut window = Window::choosing(&["Perfect"]);
    window
        .keys("1")
        .wait()
        .keys("2")
        .wait()
        .keys("4")
        .wait()
        .key(Key::Escape);
    window
        .press("Players")
        .pastes_class(FOUR)
        .press("Next match")
        .keys(X_WINS)
        .key(Key::Escape);
    window
        .press("New tournament")
        .tells("Clear the table")
        .key(Key::Enter)
        .says("Next: Ada");
    window
        .press("New tournament")
        .press("Yes, reset")
        .says("table is empty");
    assert!(
        window
            .table()
            .iter()
            .all(|it| it.ends_with("won 0, drawn 0, lost 0"))
    );
    assert_eq!(
        window.model().record.controller().scores().iter().count(),
        1
    );
    window.press("Next match").tells("Round 1, match 1 of 2");
}

#[test]
fn remove_everyone_is_never_next_to_next_match() {
    for size in super::layout::SIZES {
        let window = Window::with_class(size, "Ada\nBen");
        let near = window.node("Next match").rect().expand(20.0);
        assert!(
            !near.intersects(window.node("Remove everyone").rect()),
            "{size}"
        );
    }
}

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

#[test]
fn a_reader_hears_who_is_next_and_then_the_round_and_both_players() {
    let mut window = Window::with_reader();
    window
        .press("Players")
        .pastes_class(FOUR)
        .press("Next match")
        .keys("1425")
        .wait();
    assert!(window.hears(taps("3"))[0].contains("Ben (X) wins! Next: Ada and Di."));
    assert!(
        window.hears(tap(Key::Enter))[0]
            .starts_with("Round 1, match 2 of 2. Ada plays X. Di plays O.")
    );
}

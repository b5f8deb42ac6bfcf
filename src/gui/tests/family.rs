//! A family at one computer, where nobody loses a seat, a total or a star to someone else.

use tempfile::TempDir;

use super::clicks::click_at;
use super::remember::launch;
use super::*;

impl Window {
    /// Types a name on the seat that has this accessible name.
    fn types_on(&mut self, seat: &str, name: &str) -> &mut Self {
        self.click(seat).keys(name).key(Key::Enter)
    }

    fn with_children() -> Self {
        let mut window = Self::open();
        window
            .types_on("X: Player 1", "mia")
            .types_on("O: Player 2", "leo");
        window
    }

    /// A window whose guest has solved one puzzle, and has won one game between friends.
    fn with_the_guests_star() -> Self {
        let mut window = Self::studying("Win, 0 of 5");
        window.answer(true).key(Key::Escape).key(Key::Escape);
        window.click("Start").keys(X_WINS).key(Key::Escape);
        window
    }

    fn solo(&self) -> String {
        self.model().record.solo_player().name.typed().into()
    }

    fn rows_in_players(&mut self) -> Vec<String> {
        let rows = self.click("Players").table();
        self.key(Key::Escape);
        rows
    }
}

#[test]
fn a_parent_plays_the_computer_and_the_children_keep_their_seats() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .types_on("X: Player 1", "mia")
        .types_on("O: Player 2", "leo");
    window
        .click("Easy")
        .types_on("X: mia", "dad")
        .seats(["dad", "Computer"]);
    window.click("Friend").seats(["mia", "leo"]);
    window
        .click("Learn")
        .says("These lessons are for dad.")
        .quit();

    let mut window = launch(&folder);
    window
        .seats(["mia", "leo"])
        .click("Easy")
        .seats(["dad", "Computer"]);
}

#[test]
fn each_way_of_seating_changes_only_the_seats_that_it_is_meant_for() {
    let mut window = Window::with_children();
    assert_eq!(window.solo(), "mia");
    window.click("Swap sides").seats(["leo", "mia"]);
    window.types_on("O: mia", "zoe").seats(["leo", "zoe"]);
    assert_eq!(window.solo(), "mia");

    window
        .click("Learn")
        .click("X: mia")
        .click("zoe")
        .tells("zoe plays X.");
    assert!(window.has("X: zoe"));
    window.key(Key::Escape).seats(["leo", "zoe"]);
    assert_eq!(window.solo(), "zoe");

    window
        .click("Hard")
        .click("Players")
        .adds("dad")
        .clicks_on("mia")
        .click("Play as O");
    window.key(Key::Escape).seats(["Computer", "mia"]);
    window
        .click("Friend")
        .seats(["leo", "zoe"])
        .click("X: leo")
        .click("dad");
    assert_eq!(window.seats(["dad", "zoe"]).solo(), "dad");
}

#[test]
fn continue_seats_only_the_players_of_its_own_game() {
    let mut window = Window::with_children();
    window
        .click("Easy")
        .types_on("X: mia", "dad")
        .click("Start")
        .keys("5")
        .key(Key::Escape);
    window
        .click("X: dad")
        .click("leo")
        .click("Continue")
        .key(Key::Escape);
    assert_eq!(window.click("Friend").seats(["mia", "leo"]).solo(), "dad");

    window
        .click("Start")
        .keys("5")
        .key(Key::Escape)
        .click("Swap sides");
    window.click("Continue").key(Key::Escape);
    assert_eq!(window.seats(["mia", "leo"]).solo(), "dad");
}

#[test]
fn a_new_evening_begins_at_0_to_0_and_the_totals_stay() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .types_on("X: Player 1", "mia")
        .types_on("O: Player 2", "leo");
    window
        .click("Start")
        .keys(X_WINS)
        .click("Reset this score")
        .click("Yes, reset");
    window
        .scores([0, 0, 0])
        .ctrl(Key::Z)
        .says("nothing to undo")
        .quit();

    let mut window = launch(&folder);
    window
        .click("Start")
        .scores([0, 0, 0])
        .keys(X_WINS)
        .scores([1, 0, 0]);
    window
        .ctrl(Key::Z)
        .scores([0, 0, 0])
        .ctrl(Key::Y)
        .key(Key::Escape);
    assert!(window.rows_in_players()[1].ends_with("won 2, drawn 0, lost 0"));

    window
        .click("Settings")
        .click("Reset scores")
        .click("Yes, reset")
        .key(Key::Escape);
    assert!(window.rows_in_players()[1].ends_with("won 0, drawn 0, lost 0"));
    window.click("Start").keys(X_WINS).scores([1, 0, 0]);
}

#[test]
fn a_name_that_would_take_the_guests_star_is_asked_about_first() {
    let mut window = Window::with_the_guests_star();
    window
        .types_on("X: Player 1", "zoe")
        .tells("Are they yours, zoe?");
    assert!(window.is_highlighted("No, start fresh"));
    window
        .key(Key::Escape)
        .keys("y")
        .key(Key::Enter)
        .tells("Are they yours, zoey?");
    let rows = window
        .key(Key::Enter)
        .seats(["zoey", "Player 2"])
        .rows_in_players();
    assert!(
        rows[0].starts_with("zoey, 0 stars, 0 trophies, won 0"),
        "{rows:?}"
    );
    assert!(rows[1].starts_with("Guest, 1 star"), "{rows:?}");

    let mut window = Window::with_the_guests_star();
    let rows = window
        .types_on("X: Player 1", "zoe")
        .click("Yes, mine")
        .rows_in_players();
    assert!(
        rows[0].starts_with("zoe, 1 star, 0 trophies, won 1"),
        "{rows:?}"
    );
    assert!(rows[1].starts_with("Guest, 0 stars"), "{rows:?}");
}

#[test]
fn a_name_for_the_solo_player_leaves_the_games_between_friends_alone() {
    let mut window = Window::with_the_guests_star();
    window
        .click("Easy")
        .types_on("X: You", "dad")
        .click("Yes, mine");
    let rows = window
        .click("Friend")
        .seats(["Player 1", "Player 2"])
        .rows_in_players();
    assert!(
        rows[0].starts_with("dad, 1 star, 0 trophies, won 0"),
        "{rows:?}"
    );
    window.click("Start").scores([1, 0, 0]);
}

#[test]
fn neither_a_name_on_o_nor_renaming_the_guest_asks() {
    let mut window = Window::with_the_guests_star();
    window
        .types_on("O: Player 2", "leo")
        .seats(["Player 1", "leo"]);
    window
        .click("Players")
        .clicks_on("Guest")
        .click("Rename")
        .keys("mia")
        .key(Key::Enter);
    assert!(window.row("mia").starts_with("mia, 1 star"));
}

#[test]
fn undo_never_takes_back_the_point_of_other_people() {
    for mut window in [Window::with_children(), Window::open()] {
        window
            .click("Start")
            .keys(X_WINS)
            .key(Key::Escape)
            .click("Easy")
            .click("Start");
        window
            .ctrl(Key::Z)
            .ctrl(Key::Z)
            .says("nothing to undo")
            .key(Key::Escape);
        window.click("Friend").click("Start").scores([1, 0, 0]);
    }
}

#[test]
fn outcomes_stay_on_only_for_the_same_players_and_opponent() {
    for (way, stay_on) in [
        (&["Start"][..], true),
        (&["Swap sides", "Start"], true),
        (&["Easy", "Start"], false),
        (&["X: mia", "Guest", "Start"], false),
    ] {
        let mut window = Window::with_children();
        window
            .click("Start")
            .keys("5")
            .click("Outcomes")
            .key(Key::Escape);
        for name in way {
            window.click(name);
        }
        let record = &window.model().record;
        assert_eq!(
            (record.shows_outcomes(), record.game().is_aided),
            (stay_on, stay_on),
            "{way:?}"
        );
    }
}

#[test]
fn players_says_what_its_columns_count() {
    assert!(
        Window::open()
            .click("Players")
            .paints("count games with friends")
    );
}

#[test]
fn a_second_click_on_a_puzzles_square_leaves_the_explanation() {
    for (lesson, is_right) in [
        ("Win, 0 of 5", true),
        ("Win, 0 of 5", false),
        ("Fork, 0 of 5", true),
    ] {
        let mut window = Window::studying(lesson);
        let position = window.attempt().game().position();
        let moves = crate::strategy::solver::outcomes(position);
        let chosen = if is_right {
            moves.max_by_key(|it| it.1)
        } else {
            moves.min_by_key(|it| it.1)
        };
        let place = window.place(&format!("Square {}", chosen.unwrap().0.number()));
        window
            .skip(1.0)
            .send(click_at(place.center()))
            .send(click_at(place.center()));
        assert!(window.attempt().has_moved());
        assert!(!window.model().message.is_refusal, "{}", window.status());
    }
}

#[test]
fn a_double_click_on_a_puzzles_taken_square_is_still_reported() {
    let mut window = Window::studying("Win, 0 of 5");
    let taken = window.attempt().game().position().last_move().unwrap();
    let place = window.place(&format!("Square {}", taken.number())).center();
    window
        .skip(1.0)
        .send(click_at(place))
        .send(click_at(place))
        .says("is taken");
}

#[test]
fn a_puzzles_four_buttons_stay_in_their_places() {
    let mut window = Window::studying("Win, 0 of 5");
    let places =
        |window: &Window, main: &str| ["Hint", "Show me", "Back", main].map(|it| window.place(it));
    let at_first = places(&window, "Next puzzle");
    assert_eq!(window.description("Next puzzle"), "You can't use this now.");
    window.click("Next puzzle").says("Solve this puzzle first.");

    assert_eq!(places(window.answer(false), "Try again"), at_first);
    assert_eq!(window.description("Hint"), "You can't use this now.");
    assert_eq!(
        places(window.click("Try again").answer(true), "Next puzzle"),
        at_first
    );
    assert_eq!(window.description("Show me"), "You can't use this now.");
    assert!(window.is_highlighted("Next puzzle"));
}

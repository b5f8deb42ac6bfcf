//! Choosing who plays, and on which side.

use tempfile::TempDir;

use super::remember::launch;
use super::*;
use crate::wording::{Language, say};

impl Window {
    fn seat(&self, mark: &str) -> String {
        let start = self.model().words().labelled(mark, "");
        let mut names = self
            .0
            .query_all_by_role(Role::Button)
            .filter_map(|it| it.accesskit_node().label());
        names.find(|it| it.starts_with(&start)).unwrap()
    }

    pub(super) fn opens_seat(&mut self, mark: &str) -> &mut Self {
        self.press(&self.seat(mark))
    }

    #[track_caller]
    pub(super) fn seats(&mut self, [x, o]: [&str; 2]) -> &mut Self {
        assert_eq!(
            [self.seat("X"), self.seat("O")],
            [format!("X: {x}"), format!("O: {o}")]
        );
        for (mark, name) in [("X", x), ("O", o)] {
            assert_eq!(self.words_in(self.node(&self.seat(mark)).rect())[0], name);
        }
        self
    }
}

#[test]
fn a_family_plays_after_three_clicks_and_each_finds_their_own_results() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window.click("X: Player 1").keys("mia").key(Key::Enter);
    window.click("O: Player 2").keys("leo").key(Key::Enter);
    window
        .click("Start")
        .keys(X_WINS)
        .says("mia (X) wins")
        .key(Key::Escape);

    window
        .click("Medium")
        .click("X: mia")
        .keys("dad")
        .key(Key::Enter);
    window
        .click("Swap sides")
        .tells("The computer plays X. dad plays O.");
    window
        .seats(["Computer", "dad"])
        .chooses("O")
        .click("Start");
    let has_won = (0..30).any(|_| {
        window
            .ctrl(Key::N)
            .plays_best()
            .status()
            .contains("dad (O) wins")
    });
    assert!(has_won);
    window.says("New trophy: A win against Medium").quit();
    drop(window);

    let mut window = launch(&folder);
    assert_eq!(
        window.seats(["Computer", "dad"]).press("Players").table()[..3],
        [
            "dad, 0 stars, 1 trophy, won 0, drawn 0, lost 0",
            "leo, 0 stars, 0 trophies, won 0, drawn 0, lost 1",
            "mia, 0 stars, 0 trophies, won 1, drawn 0, lost 0",
        ]
    );
    assert!(
        window
            .clicks_on("dad")
            .place("Medium: won 1, ")
            .is_positive()
    );
}

#[test]
fn one_click_seats_a_player_and_only_the_guest_has_both_seats() {
    let mut window = Window::open();
    window
        .press("Swap sides")
        .says("can't use")
        .names(["Ada", "Ben"]);
    assert!(window.opens_seat("O").has("Name for O") && window.paints("Who plays O?"));
    window
        .click("Ada")
        .tells("Ben plays X. Ada plays O.")
        .seats(["Ben", "Ada"]);
    window.press("Swap sides").seats(["Ada", "Ben"]);
    window
        .opens_seat("X")
        .keys("ben")
        .press("Done")
        .seats(["Ben", "Ada"]);
    window
        .opens_seat("X")
        .keys("cy")
        .press("Cancel")
        .seats(["Ben", "Ada"]);
    window
        .opens_seat("X")
        .press("Guest")
        .press("Swap sides")
        .seats(["Ada", "Player 2"]);
    window
        .opens_seat("X")
        .press("Guest")
        .seats(["Player 1", "Player 2"]);
}

#[test]
fn whoever_is_seated_against_the_computer_learns_and_leaves_the_friends_seated() {
    let mut window = Window::open();
    window
        .names(["Ada", "Ben"])
        .press("Easy")
        .seats(["Ada", "Computer"]);
    window.press("Swap sides");
    window
        .opens_seat("O")
        .press("Ben")
        .seats(["Computer", "Ben"]);
    window
        .press("Friend")
        .seats(["Ada", "Ben"])
        .press("Hard")
        .press("Players");
    window
        .clicks_on("Ada")
        .press("Play as X")
        .says("Ada plays X. The computer plays O.");
    window
        .clicks_on("Ben")
        .press("Play as O")
        .says("The computer plays X. Ben plays O.");
    window.adds("Cy").says("The computer plays X. Cy plays O.");
    window
        .key(Key::Escape)
        .press("Learn")
        .press("O: Cy")
        .press("Ada");
    window
        .press("Win, 0 of 5")
        .tells("You are X")
        .answer(true)
        .key(Key::Escape);
    assert!(window.press("Players").row("Ada").contains("1 star"));
}

#[test]
fn a_guest_who_is_named_on_o_against_the_computer_keeps_their_trophy() {
    let mut window = Window::choosing(&["Perfect", "Swap sides", "O"]);
    window.plays_best().says("New trophy").key(Key::Escape);
    window
        .press("O: You")
        .keys("al")
        .key(Key::Enter)
        .press("Yes, mine")
        .press("Start")
        .scores([0, 0, 1]);
    assert!(
        window
            .key(Key::Escape)
            .press("Players")
            .row("al")
            .contains("1 trophy")
    );
}

#[test]
fn continue_brings_back_the_players_and_the_side_also_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .names(["Ada", "Ben"])
        .press("Hard")
        .press("Swap sides")
        .chooses("O");
    window
        .press("Start")
        .keys("5")
        .wait()
        .key(Key::Escape)
        .tells("Enter to continue");
    window
        .press("Swap sides")
        .opens_seat("X")
        .press("Ben")
        .quit();
    drop(window);
    let mut window = launch(&folder);
    window
        .tells("Enter to start")
        .press("Continue")
        .says("Ada (O), your turn");
    window
        .key(Key::Escape)
        .seats(["Computer", "Ada"])
        .press("Friend")
        .seats(["Ada", "Ben"]);
}

#[test]
fn the_side_is_no_part_of_a_game_between_friends() {
    let mut window = Window::playing("5");
    window
        .key(Key::Escape)
        .press("Easy")
        .press("Swap sides")
        .press("Friend")
        .tells("Enter to continue");
}

#[test]
fn enter_starts_also_from_swap_sides_while_it_cannot_be_used() {
    Window::open()
        .focus("Swap sides")
        .says("Enter to start")
        .key(Key::Enter)
        .shows(".........");
    assert!(
        Window::open()
            .focus("O: Player 2")
            .key(Key::Enter)
            .has("Name for O")
    );
    Window::open()
        .press("Easy")
        .focus("Swap sides")
        .key(Key::Enter)
        .seats(["Computer", "You"]);
}

#[test]
fn as_o_the_sentences_the_coach_and_undo_name_the_true_marks() {
    let mut window = Window::choosing(&["Perfect", "Swap sides"]);
    window
        .says("Computer (X) starts")
        .wait()
        .says("Computer (X) played");
    let opening = window.board();
    window
        .ctrl(Key::I)
        .says("Play ")
        .plays_best()
        .ctrl(Key::N)
        .wait();
    while !window.model().record.game().is_over() {
        let outcomes = crate::strategy::solver::outcomes(window.model().record.game().position());
        let (worst, _) = outcomes.min_by_key(|it| it.1).unwrap();
        window.keys(&worst.to_string()).wait();
    }
    window
        .says("Computer (X) wins")
        .scores([1, 0, 1])
        .ctrl(Key::R)
        .says("You played")
        .says("Mistake");
    window
        .tells("Computer (X): 0 mistakes")
        .key(Key::ArrowLeft)
        .says("Move 1: Computer (X) played");
    window
        .key(Key::Escape)
        .ctrl(Key::Z)
        .wait()
        .scores([0, 0, 1])
        .says("your turn");
    assert_eq!(opening.replace('.', ""), "X");
}

#[test]
fn the_fullest_start_screen_fits_the_usual_window_in_every_language() {
    let mut window = Window::playing("5");
    window
        .key(Key::Escape)
        .press("Players")
        .adds_class("5B", "Ada\nBen");
    window.press("Tournament").press("Next match").keys("5");
    window
        .key(Key::Escape)
        .key(Key::Escape)
        .key(Key::Escape)
        .press("Start")
        .keys("5")
        .key(Key::Escape);
    for language in Language::all() {
        window.set(|model| model.language_flag = Some(language.tag().into()));
        let words = window.model().words();
        assert!(window.has(&say!(words, "continue")) && window.has(&say!(words, "tournament")));
        assert!(!window.is_legible().has_scrolling(), "{}", language.tag());
    }
    window
        .press(&say!(window.model().words(), "start"))
        .key(Key::Escape);
    window.set(|model| model.record = Record::new(Class::default(), 1));
    for language in Language::all() {
        window.set(|model| model.language_flag = Some(language.tag().into()));
        assert!(!window.is_legible().has_scrolling(), "{}", language.tag());
    }
}

#[test]
fn the_bar_guides_the_keyboard_and_the_mouse_on_the_way_to_a_seat() {
    let mut window = Window::open();
    window
        .click("X: Player 1")
        .says("Choose a name, or type a new one.");
    window
        .click("Cancel")
        .writes("Choose your game, and start.");

    window.press("Players").pastes_class("Ada").clicks_on("Ada");
    window
        .key(Key::Tab)
        .focus("Play as X")
        .says("Press Enter to play as X.");
    window.click("Away").says("Ada is away.").writes("plays O.");
    window
        .press("Away")
        .says("Ada is here again.")
        .press("Back");
    window
        .clicks_on("Guest")
        .press("Remove")
        .says("The guest can't be removed.");
}

#[test]
fn the_seat_of_someone_who_plays_o_against_the_computer_begins_with_their_name() {
    let mut window = Window::open();
    window
        .names(["Mia", "Leo"])
        .press("Easy")
        .press("Swap sides")
        .press("O: Mia");
    assert_eq!(window.field("Name for O").value().unwrap(), "Mia");
}

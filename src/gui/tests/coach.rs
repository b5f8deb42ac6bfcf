//! Hint, outcomes and review.

use super::*;
use crate::controller::{Controller, Scores};
use crate::controller::{Game, Setup};
use crate::engine::tests::moves;
use crate::strategy::Opponent;

const FORKED: &str = "1593748";

#[test]
fn a_hint_marks_its_squares_until_the_position_changes() {
    let mut window = Window::playing("1593");
    window
        .click("Hint")
        .says("Play 7: it blocks O")
        .shows("X.O.O...X");
    assert_eq!(window.signs(), "......+..");
    assert_eq!(window.keys("1").signs(), "-.....+..");
    window.click("Outcomes").writes("Play 7");
    assert_eq!(window.key(Key::Escape).key(Key::Enter).signs(), "......+..");
    assert!(!window.keys("2").status().contains("Play 7"));
    assert_eq!(window.signs(), ".........");
    assert_eq!(window.keys("5").signs(), "....-....");
    assert_eq!(Window::playing("159").ctrl(Key::I).signs(), ".+!...!..");
}

#[test]
fn the_coach_says_when_it_has_to_wait() {
    Window::choosing(&["Easy"])
        .keys("1")
        .ctrl(Key::I)
        .says("computer");
    Window::playing(X_WINS).ctrl(Key::I).says("game is over");
    Window::playing("1")
        .ctrl(Key::R)
        .says("Finish the game first");
}

#[test]
fn outcomes_are_read_with_their_squares_until_switched_off() {
    let mut window = Window::playing("159");
    window.click("Outcomes");
    assert!(
        window.has("Square 2, empty, Draws, 4 of 5 replies lose")
            && window.has("Square 3, empty, Loses in 2")
    );
    assert!(window.keys("3").has("Square 7, empty, Wins in 2"));
    assert!(
        window
            .ctrl(Key::N)
            .has("Square 1, empty, Draws, 7 of 8 replies lose")
            && window.is_chosen("Outcomes")
    );
    assert!(window.ctrl(Key::O).has("Square 5, empty"));
}

#[test]
fn a_review_opens_on_the_mistake_and_changes_nothing() {
    let mut window = Window::playing(FORKED);
    window.click("Review").shows("X.O.O...X").scores([1, 0, 0]);
    window.says("Move 4: Player 2 (O) played square 3. Mistake! This lets X fork on square 7. Square 2 would have drawn.");
    assert!(window.has("Square 3, O, Mistake") && window.has("Square 2, empty, Better"));
    assert_eq!(window.signs(), ".+-...r..");

    window
        .send([Key::ArrowLeft; 6].map(tap).concat())
        .shows(".........");
    for step in [1, 2, 3, 4, 5, 6, 7, 7] {
        window.click("Next move").says(&format!("Move {step}:"));
        assert_eq!(window.status().contains("Mistake"), step == 4);
    }
    window.click("Previous move").keys("2").says("game is over");
    window
        .key(Key::Escape)
        .says("Player 1 (X) wins")
        .shows("X.OOO.XXX")
        .scores([1, 0, 0]);
}

#[test]
fn a_game_without_mistakes_is_praised() {
    let mut window = Window::playing("159287364");
    window.ctrl(Key::R).says("Move 9:").says("Well played");
    window.click("Back").says("draw");
}

#[test]
fn try_again_is_undoing_to_that_move() {
    let mut window = Window::playing(FORKED);
    window
        .click("Review")
        .click("Try again")
        .shows("X...O...X")
        .scores([0, 0, 0]);
    window.says("Player 2 (O)").click("Redo").shows("X.O.O...X");
}

#[test]
fn try_again_on_the_computers_move_goes_to_the_turn_before() {
    let mut window = Window::choosing(&["Perfect"]);
    window.keys("1").wait().keys("2").wait().keys("4").wait();
    window
        .click("Review")
        .key(Key::ArrowLeft)
        .says("Move 4: Computer (O) played square 3");
    window.click("Try again").wait().shows("X...O....");
}

#[test]
fn against_the_computer_a_review_opens_on_the_persons_mistake() {
    let mut window = Window::open();
    window.set(|model| {
        let setup = Setup {
            opponent: Opponent::Hard,
            ..Setup::default()
        };
        let mut game = Game::new(setup);
        // O's first move is a mistake, and so are X's second and third.
        moves("24813").for_each(|it| game.play(it).unwrap());
        model.record = Record::new(
            Class {
                controller: Controller::new(game, Scores::default(), 1),
                ..Class::default()
            },
            1,
        );
    });
    window
        .click("Continue")
        .wait()
        .ctrl(Key::R)
        .says("Move 3: You played square 8. Mistake!");
    window
        .tells("You (X): 2 mistakes")
        .tells("Computer (O): 2 mistakes");
}

#[test]
fn a_click_in_the_list_goes_to_that_move_and_outcomes_work_there() {
    for size in [SIZE, vec2(1280.0, 800.0)] {
        let mut window = Window::sized(size);
        window.key(Key::Enter).keys(FORKED).ctrl(Key::R);
        assert!(window.has("Move 4: Player 2 (O) played square 3. Mistake"));
        window.click("Outcomes").says("Square 2 would have drawn");
        assert!(window.has("Square 2, empty, Draws, 4 of 5 replies lose, Better"));
        assert!(window.is_legible().has("Square 3, O, Loses in 2, Mistake"));
        window
            .click("Move 3: Player 1 (X) played square 9.")
            .shows("X...O...X");
        assert!(!window.key(Key::Escape).is_chosen("Outcomes"));
    }
}

#[test]
fn nine_moves_with_mistakes_fit_their_line_and_home_and_end_go_to_its_ends() {
    for size in &super::layout::SIZES[..2] {
        let mut window = Window::sized(*size);
        window
            .key(Key::Enter)
            .keys("125346879")
            .ctrl(Key::R)
            .is_legible();
        assert!(
            window.0.query_all_by_label_contains(". Mistake").count() > 2
                && !window.has_scrolling()
        );
        window
            .key(Key::End)
            .says("Move 9: ")
            .key(Key::Home)
            .says("Move 1: ");
    }
}

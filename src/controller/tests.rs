//! Undo, the score and the starter, by example and by property.

use proptest::prelude::*;

use super::*;
use crate::engine::Mark;
use crate::engine::tests::{after, moves, square};
use crate::testing::seeded;

const X_WINS: &str = "14253";

fn sitting(setup: Setup) -> Controller {
    Controller::new(Game::new(setup))
}

fn play(controller: &mut Controller, digits: &str) {
    for square in moves(digits) {
        controller.apply(Command::Play(square)).unwrap();
    }
}

fn played(digits: &str) -> Controller {
    let mut controller = sitting(Setup::default());
    play(&mut controller, digits);
    controller
}

fn new_game(controller: &mut Controller) {
    let again = Command::New(controller.game().setup());
    controller.apply(again).unwrap();
}

fn score(controller: &Controller) -> [u32; 3] {
    let Score { x, o, draws } = controller.score();
    [x, o, draws]
}

#[test]
fn a_game_counts_once_while_it_stands_finished() {
    let mut controller = played("253648791");
    assert_eq!(score(&controller), [1, 0, 0]);
    let late = controller.apply(Command::Play(square(1)));
    assert_eq!(late, Err(Refusal::Illegal(Illegal::GameOver)));
    assert_eq!(score(&controller), [1, 0, 0]);
    controller.apply(Command::Undo).unwrap();
    assert_eq!(score(&controller), [0, 0, 0]);
    controller.apply(Command::Redo).unwrap();
    assert_eq!(score(&controller), [1, 0, 0]);
}

#[test]
fn a_new_move_drops_what_could_be_redone() {
    let mut controller = played("15");
    controller.apply(Command::Undo).unwrap();
    play(&mut controller, "9");
    assert_eq!(controller.apply(Command::Redo), Err(Refusal::NothingToRedo));
    assert_eq!(controller.position(), after("19"));
}

#[test]
fn undo_brings_back_the_last_game_in_which_someone_moved() {
    let mut controller = played("19");
    new_game(&mut controller);
    play(&mut controller, X_WINS);
    new_game(&mut controller);
    new_game(&mut controller);
    assert_eq!(controller.apply(Command::Undo), Ok(Event::BroughtBack));
    assert_eq!(controller.position(), after(X_WINS));
    assert_eq!(score(&controller), [1, 0, 0]);

    // Only that one game is kept.
    for _ in 0..5 {
        assert_eq!(controller.apply(Command::Undo), Ok(Event::Undone));
    }
    assert_eq!(controller.apply(Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(score(&controller), [0, 0, 0]);
}

#[test]
fn taking_turns_changes_the_starter_after_each_finished_game() {
    let mut controller = sitting(Setup {
        first: First::Alternate,
    });
    let mut starters = Vec::new();
    for digits in [X_WINS, "5", X_WINS, ""] {
        starters.push(controller.game().starter());
        play(&mut controller, digits);
        new_game(&mut controller);
    }
    assert_eq!(starters, [Mark::X, Mark::O, Mark::O, Mark::X]);
    assert_eq!(score(&controller), [1, 1, 0]);
}

fn any_setup() -> impl Strategy<Value = Setup> {
    proptest::sample::select(vec![First::X, First::O, First::Alternate])
        .prop_map(|first| Setup { first })
}

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        16 => (1..=9_u8).prop_map(|number| Command::Play(square(number))),
        3 => Just(Command::Undo),
        2 => Just(Command::Redo),
        1 => any_setup().prop_map(Command::New),
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn refusals_change_nothing_and_redo_mirrors_undo(
        commands in prop::collection::vec(any_command(), 0..150),
    ) {
        let mut controller = sitting(Setup::default());
        for command in commands {
            let before = controller.clone();
            if controller.apply(command).is_err() {
                prop_assert_eq!(&controller, &before);
            }

            let mut probe = controller.clone();
            prop_assert_eq!(probe.apply(Command::Undo).is_ok(), controller.can_undo());
            if controller.can_undo() {
                prop_assert!(probe.apply(Command::Redo).is_ok());
            }
            prop_assert_eq!(&probe, &controller);
            prop_assert_eq!(probe.apply(Command::Redo).is_ok(), controller.can_redo());
        }
    }
}

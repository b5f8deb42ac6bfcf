//! Undo, the score and the starter, by example and by property.

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::engine::tests::{after, moves, square};
use crate::engine::{Mark, RuleSet};
use crate::strategy::Opponent;
use crate::testing::seeded;

const X_WINS: &str = "14253";

fn sitting(setup: Setup) -> Controller {
    Controller::new(Game::new(setup), Scores::default(), 1)
}

fn play(controller: &mut Controller, digits: &str) {
    for square in moves(digits) {
        controller.apply(GameCommand::Play(square)).unwrap();
    }
}

fn played(digits: &str) -> Controller {
    let mut controller = sitting(Setup::default());
    play(&mut controller, digits);
    controller
}

fn new_game(controller: &mut Controller) {
    let again = GameCommand::New(controller.game().setup());
    controller.apply(again).unwrap();
}

fn score(controller: &Controller) -> [u64; 3] {
    let Score { x, o, draws } = controller.score();
    [x, o, draws]
}

#[test]
fn a_game_counts_once_while_it_stands_finished() {
    let mut controller = played("253648791");
    assert_eq!(score(&controller), [1, 0, 0]);
    let late = controller.apply(GameCommand::Play(square(1)));
    assert_eq!(late, Err(GameRefusal::Illegal(Illegal::GameOver)));
    assert_eq!(score(&controller), [1, 0, 0]);
    controller.apply(GameCommand::Undo).unwrap();
    assert_eq!(score(&controller), [0, 0, 0]);
    controller.apply(GameCommand::Redo).unwrap();
    assert_eq!(score(&controller), [1, 0, 0]);
}

#[test]
fn a_score_at_its_maximum_survives_a_win_and_its_undo() {
    for x in [u32::MAX.into(), u64::MAX] {
        let full = Score { x, o: 0, draws: 0 };
        let mut scores = Scores::default();
        *scores.entry(ScoreKey::default()) = full;
        let mut controller = Controller::new(Game::default(), scores, 1);
        play(&mut controller, X_WINS);
        controller.apply(GameCommand::Undo).unwrap();
        assert_eq!(controller.score(), full);
    }
}

#[test]
fn a_new_move_drops_what_could_be_redone() {
    let mut controller = played("15");
    controller.apply(GameCommand::Undo).unwrap();
    play(&mut controller, "9");
    assert_eq!(
        controller.apply(GameCommand::Redo),
        Err(GameRefusal::NothingToRedo)
    );
    assert_eq!(controller.position(), after("19"));
}

#[test]
fn undo_brings_back_the_last_game_in_which_someone_moved() {
    let mut controller = played("19");
    new_game(&mut controller);
    play(&mut controller, X_WINS);
    new_game(&mut controller);
    new_game(&mut controller);
    assert_eq!(
        controller.apply(GameCommand::Undo),
        Ok(GameEvent::BroughtBack)
    );
    assert_eq!(controller.position(), after(X_WINS));
    assert_eq!(score(&controller), [1, 0, 0]);

    // Only that one game is kept.
    for _ in 0..5 {
        assert_eq!(controller.apply(GameCommand::Undo), Ok(GameEvent::Undone));
    }
    assert_eq!(
        controller.apply(GameCommand::Undo),
        Err(GameRefusal::NothingToUndo)
    );
    assert_eq!(score(&controller), [0, 0, 0]);
}

#[test]
fn taking_turns_changes_the_starter_after_each_finished_game() {
    let mut controller = sitting(Setup {
        first: First::Alternate,
        ..Setup::default()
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

#[test]
fn resetting_the_scores_drops_the_finished_games_that_undo_could_reach() {
    for (moves, starts_anew, can_undo) in [
        (X_WINS, false, false),
        (X_WINS, true, false),
        ("5", false, true),
        ("5", true, true),
    ] {
        let mut controller = played(X_WINS);
        new_game(&mut controller);
        play(&mut controller, moves);
        if starts_anew {
            new_game(&mut controller);
        }
        controller.reset(Reset::All);
        assert_eq!(controller.can_undo(), can_undo);
        let mut goes_on = crate::testing::bounded();
        while goes_on(controller.apply(GameCommand::Undo).is_ok()) {
            assert!(!controller.game().is_over());
        }
        assert_eq!(score(&controller), [0, 0, 0]);
    }
}

fn against(opponent: Opponent, first: First) -> Controller {
    sitting(Setup {
        opponent,
        first,
        ..Setup::default()
    })
}

#[test]
fn each_pairing_has_its_own_score_and_undo_brings_the_pairing_back() {
    let mut controller = played(X_WINS);
    let misere = Setup {
        rules: RuleSet::Misere,
        ..Setup::default()
    };
    let vanishing = Setup {
        rules: RuleSet::Vanishing,
        ..misere
    };
    controller.apply(GameCommand::New(misere)).unwrap();
    play(&mut controller, X_WINS);
    assert_eq!(score(&controller), [0, 1, 0]);
    controller.apply(GameCommand::New(vanishing)).unwrap();
    assert_eq!(score(&controller), [0, 0, 0]);
    controller.apply(GameCommand::Undo).unwrap();
    assert_eq!(
        (controller.game().setup(), score(&controller)),
        (misere, [0, 1, 0])
    );
    controller
        .apply(GameCommand::New(Setup::default()))
        .unwrap();
    assert_eq!(score(&controller), [1, 0, 0]);
}

#[test]
fn undo_changes_nothing_when_only_the_computer_has_moved() {
    let mut controller = against(Opponent::Hard, First::O);
    controller.move_computer().unwrap();
    let before = controller.clone();
    assert_eq!(
        controller.apply(GameCommand::Undo),
        Err(GameRefusal::NothingToUndo)
    );
    assert_eq!(controller, before);
}

#[test]
fn undo_after_the_computer_has_won_gives_the_move_and_the_point_back() {
    let mut controller = against(Opponent::Perfect, First::X);
    let mut before = controller.position();
    while let Some((square, _)) = controller.position().moves().next() {
        before = controller.position();
        controller.apply(GameCommand::Play(square)).unwrap();
        controller.move_computer();
    }
    assert_eq!(score(&controller), [0, 1, 0]);
    controller.apply(GameCommand::Undo).unwrap();
    assert_eq!(
        (controller.position(), score(&controller)),
        (before, [0, 0, 0])
    );
    assert_eq!(controller.move_computer(), None);
}

#[test]
fn the_computer_plays_the_other_side_and_each_ones_wins_follow_them() {
    let mut controller = sitting(Setup::default());
    for (side, expected) in [
        (Mark::X, [0, 1, 0]),
        (Mark::O, [2, 0, 0]),
        (Mark::X, [0, 3, 0]),
    ] {
        let setup = Setup {
            opponent: Opponent::Perfect,
            side,
            ..Setup::default()
        };
        controller.apply(GameCommand::New(setup)).unwrap();
        assert_eq!(controller.move_computer().is_some(), side == Mark::O);
        while let Some((square, _)) =
            crate::strategy::solver::outcomes(controller.position()).min_by_key(|it| it.1)
        {
            assert_eq!(controller.position().turn(), Some(side));
            controller.apply(GameCommand::Play(square)).unwrap();
            controller.move_computer();
        }
        assert_eq!(score(&controller), expected);
    }
}

pub fn any_setup() -> impl Strategy<Value = Setup> {
    use prop::sample::select;
    (
        select(RuleSet::iter().collect::<Vec<_>>()),
        select(Opponent::iter().collect::<Vec<_>>()),
        select(First::iter().collect::<Vec<_>>()),
        select(&Mark::BOTH),
    )
        .prop_map(|(rules, opponent, first, side)| Setup {
            rules,
            opponent,
            first,
            side,
        })
}

pub fn any_command() -> impl Strategy<Value = GameCommand> {
    prop_oneof![
        16 => (1..=9_u8).prop_map(|number| GameCommand::Play(square(number))),
        3 => Just(GameCommand::Undo),
        2 => Just(GameCommand::Redo),
        1 => (0..12_usize).prop_map(GameCommand::Retry),
        1 => any_setup().prop_map(GameCommand::New),
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn refusals_change_nothing_and_redo_mirrors_undo(
        setup in any_setup(),
        commands in prop::collection::vec((any_command(), any::<bool>()), 0..150),
    ) {
        let mut controller = sitting(setup);
        for (command, waits) in commands {
            if waits {
                controller.move_computer();
            }
            let before = controller.clone();
            if controller.apply(command).is_err() {
                prop_assert_eq!(&controller, &before);
            }

            // That Undo was used is the one thing that Redo leaves.
            controller.game.is_aided = true;
            let mut probe = controller.clone();
            prop_assert_eq!(probe.apply(GameCommand::Undo).is_ok(), controller.can_undo());
            if controller.can_undo() {
                prop_assert!(probe.apply(GameCommand::Redo).is_ok());
            }
            prop_assert_eq!(&probe, &controller);
            prop_assert_eq!(probe.apply(GameCommand::Redo).is_ok(), controller.can_redo());
        }
    }
}

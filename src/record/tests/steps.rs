//! What the property test does to a record.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::controller::Reset;
use crate::controller::tests::{any_command, any_setup};
use crate::engine::tests::square;
use crate::learn::{Lesson, LessonCommand};

#[derive(Clone, Debug)]
pub enum Step {
    Command(Command),
    /// Plays the game to its end, with the best moves or the worst.
    Finish(bool),
    /// Begins a game, and finishes it so.
    WholeGame(Setup, bool),

    /// Plays the puzzle to its end, with the best moves or the worst.
    Solve(bool),
    /// Enters a draw for the tournament's next match.
    Match,
    Restart,
}

fn any_name() -> impl Strategy<Value = Name> {
    select(&["", "", "Ada", " ada ", "Ben", "Cara", "Dev"]).prop_map(Name::new)
}

fn any_id() -> impl Strategy<Value = PlayerId> {
    select(&[0, 0, 1, 1, 2, 3, 9]).prop_map(PlayerId)
}

fn in_a_game() -> impl Strategy<Value = Command> {
    let usual = select(&[Opponent::Friend, Opponent::Easy, Opponent::Perfect]).prop_map(against);
    prop_oneof![
        4 => any_command().prop_map(Command::Game),
        5 => Just(Command::Game(GameCommand::Undo)),
        1 => Just(Command::Game(GameCommand::Redo)),
        5 => usual.prop_map(|it| Command::Game(GameCommand::New(it))),
        1 => any_setup().prop_map(|it| Command::Game(GameCommand::New(it))),
        1 => Just(Command::MoveComputer),
        1 => Just(Command::Continue),
        1 => Just(Command::Hint),
        3 => Just(Command::SwitchOutcomes),
        1 => select(&[Command::Review, Command::SwitchOutcomesInReview]),
        2 => select(&[Reset::All, Reset::ThisScore, Reset::ThisScore]).prop_map(Command::Reset),
    ]
}

fn in_a_lesson() -> impl Strategy<Value = Command> {
    use LessonCommand::{Hint, NextMove, Play, ShowMe, TryAgain};
    prop_oneof![
        2 => select(&[Lesson::Win, Lesson::Fork, Lesson::Traps, Lesson::Exam]).prop_map(Command::OpenLesson),
        3 => (1..=9_u8).prop_map(|it| Command::Lesson(Play(square(it)))),
        2 => select(&[Hint, NextMove, ShowMe, TryAgain]).prop_map(Command::Lesson),
        1 => Just(Command::MoveComputerInLesson),
        2 => Just(Command::NextPuzzle),
        1 => Just(Command::NextPupil),
    ]
}

fn among_the_players() -> impl Strategy<Value = Command> {
    let seat = || select(&[Seat::Friend(Mark::X), Seat::Friend(Mark::O), Seat::Solo]);
    prop_oneof![
        6 => (seat(), any_id()).prop_map(|(seat, id)| Command::Seat(seat, id)),
        4 => (seat(), any_name()).prop_map(|(seat, name)| Command::SeatByName(seat, name)),
        2 => (seat(), any_name()).prop_map(|(seat, name)| Command::AddPlayer(seat, name)),
        1 => (any_id(), any_name()).prop_map(|(id, name)| Command::Rename(id, name)),
        2 => any_id().prop_map(Command::StartAgain),
        2 => any_id().prop_map(Command::Remove),
    ]
}

fn in_a_class() -> impl Strategy<Value = Command> {
    let lists = select(vec![
        &[][..],
        &["Ada", "Ben"],
        &["ben", "Cara"],
        &["Dev"],
        &["Guest"],
    ]);
    let class = || select(&["", "5B", "5b", "6A"]);
    prop_oneof![
        2 => (any_id(), any::<bool>()).prop_map(|(id, is_away)| Command::SetAway(id, is_away)),
        4 => (prop::option::of(class()), lists).prop_map(|(class, names)| add_class(class, names)),
        3 => class().prop_map(|it| Command::OpenClass(Name::new(it))),
        1 => class().prop_map(|it| Command::RenameClass(Name::new(it))),
        1 => select(&[TournamentCommand::Open, TournamentCommand::New]).prop_map(Command::Tournament),
        1 => Just(Command::RemoveEveryone),
        1 => Just(Command::UndoList),
    ]
}

fn in_the_bin() -> impl Strategy<Value = Command> {
    prop_oneof![
        10 => (0..3_usize).prop_map(Command::BringBack),
        4 => (0..3_usize).prop_map(bring_back_class),
        3 => (0..3_usize).prop_map(|it| Command::Delete(Binned::Entry(it))),
        1 => (0..3_usize).prop_map(|it| Command::Delete(Binned::Class(it))),
        1 => Just(Command::DeleteCopies),
    ]
}

pub fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        24 => in_a_game().prop_map(Step::Command),
        6 => any::<bool>().prop_map(Step::Finish),
        2 => (any_setup(), any::<bool>()).prop_map(|(setup, is_best)| Step::WholeGame(setup, is_best)),
        3 => select(&[Opponent::Friend, Opponent::Friend, Opponent::Medium, Opponent::Hard])
            .prop_map(|it| Step::WholeGame(against(it), true)),
        2 => Just(Step::Command(Command::SwapSeats)),
        6 => in_a_lesson().prop_map(Step::Command),
        2 => any::<bool>().prop_map(Step::Solve),
        8 => among_the_players().prop_map(Step::Command),
        6 => in_a_class().prop_map(Step::Command),
        2 => Just(Step::Match),
        4 => in_the_bin().prop_map(Step::Command),
        2 => Just(Step::Restart),
    ]
}

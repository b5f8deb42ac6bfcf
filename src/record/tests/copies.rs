//! The copies for `Bring back`.

use super::*;
use crate::engine::Ending;
use crate::engine::tests::moves;
use crate::learn::{Lesson, LessonCommand};

fn listed(record: &Record) -> Vec<(&str, Step)> {
    record
        .copies()
        .iter()
        .map(|it| (it.class.name.typed(), it.before))
        .collect()
}

#[test]
fn of_ten_copies_those_of_a_class_that_is_gone_are_dropped_last() {
    use Step::{Remove, RemoveEveryone, ResetScores, StartAgain};
    let reset = || Command::Reset(Reset::All);
    let mut record = after([
        add_class(Some("5B"), &["Ada"]),
        reset(),
        Command::RemoveEveryone,
        add_class(Some("6A"), &["Ben", "Cy"]),
        Command::Remove(PlayerId(1)),
        reset(),
        Command::RenameClass(Name::new("7A")),
    ]);
    for _ in 0..20 {
        record.apply(Command::StartAgain(PlayerId(2))).unwrap();
    }
    let kept = [("5B", RemoveEveryone), ("6A", Remove), ("6A", ResetScores)];
    assert_eq!(
        listed(&record),
        [&kept[..], &[("7A", StartAgain); 7]].concat()
    );

    // With only such copies left, a class's newest goes last, and a new copy is still kept.
    record.apply(Command::RenameClass(Name::new("8A"))).unwrap();
    record.apply(reset()).unwrap();
    assert_eq!(listed(&record)[..3], [kept[0], kept[2], ("7A", StartAgain)]);
    assert_eq!(listed(&record)[9], ("8A", ResetScores));
}

#[test]
fn the_only_copy_of_a_class_that_is_gone_outlasts_the_older_ones_of_another() {
    let reset = || Command::Reset(Reset::All);
    let rename = |name| Command::RenameClass(Name::new(name));
    let mut commands = vec![add_class(Some("5B"), &["Ada"]), reset(), rename("6B")];
    commands.extend(vec![reset(); 9]);
    commands.extend([rename("7B"), reset()]);
    let record = after(commands);
    let classes: Vec<&str> = listed(&record).iter().map(|it| it.0).collect();
    assert_eq!(classes, [&["5B"][..], &["6B"; 8], &["7B"]].concat());
}

#[test]
fn a_class_that_was_removed_or_renamed_comes_back_unless_there_are_twelve() {
    let mut record = after([
        add_class(Some("5B"), &["Ada"]),
        Command::StartAgain(PlayerId(1)),
        Command::RenameClass(Name::new("6B")),
        add_class(Some("7C"), &["Ben", "Cy"]),
        Command::RemoveEveryone,
        Command::BringBack(1),
    ]);
    assert_eq!(
        (record.open.name.typed(), record.roster().named().count()),
        ("7C", 2)
    );
    let mut full = record.clone();
    record.apply(Command::BringBack(0)).unwrap();
    let names: Vec<&str> = record.classes().iter().map(|it| it.name.typed()).collect();
    assert_eq!((names, record.copies().len()), (vec!["5B", "6B", "7C"], 0));

    for number in 0..10 {
        full.apply(add_class(Some(&number.to_string()), &["Di"]))
            .unwrap();
    }
    assert_eq!(
        full.apply(Command::BringBack(0)),
        Err(Refusal::TooManyClasses)
    );
    assert_eq!(full.apply(Command::BringBack(1)), Err(Refusal::NotOffered));
}

#[test]
fn only_a_star_a_finished_game_or_a_result_of_that_class_is_earned_since() {
    let ready = after([
        add_class(Some("6A"), &["Cy"]),
        Command::Reset(Reset::All),
        add_class(Some("5B"), &["Ada", "Ben"]),
        Command::Reset(Reset::All),
        Command::Tournament(TournamentCommand::Open),
        Command::OpenLesson(Lesson::Win),
    ]);
    let game = |digits| {
        moves(digits)
            .map(|it| Command::Game(GameCommand::Play(it)))
            .collect::<Vec<_>>()
    };
    let answer = chosen_move(ready.lesson_run().unwrap().attempt().game(), true).unwrap();
    let id = ready.tournament().unwrap().next_match().unwrap();
    for (commands, is_earned) in [
        (game("1425"), false),
        (game("14253"), true),
        (vec![Command::Lesson(LessonCommand::Play(answer))], true),
        (
            vec![Command::Tournament(TournamentCommand::Enter(
                id,
                Some(Ending::Drawn),
            ))],
            true,
        ),
        (
            vec![Command::Remove(PlayerId(1)), add_class(None, &["Di"])],
            false,
        ),
    ] {
        let mut record = ready.clone();
        for command in commands {
            record.apply(command).unwrap();
        }
        let mut record = property::restarted(&record);
        let asks = |record: &Record| [0, 1].map(|it| record.would_set_aside(&record.copies()[it]));
        assert_eq!(asks(&record), [false, is_earned]);
        record.apply(Command::RemoveEveryone).unwrap();
        assert_eq!(asks(&record), [false; 2]);
    }
}

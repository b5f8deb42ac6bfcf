//! The six rules, and the exam.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

fn allowed(position: Position) -> Squares {
    Rule::of(position).allows(position)
}

#[test]
fn the_six_rules_never_lose_but_do_without_rule_4_or_rule_5() {
    assert!(!can_lose(&allowed));
    for spared in [Rule::Edge, Rule::ForkCorner] {
        assert!(can_lose(&|position| {
            let rest = Rule::iter().filter(|&it| it != spared);
            rest.map(|it| it.allows(position))
                .find(|it| !it.is_empty())
                .unwrap()
        }));
    }
}

#[test]
fn they_meet_seven_positions_in_which_a_move_loses() {
    let met = std::cell::RefCell::new(HashSet::new());
    can_lose(&|position| {
        if Rule::of(position).number() > 2 && !losing(position).is_empty() {
            met.borrow_mut()
                .insert(PuzzleName::of(&position.board().written()).unwrap());
        }
        allowed(position)
    });
    let name = |board| PuzzleName::of(board).unwrap();
    let names = |lesson| all(lesson).map(|it| it.name).collect::<HashSet<_>>();
    let answers = HashSet::from(["O........", ".O.......", "....O...."].map(name));
    let traps = HashSet::from(["O...X...O", "O...X..O.", ".O.OX....", "X...O...O"].map(name));
    assert_eq!(met.into_inner(), &answers | &traps);
    assert_eq!(
        [names(Lesson::FirstAnswer), names(Lesson::Traps)],
        [answers, traps]
    );
}

#[test]
fn they_lose_in_four_of_the_forty_five_and_are_cited_in_none() {
    let forty_five = all(Lesson::NeverLoseSecond).chain(all(Lesson::NeverLoseFirst));
    let can_go_wrong = |&it: &Position| allowed(it) - losing(it) != allowed(it);
    assert_eq!(forty_five.map(start).filter(can_go_wrong).count(), 4);
    assert!(
        !Lesson::NeverLoseSecond.teaches_the_six_rules()
            && !Lesson::NeverLoseFirst.teaches_the_six_rules()
    );
}

#[test]
fn each_rules_picture_shows_that_rule() {
    for rule in Rule::iter() {
        let picture = rule.picture();
        assert_eq!(
            (Rule::of(picture.position), picture.position.turn()),
            (rule, Some(Mark::X))
        );
        assert!(allowed(picture.position).contains(picture.sketch.play.unwrap().1));
    }
}

/// Sits the exam for twenty games, and returns the progress and the positions that came up.
fn sit_exam(seed: u64, choose: impl Fn(Position) -> Squares) -> (Progress, HashSet<PuzzleName>) {
    let mut progress = Progress::default();
    let mut run = LessonRun::new(Lesson::Exam, &progress, seed);
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut met = HashSet::new();
    for _ in 0..20 {
        let phase = run.play_by(&mut progress, |position| {
            met.extend(PuzzleName::of(&position.board().written()));
            let squares = choose(position);
            squares
                .iter()
                .nth(rng.random_range(0..squares.len()).into())
                .unwrap()
        });
        if phase == Phase::Wrong {
            run.apply(LessonCommand::TryAgain, &mut progress).unwrap();
            run.play_by(&mut progress, best);
        }
        assert!(run.attempt().game().is_over());
        run.next_puzzle();
    }
    (progress, met)
}

#[test]
fn a_pupil_who_follows_the_rules_meets_every_trap_and_passes_the_exam() {
    for seed in 0..40 {
        let (progress, met) = sit_exam(seed, allowed);
        assert!(progress.is_finished(Lesson::Exam) && progress.helped == Boards::default());
        assert!(
            met.contains(&PuzzleName::EMPTY_BOARD)
                && all(Lesson::Traps).all(|it| met.contains(&it.name))
        );
    }
}

#[test]
fn a_pupil_who_breaks_rule_3_4_5_or_6_fails_it() {
    for broken in Rule::iter().skip(2) {
        for seed in 0..20 {
            let (progress, _) = sit_exam(seed, |position| {
                if Rule::of(position) == broken && !losing(position).is_empty() {
                    losing(position)
                } else {
                    allowed(position)
                }
            });
            assert!(!progress.is_finished(Lesson::Exam), "{broken:?}, {seed}");
        }
    }
}

#[test]
fn the_exam_gives_no_help() {
    let mut progress = Progress::default();
    let mut run = LessonRun::new(Lesson::Exam, &progress, 1);
    for command in [
        LessonCommand::Hint,
        LessonCommand::ShowMe,
        LessonCommand::NextMove,
    ] {
        assert_eq!(
            run.apply(command, &mut progress),
            Err(LessonRefusal::IsExam)
        );
    }
    assert!(run.attempt().is_unaided());
}

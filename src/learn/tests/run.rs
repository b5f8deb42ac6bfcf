//! The way through a lesson.

use super::*;

#[test]
fn a_lesson_resumes_gets_harder_and_can_be_played_again() {
    let lesson = Lesson::NeverLoseSecond;
    let mut progress = Progress::default();
    let mut marks = Vec::new();
    for solved in 0..21 {
        let mut run = LessonRun::new(lesson, &progress, solved.into());
        assert_eq!(
            (run.stars().solved, progress.stars(lesson).solved),
            (solved, solved)
        );
        marks.push(run.position().plies());
        run.play_by(&mut progress, best);
    }
    assert!(marks.is_sorted() && progress.is_finished(lesson));
    assert_eq!(LessonRun::new(lesson, &progress, 1).stars().solved, 0);
}

#[test]
fn the_ladder_keeps_its_order_across_help_and_breaks() {
    let mut progress = Progress::default();
    let mut run = LessonRun::new(Lesson::Ladder, &progress, 0);
    let mut counted = Vec::new();
    for turn in 0..100 {
        if turn % 4 == 0 {
            run.apply(LessonCommand::Hint, &mut progress).unwrap();
        } else {
            counted.push(run.attempt().task());
        }
        run.play_by(&mut progress, best);
        assert_eq!(run.stars(), progress.stars(Lesson::Ladder));
        if run.is_complete() {
            break;
        } else if turn % 3 == 0 {
            run = LessonRun::new(Lesson::Ladder, &progress, turn);
        } else {
            run.next_puzzle();
        }
    }
    assert_eq!(
        counted,
        [3, 4, 5, 6, 7, 8].map(|it| [Task::WinIn(it); 3]).concat()
    );
}

#[test]
fn a_puzzle_solved_with_help_has_a_hollow_star_and_comes_back_another_day() {
    let name = |run: &LessonRun| PuzzleName::of(&run.position().board().written());
    let mut progress = Progress::default();
    let mut run = LessonRun::new(Lesson::Fork, &progress, 1);
    let helped = name(&run);
    for command in [
        LessonCommand::ShowMe,
        LessonCommand::NextMove,
        LessonCommand::NextMove,
        LessonCommand::NextMove,
    ] {
        run.apply(command, &mut progress).unwrap();
    }
    assert_eq!(run.attempt().phase(), Phase::Shown);
    assert_eq!(
        progress.stars(Lesson::Fork),
        Stars {
            solved: 0,
            helped: 1,
            size: 5
        }
    );

    let mut run = LessonRun::new(Lesson::Fork, &progress, 2);
    for solved in 0..5 {
        assert_eq!(name(&run) == helped, solved == 4);
        run.play_by(&mut progress, best);
        run.next_puzzle();
    }
    assert!(progress.is_finished(Lesson::Fork) && progress.helped == Boards::default());
}

#[test]
fn a_seed_gives_the_same_puzzles() {
    let first = |seed| LessonRun::new(Lesson::Fork, &Progress::default(), seed).position();
    assert_eq!(first(1), first(1));
    assert!((2..6).any(|seed| first(seed) != first(1)));
}

#[test]
fn the_road_passes_the_rules_and_returns_to_what_was_skipped_before_the_challenges() {
    let finished = |lessons: &[Lesson]| {
        let mut progress = Progress::default();
        for &lesson in lessons {
            all(lesson).for_each(|it| progress.add_solved(lesson, it));
        }
        progress
    };
    let [win, first, traps, exam] = [
        Lesson::Win,
        Lesson::FirstAnswer,
        Lesson::Traps,
        Lesson::Exam,
    ]
    .map(Stop::Lesson);
    let first_steps = [Lesson::Win, Lesson::Block, Lesson::Fork];
    for (done, from, next) in [
        (&[][..], None, win),
        (&first_steps, None, Stop::SixRules),
        (&first_steps, Some(win), Stop::SixRules),
        (&[], Some(Stop::SixRules), first),
        (&[Lesson::FirstAnswer], Some(Stop::SixRules), traps),
        (&[Lesson::Traps], Some(traps), exam),
        (
            &[Lesson::PlanAhead],
            Some(Stop::Lesson(Lesson::PlanAhead)),
            win,
        ),
        (&[Lesson::Traps, Lesson::Exam], Some(traps), win),
    ] {
        assert_eq!(finished(done).next_stop(from), Some(next));
    }
    assert_eq!(solved_in_full().next_stop(None), None);
}

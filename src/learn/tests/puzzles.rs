//! What the solver finds for each lesson.

use super::*;

fn never_lose() -> Vec<&'static Puzzle> {
    all(Lesson::NeverLoseSecond)
        .chain(all(Lesson::NeverLoseFirst))
        .collect()
}

#[test]
fn never_lose_has_forty_five_positions() {
    let mut counts = [0; 5];
    for puzzle in never_lose() {
        counts[usize::from(start(puzzle).plies()) - 1] += 1;
    }
    assert_eq!(counts, [3, 7, 12, 17, 6]);
}

#[test]
fn whoever_knows_the_forty_five_never_loses_and_none_can_be_spared() {
    let is_beatable = |spared: Option<&Puzzle>| {
        let studied = never_lose().into_iter().filter(|&it| Some(it) != spared);
        let known: HashSet<String> = studied.flat_map(boards).collect();
        can_lose(&|position| match Rule::of(position) {
            rule @ (Rule::Win | Rule::Block) => rule.allows(position),
            _ if known.contains(&position.board().written()) => Squares::ALL - losing(position),
            _ => Squares::ALL,
        })
    };
    assert!(!is_beatable(None));
    for spared in never_lose() {
        assert!(is_beatable(Some(spared)), "{spared:?}");
    }
}

#[test]
fn every_lesson_has_enough_puzzles_and_no_two_are_turns_of_each_other() {
    for lesson in Lesson::iter() {
        let count = all(lesson).count();
        let size = usize::from(lesson.size());
        let is_sampled = lesson.goal() == lesson::Goal::Win || lesson == Lesson::Block;
        assert!(
            if is_sampled {
                count > size
            } else {
                count == size
            },
            "{lesson:?}"
        );
        assert_eq!(
            all(lesson).map(|it| &it.name).collect::<HashSet<_>>().len(),
            count
        );
        if !matches!(lesson, Lesson::Exam | Lesson::Ladder) {
            let each: Vec<String> = all(lesson).flat_map(boards).collect();
            assert_eq!(each.iter().collect::<HashSet<_>>().len(), each.len());
        }
    }
}

#[test]
fn the_ladder_has_its_positions() {
    let stages = search::stages(Lesson::Ladder);
    assert_eq!(
        stages.iter().map(Vec::len).collect::<Vec<_>>(),
        [207, 123, 32, 41, 19, 18]
    );
    for (moves, stage) in (3..).zip(stages) {
        assert!(
            stage
                .iter()
                .all(|it| value(start(it)) == Win(2 * moves - 1))
        );
    }
}

#[test]
fn a_ladder_position_can_be_rebuilt_from_its_dots() {
    for (orientation, puzzle) in (0..ORIENTATIONS).cycle().zip(all(Lesson::Ladder)) {
        let position = puzzle.game(orientation).position();
        let mut rebuilt = Position::new(RuleSet::Vanishing, Mark::X);
        for dots in [1, 1, 2, 2, 3, 3] {
            let mut marks = position.board().marks(rebuilt.mover()).iter();
            rebuilt = rebuilt
                .play(
                    marks
                        .find(|&it| position.lifetime(it) == Some(dots))
                        .unwrap(),
                )
                .unwrap();
        }
        assert_eq!(rebuilt, position);
    }
}

#[test]
fn every_move_of_every_puzzle_gets_the_solvers_verdict() {
    for lesson in Lesson::iter() {
        for (seed, puzzle) in (0..=u8::MAX).cycle().zip(all(lesson)) {
            let attempt = Attempt::new(lesson, puzzle, seed % ORIENTATIONS, seed.into());
            let start = attempt.game().position();
            let best = value(start);
            assert_eq!(
                (start.turn(), start.rules()),
                (Some(Mark::X), lesson.rules())
            );
            assert!(match lesson {
                Lesson::Win => best == Win(1),
                Lesson::Block => best == Draw && start.threats(Mark::O).len() == 1,
                Lesson::Fork | Lesson::Vanishing | Lesson::Misere =>
                    best > Draw && best.moves() <= Some(2),
                Lesson::PlanAhead => best == Win(5),
                Lesson::Ladder => best > Draw,
                _ => best >= Draw,
            });
            let mut wrong_moves = 0;
            for (square, outcome) in outcomes(start) {
                let mut attempt = attempt.clone();
                attempt.apply(LessonCommand::Play(square)).unwrap();
                let is_wrong = match lesson.goal() {
                    lesson::Goal::Win => outcome != best,
                    _ => outcome < Draw,
                };
                assert_eq!(attempt.phase() == Phase::Wrong, is_wrong);
                if is_wrong {
                    wrong_moves += 1;
                    attempt.apply(LessonCommand::TryAgain).unwrap();
                    assert_eq!(attempt.game().position(), start);
                }
                for _ in 0..20 {
                    attempt.move_computer();
                    if !attempt.is_done() {
                        attempt
                            .apply(LessonCommand::Play(super::best(attempt.game().position())))
                            .unwrap();
                    }
                }
                assert_eq!(
                    (attempt.phase(), attempt.is_unaided()),
                    (Phase::Solved, !is_wrong)
                );
                let has_won = attempt.game().position().ending() == Some(Ending::Won(Mark::X));
                assert!(has_won || lesson.goal() != lesson::Goal::Win);
            }
            assert!(wrong_moves > 0 || start.plies() == 0, "{puzzle:?}");
        }
    }
}

//! Every puzzle that a lesson can set, and the promise of Never lose.

use std::collections::HashSet;
use std::time::Duration;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::puzzle::{self, ORIENTATIONS, Puzzle};
use super::*;
use crate::engine::{Ending, Mark, Position, Square, Squares};
use crate::strategy::Outcome::{Draw, Win};
use crate::strategy::solver::{losing, outcomes, value};
use crate::strategy::tests::sketch::assert_mistake_is_real;

fn boards(puzzle: &Puzzle) -> HashSet<String> {
    let board = |orientation| puzzle.game(orientation).position().board().written();
    (0..ORIENTATIONS).map(board).collect()
}

fn never_lose() -> Vec<Puzzle> {
    [Lesson::NeverLoseSecond, Lesson::NeverLoseFirst]
        .map(puzzle::all)
        .concat()
}

#[test]
fn never_lose_has_forty_five_positions() {
    let mut counts = [0; 5];
    for puzzle in never_lose() {
        counts[usize::from(puzzle.game(0).position().plies()) - 1] += 1;
    }
    assert_eq!(counts, [3, 7, 12, 17, 6]);
}

/// Whether X can lose, who takes wins, blocks threats, and knows these boards.
fn can_lose(position: Position, known: &HashSet<String>, seen: &mut HashSet<String>) -> bool {
    let board = position.board().written();
    let (wins, blocks) = (position.threats(Mark::X), position.threats(Mark::O));
    let moves = match position.turn() {
        None => return position.ending() == Some(Ending::Won(Mark::O)),
        _ if !seen.insert(board.clone()) => return false,
        Some(Mark::X) if !wins.is_empty() => wins,
        Some(Mark::X) if !blocks.is_empty() => blocks,
        Some(Mark::X) if known.contains(&board) => Squares::ALL - losing(position),
        Some(_) => Squares::ALL,
    };
    let mut next = position
        .moves()
        .filter(|&(square, _)| moves.contains(square));
    next.any(|(_, next)| can_lose(next, known, seen))
}

#[test]
fn whoever_knows_the_forty_five_never_loses_and_none_can_be_spared() {
    let all = never_lose();
    let is_beatable = |spared: Option<&Puzzle>| {
        let known = all
            .iter()
            .filter(|&it| Some(it) != spared)
            .flat_map(boards)
            .collect();
        let start = |starter| Position::new(Rules::Classic, starter);
        Mark::BOTH
            .iter()
            .any(|&it| can_lose(start(it), &known, &mut HashSet::new()))
    };
    assert!(!is_beatable(None));
    for spared in &all {
        assert!(is_beatable(Some(spared)), "{}", spared.name);
    }
}

#[test]
fn every_lesson_has_enough_puzzles_and_no_two_are_turns_of_each_other() {
    for lesson in Lesson::ALL {
        let all = puzzle::all(lesson);
        let size = usize::from(lesson.size());
        assert!(
            all.len() == size || (all.len() > size && !lesson.is_never_lose()),
            "{lesson:?}"
        );
        let each: Vec<String> = all.iter().flat_map(boards).collect();
        assert_eq!(each.iter().collect::<HashSet<_>>().len(), each.len());
    }
}

fn course_of(lesson: Lesson, puzzle: &Puzzle, seed: u64) -> Course {
    Course::of(lesson, [puzzle.clone()].into(), Pcg32::seed_from_u64(seed))
}

impl Course {
    /// Plays a move, and lets O answer.
    fn exchange(&mut self, square: Square, progress: &mut Progress) {
        self.play(square, progress).unwrap();
        for seconds in [0, 1] {
            self.tick(Duration::from_secs(seconds), progress);
        }
    }

    fn play_well(&mut self, progress: &mut Progress) {
        while self.verdict().is_none() {
            let best = outcomes(self.game().position()).max_by_key(|&(_, outcome)| outcome);
            self.exchange(best.unwrap().0, progress);
        }
    }
}

#[test]
fn every_move_of_every_puzzle_gets_the_solvers_verdict() {
    for lesson in Lesson::ALL {
        for (seed, puzzle) in (0..).zip(puzzle::all(lesson)) {
            let start = course_of(lesson, puzzle, seed).game().position();
            let (best, mut wrong_moves) = (value(start), 0);
            assert_eq!(
                (start.turn(), start.rules()),
                (Some(Mark::X), lesson.rules())
            );
            assert!(match lesson {
                Lesson::Win => best == Win(1),
                Lesson::Block => best == Draw && start.threats(Mark::O).len() == 1,
                Lesson::Fork | Lesson::Vanishing | Lesson::Misere => {
                    best > Draw && best.moves() <= Some(2)
                }
                Lesson::PlanAhead => best == Win(5),
                Lesson::NeverLoseSecond | Lesson::NeverLoseFirst => best >= Draw,
            });
            for (square, outcome) in outcomes(start) {
                let (mut course, mut progress) =
                    (course_of(lesson, puzzle, seed), Progress::default());
                course.exchange(square, &mut progress);
                let is_wrong = if lesson.is_never_lose() {
                    outcome < Draw
                } else {
                    outcome != best
                };
                assert_eq!(
                    matches!(course.verdict(), Some(Verdict::Wrong(_))),
                    is_wrong
                );
                if is_wrong {
                    wrong_moves += 1;
                    assert_mistake_is_real(start, course.game().position());
                    course.try_again().unwrap();
                    assert_eq!(course.game().position(), start);
                }
                course.play_well(&mut progress);
                assert_eq!(course.verdict(), Some(Verdict::Correct));
                assert_eq!(progress.solved(lesson), u8::from(!is_wrong));
                let has_won = course.game().position().ending() == Some(Ending::Won(Mark::X));
                assert!(has_won || lesson.takes_one_move());
            }
            assert!(wrong_moves > 0, "{puzzle:?}");
        }
    }
}

#[test]
fn a_lesson_resumes_gets_harder_and_can_be_played_again() {
    let (lesson, mut progress) = (Lesson::NeverLoseSecond, Progress::default());
    let mut marks = Vec::new();
    for solved in 0..21 {
        let mut course = Course::new(lesson, &progress, solved.into());
        assert_eq!((course.solved(), progress.solved(lesson)), (solved, solved));
        marks.push(course.game().position().plies());
        course.play_well(&mut progress);
    }
    assert!(marks.is_sorted() && progress.is_finished(lesson));
    assert_eq!(Course::new(lesson, &progress, 1).solved(), 0);
}

#[test]
fn a_seed_gives_the_same_puzzles() {
    let first = |seed| {
        Course::new(Lesson::Fork, &Progress::default(), seed)
            .game()
            .clone()
    };
    assert_eq!(first(1), first(1));
    assert!((2..6).any(|seed| first(seed) != first(1)));
}

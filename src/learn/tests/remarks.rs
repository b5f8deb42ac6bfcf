//! Every sentence about every move is true, and each line that it names is drawn.

use super::*;
use crate::engine::Line;
use crate::strategy::{Grade, Picture};

/// Visits the puzzles after every move that a pupil can make, every hint and every shown move.
pub fn every_comment(mut visit: impl FnMut(&Attempt)) {
    for lesson in Lesson::iter() {
        let mut seen = HashSet::new();
        for (seed, puzzle) in (0..=u8::MAX).cycle().zip(all(lesson)) {
            let mut todo = vec![Attempt::new(
                lesson,
                puzzle,
                seed % ORIENTATIONS,
                seed.into(),
            )];
            while let Some(attempt) = todo.pop() {
                let position = attempt.game().position();
                if !seen.insert((position.board(), position.recent(), &puzzle.name)) {
                    continue;
                }
                let mut helped = attempt.clone();
                for command in [LessonCommand::Hint, LessonCommand::ShowMe] {
                    if helped.apply(command).is_ok() {
                        visit(&helped);
                    }
                }
                let mut goes_on = crate::testing::bounded();
                while goes_on(helped.apply(LessonCommand::NextMove).is_ok()) {
                    visit(&helped);
                }
                for (square, _) in position.moves() {
                    let mut next = attempt.clone();
                    next.apply(LessonCommand::Play(square)).unwrap();
                    next.move_computer();
                    visit(&next);
                    // Putting off a win can go on for a hundred moves.
                    if next.phase() == Phase::Trying && next.game().cursor() < 22 {
                        todo.push(next);
                    }
                }
            }
        }
    }
}

/// The lines of a side that are drawn, as stripes or as finished.
fn drawn(picture: &Picture, mark: Mark) -> HashSet<Line> {
    let stripes = picture
        .sketch
        .threats
        .iter()
        .filter(|it| it.0 == mark)
        .map(|it| it.1);
    stripes
        .chain(Line::within(picture.position.board().marks(mark)))
        .collect()
}

// Not a closure. From `opt-level = 1`, Rust 1.95 miscompiles one that changes its by-value argument,
// as the inlined `play` does, and is called twice with all its arguments the same.
fn play(position: Position, square: Square) -> Position {
    position.play(square).unwrap()
}

fn made(position: Position) -> HashSet<Line> {
    position.lines().collect()
}

fn open(position: Position, mark: Mark) -> HashSet<Line> {
    position.open_lines(mark).collect()
}

fn aims(position: Position) -> bool {
    let gap = position.vanishing(Mark::O).unwrap();
    open(position, Mark::X)
        .iter()
        .any(|it| it.squares().contains(gap))
}

/// Whether O's move from `before` to `after` does what is said of it, short of a line or a fork.
fn is_true_answer(remark: Remark, before: Position, after: Position, picture: &Picture) -> bool {
    let [ours, theirs] = Mark::BOTH.map(|it| drawn(picture, it));
    let square = after.last_move().unwrap();
    let passes = |lines: &HashSet<Line>, square: Square| {
        lines
            .iter()
            .filter(|it| it.squares().contains(square))
            .count()
    };
    let draws = value(after) == Draw;
    match remark {
        Remark::IsBlocked(_) => {
            draws && before.threats(Mark::X).contains(square) && passes(&ours, square) > 0
        }
        Remark::LosesTime { threat, .. } => {
            draws && after.threats(Mark::O).contains(threat) && passes(&theirs, threat) > 0
        }
        Remark::LosesFork(_) => {
            draws && before.forks(Mark::X).contains(square) && passes(&ours, square) >= 2
        }
        Remark::OnlyDraws(_) => draws,
        Remark::AllowsWin { moves, .. } => {
            value(after) < Draw && value(before).moves() == Some(moves) && (2..=9).contains(&moves)
        }
        Remark::NoSafeSquare(_) => after.moves().all(|(_, it)| it.lines().next().is_some()),
        _ => false,
    }
}

/// Checks what is said of a wrong move from `before` to `after`.
fn check_fault(remark: Remark, [before, after]: [Position; 2], picture: &Picture) {
    let [ours, theirs] = Mark::BOTH.map(|it| drawn(picture, it));
    // In the exam the rule's square shows the rule's move, whatever else is said of it.
    let by_rule = picture.sketch.by_rule.map(|it| it.1);
    let moves = picture.sketch.play.iter().chain(&picture.sketch.replies);
    let imagined: Vec<Square> = moves
        .map(|it| it.1)
        .filter(|&it| Some(it) != by_rule)
        .collect();
    assert!(imagined.iter().all(|&it| after.board().get(it).is_none()));
    let (is_true, named) = match remark {
        Remark::MissedLine(square) => (
            ours == made(play(before, square)) && !ours.is_empty(),
            vec![square],
        ),
        Remark::MissedFork(square) => (
            ours == open(play(before, square), Mark::X) && ours.len() == 2,
            vec![square],
        ),
        Remark::MissedAim(square) => (
            ours == open(play(before, square), Mark::X) && aims(play(before, square)),
            vec![square],
        ),
        Remark::OwnLine => (!ours.is_empty(), vec![]),
        Remark::IsBlocked(square)
        | Remark::LosesTime { square, .. }
        | Remark::LosesFork(square)
        | Remark::OnlyDraws(square)
        | Remark::AllowsWin { square, .. }
        | Remark::NoSafeSquare(square) => (
            is_true_answer(remark, after, play(after, square), picture),
            vec![square],
        ),
        Remark::AllowsLine(square) => (
            theirs == made(play(after, square)) && !theirs.is_empty(),
            vec![square],
        ),
        Remark::AllowsFork {
            square,
            blocks,
            ways,
        } => {
            let forked = play(after, square);
            assert_eq!(
                (ways, blocks),
                (
                    forked.threats(Mark::O),
                    after.threats(Mark::X).contains(square)
                )
            );
            (
                theirs == open(forked, Mark::O) && ways.len() == 2 && value(forked) < Draw,
                vec![square],
            )
        }
        Remark::AllowsForkLater {
            first,
            answer,
            is_forced,
            fork,
        } => {
            assert_eq!(
                is_forced,
                play(after, first).threats(Mark::O) == answer.into()
            );
            let forked = play(play(play(after, first), answer), fork);
            (
                theirs == open(forked, Mark::O)
                    && theirs.len() == 2
                    && value(play(after, first)) < Draw,
                vec![first, answer, fork],
            )
        }
        _ => (false, vec![]),
    };
    let named: Vec<Square> = named
        .into_iter()
        .filter(|&it| Some(it) != by_rule)
        .collect();
    assert!(is_true && imagined == named, "{remark:?} in {after:?}");
}

/// Checks that a rule was broken, by the last move or an earlier one, where it allowed no loss.
fn check_saving_rule(rescue: Rescue, history: &[Position], picture: &Picture) {
    let Rescue {
        rule,
        square: saving,
        was_earlier,
    } = rescue;
    let sketch = &picture.sketch;
    assert_eq!(
        (sketch.by_rule, sketch.imagined(saving)),
        (Some((rule.number(), saving)), Some(Mark::X))
    );
    assert!(sketch.replies.len() <= 1 && sketch.play.is_some() != was_earlier);
    let (last, earlier) = (history.len() - 2, 0..history.len() - 2);
    let is_broken_at = |index: usize| {
        let (before, square) = (history[index], history[index + 1].last_move().unwrap());
        let allowed = rule.allows(before);
        before.mover() == Mark::X
            && Rule::of(before) == rule
            && !allowed.contains(square)
            && allowed.contains(saving)
            && allowed - losing(before) == allowed
    };
    assert_eq!(is_broken_at(last), !was_earlier, "{history:?}");
    assert!(!was_earlier || earlier.into_iter().any(is_broken_at));
}

/// Checks what is said of a right move from `before` to `after`, which ends these moves.
fn check_merit(remark: Remark, history: &[Position], picture: &Picture) {
    let &[.., before, after] = history else {
        panic!()
    };
    let square = after.last_move().unwrap();
    let [ours, theirs] = Mark::BOTH.map(|it| drawn(picture, it));
    let through = |lines: &HashSet<Line>| lines.iter().all(|it| it.squares().contains(square));
    let has_won = after.ending() == Some(Ending::Won(Mark::X));
    let is_true = match remark {
        Remark::Play(it) | Remark::Takes(it) | Remark::Took(it) => it == square,
        Remark::ComputerTakes { square: it, blocks } => {
            it == square && blocks == (before.threats(Mark::X).contains(it) && !ours.is_empty())
        }
        Remark::Rule(rule) => {
            rule == Rule::of(before) && (rule.allows(before) - losing(before)).contains(square)
        }
        Remark::RuleInstead(rule, instead) => {
            let allowed = Rule::of(before).allows(before) - losing(before);
            rule == Rule::of(before)
                && allowed.contains(instead)
                && !allowed.contains(square)
                && value(after) <= Draw
                && picture.sketch.play.is_none()
                && picture.sketch.by_rule == Some((rule.number(), instead))
        }
        Remark::CouldFork => {
            before.forks(Mark::O).contains(square)
                && picture.sketch.replies == [(Mark::O, square)]
                && theirs.len() == 2
                && through(&theirs)
        }
        Remark::LeavesNoTime => {
            let block = after.threats(Mark::X).first().unwrap();
            ours == open(after, Mark::X)
                && !after.forks(Mark::O).is_empty()
                && !after.forks(Mark::O).contains(block)
        }
        Remark::PlansFork {
            reply,
            is_forced,
            fork,
        } => {
            value(after) < Draw
                && is_forced == (after.threats(Mark::X) == reply.into())
                && play(after, reply).forks(Mark::X).contains(fork)
        }
        Remark::MakesLine => has_won && ours == made(after),
        Remark::Forks => ours == open(after, Mark::X) && after.threats(Mark::X).len() == 2,
        Remark::Aims => ours == open(after, Mark::X) && aims(after),
        Remark::Blocks => {
            before.threats(Mark::O).contains(square) && !theirs.is_empty() && through(&theirs)
        }
        Remark::StopsFork => {
            before.forks(Mark::O).contains(square)
                && after.forks(Mark::O).is_empty()
                && theirs.len() == 2
                && through(&theirs)
        }
        Remark::Threatens => {
            ours == open(after, Mark::X)
                && after.threats(Mark::X).len() == 1
                && after.threats(Mark::O).is_empty()
        }
        Remark::LeavesNoSafeSquare => after.moves().all(|(_, it)| it.lines().next().is_some()),
        Remark::KeepsTheWin => value(after) < Draw,
        Remark::IsSafe | Remark::Unbeaten => {
            after.ending() != Some(Ending::Won(Mark::O))
                && (after.turn().is_none() || value(after) <= Draw)
        }
        Remark::WonByFork | Remark::CaughtWithFork => {
            has_won
                && history[history.len() - 3].threats(Mark::X).len() == 2
                && ours == open(history[history.len() - 3], Mark::X)
        }
        Remark::RanOut => has_won && before.moves().all(|(_, it)| it.lines().next().is_some()),
        Remark::WonByAim => has_won && aims(history[history.len() - 3]),
        Remark::Climbed => has_won,
        _ => false,
    };
    assert!(is_true, "{remark:?} in {after:?}");
}

#[test]
fn every_sentence_is_true_and_each_line_that_it_names_is_drawn() {
    let mut kinds = HashSet::new();
    every_comment(|attempt| {
        let picture = attempt.picture();
        let remarks = attempt.remarks();
        let mut history = attempt.game().history().to_vec();
        let is_silent = matches!(attempt.phase(), Phase::Trying | Phase::AboutToShow);
        assert_eq!(remarks.is_empty(), is_silent, "{attempt:?}");
        assert!(picture.sketch.avoid.is_empty());
        assert_eq!(
            matches!(remarks.last(), Some(Remark::WouldHaveSaved(_))),
            (attempt.lesson(), attempt.phase()) == (Lesson::Exam, Phase::Wrong)
        );
        let grade = picture.graded.map(|it| it.1);
        assert_eq!(grade == Some(Grade::Wrong), attempt.phase() == Phase::Wrong);
        if attempt.phase() == Phase::Solved && attempt.lesson() != Lesson::Exam {
            assert_eq!(grade, Some(Grade::Right));
        }
        if attempt.phase() == Phase::Hinted {
            history.push(
                picture
                    .position
                    .play(picture.sketch.play.unwrap().1)
                    .unwrap(),
            );
        }
        for remark in remarks {
            kinds.insert(std::mem::discriminant(&remark));
            match (attempt.phase(), &history[..]) {
                (Phase::Wrong, _) if let Remark::WouldHaveSaved(rescue) = remark => {
                    check_saving_rule(rescue, &history, &picture);
                    assert_eq!(attempt.task(), Task::Follow(rescue.rule));
                }
                (Phase::Wrong, &[.., before, after]) => {
                    check_fault(remark, [before, after], &picture);
                }
                _ => check_merit(remark, &history, &picture),
            }
        }
    });
    assert_eq!(kinds.len(), 38);
}

#[test]
fn a_line_that_o_can_make_comes_first_and_no_picture_shows_a_line_that_is_not_there() {
    let mut lines = 0;
    every_comment(|attempt| {
        if attempt.phase() != Phase::Wrong {
            return;
        }
        let Picture {
            position, sketch, ..
        } = attempt.picture();
        let first = attempt.remarks()[0];
        let can_make_line = position.turn().is_some() && !position.threats(Mark::O).is_empty();
        // That the line is drawn is checked with the sentence.
        let says_so = matches!(first, Remark::AllowsLine(_));
        assert_eq!(says_so, can_make_line && attempt.lesson() != Lesson::Win);
        lines += usize::from(says_so);
        for mark in Mark::BOTH {
            let imagined = sketch
                .replies
                .iter()
                .chain(&sketch.play)
                .filter(|it| it.0 == mark);
            let seen = imagined.fold(position.board().marks(mark), |all, it| all | it.1);
            let seen = sketch.hidden.map_or(seen, |it| seen - it);
            let is_a_missed_win = attempt.task() == Task::Follow(Rule::Win) && mark == Mark::X;
            let is_named = is_a_missed_win
                || match first {
                    Remark::AllowsLine(_) => mark == Mark::O,
                    Remark::MissedLine(_) | Remark::OwnLine => mark == Mark::X,
                    _ => false,
                };
            for line in Line::within(seen) {
                assert!(
                    is_named && drawn(&attempt.picture(), mark).contains(&line),
                    "{attempt:?}"
                );
            }
        }
    });
    assert!(lines > 1000);
}

#[test]
fn any_other_miss_answers_the_lessons_own_question() {
    for lesson in [Lesson::Win, Lesson::Fork, Lesson::Vanishing] {
        for puzzle in all(lesson) {
            for square in search::wrong_moves(lesson, start(puzzle)).iter() {
                let mut attempt = Attempt::new(lesson, puzzle, 0, 0);
                attempt.apply(LessonCommand::Play(square)).unwrap();
                assert!(matches!(
                    (lesson, &attempt.remarks()[..]),
                    (Lesson::Win, [Remark::MissedLine(_)])
                        | (
                            Lesson::Fork,
                            [Remark::MissedFork(_) | Remark::AllowsLine(_)]
                        )
                        | (
                            Lesson::Vanishing,
                            [Remark::MissedAim(_) | Remark::AllowsLine(_)]
                        )
                ));
            }
        }
    }
}

#[test]
fn a_hint_in_plan_ahead_names_the_fork() {
    for puzzle in all(Lesson::PlanAhead) {
        let mut attempt = Attempt::new(Lesson::PlanAhead, puzzle, 0, 0);
        attempt.apply(LessonCommand::Hint).unwrap();
        assert!(matches!(
            attempt.remarks()[..],
            [_, Remark::PlansFork { .. }]
        ));
    }
}

#[test]
fn a_pupil_who_does_what_the_card_says_is_right_and_the_card_has_room_for_it() {
    every_comment(|attempt| {
        let task = attempt.task();
        assert!(Task::all_in(attempt.lesson()).contains(&task), "{task:?}");
        let position = attempt.game().position();
        if attempt.phase() != Phase::Hinted {
            return;
        }
        let [wins, blocks] = Mark::BOTH.map(|it| position.threats(it));
        let forks = position.forks(Mark::X);
        let asked = match task {
            Task::Of(Lesson::Win) | Task::NowFinish => wins,
            Task::Of(Lesson::Block) => blocks,
            Task::Of(Lesson::Fork) | Task::NowFork => forks,
            Task::BlockAndFork => forks - (forks - blocks),
            Task::Of(Lesson::FirstAnswer) => Rule::of(position).allows(position),
            Task::Follow(rule) => rule.allows(position),
            // These name a goal, and no square.
            _ => return,
        };
        let wrong = search::wrong_moves(attempt.lesson(), position);
        assert!(
            !asked.is_empty() && asked - wrong == asked,
            "{task:?} in {position:?}"
        );
    });
}

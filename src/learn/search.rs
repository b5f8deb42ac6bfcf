//! Finds a lesson's puzzles among the positions that play can reach.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use strum::EnumCount;

use super::lesson::Goal;
use super::puzzle::{self, Puzzle, PuzzleName};
use super::{Lesson, Rule};
use crate::engine::{Board, Line, Mark, Position, RuleSet, Square, Squares};
use crate::strategy::{Outcome, solver};

/// By this move both sides have a mark that vanishes next.
const VANISHING_DEPTH: u8 = 6;

/// The ladder has a stage for the wins in each of these numbers of moves.
const RUNGS: RangeInclusive<u8> = 3..=8;

/// Every puzzle of a lesson, by stages and the easiest first. They are found on first use.
pub fn stages(lesson: Lesson) -> &'static [Vec<Puzzle>] {
    static FOUND: [OnceLock<Vec<Vec<Puzzle>>>; Lesson::COUNT] =
        [const { OnceLock::new() }; Lesson::COUNT];
    FOUND[lesson as usize].get_or_init(|| match lesson {
        Lesson::Exam => vec![exam()],
        Lesson::Ladder => ladder(),
        _ => vec![find(lesson).into_iter().map(|(puzzle, _)| puzzle).collect()],
    })
}

/// The exam's five games. X begins one. In each of the others O begins, with the first move towards
/// one of the traps, and the game has that trap's name.
fn exam() -> Vec<Puzzle> {
    let mut games = vec![Puzzle {
        name: PuzzleName::EMPTY_BOARD,
        rules: RuleSet::Classic,
        starter: Mark::X,
        moves: Vec::new(),
    }];
    for (mut trap, _) in find(Lesson::Traps) {
        trap.moves.truncate(1);
        games.push(trap);
    }
    games
}

fn ladder() -> Vec<Vec<Puzzle>> {
    let found = find(Lesson::Ladder);
    let rung = |moves: u8| {
        let wins = found
            .iter()
            .filter(|&&(_, position)| solver::value(position).moves() == Some(moves));
        wins.map(|(puzzle, _)| puzzle.clone()).collect()
    };
    RUNGS.map(rung).collect()
}

fn find(lesson: Lesson) -> Vec<(Puzzle, Position)> {
    let rules = lesson.rules();
    let starters: &[Mark] = match lesson {
        Lesson::NeverLoseFirst | Lesson::Ladder => &[Mark::X],
        Lesson::NeverLoseSecond => &[Mark::O],
        _ => &Mark::BOTH,
    };
    let mut found = BTreeMap::<PuzzleName, (Puzzle, Position)>::new();
    for &starter in starters.iter().rev() {
        let mut seen = HashSet::<Board>::new();
        // A board that was seen before is skipped, except where marks vanish, as there the order of
        // the marks matters. That search stays small because it ends at the sixth move.
        let mut is_new = |next: Position| rules.marks_vanish() || seen.insert(next.board());
        let mut todo = vec![(Position::new(rules, starter), Vec::<Square>::new())];
        while let Some((position, moves)) = todo.pop() {
            let followed = moves_to_follow(lesson, position);
            for (square, next) in position.moves() {
                if followed.contains(square) && is_new(next) {
                    todo.push((next, [&moves[..], &[square]].concat()));
                }
            }
            if position.turn() == Some(Mark::X)
                && is_puzzle(lesson, position)
                && let Some(name) = name_in(lesson, position)
            {
                let puzzle = Puzzle {
                    name,
                    rules,
                    starter,
                    moves,
                };
                found.entry(name).or_insert((puzzle, position));
            }
        }
    }
    let mut puzzles: Vec<(Puzzle, Position)> = found.into_values().collect();
    puzzles.sort_by_cached_key(|&(_, position)| difficulty(lesson, position));
    puzzles
}

fn name_in(lesson: Lesson, position: Position) -> Option<PuzzleName> {
    PuzzleName::of(&match lesson {
        Lesson::Ladder => puzzle::written_with_ages(position),
        _ => position.board().written(),
    })
}

fn moves_to_follow(lesson: Lesson, position: Position) -> Squares {
    let is_pupils_turn = position.mover() == Mark::X;
    match lesson {
        Lesson::Vanishing | Lesson::Ladder => match position.plies() {
            // Every other opening is one of these three with the board turned.
            0 => [1, 2, 5].into_iter().filter_map(Square::new).collect(),
            VANISHING_DEPTH => Squares::NONE,
            _ => Squares::ALL,
        },
        Lesson::FirstAnswer | Lesson::Traps if is_pupils_turn => {
            Rule::of(position).allows(position)
        }
        // These two lessons assume a pupil who makes no losing move, and who completes a line when
        // there is one, which ends the game.
        Lesson::NeverLoseSecond | Lesson::NeverLoseFirst if is_pupils_turn => {
            if position.threats(Mark::X).is_empty() {
                Squares::ALL - solver::losing(position)
            } else {
                Squares::NONE
            }
        }
        _ => Squares::ALL,
    }
}

fn is_puzzle(lesson: Lesson, position: Position) -> bool {
    let value = solver::value(position);
    let is_threatened = !position.threats(Mark::O).is_empty();
    let is_quiet = !is_threatened && position.threats(Mark::X).is_empty();
    let fits = match lesson {
        Lesson::Win => value == Outcome::Win(1),
        Lesson::Block => value == Outcome::Draw && is_threatened,
        Lesson::Fork => value == Outcome::Win(3),
        Lesson::PlanAhead => value == Outcome::Win(5),
        Lesson::FirstAnswer => is_quiet && position.plies() == 1,
        Lesson::Traps | Lesson::Exam => is_quiet && position.plies() > 1,
        Lesson::NeverLoseSecond | Lesson::NeverLoseFirst => is_quiet,
        Lesson::Misere => matches!(value, Outcome::Win(2 | 4)),
        Lesson::Vanishing => value == Outcome::Win(3) && is_won_by_any_aim(position),
        Lesson::Ladder => {
            position.plies() == VANISHING_DEPTH
                && value.moves().is_some_and(|moves| RUNGS.contains(&moves))
                && has_one_way_to_win(position)
        }
    };
    let is_slower = |(_, outcome): (Square, Outcome)| Outcome::Draw < outcome && outcome < value;
    fits && !wrong_moves(lesson, position).is_empty()
        && (lesson.goal() != Goal::Win || !solver::outcomes(position).any(is_slower))
}

/// Whether every move wins that lines two marks up with the O that vanishes, as the lesson says.
fn is_won_by_any_aim(position: Position) -> bool {
    let gap: Squares = position.vanishing(Mark::O).into_iter().collect();
    solver::outcomes(position).all(|(square, outcome)| {
        outcome > Outcome::Draw || Line::gaps(position.lasting(Mark::X) | square, gap).is_empty()
    })
}

/// Whether only one move keeps the win, at every step before the last, against any best defence.
fn has_one_way_to_win(position: Position) -> bool {
    if solver::value(position) == Outcome::Win(1) {
        return true;
    }
    let mut winning = position
        .moves()
        .filter(|&(_, next)| solver::value(next) < Outcome::Draw);
    let (Some((_, theirs)), None) = (winning.next(), winning.next()) else {
        return false;
    };
    let longest = solver::value(theirs);
    let mut defences = theirs.moves().zip(solver::outcomes(theirs));
    defences.all(|((_, ours), (_, outcome))| outcome < longest || has_one_way_to_win(ours))
}

/// The moves after which the lesson's goal can't be reached.
pub fn wrong_moves(lesson: Lesson, position: Position) -> Squares {
    if lesson.goal() != Goal::Win {
        return solver::losing(position);
    }
    let worse = solver::outcomes(position).filter(|&(_, outcome)| outcome <= Outcome::Draw);
    worse.map(|(square, _)| square).collect()
}

/// A near win is easier than a far one, then few marks than many, then few traps than many.
fn difficulty(lesson: Lesson, position: Position) -> (Option<u8>, u8, u8) {
    let distance = solver::value(position).plies();
    (
        distance.filter(|_| lesson.goal() == Goal::Win),
        position.plies(),
        wrong_moves(lesson, position).len(),
    )
}

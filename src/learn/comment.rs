//! What a lesson says about a move, and the picture that goes with it. Each line that a remark
//! names is in the sketch, or stands finished on the board.

use super::lesson::Goal;
use super::{Lesson, Remark, Rule};
use crate::engine::{Line, Mark, Position, Square};
use crate::strategy::{Outcome, Sketch, best_move, solver};

#[derive(Clone, Debug, Default)]
pub struct Comment {
    pub remarks: Vec<Remark>,
    pub sketch: Sketch,
}

impl Comment {
    pub(super) fn of(remark: Remark) -> Self {
        Self {
            remarks: vec![remark],
            sketch: Sketch::default(),
        }
    }

    pub(super) fn with_lines(mut self, mark: Mark, lines: impl Iterator<Item = Line>) -> Self {
        self.sketch.threats.extend(lines.map(|line| (mark, line)));
        self
    }

    /// Draws moves that are only imagined, and the lines that the last of them makes in the
    /// position at the `end`.
    pub(super) fn with_replies(mut self, replies: &[(Mark, Square)], end: Position) -> Self {
        self.sketch = Sketch {
            replies: replies.to_vec(),
            ..Sketch::of_last_move(end)
        };
        self
    }

    fn after(mut self, first: Remark) -> Self {
        self.remarks.insert(0, first);
        self
    }

    pub fn of_hint(lesson: Lesson, before: Position, square: Square, after: Position) -> Self {
        if lesson.teaches_the_six_rules() {
            let rule = Rule::of(before);
            let mut remarks = vec![Remark::Rule(rule), Remark::Play(square)];
            match rule {
                Rule::Edge => remarks.push(Remark::LeavesNoTime),
                Rule::ForkCorner => remarks.push(Remark::CouldFork),
                _ => {}
            }
            return Self {
                remarks,
                sketch: rule.sketch(before),
            };
        }
        let mut comment =
            Self::of_right_move(lesson, before, square, after).after(Remark::Play(square));
        comment.sketch.play = Some((Mark::X, square));
        comment
    }

    /// The strongest thing that can be said for X's move on a square.
    fn of_right_move(lesson: Lesson, before: Position, square: Square, after: Position) -> Self {
        let ours = |remark: Remark| Self::of(remark).with_replies(&[], after);
        let aims = |gap: Square| {
            after
                .open_lines(Mark::X)
                .any(|line| line.squares().contains(gap))
        };
        let is_to_win = lesson.goal() == Goal::Win;
        let threatens = !after.threats(Mark::X).is_empty();
        let can_still_fork = !after.forks(Mark::O).is_empty();
        if after.lines().next().is_some() {
            ours(Remark::MakesLine)
        } else if after.threats(Mark::X).len() > 1 {
            ours(Remark::Forks)
        } else if after.vanishing(Mark::O).is_some_and(aims) {
            ours(Remark::Aims)
        } else if let Some(plan) = planned_fork(after).filter(|_| is_to_win) {
            ours(plan)
        } else if before.threats(Mark::O).contains(square) {
            let blocked = before
                .open_lines(Mark::O)
                .filter(|line| line.squares().contains(square));
            Self::of(Remark::Blocks).with_lines(Mark::O, blocked)
        } else if !is_to_win && can_still_fork && threatens {
            ours(Remark::LeavesNoTime)
        } else if !is_to_win && !can_still_fork && before.forks(Mark::O).contains(square) {
            Self::of(Remark::StopsFork).with_lines(Mark::O, before.lines_begun(Mark::O, square))
        } else if threatens {
            ours(Remark::Threatens)
        } else if after.rules().line_loses() && solver::value(after) == Outcome::Loss(1) {
            ours(Remark::LeavesNoSafeSquare)
        } else if is_to_win {
            Self::of(Remark::KeepsTheWin)
        } else {
            Self::of(Remark::IsSafe)
        }
    }

    /// A step of `Show me`, by either side.
    pub fn of_shown_move(lesson: Lesson, before: Position, after: Position) -> Option<Self> {
        let square = after.last_move()?;
        if before.mover() == Mark::X {
            let comment =
                Self::of_right_move(lesson, before, square, after).after(Remark::Takes(square));
            return Some(if lesson.teaches_the_six_rules() {
                comment.after(Remark::Rule(Rule::of(before)))
            } else {
                comment
            });
        }
        let blocks = before.threats(Mark::X).contains(square);
        let answer = Remark::ComputerTakes { square, blocks };
        Some(match after.ending() {
            Some(_) => Self::of(Remark::RanOut).after(answer),
            None => {
                Self::of(answer).with_lines(Mark::X, before.open_lines(Mark::X).filter(|_| blocks))
            }
        })
    }

    /// Why the moves in `history` have solved their puzzle.
    pub fn of_solved(lesson: Lesson, history: &[Position]) -> Option<Self> {
        let &[.., before, after] = history else {
            return None;
        };
        let square = after.last_move()?;
        let both_lines =
            |remark: Remark| Self::of(remark).with_replies(&[], history[history.len() - 3]);
        let rule = Rule::of(before);
        Some(match lesson {
            Lesson::Win => Self::of(Remark::MakesLine),
            Lesson::Block => Self::of_right_move(lesson, before, square, after),
            Lesson::Fork => both_lines(Remark::WonByFork),
            Lesson::PlanAhead => both_lines(Remark::CaughtWithFork),
            Lesson::FirstAnswer | Lesson::Traps if !rule.allows(before).contains(square) => {
                let square = rule.allows(before).first()?;
                let mut comment = Self::of(Remark::RuleInstead(rule, square));
                comment.sketch.by_rule = Some((rule.number(), square));
                comment
            }
            Lesson::FirstAnswer
            | Lesson::Traps
            | Lesson::NeverLoseSecond
            | Lesson::NeverLoseFirst => {
                Self::of_right_move(lesson, before, square, after).after(Remark::Took(square))
            }
            Lesson::Exam => Self::of(Remark::Unbeaten),
            Lesson::Misere => Self::of(Remark::RanOut),
            Lesson::Vanishing => Self::of(Remark::WonByAim),
            Lesson::Ladder => Self::of(Remark::Climbed),
        })
    }
}

/// The fork that follows X's last move whatever O does, if that is how X wins.
fn planned_fork(position: Position) -> Option<Remark> {
    if !position.rules().has_forks() || solver::value(position) != Outcome::Loss(4) {
        return None;
    }
    let (reply, answered) = best_move(position)?;
    let (fork, _) = best_move(answered)?;
    let is_forced = position.threats(Mark::X).contains(reply);
    Some(Remark::PlansFork {
        reply,
        is_forced,
        fork,
    })
}

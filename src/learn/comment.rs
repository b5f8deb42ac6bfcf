//! What a lesson says about a move, and the picture that goes with it. Each line that a remark
//! names is in the sketch, or stands finished on the board.

use super::lesson::Goal;
use super::{Lesson, Rule};
use crate::engine::{Line, Mark, Position, Rules, Square, Squares};
use crate::strategy::{Outcome, Sketch, best_move, solver};

/// One sentence to the pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remark {
    // Why a move was wrong.
    MissedLine(Square),
    MissedFork(Square),
    /// This square would have lined up with the O that vanishes next.
    MissedAim(Square),
    OwnLine,
    /// After this answer X has no win.
    Escapes(Square),
    AllowsLine(Square),
    AllowsFork {
        square: Square,
        blocks: bool,
        ways: Squares,
    },
    AllowsForkLater {
        first: Square,
        answer: Square,
        is_forced: bool,
        fork: Square,
    },

    // Which move is meant.
    Play(Square),
    Takes(Square),
    /// By its kind, which is the same however the board is turned.
    Took(Square),
    Answers {
        square: Square,
        blocks: bool,
    },
    Rule(Rule),
    /// The move was safe, but not this rule's.
    RuleInstead(Rule),

    // What a right move does.
    MakesLine,
    Forks,
    Aims,
    Blocks,
    StopsFork,
    Threatens,
    LeavesNoSafeSquare,
    KeepsTheWin,
    IsSafe,

    // How a puzzle of several moves was solved.
    WonByFork,
    CaughtWithFork,
    RanOut,
    WonByAim,
    Climbed,
    Unbeaten,
}

#[derive(Clone, Debug, Default)]
pub struct Comment {
    pub remarks: Vec<Remark>,
    pub sketch: Sketch,
}

impl Comment {
    fn of(remark: Remark) -> Self {
        Self {
            remarks: vec![remark],
            sketch: Sketch::default(),
        }
    }

    fn with_lines(mut self, mark: Mark, lines: impl Iterator<Item = Line>) -> Self {
        self.sketch.threats.extend(lines.map(|line| (mark, line)));
        self
    }

    /// With moves that are only imagined, and the lines that the last of them makes.
    fn with_replies(mut self, replies: &[(Mark, Square)], end: Position) -> Self {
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
        if lesson.teaches_rules() {
            let rule = Rule::of(before);
            return Self {
                remarks: vec![Remark::Rule(rule), Remark::Play(square)],
                sketch: rule.sketch(before),
            };
        }
        let mut comment =
            Self::of_right_move(lesson, before, square, after).after(Remark::Play(square));
        comment.sketch.play = Some((Mark::X, square));
        comment
    }

    /// It answers the lesson's own question: where that is to win, by the win that was missed.
    pub fn of_wrong_move(lesson: Lesson, before: Position, after: Position) -> Option<Self> {
        let (best, missed) = best_move(before)?;
        let remark = match (lesson.goal(), before.rules(), solver::value(before)) {
            (_, Rules::Misere, _) if after.lines().next().is_some() => {
                return Some(Self::of(Remark::OwnLine));
            }
            (Goal::Win, _, Outcome::Win(1)) => Remark::MissedLine(best),
            (Goal::Win, Rules::Classic, Outcome::Win(3)) => Remark::MissedFork(best),
            (Goal::Win, Rules::Vanishing, Outcome::Win(3)) => Remark::MissedAim(best),
            _ => return Self::of_punishment(lesson, after),
        };
        let mut comment = Self::of(remark).with_replies(&[], missed);
        comment.sketch.play = Some((Mark::X, best));
        Some(comment)
    }

    /// What O makes of the position that a wrong move has left.
    fn of_punishment(lesson: Lesson, position: Position) -> Option<Self> {
        let (first, next) = best_move(position)?;
        let reply = (Mark::O, first);
        Some(match solver::value(position) {
            Outcome::Win(1) => Self::of(Remark::AllowsLine(first)).with_replies(&[reply], next),
            _ if lesson.goal() == Goal::Win => {
                let mut comment = Self::of(Remark::Escapes(first));
                comment.sketch.replies.push(reply);
                comment
            }
            Outcome::Win(3) => {
                let remark = Remark::AllowsFork {
                    square: first,
                    blocks: position.threats(Mark::X).contains(first),
                    ways: next.threats(Mark::O),
                };
                Self::of(remark).with_replies(&[reply], next)
            }
            // No classic win takes longer than this one.
            _ => {
                let (answer, answered) = best_move(next)?;
                let (fork, forked) = best_move(answered)?;
                let is_forced = next.threats(Mark::O).contains(answer);
                let remark = Remark::AllowsForkLater {
                    first,
                    answer,
                    is_forced,
                    fork,
                };
                Self::of(remark).with_replies(&[reply, (Mark::X, answer), (Mark::O, fork)], forked)
            }
        })
    }

    /// The most that there is to say for X's move on a square.
    fn of_right_move(lesson: Lesson, before: Position, square: Square, after: Position) -> Self {
        let ours = |remark: Remark| Self::of(remark).with_replies(&[], after);
        let aims = |gap: Square| {
            after
                .open_lines(Mark::X)
                .any(|line| line.squares().contains(gap))
        };
        let is_to_win = lesson.goal() == Goal::Win;
        if after.lines().next().is_some() {
            ours(Remark::MakesLine)
        } else if after.threats(Mark::X).len() > 1 {
            ours(Remark::Forks)
        } else if after.vanishing(Mark::O).is_some_and(aims) {
            ours(Remark::Aims)
        } else if before.threats(Mark::O).contains(square) {
            let blocked = before
                .open_lines(Mark::O)
                .filter(|line| line.squares().contains(square));
            Self::of(Remark::Blocks).with_lines(Mark::O, blocked)
        } else if !is_to_win && before.forks(Mark::O).contains(square) {
            Self::of(Remark::StopsFork).with_lines(Mark::O, before.lines_begun(Mark::O, square))
        } else if !after.threats(Mark::X).is_empty() {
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
        if lesson.teaches_rules() {
            let rule = Rule::of(before);
            return Some(Self {
                remarks: vec![Remark::Rule(rule), Remark::Takes(square)],
                sketch: rule.sketch(before),
            });
        } else if before.mover() == Mark::X {
            return Some(
                Self::of_right_move(lesson, before, square, after).after(Remark::Takes(square)),
            );
        }
        let blocks = before.threats(Mark::X).contains(square);
        let answer = Remark::Answers { square, blocks };
        Some(match after.ending() {
            Some(_) => Self::of(Remark::RanOut).after(answer),
            None => {
                Self::of(answer).with_lines(Mark::X, before.open_lines(Mark::X).filter(|_| blocks))
            }
        })
    }

    /// The idea of a game that has solved its puzzle.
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
            Lesson::FirstAnswer | Lesson::Traps if !rule.allows(before).contains(square) => Self {
                remarks: vec![Remark::IsSafe, Remark::RuleInstead(rule)],
                sketch: rule.sketch(before),
            },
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

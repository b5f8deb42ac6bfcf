//! What a lesson says and draws about a wrong move.

use super::comment::Comment;
use super::lesson::Goal;
use super::{Lesson, Remark, Rescue};
use crate::engine::{Line, Mark, Position, RuleSet, Square};
use crate::strategy::{Outcome, best_move, solver};

impl Comment {
    /// Explains a wrong move. If O can now make a line, that is the explanation, except in the
    /// lesson Win. Otherwise, where X was about to win, it is the win that X missed.
    pub fn of_wrong_move(lesson: Lesson, before: Position, after: Position) -> Option<Self> {
        let (best, missed) = best_move(before)?;
        let remark = match (lesson.goal(), before.rules(), solver::value(before)) {
            (_, RuleSet::Misere, _) if after.lines().next().is_some() => {
                return Some(Self::of(Remark::OwnLine));
            }
            _ if lesson != Lesson::Win && solver::value(after) == Outcome::Win(1) => {
                return Self::of_computers_move(after);
            }
            (Goal::Win, _, Outcome::Win(1)) => Remark::MissedLine(best),
            (Goal::Win, RuleSet::Classic, Outcome::Win(3)) => Remark::MissedFork(best),
            (Goal::Win, RuleSet::Vanishing, Outcome::Win(3)) => Remark::MissedAim(best),
            _ => return Self::of_computers_move(after),
        };
        let mut comment = Self::of(remark).with_replies(&[], missed);
        comment.sketch.play = Some((Mark::X, best));
        // The wrong move is hidden. Beside the right one, which is drawn dashed, it could look
        // like part of a line.
        comment.sketch.hidden = after.last_move();
        Some(comment)
    }

    /// Adds the rule that would have saved the game. Its square shows nothing else, and O gets one
    /// imagined move at most.
    pub fn with_rescue(mut self, rescue: Rescue, after: Position) -> Self {
        if let [Remark::AllowsForkLater { first: square, .. }] = self.remarks[..] {
            self = Self::of(Remark::AllowsWin { square, moves: 3 });
            self.sketch.replies.push((Mark::O, square));
        }
        self.remarks.push(Remark::WouldHaveSaved(rescue));
        self.sketch.replies.retain(|&(_, it)| it != rescue.square);
        self.sketch.by_rule = Some((rescue.rule.number(), rescue.square));
        // A square that was right earlier may lose by now.
        self.sketch.play = (!rescue.was_earlier).then_some((Mark::X, rescue.square));
        // The rule's move may make a line. One that it only seems to make needs the wrong move, which is then hidden.
        let seeming = after.board().marks(Mark::X) | rescue.square;
        for line in Line::within(seeming).filter(|_| after.board().get(rescue.square).is_none()) {
            match after.last_move().filter(|&it| line.squares().contains(it)) {
                Some(wrong) => self.sketch.hidden = Some(wrong),
                None => self.sketch.threats.push((Mark::X, line)),
            }
        }
        self
    }

    /// Explains a wrong move by the computer's best move after it.
    fn of_computers_move(position: Position) -> Option<Self> {
        let (square, next) = best_move(position)?;
        let value = solver::value(position);
        let drawn = |remark: Remark| Self::of(remark).with_replies(&[(Mark::O, square)], next);
        let mut comment = match (value, position.rules()) {
            (Outcome::Win(1), _) => drawn(Remark::AllowsLine(square)),
            (Outcome::Win(2), _) => drawn(Remark::NoSafeSquare(square)),
            (Outcome::Win(3), RuleSet::Classic) => drawn(Remark::AllowsFork {
                square,
                blocks: position.threats(Mark::X).contains(square),
                ways: next.threats(Mark::O),
            }),
            // The only classic win that is left is a fork on O's second move.
            (Outcome::Win(_), RuleSet::Classic) => Self::of_later_fork(square, next)?,
            (Outcome::Win(_), _) => drawn(Remark::AllowsWin {
                square,
                moves: value.moves()?,
            }),
            _ => Self::of_escape(position, square, next),
        };
        // O's oldest mark vanishes with the imagined move. It is hidden if it would seem to make a
        // line with it.
        let seeming = position.board().marks(Mark::O) | square;
        let seems_in_line =
            |&oldest: &Square| Line::within(seeming).any(|it| it.squares().contains(oldest));
        comment.sketch.hidden = position.vanishing(Mark::O).filter(seems_in_line);
        Some(comment)
    }

    fn of_later_fork(first: Square, next: Position) -> Option<Self> {
        let (answer, answered) = best_move(next)?;
        let (fork, forked) = best_move(answered)?;
        let is_forced = next.threats(Mark::O).contains(answer);
        let remark = Remark::AllowsForkLater {
            first,
            answer,
            is_forced,
            fork,
        };
        let moves = [(Mark::O, first), (Mark::X, answer), (Mark::O, fork)];
        Some(Self::of(remark).with_replies(&moves, forked))
    }

    /// How O's move on a square, which leads to `next`, saves the draw.
    fn of_escape(position: Position, square: Square, next: Position) -> Self {
        let mut comment = if position.threats(Mark::X).contains(square) {
            let lines = position.open_lines(Mark::X);
            let blocked = lines.filter(|it| it.squares().contains(square));
            Self::of(Remark::IsBlocked(square)).with_lines(Mark::X, blocked)
        } else if let Some(threat) = next.threats(Mark::O).first() {
            Self::of(Remark::LosesTime { square, threat }).with_replies(&[], next)
        } else if position.forks(Mark::X).contains(square) {
            let lines = position.lines_begun(Mark::X, square);
            Self::of(Remark::LosesFork(square)).with_lines(Mark::X, lines)
        } else {
            Self::of(Remark::OnlyDraws(square))
        };
        comment.sketch.replies.push((Mark::O, square));
        comment
    }
}

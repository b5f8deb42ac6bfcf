//! How a move goes wrong, and which moves of a game did.

use super::best::best_move;
use super::{Outcome, solver};
use crate::engine::{Line, Mark, Position, RuleSet, Square};

/// How a side that can force a win begins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub square: Square,
    pub kind: AttackKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackKind {
    Wins,
    /// The attacker wins on the square that the other side's mark has just left.
    WinsInTheGap,
    Forks,
    /// A fork follows, whatever the reply.
    ForksNext,
    /// The attacker threatens this square, where the other side's mark is about to vanish.
    AwaitsTheGap(Square),
    LeavesNoSafeSquare,
    /// The win takes longer.
    Forces,
}

/// Why a move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// Under misère rules, it completes this line.
    OwnLine(Line),
    Allows(Attack),
}

/// What a mistake threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Loses(Danger),
    /// The move draws where this attack would have won.
    Misses(Attack),
}

/// A move that worsened its side's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub by: Mark,
    pub played: Square,
    pub slip: Slip,
    pub better: Square,
    /// What the better square would have given.
    pub outcome: Outcome,
}

/// What was wrong with a game's move number `step`, counted from 1, if anything.
pub fn mistake(history: &[Position], step: usize) -> Option<Mistake> {
    let before = *history.get(step.checked_sub(1)?)?;
    let after = *history.get(step)?;
    let outcome = solver::value(before);
    let slip = match (outcome, solver::value(after).earlier()) {
        (Outcome::Win(_), Outcome::Draw) => Slip::Misses(attack(before, None)?),
        (Outcome::Win(_) | Outcome::Draw, Outcome::Loss(_)) => Slip::Loses(danger(before, after)?),
        _ => return None,
    };
    let (better, _) = best_move(before)?;
    Some(Mistake {
        by: before.mover(),
        played: after.last_move()?,
        slip,
        better,
        outcome,
    })
}

/// A game's mistakes, each with the number of its move.
pub fn mistakes(history: &[Position]) -> impl Iterator<Item = (usize, Mistake)> {
    (1..history.len()).filter_map(|step| Some((step, mistake(history, step)?)))
}

/// How many mistakes a side made.
pub fn count(history: &[Position], by: Mark) -> usize {
    mistakes(history).filter(|(_, it)| it.by == by).count()
}

/// Why the losing move from `before` to `after` loses.
pub(super) fn danger(before: Position, after: Position) -> Option<Danger> {
    let own_line = after.lines().next().map(Danger::OwnLine);
    own_line.or_else(|| attack(after, before.vanishing(before.mover())).map(Danger::Allows))
}

/// How the mover wins a won position, in which the last move may have left a `gap`.
fn attack(position: Position, gap: Option<Square>) -> Option<Attack> {
    let (square, next) = best_move(position)?;
    let kind = match (solver::value(position), position.rules()) {
        (Outcome::Win(1), _) if gap == Some(square) => AttackKind::WinsInTheGap,
        (Outcome::Win(1), _) => AttackKind::Wins,
        (Outcome::Win(2), _) => AttackKind::LeavesNoSafeSquare,
        (Outcome::Win(3), RuleSet::Vanishing) => {
            AttackKind::AwaitsTheGap(next.vanishing(next.mover())?)
        }
        (Outcome::Win(3), RuleSet::Classic) => AttackKind::Forks,
        (Outcome::Win(5), RuleSet::Classic) => AttackKind::ForksNext,
        (_, RuleSet::Classic | RuleSet::Misere | RuleSet::Vanishing) => AttackKind::Forces,
    };
    Some(Attack { square, kind })
}

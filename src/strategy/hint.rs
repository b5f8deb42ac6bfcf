//! A best move, and why. Here "we" are the side that is given the hint.

use super::best::best_move;
use super::review::{AttackKind, Danger, danger};
use super::{Outcome, solver};
use crate::engine::{Line, Position, RuleSet, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Square,
    /// Whether the opponent would win on `square`, and the game goes on.
    pub blocks: bool,
    pub reason: Reason,
    pub aside: Option<Aside>,
}

/// What the hinted move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // The hinted move wins.
    Completes(Line),
    /// The move leaves these ways to win at once.
    Fork(Squares),
    /// The move threatens this square, where the opponent's mark vanishes next.
    AwaitsTheGap(Square),
    /// Each of these squares, which are all that is left, completes a line of the opponent's.
    NoSafeSquare(Squares),
    /// The opponent runs out of squares that complete no line. `safe` lists those squares, if some
    /// other square completes a line already.
    Outlasts {
        moves: u8,
        safe: Option<Squares>,
    },
    /// The opponent must answer `threat`, and then the mover plays `fork`.
    ForcesFork {
        threat: Square,
        fork: Square,
    },
    /// The mover forks after any reply, such as on `fork` after `reply`.
    PreparesFork {
        reply: Square,
        fork: Square,
    },
    /// A longer win that begins with `threat`.
    WinsByThreat {
        moves: u8,
        threat: Square,
    },
    /// A longer win that threatens nothing yet, with the opponent's best `reply` and the `answer` to it.
    WinsLater {
        moves: u8,
        reply: Square,
        answer: Square,
    },

    // The hinted move draws.
    LastMove,
    /// The move takes the last square of the opponent's line.
    Stops(Line),
    /// The opponent could fork on these squares, and now can't on any.
    PreventsFork(Squares),
    /// The opponent could fork, but must answer this threat instead.
    CountersFork(Square),
    OnlyDraw,
    /// The opponent must answer this threat.
    Threatens(Square),
    /// These replies lose.
    Trap(Squares),
    /// Every reply loses but these, which are the fewer.
    TrapUnless(Squares),
    /// The move is one of several that draw, while others lose.
    Holds,
    AnyDraws,

    /// The hinted move loses like every other, but none lasts longer.
    Lost(Danger),
}

/// Something more to know about the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// The moves that lose, and why one of them does.
    Pitfall {
        losing: Squares,
        example: Square,
        danger: Danger,
    },
    /// The opponent seems to threaten `gap`, but that line's mark on `vanishing` is the next to go.
    Harmless { gap: Square, vanishing: Square },
}

impl Hint {
    /// The squares that the reason gives as moves to come. A mark may still stand on one, if it
    /// vanishes in time.
    pub fn later_moves(self) -> Squares {
        let attack = |danger: Danger| match danger {
            Danger::Allows(attack) if attack.kind != AttackKind::WinsInTheGap => {
                attack.square.into()
            }
            Danger::Allows(_) | Danger::OwnLine(_) => Squares::NONE,
        };
        let of_reason = match self.reason {
            Reason::WinsByThreat { threat, .. } | Reason::Threatens(threat) => threat.into(),
            Reason::WinsLater { reply, answer, .. } => Squares::from(reply) | answer,
            Reason::Trap(replies) | Reason::TrapUnless(replies) => replies,
            Reason::Lost(danger) => attack(danger),
            // The others arise only where no marks vanish, or are about the vanishing itself.
            _ => Squares::NONE,
        };
        match self.aside {
            Some(Aside::Pitfall { danger, .. }) => of_reason | attack(danger),
            Some(Aside::Harmless { .. }) | None => of_reason,
        }
    }
}

/// The hint for the side to move, until the game is over.
pub fn hint(position: Position) -> Option<Hint> {
    let (square, next) = best_move(position)?;
    let blocks = next.turn().is_some() && position.threats(next.mover()).contains(square);
    let reason = match solver::value(position) {
        win @ Outcome::Win(_) => winning(win, next)?,
        Outcome::Draw if blocks => {
            Reason::Stops(Line::within(position.lasting(next.mover()) | square).next()?)
        }
        Outcome::Draw => drawing(position, next),
        Outcome::Loss(_) => Reason::Lost(danger(position, next)?),
    };
    let aside = match reason {
        Reason::OnlyDraw | Reason::CountersFork(_) => pitfall(position),
        Reason::Trap(_) | Reason::TrapUnless(_) => harmless(position, square),
        Reason::Threatens(_) | Reason::Holds | Reason::AnyDraws => {
            harmless(position, square).or_else(|| pitfall(position))
        }
        Reason::WinsByThreat { .. } if !blocks => harmless(position, square),
        _ => None,
    };
    Some(Hint {
        square,
        blocks,
        reason,
        aside,
    })
}

/// Why the move to `next` wins.
fn winning(outcome: Outcome, next: Position) -> Option<Reason> {
    let moves = outcome.moves()?;
    let them = next.mover();
    let threats = next.threats(them.other());
    Some(match (next.rules(), outcome.plies()?) {
        (_, 1) => Reason::Completes(next.lines().next()?),
        (RuleSet::Misere, 2) => Reason::NoSafeSquare(next.board().empty()),
        (RuleSet::Misere, _) => {
            let empty = next.board().empty();
            let deadly = Line::gaps(next.board().marks(them), empty);
            let safe = (!deadly.is_empty()).then(|| empty - deadly);
            Reason::Outlasts { moves, safe }
        }
        (RuleSet::Vanishing, 3) => Reason::AwaitsTheGap(next.vanishing(them)?),
        (RuleSet::Vanishing, _) => {
            let [reply, answer] = exchange(next)?;
            match next_win(next) {
                Some(threat) => Reason::WinsByThreat { moves, threat },
                None => Reason::WinsLater {
                    moves,
                    reply,
                    answer,
                },
            }
        }
        (RuleSet::Classic, 3) => Reason::Fork(threats),
        (RuleSet::Classic, _) => {
            let [reply, fork] = exchange(next)?;
            match threats.first() {
                Some(threat) => Reason::ForcesFork { threat, fork },
                None => Reason::PreparesFork { reply, fork },
            }
        }
    })
}

/// The best move in a position, and the best answer to that move.
fn exchange(position: Position) -> Option<[Square; 2]> {
    let (reply, ours) = best_move(position)?;
    Some([reply, best_move(ours)?.0])
}

/// A square on which we win after some reply. Their vanishing mark may still be on it.
fn next_win(position: Position) -> Option<Square> {
    let mut replies = position.moves().filter(|(_, ours)| ours.turn().is_some());
    replies.find_map(|(_, ours)| ours.threats(ours.mover()).first())
}

/// Why the move from `position` to `next`, which blocks nothing, is a good way to draw.
fn drawing(position: Position, next: Position) -> Reason {
    let losing = solver::losing(position);
    let traps = solver::losing(next);
    let forks = position.forks(next.mover());
    let fork_looms = !losing.is_empty() && !forks.is_empty();
    let threat = next_win(next);
    let safe = next.board().empty() - traps;
    if next.turn().is_none() {
        Reason::LastMove
    } else if fork_looms && next.forks(next.mover()).is_empty() {
        Reason::PreventsFork(forks)
    } else if let Some(threat) = threat.filter(|_| fork_looms) {
        Reason::CountersFork(threat)
    } else if !losing.is_empty() && (position.board().empty() - losing).len() == 1 {
        Reason::OnlyDraw
    } else if let Some(threat) = threat {
        Reason::Threatens(threat)
    } else if traps.len() > safe.len() {
        Reason::TrapUnless(safe)
    } else if !traps.is_empty() {
        Reason::Trap(traps)
    } else if !losing.is_empty() {
        Reason::Holds
    } else {
        Reason::AnyDraws
    }
}

/// The losing moves, explained by the one that loses soonest.
fn pitfall(position: Position) -> Option<Aside> {
    let losing = solver::losing(position);
    let (example, _) = solver::outcomes(position).min_by_key(|&(_, outcome)| outcome)?;
    if !losing.contains(example) {
        return None;
    }
    let danger = danger(position, position.play(example).ok()?)?;
    Some(Aside::Pitfall {
        losing,
        example,
        danger,
    })
}

/// A line of theirs that needs no answer, and that the hinted square leaves open.
fn harmless(position: Position, hinted: Square) -> Option<Aside> {
    let them = position.mover().other();
    let vanishing = position.vanishing(them)?;
    let marks = position.board().marks(them);
    let open = position.board().empty() - hinted - position.threats(them);
    let gap = Line::gaps(marks, open).first()?;
    Some(Aside::Harmless { gap, vanishing })
}

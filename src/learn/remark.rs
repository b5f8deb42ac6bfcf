//! The sentences that a lesson can say about a move.

use super::{Rescue, Rule};
use crate::engine::{Square, Squares};

/// One sentence to the pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remark {
    // Why a move was wrong.
    MissedLine(Square),
    MissedFork(Square),
    /// This square would have lined up with the O that vanishes next.
    MissedAim(Square),
    OwnLine,
    /// O blocks X's line on this square, and X has no win left.
    IsBlocked(Square),
    /// O takes `square`, and X has to answer the `threat` instead of winning.
    LosesTime {
        square: Square,
        threat: Square,
    },
    /// O takes this square, on which X would have forked.
    LosesFork(Square),
    /// O takes this square, which threatens nothing, and X has no win left.
    OnlyDraws(Square),
    /// O takes `square`, and wins in so many moves, that one included.
    AllowsWin {
        square: Square,
        moves: u8,
    },
    /// In misère, O takes this square, and each one that is left completes a line of X's.
    NoSafeSquare(Square),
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
    /// Only in the exam.
    WouldHaveSaved(Rescue),

    // Which move is meant.
    Play(Square),
    Takes(Square),
    /// The pupil took the centre, a corner or an edge, which is the same however the board is
    /// turned.
    Took(Square),
    ComputerTakes {
        square: Square,
        blocks: bool,
    },
    Rule(Rule),
    /// The move was safe, but this rule takes this square.
    RuleInstead(Rule, Square),

    // What a right move does.
    MakesLine,
    Forks,
    Aims,
    Blocks,
    /// An O on the hinted square would fork.
    CouldFork,
    StopsFork,
    /// O still has a square to fork on, but must block X's line instead.
    LeavesNoTime,
    /// After O's `reply`, which may be a forced block, X forks.
    PlansFork {
        reply: Square,
        is_forced: bool,
        fork: Square,
    },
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

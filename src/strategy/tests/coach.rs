//! Every claim of every hint and mistake, checked by playing it out.
//!
//! Short claims are checked with `Position::play` and the board alone, and long ones with the
//! solver. None uses the helpers that the coach reasons with.

use std::collections::HashSet;
use std::mem::discriminant;

use strum::IntoEnumIterator;

use super::open_positions;
use crate::engine::tests::after;
use crate::engine::{Ending, Line, Position, RuleSet, Square, Squares};
use crate::strategy::Outcome::{self, Draw, Loss, Win};
use crate::strategy::hint::{Aside, Hint, Reason, hint};
use crate::strategy::review::{Attack, AttackKind, Danger, Slip, mistake};
use crate::strategy::solver::{outcomes, value};
use crate::wording::Words;

fn play(position: Position, square: Square) -> Position {
    position.play(square).unwrap()
}

fn worth(position: Position, square: Square) -> Outcome {
    outcomes(position).find(|&(s, _)| s == square).unwrap().1
}

fn moves_where(position: Position, test: impl Fn(Position) -> bool) -> Squares {
    let moves = position.moves().filter(|&(_, next)| test(next));
    moves.map(|(square, _)| square).collect()
}

fn wins_with(position: Position, square: Square) -> bool {
    let ending = position.play(square).map(Position::ending);
    ending == Ok(Some(Ending::Won(position.mover())))
}

/// The squares on which the side that has just moved wins, after one reply or another.
fn ways_to_win(next: Position) -> Squares {
    let wins = |&s: &Square| next.moves().any(|(_, ours)| wins_with(ours, s));
    Squares::ALL.iter().filter(wins).collect()
}

fn is_fork(next: Position) -> bool {
    ways_to_win(next).len() > 1
}

/// Whether the side to move must take `threat`: any other move loses to it, and that one doesn't.
fn must_stop(next: Position, threat: Square) -> bool {
    moves_where(next, |ours| !wins_with(ours, threat)) == threat.into()
}

/// Whether the side to move can't keep the other from winning on `gap`, where its own mark is.
fn awaits(next: Position, gap: Square) -> bool {
    next.board().get(gap) == Some(next.mover())
        && next.moves().all(|(_, ours)| wins_with(ours, gap))
}

fn safe_squares(position: Position) -> Squares {
    moves_where(position, |next| next.lines().next().is_none())
}

/// The marks that the side not to move would have after playing these squares.
fn their_marks(position: Position, more: impl Into<Squares>) -> Squares {
    let mut marks = position.board().marks(position.mover().other());
    if let (RuleSet::Vanishing, Some(oldest)) = (position.rules(), position.recent()[4]) {
        marks = marks - oldest;
    }
    marks | more
}

fn has_line(marks: Squares) -> bool {
    Line::ALL.iter().any(|line| marks.contains(line.squares()))
}

fn could_fork(position: Position, square: Square) -> bool {
    let (marks, rest) = (
        their_marks(position, square),
        position.board().empty() - square,
    );
    rest.iter().filter(|&s| has_line(marks | s)).count() > 1
}

fn attack_holds(position: Position, attack: Attack, previous: Option<Position>) -> bool {
    let Attack { square, kind } = attack;
    let next = play(position, square);
    worth(position, square) > Draw
        && match kind {
            AttackKind::Wins => wins_with(position, square),
            AttackKind::WinsInTheGap => {
                wins_with(position, square)
                    && previous.unwrap().board().get(square) == Some(next.mover())
            }
            AttackKind::Forks => is_fork(next),
            AttackKind::ForksNext => {
                let can_go_on =
                    |ours: Position| ours.moves().any(|(s, n)| is_fork(n) || wins_with(ours, s));
                next.moves().all(|(_, ours)| can_go_on(ours))
            }
            AttackKind::AwaitsTheGap(gap) => awaits(next, gap),
            AttackKind::LeavesNoSafeSquare => safe_squares(next).is_empty(),
            AttackKind::Forces => true,
        }
}

fn danger_holds(position: Position, square: Square, danger: Danger) -> bool {
    let next = play(position, square);
    match danger {
        Danger::OwnLine(line) => {
            next.ending() == Some(Ending::Won(next.mover())) && next.lines().any(|l| l == line)
        }
        Danger::Allows(attack) => attack_holds(next, attack, Some(position)),
    }
}

fn reason_holds(position: Position, hint: &Hint) -> bool {
    let (next, outcome) = (play(position, hint.square), worth(position, hint.square));
    let losing = |p: Position| moves_where(p, |after| value(after) > Draw);
    let drawing = position.board().empty() - losing(position);
    let wins_in = |moves: u8| outcome == Win(2 * moves - 1) || outcome == Win(2 * moves);
    let forks_after = |reply, fork| outcome > Draw && is_fork(play(play(next, reply), fork));
    let they_fork = position
        .board()
        .empty()
        .iter()
        .filter(|&s| could_fork(position, s));
    match hint.reason {
        Reason::Completes(line) => {
            wins_with(position, hint.square) && next.lines().any(|l| l == line)
        }
        Reason::Fork(threats) => {
            outcome == Win(3) && threats.len() == 2 && threats == ways_to_win(next)
        }
        Reason::AwaitsTheGap(gap) => awaits(next, gap),
        Reason::NoSafeSquare(rest) => {
            outcome == Win(2) && rest == next.board().empty() && safe_squares(next).is_empty()
        }
        Reason::Outlasts { moves, safe } => {
            wins_in(moves) && safe.unwrap_or(next.board().empty()) == safe_squares(next)
        }
        Reason::ForcesFork { threat, fork } => must_stop(next, threat) && forks_after(threat, fork),
        Reason::PreparesFork { reply, fork } => {
            forks_after(reply, fork)
                && next
                    .moves()
                    .all(|(_, ours)| !moves_where(ours, is_fork).is_empty())
        }
        Reason::WinsByThreat { moves, threat } => wins_in(moves) && must_stop(next, threat),
        Reason::WinsLater {
            moves,
            reply,
            answer,
        } => {
            let is_best = |position, square| worth(position, square) == value(position);
            wins_in(moves) && is_best(next, reply) && is_best(play(next, reply), answer)
        }
        Reason::Lost(danger) => outcome < Draw && danger_holds(position, hint.square, danger),
        _ if outcome != Draw => false,
        Reason::LastMove => next.ending() == Some(Ending::Drawn),
        Reason::Stops(line) => {
            hint.blocks && their_marks(position, hint.square).contains(line.squares())
        }
        Reason::PreventsFork(forks) => {
            !forks.is_empty()
                && forks == they_fork.collect()
                && moves_where(next, is_fork).is_empty()
        }
        Reason::CountersFork(threat) => {
            they_fork.count() > 0 && must_stop(next, threat) && !is_fork(play(next, threat))
        }
        Reason::OnlyDraw => drawing == hint.square.into(),
        Reason::Threatens(threat) => must_stop(next, threat),
        Reason::Trap(traps) => !traps.is_empty() && traps == losing(next),
        Reason::TrapUnless(safe) => safe == next.board().empty() - losing(next),
        Reason::Holds => hint.aside.is_some(),
        Reason::AnyDraws => {
            drawing == position.board().empty() && outcomes(next).all(|(_, o)| o == Draw)
        }
    }
}

fn aside_holds(position: Position, aside: Aside) -> bool {
    match aside {
        Aside::Pitfall {
            losing,
            example,
            danger,
        } => {
            outcomes(position).all(|(s, outcome)| matches!(outcome, Loss(_)) == losing.contains(s))
                && losing.contains(example)
                && danger_holds(position, example, danger)
        }
        Aside::Harmless { gap, vanishing } => {
            let standing = position.board().marks(position.mover().other());
            let lasting = their_marks(position, gap);
            has_line(standing | gap) && !has_line(lasting) && standing - lasting == vanishing.into()
        }
    }
}

#[test]
fn every_hint_is_a_best_move_and_tells_the_truth() {
    let mut kinds = HashSet::new();
    for position in RuleSet::iter().flat_map(open_positions) {
        let hint = hint(position).unwrap();
        let (next, text) = (
            play(position, hint.square),
            Words::default().hint(hint, position),
        );
        let context = || format!("{text} {position:?}");
        kinds.insert(discriminant(&hint.reason));
        assert_eq!(
            worth(position, hint.square),
            value(position),
            "{}",
            context()
        );
        assert!(reason_holds(position, &hint), "{}", context());
        assert!(
            hint.aside.is_none_or(|aside| aside_holds(position, aside)),
            "{}",
            context()
        );

        let they_win =
            |s| position.rules() != RuleSet::Misere && has_line(their_marks(position, s));
        let (goes_on, lost) = (next.turn().is_some(), value(position) < Draw);
        assert_eq!(
            text.contains("blocks"),
            goes_on && they_win(hint.square),
            "{}",
            context()
        );
        assert_eq!(
            text.contains("makes a fork"),
            !lost && is_fork(next),
            "{}",
            context()
        );
        assert_eq!(text.contains("is lost"), lost, "{}", context());
        assert!(
            !text.contains(" .") && !text.contains("  "),
            "{}",
            context()
        );
        if lost && position.board().empty().iter().any(they_win) {
            assert!(they_win(hint.square), "{}", context());
        }
    }
    assert_eq!(kinds.len(), 20, "every kind of reason is met");
}

#[test]
fn a_mistake_is_a_move_that_worsens_the_result_and_its_reason_is_true() {
    for position in RuleSet::iter().flat_map(open_positions) {
        for (square, next) in position.moves() {
            let (could, did) = (value(position), worth(position, square));
            let found = mistake(&[position, next], 1);
            assert_eq!(found.is_some(), did.cmp(&Draw) < could.cmp(&Draw));
            let Some(found) = found else { continue };
            assert_eq!([found.outcome, worth(position, found.better)], [could; 2]);
            let holds = match found.slip {
                Slip::Loses(danger) => did < Draw && danger_holds(position, square, danger),
                Slip::Misses(attack) => did == Draw && attack_holds(position, attack, None),
            };
            assert!(holds, "{found:?} for {square} in {position:?}");
        }
    }
}

#[test]
fn the_opposite_corners_trap_is_explained() {
    let said = |moves| Words::default().hint(hint(after(moves)).unwrap(), after(moves));
    assert_eq!(
        said("1593"),
        "Play 7: it blocks O and makes a fork. You then threaten both 4 and 8."
    );
    assert!(said("159").starts_with("Play 2: "));
    assert!(said("159").ends_with("A corner (3 or 7) loses. Square 3 lets X fork on square 7."));
}

//! The coach's reasons as a picture: squares and lines, each with its role.

use super::hint::{Aside, Hint, Reason};
use super::review::{Danger, Mistake, Slip};
use crate::engine::{Line, Mark, Position, Square, Squares};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// The move to make, or to have made.
    pub play: Option<(Mark, Square)>,
    /// The moves that a mistake leads to.
    pub replies: Vec<(Mark, Square)>,
    /// The lines that are at stake, and whose they would be.
    pub threats: Vec<(Mark, Line)>,
    /// The number of one of the six rules, and the square that it would have taken in place of the pupil's.
    pub by_rule: Option<(u8, Square)>,
    pub avoid: Squares,
    /// A mark that isn't drawn, as it wouldn't be there after the imagined move.
    pub hidden: Option<Square>,
}

impl Sketch {
    /// The mark that is imagined on a square.
    pub fn imagined(&self, square: Square) -> Option<Mark> {
        let by_rule = self.by_rule.map(|(_, square)| (Mark::X, square));
        let mut moves = self.replies.iter().copied().chain(self.play).chain(by_rule);
        moves.find(|&(_, it)| it == square).map(|(mark, _)| mark)
    }

    pub fn of_hint(hint: Hint, position: Position) -> Self {
        let us = position.mover();
        let them = position.mover().other();
        let mut threats = match hint.reason {
            // In a lost position our own threats would come too late.
            Reason::Lost(_) => Vec::new(),
            _ => threats_after(position, hint.square),
        };
        let goes_on = position.play(hint.square).is_ok_and(|p| p.turn().is_some());
        if goes_on {
            let gaps = position.threats(them);
            let is_ready = |line: &Line| gaps.contains(line.squares() - position.lasting(them));
            let theirs = position.open_lines(them).filter(is_ready);
            threats.extend(theirs.map(|line| (them, line)));
        }
        Self {
            play: Some((us, hint.square)),
            replies: Vec::new(),
            by_rule: None,
            hidden: None,
            threats,
            avoid: match hint.aside {
                Some(Aside::Pitfall { losing, .. }) => losing,
                Some(Aside::Harmless { .. }) | None => Squares::NONE,
            },
        }
    }

    /// What the mistake that was made in a position allowed or missed.
    pub fn of_mistake(mistake: Mistake, before: Position) -> Self {
        let mut sketch = Self {
            play: Some((mistake.by, mistake.better)),
            ..Self::default()
        };
        match (mistake.slip, before.play(mistake.played)) {
            (Slip::Misses(attack), _) => sketch.threats = threats_after(before, attack.square),
            (Slip::Loses(Danger::Allows(attack)), Ok(after)) => {
                sketch.replies = vec![(mistake.by.other(), attack.square)];
                sketch.threats = threats_after(after, attack.square);
                if attack.square == mistake.better {
                    // That square shows the better move. So the other side's mark can't stand
                    // there, and of its lines only those remain that the better move blocks.
                    sketch.replies.clear();
                    let is_open = |line: Line| after.open_lines(after.mover()).any(|it| it == line);
                    sketch.threats.retain(|&(_, line)| {
                        is_open(line) || !line.squares().contains(mistake.better)
                    });
                }
            }
            // The move completed a losing line, which the board shows by itself.
            (Slip::Loses(_), _) => {}
        }
        sketch
    }

    /// What the move that led to a position threatens.
    pub fn of_last_move(position: Position) -> Self {
        Self {
            threats: threats(position),
            ..Self::default()
        }
    }
}

fn threats_after(position: Position, square: Square) -> Vec<(Mark, Line)> {
    position.play(square).map(threats).unwrap_or_default()
}

/// The lines that the last move has completed or threatens. Where a line loses, the threat is
/// that the other side has nothing left but to complete one.
fn threats(position: Position) -> Vec<(Mark, Line)> {
    let us = position.mover().other();
    let them = position.mover();
    let open = |mark: Mark| position.open_lines(mark).map(|l| (mark, l)).collect();
    let completes = |(_, next): (Square, Position)| next.lines().next().is_some();
    if position.turn().is_none() {
        position.lines().map(|line| (us, line)).collect()
    } else if !position.rules().line_loses() && position.plies_left() > 1 {
        open(us)
    } else if position.rules().line_loses() && position.moves().all(completes) {
        open(them)
    } else {
        Vec::new()
    }
}

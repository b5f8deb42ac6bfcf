//! The six rules. Whoever follows them from the first move of a classic game never loses. They are
//! written for X.

use strum::{EnumIter, IntoEnumIterator};

use crate::engine::{Line, Mark, Position, RuleSet, Square, Squares};
use crate::strategy::{Picture, Sketch, solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Rule {
    Win = 1,
    Block,
    Centre,
    Edge,
    ForkCorner,
    Corner,
}

/// A rule that would have saved a game, on a square: at the last move, or at an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rescue {
    pub rule: Rule,
    pub square: Square,
    pub was_earlier: bool,
}

impl Rule {
    /// The first rule that applies.
    pub fn of(position: Position) -> Self {
        let applies = |rule: &Self| !rule.allows(position).is_empty();
        Self::iter().find(applies).unwrap_or(Self::Corner)
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    /// The squares that this rule would take, if no other came before it.
    pub fn allows(self, position: Position) -> Squares {
        let empty = position.board().empty();
        let corners: Squares = empty.iter().filter(|it| it.is_corner()).collect();
        match self {
            Self::Win => position.threats(Mark::X),
            Self::Block => position.threats(Mark::O),
            Self::Centre if empty.contains(Square::CENTRE) => Square::CENTRE.into(),
            Self::Edge if are_opposite_corners(position.board().marks(Mark::O)) => {
                empty - corners - Square::CENTRE
            }
            Self::Centre | Self::Edge => Squares::NONE,
            Self::ForkCorner => position
                .forks(Mark::O)
                .iter()
                .filter(|it| it.is_corner())
                .collect(),
            Self::Corner if corners.is_empty() => empty,
            Self::Corner => corners,
        }
    }

    /// The rule that would have saved a game which X's last move has lost. A game that has left the rules
    /// can reach a position in which they allow a losing move, and then the answer is the first rule that
    /// X did not follow.
    pub(super) fn that_would_have_saved(history: &[Position]) -> Option<Rescue> {
        let &[.., last, now] = history else {
            return None;
        };
        let losing = solver::losing(last);
        let was_earlier = Self::of(last)
            .allows(last)
            .iter()
            .any(|it| losing.contains(it));
        let is_broken = |&&[before, after]: &&[Position; 2]| {
            let is_followed = |square: Square| Self::of(before).allows(before).contains(square);
            before.mover() == Mark::X && !after.last_move().is_some_and(is_followed)
        };
        let before = if was_earlier {
            history.array_windows().find(is_broken)?[0]
        } else {
            last
        };
        let rule = Self::of(before);
        let is_taken = |&square: &Square| now.board().get(square).is_some();
        let square = rule.allows(before).iter().min_by_key(is_taken)?;
        Some(Rescue {
            rule,
            square,
            was_earlier,
        })
    }

    /// A move that this rule allows, and the lines that it speaks of.
    pub fn sketch(self, position: Position) -> Sketch {
        let Some(square) = self.allows(position).first() else {
            return Sketch::default();
        };
        let mut sketch = Sketch {
            play: Some((Mark::X, square)),
            ..Sketch::default()
        };
        let (mark, lines): (Mark, Vec<Line>) = match self {
            Self::Win => (Mark::X, position.open_lines(Mark::X).collect()),
            Self::Block => (Mark::O, position.open_lines(Mark::O).collect()),
            Self::Edge => (Mark::X, position.lines_begun(Mark::X, square).collect()),
            Self::ForkCorner => {
                sketch.replies.push((Mark::O, square));
                (Mark::O, position.lines_begun(Mark::O, square).collect())
            }
            Self::Centre | Self::Corner => (Mark::O, Vec::new()),
        };
        sketch.threats = lines.into_iter().map(|line| (mark, line)).collect();
        sketch
    }

    /// An example of this rule.
    pub fn picture(self) -> Picture {
        let (starter, moves): (Mark, &[u8]) = match self {
            Self::Win => (Mark::X, &[1, 4, 2, 8]),
            Self::Block => (Mark::O, &[1, 5, 2]),
            Self::Centre => (Mark::O, &[3]),
            Self::Edge => (Mark::O, &[1, 5, 9]),
            Self::ForkCorner => (Mark::O, &[2, 5, 4]),
            Self::Corner => (Mark::O, &[5]),
        };
        let position = Position::new(RuleSet::Classic, starter).after(moves);
        Picture::sketched(position, self.sketch(position))
    }
}

fn are_opposite_corners(squares: Squares) -> bool {
    let with_opposite = |corner: Square| Squares::from(corner) | corner.turned().turned();
    squares
        .first()
        .is_some_and(|it| it.is_corner() && squares == with_opposite(it))
}

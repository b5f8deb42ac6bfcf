//! What a move or a position is worth.

use std::cmp::Ordering;

/// How a game ends for the side to move if both play best, and after how many single moves.
///
/// Better is greater: a quick win, a slow win, a draw, a slow loss, a quick loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Outcome {
    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// The distance as players count it: in their own moves.
    pub fn moves(self) -> Option<u8> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// The same end as the other side saw it, one move earlier.
    pub(super) fn earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    /// The outcome to someone who sees only so many single moves ahead. A later end looks like a draw.
    pub(super) fn within(self, horizon: u8) -> Self {
        match self.plies() {
            Some(plies) if plies > horizon => Self::Draw,
            _ => self,
        }
    }

    fn rank(self) -> i16 {
        match self {
            Self::Win(plies) => 256 - i16::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i16::from(plies) - 256,
        }
    }
}

impl Ord for Outcome {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Outcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

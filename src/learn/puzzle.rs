//! One puzzle, whichever way the board is turned.

use std::sync::LazyLock;

use crate::controller::{Game, Setup};
use crate::engine::{Mark, Position, RuleSet, Square, Squares};
use crate::strategy::Opponent;

/// The four turns of the board, and their reflections.
pub const ORIENTATIONS: u8 = 8;

/// Worked out once, as the save of a class names thousands of boards.
static ORDERS: LazyLock<Vec<[usize; 9]>> = LazyLock::new(|| (0..ORIENTATIONS).map(order).collect());

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub name: PuzzleName,
    pub rules: RuleSet,
    pub starter: Mark,
    /// The moves that lead to it.
    pub moves: Vec<Square>,
}

impl Puzzle {
    /// A game that has reached the puzzle, against the best defence.
    pub fn game(&self, orientation: u8) -> Game {
        let setup = Setup {
            rules: self.rules,
            opponent: Opponent::Perfect,
            ..Setup::default()
        };
        let mut game = Game::started_by(setup, self.starter);
        for &square in &self.moves {
            let played = game.play(orient(square, orientation));
            debug_assert_eq!(played, Ok(()));
        }
        game
    }
}

/// A puzzle's written board in the orientation that sorts first, and so the same in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleName([u8; 9]);

impl PuzzleName {
    pub const EMPTY_BOARD: Self = Self(*b".........");

    /// The name of a written board, if it is nine ASCII characters.
    pub fn of(board: &str) -> Option<Self> {
        let signs: [u8; 9] = board
            .as_bytes()
            .try_into()
            .ok()
            .filter(|_| board.is_ascii())?;
        let oriented = |order: &[usize; 9]| Self(order.map(|index| signs[index]));
        ORDERS.iter().map(oriented).min()
    }

    pub fn written(self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }
}

/// For each square, the index of the square that an orientation moves there.
fn order(orientation: u8) -> [usize; 9] {
    let mut order = [0; 9];
    for (index, square) in order.iter_mut().zip(Squares::ALL.iter()) {
        *index = usize::from(orient(square, orientation).number() - 1);
    }
    order
}

/// A board on which each mark is written as its age, from 1 for the newest to 6.
pub fn written_with_ages(position: Position) -> String {
    let sign = |square: Square| {
        let mut ages = position.recent().into_iter().zip('1'..='6');
        ages.find_map(|(it, age)| (it == Some(square)).then_some(age))
            .unwrap_or('.')
    };
    Squares::ALL.iter().map(sign).collect()
}

fn orient(square: Square, orientation: u8) -> Square {
    let turned = (0..orientation % 4).fold(square, |square, _| square.turned());
    if orientation < 4 {
        turned
    } else {
        turned.flipped()
    }
}

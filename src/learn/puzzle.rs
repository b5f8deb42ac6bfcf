//! Finds a lesson's puzzles among the positions that play can reach. The pupil is X.

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

use super::Lesson;
use crate::controller::{Game, Setup};
use crate::engine::{Line, Mark, Position, Square, Squares};
use crate::strategy::{Opponent, Outcome, solver};

/// The four turns of the board, and their reflections.
pub const ORIENTATIONS: u8 = 8;

/// By this move both sides have a mark that vanishes next.
const VANISHING_DEPTH: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its board in the orientation that sorts first, and so the same in all.
    pub name: String,
    game: Game,
}

impl Puzzle {
    fn new(game: Game) -> Self {
        let name = name_of(&game.position().board().written()).unwrap_or_default();
        Self { name, game }
    }

    /// A game that has reached the puzzle, against the best defence.
    pub fn game(&self, orientation: u8) -> Game {
        let start = Game::started_by(self.game.setup(), self.game.starter());
        let moves = self.game.moves().map(|square| orient(square, orientation));
        moves.fold(start, |game, square| after(&game, square))
    }
}

/// The name that a written board has in every orientation, if it is a board.
pub fn name_of(board: &str) -> Option<String> {
    let signs: [char; 9] = board.chars().collect::<Vec<char>>().try_into().ok()?;
    let written = |orientation: u8| {
        let sign = |square: Square| signs[usize::from(orient(square, orientation).number() - 1)];
        Squares::ALL.iter().map(sign).collect::<String>()
    };
    (0..ORIENTATIONS).map(written).min()
}

fn orient(square: Square, orientation: u8) -> Square {
    let turned = (0..orientation % 4).fold(square, |square, _| square.turned());
    if orientation < 4 {
        turned
    } else {
        turned.flipped()
    }
}

fn after(game: &Game, square: Square) -> Game {
    let mut next = game.clone();
    let played = next.play(square);
    debug_assert_eq!(played, Ok(()));
    next
}

/// Every puzzle of a lesson, the easiest first. They are found on first use.
pub fn all(lesson: Lesson) -> &'static [Puzzle] {
    static FOUND: [OnceLock<Vec<Puzzle>>; Lesson::ALL.len()] =
        [const { OnceLock::new() }; Lesson::ALL.len()];
    FOUND[lesson as usize].get_or_init(|| find(lesson))
}

fn find(lesson: Lesson) -> Vec<Puzzle> {
    let setup = Setup {
        rules: lesson.rules(),
        opponent: Opponent::Perfect,
        ..Setup::default()
    };
    let starters: &[Mark] = match lesson {
        Lesson::NeverLoseFirst => &[Mark::X],
        Lesson::NeverLoseSecond => &[Mark::O],
        _ => &Mark::BOTH,
    };
    let mut found = BTreeMap::<String, Puzzle>::new();
    let mut seen = HashSet::new();
    let mut todo: Vec<Game> = starters
        .iter()
        .map(|&m| Game::started_by(setup, m))
        .collect();
    while let Some(game) = todo.pop() {
        let position = game.position();
        for (square, next) in position.moves() {
            if leads_on(lesson, position, square) && seen.insert(next.forgetting_order()) {
                todo.push(after(&game, square));
            }
        }
        if position.turn() == Some(Mark::X) && is_puzzle(lesson, position) {
            let puzzle = Puzzle::new(game);
            found.entry(puzzle.name.clone()).or_insert(puzzle);
        }
    }
    let mut puzzles: Vec<Puzzle> = found.into_values().collect();
    puzzles.sort_by_cached_key(|puzzle| difficulty(lesson, puzzle.game.position()));
    puzzles
}

/// Whether the search for a lesson's puzzles follows a move.
fn leads_on(lesson: Lesson, position: Position, square: Square) -> bool {
    if position.rules().marks_vanish() {
        // Every other opening is a turn of one of these.
        let is_new = position.plies() > 0 || [1, 2, 5].contains(&square.number());
        is_new && position.plies() < VANISHING_DEPTH
    } else if lesson.is_never_lose() && position.mover() == Mark::X {
        // This pupil ends the game whenever they can, and makes no losing move.
        position.threats(Mark::X).is_empty() && !solver::losing(position).contains(square)
    } else {
        true
    }
}

fn is_puzzle(lesson: Lesson, position: Position) -> bool {
    let value = solver::value(position);
    let is_threatened = !position.threats(Mark::O).is_empty();
    let fits = match lesson {
        Lesson::Win => value == Outcome::Win(1),
        Lesson::Block => value == Outcome::Draw && is_threatened,
        Lesson::Fork => value == Outcome::Win(3),
        Lesson::PlanAhead => value == Outcome::Win(5),
        Lesson::NeverLoseSecond | Lesson::NeverLoseFirst => {
            !is_threatened && position.threats(Mark::X).is_empty()
        }
        Lesson::Misere => matches!(value, Outcome::Win(2 | 4)),
        Lesson::Vanishing => value == Outcome::Win(3) && can_be_read_off_the_board(position),
    };
    let is_slower = |(_, outcome): (Square, Outcome)| Outcome::Draw < outcome && outcome < value;
    fits && !wrong_moves(lesson, position).is_empty()
        && (lesson.is_never_lose() || !solver::outcomes(position).any(is_slower))
}

/// The board shows which marks vanish next, but not which go after them. A puzzle is fair if
/// every move wins that lines two marks up with the O that vanishes.
fn can_be_read_off_the_board(position: Position) -> bool {
    let gap: Squares = position.vanishing(Mark::O).into_iter().collect();
    solver::outcomes(position).all(|(square, outcome)| {
        outcome > Outcome::Draw || Line::gaps(position.lasting(Mark::X) | square, gap).is_empty()
    })
}

/// The moves that worsen the result, or in Never lose those that lose.
pub fn wrong_moves(lesson: Lesson, position: Position) -> Squares {
    if lesson.is_never_lose() || solver::value(position) <= Outcome::Draw {
        return solver::losing(position);
    }
    let worse = solver::outcomes(position).filter(|&(_, outcome)| outcome <= Outcome::Draw);
    worse.map(|(square, _)| square).collect()
}

/// A near win is easier than a far one, then few marks than many, then few traps than many.
fn difficulty(lesson: Lesson, position: Position) -> (Option<u8>, u8, u8) {
    let distance = solver::value(position).plies();
    (
        distance.filter(|_| !lesson.is_never_lose()),
        position.plies(),
        wrong_moves(lesson, position).len(),
    )
}

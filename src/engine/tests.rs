//! The rules, checked against published counts of games and positions.

use std::collections::HashSet;

use super::*;

pub fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

/// The squares of a move list such as `"1593"`.
pub fn moves(digits: &str) -> impl Iterator<Item = Square> {
    digits.bytes().map(|digit| square(digit - b'0'))
}

/// The position after these moves, with X starting.
pub fn after(digits: &str) -> Position {
    moves(digits).fold(Position::new(Mark::X), |p, s| p.play(s).unwrap())
}

fn walk(position: Position, visit: &mut impl FnMut(Position)) {
    visit(position);
    for next in Squares::ALL.iter().filter_map(|s| position.play(s).ok()) {
        walk(next, visit);
    }
}

/// Wins of the first player, wins of the second, and draws.
fn tally(endings: &[Ending], starter: Mark) -> [usize; 3] {
    [
        Ending::Won(starter),
        Ending::Won(starter.other()),
        Ending::Drawn,
    ]
    .map(|kind| endings.iter().filter(|&&ending| ending == kind).count())
}

#[test]
fn classic_has_the_known_games_and_positions() {
    for starter in Mark::BOTH {
        let (mut endings, mut lengths) = (Vec::new(), [0; 10]);
        let mut boards = HashSet::new();
        walk(Position::new(starter), &mut |position| {
            boards.insert((position.board(), position.ending()));
            if let Some(ending) = position.ending() {
                endings.push(ending);
                lengths[usize::from(position.plies())] += 1;
            }
        });
        assert_eq!(endings.len(), 255_168);
        assert_eq!(tally(&endings, starter), [131_184, 77_904, 46_080]);
        assert_eq!(lengths[5..], [1_440, 5_328, 47_952, 72_576, 127_872]);

        let finals: Vec<_> = boards.iter().filter_map(|&(_, ending)| ending).collect();
        assert_eq!((boards.len(), finals.len()), (5_478, 958));
        assert_eq!(tally(&finals, starter), [626, 316, 16]);
    }
}

#[test]
fn the_ninth_move_can_win_with_two_lines() {
    let end = after("253648791");
    assert_eq!(end.ending(), Some(Ending::Won(Mark::X)));
    assert_eq!(end.lines().count(), 2);
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    assert_eq!(after("159287364").ending(), Some(Ending::Drawn));
}

#[test]
fn squares_are_one_to_nine() {
    assert_eq!((Square::new(0), Square::new(10)), (None, None));
    assert_eq!(Square::at(1, 2), Some(square(2)));
    assert_eq!((Square::at(0, 1), Square::at(1, 4)), (None, None));
    for square in Squares::ALL.iter() {
        assert_eq!(Square::at(square.row(), square.column()), Some(square));
    }
}

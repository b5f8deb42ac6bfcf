//! The rules, checked against published counts of games and positions.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::*;

pub fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

/// The squares of a move list such as `"1593"`.
pub fn moves(digits: &str) -> impl Iterator<Item = Square> {
    digits.bytes().map(|digit| square(digit - b'0'))
}

/// The position after these moves, with X starting.
pub fn under(rules: RuleSet, digits: &str) -> Position {
    moves(digits).fold(Position::new(rules, Mark::X), |p, s| p.play(s).unwrap())
}

pub fn after(digits: &str) -> Position {
    under(RuleSet::Classic, digits)
}

/// So many moves of a vanishing game that goes round without a line.
pub fn endless(plies: usize) -> String {
    "1234586".chars().cycle().take(plies).collect()
}

/// Every position that can be reached, once for each side to move, at its earliest.
pub fn every_position(rules: RuleSet) -> Vec<Position> {
    let mut all = vec![Position::new(rules, Mark::X)];
    let (mut seen, mut done) = (HashSet::new(), 0);
    while let Some(&position) = all.get(done) {
        for (_, next) in position.moves() {
            let ages = (rules == RuleSet::Vanishing).then_some(next.recent());
            if seen.insert((next.board(), next.mover(), ages)) {
                all.push(next);
            }
        }
        done += 1;
    }
    all
}

/// The same vanishing position, as if it had come about with so few moves left.
pub fn near_the_limit(position: Position, left: u8) -> Option<Position> {
    let delay = position.plies_left().checked_sub(left)?;
    (position.plies() >= 6 && delay.is_multiple_of(2)).then(|| position.delayed(delay))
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
        walk(Position::new(RuleSet::Classic, starter), &mut |position| {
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

#[test]
fn vanishing_has_the_known_sequences_and_states() {
    fn count(position: Position, counts: &mut [u32]) {
        if let [here, deeper @ ..] = counts {
            for (_, next) in position.moves() {
                *here += 1;
                count(next, deeper);
            }
        }
    }
    let mut counts = [0; 10];
    count(Position::new(RuleSet::Vanishing, Mark::X), &mut counts);
    assert_eq!(
        counts,
        [
            9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984, 2_830_752
        ]
    );

    let states = every_position(RuleSet::Vanishing);
    let finals = states.iter().filter(|p| p.ending().is_some()).count();
    assert_eq!((states.len(), finals), (128_170, 12_096));
}

#[test]
fn misere_only_flips_the_winner() {
    let (classic, misere) = (
        every_position(RuleSet::Classic),
        every_position(RuleSet::Misere),
    );
    assert_eq!(classic.len(), misere.len());
    for (classic, misere) in classic.into_iter().zip(misere) {
        let flipped = classic.ending().map(|ending| match ending {
            Ending::Won(mark) => Ending::Won(mark.other()),
            Ending::Drawn => Ending::Drawn,
        });
        assert_eq!(
            (misere.board(), misere.ending()),
            (classic.board(), flipped)
        );
    }
}

#[test]
fn the_oldest_mark_keeps_its_square_and_makes_no_line() {
    let position = under(RuleSet::Vanishing, "142597");
    assert_eq!(
        Mark::BOTH.map(|m| position.vanishing(m)),
        [1, 4].map(Square::new)
    );
    assert_eq!(position.play(square(1)), Err(Illegal::Taken(square(1))));
    let next = position.play(square(3)).unwrap();
    assert_eq!((next.ending(), next.board().get(square(1))), (None, None));
}

#[test]
fn move_one_hundred_draws_unless_it_wins() {
    assert_eq!(under(RuleSet::Vanishing, &endless(99)).ending(), None);
    assert_eq!(
        under(RuleSet::Vanishing, &endless(100)).ending(),
        Some(Ending::Drawn)
    );
    let last = near_the_limit(under(RuleSet::Vanishing, "1724859"), 1).unwrap();
    assert_eq!(
        last.play(square(6)).unwrap().ending(),
        Some(Ending::Won(Mark::O))
    );
}

/// What holds under every rule set, in every position.
#[test]
fn all_rules_conform() {
    for rules in RuleSet::iter() {
        for position in every_position(rules) {
            let (board, mover) = (position.board(), position.mover());
            assert_eq!(position.turn().is_some(), position.moves().next().is_some());
            assert_eq!(Line::within(board.marks(mover)).count(), 0);
            for square in Squares::ALL.iter() {
                let listed = position.moves().find(|&(s, _)| s == square);
                assert_eq!(position.play(square).ok(), listed.map(|(_, next)| next));
                match position.play(square) {
                    Err(Illegal::GameOver) => assert!(position.ending().is_some()),
                    Err(Illegal::Taken(_)) => assert!(board.get(square).is_some()),
                    Ok(next) => {
                        let gone: Squares = position.vanishing(mover).into_iter().collect();
                        assert_eq!((board.get(square), next.mover()), (None, mover.other()));
                        assert_eq!(
                            next.board().marks(mover),
                            (board.marks(mover) | square) - gone
                        );
                        assert_eq!(
                            next.board().marks(mover.other()),
                            board.marks(mover.other())
                        );
                        let wins = next.ending() == Some(Ending::Won(mover));
                        assert_eq!(position.threats(mover).contains(square), wins);
                    }
                }
            }
        }
    }
}

//! The lines that the coach draws are real.

use strum::IntoEnumIterator;

use super::open_positions;
use crate::engine::tests::{after, every_position, square};
use crate::engine::{Line, Mark, Position, RuleSet, Squares};
use crate::strategy::hint::hint;
use crate::strategy::review::{Danger, Slip, mistake};
use crate::strategy::{Outcome, Picture, Sketch, solver};

/// Whether a side has a line, or can complete it with its next move.
fn is_at_stake(position: Position, (mark, line): (Mark, Line)) -> bool {
    let has = |it: Position| it.board().marks(mark).contains(line.squares());
    let completes = |it: Position| it.mover() == mark && it.moves().any(|(_, next)| has(next));
    has(position) || completes(position) || position.moves().any(|(_, next)| completes(next))
}

/// Checks the picture of a move that is made in a position, if it is a mistake.
#[track_caller]
fn assert_mistake_is_real(before: Position, after: Position) {
    let Some(found) = mistake(&[before, after], 1) else {
        return;
    };
    let sketch = Sketch::of_mistake(found, before);
    assert_eq!(sketch.imagined(found.better), Some(found.by));
    let imagined = match (sketch.replies.first(), found.slip) {
        (Some(&(_, reply)), _) => after.play(reply).unwrap(),
        (None, Slip::Loses(Danger::Allows(_))) => after.play(found.better).unwrap(),
        (None, _) => before.play(found.better).unwrap(),
    };
    for &(mark, line) in &sketch.threats {
        let is_through_better =
            mark != found.by && sketch.replies.is_empty() && line.squares().contains(found.better);
        let gap = line.squares() - after.lasting(mark);
        assert!(
            !is_through_better || gap == found.better.into(),
            "{after:?}"
        );
    }
    for threat in sketch.threats {
        assert!(is_at_stake(imagined, threat), "{threat:?} in {after:?}");
    }
}

#[test]
fn every_line_and_warning_is_real() {
    for position in RuleSet::iter().flat_map(open_positions) {
        let hint = hint(position).unwrap();
        let (sketch, next) = (
            Sketch::of_hint(hint, position),
            position.play(hint.square).unwrap(),
        );
        for &(mark, line) in &sketch.threats {
            let is_ready = line.squares() - position.lasting(mark);
            let threatens_now = is_ready.len() == 1 && position.threats(mark).contains(is_ready);
            assert!(
                threatens_now || is_at_stake(next, (mark, line)),
                "{line:?} in {position:?}"
            );
        }
        let warned = solver::outcomes(position).filter(|&(it, _)| sketch.avoid.contains(it));
        assert!(
            warned
                .map(|(_, outcome)| outcome)
                .all(|it| it < Outcome::Draw)
        );
        if position.rules() != RuleSet::Vanishing || position.plies() < 8 {
            position
                .moves()
                .for_each(|(_, next)| assert_mistake_is_real(position, next));
        }
    }
}

#[test]
fn a_fork_is_two_lines_and_a_threat_is_not_a_square_to_avoid() {
    let sketch = |moves| Sketch::of_hint(hint(after(moves)).unwrap(), after(moves));
    let [row, column, middle, diagonal] = [2, 3, 4, 7].map(|index| Line::ALL[index]);
    let fork = [(Mark::X, row), (Mark::X, column), (Mark::O, diagonal)];
    assert_eq!(sketch("1593").threats, fork);
    assert_eq!(sketch("159").threats, [(Mark::O, middle)]);
    assert_eq!(sketch("159").avoid, Squares::from(square(3)) | square(7));
}

#[test]
fn a_reviews_outcomes_agree_with_its_sentence() {
    for before in RuleSet::iter().flat_map(every_position) {
        for (played, after) in before.moves() {
            let history = [before, after];
            let picture = Picture::reviewed(&history, 1, true);
            let label = |square| picture.forecast(square).unwrap().outcome;
            let result = |square| label(square).cmp(&Outcome::Draw);
            let best = before.moves().map(|(it, _)| result(it)).max().unwrap();
            let Some(mistake) = mistake(&history, 1) else {
                assert_eq!(result(played), best);
                continue;
            };
            assert!(label(mistake.better) == mistake.outcome && result(played) < best);
            let loses = matches!(mistake.slip, Slip::Loses(_));
            assert_eq!(result(played).is_lt(), loses);
            assert_eq!(
                (picture.blamed, picture.sketch.play),
                (Some(played), Some((mistake.by, mistake.better)))
            );
        }
    }
}

#[test]
fn a_review_draws_no_stripe_through_the_mistake_to_the_better_move() {
    // X's 3 would have threatened 2, which X played instead.
    let picture = Picture::reviewed(&[after("18"), after("182")], 1, false);
    assert_eq!(picture.sketch.play, Some((Mark::X, square(3))));
    assert_eq!(picture.sketch.threats, []);
    let picture = Picture::reviewed(&[after("18"), after("189")], 1, false);
    assert_eq!(picture.sketch.threats, [(Mark::X, Line::ALL[0])]);
}

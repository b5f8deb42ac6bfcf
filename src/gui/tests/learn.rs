//! A pupil takes the lessons.

use std::any::Any;

use tempfile::TempDir;

use super::remember::launch;
use super::*;
use crate::gui::screens::lesson::Puzzles;
use crate::learn::{Course, Lesson, Verdict};
use crate::strategy::solver::outcomes;
use crate::wording::Words;

impl Window {
    fn course(&self) -> &Course {
        let screen: &dyn Any = self.0.state().screens.top();
        &screen.downcast_ref::<Puzzles>().unwrap().course
    }

    /// Plays the best moves, or the worst, until the puzzle has a verdict.
    pub(super) fn answer(&mut self, is_right: bool) -> &mut Self {
        while self.course().verdict().is_none() {
            let mut moves: Vec<_> = outcomes(self.course().game().position()).collect();
            moves.sort_by_key(|&(_, outcome)| outcome);
            let (square, _) = moves[if is_right { moves.len() - 1 } else { 0 }];
            self.keys(&square.to_string());
            while self.course().reply_due().is_some() {
                self.0.run_steps(10);
            }
        }
        self.send(Vec::new())
    }
}

#[test]
fn a_pupil_finishes_every_lesson_with_enter_and_the_digits() {
    let mut window = Window::open();
    window
        .set(|model| model.settings.animations = Some(false))
        .click("Learn");
    for lesson in Lesson::ALL {
        let (name, size) = (Words::default().lesson(lesson), lesson.size());
        assert!(window.has(&format!("{name}, 0 of {size}")));
        window.key(Key::Enter).tells("Board: ").says("You are X");
        for solved in 1..=size {
            window.answer(true).says("Correct");
            let status = window.status();
            assert_eq!(status.contains("Lesson complete"), solved == size);
            assert_eq!(window.celebrates(), solved == size);
            assert_eq!(
                status.contains("nobody can beat you"),
                solved == size && size > 5
            );
            assert!(window.has("Next puzzle"));
            window.key(Key::Enter);
        }
        assert!(window.has(&format!("{name}, {size} of {size}")));
    }
    window
        .says("finished every lesson")
        .click("Win, 5 of 5")
        .tells("0 of 5");
}

#[test]
fn a_wrong_move_or_a_hint_brings_the_puzzle_back_later() {
    let mut window = Window::open();
    window.click("Learn").click("Block, 0 of 5");
    let start = window.board();
    window.answer(false).says("Not quite").says("lets O win");
    assert!(window.signs().contains('r') && !window.signs().contains('+'));
    window
        .keys("123456789")
        .says("Not quite")
        .click("Try again")
        .shows(&start);
    window
        .answer(true)
        .says("Correct")
        .says("will come back")
        .click("Next puzzle");
    assert!(window.click("Hint").signs().contains('+'));
    window.answer(true).says("will come back");
    for solved in 0..5 {
        window
            .key(Key::Enter)
            .tells(&format!("{solved} of 5"))
            .answer(true);
    }
    assert_eq!(window.course().verdict(), Some(Verdict::Correct));
    window.says("Lesson complete");
}

#[test]
fn progress_is_saved_and_the_game_and_the_scores_are_untouched() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .key(Key::Enter)
        .keys(X_WINS)
        .key(Key::Enter)
        .keys("159")
        .ctrl(Key::Z);
    let before = window.model().controller.clone();
    window.key(Key::Escape).click("Learn").click("Fork, 0 of 5");
    for key in [Key::Z, Key::Y, Key::N, Key::R, Key::O] {
        window.ctrl(key);
    }
    window.answer(true).key(Key::Enter).answer(true);
    window
        .key(Key::Escape)
        .key(Key::Escape)
        .tells("Enter to continue");
    assert_eq!(window.model().controller, before);
    drop(window);

    let mut window = launch(&folder);
    assert!(window.click("Learn").has("Fork, 2 of 5"));
    window
        .key(Key::Escape)
        .key(Key::Enter)
        .ctrl(Key::Y)
        .shows("X...O...X")
        .scores([1, 0, 0]);
}

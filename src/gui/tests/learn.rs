//! A pupil takes the lessons.

use tempfile::TempDir;

use super::remember::launch;
use super::*;

use crate::learn::{Attempt, Phase};
use crate::strategy::solver::outcomes;

impl Window {
    pub(super) fn attempt(&self) -> &Attempt {
        self.model().record.course().unwrap().attempt()
    }

    /// Plays the best moves, or the worst, until one is wrong or the puzzle is solved.
    pub(super) fn answer(&mut self, is_right: bool) -> &mut Self {
        let mut goes_on = crate::testing::bounded();
        while goes_on(matches!(
            self.attempt().phase(),
            Phase::Trying | Phase::Hinted
        )) {
            let mut moves: Vec<_> = outcomes(self.attempt().game().position()).collect();
            moves.sort_by_key(|&(_, outcome)| outcome);
            let (square, _) = moves[if is_right { moves.len() - 1 } else { 0 }];
            self.keys(&square.to_string());
            while goes_on(self.attempt().is_computers_turn()) {
                self.skip(0.4);
            }
        }
        self.send(Vec::new())
    }

    pub(super) fn studying(lesson: &str) -> Self {
        let mut window = Self::open();
        window.set(|model| model.settings.animations = Some(false));
        window.press("Learn").press(lesson);
        window
    }

    pub(super) fn paints(&self, phrase: &str) -> bool {
        self.words_in(Rect::EVERYTHING)
            .iter()
            .any(|it| it.contains(phrase))
    }
}

#[test]
fn a_wrong_move_or_a_hint_gives_a_hollow_star_and_brings_the_puzzle_back() {
    let mut window = Window::studying("Block, 0 of 5");
    let start = window.board();
    window
        .answer(false)
        .says("Not quite")
        .says("O can make three in a line");
    assert!(window.signs().contains('r') && window.signs().contains('-'));
    assert!(window.click("Try again").shows(&start).paints("☆"));
    window.answer(true).says("Correct").says("will come back");
    assert!(
        window.paints("☆")
            && window
                .click("Next puzzle")
                .click("Hint")
                .signs()
                .contains('+')
    );
    window.answer(true).says("will come back");
    for solved in 0..5 {
        window
            .key(Key::Enter)
            .tells(&format!("{solved} of 5"))
            .answer(true);
    }
    assert!(window.says("Lesson complete").paints("★★★★★") && !window.paints("☆"));
}

#[test]
fn a_miss_in_win_shows_the_line_and_the_next_square_is_the_next_try() {
    let mut window = Window::studying("Win, 0 of 5");
    window.answer(false).says("would have made three in a line");
    let right = window.signs().find('+').unwrap() + 1;
    window
        .click(&format!("Square {right}, empty"))
        .says("Correct");
    assert_eq!(window.attempt().game().position().lines().count(), 1);
}

#[test]
fn a_right_answer_has_a_tick_no_warnings_and_no_numbers() {
    let mut window = Window::studying("Never lose going second, 0 of 21");
    window.answer(true).says("You took");
    assert_eq!(window.signs().replace('.', ""), "+");
    assert!(!window.visible_status().contains(char::is_numeric));
}

#[test]
fn show_me_plays_a_move_and_a_sentence_for_each_press() {
    let mut window = Window::studying("Fork, 0 of 5");
    let marks = |window: &Window| window.board().replace('.', "").len();
    let start = marks(&window);
    window
        .answer(false)
        .click("Show me")
        .wait()
        .keys("5")
        .says("Watch");
    for (moves, sentence) in (1..).zip(["two ways to win", "O blocks", "three in a line"]) {
        window.click("Next move").wait().says(sentence);
        assert_eq!(marks(&window), start + moves);
    }
    window.says("will come back").key(Key::Escape);
    assert!(window.has("Fork, 0 of 5") && window.paints("☆"));
}

#[test]
fn the_hint_for_a_trap_is_the_rule_and_the_exam_has_neither() {
    Window::studying("Traps, 0 of 4")
        .click("Hint")
        .says("Rule ");
    let mut window = Window::studying("Exam, 0 of 5");
    window.ctrl(Key::I).says("no help").answer(false);
    assert!(!window.has("Hint") && !window.has("Show me") && !window.paints("Rule"));
}

#[test]
fn the_six_rules_can_be_read_and_heard() {
    let mut window = Window::open();
    window.click("Learn").click("The six rules");
    assert!(
        window.paints("3. Take the centre") && window.has("Rule 3: Take the centre if you can.")
    );
    assert!(window.key(Key::Enter).has("First answer"));
}

#[test]
fn the_six_rules_are_no_help_in_a_puzzle_and_are_not_in_the_exam() {
    let mut window = Window::studying("Traps, 0 of 4");
    let board = window.board();
    assert!(!window.click("The six rules").has("Next lesson"));
    window.key(Key::Enter).shows(&board).answer(true);
    assert!(window.has("1 of 4"));
    assert!(
        !window
            .key(Key::Escape)
            .press("Exam, 0 of 5")
            .has("The six rules")
    );
}

#[test]
fn after_a_fork_the_card_asks_for_the_line() {
    let mut window = Window::studying("Fork, 0 of 5");
    let (square, _) = crate::strategy::best_move(window.attempt().game().position()).unwrap();
    window
        .keys(&square.to_string())
        .wait()
        .tells("Now make three in a line.");
    assert!(window.paints("Now make three") && !window.paints("two ways"));
}

#[test]
fn a_ladder_puzzle_is_told_with_the_order_of_its_marks() {
    Window::studying("Ladder, 0 of 18")
        .tells("The X marks vanish in this order")
        .tells("The O marks vanish in this order")
        .tells("Win in three moves");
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
    let before = window.model().record.controller().clone();
    window.key(Key::Escape).click("Learn").click("Fork, 0 of 5");
    for key in [Key::Z, Key::Y, Key::N, Key::R, Key::O] {
        window.ctrl(key);
    }
    window.answer(true).key(Key::Enter).answer(true);
    window
        .key(Key::Escape)
        .key(Key::Escape)
        .tells("Enter to continue");
    assert_eq!(window.model().record.controller(), &before);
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

//! A pupil takes the lessons.

use tempfile::TempDir;

use super::remember::launch;
use super::*;

use crate::engine::Mark;
use crate::learn::{Attempt, Lesson, Phase, Task};
use crate::strategy::solver::outcomes;
use crate::wording::Words;

impl Window {
    pub(super) fn attempt(&self) -> &Attempt {
        self.model().record.lesson_run().unwrap().attempt()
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
    window
        .answer(true)
        .says("Correct")
        .says("get this one again");
    assert!(
        window.paints("☆")
            && window
                .click("Next puzzle")
                .click("Hint")
                .signs()
                .contains('+')
    );
    window.answer(true).says("get this one again");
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
    window.says("get this one again").key(Key::Escape);
    assert!(window.has("Fork, 0 of 5") && window.paints("☆"));
}

#[test]
fn the_hint_for_a_trap_is_the_rule_and_the_exam_names_one_only_after_a_mistake() {
    Window::studying("Traps, 0 of 4")
        .click("Hint")
        .says("Rule ");
    let mut window = Window::studying("Exam, 0 of 5");
    assert!(
        window
            .ctrl(Key::I)
            .says("no help")
            .paints("that game again")
            && !window.paints("Rule")
    );
    window.answer(false).says("would have saved you");
    assert!(!window.has("Hint") && !window.has("Show me"));
    let Task::Follow(rule) = window.attempt().task() else {
        panic!()
    };
    let text = Words::default().task(Task::Follow(rule));
    assert!(
        window
            .says(&format!("ule {} would", rule.number()))
            .tells(&text)
            .paints(&text)
    );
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

#[test]
fn a_safe_answer_beside_the_rule_keeps_its_star_and_is_the_only_green_square() {
    let mut window = Window::sized(SIZE);
    window.press("Learn").press("First answer, 0 of 3");
    while window
        .attempt()
        .game()
        .position()
        .last_move()
        .unwrap()
        .number()
        % 2
        == 1
    {
        window.answer(true).key(Key::Enter);
    }
    let edge = window
        .attempt()
        .game()
        .position()
        .last_move()
        .unwrap()
        .number();
    let corner = if edge < 5 { 1 } else { 9 };
    window.keys(&corner.to_string()).wait();
    window.says("That is safe too. Rule 3 would take square 5.");
    assert!(window.attempt().is_unaided() && window.has("Square 5, empty, Rule 3"));
    assert!(
        window
            .words_in(window.place("Square 5,"))
            .contains(&"Rule 3".into())
    );
    assert_eq!(window.signs().matches('+').count(), 1);
}

#[test]
fn a_click_on_the_o_that_vanishes_gets_advice_and_nothing_red() {
    let mut window = Window::studying("Vanishing, 0 of 5");
    let square = window
        .attempt()
        .game()
        .position()
        .vanishing(Mark::O)
        .unwrap();
    window
        .keys(&square.to_string())
        .says("is taken until")
        .says("in a line with it");
    assert!(!window.signs().contains('-') && !window.model().message.is_refusal);
}

#[test]
fn a_large_picture_beside_the_board_says_that_it_is_an_example() {
    let mut window = Window::sized(vec2(1280.0, 800.0));
    window.press("Learn");
    for lesson in Lesson::iter() {
        let name = format!(
            "{}, 0 of {}",
            Words::default().lesson(lesson),
            lesson.size()
        );
        assert_eq!(
            window.press(&name).paints("Example"),
            lesson != Lesson::Exam
        );
        window.key(Key::Escape);
    }
}

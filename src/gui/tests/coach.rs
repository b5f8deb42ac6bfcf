//! Hint, outcomes and review.

use std::collections::BTreeMap;

use egui::{Context, Pos2, RawInput, Rect};

use super::layout::assert_legible;
use super::*;
use crate::engine::Rules;
use crate::engine::tests::{every_position, square};
use crate::gui::MIN_SIZE;
use crate::gui::canvas::Canvas;
use crate::gui::screens::annotations::{Annotations, Emphasis};
use crate::gui::screens::status_bar::StatusBar;
use crate::strategy::hint::hint;
use crate::strategy::review::mistake;
use crate::wording::coach;
use crate::wording::status::Status;

const FORKED: &str = "1593748";

impl Window {
    /// The outlines of the squares: `+` for good, `o` for neutral and `-` for bad.
    fn outlines(&self) -> String {
        let board = Annotations::of(&self.0.state().state);
        let sign = |number| match board.outline(square(number)) {
            Some(Emphasis::Good) => '+',
            Some(Emphasis::Neutral) => 'o',
            Some(Emphasis::Bad) => '-',
            None => '.',
        };
        (1..=9).map(sign).collect()
    }
}

#[test]
fn a_hint_marks_its_squares_until_the_position_changes() {
    let mut window = Window::playing("1593");
    window
        .click("Hint")
        .says("Play 7: it blocks O")
        .shows("X.O.O...X");
    assert_eq!(window.outlines(), "...o..+o.");
    assert_eq!(window.keys("1").outlines(), "-..o..+o.");
    window.click("Outcomes").says("Play 7");
    assert!(!window.keys("2").status().contains("Play 7"));
    assert_eq!(window.outlines(), ".........");
    assert_eq!(window.keys("5").outlines(), "....-....");
}

#[test]
fn the_coach_says_when_it_has_to_wait() {
    Window::choosing(&["Easy"])
        .keys("1")
        .ctrl(Key::I)
        .says("computer");
    Window::playing(X_WINS).ctrl(Key::I).says("game is over");
    Window::playing("1")
        .ctrl(Key::R)
        .says("Finish the game first");
}

#[test]
fn outcomes_are_read_with_their_squares_until_switched_off() {
    let mut window = Window::playing("159");
    window.click("Outcomes");
    assert!(window.has("Square 2, empty, Draws") && window.has("Square 3, empty, Loses in 2"));
    assert!(window.keys("3").has("Square 7, empty, Wins in 2"));
    assert!(window.ctrl(Key::N).has("Square 5, empty, Draws") && window.is_chosen("Outcomes"));
    assert!(window.ctrl(Key::O).has("Square 5, empty"));
}

#[test]
fn a_review_opens_on_the_mistake_and_changes_nothing() {
    let mut window = Window::playing(FORKED);
    window.click("Review").shows("X.O.O...X").scores([1, 0, 0]);
    window.says("Move 4: O played 3. Mistake! This lets X fork with 7. Square 2 would have drawn.");
    assert!(window.has("Square 3, O, Mistake") && window.has("Square 2, empty, Better"));
    assert_eq!(window.outlines(), ".+-...o..");

    window
        .send([Key::ArrowLeft; 6].map(tap).concat())
        .shows(".........");
    for step in [1, 2, 3, 4, 5, 6, 7, 7] {
        window.click("Next move").says(&format!("Move {step}:"));
        assert_eq!(window.status().contains("Mistake"), step == 4);
    }
    window.click("Previous move").keys("2").says("game is over");
    window
        .key(Key::Escape)
        .says("Player 1 (X) wins")
        .shows("X.OOO.XXX")
        .scores([1, 0, 0]);
}

#[test]
fn a_game_without_mistakes_is_praised() {
    let mut window = Window::playing("159287364");
    window.ctrl(Key::R).says("Move 9:").says("Well played");
    window.click("Back").says("draw");
}

#[test]
fn try_again_is_undoing_to_that_move() {
    let mut window = Window::playing(FORKED);
    window
        .click("Review")
        .click("Try again")
        .shows("X...O...X")
        .scores([0, 0, 0]);
    window.says("Player 2 (O)").click("Redo").shows("X.O.O...X");
}

#[test]
fn try_again_on_the_computers_move_goes_to_the_turn_before() {
    let mut window = Window::choosing(&["Perfect"]);
    window.keys("1").wait().keys("2").wait().keys("4").wait();
    window
        .click("Review")
        .key(Key::ArrowLeft)
        .says("Move 4: O played 3");
    window.click("Try again").wait().shows("X...O....");
}

#[test]
fn the_longest_sentences_of_each_kind_fit_the_smallest_window() {
    let mut longest: BTreeMap<String, String> = BTreeMap::new();
    for position in Rules::ALL.into_iter().flat_map(every_position) {
        let hinted = hint(position).map(|hint| coach::hint(&hint, position));
        let reviews = position
            .moves()
            .map(|(_, next)| coach::reviewed(next, mistake(&[position, next], 1)));
        for text in reviews.chain(hinted) {
            let kind = text.chars().filter(char::is_ascii_lowercase).collect();
            let known = longest.entry(kind).or_default();
            if text.len() > known.len() {
                *known = text;
            }
        }
    }
    let (ctx, mut bar) = (Context::default(), StatusBar::default());
    crate::gui::theme::install_font(&ctx);
    for text in longest.into_values() {
        let status = Status {
            text,
            ..Status::default()
        };
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, MIN_SIZE));
        let output = ctx.run_ui(
            RawInput {
                screen_rect,
                ..RawInput::default()
            },
            |ui| {
                let canvas = Canvas::new(ui, false);
                let (_, place) = StatusBar::split(&canvas);
                bar.show(&canvas, place, &status, 0);
            },
        );
        assert_legible(&output.shapes, ctx.content_rect());
        output.drop_without_applying_deltas();
    }
}

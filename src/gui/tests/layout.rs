//! Everything fits at every size, and a window at rest asks for no frames.

use std::time::Duration;

use egui::epaint::ClippedShape;
use egui::{Rect, Shape, ViewportId, vec2};

use super::*;
use crate::engine::tests::endless;
use crate::gui::MIN_SIZE;

const SIZES: [Vec2; 5] = [
    MIN_SIZE,
    SIZE,
    vec2(1280.0, 800.0),
    vec2(320.0, 900.0),
    vec2(900.0, 440.0),
];

/// Checks that all text is whole, large enough and clear of other text.
#[track_caller]
pub fn assert_legible(shapes: &[ClippedShape], window: Rect) {
    let mut places: Vec<Rect> = Vec::new();
    for clipped in shapes {
        let Shape::Text(shape) = &clipped.shape else {
            continue;
        };
        let (text, place) = (shape.galley.text(), shape.visual_bounding_rect());
        let size = shape.galley.job.sections[0].format.font_id.size;
        assert!(size >= 11.0, "{text:?} is {size} points in {window}");
        assert!(
            clipped.clip_rect.intersect(window).contains_rect(place),
            "{text:?} is cut"
        );
        assert!(
            !places.iter().any(|p| p.intersects(place)),
            "{text:?} overlaps"
        );
        places.push(place);
    }
}

impl Window {
    #[track_caller]
    pub(super) fn is_legible(&mut self) -> &mut Self {
        assert_legible(&self.0.output().shapes, self.0.ctx.content_rect());
        self
    }

    fn board_place(&self) -> Rect {
        self.0.get_by_label_contains("Board: ").rect()
    }
}

#[test]
fn the_board_is_square_centred_and_still() {
    for size in SIZES {
        let mut window = Window::sized(size);
        let board = window.key(Key::Enter).board_place();
        assert!((board.width() - board.height()).abs() < 0.5, "{board}");
        assert!((board.center().x - size.x / 2.0).abs() < 0.5, "{board}");
        for keys in ["5", "5", "q", "1397", "4", "2"] {
            assert_eq!(window.keys(keys).is_legible().board_place(), board);
        }
    }
}

#[test]
fn every_screen_is_legible_at_every_size() {
    for size in SIZES {
        let mut window = Window::sized(size);
        window.is_legible().key(Key::Enter).keys("5").is_legible();
        window.key(Key::Escape).keys("q").is_legible();
        for choice in [
            "Easy",
            "Medium",
            "Hard",
            "Perfect",
            "Misère",
            "Vanishing",
            "Take turns",
        ] {
            window.click(choice).is_legible();
        }
        window.click("Friend").key(Key::Enter).is_legible();
        window.ctrl(Key::O).ctrl(Key::I).is_legible();
        window.send(taps(&endless(90))).is_legible();
        window.click("Undo").is_legible().keys("7").is_legible();
        window
            .ctrl(Key::N)
            .keys("14253")
            .is_legible()
            .ctrl(Key::R)
            .is_legible();
        window
            .key(Key::F1)
            .is_legible()
            .send([Key::Escape; 3].map(tap).concat());
        window
            .click("Settings")
            .is_legible()
            .click("Reset scores")
            .is_legible();
    }
}

#[test]
fn a_window_at_rest_asks_for_no_frames() {
    for moves in ["", "5", "55", X_WINS] {
        let window = Window::playing(moves);
        let output = &window.0.output().viewport_output[&ViewportId::ROOT];
        assert_eq!(output.repaint_delay, Duration::MAX);
    }
}

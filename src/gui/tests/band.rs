//! The band behind a finished line.

use egui::epaint::{ColorMode, PathShape};
use egui::{Color32, Shape};

use super::*;
use crate::gui::theme::Palette;
use crate::gui::widgets::icon::Glyph;

impl Window {
    /// The strokes that are far wider than any mark's, each with its colour.
    fn wide_strokes(&self) -> Vec<(PathShape, Color32)> {
        let wide = |shape| match shape {
            Shape::Path(path)
                if path.stroke.width > 20.0
                    && let ColorMode::Solid(colour) = path.stroke.color =>
            {
                Some((path, colour))
            }
            _ => None,
        };
        self.shapes_in(Rect::EVERYTHING)
            .into_iter()
            .filter_map(wide)
            .collect()
    }

    /// The colours of the bands. A hollow band has two: its outline's, and then its inside's.
    pub(super) fn bands(&self) -> Vec<Color32> {
        self.wide_strokes()
            .into_iter()
            .map(|(_, colour)| colour)
            .collect()
    }

    fn middle_of(&self, square: u8) -> egui::Pos2 {
        self.place(&format!("Square {square},")).center()
    }
}

#[test]
fn each_of_the_eight_lines_gets_a_filled_band_with_room_around_its_marks() {
    let p = Palette::of(false, false);
    for moves in [
        "14253", "41526", "71829", "12457", "21548", "31629", "12539", "31527",
    ] {
        let window = Window::playing(moves);
        let [(band, colour)] = &window.wide_strokes()[..] else {
            panic!("{moves}")
        };
        let ends = [0, 4].map(|it| window.middle_of(moves.as_bytes()[it] - b'0'));
        assert!(
            *colour == p.x.colour
                && band
                    .points
                    .iter()
                    .zip(ends)
                    .all(|(a, b)| a.distance(b) < 1.0)
        );

        let square = window.place(&format!("Square {},", &moves[..1]));
        let reach = |shape: &Shape| match shape {
            Shape::Circle(tip) if tip.fill == p.background => {
                Some(tip.center.distance(square.center()) + tip.radius)
            }
            _ => None,
        };
        let reach = window
            .shapes_in(square)
            .iter()
            .filter_map(reach)
            .fold(0.0, f32::max);
        assert!(
            reach > 0.3 * square.width() && reach + 6.0 < band.stroke.width / 2.0,
            "{reach}"
        );
        assert!(band.stroke.width < square.width());
    }
}

#[test]
fn a_losing_line_is_hollow_and_red_with_a_thumb_down_whoever_made_it() {
    let p = Palette::of(false, false);
    for moves in [X_WINS, "142596"] {
        let mut window = Window::choosing(&["Misère"]);
        assert_eq!(window.keys(moves).bands(), [p.error, p.error_background]);
        assert_eq!(
            window.words_in(window.place("Board: ")),
            [char::from(Glyph::ThumbsDown).to_string()]
        );
    }
}

#[test]
fn the_band_grows_for_a_quarter_of_a_second_unless_animations_are_off() {
    for (animates, frames) in [(true, 11..=14), (false, 0..=0)] {
        let mut window = Window::playing("1425");
        window.set(|model| model.settings.animations = Some(animates));
        let end = window.middle_of(3);
        window.0.input_mut().events = taps("3");
        let mut is_short = || {
            window.0.step();
            window
                .wide_strokes()
                .first()
                .is_none_or(|(band, _)| band.points[1].distance(end) > 0.5)
        };
        let count = (0..50).take_while(|_| is_short()).count();
        assert!(frames.contains(&count), "{count}");
    }
}

//! What the board shows without a word.

use egui::{Color32, Shape};

use super::*;
use crate::engine::Mark;
use crate::gui::theme::Palette;
use crate::gui::widgets::icon::Glyph;

fn palette() -> &'static Palette {
    Palette::of(false, false)
}

impl Window {
    /// The shapes whose middle is in a place.
    pub(super) fn shapes_in(&self, place: Rect) -> Vec<Shape> {
        let all = self
            .0
            .output()
            .shapes
            .iter()
            .flat_map(|it| match &it.shape {
                Shape::Vec(shapes) => shapes.clone(),
                shape => vec![shape.clone()],
            });
        all.filter(|it| place.contains(it.visual_bounding_rect().center()))
            .collect()
    }

    /// The colour that fills the control with this in its name.
    pub(super) fn fill(&self, name: &str) -> Color32 {
        self.fill_of(self.place(name))
    }

    pub(super) fn fill_of(&self, place: Rect) -> Color32 {
        let fills = self
            .shapes_in(place)
            .into_iter()
            .filter_map(|shape| match shape {
                Shape::Rect(it) if (it.rect.size() - place.size()).length() < 2.0 => Some(it.fill),
                _ => None,
            });
        fills.last().unwrap()
    }

    fn status_fill(&self) -> Color32 {
        self.fill_of(self.0.get_by(|it| it.live() == Live::Polite).rect())
    }

    /// The colours of the strokes of marks on a square.
    pub(super) fn strokes(&self, square: u8) -> Vec<Color32> {
        let shapes = self.shapes_in(self.place(&format!("Square {square},")));
        let colour = |shape| match shape {
            Shape::Path(path) if path.stroke.width < 20.0 => match path.stroke.color {
                egui::epaint::ColorMode::Solid(colour) => Some(colour),
                egui::epaint::ColorMode::UV(_) => None,
            },
            Shape::Circle(circle) if !circle.stroke.is_empty() && circle.fill.a() == 0 => {
                Some(circle.stroke.color)
            }
            _ => None,
        };
        shapes.into_iter().filter_map(colour).collect()
    }

    pub(super) fn words_in(&self, place: Rect) -> Vec<String> {
        let text = |shape| match shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        };
        self.shapes_in(place).into_iter().filter_map(text).collect()
    }

    /// The coach's signs: `+` to play, `r` the reply, `!` to avoid, and `-` blamed.
    pub(super) fn signs(&self) -> String {
        let p = palette();
        let sign = |(square, mark): (u8, char)| {
            let shapes = self.shapes_in(self.place(&format!("Square {square},")));
            let has_outline = |colour| {
                shapes
                    .iter()
                    .any(|it| matches!(it, Shape::Rect(it) if it.stroke.color == colour))
            };
            if has_outline(p.error) {
                '-'
            } else if has_outline(p.good) {
                '+'
            } else if shapes
                .iter()
                .any(|it| matches!(it, Shape::Circle(it) if it.fill == p.error))
            {
                '!'
            } else if mark == '.' && !self.strokes(square).is_empty() {
                'r'
            } else {
                '.'
            }
        };
        (1..).zip(self.board().chars()).map(sign).collect()
    }

    fn count(&self, kind: impl Fn(&Shape) -> bool) -> usize {
        self.shapes_in(Rect::EVERYTHING)
            .iter()
            .filter(|it| kind(it))
            .count()
    }
}

#[test]
fn marks_are_drawn_in_their_colours_and_empty_squares_have_digits() {
    let (window, p) = (Window::playing("15"), palette());
    assert_eq!(window.strokes(1), [p.x.colour; 2]);
    assert_eq!(window.strokes(5), [p.o.colour]);
    assert_eq!(
        (window.strokes(9), window.words_in(window.place("Square 9"))),
        (vec![], vec!["9".into()])
    );
}

#[test]
fn the_last_move_has_a_tint_and_a_dot() {
    for (moves, last, other) in [
        ("1593", "Square 3", "Square 5"),
        ("9315", "Square 5", "Square 3"),
    ] {
        let window = Window::playing(moves);
        let dots = |name| {
            let is_dot = |it: &&Shape| matches!(it, Shape::Circle(it) if it.stroke.is_empty());
            window
                .shapes_in(window.place(name))
                .iter()
                .filter(is_dot)
                .count()
        };
        assert_eq!((window.fill(last), dots(last)), (palette().o.tint, 1));
        assert_eq!((window.fill(other), dots(other)), (palette().square, 0));
    }
}

#[test]
fn a_win_fills_its_lines_the_card_and_the_status_bar() {
    let (window, p) = (Window::playing("253648791"), palette());
    assert_eq!(window.fill("Score X"), p.x.colour);
    assert_eq!(window.strokes(1), [p.background; 2]);
    assert_ne!(window.strokes(5), [p.o.colour]);
    assert_eq!(
        (window.bands(), window.status_fill()),
        (vec![p.x.colour; 2], p.x.colour)
    );
}

#[test]
fn a_refusal_under_a_result_has_a_round_label_that_touches_nothing() {
    for size in super::layout::SIZES {
        for (moves, result) in [(X_WINS, "wins"), ("159287364", "draw")] {
            let mut window = Window::sized(size);
            let fill = window.key(Key::Enter).keys(moves).status_fill();
            assert_eq!(window.keys("7").is_legible().status_fill(), fill);
            let bar = window.0.get_by_role(Role::Status).rect();
            let [
                _,
                Shape::Text(headline),
                Shape::Rect(label),
                Shape::Text(refusal),
            ] = &window.shapes_in(bar)[..]
            else {
                panic!("{:?}", window.shapes_in(bar));
            };
            assert!(headline.galley.text().contains(result));
            assert!(refusal.galley.text().starts_with("The game is over"));
            assert!(label.fill == palette().error_background && label.corner_radius.nw > 8);
            let around = label.rect.expand(2.0);
            assert!(
                bar.contains_rect(around) && !around.intersects(headline.visual_bounding_rect())
            );
            assert!(
                label
                    .rect
                    .shrink(2.0)
                    .contains_rect(refusal.visual_bounding_rect())
            );
        }
    }
}

#[test]
fn a_draw_and_a_misere_line_look_unlike_a_win() {
    let (draw, p) = (Window::playing("159287364"), palette());
    assert_eq!(
        [draw.status_fill(), draw.fill("Draws"), draw.strokes(1)[0]],
        [p.quiet_text; 3]
    );
    let mut misere = Window::choosing(&["Misère"]);
    assert_eq!(misere.keys(X_WINS).bands(), [p.error, p.error_background]);
    assert_eq!(
        [misere.status_fill(), misere.fill("Score O")],
        [p.o.colour; 2]
    );
}

#[test]
fn a_refusal_is_in_the_error_colours_until_the_next_action() {
    let mut window = Window::playing("55");
    assert_eq!(window.wait().status_fill(), palette().error_background);
    assert_eq!(window.keys("1").status_fill(), palette().bar);
}

#[test]
fn the_focus_has_a_ring() {
    let mut window = Window::playing("");
    for name in ["Square 5, empty", "Hint"] {
        let place = window.place(name);
        let is_ring = |shape: &Shape| matches!(shape, Shape::Rect(it) if it.stroke.color == palette().text && it.rect.contains_rect(place));
        assert_eq!(
            (window.count(is_ring), window.focus(name).count(is_ring)),
            (0, 1)
        );
    }
}

#[test]
fn a_hint_draws_a_dashed_mark_its_lines_and_warnings() {
    // A stripe is in two parts, with a gap for the middle square's mark or digit.
    let is_stripe = |it: &Shape| matches!(it, Shape::LineSegment { stroke, .. } if Mark::BOTH.map(|mark| palette().stripe(mark)).contains(&stroke.color));
    let is_warning = |it: &Shape| matches!(it, Shape::Circle(it) if it.fill == palette().error);
    let mut window = Window::playing("159");
    assert_eq!(
        [
            window.ctrl(Key::I).count(is_stripe),
            window.count(is_warning)
        ],
        [2, 2]
    );
    assert_eq!(
        [window.keys("3").count(is_stripe), window.count(is_warning)],
        [0, 0]
    );
    assert_eq!(
        [
            window.ctrl(Key::I).count(is_stripe),
            window.strokes(7).len()
        ],
        [6, 6]
    );
    assert_ne!(window.strokes(7), window.strokes(1));
    for square in [1, 5, 7, 9] {
        let mark = window
            .place(&format!("Square {square},"))
            .scale_from_center(0.55);
        let touches = |it: &Shape| matches!(it, Shape::LineSegment { points, .. } if points.iter().any(|&end| mark.contains(end)));
        assert_eq!(window.count(|it| is_stripe(it) && touches(it)), 0);
    }
}

#[test]
fn outcomes_tint_their_squares_and_count_the_replies_that_lose() {
    let mut window = Window::playing("");
    let corner = window.ctrl(Key::O).place("Square 1");
    assert_eq!(
        window.words_in(corner),
        ["1", "Draws", "7 ways for O to lose"]
    );
    assert_eq!(
        window.keys("1593").fill("Square 7"),
        palette().good_background
    );
    assert_eq!(window.fill("Square 2"), palette().error_background);
}

#[test]
fn only_a_persons_win_is_celebrated_and_only_with_animations() {
    let frames_to_end = |window: &mut Window, last: &str| {
        window.0.input_mut().events = taps(last);
        window.0.run()
    };
    assert!((45..70).contains(&frames_to_end(&mut Window::playing("1425"), "3")));
    assert!(frames_to_end(&mut Window::playing("15928736"), "4") < 15);
    let mut still = Window::playing("1425");
    assert!(
        frames_to_end(
            still.set(|model| model.settings.animations = Some(false)),
            "3"
        ) < 5
    );
    let mut lost = Window::choosing(&["Perfect"]);
    lost.keys("1")
        .wait()
        .keys("2")
        .wait()
        .keys("4")
        .wait()
        .says("Computer (O) wins");
    assert!(!lost.celebrates());
}

fn glyph(icon: Glyph) -> String {
    char::from(icon).into()
}

#[test]
fn each_result_has_its_picture_and_the_computers_win_is_quiet() {
    Window::playing(X_WINS).writes(&glyph(Glyph::PartyPopper));
    Window::playing("159287364").writes(&glyph(Glyph::Handshake));
    let mut lost = Window::choosing(&["Perfect"]);
    lost.keys("1").wait().keys("2").wait().keys("4").wait();
    lost.writes(&glyph(Glyph::Bot)).says("Computer (O) wins.");
    let p = palette();
    assert_eq!(
        [lost.status_fill(), lost.fill("Score O")],
        [p.bar, p.o.tint]
    );
}

#[test]
fn opponents_are_told_apart_by_pictures_that_are_no_part_of_their_names() {
    let window = Window::open();
    let picture = |name| window.words_in(window.node(name).rect());
    assert_eq!(picture("Friend"), [&glyph(Glyph::Users), "Friend"]);
    assert_eq!(picture("Hard"), [&glyph(Glyph::Bot), "Hard"]);
    for (level, full) in ["Easy", "Medium", "Hard", "Perfect"].into_iter().zip(1..) {
        let dots = window.shapes_in(window.node(level).rect());
        let is_full = |it: &&Shape| matches!(it, Shape::Circle(it) if it.fill == palette().text);
        assert_eq!(dots.iter().filter(is_full).count(), full);
    }
    assert_eq!(picture("Start"), [&glyph(Glyph::Play), "Start"]);
}

#[test]
fn a_hovered_choice_does_not_look_chosen() {
    let mut window = Window::open();
    let [friend, easy, hard] = ["Friend", "Easy", "Hard"].map(|name| window.node(name).rect());
    window.send(vec![Event::PointerMoved(easy.center())]);
    let [chosen, hovered, plain] = [friend, easy, hard].map(|it| window.fill_of(it));
    assert!(chosen != hovered && hovered != plain && plain != chosen);
}

#[test]
fn a_square_lights_up_only_once_the_pointer_has_moved_on_this_position() {
    let (mut window, p) = (Window::playing(""), palette());
    let spot = window.place("Square 9").center();
    assert_eq!(
        window
            .send(vec![Event::PointerMoved(spot)])
            .fill("Square 9"),
        p.x.tint
    );
    assert_eq!(window.keys("1").fill("Square 9"), p.square);
    window.send(vec![Event::PointerMoved(spot + vec2(2.0, 0.0))]);
    assert_eq!(window.fill("Square 9"), p.o.tint);
}

#[test]
fn dots_and_names_say_how_long_a_vanishing_mark_has_left() {
    let mut window = Window::choosing(&["Vanishing"]);
    window.keys("123458");
    let names = [
        "Square 1, X, vanishes next",
        "Square 3, X, vanishes in 2",
        "Square 5, X, vanishes in 3",
    ];
    for (name, dots) in names.into_iter().zip(1..) {
        let is_full = |it: &Shape| matches!(it, Shape::Circle(it) if it.fill == it.stroke.color);
        assert_eq!(
            window
                .shapes_in(window.node(name).rect())
                .iter()
                .filter(|it| is_full(it))
                .count(),
            dots
        );
    }
    let is_plain_dot = |it: &Shape| matches!(it, Shape::Circle(it) if it.stroke.is_empty());
    assert!(
        !window
            .shapes_in(window.place("Square 8,"))
            .iter()
            .any(is_plain_dot)
    );
    window
        .ctrl(Key::B)
        .tells("X marks vanish in this order: 1, 3, 5.")
        .tells("order: 2, 4, 8.");
}

#[test]
fn someone_who_uses_the_mouse_is_not_shown_enter_but_a_reader_still_hears_it() {
    let mut window = Window::playing("1425");
    window
        .click("Square 3, empty")
        .says("wins")
        .tells("Press Enter");
    assert!(!window.visible_status().contains("Enter"));
    assert!(!window.click("Menu").visible_status().contains("Enter"));
    window.key(Key::Escape).says("Press Enter to start.");
}

#[test]
fn the_computers_band_is_hollow_and_its_marks_keep_their_colour() {
    let mut lost = Window::choosing(&["Perfect"]);
    lost.keys("1").wait().keys("2").wait().keys("4").wait();
    let o = palette().o;
    assert_eq!(
        (lost.bands(), lost.strokes(3)),
        (vec![o.colour, o.tint], vec![o.colour])
    );
}

#[test]
fn in_the_exam_the_saving_rules_square_shows_a_dashed_x_and_nothing_else() {
    let mut window = Window::studying("Exam, 0 of 5");
    while window.board().replace('.', "") != "O"
        || window.board().find('O').unwrap() % 2 == 1
        || window.board().find('O') == Some(4)
    {
        window.answer(true).key(Key::Enter);
    }
    window
        .keys("2")
        .says("Rule 3 would have saved you, on square 5.");
    assert_eq!(
        (window.strokes(5).len(), window.signs().remove(4)),
        (6, '+')
    );
    assert!(window.signs().matches('r').count() <= 1 && window.has("Square 5, empty, Rule 3"));
}

#[test]
fn a_second_click_on_the_highlighted_button_costs_nothing_and_nothing_lights_up() {
    for size in &super::layout::SIZES[..3] {
        for lesson in ["Win, 0 of 5", "Traps, 0 of 4", "Exam, 0 of 5"] {
            let mut window = Window::sized(*size);
            window.press("Learn").press(lesson);
            for (is_right, button) in [(false, "Try again"), (true, "Next puzzle")] {
                let place = window.answer(is_right).place(button);
                let before = window.click(button).model().record.clone();
                assert_eq!(window.place("Next puzzle"), place);
                assert!(!window.is_highlighted("Next puzzle"));
                window
                    .skip(0.6)
                    .send(super::clicks::click_at(place.center()));
                assert!(window.model().record == before && window.board().len() == 9);
            }
        }
    }
    let mut window = Window::open();
    let back = window.click("Settings").place("Back");
    assert_eq!(window.fill_of(back), palette().accent().colour);
    window.send(vec![Event::PointerMoved(back.center())]);
    assert_ne!(window.fill_of(back), palette().accent().colour);
}

#[test]
fn each_card_paints_its_own_sides_wins() {
    let window = Window::playing(X_WINS);
    assert_eq!(window.words_in(window.place("Score X")), ["1", "Player 1"]);
    assert_eq!(window.words_in(window.place("Score O")), ["0", "Player 2"]);
}

#[test]
fn a_players_row_and_page_paint_each_count_in_its_own_column() {
    let mut window = Window::studying("Win, 0 of 5");
    window
        .answer(true)
        .key(Key::Escape)
        .key(Key::Escape)
        .names(["", "Leo"]);
    for game in [X_WINS, X_WINS, X_WINS, "159287364", "159287364"] {
        window.press("Start").keys(game).key(Key::Escape);
    }
    let row = window.press("Players").row("Guest");
    assert_eq!(
        window.words_in(window.place(&row)),
        ["Guest", "1", "3", "2", "0"]
    );
    window.press(&row);
    assert_eq!(
        window.words_in(window.place("Friends: ")),
        ["Friends", "3", "2", "0"]
    );
}

#[test]
fn learn_says_which_lesson_enter_opens() {
    let mut window = Window::open();
    window.press("Learn").says("Enter to open Win");
    window.focus("Fork, 0 of 5").says("Enter to open Fork");
}

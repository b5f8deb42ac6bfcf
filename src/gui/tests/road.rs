//! A pupil who presses only the highlighted button, in the smallest window.

use egui::Shape;

use super::clicks::click_at;
use super::*;
use crate::gui::platform::placement::MIN_SIZE;
use crate::gui::theme::{BUTTON_HEIGHT, Palette};
use crate::gui::widgets::button::Look;
use crate::learn::Lesson;
use crate::players::Name;
use crate::strategy::best_move;
use crate::wording::Words;

struct Pupil {
    window: Window,
    uses_mouse: bool,
    /// The titles of the screens that have come up.
    seen: Vec<String>,
}

impl Pupil {
    fn new(uses_mouse: bool) -> Self {
        let mut window = Window::sized(MIN_SIZE);
        window.set(|model| {
            model.settings.animations = Some(false);
            model
                .record
                .apply(Command::SeatByName(
                    crate::controller::Seat::Solo,
                    Name::new("Ada"),
                ))
                .unwrap();
        });
        if uses_mouse {
            window.click("Learn");
        } else {
            window.focus("Learn").key(Key::Enter);
        }
        Self {
            window,
            uses_mouse,
            seen: Vec::new(),
        }
    }

    /// The place of the button that is filled with the accent's colour.
    fn highlighted(&self) -> Option<Rect> {
        let fills = Look::Primary
            .surfaces(Palette::of(false, false))
            .map(|it| it.fill);
        let shapes = self.window.0.output().shapes.iter();
        let mut filled = shapes.filter_map(|it| match &it.shape {
            Shape::Rect(shape) if fills.contains(&shape.fill) => Some(shape.rect),
            _ => None,
        });
        // A winning square and a winner's card have that colour too.
        filled.find(|it| (it.height() - BUTTON_HEIGHT).abs() < 1.0)
    }

    /// Presses the highlighted button, or plays a right move if there is none.
    fn step(&mut self) {
        let (place, key) = if let Some(place) = self.highlighted() {
            (place, tap(Key::Enter))
        } else {
            let (square, _) = best_move(self.window.attempt().game().position()).unwrap();
            (
                self.window.place(&format!("Square {square}, empty")),
                taps(&square.to_string()),
            )
        };
        self.window.assert_in_view(place);
        let events = if self.uses_mouse {
            click_at(place.center())
        } else {
            key
        };
        self.window.send(events).skip(0.6);
        let title = self.title();
        if self.seen.last() != Some(&title) {
            self.seen.push(title);
        }
    }

    fn title(&self) -> String {
        self.window
            .0
            .state()
            .screens
            .top()
            .title(self.window.model())
    }

    fn steps_until(&mut self, has_arrived: impl Fn(&Self) -> bool) {
        let mut goes_on = crate::testing::bounded();
        while goes_on(!has_arrived(self)) {
            self.step();
        }
    }

    fn can_play_perfect(&self) -> bool {
        self.window.has("Play Perfect")
    }
}

impl Window {
    #[track_caller]
    pub(super) fn assert_in_view(&self, place: Rect) {
        let bar = self.0.get_by_role(Role::Status).rect();
        assert!(
            self.0
                .ctx
                .content_rect()
                .with_max_y(bar.top())
                .contains_rect(place),
            "{place}"
        );
    }
}

#[test]
fn the_highlighted_button_leads_through_the_rules_to_a_game_against_perfect() {
    for uses_mouse in [false, true] {
        let mut pupil = Pupil::new(uses_mouse);
        pupil.steps_until(Pupil::can_play_perfect);
        let finale = pupil
            .window
            .says("You passed the exam!")
            .says("New trophy: Exam passed");
        assert!(finale.celebrates() && finale.paints("Ada is unbeatable!"));
        pupil.step();
        assert_eq!(
            pupil.seen,
            [
                "Win, Ada",
                "Block, Ada",
                "Fork, Ada",
                "The six rules",
                "First answer, Ada",
                "Traps, Ada",
                "Exam, Ada",
                "Exam",
                "Game"
            ]
        );
        assert!(pupil.window.shows(".........").paints("Perfect"));
        assert_eq!(
            pupil.window.model().record.game().setup().rules,
            crate::engine::RuleSet::Classic
        );
        assert!(pupil.window.key(Key::Escape).has("Start"));
    }
}

#[test]
fn after_the_exam_it_leads_through_the_challenges() {
    let mut pupil = Pupil::new(false);
    pupil.steps_until(Pupil::can_play_perfect);
    pupil.seen.clear();
    let window = pupil.window.click("Done").writes("Next: Plan ahead");
    assert!(window.place("Plan ahead, 0 of 5").bottom() < window.place("Next lesson").top());
    window.assert_in_view(window.place("Plan ahead, 0 of 5"));
    pupil.steps_until(Pupil::can_play_perfect);
    let challenges = Lesson::iter().filter(|it| !it.is_on_the_road());
    let titles: Vec<String> = challenges
        .map(|it| Words::default().lesson(it) + ", Ada")
        .collect();
    assert_eq!(pupil.seen, titles);
    pupil
        .window
        .says("You climbed the ladder!")
        .says("New trophy");
    pupil.step();
    assert!(
        pupil.window.paints("Vanishing") && pupil.window.says("Ada (X) starts").paints("Perfect")
    );
    pupil
        .window
        .key(Key::Escape)
        .press("Learn")
        .says("finished every lesson");
    pupil.window.press("Win, 5 of 5").tells("0 of 5");
}

#[test]
fn all_six_rules_are_in_view_in_the_usual_window_and_on_a_projector() {
    for size in [SIZE, vec2(1920.0, 1080.0)] {
        let mut window = Window::sized(size);
        window.press("Learn").press("The six rules");
        assert!(window.place("Rule 6").bottom() < window.place("Next lesson").top());
    }
}

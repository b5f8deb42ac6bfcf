//! The second click of a double click never presses a control of the page or dialog that the first opens.

use super::class::pupils;
use super::clicks::click_at;
use super::*;

/// A class that has a copy, a finished game and a tournament with one result.
fn busy(size: Vec2) -> Window {
    let mut window = Window::sized(size);
    window.set(|model| model.settings.animations = Some(false));
    window
        .press("Players")
        .press("Add a class")
        .send(vec![Event::Paste(pupils(9))]);
    window.types("Class name", taps("5b")).press("Done");
    window
        .press(&window.row("Pupil 9"))
        .press("Remove")
        .press("Yes, remove");
    window.press("Tournament").key(Key::Enter).keys(X_WINS);
    window.key(Key::Escape).key(Key::Escape).key(Key::Escape);
    window
}

impl Window {
    /// The middle of each button that is in view and can be pressed.
    fn buttons(&self) -> Vec<egui::Pos2> {
        let bar = self.0.get_by_role(Role::Status).rect();
        let all = self
            .0
            .query_all_by(|it| it.role() == Role::Button && !it.is_disabled());
        all.map(|it| it.rect().center())
            .filter(|it| it.y < bar.top())
            .collect()
    }

    /// Presses the first button whose name begins like each of these.
    fn follows(&mut self, way: &[&str]) -> &mut Self {
        for start in way {
            let all = self
                .0
                .query_all_by(|it| it.role() == Role::Button && !it.is_disabled());
            let mut names: Vec<String> = all.filter_map(|it| it.accesskit_node().label()).collect();
            names.retain(|it| it.starts_with(start));
            self.press(&names[0]);
        }
        self
    }
}

/// The ways from the start screen to the screens whose buttons lead elsewhere.
const WAYS: [&[&str]; 17] = [
    &[],
    &["Start"],
    &["Options"],
    &["X: "],
    &["Settings"],
    &["Settings", "Reset scores"],
    &["Learn"],
    &["Learn", "Traps"],
    &["Players"],
    &["Players", "Pupil 1,"],
    &["Players", "Classes"],
    &["Players", "Bring back"],
    &["Players", "Add a class"],
    &["Players", "New player"],
    &["Tournament"],
    &["Tournament", "Next match"],
    &["Tournament", "Pupil 1 against"],
];

fn assert_no_second_click_counts(size: Vec2) {
    for way in WAYS {
        let mut opening = 0;
        for spot in busy(size).follows(way).buttons() {
            let mut window = busy(size);
            let before = window.follows(way).screen();
            window.send(click_at(spot));
            let state = |it: &Window| {
                (
                    it.screen(),
                    it.status(),
                    it.model().record.clone(),
                    it.model().choices,
                    it.model().settings.clone(),
                )
            };
            let opened = state(&window);
            if opened.0 != before {
                opening += 1;
                assert!(
                    state(window.send(click_at(spot))) == opened,
                    "{way:?} at {spot} in {size}"
                );
            }
        }
        assert!(opening > 0, "{way:?}");
    }
}

#[test]
fn no_second_click_counts_on_another_screen_in_the_usual_window() {
    assert_no_second_click_counts(SIZE);
}

#[test]
fn no_second_click_counts_on_another_screen_on_a_projector() {
    assert_no_second_click_counts(vec2(1280.0, 800.0));
}

#[test]
fn a_double_click_on_any_part_of_a_match_enters_no_result() {
    let mut window = Window::in_tournament(vec2(1280.0, 800.0), &pupils(24));
    for name in window.matches() {
        for across in [0.1, 0.9, 0.98] {
            let spot = window.node(&name).rect().lerp_inside(vec2(across, 0.5));
            window
                .skip(0.6)
                .send([click_at(spot), click_at(spot)].concat());
            assert_eq!(window.screen(), "MatchResult", "{name}");
            assert!(
                !window
                    .key(Key::Escape)
                    .model()
                    .record
                    .tournament()
                    .unwrap()
                    .has_begun()
            );
        }
    }
}

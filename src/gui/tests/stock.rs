//! egui's own widgets work on a screen, with no code of ours around them.

use egui::{Id, Slider, Ui};
use tempfile::TempDir;

use super::clicks::button;
use super::*;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Closing, Reaction, Screen};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::page;
use crate::save::tests::open;

#[derive(Default)]
struct Stock {
    presses: u8,
    level: u8,
}

impl Screen for Stock {
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let back = Button::back(&model.words());
        page::show(ui, &[vec![&back]], |ui| {
            if ui.button("Count").clicked() {
                self.presses += 1;
            }
            ui.checkbox(&mut model.settings.sound, "Beep");
            ui.add(
                Slider::new(&mut self.level, 0..=10)
                    .show_value(false)
                    .text("Level"),
            );
            ui.add_space(1000.0);
            _ = ui.button("Far down");
        });
        back.clicked().then(Reaction::back)
    }

    fn title(&self, _model: &Model) -> String {
        "Stock".into()
    }

    fn status(&self, _focus: Option<Id>, _model: &Model) -> Status {
        Status {
            text: format!("{} presses, level {}.", self.presses, self.level),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::back(&model.words()).id
    }
}

fn stock(store: Store) -> Window {
    let mut window = Window::with(store, SIZE);
    window
        .0
        .state_mut()
        .screens
        .open(Box::new(Stock::default()), Closing::None);
    window.send(Vec::new());
    window
}

#[test]
fn the_mouse_clicks_and_drags_them_and_their_changes_are_saved() {
    let folder = TempDir::new().unwrap();
    let mut window = stock(open(&folder));
    window.click("Count").says("1 presses").click("Beep");
    let file = std::fs::read_to_string(folder.path().join("save.json")).unwrap();
    assert!(file.contains(r#""sound": false"#), "{file}");

    let (count, rail) = (
        window.place("Count"),
        window.0.get_by_role(Role::Slider).rect(),
    );
    window
        .send(button(count.center(), true))
        .send(button(count.center() + vec2(200.0, 0.0), false));
    window.says("1 presses");
    window.send(button(rail.left_center() + vec2(2.0, 0.0), true));
    window
        .send(vec![Event::PointerMoved(rail.center())])
        .says("level 5");
    window.send(button(rail.center(), false)).says("level 5");
}

#[test]
fn tab_enter_space_and_the_arrows_work_them() {
    let mut window = stock(Store::default());
    window
        .key(Key::Tab)
        .key(Key::Enter)
        .key(Key::Space)
        .says("2 presses");
    assert!(!window.key(Key::ArrowDown).key(Key::Space).is_chosen("Beep"));
    assert!(window.key(Key::Enter).is_chosen("Beep"));
    window
        .key(Key::Tab)
        .key(Key::ArrowRight)
        .key(Key::ArrowRight)
        .says("level 2");
    window.key(Key::ArrowLeft).says("level 1");
    window.keys("q").says("does nothing");

    assert_eq!(window.key(Key::ArrowDown).focused().unwrap(), "Far down");
    assert!(window.place("Far down").bottom() < window.place("Back").top());
    assert_eq!(window.key(Key::Tab).focused().unwrap(), "Back");
    assert_eq!(window.key(Key::Tab).focused().unwrap(), "Count");
    assert!(window.place("Count").top() >= 0.0);
}

#[test]
fn a_screen_reader_works_them() {
    let mut window = stock(Store::default());
    assert!(
        !window
            .press("Count")
            .says("1 presses")
            .press("Beep")
            .is_chosen("Beep")
    );
    let (target_node, target_tree) = window.0.get_by_role(Role::Slider).accesskit_node().locate();
    let increment = egui::accesskit::ActionRequest {
        action: egui::accesskit::Action::Increment,
        target_node,
        target_tree,
        data: None,
    };
    window
        .send(vec![Event::AccessKitActionRequest(increment)])
        .says("level 1");
}

//! What every text field does alike.

use super::clicks::button;
use super::*;

/// Each field's name, and the buttons that lead to it from the start screen.
const FIELDS: [(&str, &[&str]); 5] = [
    ("Name for X", &["X: Player 1"]),
    ("Name for O", &["O: Player 2"]),
    ("Name", &["Players", "New player"]),
    ("Class name", &["Players", "Add a class"]),
    ("Names", &["Players", "Add a class"]),
];

impl Window {
    fn at_field(field: &str, way: &[&str], text: &str) -> Self {
        let mut window = Self::open();
        for name in way {
            window.press(name);
        }
        window.types(field, vec![Event::Paste(text.into())]);
        window
    }

    pub(super) fn field<'a>(&'a self, name: &'a str) -> egui_kittest::Node<'a> {
        let mut labelled = self.0.query_all_by_label(name);
        labelled
            .find(|it| it.accesskit_node().is_text_input())
            .unwrap()
    }
}

#[test]
fn a_drag_selects_text_in_every_field() {
    for (field, way) in FIELDS {
        let mut window = Window::at_field(field, way, "Alexandra");
        let place = window.field(field).rect();
        let from = place.left_top() + vec2(1.0, 14.0);
        window.send(button(from, true));
        for distance in [20.0, 200.0] {
            window.send(vec![Event::PointerMoved(from + vec2(distance, 0.0))]);
        }
        window
            .send(button(from + vec2(200.0, 0.0), false))
            .keys("bo");
        assert_eq!(window.field(field).value().unwrap(), "bo", "{field}");
    }
}

#[test]
fn every_way_of_pasting_is_filtered_in_every_field() {
    for (field, way) in FIELDS {
        let mut window = Window::at_field(field, way, "A\0");
        let pos = window.field(field).rect().right_top() + vec2(-20.0, 14.0);
        let (target_node, target_tree) = window.field(field).accesskit_node().locate();
        window.send(vec![Event::PointerMoved(pos)]);
        window.send(vec![Event::MiddleClickPaste {
            pos,
            text: "\0n".into(),
        }]);
        window.send(vec![Event::Ime(egui::ImeEvent::Commit("n\u{1b}".into()))]);
        window.send(vec![Event::AccessKitActionRequest(
            egui::accesskit::ActionRequest {
                action: egui::accesskit::Action::ReplaceSelectedText,
                target_node,
                target_tree,
                data: Some(egui::accesskit::ActionData::Value("\0a".into())),
            },
        )]);
        assert_eq!(window.field(field).value().unwrap(), "Anna", "{field}");
    }
}

#[test]
fn paste_begins_on_a_new_line_and_says_when_there_is_nothing_to_paste() {
    let mut window = Window::at_field("Names", &["Players", "Add a class"], "Di Wu");
    window
        .key(Key::Home)
        .press("Paste")
        .says("nothing to paste");
    for _ in 0..2 {
        window.node("Paste").click_accesskit();
        window.0.step();
        window.send(vec![Event::Paste("Ann Lee\r\nCy Diaz".into())]);
    }
    window.says("3 players will be added").keys("s");
    assert_eq!(
        window.field("Names").value().unwrap(),
        "Di Wu\nAnn Lee\nCy Diaz\nAnn Lee\nCy Diazs"
    );
}

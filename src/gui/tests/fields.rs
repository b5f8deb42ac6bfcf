//! What every text field does alike.

use super::clicks::button;
use super::*;

/// Each field's name, and the buttons that lead to it from the start screen.
pub const FIELDS: [(&str, &[&str]); 5] = [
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

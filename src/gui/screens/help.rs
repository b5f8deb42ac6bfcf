//! How to play: three pictures, the rules, the coach's signs, and the keys from the list that
//! binds them.

use egui::accesskit::Role;
use egui::{Frame, RichText, Sense, Ui, UiBuilder, Vec2, WidgetInfo};

use super::View;
use crate::engine::{Mark, Position, Rules, Square};
use crate::gui::action::{Action, SHORTCUTS};
use crate::gui::state::Picture;
use crate::gui::theme::{self, BODY, GAP, HEADING, Palette, RADIUS, SMALL};
use crate::gui::widgets::{self, board};
use crate::strategy::{Sketch, hint};
use crate::wording::Words;

pub fn show(ui: &mut Ui, view: View<'_>) {
    let words = view.words;
    view.page(ui, "help", &[&[Action::Back]], |ui| {
        widgets::heading(ui, &words.text("help"), HEADING);
        ui.columns_const(|[line, block, fork]| {
            picture(
                line,
                words,
                &[1, 4, 5, 6, 9],
                ["picture-line", "picture-line-about"],
            );
            picture(
                block,
                words,
                &[4, 1, 8, 2],
                ["block", "picture-block-about"],
            );
            picture(fork, words, &[1, 2, 5, 9], ["fork", "picture-fork-about"]);
        });
        for rules in Rules::ALL {
            topic(ui, words, &words.rules(rules), &words.rules_in_full(rules));
        }
        topic(ui, words, &words.text("hint"), &words.text("hint-about"));
        topic(
            ui,
            words,
            &words.text("outcomes"),
            &words.text("outcomes-about"),
        );

        ui.label(theme::bold(words.text("keys"), BODY));
        let plain = [
            ["keys-digits", "keys-digits-about"],
            ["keys-focus", "keys-focus-about"],
            ["keys-press", "keys-press-about"],
        ];
        let plain = plain.map(|row| row.map(|id| words.text(id)));
        let bound = |&(action, _): &(Action, _)| Some([action.keys(words)?, action.label(words)]);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, row) in plain
            .into_iter()
            .chain(SHORTCUTS.iter().filter_map(bound))
            .enumerate()
        {
            key(ui, words, &row, index % 2 == 0);
        }
        ui.add_space(GAP);
    });
}

/// The position after these moves.
pub fn after(start: Position, moves: &[u8]) -> Position {
    let squares = moves.iter().filter_map(|&number| Square::new(number));
    squares.fold(start, |it, square| it.play(square).unwrap_or(it))
}

/// Adds contents that Tab stops at, and that a screen reader reads as one `label: text`.
fn passage(ui: &mut Ui, words: &Words, [label, text]: [&str; 2], contents: impl FnOnce(&mut Ui)) {
    let scope = UiBuilder::new().sense(Sense::focusable_noninteractive());
    let whole = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui);
    };
    let response = ui.scope_builder(scope, whole).response;
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words.labelled(label, text)));
    widgets::stop_at(ui, &response);
}

/// A position with the coach's hint, and what it shows.
fn picture(ui: &mut Ui, words: &Words, moves: &[u8], ids: [&str; 2]) {
    let mut picture = Picture::of(after(Position::new(Rules::Classic, Mark::X), moves));
    if let Some(hint) = hint::hint(picture.position) {
        picture.sketch = Sketch::of_hint(hint, picture.position);
    }
    let [name, about] = ids.map(|id| words.text(id));
    passage(ui, words, [&name, &about], |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let (_, rect) = ui.allocate_space(Vec2::splat(ui.available_width()));
        board::illustration(ui, rect.shrink(GAP / 2.0), &picture, words);
        ui.vertical_centered(|ui| {
            ui.label(theme::bold(&name, BODY));
            ui.label(theme::note(ui, &about));
        });
    });
}

fn topic(ui: &mut Ui, words: &Words, name: &str, text: &str) {
    passage(ui, words, [name, text], |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(theme::bold(name, BODY));
        ui.label(RichText::new(text).size(SMALL));
    });
}

fn key(ui: &mut Ui, words: &Words, [keys, meaning]: &[String; 2], is_striped: bool) {
    let p = Palette::in_use(ui);
    let frame = Frame::NONE
        .corner_radius(RADIUS / 2.0)
        .inner_margin(GAP / 2.0);
    let frame = if is_striped { frame.fill(p.bar) } else { frame };
    passage(ui, words, [keys, meaning], |ui| {
        frame.show(ui, |ui| {
            ui.columns_const(|[left, right]| {
                for (column, text) in [(left, keys), (right, meaning)] {
                    column.vertical(|ui| ui.label(RichText::new(text).size(SMALL)));
                }
            });
        });
    });
}

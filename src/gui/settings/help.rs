//! How to play: three pictures, the rules, the coach's signs, and the keys from the list that
//! binds them.

use egui::{Frame, RichText, Ui};
use strum::IntoEnumIterator;

use crate::engine::{Mark, Position, RuleSet};
use crate::gui::game::board;
use crate::gui::input::Shortcut;
use crate::gui::screen::reading::Reading;
use crate::gui::theme::{self, BODY, GAP, RADIUS};
use crate::gui::widgets::{page, passage};
use crate::strategy::Picture;
use crate::wording::{Words, say};

pub const PAGE: Reading = Reading {
    title: |words| say!(words, "help"),
    body,
    next: None,
};

fn body(ui: &mut Ui, words: &Words) {
    page::columns(ui, 2, |ui, column| {
        if column == 0 {
            pictures(ui, words);
            topics(ui, words);
        } else {
            keys(ui, words);
        }
    });
    ui.add_space(GAP);
}

/// Three positions with the coach's hint, and what each shows.
fn pictures(ui: &mut Ui, words: &Words) {
    let all: [(&[u8], String, String); 3] = [
        (
            &[1, 4, 5, 6, 9],
            say!(words, "picture-line"),
            say!(words, "picture-line-about"),
        ),
        (
            &[4, 1, 8, 2],
            say!(words, "block"),
            say!(words, "picture-block-about"),
        ),
        (
            &[1, 2, 5, 9],
            say!(words, "fork"),
            say!(words, "picture-fork-about"),
        ),
    ];
    ui.columns(all.len(), |columns| {
        for (ui, (moves, name, about)) in columns.iter_mut().zip(all) {
            let picture = Picture::hinted(Position::new(RuleSet::Classic, Mark::X).after(moves));
            passage(ui, &words.labelled(&name, &about), |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                ui.vertical_centered(|ui| {
                    ui.add_space(GAP / 2.0);
                    board::illustration(
                        ui,
                        (ui.available_width() - GAP).min(96.0),
                        &picture,
                        words,
                    );
                    ui.add_space(GAP / 2.0);
                    ui.label(theme::bold(name, BODY));
                    ui.label(theme::note(ui, about));
                });
            });
        }
    });
}

fn topics(ui: &mut Ui, words: &Words) {
    let size = theme::small_text(ui).min(BODY);
    let mut topics: Vec<[String; 2]> = RuleSet::iter()
        .map(|it| [words.rules(it), words.rules_in_full(it)])
        .collect();
    topics.push([say!(words, "hint"), say!(words, "hint-about")]);
    topics.push([say!(words, "outcomes"), say!(words, "outcomes-about")]);
    topics.push([say!(words, "players"), say!(words, "players-about")]);
    topics.push([say!(words, "tournament"), say!(words, "tournament-about")]);
    for [name, text] in topics {
        passage(ui, &words.labelled(&name, &text), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(theme::bold(name, BODY));
            ui.label(RichText::new(text).size(size));
        });
    }
}

fn keys(ui: &mut Ui, words: &Words) {
    let size = theme::small_text(ui).min(BODY);
    let mut rows = vec![
        [say!(words, "keys-digits"), say!(words, "keys-digits-about")],
        [say!(words, "keys-focus"), say!(words, "keys-focus-about")],
        [say!(words, "keys-press"), say!(words, "keys-press-about")],
    ];
    rows.extend(Shortcut::iter().map(|it| [it.keys(words), it.label(words)]));

    ui.label(theme::bold(say!(words, "keys"), BODY));
    ui.spacing_mut().item_spacing.y = 0.0;
    let plain = Frame::NONE
        .corner_radius(RADIUS / 2.0)
        .inner_margin(GAP / 2.0);
    let stripes = [plain.fill(theme::palette(ui).bar), plain];
    for (row, frame) in rows.iter().zip(stripes.iter().cycle()) {
        passage(ui, &words.labelled(&row[0], &row[1]), |ui| {
            frame.show(ui, |ui| {
                ui.columns(2, |columns| {
                    for (column, text) in columns.iter_mut().zip(row) {
                        column.vertical(|ui| ui.label(RichText::new(text).size(size)));
                    }
                });
            });
        });
    }
}

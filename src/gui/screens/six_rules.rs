//! The six rules, each with a picture.

use egui::Ui;
use strum::IntoEnumIterator;

use super::reading::Reading;
use crate::gui::theme;
use crate::gui::widgets::idea::Idea;
use crate::gui::widgets::{self, page, passage, tile};
use crate::learn::Rule;
use crate::wording::{Words, say};

pub const PAGE: Reading = Reading {
    title: |words| say!(words, "six-rules"),
    body,
};

fn body(ui: &mut Ui, words: &Words) {
    ui.spacing_mut().item_spacing.y = tile::PADDING;
    let about = say!(words, "six-rules-about");
    passage(ui, &about, |ui| {
        widgets::caption(ui, theme::note(ui, &about).size(theme::small_text(ui)));
    });
    let rules: Vec<Rule> = Rule::iter().collect();
    let (first, last) = rules.split_at(3);
    page::two_columns(
        ui,
        [&|ui| cards(ui, first, words), &|ui| cards(ui, last, words)],
    );
}

fn cards(ui: &mut Ui, rules: &[Rule], words: &Words) {
    for &rule in rules {
        let idea = Idea {
            picture: Some(rule.picture()),
            icon: None,
            title: say!(
                words,
                "numbered",
                number = rule.number(),
                text = words.rule(rule)
            ),
            text: match rule {
                Rule::ForkCorner => say!(words, "fork-meaning"),
                _ => String::new(),
            },
            stars: None,
            scale: if theme::is_wide(ui) { 1.6 } else { 1.0 },
        };
        idea.card(
            ui,
            &words.sentences([&words.numbered_rule(rule), &idea.text]),
            words,
        );
    }
}

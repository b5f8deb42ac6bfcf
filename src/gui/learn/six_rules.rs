//! The six rules, each with a picture.

use egui::Ui;
use strum::IntoEnumIterator;

use super::idea::{Idea, Image};
use crate::gui::screen::reading::Reading;
use crate::gui::theme;
use crate::gui::widgets::{self, page, passage, tile};
use crate::learn::Rule;
use crate::wording::{Words, say};

pub const PAGE: Reading = Reading {
    title: |words| say!(words, "six-rules"),
    body,
    next: None,
};

fn body(ui: &mut Ui, words: &Words) {
    ui.spacing_mut().item_spacing.y = tile::PADDING;
    let about = say!(words, "six-rules-about");
    passage(ui, &about, |ui| {
        widgets::caption(ui, theme::note(ui, &about).size(theme::small_text(ui)));
    });
    let six_rules: Vec<Rule> = Rule::iter().collect();
    let (first, last) = six_rules.split_at(3);
    page::columns(ui, 2, |ui, half| cards(ui, [first, last][half], words));
}

fn cards(ui: &mut Ui, six_rules: &[Rule], words: &Words) {
    for &rule in six_rules {
        let mut parts = vec![words.about_rule(rule)];
        match rule {
            Rule::Edge => parts.push(say!(words, "leaves-no-time")),
            Rule::ForkCorner => parts.push(say!(words, "fork-meaning")),
            _ => {}
        }
        let title = say!(
            words,
            "numbered",
            number = rule.number(),
            text = words.rule(rule)
        );
        let mut idea = Idea::new(Image::Board(rule.picture()), title, words.sentences(parts));
        if theme::is_wide(ui) {
            idea.side = 94.0;
            idea.scale = 1.45;
        } else {
            // With a smaller picture, all six rules are in view in the usual window.
            idea.side = 46.0;
        }
        idea.card(
            ui,
            &words.sentences([&words.numbered_rule(rule), &idea.text]),
            words,
        );
    }
}

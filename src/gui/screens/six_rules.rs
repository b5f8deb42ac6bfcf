//! The six rules, each with a picture.

use egui::Ui;

use super::{Kind, Screen};
use crate::gui::model::Model;
use crate::gui::reply::Reply;
use crate::gui::status::Status;
use crate::gui::theme::{self, HEADING};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::idea::Idea;
use crate::gui::widgets::{self, page, passage, tile};
use crate::learn::Rule;
use crate::wording::{Words, say};

pub struct SixRules;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Back;

impl Screen for SixRules {
    type Action = Back;

    const KIND: Kind = Kind::Overlay;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "six-rules")
    }

    fn status(&self, _enter: Option<Back>, model: &Model) -> Status {
        Status::for_reading(&model.words())
    }

    fn home(&self, _model: &Model) -> Back {
        Back
    }

    fn answer(&mut self, _action: Back, _model: &mut Model) -> Reply {
        Reply::back()
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        page::show(ui, &[vec![Button::back(Back, words).primary(true)]], |ui| {
            ui.spacing_mut().item_spacing.y = tile::PADDING;
            widgets::heading(ui, &self.title(model), HEADING);
            let about = say!(words, "six-rules-about");
            passage(ui, &about, |ui| {
                widgets::caption(ui, theme::note(ui, &about).size(theme::small_text(ui)));
            });
            let (first, last) = Rule::ALL.split_at(3);
            page::columns(
                ui,
                [&|ui| cards(ui, first, words), &|ui| cards(ui, last, words)],
            );
        });
    }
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

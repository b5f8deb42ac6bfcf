//! The Options page, with the rules and the first move. A choice takes effect at once.

use egui::{Align, Frame, Id, RichText, Ui, vec2};
use strum::IntoEnumIterator;

use super::board;
use crate::controller::{First, Setup};
use crate::engine::{Mark, RuleSet};
use crate::gui::model::Model;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::theme::{self, BODY, BUTTON_HEIGHT, GAP, HEADING, LARGE};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Radio};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::{self, drawable_name, page, text};
use crate::strategy::{Opponent, Picture};
use crate::wording::say;

pub struct Options;

impl Screen for Options {
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let done = Button::done(&model.words()).primary(true);
        let (picture, space) = match (page::is_roomy(ui), theme::is_wide(ui)) {
            (true, true) => (130.0, 3.0 * GAP),
            (true, false) => (100.0, GAP),
            (false, _) => (58.0, 0.0),
        };
        page::show(ui, &[vec![&done]], |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            widgets::heading(ui, &self.title(model), HEADING);
            ui.add_space(space);
            choose_rules(ui, picture, model);
            ui.add_space(space);
            choose_first_move(ui, model);
        });
        done.clicked().then(Reaction::back)
    }

    fn takes_enter_from(&self, button: Id, model: &Model) -> bool {
        button == choice::id(model.choices.rules) || button == choice::id(model.choices.first)
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "options")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let rules = rules_radios(model).into_iter().map(|it| it.button);
        let mut radios = rules.chain(first_move_radios(model).into_iter().map(|it| it.button));
        let prompt = if let Some(radio) = radios.find(|it| Some(it.id) == focus) {
            say!(words, "enter-chooses", label = radio.name)
        } else {
            say!(words, "enter-when-done")
        };
        Status {
            notice: model.troubles(),
            prompt,
            mouse_prompt: Some(say!(words, "choose-and-done")),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        choice::id(model.choices.rules)
    }
}

fn rules_radios(model: &Model) -> Vec<Radio<RuleSet>> {
    let words = &model.words();
    let radio = |rules: RuleSet| {
        let about = match rules {
            RuleSet::Vanishing => say!(words, "vanishing-challenge"),
            _ => words.rules_in_short(rules),
        };
        Radio::new(
            rules,
            model.choices.rules,
            Button::new(words.rules(rules)),
            about,
        )
    };
    RuleSet::iter().map(radio).collect()
}

/// A tile for each rule set, with a picture whose side is `picture`.
fn choose_rules(ui: &mut Ui, picture: f32, model: &mut Model) {
    let words = &model.words();
    let heading = say!(words, "rules");
    let width = ui.available_width() / if theme::is_wide(ui) { 3.5 } else { 1.0 };
    let size = (0.22 * picture).clamp(BODY, LARGE);
    widgets::subheading(ui, &heading);
    let clicked = choice::tiles(
        ui,
        words,
        &heading,
        &rules_radios(model),
        &[width; 3],
        |ui, radio| {
            let name = theme::bold(&radio.button.name, size);
            let about = theme::note(ui, &radio.about);
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing = vec2(1.5 * GAP, 0.0);
                let margin = (0.05 * picture).floor();
                Frame::NONE.inner_margin(margin).show(ui, |ui| {
                    board::illustration(
                        ui,
                        picture - 2.0 * margin,
                        &Picture::of_rules(radio.value),
                        words,
                    );
                });
                ui.vertical(|ui| {
                    let height = |it: &RichText| {
                        text::lay_out(ui, it.clone(), ui.available_width(), Align::LEFT)
                            .size()
                            .y
                    };
                    let spare = picture - height(&name) - height(&about);
                    ui.add_space(spare.max(0.0) / 2.0);
                    widgets::caption(ui, name);
                    widgets::caption(ui, about);
                });
            });
        },
    );
    model.choices.rules = clicked.unwrap_or(model.choices.rules);
}

fn first_move_radios(model: &Model) -> Vec<Radio<First>> {
    let (words, choices) = (&model.words(), model.choices);
    let mark_button = |mark: Mark| {
        let who = if choices.is_computer(mark) {
            Glyph::Bot
        } else {
            Glyph::User
        };
        match choices.opponent {
            Opponent::Friend => Button::new(mark.to_string()).only_icon(mark),
            _ => Button::new(mark.to_string()).only_icon(Icon::Side(who, mark)),
        }
    };
    let radio = |first: First| {
        let button = match first {
            First::X | First::O => mark_button(first.starter()),
            First::Alternate => Button::new(say!(words, "take-turns")).icon(Glyph::Repeat),
        };
        Radio::new(
            first,
            choices.first,
            button,
            words.about_first(Setup { first, ..choices }),
        )
    };
    First::iter().map(radio).collect()
}

fn choose_first_move(ui: &mut Ui, model: &mut Model) {
    let words = &model.words();
    let height = if theme::is_wide(ui) {
        1.5 * BUTTON_HEIGHT
    } else {
        BUTTON_HEIGHT
    };
    let clicked = choice::radios(
        ui,
        words,
        &say!(words, "first-move"),
        &first_move_radios(model),
        height,
    );
    model.choices.first = clicked.unwrap_or(model.choices.first);
    let about = drawable_name(&words.about_first(model.choices));
    ui.label(theme::note(ui, about).size(theme::small_text(ui)));
}

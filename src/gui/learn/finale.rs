//! The end of the road: the exam is passed.

use egui::{Id, Ui, Vec2};
use strum::IntoEnumIterator;

use crate::engine::RuleSet;
use crate::gui::game::board;
use crate::gui::game::play::GameScreen;
use crate::gui::model::Model;
use crate::gui::screen::status::{Mood, Status};
use crate::gui::screen::{Onward, Reaction, Screen};
use crate::gui::theme::{self, GAP, HEADING, SMALL};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::{self, drawable_name, page, passage, tile, trophies};
use crate::learn::Rule;
use crate::players::Trophy;
use crate::wording::{Words, say};

pub struct Finale {
    /// None for a pupil who has passed the exam before.
    pub new_trophy: Option<Trophy>,
    /// What `Next pupil` does.
    pub hand_on: Onward,
}

impl Screen for Finale {
    fn title(&self, model: &Model) -> String {
        say!(model.words(), "exam")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            notice: model.troubles(),
            headline: Some((say!(words, "exam-passed"), Mood::Triumph)),
            on_screen: words.sentences([praise(model), say!(words, "unbeatable-how")]),
            text: self
                .new_trophy
                .map(|it| words.new_trophy(it))
                .unwrap_or_default(),
            prompt: if focus.is_some_and(|it| it != self.first_focus(model)) {
                say!(words, "enter-goes-on")
            } else {
                say!(words, "enter-plays-perfect")
            },
            mouse_prompt: Some(String::new()),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::play_perfect(&model.words()).id
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(GameScreen::play_perfect(RuleSet::Classic, model))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let play = Button::play_perfect(words).primary(true);
        let next_pupil = Button::next_pupil(words);
        let done = Button::done(words);
        let mut footer = vec![&play];
        footer.extend(model.record.next_pupil().map(|_| &next_pupil));
        footer.push(&done);
        let sizes = Sizes::of(ui);
        page::show(ui, &[footer], |ui| {
            ui.vertical_centered(|ui| {
                let (_, place) = ui.allocate_space(Vec2::splat(sizes.cup));
                trophies::paint_cup(ui, place, true);
                widgets::heading(
                    ui,
                    &drawable_name(&praise(model)),
                    HEADING * sizes.text_scale,
                );
                ui.label(
                    theme::note(ui, say!(words, "unbeatable-how")).size(SMALL * sizes.text_scale),
                );
            });
            let six_rules: Vec<Rule> = Rule::iter().collect();
            for row in six_rules.chunks(sizes.rules_in_a_row) {
                ui.columns(sizes.rules_in_a_row, |cells| {
                    for (ui, &rule) in cells.iter_mut().zip(row) {
                        reminder(ui, rule, sizes.picture, words);
                    }
                });
            }
        });
        if play.clicked() {
            self.on_enter(model)
        } else if next_pupil.clicked() {
            Some((self.hand_on)(model))
        } else {
            done.clicked().then(Reaction::back)
        }
    }
}

/// The measures that depend on the window's size.
struct Sizes {
    cup: f32,
    /// The side of a rule's picture.
    picture: f32,
    rules_in_a_row: usize,
    text_scale: f32,
}

impl Sizes {
    fn of(ui: &Ui) -> Self {
        match (theme::is_wide(ui), page::is_roomy(ui)) {
            (true, true) => Self {
                cup: 170.0,
                picture: 140.0,
                rules_in_a_row: 6,
                text_scale: 1.5,
            },
            (true, false) => Self {
                cup: 70.0,
                picture: 90.0,
                rules_in_a_row: 6,
                text_scale: 1.0,
            },
            (false, true) => Self {
                cup: 130.0,
                picture: 100.0,
                rules_in_a_row: 3,
                text_scale: 1.0,
            },
            (false, false) => Self {
                cup: 76.0,
                picture: 72.0,
                rules_in_a_row: 3,
                text_scale: 1.0,
            },
        }
    }
}

fn praise(model: &Model) -> String {
    let words = &model.words();
    if let Some(name) = model.record.solo_player().name.shown() {
        say!(words, "unbeatable-name", name = name)
    } else {
        say!(words, "unbeatable")
    }
}

/// A rule as its picture and one word. A screen reader gets all of it.
fn reminder(ui: &mut Ui, rule: Rule, side: f32, words: &Words) {
    let [surface, _] = Look::Plain.surfaces(theme::palette(ui));
    passage(ui, &words.numbered_rule(rule), |ui| {
        tile::card(ui, surface, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            ui.vertical_centered(|ui| {
                ui.add_space(GAP / 2.0);
                board::illustration(ui, side, &rule.picture(), words);
                widgets::caption(
                    ui,
                    theme::bold(words.rule_in_short(rule), theme::small_text(ui)),
                );
            });
        });
    });
}

//! The game and its review.

use egui::{Align, Layout, Ui, vec2};

use super::table::{self, HEADER, STRIP};
use super::{Rows, View, moves};
use crate::controller::{Reset, Score};
use crate::engine::{Mark, Rules};
use crate::gui::action::Action;
use crate::gui::theme::{self, GAP};
use crate::gui::widgets::button::{self, Look};
use crate::gui::widgets::card::{self, Card};
use crate::strategy::review;

/// The height from which the cards are stacked, and the least that a list of moves is worth.
const TALL_PANEL: f32 = 330.0;
const LEAST_LIST: f32 = 90.0;

pub fn show(ui: &mut Ui, view: View<'_>) {
    use Action as A;
    let in_review = view.state.review_step().is_some();
    let rows: Rows<'_> = if in_review {
        &[
            &[A::PreviousMove, A::NextMove],
            &[A::TryAgain, A::Outcomes, A::Back],
        ]
    } else if view.state.game().is_over() {
        &[
            &[A::Undo, A::Redo, A::Review, A::Outcomes],
            &[A::PlayAgain, A::Menu],
        ]
    } else {
        &[
            &[A::Undo, A::Redo, A::Hint, A::Outcomes],
            &[A::NewGame, A::Menu],
        ]
    };
    table::show(ui, view, rows, |ui| {
        let height = ui.available_height();
        let has_list = height >= HEADER + LEAST_LIST;
        ui.spacing_mut().item_spacing.y = 0.0;
        let strip = vec2(ui.available_width(), STRIP);
        ui.allocate_ui_with_layout(strip, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(strip);
            if in_review && !has_list {
                moves::strip(ui, view);
            } else {
                rules_and_reset(ui, view);
            }
        });
        ui.spacing_mut().item_spacing.y = GAP;
        score(ui, view, height >= TALL_PANEL);
        if has_list {
            moves::list(ui, view);
        }
    });
}

/// The rules' name unless they are the usual ones, and a way to reset a score that isn't 0.
fn rules_and_reset(ui: &mut Ui, View { state, words }: View<'_>) {
    let rules = state.game().setup().rules;
    if rules != Rules::default() {
        ui.label(theme::note(ui, words.rules(rules)));
    }
    if state.controller.score() != Score::default() && state.review_step().is_none() {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let action = Action::AskToReset(Reset::ThisScore);
            let label = theme::note(ui, action.label(words));
            button::centred(ui, action, Look::Segment(false), label, egui::Vec2::ZERO);
        });
    }
}

fn score(ui: &mut Ui, View { state, words }: View<'_>, is_stacked: bool) {
    let (game, position, score) = (state.game(), state.position(), state.controller.score());
    let [x, o] = Mark::BOTH.map(|mark| {
        let mistakes = || words.mistakes(review::count(game.history(), mark));
        let level = game
            .setup()
            .is_computer(mark)
            .then(|| words.opponent(game.setup().opponent));
        Card {
            mark,
            name: words.name(game.setup(), mark),
            detail: state.review_step().map(|_| mistakes()).or(level),
        }
    });
    let width = ui.available_width();
    if is_stacked {
        x.show(ui, width, position, score, words);
        o.show(ui, width, position, score, words);
        card::draws(ui, vec2(width, STRIP), position, score, words);
    } else {
        let draws = card::width_of_draws(ui, score, words);
        let each = (width - draws - GAP) / 2.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            x.show(ui, each, position, score, words);
            card::draws(ui, vec2(draws, card::HEIGHT), position, score, words);
            o.show(ui, each, position, score, words);
        });
    }
}

//! The start screen.

use egui::{Ui, vec2};

use super::View;
use crate::controller::First;
use crate::engine::{Mark, Rules};
use crate::gui::action::{Action, Choice};
use crate::gui::theme::{self, GAP, HEADING, Palette, SMALL, TITLE};
use crate::gui::widgets::{self, choice, marks};
use crate::strategy::Opponent;

/// In a window lower than this, the logo gives its place to the choices.
const ROOMY: f32 = 600.0;
const LOGO: f32 = 23.0;

pub fn show(ui: &mut Ui, view: View<'_>) {
    let play: &[Action] = if view.state.can_continue() {
        &[Action::Continue, Action::Start]
    } else {
        &[Action::Start]
    };
    let more = &[Action::Learn, Action::Help, Action::Settings];
    let is_roomy = ui.available_height() >= ROOMY;
    view.page(ui, "start", &[play, more], |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        if is_roomy {
            ui.add_space(GAP);
            logo(ui);
        }
        widgets::heading(
            ui,
            &view.words.text("title"),
            if is_roomy { TITLE } else { HEADING },
        );
        let space = if is_roomy { 2.0 * GAP } else { 0.0 };
        question(
            ui,
            view,
            "opponent",
            &Opponent::ALL.map(Choice::Opponent),
            space,
        );
        question(ui, view, "rules", &Rules::ALL.map(Choice::Rules), space);
        question(
            ui,
            view,
            "first-move",
            &First::ALL.map(Choice::First),
            space / 2.0,
        );
    });
}

fn logo(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * LOGO + GAP));
    for (mark, side) in [(Mark::X, -1.0), (Mark::O, 1.0)] {
        let centre = rect.center() + vec2(side * 1.5 * LOGO, 0.0);
        marks::icon(
            ui.painter(),
            mark,
            centre,
            LOGO,
            Palette::in_use(ui).side(mark).colour,
        );
    }
}

/// A row of choices, and a line about the chosen one. That has the room of the longest, so that
/// choosing moves nothing.
fn question(ui: &mut Ui, view: View<'_>, heading: &str, choices: &[Choice], space: f32) {
    let radios = view.radios(choices.iter().copied());
    ui.add_space(space);
    choice::radios(ui, view.words, &view.words.text(heading), &radios);
    let height = |about: &String| {
        let about = theme::note(ui, about);
        widgets::lay_out(ui, about, ui.available_width(), egui::Align::LEFT)
            .size()
            .y
    };
    let tallest = radios
        .iter()
        .map(|radio| height(&radio.about))
        .fold(SMALL, f32::max);
    ui.scope(|ui| {
        ui.set_min_height(tallest);
        for radio in radios.iter().filter(|radio| radio.is_chosen) {
            ui.label(theme::note(ui, &radio.about));
        }
    });
}

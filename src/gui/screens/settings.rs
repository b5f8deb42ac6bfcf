//! Settings.

use egui::{Id, TextEdit, Ui, vec2};

use super::View;
use crate::controller::{Reset, Setup};
use crate::engine::Mark;
use crate::gui::action::{Action, Choice};
use crate::gui::input;
use crate::gui::theme::{self, GAP, HEADING, SMALL};
use crate::gui::widgets::{self, choice};
use crate::save::{Numbering, Theme};
use crate::wording::Language;

pub fn show(ui: &mut Ui, view: View<'_>, renamed: &mut Option<(Mark, String)>) {
    let View { state, words } = view;
    let footer = [Action::AskToReset(Reset::All), Action::Back];
    view.page(ui, "settings", &[&footer], |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        widgets::heading(ui, &words.text("settings"), HEADING);
        let languages = [None].into_iter().chain(Language::all().map(Some));
        for (heading, radios) in [
            ("theme", view.radios(Theme::ALL.map(Choice::Theme))),
            ("language", view.radios(languages.map(Choice::Language))),
            (
                "numbering",
                view.radios(Numbering::ALL.map(Choice::Numbering)),
            ),
        ] {
            choice::radios(ui, words, &words.text(heading), &radios);
            ui.add_space(GAP);
        }
        ui.columns_const(|[x, o]| {
            *renamed = name(x, view, Mark::X).or(name(o, view, Mark::O));
        });
        ui.add_space(1.5 * GAP);
        ui.spacing_mut().item_spacing.y = GAP;
        choice::switch(ui, words, Action::Sound, state.settings.sound);
        choice::switch(ui, words, Action::Animations, state.animates());
    });
}

/// A field for a side's name. Returns what it holds, if that has changed.
fn name(ui: &mut Ui, View { state, words }: View<'_>, mark: Mark) -> Option<(Mark, String)> {
    let label = ui.label(theme::bold(words.name_for(mark), SMALL));
    let mut text = state.settings.names.of(mark).typed().to_owned();
    let field = TextEdit::singleline(&mut text)
        .id(Id::unique(("name", mark)))
        .hint_text(words.name(Setup::default(), mark))
        .margin(vec2(GAP + 2.0, GAP + 2.0))
        .desired_width(f32::INFINITY);
    let response = ui.add(field).labelled_by(label.id);
    input::record(ui, &response, None);
    response.changed().then_some((mark, text))
}

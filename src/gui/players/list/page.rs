//! How the list of players looks.

use egui::Ui;

use super::Action;
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::model::Model;
use crate::gui::players::player_row::{self, PlayerRow};
use crate::gui::theme::{self, BUTTON_HEIGHT, GAP, HEADING};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::{self, Row};
use crate::gui::widgets::table::{self, Columns, ROW_GAP};
use crate::gui::widgets::{self, page};
use crate::wording::say;

/// A list with more rows than this stands in two columns, if it has this width.
const LONGEST_COLUMN: usize = 11;
const LEAST_FOR_TWO: f32 = 1000.0;

pub fn show(ui: &mut Ui, model: &Model) -> Option<Action> {
    let words = &model.words();
    let players: Vec<PlayerId> = model.record.roster().by_name().collect();
    let width = page::width(ui);
    let (row_width, length) = if width >= LEAST_FOR_TWO && players.len() > LONGEST_COLUMN {
        ((width - GAP) / 2.0, players.len().div_ceil(2))
    } else {
        (width, players.len())
    };
    let parts: Vec<&[PlayerId]> = players.chunks(length).collect();
    let columns = player_row::columns(ui, row_width, words);

    page::above_footer(ui, &footer(ui, model), |ui, height| {
        let bottom = ui.cursor().top() + height;
        ui.add_space(GAP);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut action = page::centred(ui, width, |ui| {
            let classes = header(ui, model);
            ui.columns(parts.len(), |uis| {
                for ui in uis {
                    columns.captions(ui);
                }
            });
            classes
        });
        ui.spacing_mut().item_spacing.y = GAP;
        let height = bottom - ui.cursor().top();
        let row_height = table::row_height(ui, height - BUTTON_HEIGHT - 2.0 * GAP, length);
        page::scrolling(ui, height, |ui| {
            ui.add_space(GAP / 2.0);
            page::centred(ui, width, |ui| {
                ui.columns(parts.len(), |uis| {
                    for (ui, part) in uis.iter_mut().zip(&parts) {
                        action = rows(ui, part, &columns, row_height, model).or(action.take());
                    }
                });
                action = row::at_the_end(ui, &after_the_list(model)).or(action.take());
            });
        });
        action
    })
}

/// The title, and `Classes` once there are classes.
fn header(ui: &mut Ui, model: &Model) -> Option<Action> {
    let words = &model.words();
    let button = |class: String| {
        Button::with_class(Action::Classes, say!(words, "classes"), Some(class), words)
    };
    page::header(ui, model.class().map(button).as_slice(), |ui| {
        widgets::heading(ui, &say!(words, "players"), HEADING);
    })
}

fn rows(
    ui: &mut Ui,
    players: &[PlayerId],
    columns: &Columns,
    height: f32,
    model: &Model,
) -> Option<Action> {
    let words = &model.words();
    let with_friends = model.record.scores().with_friends();
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    for &player in players {
        let has = |mark: &Mark| model.lineup().player(*mark) == Some(player);
        let row = PlayerRow {
            player: &model.record.roster()[player],
            with_friends: with_friends.get(&player).copied().unwrap_or_default(),
            marks: Mark::BOTH.into_iter().filter(has).collect(),
            words,
        };
        if row
            .show(ui, &Action::Open(player), columns, height)
            .clicked()
        {
            clicked = Some(Action::Open(player));
        }
    }
    clicked
}

fn after_the_list(model: &Model) -> Row<Action> {
    let words = &model.words();
    let record = &model.record;
    let mut buttons = Row::new();
    if record.roster().named().count() > 0 || !record.closed_classes().is_empty() {
        buttons.push(
            Button::new(Action::RemoveEveryone, say!(words, "remove-everyone")).icon(Glyph::Trash2),
        );
    }
    if !record.copies().is_empty() {
        buttons.push(
            Button::new(Action::BringBack, say!(words, "bring-back")).icon(Glyph::ArchiveRestore),
        );
    }
    buttons
}

fn footer(ui: &Ui, model: &Model) -> Vec<Row<Action>> {
    let words = &model.words();
    let mut for_a_class =
        vec![Button::new(Action::AddClass, say!(words, "add-class")).icon(Glyph::Users)];
    if model.record.roster().named().count() >= 2 {
        for_a_class.push(Button::tournament(Action::Tournament, words));
    }
    let for_all = vec![
        Button::new(Action::NewPlayer, say!(words, "new-player")).icon(Glyph::UserPlus),
        Button::back(Action::Back, words).primary(true),
    ];
    if theme::is_wide(ui) {
        for_a_class.extend(for_all);
        vec![for_a_class]
    } else {
        vec![for_a_class, for_all]
    }
}

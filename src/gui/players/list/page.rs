//! How the list of players looks.

use egui::{Id, Ui};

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

pub struct Buttons {
    pub undo: Button,
    pub classes: Button,
    pub remove_everyone: Button,
    pub bring_back: Button,
    pub add_class: Button,
    pub tournament: Button,
    pub new_player: Button,
    pub back: Button,
}

impl Buttons {
    pub fn new(model: &Model) -> Self {
        let words = &model.words();
        Self {
            undo: Button::new(say!(words, "undo"))
                .icon(Glyph::Undo2)
                .described(Some(say!(words, "undo-list-about"))),
            classes: Button::with_class(say!(words, "classes"), model.class(), words),
            remove_everyone: Button::new(say!(words, "remove-everyone")).icon(Glyph::Trash2),
            bring_back: Button::new(say!(words, "bring-back")).icon(Glyph::ArchiveRestore),
            add_class: Button::new(say!(words, "add-class")).icon(Glyph::Users),
            tournament: Button::tournament(words),
            new_player: Button::new(say!(words, "new-player")).icon(Glyph::UserPlus),
            back: Button::back(words).primary(true),
        }
    }

    fn in_the_header(&self, model: &Model) -> Row<'_> {
        let undo = model.record.can_undo_list().then_some(&self.undo);
        undo.into_iter()
            .chain(model.class().map(|_| &self.classes))
            .collect()
    }

    fn after_the_list(&self, model: &Model) -> Row<'_> {
        let record = &model.record;
        let mut row = Row::new();
        if record.roster().named().count() > 0 || record.class_name().is_some() {
            row.push(&self.remove_everyone);
        }
        if record.can_bring_back() {
            row.push(&self.bring_back);
        }
        row
    }

    fn footer(&self, ui: &Ui, model: &Model) -> Vec<Row<'_>> {
        let mut for_a_class = vec![&self.add_class];
        if model.record.roster().named().count() >= 2 {
            for_a_class.push(&self.tournament);
        }
        let for_all = vec![&self.new_player, &self.back];
        if theme::is_wide(ui) {
            vec![[for_a_class, for_all].concat()]
        } else {
            vec![for_a_class, for_all]
        }
    }
}

pub fn row_id(player: PlayerId) -> Id {
    Id::unique(("player", player))
}

/// Returns the player whose row was clicked.
pub fn show(ui: &mut Ui, buttons: &Buttons, model: &Model) -> Option<PlayerId> {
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

    let mut clicked = None;
    page::above_footer(ui, &buttons.footer(ui, model), |ui, height| {
        let bottom = ui.cursor().top() + height;
        ui.add_space(GAP);
        ui.spacing_mut().item_spacing.y = 0.0;
        page::centred(ui, width, |ui| {
            page::header(ui, &buttons.in_the_header(model), |ui| {
                widgets::heading(ui, &say!(words, "players"), HEADING);
            });
            ui.columns(parts.len(), |uis| {
                for ui in uis {
                    columns.captions(ui);
                }
            });
        });
        ui.spacing_mut().item_spacing.y = GAP;
        let height = bottom - ui.cursor().top();
        let row_height = table::row_height(ui, height - BUTTON_HEIGHT - 2.0 * GAP, length);
        page::scrolling(ui, height, |ui| {
            ui.add_space(GAP / 2.0);
            page::centred(ui, width, |ui| {
                ui.columns(parts.len(), |uis| {
                    for (ui, part) in uis.iter_mut().zip(&parts) {
                        clicked = rows(ui, part, &columns, row_height, model).or(clicked);
                    }
                });
                // In a wide window both share a line, so that a class fits on a projector.
                let columns = 1 + usize::from(theme::is_wide(ui));
                ui.columns(columns, |uis| {
                    caption(&mut uis[0], model);
                    row::at_the_end(&mut uis[columns - 1], &buttons.after_the_list(model));
                });
            });
        });
    });
    clicked
}

/// Says what the last three columns count, because a win against the computer seems to be missing from them.
fn caption(ui: &mut Ui, model: &Model) {
    let note = theme::note(ui, say!(model.words(), "columns-count-friends"));
    let note = note.size(theme::small_text(ui));
    ui.vertical(|ui| ui.label(note));
}

fn rows(
    ui: &mut Ui,
    players: &[PlayerId],
    columns: &Columns,
    height: f32,
    model: &Model,
) -> Option<PlayerId> {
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
        if row.show(ui, row_id(player), columns, height).clicked() {
            clicked = Some(player);
        }
    }
    clicked
}

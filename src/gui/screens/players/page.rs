//! How the players look: the table, the panel about the chosen one, and the buttons for all.

use egui::{Align, Ui};

use super::Action;
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::theme::{self, GAP, HEADING};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::player_row::{self, PlayerRow};
use crate::gui::widgets::row::{self, Row};
use crate::gui::widgets::table::{self, Columns};
use crate::gui::widgets::{self, page, pupil};
use crate::record::Record;
use crate::wording::{Words, say};

/// The least height that the panel leaves to the list.
const LEAST_LIST: f32 = 100.0;
/// A table with more rows than this has two columns, if it has this width.
const LONGEST_COLUMN: usize = 11;
const LEAST_FOR_TWO: f32 = 1000.0;

/// Where the buttons for all stand.
#[derive(Default)]
struct Buttons {
    in_header: Row<Action>,
    after_list: Vec<Row<Action>>,
    footer: Vec<Row<Action>>,
}

pub struct Page<'a> {
    pub record: &'a Record,
    pub chosen: PlayerId,
    pub words: &'a Words,
}

impl Page<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<Action> {
        let buttons = self.buttons_for_all(ui);
        page::above_footer(ui, &buttons.footer, |ui, height| {
            self.body(ui, height, &buttons)
        })
    }

    fn buttons_for_all(&self, ui: &Ui) -> Buttons {
        let words = self.words;
        let named = self.record.roster().named().count();
        let new_player =
            Button::new(Action::NewPlayer, say!(words, "new-player")).icon(Glyph::UserPlus);
        let add_class = Button::new(Action::AddClass, say!(words, "add-class")).icon(Glyph::Users);
        let remove_everyone = Button::new(Action::RemoveEveryone, say!(words, "remove-everyone"))
            .icon(Glyph::Trash2)
            .idle(named == 0 && self.record.closed_classes().is_empty(), words);
        let back = Button::back(Action::Back, words).primary(true);
        let tournament = (named >= 2).then(|| Button::tournament(Action::Tournament, words));
        let mut buttons = Buttons::default();
        if theme::is_wide(ui) {
            buttons.in_header = vec![remove_everyone];
            buttons.footer = vec![vec![new_player, add_class, back]];
            buttons.footer[0].extend(tournament);
            return buttons;
        }
        let seldom_needed = vec![remove_everyone, add_class];
        if page::is_roomy(ui) {
            buttons.footer.push(seldom_needed);
        } else {
            buttons.after_list.push(seldom_needed);
        }
        buttons
            .footer
            .push([new_player, back].into_iter().chain(tournament).collect());
        buttons
    }

    fn body(&self, ui: &mut Ui, height: f32, buttons: &Buttons) -> Option<Action> {
        let players: Vec<PlayerId> = self.record.roster().by_name().collect();
        let width = page::width(ui);
        let (row_width, rows) = if width >= LEAST_FOR_TWO && players.len() > LONGEST_COLUMN {
            ((width - GAP) / 2.0, players.len().div_ceil(2))
        } else {
            (width, players.len())
        };
        let parts: Vec<&[PlayerId]> = players.chunks(rows).collect();
        let columns = player_row::columns(ui, row_width, self.words);

        let top = ui.cursor().top();
        ui.add_space(GAP);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut action = None;
        page::centred(ui, width, |ui| {
            action = self.header(ui, &buttons.in_header);
            ui.columns(parts.len(), |parts| {
                for part in parts {
                    columns.captions(part);
                }
            });
        });
        ui.spacing_mut().item_spacing.y = GAP;

        let below_captions = height - (ui.cursor().top() - top);
        let beside_panel = below_captions - self.panel_height(ui) - GAP;
        let has_panel = beside_panel >= LEAST_LIST;
        let list_height = if has_panel {
            beside_panel
        } else {
            below_captions
        };
        let row_height = table::row_height(ui, list_height - 2.0 * table::ROW_GAP, rows);
        page::scrolling(ui, list_height, |ui| {
            ui.add_space(table::ROW_GAP);
            page::centred(ui, width, |ui| {
                ui.columns(parts.len(), |uis| {
                    for (ui, part) in uis.iter_mut().zip(&parts) {
                        let rows =
                            ui.vertical(|ui| self.rows(ui, part, &columns, row_height, has_panel));
                        action = rows.inner.or(action.take());
                    }
                });
                action = row::show(ui, &buttons.after_list).or(action.take());
            });
        });
        if has_panel {
            action = page::centred(ui, width, |ui| self.panel(ui)).or(action);
        }
        action
    }

    /// The title and the open class, and at the far end some buttons.
    fn header(&self, ui: &mut Ui, buttons: &Row<Action>) -> Option<Action> {
        let words = self.words;
        page::header(ui, buttons, |ui| {
            widgets::heading(ui, &say!(words, "players"), HEADING);
            let class = words.class(self.record.class_name()?);
            let shown = vec![(Glyph::Users.into(), class.clone())];
            let button = pupil::chip(ui, &Action::Classes, &say!(words, "classes"), shown);
            widgets::describe(&button, || say!(words, "class-is-open", class = class));
            button.clicked().then_some(Action::Classes)
        })
    }

    /// Without room for the panel, what it holds follows the chosen row.
    fn rows(
        &self,
        ui: &mut Ui,
        players: &[PlayerId],
        columns: &Columns,
        height: f32,
        has_panel: bool,
    ) -> Option<Action> {
        let mut clicked = None;
        let with_friends = self.record.scores().with_friends();
        for &player in players {
            let row = PlayerRow {
                player: &self.record.roster()[player],
                with_friends: with_friends.get(&player).copied().unwrap_or_default(),
                marks: Mark::BOTH
                    .into_iter()
                    .filter(|&it| self.record.seats().of(it) == player)
                    .collect(),
                is_chosen: player == self.chosen,
                words: self.words,
            };
            ui.spacing_mut().item_spacing.y = table::ROW_GAP;
            let action = Action::Choose(player);
            let response = row.show(ui, &action, columns, height);
            if response.clicked() {
                clicked = Some(action);
            }
            if row.is_chosen && has_panel {
                page::reveal(ui, &response, Align::Center);
            } else if row.is_chosen {
                ui.add_space(table::ROW_GAP);
                let buttons = ui.scope(|ui| row::show(ui, &self.buttons_in_a_row()));
                page::reveal(ui, &response.union(buttons.response), Align::BOTTOM);
                clicked = clicked.or(buttons.inner).or(self.earnings(ui));
            }
        }
        clicked
    }
}

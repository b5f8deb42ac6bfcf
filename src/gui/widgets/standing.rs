//! A player's row in the table, and the captions above the rows.

use egui::accesskit::Role;
use egui::{Align, Align2, Response, RichText, Sides, Ui, WidgetInfo, vec2};

use super::button::Look;
use super::icon::{self, Glyph};
use super::text::{self, count};
use super::{caption, in_visual_order, tile};
use crate::controller::Seats;
use crate::engine::Mark;
use crate::gui::input::AnyAction;
use crate::gui::theme::{self, BODY, GAP, SMALL};
use crate::players::{Player, Standing};
use crate::wording::{Words, say};

/// The width of a column of results, and the height of what a row holds.
const CELL: f32 = 50.0;
const INSIDE: f32 = 38.0;

/// A page's title, with the captions of the three columns at the other end of its row.
pub fn captions(ui: &mut Ui, words: &Words, title: impl FnOnce(&mut Ui)) {
    let texts = [
        say!(words, "column-won"),
        say!(words, "column-drawn"),
        say!(words, "column-lost"),
    ];
    let captions = |ui: &mut Ui| {
        ui.add_space(tile::PADDING);
        cells(ui, texts.map(|it| theme::note(ui, it)));
    };
    Sides::new().height(INSIDE).show(ui, title, captions);
}

pub struct PlayerRow<'a> {
    pub player: &'a Player,
    pub standing: Standing,
    pub seats: Seats,
    pub is_chosen: bool,
}

impl PlayerRow<'_> {
    pub fn show(&self, ui: &mut Ui, action: &AnyAction, words: &Words) -> Response {
        let Standing {
            won, drawn, lost, ..
        } = self.standing;
        let results = |ui: &mut Ui| {
            cells(
                ui,
                [won, drawn, lost].map(|it| theme::bold(count(it), BODY)),
            );
        };
        let response = tile::show(ui, action, Look::Choice(self.is_chosen), |ui| {
            let sides = Sides::new().height(INSIDE).shrink_left().truncate();
            sides.show(ui, |ui| self.who(ui, words), results);
        });
        let name = words.record(self.player, self.standing);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        response
    }

    /// The marks of the seats that this player has.
    pub fn marks(&self) -> Vec<Mark> {
        let is_theirs = |&mark: &Mark| self.seats.of(mark) == self.standing.player;
        Mark::BOTH.into_iter().filter(is_theirs).collect()
    }

    fn who(&self, ui: &mut Ui, words: &Words) {
        let p = theme::palette(ui);
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, 0.0);
        ui.add_space(GAP / 2.0);
        if self.marks().is_empty() {
            icon::add(ui, Glyph::User, 22.0, p.quiet_text);
        }
        for mark in self.marks() {
            icon::add(ui, mark, 22.0, p.text);
        }
        ui.add_space(GAP / 2.0);
        ui.vertical(|ui| {
            caption(
                ui,
                theme::bold(in_visual_order(&words.person(&self.player.name)), BODY),
            );
            ui.horizontal(|ui| {
                caption(ui, icon::stars(ui, 1, SMALL));
                caption(ui, theme::note(ui, self.player.star_count().to_string()));
                ui.add_space(GAP);
                caption(ui, icon::in_text(Glyph::Trophy, SMALL).color(p.gold));
                caption(ui, theme::note(ui, self.player.trophy_count().to_string()));
            });
        });
    }
}

/// Adds three cells to a row that runs from the right.
fn cells(ui: &mut Ui, texts: [RichText; 3]) {
    ui.spacing_mut().item_spacing.x = 0.0;
    for text in texts.into_iter().rev() {
        let (_, cell) = ui.allocate_space(vec2(CELL, INSIDE));
        let galley = text::lay_out(ui, text, f32::INFINITY, Align::LEFT);
        text::paint(ui, galley, Align2::CENTER_CENTER, cell.center());
    }
}

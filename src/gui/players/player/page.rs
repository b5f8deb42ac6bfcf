//! How a player's page looks: their trophies, lessons and games, above their buttons.

use egui::{Align2, RichText, Sides, Ui, vec2};
use strum::IntoEnumIterator;

use super::Action;
use crate::controller::{PlayerId, Results};
use crate::engine::Mark;
use crate::gui::model::Model;
use crate::gui::players::lesson_signs;
use crate::gui::theme::{self, GAP, HEADING, LARGE};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::Row;
use crate::gui::widgets::table::{self, Columns};
use crate::gui::widgets::{self, drawable_name, page, passage, trophies};
use crate::learn::Lesson;
use crate::players::Player;
use crate::strategy::Opponent;
use crate::wording::{Words, say};

pub fn show(ui: &mut Ui, id: PlayerId, model: &Model) -> Option<Action> {
    let words = &model.words();
    let player = &model.record.roster()[id];
    page::show(ui, &buttons(id, player, words), |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let name = drawable_name(&words.person(&player.name));
        let stars = RichText::new(format!("★ {}", player.star_count()));
        Sides::new().shrink_left().truncate().show(
            ui,
            |ui| widgets::heading(ui, &name, HEADING),
            |ui| widgets::caption(ui, stars.size(LARGE).color(theme::palette(ui).gold)),
        );
        page::columns(ui, 2, |ui, column| {
            ui.add_space(GAP);
            if column == 1 {
                games(ui, id, model);
                return None;
            }
            widgets::subheading(ui, &say!(words, "trophies"));
            let trophy = trophies::show(ui, player, Action::Trophy, words);
            ui.add_space(GAP);
            lessons(ui, player, words);
            trophy
        })
    })
}

fn buttons(id: PlayerId, player: &Player, words: &Words) -> [Row<Action>; 2] {
    let is_guest = id == PlayerId::GUEST;
    let play_as =
        |mark: Mark| Button::new(Action::PlayAs(mark), say!(words, "play-as", mark = mark));
    [
        vec![
            Button::new(Action::Away, say!(words, "away"))
                .icon(Glyph::UserX)
                .look(Look::Toggle(player.is_away))
                .idle(is_guest, words),
            Button::new(Action::Rename, say!(words, "rename")).icon(Glyph::Pencil),
            Button::new(Action::StartAgain, say!(words, "start-again")).icon(Glyph::Eraser),
            Button::new(Action::Remove, say!(words, "remove"))
                .icon(Glyph::Trash2)
                .idle(is_guest, words),
        ],
        vec![
            play_as(Mark::X).icon(Glyph::X).primary(true),
            play_as(Mark::O).icon(Mark::O),
            Button::back(Action::Back, words),
        ],
    ]
}

/// Every lesson with its sign, which a screen reader gets as one passage.
fn lessons(ui: &mut Ui, player: &Player, words: &Words) {
    let title = say!(words, "lessons");
    widgets::subheading(ui, &title);
    let all: Vec<Lesson> = Lesson::iter().collect();
    let spoken = all
        .iter()
        .map(|&it| words.stop(&words.lesson_of(player, it)));
    passage(
        ui,
        &words.labelled(&title, &words.sentences(spoken)),
        |ui| {
            ui.columns(2, |columns| {
                for (ui, half) in columns.iter_mut().zip(all.chunks(all.len().div_ceil(2))) {
                    for &lesson in half {
                        lesson_signs::line(ui, player.lessons.stars(lesson), &words.lesson(lesson));
                    }
                }
            });
        },
    );
}

/// The results with friends, and against each level.
fn games(ui: &mut Ui, id: PlayerId, model: &Model) {
    let words = &model.words();
    widgets::subheading(ui, &say!(words, "games"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let columns = Columns::new(ui, ui.available_width(), words.result_columns());
    columns.captions(ui);
    for opponent in Opponent::iter() {
        let name = match opponent {
            Opponent::Friend => say!(words, "friends"),
            level => words.opponent(level),
        };
        let results = model.record.scores().results(id, opponent);
        let spoken = words.labelled(&name, &words.results(results));
        passage(ui, &spoken, |ui| {
            let (_, row) =
                ui.allocate_space(vec2(ui.available_width(), 1.7 * theme::small_text(ui)));
            let place = columns.name(row).with_min_x(row.left());
            table::paint_name(ui, &name, place, Align2::LEFT_CENTER, false);
            let Results { won, drawn, lost } = results;
            table::paint_counts(ui, [won, drawn, lost], &columns.cells(row));
        });
    }
}

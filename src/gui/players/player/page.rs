//! How a player's page looks: their trophies, lessons and games, above their buttons.

use egui::{Align2, RichText, Sides, Ui, vec2};
use strum::IntoEnumIterator;

use crate::controller::{PlayerId, Results};
use crate::engine::Mark;
use crate::gui::model::Model;
use crate::gui::players::lesson_signs;
use crate::gui::theme::{self, GAP, HEADING, LARGE};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::table::{self, Columns};
use crate::gui::widgets::{self, page, passage, trophies};
use crate::learn::Lesson;
use crate::players::{Player, Trophy};
use crate::strategy::Opponent;
use crate::wording::{Words, say};

pub struct Buttons {
    pub away: Button,
    pub rename: Button,
    pub start_again: Button,
    pub remove: Button,
    pub play_as_x: Button,
    pub play_as_o: Button,
    pub back: Button,
}

pub fn play_as(mark: Mark, words: &Words) -> Button {
    Button::new(say!(words, "play-as", mark = mark))
}

impl Buttons {
    pub fn new(id: PlayerId, model: &Model) -> Self {
        let words = &model.words();
        let is_guest = id == PlayerId::GUEST;
        Self {
            away: Button::new(say!(words, "away"))
                .icon(Glyph::UserX)
                .look(Look::Toggle(model.record.roster()[id].is_away))
                .idle(is_guest, words),
            rename: Button::new(say!(words, "rename")).icon(Glyph::Pencil),
            start_again: Button::new(say!(words, "start-again")).icon(Glyph::Eraser),
            remove: Button::new(say!(words, "remove"))
                .icon(Glyph::Trash2)
                .idle(is_guest, words),
            play_as_x: play_as(Mark::X, words).icon(Glyph::X).primary(true),
            play_as_o: play_as(Mark::O, words).icon(Mark::O),
            back: Button::back(words),
        }
    }
}

/// Returns the trophy that was clicked.
pub fn show(ui: &mut Ui, id: PlayerId, buttons: &Buttons, model: &Model) -> Option<Trophy> {
    let words = &model.words();
    let player = &model.record.roster()[id];
    let footer = [
        vec![
            &buttons.away,
            &buttons.rename,
            &buttons.start_again,
            &buttons.remove,
        ],
        vec![&buttons.play_as_x, &buttons.play_as_o, &buttons.back],
    ];
    let mut trophy = None;
    page::show(ui, &footer, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let name = words.person(&player.name);
        let stars = RichText::new(format!("★ {}", player.star_count()));
        Sides::new().shrink_left().truncate().show(
            ui,
            |ui| widgets::name_heading(ui, &name, HEADING),
            |ui| widgets::caption(ui, stars.size(LARGE).color(theme::palette(ui).gold)),
        );
        page::columns(ui, 2, |ui, column| {
            ui.add_space(GAP);
            if column == 1 {
                return games(ui, id, model);
            }
            widgets::subheading(ui, &say!(words, "trophies"));
            trophy = trophies::show(ui, player, words);
            ui.add_space(GAP);
            lessons(ui, player, words);
        });
    });
    trophy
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

//! A player in the list of players: their seat, name, lessons, stars and results with friends.

use egui::accesskit::Role;
use egui::{Align2, Button, Id, Rect, Response, RichText, Ui, Vec2, WidgetInfo, vec2};

use super::lesson_signs;
use crate::controller::Results;
use crate::engine::Mark;
use crate::gui::theme::{self, GAP};
use crate::gui::widgets::button::{self, Look};
use crate::gui::widgets::icon::Icon;
use crate::gui::widgets::table::{self, Columns, LEAD};
use crate::gui::widgets::{describe, text};
use crate::learn::Lesson;
use crate::players::Player;
use crate::wording::{Words, say};

/// Only a wide window has room for the lessons.
fn lessons(ui: &Ui) -> Vec<Lesson> {
    Lesson::road().filter(|_| theme::is_wide(ui)).collect()
}

pub fn columns(ui: &Ui, row_width: f32, words: &Words) -> Columns {
    let lessons = lessons(ui).into_iter().map(|it| words.lesson_in_short(it));
    let stars = say!(words, "column-stars");
    Columns::new(
        ui,
        row_width,
        lessons.chain([stars]).chain(words.result_columns()),
    )
}

pub struct PlayerRow<'a> {
    pub player: &'a Player,
    pub with_friends: Results,
    /// The marks of the seats that the player has.
    pub marks: Vec<Mark>,
    pub words: &'a Words,
}

impl PlayerRow<'_> {
    pub fn show(&self, ui: &mut Ui, id: Id, columns: &Columns, height: f32) -> Response {
        let words = self.words;
        let look = if self.player.is_away {
            Look::Idle
        } else {
            Look::Plain
        };
        let surfaces = look.surfaces(theme::palette(ui));
        let button = Button::new(()).min_size(vec2(ui.available_width(), height));
        let response = button::control(ui, id, surfaces, GAP, button);
        let name = || words.player_in_list(self.player, self.with_friends);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        describe(&response, || {
            let seats = self.marks.iter().map(|&it| words.seated(it));
            words.sentences(seats.chain([words.lessons_of(self.player)]))
        });
        if ui.is_rect_visible(response.rect) {
            self.paint(ui, response.rect, columns);
        }
        response
    }

    fn paint(&self, ui: &Ui, row: Rect, columns: &Columns) {
        paint_marks(ui, &self.marks, row.with_max_x(row.left() + LEAD));
        let mut name = columns.name(row);
        if self.player.is_away {
            let away = theme::note(ui, say!(self.words, "row-away"));
            name.max.x -= text::width(ui, away.clone()) + GAP / 2.0;
            text::paint_line(
                ui,
                away,
                Align2::RIGHT_CENTER,
                columns.name(row).right_center(),
            );
        }
        let person = self.words.person(&self.player.name);
        table::paint_name(ui, &person, name, Align2::LEFT_CENTER, true);

        let lessons = lessons(ui);
        let cells = columns.cells(row);
        for (&lesson, cell) in lessons.iter().zip(&cells) {
            lesson_signs::paint(ui, self.player.lessons.stars(lesson), cell.center());
        }
        let stars = RichText::new(self.player.star_count().to_string());
        table::paint_cell(
            ui,
            stars.color(theme::palette(ui).gold),
            cells[lessons.len()],
        );
        let Results { won, drawn, lost } = self.with_friends;
        table::paint_counts(ui, [won, drawn, lost], &cells[lessons.len() + 1..]);
    }
}

/// Paints the mark of a player's seat, or both in smaller size.
pub fn paint_marks(ui: &Ui, marks: &[Mark], place: Rect) {
    let (size, shifts) = if marks.len() == 1 {
        (17.0, [0.0; 2])
    } else {
        (13.0, [-6.0, 6.0])
    };
    for (&mark, shift) in marks.iter().zip(shifts) {
        let square = Rect::from_center_size(place.center() + vec2(shift, 0.0), Vec2::splat(size));
        Icon::from(mark).paint(ui, square, theme::palette(ui).text);
    }
}

//! The rows of a tournament's page: a match, and a place in the table.

use egui::accesskit::Role;
use egui::{Align2, Button, Id, Response, RichText, StrokeKind, Ui, WidgetInfo, vec2};

use crate::controller::Results;
use crate::engine::{Ending, Mark};
use crate::gui::players::player_row::paint_marks;
use crate::gui::theme::{self, BODY, GAP};
use crate::gui::widgets::button::{self, Look};
use crate::gui::widgets::table::{self, Columns, LEAD};
use crate::gui::widgets::{passage, text};
use crate::players::Roster;
use crate::tournament::{Match, Standing};
use crate::wording::Words;

/// The width of a match's result, between the two names.
const RESULT: f32 = 52.0;

pub struct Rows<'a> {
    pub roster: &'a Roster,
    pub height: f32,
    pub words: &'a Words,
}

impl Rows<'_> {
    /// A match as a button: X's name, the points of both, and O's name. The winner's is bold.
    pub fn show_match(&self, ui: &mut Ui, played: &Match, id: Id, is_next: bool) -> Response {
        let surfaces = Look::Choice(is_next).surfaces(theme::palette(ui));
        let button = Button::new(()).min_size(vec2(ui.available_width(), self.height));
        let response = button::control(ui, id, surfaces, GAP, button);
        let name = || self.words.match_name(played, self.roster);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));

        let row = response.rect;
        if !ui.is_rect_visible(row) {
            return response;
        }
        let (left, right) = row.split_left_right_at_fraction(0.5);
        let (x_mark, x_name) = left.split_left_right_at_x(row.left() + LEAD);
        let (o_name, o_mark) = right.split_left_right_at_x(row.right() - LEAD);
        for (mark, place, name, anchor) in [
            (
                Mark::X,
                x_mark,
                x_name.with_max_x(left.right() - RESULT / 2.0),
                Align2::LEFT_CENTER,
            ),
            (
                Mark::O,
                o_mark,
                o_name.with_min_x(right.left() + RESULT / 2.0),
                Align2::RIGHT_CENTER,
            ),
        ] {
            paint_marks(ui, &[mark], place);
            let person = self.words.person(&self.roster[played.seats.of(mark)].name);
            table::paint_name(
                ui,
                &person,
                name,
                anchor,
                played.result() == Some(Ending::Won(mark)),
            );
        }
        let points = match played.result() {
            Some(Ending::Won(Mark::X)) => theme::bold("2 : 0", BODY),
            Some(Ending::Won(Mark::O)) => theme::bold("0 : 2", BODY),
            Some(Ending::Drawn) => theme::bold("1 : 1", BODY),
            None if played.has_begun() => RichText::new("…"),
            None => theme::note(ui, "–"),
        };
        text::paint_line(ui, points, Align2::CENTER_CENTER, row.center());
        response
    }

    /// A row of the table, whose `columns` are won, drawn, lost and the points.
    pub fn show_standing(&self, ui: &mut Ui, standing: Standing, columns: &Columns) {
        passage(ui, &self.words.standing(standing, self.roster), |ui| {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), self.height));
            if !ui.is_rect_visible(row) {
                return;
            }
            let [surface, _] = Look::Plain.surfaces(theme::palette(ui));
            ui.painter()
                .rect(row, GAP, surface.fill, surface.edge, StrokeKind::Inside);
            if let Some(place) = standing.place {
                let centre = row.left_center() + vec2(LEAD / 2.0, 0.0);
                text::paint_line(
                    ui,
                    theme::note(ui, place.to_string()),
                    Align2::CENTER_CENTER,
                    centre,
                );
            }
            let name = self.words.person(&self.roster[standing.player].name);
            table::paint_name(ui, &name, columns.name(row), Align2::LEFT_CENTER, true);
            let cells = columns.cells(row);
            let Results { won, drawn, lost } = standing.results;
            table::paint_counts(ui, [won, drawn, lost], &cells);
            table::paint_cell(
                ui,
                theme::bold(text::count(standing.points()), BODY),
                cells[3],
            );
        });
    }
}

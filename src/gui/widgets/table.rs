//! The tournament table: a row for each player, and the captions above the rows.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, Layout, Rect, Response, RichText, TextWrapMode, Ui, UiBuilder, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::button::{self, Look};
use super::icon::Icon;
use super::{caption, describe, drawable_name, lesson_signs, text};
use crate::controller::Seats;
use crate::engine::Mark;
use crate::gui::input::AnyAction;
use crate::gui::theme::{self, BODY, BUTTON, GAP};
use crate::learn::Lesson;
use crate::players::{Player, Standing};
use crate::wording::{Words, say};

/// The height of the captions, which may take two lines.
const CAPTIONS: f32 = 30.0;
pub const ROW_GAP: f32 = 3.0;

// The widths of the place and of the seat, and the least of any cell.
const PLACE: f32 = 30.0;
const SEAT: f32 = 28.0;
const LEAST_CELL: f32 = 34.0;
/// What a name gets before the captions are staggered, and before the cells are widened.
const LEAST_NAME: f32 = 120.0;
const WHOLE_NAME: f32 = 170.0;

/// The height of a row. In a wide window, rows get lower so that all are in view.
#[expect(clippy::cast_precision_loss, reason = "there are at most 51 rows")]
pub fn row_height(ui: &Ui, list_height: f32, rows: usize) -> f32 {
    if theme::is_wide(ui) {
        ((list_height - ROW_GAP) / rows as f32 - ROW_GAP)
            .floor()
            .clamp(26.0, 42.0)
    } else {
        36.0
    }
}

/// What follows the name: in a wide window the lessons, and then the results.
pub struct Columns {
    lessons: Vec<Lesson>,
    captions: Vec<RichText>,
    widths: Vec<f32>,
    /// Whether every other caption stands higher, as they are too long to stand side by side.
    is_staggered: bool,
}

impl Columns {
    pub fn new(ui: &Ui, row_width: f32, words: &Words) -> Self {
        let lessons: Vec<Lesson> = Lesson::road().filter(|_| theme::is_wide(ui)).collect();
        let results = [
            say!(words, "column-won"),
            say!(words, "column-drawn"),
            say!(words, "column-lost"),
            say!(words, "column-points"),
        ];
        let size = (theme::SMALLEST / ui.zoom_factor()).max(12.0);
        let names = lessons
            .iter()
            .map(|&it| words.lesson_in_short(it))
            .chain(results);
        let captions: Vec<RichText> = names.map(|it| theme::note(ui, it).size(size)).collect();
        let width = |it: &RichText| LEAST_CELL.max(text::width(ui, it.clone()) + 0.75 * GAP);
        let mut widths: Vec<f32> = captions.iter().map(width).collect();
        let room = row_width - PLACE - SEAT - GAP / 2.0;
        let is_staggered = widths.iter().sum::<f32>() > room - LEAST_NAME;
        if is_staggered {
            widths.fill(LEAST_CELL + GAP / 2.0);
        }
        let needed: f32 = widths.iter().sum();
        let stretch = (f32::midpoint(room - WHOLE_NAME, needed) / needed).max(1.0);
        for width in &mut widths {
            *width *= stretch;
        }
        Self {
            lessons,
            captions,
            widths,
            is_staggered,
        }
    }

    /// The cells at the end of a row.
    fn cells(&self, row: Rect) -> Vec<Rect> {
        let mut left = row.right() - GAP / 2.0 - self.widths.iter().sum::<f32>();
        let cell = |&width: &f32| {
            left += width;
            Rect::from_x_y_ranges(left - width..=left, row.y_range())
        };
        self.widths.iter().map(cell).collect()
    }

    pub fn captions(&self, ui: &mut Ui) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CAPTIONS));
        for (index, (caption, cell)) in self.captions.iter().zip(self.cells(row)).enumerate() {
            let is_raised = self.is_staggered && index % 2 == 1;
            let foot = if is_raised {
                cell.center()
            } else {
                cell.center_bottom()
            };
            text::paint_line(ui, caption.clone(), Align2::CENTER_BOTTOM, foot);
        }
    }
}

pub struct PlayerRow<'a> {
    pub player: &'a Player,
    pub standing: Standing,
    pub seats: Seats,
    pub is_chosen: bool,
    pub words: &'a Words,
}

impl PlayerRow<'_> {
    pub fn show(
        &self,
        ui: &mut Ui,
        action: &AnyAction,
        columns: &Columns,
        height: f32,
    ) -> Response {
        let words = self.words;
        let surfaces = Look::Choice(self.is_chosen).surfaces(theme::palette(ui));
        let button = Button::new(()).min_size(vec2(ui.available_width(), height));
        let response = button::control(ui, action, surfaces, GAP, button);
        let name = || words.record(self.player, self.standing);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        describe(&response, || {
            let seats = self.marks().into_iter().map(|it| words.seated(it));
            words.sentences(seats.chain([words.place_and_lessons(self.player, self.standing)]))
        });
        if ui.is_rect_visible(response.rect) {
            self.paint(ui, response.rect, columns);
        }
        response
    }

    /// The marks of the seats that this player has.
    fn marks(&self) -> Vec<Mark> {
        let is_theirs = |&mark: &Mark| self.seats.of(mark) == self.standing.player;
        Mark::BOTH.into_iter().filter(is_theirs).collect()
    }

    fn paint(&self, ui: &mut Ui, row: Rect, columns: &Columns) {
        let cells = columns.cells(row);
        let at = |x: f32| pos2(row.left() + x, row.center().y);
        let seat = |mark: Mark, x: f32, size: f32| {
            let place = Rect::from_center_size(at(PLACE + x * SEAT), Vec2::splat(size));
            Icon::from(mark).paint(ui, place, theme::palette(ui).text);
        };
        if let [mark] = self.marks()[..] {
            seat(mark, 0.4, 19.0);
        } else if !self.marks().is_empty() {
            seat(Mark::X, 0.1, 14.0);
            seat(Mark::O, 0.6, 14.0);
        }
        let (lessons, results) = cells.split_at(columns.lessons.len());
        for (&lesson, cell) in columns.lessons.iter().zip(lessons) {
            lesson_signs::paint(ui, self.player.lessons.stars(lesson), cell.center());
        }
        if let Some(place) = self.standing.place {
            let place = theme::note(ui, place.to_string());
            text::paint_line(ui, place, Align2::CENTER_CENTER, at(PLACE / 2.0));
            self.paint_results(ui, results);
        }

        let name = row
            .with_min_x(row.left() + PLACE + SEAT)
            .with_max_x(cells[0].left());
        let inside = UiBuilder::new()
            .max_rect(name)
            .layout(Layout::left_to_right(Align::Center));
        let ui = &mut ui.new_child(inside);
        ui.shrink_clip_rect(row);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        caption(
            ui,
            theme::bold(drawable_name(&self.words.person(&self.player.name)), BUTTON),
        );
    }

    fn paint_results(&self, ui: &Ui, cells: &[Rect]) {
        let Standing {
            won, drawn, lost, ..
        } = self.standing;
        let [won, drawn, lost] =
            [won, drawn, lost].map(|it| RichText::new(text::count(it)).size(BODY));
        let points = theme::bold(text::count(self.standing.points()), BODY);
        for (count, cell) in [won, drawn, lost, points].into_iter().zip(cells) {
            let size = BODY.min(BODY * (cell.width() - GAP / 2.0) / text::width(ui, count.clone()));
            text::paint_line(
                ui,
                count.size(size.floor()),
                Align2::CENTER_CENTER,
                cell.center(),
            );
        }
    }
}

//! The tournament table: a row for each player, and the captions above the rows.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, Layout, Rect, Response, RichText, Stroke, TextWrapMode, Ui, UiBuilder,
    Vec2, WidgetInfo, pos2, vec2,
};

use super::button::{self, Look};
use super::icon::Icon;
use super::{caption, describe, drawable_name, lesson_signs, text};
use crate::controller::Seats;
use crate::engine::Mark;
use crate::gui::input::Action;
use crate::gui::theme::{self, BODY, BUTTON, GAP, HAIRLINE, SMALL};
use crate::learn::Lesson;
use crate::players::{Player, Standing};
use crate::wording::{Words, say};

/// The height of one line of captions.
const CAPTION: f32 = 14.0;
pub const ROW_GAP: f32 = 2.0;
/// A row below this height has its name in smaller type.
const LOW_ROW: f32 = 26.0;

// The widths of the place and of the seat, and the least of any cell.
const PLACE: f32 = 26.0;
const SEAT: f32 = 21.0;
const LEAST_CELL: f32 = 28.0;
const STAGGERED_CELL: f32 = 34.0;
/// If a name would get less than `LEAST_NAME`, the captions are staggered to make the cells
/// narrower. Only once it has `WHOLE_NAME` do the cells get wider.
const LEAST_NAME: f32 = 120.0;
const WHOLE_NAME: f32 = 190.0;

/// The height of a row. In a wide window, rows get lower so that all are in view.
#[expect(clippy::cast_precision_loss, reason = "there are at most 51 rows")]
pub fn row_height(ui: &Ui, list_height: f32, rows: usize) -> f32 {
    if theme::is_wide(ui) {
        ((list_height - 2.0 * ROW_GAP) / rows as f32 - ROW_GAP).clamp(20.0, 42.0)
    } else {
        36.0
    }
}

/// What follows the name: in a wide window the lessons, and then the results.
pub struct Columns {
    lessons: Vec<Lesson>,
    /// `Lessons` and `Games`, above their columns.
    groups: [RichText; 2],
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
        let size = (theme::SMALLEST / ui.zoom_factor()).max(11.5);
        let names = lessons
            .iter()
            .map(|&it| words.lesson_in_short(it))
            .chain(results);
        let captions: Vec<RichText> = names.map(|it| theme::note(ui, it).size(size)).collect();
        let width = |it: &RichText| LEAST_CELL.max(text::width(ui, it.clone()) + 5.0);
        let mut widths: Vec<f32> = captions.iter().map(width).collect();
        let room = row_width - PLACE - SEAT - GAP / 2.0;
        let is_staggered = widths.iter().sum::<f32>() > room - LEAST_NAME;
        if is_staggered {
            widths.fill(if lessons.is_empty() {
                STAGGERED_CELL + GAP / 2.0
            } else {
                STAGGERED_CELL
            });
        }
        let needed: f32 = widths.iter().sum();
        let stretch = (f32::midpoint(room - WHOLE_NAME, needed) / needed).max(1.0);
        for width in &mut widths {
            *width *= stretch;
        }
        Self {
            lessons,
            groups: [say!(words, "column-lessons"), say!(words, "column-games")]
                .map(|it| theme::bold(it, size)),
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
        let has_groups = !self.lessons.is_empty();
        let lines = 1.0 + f32::from(self.is_staggered) + f32::from(has_groups);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), lines * CAPTION));
        let cells = self.cells(row);
        for (index, (caption, cell)) in self.captions.iter().zip(&cells).enumerate() {
            let is_raised = self.is_staggered && index % 2 == 1;
            let foot = cell.center_bottom() - vec2(0.0, f32::from(is_raised) * CAPTION);
            text::paint_line(ui, caption.clone(), Align2::CENTER_BOTTOM, foot);
        }
        if has_groups {
            let spans: [&[Rect]; 2] = cells.split_at(self.lessons.len()).into();
            for (group, cells) in self.groups.iter().zip(spans) {
                let span = span(cells).shrink2(vec2(GAP / 2.0, 0.0));
                text::paint_line(ui, group.clone(), Align2::CENTER_TOP, span.center_top());
                let rule = Stroke::new(HAIRLINE, theme::palette(ui).strong_edge);
                ui.painter()
                    .hline(span.x_range(), span.top() + CAPTION, rule);
            }
        }
    }
}

/// The place that some cells take together.
fn span(cells: &[Rect]) -> Rect {
    cells
        .iter()
        .fold(Rect::NOTHING, |all, &cell| all.union(cell))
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
        action: &impl Action,
        columns: &Columns,
        height: f32,
    ) -> Response {
        let words = self.words;
        let look = if self.player.is_away && !self.is_chosen {
            Look::Idle
        } else {
            Look::Choice(self.is_chosen)
        };
        let surfaces = look.surfaces(theme::palette(ui));
        let button = Button::new(()).min_size(vec2(ui.available_width(), height));
        let response = button::control(ui, action, surfaces, GAP, button);
        let name = || words.player_in_table(self.player, self.standing);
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
            seat(mark, 0.4, 17.0);
        } else if !self.marks().is_empty() {
            seat(Mark::X, 0.05, 13.0);
            seat(Mark::O, 0.6, 13.0);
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

        let mut name = row
            .with_min_x(row.left() + PLACE + SEAT)
            .with_max_x(cells[0].left());
        if self.player.is_away && self.standing.place.is_none() {
            let away = theme::note(ui, say!(self.words, "away"));
            text::paint_line(ui, away, Align2::CENTER_CENTER, span(results).center());
        } else if self.player.is_away {
            // The results keep their cells, so the word takes some of the name's room.
            let away = theme::note(ui, say!(self.words, "row-away"));
            let width = text::width(ui, away.clone());
            text::paint_line(ui, away, Align2::RIGHT_CENTER, name.right_center());
            name.max.x -= width + GAP / 2.0;
        }
        let inside = UiBuilder::new()
            .max_rect(name)
            .layout(Layout::left_to_right(Align::Center));
        let ui = &mut ui.new_child(inside);
        ui.shrink_clip_rect(row);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        let size = if row.height() < LOW_ROW {
            SMALL
        } else {
            BUTTON
        };
        caption(
            ui,
            theme::bold(drawable_name(&self.words.person(&self.player.name)), size),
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

//! What the list of players and the tournament's table share: rows with a name and then cells, under
//! captions. A wide window has room for two such tables side by side.

use egui::{Align, Align2, Rect, RichText, Ui, vec2};

use super::text;
use crate::gui::theme::{self, BODY, BUTTON, GAP, SMALL};

/// The height of one line of captions.
const CAPTION: f32 = 14.0;
pub const ROW_GAP: f32 = 2.0;
/// The width of what stands before the name: a place, or a seat's mark.
pub const LEAD: f32 = 32.0;
/// A row below this height has its name in smaller type.
const LOW_ROW: f32 = 26.0;

const LEAST_CELL: f32 = 28.0;
const STAGGERED_CELL: f32 = 35.0;
/// If a name would get less than `LEAST_NAME`, the captions are staggered to make the cells
/// narrower. Only once it has `WHOLE_NAME` do the cells get wider.
const LEAST_NAME: f32 = 110.0;
const WHOLE_NAME: f32 = 190.0;

/// The height of a row. In a wide window, rows get lower so that so many fit in a height.
#[expect(clippy::cast_precision_loss, reason = "there are at most 51 rows")]
pub fn row_height(ui: &Ui, height: f32, rows: usize) -> f32 {
    if theme::is_wide(ui) {
        (height / rows.max(1) as f32 - ROW_GAP)
            .floor()
            .clamp(20.0, 42.0)
    } else {
        36.0
    }
}

/// The cells that follow the name.
pub struct Columns {
    captions: Vec<RichText>,
    widths: Vec<f32>,
    /// Whether every other caption stands higher, as they are too long to stand side by side.
    is_staggered: bool,
}

impl Columns {
    pub fn new(ui: &Ui, row_width: f32, captions: impl IntoIterator<Item = String>) -> Self {
        let size = (theme::SMALLEST / ui.zoom_factor()).max(11.5);
        let captions: Vec<RichText> = captions
            .into_iter()
            .map(|it| theme::note(ui, it).size(size))
            .collect();
        let width = |it: &RichText| LEAST_CELL.max(text::width(ui, it.clone()) + 5.0);
        let mut widths: Vec<f32> = captions.iter().map(width).collect();
        let room = row_width - LEAD - GAP / 2.0;
        let is_staggered = widths.iter().sum::<f32>() > room - LEAST_NAME;
        if is_staggered && let [others @ .., _last] = &mut widths[..] {
            // The last caption has no neighbour to reach over, so its cell keeps its width.
            others.fill(STAGGERED_CELL);
        }
        let needed: f32 = widths.iter().sum();
        let stretch = (f32::midpoint(room - WHOLE_NAME, needed) / needed).max(1.0);
        for width in &mut widths {
            *width *= stretch;
        }
        Self {
            captions,
            widths,
            is_staggered,
        }
    }

    /// The cells at the end of a row.
    pub fn cells(&self, row: Rect) -> Vec<Rect> {
        let mut left = row.right() - GAP / 2.0 - self.widths.iter().sum::<f32>();
        let cell = |&width: &f32| {
            left += width;
            Rect::from_x_y_ranges(left - width..=left, row.y_range())
        };
        self.widths.iter().map(cell).collect()
    }

    /// The part of a row that is left for the name.
    pub fn name(&self, row: Rect) -> Rect {
        row.with_min_x(row.left() + LEAD)
            .with_max_x(self.cells(row)[0].left())
    }

    pub fn captions_height(&self) -> f32 {
        CAPTION * (1.0 + f32::from(self.is_staggered))
    }

    pub fn captions(&self, ui: &mut Ui) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), self.captions_height()));
        for (index, (caption, cell)) in self.captions.iter().zip(self.cells(row)).enumerate() {
            let is_raised = self.is_staggered && index % 2 == 0;
            let foot = cell.center_bottom() - vec2(0.0, f32::from(is_raised) * CAPTION);
            text::paint_line(ui, caption.clone(), Align2::CENTER_BOTTOM, foot);
        }
    }
}

/// Paints a name at the left or the right of its place. It returns the width that the name takes.
pub fn paint_name(ui: &Ui, name: &str, place: Rect, anchor: Align2, is_bold: bool) -> f32 {
    let size = if place.height() < LOW_ROW {
        SMALL
    } else {
        BUTTON
    };
    let style = |name: String| {
        if is_bold {
            theme::bold(name, size)
        } else {
            RichText::new(name).size(size)
        }
    };
    let name = text::fitted(ui, name, place.width(), style);
    let line = text::lay_out(ui, name, f32::INFINITY, Align::LEFT);
    let width = line.size().x;
    text::paint(ui, line, anchor, anchor.pos_in_rect(&place));
    width
}

/// Paints a text in the middle of its cell, in smaller type if it is long.
pub fn paint_cell(ui: &Ui, text: RichText, cell: Rect) {
    let text = text.size(BODY);
    let size = BODY.min(BODY * (cell.width() - GAP / 2.0) / text::width(ui, text.clone()));
    text::paint_line(
        ui,
        text.size(size.floor()),
        Align2::CENTER_CENTER,
        cell.center(),
    );
}

pub fn paint_counts(ui: &Ui, counts: [u64; 3], cells: &[Rect]) {
    for (count, &cell) in counts.into_iter().zip(cells) {
        paint_cell(ui, text::count(count).into(), cell);
    }
}

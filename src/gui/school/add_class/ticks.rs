//! The check boxes of a class's list: `Every cell is a name`, one for each column, and one for each row.

use egui::accesskit::Role;
use egui::{Atom, AtomExt, Checkbox, Id, Response, RichText, Ui, WidgetInfo, vec2};

use crate::gui::theme::{self, BODY, GAP, HAIRLINE, OUTLINE, SMALL};
use crate::gui::widgets::button::{self, Surface};
use crate::gui::widgets::{caption, row, text};
use crate::players::Name;
use crate::register::{Column, Entry};
use crate::wording::{Words, say};

const BOX: f32 = 20.0;
/// The width that a check box needs beside its label.
const BESIDE_LABEL: f32 = BOX + 2.0 * GAP;
const HEIGHT: f32 = 26.0;
/// So many ticked rows are shown, and so many others. Only a document pasted by mistake has more.
const MOST_ROWS: usize = 300;

pub fn every_cell_id() -> Id {
    Id::unique("every cell")
}

pub fn column_id(column: &Column) -> Id {
    Id::unique(("column", column.index))
}

pub fn row_id(index: usize) -> Id {
    Id::unique(("row", index))
}

pub fn every_cell(ui: &mut Ui, is_ticked: bool, words: &Words) -> Response {
    let name = say!(words, "every-cell");
    let label = RichText::new(&name).size(BODY);
    check_box(
        ui,
        every_cell_id(),
        is_ticked,
        label,
        &name,
        ui.available_width(),
    )
}

/// Returns the column that was clicked.
pub fn columns<'a>(ui: &mut Ui, columns: &'a [Column], words: &Words) -> Option<&'a Column> {
    let mut clicked = None;
    let name = |it: &Column| Name::new(&it.caption).typed().to_owned();
    let most = ui.available_width();
    let label = |ui: &Ui, column: &Column| {
        text::fitted(ui, &name(column), most - BESIDE_LABEL, |it| {
            RichText::new(it).size(BODY)
        })
    };
    let widths: Vec<f32> = columns
        .iter()
        .map(|it| most.min(text::width(ui, label(ui, it)) + BOX + 3.0 * GAP))
        .collect();
    row::spread(ui, &widths, |ui, index, width| {
        let column = &columns[index];
        let number = say!(words, "column-number", number = column.index + 1);
        let name = words.labelled(&number, &name(column));
        if check_box(
            ui,
            column_id(column),
            column.is_ticked,
            label(ui, column),
            &name,
            width,
        )
        .clicked()
        {
            clicked = Some(column);
        }
    });
    clicked
}

/// A ticked name is bold. Any other is quiet, and has its reason under it. It returns the index of the
/// row that was clicked.
pub fn rows(ui: &mut Ui, entries: &[Entry], words: &Words) -> Option<usize> {
    let mut clicked = None;
    let mut shown = [0_usize; 2];
    for (index, entry) in entries.iter().enumerate() {
        let count = &mut shown[usize::from(entry.is_ticked)];
        if *count == MOST_ROWS {
            continue;
        }
        *count += 1;
        let style = |name: String| {
            if entry.is_ticked {
                theme::bold(name, BODY)
            } else {
                theme::note(ui, name).size(BODY)
            }
        };
        let label = text::fitted(
            ui,
            entry.name.typed(),
            ui.available_width() - BESIDE_LABEL,
            style,
        );
        let reason = words.verdict(entry.verdict);
        let name = [entry.name.typed().to_owned(), reason.clone()];
        let name = words.commas(name.into_iter().filter(|it| !it.is_empty()));
        if check_box(
            ui,
            row_id(index),
            entry.is_ticked,
            label,
            &name,
            ui.available_width(),
        )
        .clicked()
        {
            clicked = Some(index);
        }
        if !reason.is_empty() {
            ui.horizontal(|ui| {
                ui.add_space(BOX + GAP);
                ui.vertical(|ui| caption(ui, theme::note(ui, reason).size(SMALL)));
            });
        }
    }
    let hidden = entries.len() - shown[0] - shown[1];
    if hidden > 0 {
        ui.label(theme::note(ui, say!(words, "more-names", count = hidden)));
    }
    clicked
}

fn check_box(
    ui: &mut Ui,
    id: Id,
    mut is_ticked: bool,
    label: RichText,
    name: &str,
    width: f32,
) -> Response {
    let p = theme::palette(ui);
    let surfaces = if is_ticked {
        [Surface::new(p.accent().tint, OUTLINE, p.accent().colour); 2]
    } else {
        [p.quiet_text, p.text].map(|edge| Surface::new(p.square, HAIRLINE, edge))
    };
    let was_ticked = is_ticked;
    let check_box = |ui: &mut Ui| {
        let spacing = ui.spacing_mut();
        (
            spacing.icon_width,
            spacing.icon_width_inner,
            spacing.icon_spacing,
        ) = (BOX, 0.6 * BOX, GAP);
        ui.set_min_width(width);
        let all = &mut ui.visuals_mut().widgets;
        for visuals in [&mut all.inactive, &mut all.hovered, &mut all.active] {
            visuals.fg_stroke.width = OUTLINE;
        }
        // The empty atom makes the row high enough for a finger.
        let atoms = (label, Atom::default().atom_size(vec2(0.0, HEIGHT)));
        ui.add(Checkbox::new(&mut is_ticked, atoms))
    };
    let response = button::control(ui, id, surfaces, GAP / 2.0, check_box);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, was_ticked, name));
    response
}

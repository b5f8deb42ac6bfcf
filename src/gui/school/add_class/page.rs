//! How `Add a class` looks: the two fields, and beside or under them the check boxes.

use egui::{Response, Ui};

use super::{AddClass, ticks};
use crate::gui::model::Model;
use crate::gui::theme::{self, GAP, HEADING, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::Row;
use crate::gui::widgets::{self, field, page};
use crate::register::{Column, Intake};
use crate::wording::{Words, say};

/// The height of the field for the names in a narrow window. The check boxes get the rest.
const LOW_FIELD: f32 = 100.0;

/// The `Paste` button, and what was typed or ticked while it was drawn.
pub struct Form<'a> {
    pub paste: Button,
    pub typed_class: Option<String>,
    pub typed_list: Option<String>,
    pub clicked_every_cell: bool,
    pub clicked_column: Option<&'a Column>,
    pub clicked_row: Option<usize>,
}

impl<'a> Form<'a> {
    pub fn show(ui: &mut Ui, footer: Row<'_>, screen: &'a AddClass, model: &Model) -> Self {
        let words = &model.words();
        let mut form = Self {
            paste: Button::new(say!(words, "paste")).icon(Glyph::ClipboardPaste),
            typed_class: None,
            typed_list: None,
            clicked_every_cell: false,
            clicked_column: None,
            clicked_row: None,
        };
        let list = page::above_footer(ui, &[footer], |ui, height| {
            form.body(ui, height, screen, model)
        });
        field::keep_focus(ui, &list);
        form
    }

    /// Returns the field for the names.
    fn body(&mut self, ui: &mut Ui, height: f32, screen: &'a AddClass, model: &Model) -> Response {
        let words = &model.words();
        if !theme::is_wide(ui) {
            return page::scrolling(ui, height, |ui| {
                ui.add_space(MARGIN);
                page::centred(ui, page::width(ui), |ui| {
                    let list = self.fields(ui, None, model);
                    self.check_boxes(ui, screen, words);
                    list
                })
            });
        }
        let bottom = ui.cursor().top() + height - GAP;
        ui.add_space(MARGIN);
        page::centred(ui, page::width(ui), |ui| {
            ui.spacing_mut().item_spacing.x = MARGIN;
            ui.columns_const(|[left, right]| {
                let list = self.fields(left, Some(bottom), model);
                page::scrolling(right, height - MARGIN, |ui| {
                    page::centred(ui, ui.available_width() - 2.0 * GAP, |ui| {
                        self.check_boxes(ui, screen, words);
                    });
                });
                list
            })
        })
    }

    /// Draws the title and the two fields, down to a `bottom` if there is one. Returns the field for the names.
    fn fields(&mut self, ui: &mut Ui, bottom: Option<f32>, model: &Model) -> Response {
        let words = &model.words();
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        widgets::heading(ui, &say!(words, "add-class"), HEADING);

        let mut class = model.class_draft.class.typed().to_owned();
        let hint = say!(words, "class-name-hint");
        let field = field::name(ui, &say!(words, "class-name"), &mut class, &hint);
        self.typed_class = field.changed().then_some(class);

        let label = say!(words, "names");
        page::header(ui, &[&self.paste], |ui| _ = widgets::subheading(ui, &label));
        let mut list = model.class_draft.list.clone();
        field::focus_if_new(ui, &label);
        let height = bottom.map_or(LOW_FIELD, |it| LOW_FIELD.max(it - ui.cursor().top()));
        // One character over the limit is enough to say that the text is too long.
        let field = field::list(ui, &label, &mut list, Intake::LONGEST + 1, height);
        self.typed_list = field.changed().then_some(list);
        field
    }

    fn check_boxes(&mut self, ui: &mut Ui, screen: &'a AddClass, words: &Words) {
        ui.spacing_mut().item_spacing = egui::vec2(GAP, GAP / 4.0);
        // This one comes first, so that it stays under the mouse when the columns come and go.
        if let Some(is_ticked) = screen.every_cell {
            ui.add_space(GAP);
            self.clicked_every_cell = ticks::every_cell(ui, is_ticked, words).clicked();
        }
        if screen.columns.len() > 1 {
            heading_for_check_boxes(ui, &say!(words, "which-columns"));
            self.clicked_column = ticks::columns(ui, &screen.columns, words);
        }
        if !screen.entries.is_empty() {
            heading_for_check_boxes(ui, &say!(words, "who-is-added"));
        }
        self.clicked_row = ticks::rows(ui, &screen.entries, words);
    }
}

/// The space under the heading leaves room for the focus ring of the first check box.
fn heading_for_check_boxes(ui: &mut Ui, text: &str) {
    ui.add_space(GAP);
    widgets::subheading(ui, text);
    ui.add_space(GAP / 2.0);
}

//! How `Add a class` looks: the two fields, and beside or under them the check boxes.

use egui::{Response, Ui};

use super::{Action, AddClass, ticks};
use crate::gui::model::Model;
use crate::gui::theme::{self, GAP, HEADING, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, field, page};
use crate::register::Intake;
use crate::wording::{Words, say};

/// The height of the field for the names in a narrow window. The check boxes get the rest.
const LOW_FIELD: f32 = 100.0;

impl AddClass {
    pub(super) fn page(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let footer = vec![
            Button::done(Action::Done, words).primary(true),
            Button::cancel(Action::Cancel, words),
        ];
        let mut list = None;
        let action = page::above_footer(ui, &[footer], |ui, height| {
            let bottom = ui.cursor().top() + height;
            let mut fields = |ui: &mut Ui, bottom: Option<f32>| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                widgets::heading(ui, &say!(words, "add-class"), HEADING);
                let (field, action) = fields(ui, bottom, model);
                list = Some(field);
                action
            };
            if !theme::is_wide(ui) {
                return page::scrolling(ui, height, |ui| {
                    ui.add_space(MARGIN);
                    page::centred(ui, page::width(ui), |ui| {
                        fields(ui, None).or(self.check_boxes(ui, words))
                    })
                });
            }
            ui.add_space(MARGIN);
            page::centred(ui, page::width(ui), |ui| {
                ui.spacing_mut().item_spacing.x = MARGIN;
                ui.columns_const(|[left, right]| {
                    let typed = fields(left, Some(bottom - GAP));
                    typed.or(page::scrolling(right, height - MARGIN, |ui| {
                        page::centred(ui, ui.available_width() - 2.0 * GAP, |ui| {
                            self.check_boxes(ui, words)
                        })
                    }))
                })
            })
        });
        field::keep_focus(ui, &list?);
        action
    }

    fn check_boxes(&self, ui: &mut Ui, words: &Words) -> Option<Action> {
        let mut action = None;
        ui.spacing_mut().item_spacing = egui::vec2(GAP, GAP / 4.0);
        if self.columns.len() > 1 {
            ui.add_space(GAP);
            widgets::subheading(ui, &say!(words, "which-columns"));
            action = ticks::columns(ui, &self.columns, Action::Column, words);
        }
        if !self.entries.is_empty() {
            ui.add_space(GAP);
            widgets::subheading(ui, &say!(words, "who-is-added"));
        }
        action.or(ticks::rows(ui, &self.entries, Action::Row, words))
    }
}

/// Draws the two fields, down to a `bottom` if there is one. Returns the field for the names too.
fn fields(ui: &mut Ui, bottom: Option<f32>, model: &Model) -> (Response, Option<Action>) {
    let words = &model.words();
    let mut class = model.class_draft.class.typed().to_owned();
    let hint = say!(words, "class-name-hint");
    let is_changed = field::name(ui, &say!(words, "class-name"), &mut class, &hint).changed();
    let mut action = is_changed.then_some(Action::TypeClass(class));

    let label = say!(words, "names");
    let paste = Button::new(Action::Paste, say!(words, "paste")).icon(Glyph::ClipboardPaste);
    action = action.or(page::header(ui, &[paste], |ui| {
        widgets::subheading(ui, &label);
    }));
    let mut list = model.class_draft.list.clone();
    field::focus_if_new(ui, &label);
    let height = bottom.map_or(LOW_FIELD, |it| LOW_FIELD.max(it - ui.cursor().top()));
    // One character over the limit is enough to say that the text is too long.
    let field = field::list(ui, &label, &mut list, Intake::LONGEST + 1, height);
    let typed = field.changed().then_some(Action::TypeList(list));
    (field, action.or(typed))
}

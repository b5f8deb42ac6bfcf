//! The small button that shows X's name, and leads to the players.

use egui::accesskit::Role;
use egui::{AtomExt, RichText, Sides, Ui, WidgetInfo, vec2};

use super::button::{self, Look};
use super::icon::{self, Glyph};
use super::{describe, in_visual_order};
use crate::engine::Mark;
use crate::gui::input::{Action, AnyAction};
use crate::gui::theme::{self, BUTTON, GAP};
use crate::wording::{Words, say};

const HEIGHT: f32 = 34.0;

/// Adds a page's title, with the button at the other end of its row.
pub fn beside(ui: &mut Ui, action: impl Action, words: &Words, title: impl FnOnce(&mut Ui)) {
    let name = say!(words, "players");
    let shown = words.names[Mark::X as usize].shown().unwrap_or(&name);
    let add = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = GAP + 2.0;
        let label = RichText::new(in_visual_order(shown)).size(BUTTON);
        let atoms = (
            icon::in_text(Glyph::User, 1.15 * BUTTON),
            label.atom_shrink(true),
        );
        let button = egui::Button::new(atoms)
            .gap(GAP / 2.0)
            .min_size(vec2(0.0, HEIGHT))
            .truncate();
        let surfaces = Look::Plain.surfaces(theme::palette(ui));
        let response = button::control(ui, &AnyAction::new(action), surfaces, HEIGHT / 2.0, button);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        describe(&response, || words.seated(Mark::X));
    };
    Sides::new()
        .height(HEIGHT)
        .shrink_right()
        .show(ui, title, add);
}

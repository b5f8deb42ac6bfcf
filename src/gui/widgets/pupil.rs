//! The small button that shows who is playing, and leads to the players.

use egui::accesskit::Role;
use egui::{Atom, AtomExt, Atoms, RichText, Sides, Ui, Vec2, WidgetInfo, vec2};

use super::button::{self, Look};
use super::icon::{self, Glyph, Icon};
use super::{describe, drawable_name};
use crate::engine::Mark;
use crate::gui::input::{Action, AnyAction};
use crate::gui::theme::{self, BUTTON, GAP};
use crate::wording::{Words, say};

const HEIGHT: f32 = 34.0;
const PADDING: f32 = GAP + 2.0;

/// Adds a page's title, with the button at the other end of its row. It shows the players of these
/// `marks`: X alone, or both.
pub fn beside(
    ui: &mut Ui,
    action: impl Action,
    marks: &[Mark],
    words: &Words,
    title: impl FnOnce(&mut Ui),
) {
    let name = say!(words, "players");
    let add = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = PADDING;
        let label = |text: &str| RichText::new(drawable_name(text)).size(BUTTON);
        let mut atoms = Atoms::default();
        if let [mark] = *marks {
            let shown = words.names[mark as usize].shown().unwrap_or(&name);
            atoms.push_right(icon::in_text(Glyph::User, 1.15 * BUTTON));
            atoms.push_right(label(shown).atom_shrink(true));
        } else {
            let each = ui.available_width() / 2.0 - PADDING - BUTTON - GAP;
            for &mark in marks {
                atoms.push_right(Atom::paint(Vec2::splat(BUTTON), move |ui, place| {
                    Icon::from(mark).paint(ui, place.rect, theme::palette(ui).text);
                }));
                atoms.push_right(
                    label(&words.person(&words.names[mark as usize])).atom_max_width(each),
                );
            }
        }
        let button = egui::Button::new(atoms)
            .gap(GAP / 2.0)
            .min_size(vec2(0.0, HEIGHT))
            .truncate();
        let surfaces = Look::Plain.surfaces(theme::palette(ui));
        let response = button::control(ui, &AnyAction::new(action), surfaces, HEIGHT / 2.0, button);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        describe(&response, || {
            words.sentences(marks.iter().map(|&it| words.seated(it)))
        });
    };
    Sides::new()
        .height(HEIGHT)
        .shrink_right()
        .show(ui, title, add);
}

//! The small button that shows who is playing, and leads to the players.

use std::mem;

use egui::accesskit::Role;
use egui::{Atom, AtomExt, Atoms, Response, RichText, Sides, Ui, WidgetInfo, vec2};

use super::button::{self, Look};
use super::icon::{Glyph, Icon};
use super::{describe, drawable_name, text};
use crate::engine::Mark;
use crate::gui::input::Action;
use crate::gui::model::Model;
use crate::gui::theme::{self, BUTTON, GAP};
use crate::wording::say;

pub const HEIGHT: f32 = 34.0;
const ICON: f32 = 16.0;
const PADDING: f32 = GAP + 2.0;

/// Adds a page's title, with the button at the other end of its row. It shows the players of these
/// `marks`, which are X alone or both, and then their class if there are classes.
pub fn beside<A: Action>(
    ui: &mut Ui,
    action: A,
    marks: &[Mark],
    model: &Model,
    title: impl FnOnce(&mut Ui),
) -> Option<A> {
    let words = &model.words();
    let name = say!(words, "players");
    let add = |ui: &mut Ui| {
        let mut texts: Vec<String> = marks
            .iter()
            .map(|&it| words.person(&words.names[it as usize]))
            .collect();
        let is_plain =
            marks == [Mark::X] && words.names[0].shown().is_none() && model.class().is_none();
        if is_plain {
            texts = vec![name.clone()];
        }
        texts.extend(model.class());
        let icons = match *marks {
            [_] => vec![Glyph::User.into(), Glyph::Users.into()],
            _ => vec![Mark::X.into(), Mark::O.into(), Glyph::Users.into()],
        };
        let response = chip(ui, &action, &name, icons.into_iter().zip(texts).collect());
        describe(&response, || {
            let seats = marks.iter().map(|&it| words.seated(it));
            words.sentences(seats.chain([model.which_class()]))
        });
        response.clicked()
    };
    let sides = Sides::new().height(HEIGHT).shrink_right();
    let ((), is_clicked) = sides.show(ui, title, add);
    is_clicked.then_some(action)
}

/// A round button that shows names, each after its icon, and has another accessible `name`. Names
/// that don't fit end in an ellipsis, the longest first.
pub fn chip(ui: &mut Ui, action: &impl Action, name: &str, parts: Vec<(Icon, String)>) -> Response {
    let label = |text: &str| RichText::new(drawable_name(text)).size(BUTTON);
    let mut widths: Vec<f32> = parts
        .iter()
        .map(|(_, it)| text::width(ui, label(it)).ceil())
        .collect();
    let around: f32 = parts.iter().map(|_| ICON + 1.5 * GAP).sum();
    let longest = fair_share(
        &mut widths,
        ui.available_width() - 2.0 * PADDING - around + GAP,
    );

    let mut atoms = Atoms::default();
    for (icon, text) in parts {
        // An icon stands closer to its own name than to the one before it.
        let lead = if atoms.is_empty() { 0.0 } else { GAP / 2.0 };
        atoms.push_right(Atom::paint(vec2(lead + ICON, ICON), move |ui, place| {
            let rect = place.rect.with_min_x(place.rect.left() + lead);
            icon.paint(ui, rect, theme::palette(ui).text);
        }));
        atoms.push_right(label(&text).atom_max_width(longest));
    }
    let button = egui::Button::new(atoms)
        .gap(GAP / 2.0)
        .min_size(vec2(0.0, HEIGHT));
    let surfaces = Look::Plain.surfaces(theme::palette(ui));
    let usual_padding = mem::replace(&mut ui.spacing_mut().button_padding.x, PADDING);
    let response = button::control(ui, action, surfaces, HEIGHT / 2.0, button);
    ui.spacing_mut().button_padding.x = usual_padding;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}

/// The most that one of several texts may take of the room, if the short ones get all they need.
#[expect(clippy::cast_precision_loss, reason = "there are at most three")]
fn fair_share(widths: &mut [f32], mut room: f32) -> f32 {
    widths.sort_by(f32::total_cmp);
    for (index, &width) in widths.iter().enumerate() {
        let share = room / (widths.len() - index) as f32;
        if width > share {
            return share.max(0.0);
        }
        room -= width;
    }
    f32::INFINITY
}

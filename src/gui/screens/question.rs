//! The question before a score is reset.

use egui::{Align2, Frame, Id, Modal, Ui, vec2};

use super::View;
use crate::controller::Reset;
use crate::gui::action::Action;
use crate::gui::input;
use crate::gui::state::question;
use crate::gui::theme::{self, BODY, MARGIN};

const WIDTH: f32 = 270.0;

pub fn show(ui: &Ui, view: View<'_>, reset: Reset) {
    // It stands in the other half of the window, where no further click on that button can land.
    let window = ui.content_rect();
    let asking = input::drawn(ui).of(Action::AskToReset(reset));
    let (anchor, offset) = match asking {
        Some(button) if button.rect.center().y > window.center().y => (Align2::CENTER_TOP, 1.0),
        _ => (Align2::CENTER_BOTTOM, -1.0),
    };
    let offset = vec2(
        0.0,
        offset * (window.height() / 2.0 - 12.0 * MARGIN).max(MARGIN),
    );
    input::cover(ui);

    let id = Id::unique("question");
    let area = Modal::default_area(id)
        .anchor(anchor, offset)
        .fade_in(false);
    let frame = Frame::popup(ui.style()).inner_margin(MARGIN);
    Modal::new(id).area(area).frame(frame).show(ui, |ui| {
        ui.set_width(WIDTH);
        ui.vertical_centered(|ui| ui.label(theme::bold(view.words.text(question(reset)), BODY)));
        ui.add_space(MARGIN / 2.0);
        view.buttons(ui, &[&[Action::ConfirmReset, Action::Cancel]]);
    });
}

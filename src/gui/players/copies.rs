//! `Bring back`: the copies of classes from before something was removed or cleared.

use egui::accesskit::Role;
use egui::{Frame, Id, RichText, Ui, WidgetInfo};

use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::gui::theme::{self, GAP, HEADING};
use crate::gui::validation;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, drawable_name, page, tile};
use crate::record::Command;
use crate::wording::say;

pub struct Copies;

fn bring_back(index: usize, model: &mut Model) -> Reaction {
    let words = &model.words();
    let copy = &model.record.copies()[index];
    let class = words.class(&copy.class.name);
    let done = say!(words, "class-is-back", class = class);
    if model.record.would_set_aside(copy) {
        return Reaction::open(Question {
            title: say!(words, "bring-back"),
            text: say!(words, "bring-back-question", class = class),
            yes: say!(words, "confirm-bring-back"),

            command: Command::BringBack(index),
            done,
        });
    }
    match model.record.apply(Command::BringBack(index)) {
        Ok(_) => Reaction::back().saying(Message::new(done)),
        Err(refusal) => validation::refuse(&refusal, model),
    }
}

impl Screen for Copies {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "bring-back")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: say!(model.words(), "choose-a-copy"),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::back(&model.words()).id
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let delete = Button::new(say!(words, "delete-copies")).icon(Glyph::Trash2);
        let back = Button::back(words).primary(true);
        let clicked = page::show(ui, &[vec![&delete, &back]], |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
            let mut clicked = None;
            for (index, copy) in model.record.copies().iter().enumerate().rev() {
                let name = words.copy(copy);
                let label = RichText::new(drawable_name(&name)).size(1.1 * theme::small_text(ui));
                let response = tile::show(ui, Id::unique(("copy", index)), Look::Plain, |ui| {
                    Frame::NONE
                        .inner_margin(GAP / 2.0)
                        .show(ui, |ui| widgets::caption(ui, label));
                });
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
                if response.clicked() {
                    clicked = Some(index);
                }
            }
            clicked
        });
        if let Some(index) = clicked {
            Some(bring_back(index, model))
        } else if delete.clicked() {
            Some(Reaction::open(Question {
                title: say!(words, "delete-copies"),
                text: say!(words, "delete-copies-question"),
                yes: say!(words, "confirm-remove"),
                command: Command::DeleteCopies,
                done: say!(words, "copies-deleted"),
            }))
        } else {
            back.clicked().then(Reaction::back)
        }
    }
}

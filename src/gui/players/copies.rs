//! `Bring back`: the copies of classes from before something was removed or cleared.

use egui::accesskit::Role;
use egui::{Frame, RichText, Ui, WidgetInfo};

use crate::gui::input::AnyAction;
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::gui::theme::{self, GAP, HEADING};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, drawable_name, page, tile};
use crate::record::{Command, Refusal};
use crate::wording::say;

pub struct Copies;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The copy with this index.
    BringBack(usize),
    Delete,
    Back,
}

fn bring_back(index: usize, model: &mut Model) -> Result<Reaction, Refusal> {
    let words = &model.words();
    let copy = model
        .record
        .copies()
        .get(index)
        .ok_or(Refusal::NotOffered)?;
    let class = words.class(&copy.class.name);
    let done = say!(words, "class-is-back", class = class);
    if model.record.would_set_aside(copy) {
        return Ok(Reaction::open(Question {
            title: say!(words, "bring-back"),
            text: say!(words, "bring-back-question", class = class),
            yes: say!(words, "confirm-bring-back"),
            asker: AnyAction::new(Action::BringBack(index)),
            command: Command::BringBack(index),
            done,
        }));
    }
    model.record.apply(Command::BringBack(index))?;
    Ok(Reaction::back().saying(Message::new(done)))
}

impl Screen for Copies {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "bring-back")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: say!(model.words(), "choose-a-copy"),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Back
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let words = &model.words();
        Ok(match action {
            Action::BringBack(index) => bring_back(index, model)?,
            Action::Delete => Reaction::open(Question {
                title: say!(words, "delete-copies"),
                text: say!(words, "delete-copies-question"),
                yes: say!(words, "confirm-remove"),
                asker: AnyAction::new(action),
                command: Command::DeleteCopies,
                done: say!(words, "copies-deleted"),
            }),
            Action::Back => Reaction::back(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let footer = vec![
            Button::new(Action::Delete, say!(words, "delete-copies")).icon(Glyph::Trash2),
            Button::back(Action::Back, words).primary(true),
        ];
        page::show(ui, &[footer], |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
            let mut clicked = None;
            for (index, copy) in model.record.copies().iter().enumerate().rev() {
                let name = words.copy(copy);
                let label = RichText::new(drawable_name(&name)).size(1.1 * theme::small_text(ui));
                let response = tile::show(ui, &Action::BringBack(index), Look::Plain, |ui| {
                    Frame::NONE
                        .inner_margin(GAP / 2.0)
                        .show(ui, |ui| widgets::caption(ui, label));
                });
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
                if response.clicked() {
                    clicked = Some(Action::BringBack(index));
                }
            }
            clicked
        })
    }
}

//! The list of classes.

use egui::accesskit::Role;
use egui::{Sides, Ui, WidgetInfo};

use crate::gui::model::Model;
use crate::gui::players::naming::Naming;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::gui::theme::{self, BODY, GAP, HEADING, LARGE};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::{self, Glyph};
use crate::gui::widgets::{self, drawable_name, page, tile};
use crate::players::Name;
use crate::record::{Class, Command, Refusal};
use crate::wording::{Words, say};

pub struct Classes;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Open(Name),
    Rename,
    Back,
}

fn open_class(model: &Model) -> Name {
    model.record.class_name().cloned().unwrap_or_default()
}

impl Screen for Classes {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "classes")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: model
                .words()
                .sentences([model.which_class(), say!(model.words(), "choose-a-class")]),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        Action::Open(open_class(model))
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        Ok(match action {
            Action::Open(name) => {
                model.record.apply(Command::OpenClass(name))?;
                Reaction::back().saying(Message::spoken(model.which_class()))
            }
            Action::Rename => Reaction::open(Naming::class(&open_class(model))),
            Action::Back => Reaction::back(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let footer = vec![
            Button::new(Action::Rename, say!(words, "rename")).icon(Glyph::Pencil),
            Button::back(Action::Back, words),
        ];
        page::show(ui, &[footer], |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
            let classes = model.record.classes();
            let (first, last) = classes.split_at(classes.len().div_ceil(2));
            let action = page::columns(ui, 2, |ui, half| {
                buttons(ui, [first, last][half], &open_class(model), words)
            });
            ui.add_space(GAP);
            action
        })
    }
}

fn buttons(ui: &mut Ui, classes: &[&Class], open: &Name, words: &Words) -> Option<Action> {
    let mut clicked = None;
    for class in classes {
        let name = words.class(&class.name);
        let is_open = class.name == *open;
        let count = say!(words, "player-count", count = class.roster.named().count());
        let left = |ui: &mut Ui| {
            let glyph = if is_open { Glyph::Check } else { Glyph::Users };
            ui.add_space(GAP / 2.0);
            icon::add(ui, glyph, LARGE, theme::palette(ui).text);
            widgets::caption(ui, theme::bold(drawable_name(&name), LARGE));
        };
        let right = |ui: &mut Ui| {
            ui.add_space(GAP);
            widgets::caption(ui, theme::note(ui, &count).size(BODY));
        };
        let action = Action::Open(class.name.clone());
        let response = tile::show(ui, &action, Look::Choice(is_open), |ui| {
            Sides::new()
                .height(2.0 * BODY)
                .shrink_left()
                .truncate()
                .show(ui, left, right);
        });
        let label = words.commas([name.clone(), count]);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        if is_open {
            widgets::describe(&response, || say!(words, "class-is-open", class = name));
        }
        if response.clicked() {
            clicked = Some(action);
        }
    }
    clicked
}

//! The list of classes.

use egui::accesskit::Role;
use egui::{Id, Sides, Ui, WidgetInfo};

use crate::gui::model::Model;
use crate::gui::players::naming::Naming;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::gui::theme::{self, BODY, GAP, HEADING, LARGE};
use crate::gui::validation;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::{self, Glyph};
use crate::gui::widgets::{self, page, text, tile};
use crate::players::Name;
use crate::record::{Class, Command};
use crate::wording::{Words, say};

pub struct Classes;

fn id(class: &Name) -> Id {
    Id::unique(("class", class))
}

fn open(name: Name, model: &mut Model) -> Reaction {
    match model.record.apply(Command::OpenClass(name)) {
        Ok(_) => Reaction::back().saying(Message::spoken(model.which_class())),
        Err(refusal) => validation::refuse(&refusal, model),
    }
}

fn open_class(model: &Model) -> Name {
    model.record.class_name().cloned().unwrap_or_default()
}

impl Screen for Classes {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "classes")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: model
                .words()
                .sentences([model.which_class(), say!(model.words(), "choose-a-class")]),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        id(&open_class(model))
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(open(open_class(model), model))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let rename = Button::new(say!(words, "rename")).icon(Glyph::Pencil);
        let back = Button::back(words);
        let mut clicked = None;
        page::show(ui, &[vec![&rename, &back]], |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
            let classes = model.record.classes();
            let (first, last) = classes.split_at(classes.len().div_ceil(2));
            page::columns(ui, 2, |ui, half| {
                clicked =
                    buttons(ui, [first, last][half], &open_class(model), words).or(clicked.take());
            });
            ui.add_space(GAP);
        });

        if let Some(name) = clicked {
            Some(open(name, model))
        } else if rename.clicked() {
            Some(Reaction::open(Naming::class(&open_class(model))))
        } else {
            back.clicked().then(Reaction::back)
        }
    }
}

/// Returns the name of the class that was clicked.
fn buttons(ui: &mut Ui, classes: &[&Class], open: &Name, words: &Words) -> Option<Name> {
    let mut clicked = None;
    for class in classes {
        let name = words.class(&class.name);
        let is_open = class.name == *open;
        let count = say!(words, "player-count", count = class.roster.named().count());
        let left = |ui: &mut Ui| {
            let glyph = if is_open { Glyph::Check } else { Glyph::Users };
            ui.add_space(GAP / 2.0);
            icon::add(ui, glyph, LARGE, theme::palette(ui).text);
            widgets::caption(
                ui,
                text::fitted(ui, &name, ui.available_width(), |it| theme::bold(it, LARGE)),
            );
        };
        let right = |ui: &mut Ui| {
            ui.add_space(GAP);
            widgets::caption(ui, theme::note(ui, &count).size(BODY));
        };
        let response = tile::show(ui, id(&class.name), Look::Choice(is_open), |ui| {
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
            clicked = Some(class.name.clone());
        }
    }
    clicked
}

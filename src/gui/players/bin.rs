//! `Bring back`: what was taken away from the open class, and the classes that were removed.

use egui::accesskit::Role;
use egui::{Align2, Frame, Id, Ui, Vec2, WidgetInfo, vec2};

use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::gui::theme::{self, BUTTON, GAP, HEADING, LARGE, SMALL};
use crate::gui::validation;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::{self, drawable_name, page, text, tile};
use crate::players::Name;
use crate::record::{Binned, Command, Entry};
use crate::wording::say;

/// The width that a row leaves for each of its two icons, and for the button beside it.
const ICON_ROOM: f32 = 36.0;
const BESIDE: f32 = 48.0;

pub struct Bin;

impl Screen for Bin {
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let delete_all = Button::new(say!(words, "delete-copies")).icon(Glyph::Trash2);
        let back = Button::back(words).primary(true);
        let entries = (0..model.record.entries().len()).map(Binned::Entry);
        let classes = (0..model.record.removed_classes().len()).map(Binned::Class);
        let from_class = model
            .class()
            .map(|it| say!(words, "from-class", class = it));
        let groups: [(Option<String>, Vec<Binned>); 2] = [
            (from_class, entries.rev().collect()),
            (Some(say!(words, "classes")), classes.rev().collect()),
        ];

        let mut reaction = None;
        page::show(ui, &[vec![&delete_all, &back]], |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
            ui.label(theme::note(ui, say!(words, "bring-back-about")).size(theme::small_text(ui)));
            let mut clicked = None;
            for (heading, all) in groups.iter().filter(|(_, all)| !all.is_empty()) {
                if let Some(heading) = heading {
                    widgets::subheading(ui, &drawable_name(heading));
                }
                for &binned in all {
                    clicked = row(ui, binned, model).or(clicked);
                }
            }
            reaction = clicked.map(|it| match it {
                Clicked::BringBack(binned) => bring_back(binned, model),
                Clicked::Delete(binned) => ask_to_delete(binned, model),
            });
        });
        if delete_all.clicked() {
            Some(ask_to_delete_all(model))
        } else {
            reaction.or_else(|| back.clicked().then(Reaction::back))
        }
    }

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "bring-back")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: say!(model.words(), "choose-what-comes-back"),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::back(&model.words()).id
    }
}

#[derive(Clone, Copy)]
enum Clicked {
    BringBack(Binned),
    Delete(Binned),
}

/// A wide button that brings something back, and a small one beside it that deletes it.
fn row(ui: &mut Ui, binned: Binned, model: &Model) -> Option<Clicked> {
    let words = &model.words();
    let listing = words.listing(binned, &model.record);
    let delete = Button::new(say!(words, "delete-named", name = listing.name))
        .id(Id::unique(("delete", binned)))
        .only_icon(Glyph::Trash2);
    let lines = |ui: &mut Ui| {
        let room = ui.available_width();
        let detail = theme::note(ui, drawable_name(&listing.detail));
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::caption(
            ui,
            text::fitted(ui, &listing.title, room, |it| theme::bold(it, BUTTON)),
        );
        widgets::caption(ui, detail.size(SMALL));
    };
    let between_the_icons = |ui: &mut Ui| {
        Frame::NONE
            .inner_margin(vec2(ICON_ROOM, 2.0))
            .show(ui, lines);
    };
    let shown = ui.horizontal_top(|ui| {
        let width = ui.available_width() - BESIDE - GAP;
        let main = tile::column(ui, width, |ui| {
            tile::show(ui, Id::unique(binned), Look::Plain, between_the_icons)
        });
        main.widget_info(|| WidgetInfo::labeled(Role::Button, true, &listing.name));
        widgets::describe(&main, || listing.detail.clone());

        let p = theme::palette(ui);
        let inside = main.rect.shrink(1.5 * GAP);
        let place = |side: Align2| side.align_size_within_rect(Vec2::splat(LARGE), inside);
        Icon::from(glyph(binned, model)).paint(ui, place(Align2::LEFT_CENTER), p.quiet_text);
        Icon::from(Glyph::ArchiveRestore).paint(ui, place(Align2::RIGHT_CENTER), p.accent().colour);
        delete.show(ui, vec2(BESIDE, main.rect.height()), true);
        main
    });
    if shown.inner.clicked() {
        return Some(Clicked::BringBack(binned));
    }
    delete.clicked().then_some(Clicked::Delete(binned))
}

fn glyph(binned: Binned, model: &Model) -> Glyph {
    let Binned::Entry(index) = binned else {
        return Glyph::Users;
    };
    match *model.record.entries()[index] {
        Entry::Player(_) => Glyph::User,
        Entry::Stars { .. } => Glyph::Star,
        Entry::Scores(_) => Glyph::Tally5,
        Entry::Tournament(_) => Glyph::Medal,
    }
}

fn bring_back(binned: Binned, model: &mut Model) -> Reaction {
    let words = &model.words();
    let first_list = Name::new(&say!(words, "first-list"));
    let (command, entry) = match binned {
        Binned::Entry(index) => (
            Command::BringBack(index),
            Some(model.record.entries()[index].clone()),
        ),
        Binned::Class(index) => (Command::BringBackClass { index, first_list }, None),
    };
    if let Err(refusal) = model.record.apply(command) {
        return validation::refuse(&refusal, model);
    }
    let done = if let Some(entry) = entry {
        words.entry_is_back(&entry, model.record.roster())
    } else {
        let class = model.class().unwrap_or_else(|| say!(words, "first-list"));
        say!(words, "name-is-back", name = class)
    };
    Reaction::back().saying(Message::new(done))
}

fn ask_to_delete(binned: Binned, model: &Model) -> Reaction {
    let words = &model.words();
    let name = words.listing(binned, &model.record).title;
    let question = say!(words, "delete-question", name = name);
    Question {
        title: say!(words, "delete-named", name = name),
        text: words.sentences([question, words.cost_of_deleting(binned, &model.record)]),
        yes: say!(words, "confirm-remove"),
        command: Command::Delete(binned),
        done: say!(words, "deleted"),
    }
    .ask(model)
}

fn ask_to_delete_all(model: &Model) -> Reaction {
    let words = &model.words();
    let mut text = vec![say!(words, "delete-copies-question")];
    let classes = model.record.classes();
    if classes
        .iter()
        .flat_map(|it| &it.bin)
        .any(|it| matches!(**it, Entry::Player(_)))
    {
        text.push(say!(words, "removed-players-games-go-too"));
    }
    if model.store.has_files_aside() {
        text.push(say!(words, "files-may-hold-names"));
    }
    Question {
        title: say!(words, "delete-copies"),
        text: words.sentences(text),
        yes: say!(words, "confirm-remove"),
        command: Command::DeleteCopies,
        done: say!(words, "copies-deleted"),
    }
    .ask(model)
}

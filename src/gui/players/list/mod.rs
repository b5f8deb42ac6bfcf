//! The list of players, and what can be done for the class.

mod page;

use egui::{Id, Ui};

use super::bin::Bin;
use super::naming::Naming;
use super::player::PlayerScreen;
use super::search::Search;
use crate::engine::Mark;
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::{ClassDraft, Model};
use crate::gui::school::add_class::AddClass;
use crate::gui::school::classes::Classes;
use crate::gui::school::tournament::TournamentScreen;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::validation;
use crate::players::BadName;
use crate::record::Command;
use crate::wording::say;
use page::Buttons;

#[derive(Default)]
pub struct Players {
    search: Search,
}

/// A class's list may hold birth dates and addresses, so it is forgotten here.
fn leave(model: &mut Model) -> Reaction {
    model.class_draft = ClassDraft::default();
    Reaction::back()
}

/// Takes the pupils of the last list out again.
fn undo_list(model: &mut Model) -> Reaction {
    let words = &model.words();
    match model.record.apply(Command::UndoList) {
        Ok(_) => Reaction::say(Message::new(say!(words, "list-undone"))),
        Err(_) => Reaction::refuse(say!(words, "nothing-to-undo")),
    }
}

fn ask_for_a_new_player(model: &Model) -> Reaction {
    if model.record.roster().room() == 0 {
        return validation::refuse(&BadName::TooMany.into(), model);
    }
    Reaction::open(Naming::new_player())
}

fn ask_to_remove_everyone(model: &Model) -> Reaction {
    let words = &model.words();
    let count = model.record.roster().named().count();
    let (text, done) = match model.class() {
        Some(class) => (
            say!(words, "remove-class-question", class = class, count = count),
            say!(words, "removed-class", class = class),
        ),
        None => (
            say!(words, "remove-everyone-question", count = count),
            say!(words, "removed-everyone"),
        ),
    };
    Question {
        title: say!(words, "remove-everyone"),
        text,
        yes: say!(words, "confirm-remove"),
        command: Command::RemoveEveryone,
        done,
    }
    .ask(model)
}

impl Screen for Players {
    fn title(&self, model: &Model) -> String {
        say!(model.words(), "players")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: model.who_plays(),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        page::row_id(
            model
                .record
                .controller()
                .player_on(model.choices.seat_for(Mark::X)),
        )
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(leave(model))
    }

    fn on_key(&mut self, press: &Press, focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        match press {
            Press::Shortcut(Shortcut::Menu, _) => return Some(leave(model)),
            Press::Shortcut(Shortcut::Undo, _) => return Some(undo_list(model)),
            _ => {}
        }
        let roster = model.record.roster();
        let from = roster.ids().find(|&it| Some(page::row_id(it)) == focus);
        Some(
            match self
                .search
                .press(press, roster.by_name().collect(), from, model)?
            {
                Ok(player) => Reaction::silent().focusing(page::row_id(player)),
                Err(why) => Reaction::refuse(why),
            },
        )
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let buttons = Buttons::new(model);
        if let Some(player) = page::show(ui, &buttons, model) {
            Some(Reaction::open(PlayerScreen(player)))
        } else if buttons.new_player.clicked() {
            Some(ask_for_a_new_player(model))
        } else if buttons.add_class.clicked() {
            Some(Reaction::open(AddClass::new(model)))
        } else if buttons.undo.clicked() {
            Some(undo_list(model))
        } else if buttons.classes.clicked() {
            Some(Reaction::open(Classes))
        } else if buttons.bring_back.clicked() {
            Some(Reaction::open(Bin))
        } else if buttons.remove_everyone.clicked() {
            Some(ask_to_remove_everyone(model))
        } else if buttons.tournament.clicked() {
            Some(TournamentScreen::open(model))
        } else {
            buttons.back.clicked().then(|| leave(model))
        }
    }
}

//! The list of players, and what can be done for the class.

mod page;
mod search;

use egui::Ui;

use super::copies::Copies;
use super::naming::Naming;
use super::player::PlayerScreen;
use crate::controller::PlayerId;
use crate::gui::input::{AnyAction, Press, Shortcut};
use crate::gui::model::{ClassDraft, Model};
use crate::gui::school::add_class::AddClass;
use crate::gui::school::classes::Classes;
use crate::gui::school::tournament::TournamentScreen;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::players::BadName;
use crate::record::{Command, Refusal};
use crate::wording::{KeyName, say};
use search::Search;

#[derive(Default)]
pub struct Players {
    search: Search,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Open(PlayerId),
    /// A letter is typed, which only moves the focus from this player's row to another.
    Find {
        letter: String,
        from: Option<PlayerId>,
    },
    NewPlayer,
    AddClass,
    Classes,
    BringBack,
    RemoveEveryone,
    Tournament,
    Back,
}

impl Players {
    fn find(&mut self, letter: String, from: Option<PlayerId>, model: &Model) -> Reaction {
        if let Some(player) = self.search.find(&letter, from, model) {
            return Reaction::silent().focusing(Action::Open(player));
        }
        let words = &model.words();
        let key = words.key(&KeyName::Typed(letter));
        Reaction::refuse(say!(words, "no-name-begins", key = key))
    }
}

fn ask_to_remove_everyone(model: &Model) -> Reaction {
    let words = &model.words();
    let count = model.record.roster().named().count();
    let only_the_guest = say!(words, "removed-everyone");
    let (text, done) = match model.class() {
        Some(class) if !model.record.closed_classes().is_empty() => (
            say!(words, "remove-class-question", class = class, count = count),
            say!(words, "removed-class", class = class),
        ),
        Some(class) => (
            say!(words, "empty-class-question", class = class, count = count),
            only_the_guest,
        ),
        None => (
            say!(words, "remove-everyone-question", count = count),
            only_the_guest,
        ),
    };
    Reaction::open(Question {
        title: say!(words, "remove-everyone"),
        text,
        yes: say!(words, "confirm-remove"),
        asker: AnyAction::new(Action::RemoveEveryone),
        command: Command::RemoveEveryone,
        done,
    })
}

impl Screen for Players {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "players")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: model.who_plays(),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        Action::Open(model.record.seats().x)
    }

    fn on_enter(&self, focused: Option<Action>, _model: &Model) -> Option<Action> {
        focused.or(Some(Action::Back))
    }

    fn on_key(&self, press: &Press, focused: Option<Action>, model: &Model) -> Option<Action> {
        let letter = match (press, press.clone().key()?) {
            (Press::Shortcut(Shortcut::Menu, _), _) => return Some(Action::Back),
            (Press::Space, _) if self.search.takes_a_space(model) => " ".into(),
            (_, KeyName::Typed(letter)) => letter,
            _ => return None,
        };
        let from = match focused {
            Some(Action::Open(player)) => Some(player),
            _ => None,
        };
        Some(Action::Find { letter, from })
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        Ok(match action {
            Action::Open(player) => Reaction::open(PlayerScreen(player)),
            Action::Find { letter, from } => self.find(letter, from, model),
            Action::NewPlayer if model.record.roster().room() == 0 => {
                return Err(BadName::TooMany.into());
            }
            Action::NewPlayer => Reaction::open(Naming::new_player()),
            Action::AddClass => Reaction::open(AddClass::new(model)),
            Action::Classes => Reaction::open(Classes),
            Action::BringBack => Reaction::open(Copies),
            Action::RemoveEveryone => ask_to_remove_everyone(model),
            Action::Tournament => TournamentScreen::open(model)?,
            Action::Back => {
                model.class_draft = ClassDraft::default();
                Reaction::back()
            }
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        page::show(ui, model)
    }
}

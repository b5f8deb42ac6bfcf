//! The players: the tournament table, and what can be done for the chosen one and for the class.

mod page;
mod search;

use egui::Ui;

use super::add_class::AddClass;
use super::classes::Classes;
use super::game::GameScreen;
use super::naming::Naming;
use super::question::Question;
use super::{Reaction, Screen};
use crate::controller::{PlayerId, Seats};
use crate::engine::Mark;
use crate::gui::input::{AnyAction, Press};
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::players::{BadName, Trophy};
use crate::record::{Command, Refusal};
use crate::wording::{KeyName, Words, say};
use search::Search;

#[derive(Default)]
pub struct Players {
    /// The seats before names were clicked, until something else is done.
    seats_before: Option<Seats>,
    /// Whether the last action was `Next match`, to which the focus then comes back.
    is_after_match: bool,
    search: Search,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Choose(PlayerId),
    /// A letter is typed, which only moves the focus from this player's row to another.
    Find {
        letter: String,
        from: Option<PlayerId>,
    },
    Trophy(Trophy),
    PlayAs(Mark),
    Rename,
    StartAgain,
    Remove,
    NewPlayer,
    AddClass,
    Classes,
    RemoveEveryone,
    NextMatch,
    Back,
}

impl Players {
    pub fn open(model: &mut Model) -> Reaction {
        model.chosen_player = None;
        Reaction::open(Self::default())
    }

    fn chosen(model: &Model) -> PlayerId {
        let exists = |&player: &PlayerId| model.record.roster().get(player).is_some();
        model
            .chosen_player
            .filter(exists)
            .unwrap_or(model.record.seats().x)
    }

    /// A click on a name seats that player. Some buttons show that it was only meant to choose them.
    fn put_seats_back(&mut self, action: &Action, model: &mut Model) -> Result<(), Refusal> {
        match action {
            Action::Choose(_) => _ = self.seats_before.get_or_insert(model.record.seats()),
            Action::Find { .. } | Action::Trophy(_) => {}
            Action::PlayAs(Mark::O) | Action::Rename | Action::StartAgain | Action::Remove => {
                if let Some(seats) = self.seats_before.take() {
                    model.record.apply(Command::SeatBoth(seats))?;
                }
            }
            _ => self.seats_before = None,
        }
        Ok(())
    }

    fn attempt(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let chosen = Self::chosen(model);
        model.chosen_player = Some(chosen);
        self.is_after_match = action == Action::NextMatch;
        if action == Action::Remove && chosen == PlayerId::GUEST {
            return Err(Refusal::GuestStays);
        }
        self.put_seats_back(&action, model)?;

        let words = &model.words();
        let roster = model.record.roster();
        let name = words.person(&roster[chosen].name);
        Ok(match action {
            // The focus jumps to the buttons and back, as Tab would pass up to fifty rows.
            Action::Choose(player) => {
                model.record.apply(Command::TakeTurn(player))?;
                model.chosen_player = Some(player);
                Reaction::tell_status().focusing(Action::PlayAs(Mark::X))
            }
            Action::PlayAs(mark) => {
                model.record.apply(Command::Seat(mark, chosen))?;
                Reaction::tell_status().focusing(Action::Choose(chosen))
            }
            Action::Find { letter, from } => match self.search.find(&letter, from, model) {
                Some(player) => Reaction::silent().focusing(Action::Choose(player)),
                None => Reaction::refuse(say!(
                    words,
                    "no-name-begins",
                    key = words.key(&KeyName::Typed(letter))
                )),
            },
            Action::Trophy(trophy) => {
                let about = words.about_trophy(trophy, roster[chosen].has(trophy));
                Reaction::say(Message::new(about).without_status())
            }
            Action::Rename => Reaction::open(Naming::player(chosen, model)),
            Action::StartAgain => ask_to_start_again(chosen, &name, words),
            Action::Remove => ask_to_remove(chosen, &name, words),
            Action::NewPlayer if roster.room() == 0 => return Err(BadName::TooMany.into()),
            Action::NewPlayer => Reaction::open(Naming::new_player()),
            Action::AddClass => Reaction::open(AddClass::new(model)),
            Action::Classes => Reaction::open(Classes),
            Action::RemoveEveryone => ask_to_remove_everyone(model)?,
            Action::NextMatch => {
                model.chosen_player = None;
                GameScreen::open(Command::NextMatch(model.choices.rules), model)
            }
            Action::Back => Reaction::back(),
        })
    }
}

fn ask_to_start_again(player: PlayerId, name: &str, words: &Words) -> Reaction {
    Reaction::open(Question {
        title: say!(words, "start-again"),
        text: say!(words, "start-again-question", name = name),
        yes: say!(words, "confirm-start-again"),
        asker: AnyAction::new(Action::StartAgain),
        command: Command::StartAgain(player),
        done: say!(words, "started-again", name = name),
    })
}

fn ask_to_remove(player: PlayerId, name: &str, words: &Words) -> Reaction {
    Reaction::open(Question {
        title: say!(words, "remove"),
        text: say!(words, "remove-question", name = name),
        yes: say!(words, "confirm-remove"),
        asker: AnyAction::new(Action::Remove),
        command: Command::Remove(player),
        done: say!(words, "removed", name = name),
    })
}

fn ask_to_remove_everyone(model: &Model) -> Result<Reaction, Refusal> {
    let words = &model.words();
    let count = model.record.roster().named().count();
    let only_the_guest = say!(words, "removed-everyone");
    let (text, done) = match model.class() {
        Some(class) if !model.record.closed_classes().is_empty() => (
            say!(words, "remove-class-question", class = class, count = count),
            say!(words, "removed-class", class = class),
        ),
        _ if count == 0 => return Err(Refusal::GuestStays),
        Some(class) => (
            say!(words, "empty-class-question", class = class, count = count),
            only_the_guest,
        ),
        None => (
            say!(words, "remove-everyone-question", count = count),
            only_the_guest,
        ),
    };
    Ok(Reaction::open(Question {
        title: say!(words, "remove-everyone"),
        text,
        yes: say!(words, "confirm-remove"),
        asker: AnyAction::new(Action::RemoveEveryone),
        command: Command::RemoveEveryone,
        done,
    }))
}

impl Screen for Players {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "players")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let seats = model.record.seats();
        let text = if seats.x == seats.o && model.record.roster().named().next().is_some() {
            words.one_on_both_seats()
        } else {
            words.sentences(Mark::BOTH.map(|mark| words.seated(mark)))
        };
        Status {
            notice: model.troubles(),
            text,
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        if self.is_after_match {
            Action::NextMatch
        } else {
            Action::Choose(Self::chosen(model))
        }
    }

    fn on_enter(&self, focused: Option<Action>, _model: &Model) -> Option<Action> {
        focused.or(Some(Action::Back))
    }

    fn on_key(&self, press: &Press, focused: Option<Action>, _model: &Model) -> Option<Action> {
        let KeyName::Typed(letter) = press.clone().key()? else {
            return None;
        };
        let from = match focused {
            Some(Action::Choose(player)) => Some(player),
            _ => None,
        };
        Some(Action::Find { letter, from })
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        self.attempt(action, model)
            .unwrap_or_else(|refusal| Reaction::refused(&refusal, model))
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let page = page::Page {
            record: &model.record,
            chosen: Self::chosen(model),
            words: &model.words(),
        };
        page.show(ui);
    }
}

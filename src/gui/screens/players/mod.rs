//! The players: their list, and what can be done for the chosen one and for the class.

mod page;
mod panel;
mod questions;
mod search;

use egui::Ui;

use super::add_class::AddClass;
use super::classes::Classes;
use super::naming::Naming;
use super::tournament::TournamentScreen;
use super::{Reaction, Screen};
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::input::Press;
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::players::{BadName, Trophy};
use crate::record::{Command, Refusal};
use crate::wording::{KeyName, say};
use search::Search;

#[derive(Default)]
pub struct Players {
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
    Away,
    Rename,
    StartAgain,
    Remove,
    NewPlayer,
    AddClass,
    Classes,
    RemoveEveryone,
    Tournament,
    Back,
}

impl Players {
    pub fn open(model: &mut Model) -> Reaction {
        model.chosen_player = None;
        // No button of this visit may put back the seats of an earlier one.
        match model.record.apply(Command::KeepSeats) {
            Ok(_) => Reaction::open(Self::default()),
            Err(refusal) => Reaction::refused(&refusal, model),
        }
    }

    fn attempt(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let chosen = chosen(model);
        model.chosen_player = Some(chosen);
        let words = &model.words();
        let roster = model.record.roster();
        let name = words.person(&roster[chosen].name);
        Ok(match action {
            // The focus jumps to the buttons and back, as Tab would pass up to fifty rows.
            Action::Choose(player) => {
                model.record.apply(Command::Choose(player))?;
                model.chosen_player = Some(player);
                say_seats(model).focusing(Action::PlayAs(Mark::X))
            }
            Action::PlayAs(mark) => {
                model.record.apply(Command::Seat(mark, chosen))?;
                say_seats(model).focusing(Action::Choose(chosen))
            }
            Action::Away => {
                let is_away = !roster[chosen].is_away;
                model.record.apply(Command::SetAway(chosen, is_away))?;
                Reaction::say(Message::new(if is_away {
                    say!(words, "is-away", name = name)
                } else {
                    say!(words, "is-back", name = name)
                }))
            }
            Action::Find { letter, from } => self.find(letter, from, model),
            Action::Trophy(trophy) => {
                let about = words.about_trophy(trophy, roster[chosen].has(trophy));
                Reaction::say(Message::new(about).without_status())
            }
            Action::Rename => Reaction::open(Naming::player(chosen, model)),
            Action::StartAgain => questions::start_again(chosen, &name, words),
            Action::Remove if chosen == PlayerId::GUEST => return Err(Refusal::GuestStays),
            Action::Remove => {
                model.record.apply(Command::PutSeatsBack)?;
                questions::remove(chosen, &name, words)
            }
            Action::NewPlayer if roster.room() == 0 => return Err(BadName::TooMany.into()),
            Action::NewPlayer => Reaction::open(Naming::new_player()),
            Action::AddClass => Reaction::open(AddClass::new(model)),
            Action::Classes => Reaction::open(Classes),
            Action::RemoveEveryone => questions::remove_everyone(model)?,
            Action::Tournament => TournamentScreen::open(model),
            Action::Back => Reaction::back(),
        })
    }

    fn find(&mut self, letter: String, from: Option<PlayerId>, model: &Model) -> Reaction {
        if let Some(player) = self.search.find(&letter, from, model) {
            return Reaction::silent().focusing(Action::Choose(player));
        }
        let words = &model.words();
        let key = words.key(&KeyName::Typed(letter));
        Reaction::refuse(say!(words, "no-name-begins", key = key))
    }
}

/// The player whom the panel is about.
fn chosen(model: &Model) -> PlayerId {
    let exists = |&player: &PlayerId| model.record.roster().get(player).is_some();
    model
        .chosen_player
        .filter(exists)
        .unwrap_or(model.record.seats().x)
}

/// Who has the seats.
fn seats(model: &Model) -> String {
    let words = &model.words();
    let seats = model.record.seats();
    if seats.x == seats.o && model.record.roster().named().next().is_some() {
        words.one_on_both_seats()
    } else {
        words.sentences(Mark::BOTH.map(|mark| words.seated(mark)))
    }
}

fn say_seats(model: &Model) -> Reaction {
    Reaction::say(Message::new(seats(model)).without_status())
}

impl Screen for Players {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "players")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            text: seats(model),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        Action::Choose(chosen(model))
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

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let page = page::Page {
            record: &model.record,
            chosen: chosen(model),
            words: &model.words(),
        };
        page.show(ui)
    }
}

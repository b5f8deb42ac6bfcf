//! One player's page: what they have earned, and what can be done for them.

mod page;

use egui::Ui;

use super::naming::Naming;
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::input::AnyAction;
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::players::Trophy;
use crate::record::{Command, Refusal};
use crate::strategy::Opponent;
use crate::wording::say;

pub struct PlayerScreen(pub PlayerId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Trophy(Trophy),
    PlayAs(Mark),
    Away,
    Rename,
    StartAgain,
    Remove,
    Back,
}

impl Screen for PlayerScreen {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        model.words().person(&model.record.roster()[self.0].name)
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            notice: model.troubles(),
            prompt: match enter {
                Some(Action::PlayAs(mark)) => say!(words, "enter-plays-as", mark = mark),
                _ => String::new(),
            },
            mouse_prompt: Some(model.who_plays()),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::PlayAs(Mark::X)
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let words = &model.words();
        let id = self.0;
        let player = &model.record.roster()[id];
        let name = words.person(&player.name);
        Ok(match action {
            Action::Trophy(trophy) => {
                Reaction::say(Message::new(words.about_trophy(trophy, player.has(trophy))))
            }
            Action::PlayAs(mark) => {
                model
                    .record
                    .apply(Command::Seat(model.choices.seat_for(mark), id))?;
                if model.choices.opponent != Opponent::Friend {
                    model.choices.side = mark;
                }
                Reaction::back()
            }
            Action::Away => {
                let is_away = !player.is_away;
                model.record.apply(Command::SetAway(id, is_away))?;
                Reaction::say(Message::new(if is_away {
                    say!(words, "is-away", name = name)
                } else {
                    say!(words, "is-back", name = name)
                }))
            }
            Action::Rename => Reaction::open(Naming::player(id, model)),
            Action::StartAgain => Reaction::open(Question {
                title: say!(words, "start-again"),
                text: say!(words, "start-again-question", name = name),
                yes: say!(words, "confirm-start-again"),
                asker: AnyAction::new(action),
                command: Command::StartAgain(id),
                done: say!(words, "started-again", name = name),
            }),
            Action::Remove if id == PlayerId::GUEST => return Err(Refusal::GuestStays),
            Action::Remove => Reaction::open(Question {
                title: say!(words, "remove"),
                text: say!(words, "remove-question", name = name),
                yes: say!(words, "confirm-remove"),
                asker: AnyAction::new(action),
                command: Command::Remove(id),
                done: say!(words, "removed", name = name),
            }),
            Action::Back => Reaction::back(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        page::show(ui, self.0, model)
    }
}

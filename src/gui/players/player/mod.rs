//! One player's page: what they have earned, and what can be done for them.

mod page;

use egui::{Id, Ui};

use super::naming::Naming;
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::gui::validation;
use crate::record::{Command, Refusal};
use crate::strategy::Opponent;
use crate::wording::say;
use page::Buttons;

pub struct PlayerScreen(pub PlayerId);

impl Screen for PlayerScreen {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn title(&self, model: &Model) -> String {
        model.words().person(&model.record.roster()[self.0].name)
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let enter = focus.unwrap_or(self.first_focus(model));
        let mark = Mark::BOTH
            .into_iter()
            .find(|&it| page::play_as(it, words).id == enter);
        Status {
            notice: model.troubles(),
            prompt: mark
                .map(|it| say!(words, "enter-plays-as", mark = it))
                .unwrap_or_default(),
            mouse_prompt: Some(model.who_plays()),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        page::play_as(Mark::X, &model.words()).id
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.play_as(Mark::X, model))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let buttons = Buttons::new(self.0, model);
        if let Some(trophy) = page::show(ui, self.0, &buttons, model) {
            let is_earned = model.record.roster()[self.0].has(trophy);
            Some(Reaction::say(Message::new(
                model.words().about_trophy(trophy, is_earned),
            )))
        } else if buttons.play_as_x.clicked() {
            Some(self.play_as(Mark::X, model))
        } else if buttons.play_as_o.clicked() {
            Some(self.play_as(Mark::O, model))
        } else if buttons.away.clicked() {
            Some(self.switch_away(model))
        } else if buttons.rename.clicked() {
            Some(Reaction::open(Naming::player(self.0, model)))
        } else if buttons.start_again.clicked() {
            Some(self.ask_to_start_again(model))
        } else if buttons.remove.clicked() {
            Some(self.ask_to_remove(model))
        } else {
            buttons.back.clicked().then(Reaction::back)
        }
    }
}

impl PlayerScreen {
    fn play_as(&self, mark: Mark, model: &mut Model) -> Reaction {
        if let Err(refusal) = model
            .record
            .apply(Command::Seat(model.choices.seat_for(mark), self.0))
        {
            return validation::refuse(&refusal, model);
        }
        if model.choices.opponent != Opponent::Friend {
            model.choices.side = mark;
        }
        Reaction::back()
    }

    fn switch_away(&self, model: &mut Model) -> Reaction {
        let (words, name) = (&model.words(), self.title(model));
        let is_away = !model.record.roster()[self.0].is_away;
        match model.record.apply(Command::SetAway(self.0, is_away)) {
            Ok(_) if is_away => Reaction::say(Message::new(say!(words, "is-away", name = name))),
            Ok(_) => Reaction::say(Message::new(say!(words, "is-back", name = name))),
            Err(refusal) => validation::refuse(&refusal, model),
        }
    }

    fn ask_to_start_again(&self, model: &Model) -> Reaction {
        let (words, name) = (&model.words(), self.title(model));
        Question {
            title: say!(words, "start-again"),
            text: say!(words, "start-again-question", name = name),
            yes: say!(words, "confirm-start-again"),
            command: Command::StartAgain(self.0),
            done: say!(words, "started-again", name = name),
        }
        .ask(model)
    }

    fn ask_to_remove(&self, model: &Model) -> Reaction {
        if self.0 == PlayerId::GUEST {
            return validation::refuse(&Refusal::GuestStays, model);
        }
        let (words, name) = (&model.words(), self.title(model));
        Question {
            title: say!(words, "remove"),
            text: say!(words, "remove-question", name = name),
            yes: say!(words, "confirm-remove"),
            command: Command::Remove(self.0),
            done: say!(words, "removed", name = name),
        }
        .ask(model)
    }
}

//! The start screen.

mod page;

use egui::{Id, Ui};
use strum::IntoEnumIterator;

use super::play::GameScreen;
use crate::controller::{First, GameCommand};
use crate::engine::{Mark, RuleSet};
use crate::gui::learn::list::Learn;
use crate::gui::model::Model;
use crate::gui::players::list::Players;
use crate::gui::players::seat::Seat;
use crate::gui::school::tournament::TournamentScreen;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::settings::{SettingsScreen, help};
use crate::gui::validation;
use crate::gui::widgets::choice;
use crate::record::Command;
use crate::strategy::Opponent;
use crate::wording::say;
use page::Buttons;

#[derive(Default)]
pub struct Start;

impl Screen for Start {
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let mut buttons = Buttons::new(model);
        model.choices = page::show(ui, &mut buttons, model);
        if buttons.start.clicked() {
            Some(start(model))
        } else if buttons.resume.clicked() {
            Some(GameScreen::open(Command::Continue, model))
        } else if buttons.seat_x.clicked() {
            Some(press_seat(Mark::X, model))
        } else if buttons.seat_o.clicked() {
            Some(press_seat(Mark::O, model))
        } else if buttons.swap.clicked() {
            Some(swap_sides(model))
        } else if buttons.tournament.clicked() {
            Some(TournamentScreen::open(model))
        } else if buttons.players.clicked() {
            Some(Reaction::open(Players::default()))
        } else if buttons.learn.clicked() {
            Some(Reaction::open(Learn))
        } else if buttons.help.clicked() {
            Some(Reaction::open(help::PAGE))
        } else {
            buttons
                .settings
                .clicked()
                .then(|| Reaction::open(SettingsScreen))
        }
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        if enter_continues(model) {
            Some(GameScreen::open(Command::Continue, model))
        } else {
            Some(start(model))
        }
    }

    fn takes_enter_from(&self, button: Id, model: &Model) -> bool {
        let (choices, buttons) = (model.choices, Buttons::new(model));
        button == choice::id(choices.opponent)
            || button == choice::id(choices.rules)
            || button == choice::id(choices.first)
            || button == buttons.seat_x.id && choices.is_computer(Mark::X)
            || button == buttons.seat_o.id && choices.is_computer(Mark::O)
            || button == buttons.swap.id && !can_swap(model)
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "title")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let buttons = Buttons::new(model);
        let enter = focus.unwrap_or(self.first_focus(model));
        let mut choices = vec![(buttons.swap.id, buttons.swap.name.clone())];
        choices.extend(Opponent::iter().map(|it| (choice::id(it), words.opponent(it))));
        choices.extend(RuleSet::iter().map(|it| (choice::id(it), words.rules(it))));
        choices
            .extend(First::iter().map(|it| (choice::id(it), page::first_button(it, words).name)));
        let prompt = if enter == buttons.resume.id {
            say!(words, "enter-continues")
        } else if let Some((_, name)) = choices.iter().find(|(id, _)| *id == enter) {
            say!(words, "enter-chooses", label = *name)
        } else if let Some(page) = buttons.pages().iter().find(|it| it.id == enter) {
            say!(words, "enter-opens", label = page.name)
        } else {
            say!(words, "enter-starts")
        };
        Status {
            notice: model.troubles(),
            prompt,
            mouse_prompt: Some(say!(words, "choose-and-start")),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        let buttons = Buttons::new(model);
        if enter_continues(model) {
            buttons.resume.id
        } else {
            buttons.start.id
        }
    }
}

fn start(model: &mut Model) -> Reaction {
    GameScreen::open(Command::Game(GameCommand::New(model.choices)), model)
}

/// `Continue` is the highlighted button while the choices and the players are the unfinished game's.
fn enter_continues(model: &Model) -> bool {
    let game = model.record.game();
    game.can_be_continued()
        && model.choices.plays_like(game.setup())
        && model.record.controller().is_seated(game)
}

fn press_seat(mark: Mark, model: &Model) -> Reaction {
    if model.choices.is_computer(mark) {
        return validation::unusable(model);
    }
    Reaction::open(Seat::new(mark, model))
}

/// There is nothing to swap while the guest has both seats.
fn can_swap(model: &Model) -> bool {
    model.lineup() != model.lineup().swapped()
}

/// Friends change seats. Against the computer the person takes the other mark.
fn swap_sides(model: &mut Model) -> Reaction {
    if !can_swap(model) {
        return validation::unusable(model);
    } else if model.choices.opponent != Opponent::Friend {
        model.choices.side = model.choices.side.other();
    } else if let Err(refusal) = model.record.apply(Command::SwapSeats) {
        return validation::refuse(&refusal, model);
    }
    Reaction::say(Message::spoken(model.who_plays()))
}

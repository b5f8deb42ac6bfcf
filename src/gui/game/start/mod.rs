//! The start screen.

mod buttons;
mod opponents;
mod page;

use egui::{Id, Ui};
use strum::IntoEnumIterator;

use super::options::Options;
use super::play::GameScreen;
use crate::controller::GameCommand;
use crate::engine::Mark;
use crate::gui::learn::list::Learn;
use crate::gui::model::Model;
use crate::gui::players::list::Players;
use crate::gui::players::seat::SeatScreen;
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
use buttons::Buttons;
use page::Page;

#[derive(Default)]
pub struct Start;

impl Screen for Start {
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let buttons = Buttons::new(model);
        let clicked = Page::new(ui, &buttons, model).show(ui);
        if buttons.start.clicked() {
            Some(start(model))
        } else if clicked.picture {
            self.on_enter(model)
        } else if let Some(opponent) = clicked.opponent {
            model.choices.opponent = opponent;
            Some(Reaction::silent())
        } else if buttons.resume.clicked() {
            Some(GameScreen::open(Command::Continue, model))
        } else if buttons.seat_x.clicked() {
            Some(press_seat(Mark::X, model))
        } else if buttons.seat_o.clicked() {
            Some(press_seat(Mark::O, model))
        } else if buttons.swap.clicked() {
            Some(swap_sides(model))
        } else if buttons.options.clicked() {
            Some(Reaction::open(Options))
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
        button == choice::id(model.choices.opponent)
            || button == Buttons::new(model).swap.id && !can_swap(model)
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "title")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let buttons = Buttons::new(model);
        let enter = focus.unwrap_or(self.first_focus(model));
        let seats = [(Mark::X, &buttons.seat_x), (Mark::O, &buttons.seat_o)];
        let is_computers_seat = seats
            .iter()
            .any(|(mark, it)| it.id == enter && model.choices.is_computer(*mark));
        let pages = [
            &buttons.tournament,
            &buttons.players,
            &buttons.seat_x,
            &buttons.seat_o,
            &buttons.options,
            &buttons.learn,
            &buttons.help,
            &buttons.settings,
        ];
        let prompt = if enter == buttons.resume.id {
            say!(words, "enter-continues")
        } else if enter == buttons.swap.id || is_computers_seat {
            say!(words, "enter-chooses", label = buttons.swap.name)
        } else if let Some(opponent) = Opponent::iter().find(|&it| choice::id(it) == enter) {
            say!(words, "enter-chooses", label = words.opponent(opponent))
        } else if let Some(page) = pages.iter().find(|it| it.id == enter) {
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

/// A person's seat opens its page. The computer's has no name to choose, so it swaps sides.
fn press_seat(mark: Mark, model: &mut Model) -> Reaction {
    if model.choices.is_computer(mark) {
        return swap_sides(model);
    }
    Reaction::open(SeatScreen::new(model.choices.seat_for(mark), mark, model))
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

//! The start screen.

mod page;

use egui::Ui;

use super::play::GameScreen;
use crate::controller::{First, GameCommand, Setup};
use crate::engine::{Mark, RuleSet};
use crate::gui::input::Shortcut;
use crate::gui::learn::list::Learn;
use crate::gui::model::Model;
use crate::gui::players::list::Players;
use crate::gui::players::seat::Seat;
use crate::gui::school::tournament::TournamentScreen;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::settings::{SettingsScreen, help};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::record::{Command, Refusal};
use crate::strategy::Opponent;
use crate::wording::say;

#[derive(Default)]
pub struct Start;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Opponent(Opponent),
    Seat(Mark),
    SwapSides,
    RuleSet(RuleSet),
    First(First),
    Start,
    Continue,
    Tournament,
    Players,
    Learn,
    Help,
    Settings,
}

impl Action {
    fn button(self, model: &Model) -> Button<Self> {
        let words = &model.words();
        let button = |label: String| Button::new(self, label);
        match self {
            Self::Opponent(opponent) => button(words.opponent(opponent)),
            Self::Seat(mark) => Button::seat(self, mark, model.choices, words),
            Self::SwapSides => button(say!(words, "swap-sides"))
                .only_icon(Glyph::ArrowLeftRight)
                .idle(!can_swap(model), words),
            Self::RuleSet(rules) => button(words.rules(rules)),
            Self::First(First::Alternate) => button(say!(words, "take-turns")).icon(Glyph::Repeat),
            Self::First(first) => button(first.starter().to_string()).icon(first.starter()),
            Self::Start => button(say!(words, "start")).icon(Glyph::Play),
            Self::Continue => button(say!(words, "continue")).icon(Glyph::StepForward),
            Self::Tournament => Button::tournament(self, words),
            Self::Players => Button::with_class(self, say!(words, "players"), model.class(), words),
            Self::Learn => button(say!(words, "learn")).icon(Glyph::GraduationCap),
            Self::Help => Button::for_shortcut(self, Shortcut::Help, words),
            Self::Settings => button(say!(words, "settings")).icon(Glyph::Settings),
        }
    }

    fn is_chosen(self, choices: Setup) -> bool {
        self == Self::Opponent(choices.opponent)
            || self == Self::RuleSet(choices.rules)
            || self == Self::First(choices.first)
    }
}

fn can_swap(model: &Model) -> bool {
    model.lineup().player(Mark::X) != model.lineup().player(Mark::O)
}

/// Friends change seats. Against the computer the person takes the other mark.
fn swap_sides(model: &mut Model) -> Result<Reaction, Refusal> {
    if !can_swap(model) {
        return Err(Refusal::NotOffered);
    } else if model.choices.opponent == Opponent::Friend {
        model.record.apply(Command::SwapSeats)?;
    } else {
        model.choices.side = model.choices.side.other();
    }
    Ok(Reaction::say(Message::spoken(model.who_plays())))
}

impl Screen for Start {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "title")
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let prompt = match enter.unwrap_or(Action::Start) {
            Action::Start => say!(words, "enter-starts"),
            Action::Continue => say!(words, "enter-continues"),
            choice @ (Action::Opponent(_)
            | Action::SwapSides
            | Action::RuleSet(_)
            | Action::First(_)) => {
                say!(words, "enter-chooses", label = choice.button(model).name)
            }
            page => say!(words, "enter-opens", label = page.button(model).name),
        };
        Status {
            notice: model.troubles(),
            prompt,
            mouse_prompt: Some(say!(words, "choose-and-start")),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        let game = model.record.game();
        if game.can_be_continued()
            && model.choices.plays_like(game.setup())
            && model.record.controller().is_seated(game)
        {
            Action::Continue
        } else {
            Action::Start
        }
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        let changes_something = |action: &Action| match *action {
            Action::Seat(mark) => !model.choices.is_computer(mark),
            Action::SwapSides => can_swap(model),
            other => !other.is_chosen(model.choices),
        };
        focused
            .filter(changes_something)
            .or(Some(self.first_focus(model)))
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        match action {
            Action::Opponent(opponent) => model.choices.opponent = opponent,
            Action::RuleSet(rules) => model.choices.rules = rules,
            Action::First(first) => model.choices.first = first,
            Action::Seat(mark) if model.choices.is_computer(mark) => {
                return Err(Refusal::NotOffered);
            }
            Action::Seat(mark) => return Ok(Reaction::open(Seat::new(mark, model))),
            Action::SwapSides => return swap_sides(model),
            Action::Start => {
                return GameScreen::open(Command::Game(GameCommand::New(model.choices)), model);
            }
            Action::Continue => return GameScreen::open(Command::Continue, model),
            Action::Tournament => return TournamentScreen::open(model),
            Action::Players => return Ok(Reaction::open(Players::default())),
            Action::Learn => return Ok(Reaction::open(Learn)),
            Action::Help => return Ok(Reaction::open(help::PAGE)),
            Action::Settings => return Ok(Reaction::open(SettingsScreen)),
        }
        Ok(Reaction::silent())
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        page::show(ui, self.first_focus(model), model)
    }
}

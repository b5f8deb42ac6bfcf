//! The start screen.

use egui::{Ui, vec2};

use super::Screen;
use super::game::Game;
use super::help::Help;
use super::learn::Learn;
use super::settings::Settings;
use crate::controller::{Command, First, Setup};
use crate::engine::{Mark, Rules};
use crate::gui::input::Shortcut;
use crate::gui::model::Model;
use crate::gui::reply::Reply;
use crate::gui::status::Status;
use crate::gui::theme::{self, GAP, HEADING, TITLE};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Radio};
use crate::gui::widgets::{self, marks, page};
use crate::strategy::Opponent;
use crate::wording::{Words, say};

/// In a window lower than this, the logo gives its place to the choices.
const ROOMY: f32 = 600.0;
const LOGO: f32 = 23.0;

#[derive(Default)]
pub struct Start;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Opponent(Opponent),
    Rules(Rules),
    First(First),
    Start,
    Continue,
    Learn,
    Help,
    Settings,
}

impl Action {
    fn label(self, words: &Words) -> String {
        match self {
            Self::Opponent(opponent) => words.opponent(opponent),
            Self::Rules(rules) => words.rules(rules),
            Self::First(First::Alternate) => say!(words, "take-turns"),
            Self::First(first) => first.starter().to_string(),
            Self::Start => say!(words, "start"),
            Self::Continue => say!(words, "continue"),
            Self::Learn => say!(words, "learn"),
            Self::Help => say!(words, "help"),
            Self::Settings => say!(words, "settings"),
        }
    }

    fn is_chosen(self, choices: Setup) -> bool {
        self == Self::Opponent(choices.opponent)
            || self == Self::Rules(choices.rules)
            || self == Self::First(choices.first)
    }
}

impl Screen for Start {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "title")
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let set_aside = model
            .notices
            .set_aside
            .as_ref()
            .map(|file| words.set_aside(file));
        let prompt = match enter.unwrap_or(Action::Start) {
            Action::Start => say!(words, "enter-starts"),
            Action::Continue => say!(words, "enter-continues"),
            choice @ (Action::Opponent(_) | Action::Rules(_) | Action::First(_)) => {
                say!(words, "enter-chooses", label = choice.label(words))
            }
            page => say!(words, "enter-opens", label = page.label(words)),
        };
        let notice = words.sentences([set_aside.unwrap_or_default(), model.troubles()]);
        Status {
            notice,
            prompt,
            ..Status::default()
        }
    }

    fn home(&self, model: &Model) -> Action {
        let game = model.controller.game();
        if game.can_be_continued() && model.choices == game.setup() {
            Action::Continue
        } else {
            Action::Start
        }
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        let is_news = |action: &Action| !action.is_chosen(model.choices);
        focused.filter(is_news).or(Some(self.home(model)))
    }

    fn answer(&mut self, action: Action, model: &mut Model) -> Reply {
        match action {
            Action::Opponent(opponent) => model.choices.opponent = opponent,
            Action::Rules(rules) => model.choices.rules = rules,
            Action::First(first) => model.choices.first = first,
            Action::Start => return Game::open(Some(Command::New(model.choices)), model),
            Action::Continue => return Game::open(None, model),
            Action::Learn => return Reply::open(Learn),
            Action::Help => return Reply::open(Help),
            Action::Settings => return Reply::open(Settings),
        }
        Reply::silent()
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let home = self.home(model);
        let button =
            |action: Action| Button::new(action, action.label(words)).primary(action == home);
        let mut play = vec![button(Action::Start).large()];
        if model.controller.game().can_be_continued() {
            play.insert(0, button(Action::Continue).large());
        }
        let help = button(Action::Help).tooltip(Shortcut::Help, words);
        let more = vec![button(Action::Learn), help, button(Action::Settings)];

        let is_roomy = ui.available_height() >= ROOMY;
        page::show(ui, &[play, more], |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            if is_roomy {
                ui.add_space(GAP);
                logo(ui);
            }
            widgets::heading(
                ui,
                &self.title(model),
                if is_roomy { TITLE } else { HEADING },
            );
            choices(
                ui,
                model.choices,
                words,
                if is_roomy { 2.0 * GAP } else { 0.0 },
            );
        });
    }
}

fn logo(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * LOGO + GAP));
    for (mark, side) in [(Mark::X, -1.0), (Mark::O, 1.0)] {
        let centre = rect.center() + vec2(side * 1.5 * LOGO, 0.0);
        marks::icon(
            ui.painter(),
            mark,
            centre,
            LOGO,
            theme::palette(ui).side(mark).colour,
        );
    }
}

fn choices(ui: &mut Ui, choices: Setup, words: &Words, space: f32) {
    let radio = |action: Action, about: String| {
        Radio::new(
            action,
            action.label(words),
            action.is_chosen(choices),
            about,
        )
    };
    let opponents = Opponent::ALL.map(|it| radio(Action::Opponent(it), words.about_opponent(it)));
    let rules = Rules::ALL.map(|rules| match rules {
        Rules::Vanishing => radio(Action::Rules(rules), say!(words, "vanishing-challenge")),
        _ => radio(Action::Rules(rules), words.rules_in_short(rules)),
    });
    let about = |first: First| words.about_first(Setup { first, ..choices });
    let firsts = First::ALL.map(|first| radio(Action::First(first), about(first)));

    ui.add_space(space);
    choice::explained(ui, words, &say!(words, "opponent"), &opponents);
    ui.add_space(space);
    choice::explained(ui, words, &say!(words, "rules"), &rules);
    ui.add_space(space / 2.0);
    choice::explained(ui, words, &say!(words, "first-move"), &firsts);
}

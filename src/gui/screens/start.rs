//! The start screen.

use egui::Ui;
use strum::IntoEnumIterator;

use super::game::GameScreen;
use super::learn::Learn;
use super::players::Players;
use super::settings::SettingsScreen;
use super::tournament::TournamentScreen;
use super::{Reaction, Screen, help};
use crate::controller::{First, GameCommand, Setup};
use crate::engine::{Mark, Position, RuleSet};
use crate::gui::input::Shortcut;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::theme::{self, BUTTON_HEIGHT, GAP, HEADING, LARGE, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Art, Radio};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::{self, marks, page, pupil};
use crate::players::Tournament;
use crate::record::Command;
use crate::strategy::{Opponent, Picture};
use crate::wording::{Words, say};

#[derive(Default)]
pub struct Start;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Opponent(Opponent),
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
    fn button(self, words: &Words) -> Button<Self> {
        let button = |label: String| Button::new(self, label);
        match self {
            Self::Opponent(opponent) => button(words.opponent(opponent)),
            Self::RuleSet(rules) => button(words.rules(rules)),
            Self::First(First::Alternate) => button(say!(words, "take-turns")).icon(Glyph::Repeat),
            Self::First(first) => button(first.starter().to_string()).icon(first.starter()),
            Self::Start => button(say!(words, "start")).icon(Glyph::Play),
            Self::Continue => button(say!(words, "continue")).icon(Glyph::StepForward),
            Self::Tournament => Button::tournament(self, words),
            Self::Players => button(say!(words, "players")),
            Self::Learn => button(say!(words, "learn")).icon(Glyph::GraduationCap),
            Self::Help => Button::for_shortcut(self, Shortcut::Help, words),
            Self::Settings => button(say!(words, "settings")).icon(Glyph::Settings),
        }
    }

    fn radio(self, about: String, choices: Setup, words: &Words) -> Radio<Self> {
        Radio::new(self.button(words), self.is_chosen(choices), about)
    }

    fn is_chosen(self, choices: Setup) -> bool {
        self == Self::Opponent(choices.opponent)
            || self == Self::RuleSet(choices.rules)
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
        let prompt = match enter.unwrap_or(Action::Start) {
            Action::Start => say!(words, "enter-starts"),
            Action::Continue => say!(words, "enter-continues"),
            choice @ (Action::Opponent(_) | Action::RuleSet(_) | Action::First(_)) => {
                say!(words, "enter-chooses", label = choice.button(words).label)
            }
            page => say!(words, "enter-opens", label = page.button(words).label),
        };
        Status {
            notice: model.troubles(),
            text: model.seat_warning(model.choices.opponent),
            prompt,
            mouse_prompt: Some(say!(words, "choose-and-start")),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        let game = model.record.game();
        if game.can_be_continued()
            && model.choices == game.setup()
            && game.is_played_by(model.record.seats())
        {
            Action::Continue
        } else {
            Action::Start
        }
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        let changes_something = |action: &Action| !action.is_chosen(model.choices);
        focused
            .filter(changes_something)
            .or(Some(self.first_focus(model)))
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        match action {
            Action::Opponent(opponent) => {
                model.choices.opponent = opponent;
                if !model.seat_warning(opponent).is_empty() {
                    return Reaction::tell_status();
                }
            }
            Action::RuleSet(rules) => model.choices.rules = rules,
            Action::First(first) => model.choices.first = first,
            Action::Start => {
                return GameScreen::open(Command::Game(GameCommand::New(model.choices)), model);
            }
            Action::Continue => return GameScreen::open(Command::Continue, model),
            Action::Tournament => return TournamentScreen::open(model),
            Action::Players => return Players::open(model),
            Action::Learn => return Reaction::open(Learn),
            Action::Help => return Reaction::open(help::PAGE),
            Action::Settings => return Reaction::open(SettingsScreen::default()),
        }
        Reaction::silent()
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let main = self.first_focus(model);
        let button = |action: Action| action.button(words).primary(action == main);
        let is_roomy = page::is_roomy(ui);
        let way_in = |action: Action| {
            if is_roomy {
                button(action).large()
            } else {
                button(action)
            }
        };
        let mut play = vec![way_in(Action::Start)];
        if model.record.game().can_be_continued() {
            play.insert(0, way_in(Action::Continue));
        }
        if model
            .record
            .tournament()
            .is_some_and(Tournament::is_under_way)
        {
            play.push(way_in(Action::Tournament));
        }
        let more = [Action::Learn, Action::Help, Action::Settings].map(button);

        let sizes = Sizes::of(ui);
        page::show(ui, &[play, more.into()], |ui| {
            ui.spacing_mut().item_spacing.y = sizes.within_group;
            let title = |ui: &mut Ui| {
                logo(
                    ui,
                    &self.title(model),
                    if is_roomy { HEADING } else { LARGE },
                );
            };
            let shows_o = model.choices.opponent == Opponent::Friend
                && model.record.seated(Mark::O).name.shown().is_some();
            let marks: &[Mark] = if shows_o { &Mark::BOTH } else { &[Mark::X] };
            let players = pupil::beside(ui, Action::Players, marks, model, title);
            ui.add_space(sizes.between_groups);
            let opponent = opponents(ui, model.choices, words, sizes.picture);
            ui.add_space(sizes.between_groups);
            let other = page::columns(ui, 2, |ui, column| match column {
                0 => rules(ui, model.choices, words, sizes.picture),
                _ => first_move(ui, model.choices, words, sizes.first_move_height),
            });
            players.or(opponent).or(other)
        })
    }
}

/// The measures that depend on the window's size.
struct Sizes {
    /// The side of the picture on a tile.
    picture: f32,
    first_move_height: f32,
    between_groups: f32,
    within_group: f32,
}

impl Sizes {
    fn of(ui: &Ui) -> Self {
        match (page::is_roomy(ui), theme::is_wide(ui)) {
            (true, true) => Self {
                picture: 88.0,
                first_move_height: 130.0,
                between_groups: MARGIN,
                within_group: GAP / 2.0,
            },
            (true, false) => Self {
                picture: 56.0,
                first_move_height: BUTTON_HEIGHT,
                between_groups: MARGIN,
                within_group: GAP / 2.0,
            },
            (false, true) => Self {
                picture: 34.0,
                first_move_height: 67.0,
                between_groups: 0.0,
                within_group: GAP / 2.0,
            },
            // With any more space, the start screen would have to scroll at 320 × 440.
            (false, false) => Self {
                picture: 32.0,
                first_move_height: 36.0,
                between_groups: 0.0,
                within_group: 1.0,
            },
        }
    }
}

fn logo(ui: &mut Ui, title: &str, size: f32) {
    for mark in Mark::BOTH {
        marks::add(ui, mark, 0.9 * size, theme::palette(ui).side(mark).colour);
    }
    widgets::heading(ui, title, size);
}

fn opponents(ui: &mut Ui, choices: Setup, words: &Words, size: f32) -> Option<Action> {
    let tiles = Opponent::iter().map(|opponent| {
        let art = match opponent {
            Opponent::Friend => Art::Figure(Glyph::Users, 0),
            Opponent::Easy => Art::Figure(Glyph::Bot, 1),
            Opponent::Medium => Art::Figure(Glyph::Bot, 2),
            Opponent::Hard => Art::Figure(Glyph::Bot, 3),
            Opponent::Perfect => Art::Figure(Glyph::Bot, 4),
        };
        (
            Action::Opponent(opponent).radio(words.about_opponent(opponent), choices, words),
            art,
        )
    });
    let tiles: Vec<(Radio<Action>, Art)> = tiles.collect();
    let chosen = choice::tiles(ui, words, &say!(words, "opponent"), &tiles, size);
    choice::explanation(ui, tiles.iter().map(|(radio, _)| radio));
    chosen
}

fn rules(ui: &mut Ui, choices: Setup, words: &Words, size: f32) -> Option<Action> {
    let tiles = RuleSet::iter().map(|rules| {
        let (moves, about): (&[u8], String) = match rules {
            RuleSet::Classic => (&[1, 2, 5, 6, 9], words.rules_in_short(rules)),
            RuleSet::Misere => (&[1, 2, 4, 6, 7], words.rules_in_short(rules)),
            RuleSet::Vanishing => (&[1, 2, 3, 4, 5, 8], say!(words, "vanishing-challenge")),
        };
        let picture = Picture::of(Position::new(rules, Mark::X).after(moves));
        (
            Action::RuleSet(rules).radio(about, choices, words),
            Art::Board(picture, rules.line_loses().then_some(Glyph::ThumbsDown)),
        )
    });
    let tiles: Vec<(Radio<Action>, Art)> = tiles.collect();
    let chosen = choice::tiles(ui, words, &say!(words, "rules"), &tiles, size);
    choice::explanation(ui, tiles.iter().map(|(radio, _)| radio));
    chosen
}

fn first_move(ui: &mut Ui, choices: Setup, words: &Words, height: f32) -> Option<Action> {
    let radios = First::iter().map(|first| {
        let about = words.about_first(Setup { first, ..choices });
        let mut radio = Action::First(first).radio(about, choices, words);
        if first != First::Alternate {
            radio.button = radio.button.only_icon(first.starter());
            if choices.opponent != Opponent::Friend {
                let mark = first.starter();
                let who = if choices.is_computer(mark) {
                    Glyph::Bot
                } else {
                    Glyph::User
                };
                radio.button = radio.button.icon(Icon::Side(who, mark));
            }
        }
        if theme::is_wide(ui) {
            radio.button = radio.button.large();
        }
        radio
    });
    let radios: Vec<Radio<Action>> = radios.collect();
    let chosen = choice::radios(ui, words, &say!(words, "first-move"), &radios, height);
    choice::explanation(ui, radios.iter());
    chosen
}

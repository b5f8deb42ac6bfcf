//! How the start screen looks: the choices as pictures, the two seats, and the ways in.

use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use super::{can_swap, enter_continues};
use crate::controller::{First, Setup};
use crate::engine::{Mark, Position, RuleSet};
use crate::gui::input::Shortcut;
use crate::gui::model::Model;
use crate::gui::theme::{self, BUTTON_HEIGHT, GAP, HEADING, LARGE};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Art, Radio};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::row::{self, Row};
use crate::gui::widgets::{self, marks, page};
use crate::strategy::{Opponent, Picture};
use crate::tournament::Tournament;
use crate::wording::{Words, say};

pub struct Buttons {
    pub players: Button,
    pub seat_x: Button,
    pub swap: Button,
    pub seat_o: Button,
    pub resume: Button,
    pub start: Button,
    pub tournament: Button,
    pub learn: Button,
    pub help: Button,
    pub settings: Button,
}

impl Buttons {
    pub fn new(model: &Model) -> Self {
        let words = &model.words();
        let continues = enter_continues(model);
        Self {
            players: Button::with_class(say!(words, "players"), model.class(), words),
            seat_x: Button::seat(Mark::X, model.choices, words),
            swap: Button::new(say!(words, "swap-sides"))
                .only_icon(Glyph::ArrowLeftRight)
                .idle(!can_swap(model), words),
            seat_o: Button::seat(Mark::O, model.choices, words),
            resume: Button::new(say!(words, "continue"))
                .icon(Glyph::StepForward)
                .primary(continues),
            start: Button::new(say!(words, "start"))
                .icon(Glyph::Play)
                .primary(!continues),
            tournament: Button::tournament(words),
            learn: Button::new(say!(words, "learn")).icon(Glyph::GraduationCap),
            help: Button::for_shortcut(Shortcut::Help, words),
            settings: Button::new(say!(words, "settings")).icon(Glyph::Settings),
        }
    }

    /// The buttons that open a page.
    pub fn pages(&self) -> [&Button; 7] {
        [
            &self.players,
            &self.seat_x,
            &self.seat_o,
            &self.tournament,
            &self.learn,
            &self.help,
            &self.settings,
        ]
    }

    fn footer(&mut self, sizes: &Sizes, model: &Model) {
        let has_tournament = model
            .record
            .tournament()
            .is_some_and(Tournament::is_under_way);
        // Three large buttons would take two lines in some languages.
        let are_large =
            sizes.is_roomy && !(has_tournament && model.record.game().can_be_continued());
        for button in [&mut self.learn, &mut self.help, &mut self.settings] {
            button.height = sizes.button_height;
        }
        for button in [&mut self.resume, &mut self.start, &mut self.tournament] {
            button.height = sizes.button_height;
            if are_large {
                button.enlarge();
            }
        }
    }
}

pub fn first_button(first: First, words: &Words) -> Button {
    match first {
        First::Alternate => Button::new(say!(words, "take-turns")).icon(Glyph::Repeat),
        _ => Button::new(first.starter().to_string()).only_icon(first.starter()),
    }
}

/// Returns the choices, as a click may have changed them.
pub fn show(ui: &mut Ui, buttons: &mut Buttons, model: &Model) -> Setup {
    let sizes = Sizes::of(ui);
    buttons.footer(&sizes, model);
    let mut ways_in: Row<'_> = vec![&buttons.start];
    if model.record.game().can_be_continued() {
        ways_in.insert(0, &buttons.resume);
    }
    if model
        .record
        .tournament()
        .is_some_and(Tournament::is_under_way)
    {
        ways_in.push(&buttons.tournament);
    }
    let footer = [
        ways_in,
        vec![&buttons.learn, &buttons.help, &buttons.settings],
    ];
    let mut choices = model.choices;
    page::show(ui, &footer, |ui| {
        ui.spacing_mut().item_spacing.y = sizes.within_group;
        page::header(ui, &[&buttons.players], |ui| {
            logo(
                ui,
                &say!(model.words(), "title"),
                if sizes.is_roomy { HEADING } else { LARGE },
            );
        });
        ui.add_space(sizes.between_groups);
        choices.opponent = opponents(ui, model, sizes.picture).unwrap_or(choices.opponent);
        ui.add_space(sizes.between_groups);
        if sizes.is_roomy {
            widgets::subheading(ui, &say!(model.words(), "who-plays"));
        }
        seats(
            ui,
            [&buttons.seat_x, &buttons.swap, &buttons.seat_o],
            sizes.button_height,
        );
        page::columns(ui, 2, |ui, column| {
            ui.add_space(sizes.between_groups);
            match column {
                0 => choices.rules = rules(ui, model, sizes.picture).unwrap_or(choices.rules),
                _ => choices.first = first_move(ui, model, &sizes).unwrap_or(choices.first),
            }
        });
    });
    choices
}

/// The two seats, with `Swap sides` between them.
fn seats(ui: &mut Ui, buttons: [&Button; 3], height: f32) {
    let swap = 1.3 * height;
    let seat = ((ui.available_width() - swap) / 2.0 - GAP).floor();
    row::spread(ui, &[seat, swap, seat], |ui, index, width| {
        buttons[index].show(ui, vec2(width, height), true);
    });
}

/// The measures that depend on the window's size.
struct Sizes {
    is_roomy: bool,
    /// The side of the picture on a tile.
    picture: f32,
    button_height: f32,
    first_move_height: f32,
    between_groups: f32,
    within_group: f32,
}

impl Sizes {
    fn of(ui: &Ui) -> Self {
        let is_roomy = page::is_roomy(ui);
        let (picture, first_move_height, between_groups) = match (is_roomy, theme::is_wide(ui)) {
            (true, true) => (68.0, 103.0, GAP),
            (true, false) => (48.0, BUTTON_HEIGHT, GAP / 4.0),
            (false, true) => (34.0, 67.0, 0.0),
            // With any more, the start screen would have to scroll at 320 × 440.
            (false, false) => (32.0, 32.0, 0.0),
        };
        Self {
            is_roomy,
            picture,
            button_height: if is_roomy { BUTTON_HEIGHT } else { 32.0 },
            first_move_height,
            between_groups,
            within_group: if is_roomy { GAP / 2.0 } else { 1.0 },
        }
    }
}

fn logo(ui: &mut Ui, title: &str, size: f32) {
    for mark in Mark::BOTH {
        marks::add(ui, mark, 0.9 * size, theme::palette(ui).side(mark).colour);
    }
    widgets::heading(ui, title, size);
}

fn opponents(ui: &mut Ui, model: &Model, size: f32) -> Option<Opponent> {
    let words = &model.words();
    let tiles = Opponent::iter().map(|opponent| {
        let art = match opponent {
            Opponent::Friend => Art::Figure(Glyph::Users, 0),
            Opponent::Easy => Art::Figure(Glyph::Bot, 1),
            Opponent::Medium => Art::Figure(Glyph::Bot, 2),
            Opponent::Hard => Art::Figure(Glyph::Bot, 3),
            Opponent::Perfect => Art::Figure(Glyph::Bot, 4),
        };
        (
            Radio::new(
                opponent,
                model.choices.opponent,
                Button::new(words.opponent(opponent)),
                words.about_opponent(opponent),
            ),
            art,
        )
    });
    let tiles: Vec<(Radio<Opponent>, Art)> = tiles.collect();
    let chosen = choice::tiles(ui, words, &say!(words, "opponent"), &tiles, size);
    choice::explanation(ui, tiles.iter().map(|(radio, _)| radio));
    chosen
}

fn rules(ui: &mut Ui, model: &Model, size: f32) -> Option<RuleSet> {
    let words = &model.words();
    let tiles = RuleSet::iter().map(|rules| {
        let (moves, about): (&[u8], String) = match rules {
            RuleSet::Classic => (&[1, 2, 5, 6, 9], words.rules_in_short(rules)),
            RuleSet::Misere => (&[1, 2, 4, 6, 7], words.rules_in_short(rules)),
            RuleSet::Vanishing => (&[1, 2, 3, 4, 5, 8], say!(words, "vanishing-challenge")),
        };
        let picture = Picture::of(Position::new(rules, Mark::X).after(moves));
        (
            Radio::new(
                rules,
                model.choices.rules,
                Button::new(words.rules(rules)),
                about,
            ),
            Art::Board(picture, rules.line_loses().then_some(Glyph::ThumbsDown)),
        )
    });
    let tiles: Vec<(Radio<RuleSet>, Art)> = tiles.collect();
    let chosen = choice::tiles(ui, words, &say!(words, "rules"), &tiles, size);
    choice::explanation(ui, tiles.iter().map(|(radio, _)| radio));
    chosen
}

fn first_move(ui: &mut Ui, model: &Model, sizes: &Sizes) -> Option<First> {
    let words = &model.words();
    let choices = model.choices;
    let radios = First::iter().map(|first| {
        let about = words.about_first(Setup { first, ..choices });
        let mut radio = Radio::new(first, choices.first, first_button(first, words), about);
        if first != First::Alternate && choices.opponent != Opponent::Friend {
            let mark = first.starter();
            let who = if choices.is_computer(mark) {
                Glyph::Bot
            } else {
                Glyph::User
            };
            radio.button = radio.button.icon(Icon::Side(who, mark));
        }
        if theme::is_wide(ui) {
            radio.button.enlarge();
        }
        radio
    });
    let radios: Vec<Radio<First>> = radios.collect();
    let chosen = choice::radios(
        ui,
        words,
        &say!(words, "first-move"),
        &radios,
        sizes.first_move_height,
    );
    if sizes.is_roomy {
        choice::explanation(ui, radios.iter());
    }
    chosen
}

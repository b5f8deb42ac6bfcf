//! How the start screen looks: the choices as pictures, the two seats, and the ways in.

use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use super::Action;
use crate::controller::{First, Setup};
use crate::engine::{Mark, Position, RuleSet};
use crate::gui::model::Model;
use crate::gui::theme::{self, BUTTON_HEIGHT, GAP, HEADING, LARGE};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Art, Radio};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::row::{self, Row};
use crate::gui::widgets::{self, marks, page};
use crate::strategy::{Opponent, Picture};
use crate::tournament::Tournament;
use crate::wording::say;

/// `main` is the highlighted button's action.
pub fn show(ui: &mut Ui, main: Action, model: &Model) -> Option<Action> {
    let sizes = Sizes::of(ui);
    page::show(ui, &footer(main, &sizes, model), |ui| {
        ui.spacing_mut().item_spacing.y = sizes.within_group;
        let players = page::header(ui, &[Action::Players.button(model)], |ui| {
            logo(
                ui,
                &say!(model.words(), "title"),
                if sizes.is_roomy { HEADING } else { LARGE },
            );
        });
        ui.add_space(sizes.between_groups);
        let opponent = opponents(ui, model, sizes.picture);
        ui.add_space(sizes.between_groups);
        if sizes.is_roomy {
            widgets::subheading(ui, &say!(model.words(), "who-plays"));
        }
        let seat = seats(ui, model, sizes.button_height);
        let other = page::columns(ui, 2, |ui, column| {
            ui.add_space(sizes.between_groups);
            match column {
                0 => rules(ui, model, sizes.picture),
                _ => first_move(ui, model, &sizes),
            }
        });
        players.or(opponent).or(seat).or(other)
    })
}

fn footer(main: Action, sizes: &Sizes, model: &Model) -> [Row<Action>; 2] {
    let mut ways_in = vec![Action::Start];
    if model.record.game().can_be_continued() {
        ways_in.insert(0, Action::Continue);
    }
    if model
        .record
        .tournament()
        .is_some_and(Tournament::is_under_way)
    {
        ways_in.push(Action::Tournament);
    }
    let button = |action: Action| {
        let mut button = action.button(model).primary(action == main);
        button.height = sizes.button_height;
        button
    };
    // Three large buttons would take two lines in some languages.
    let are_large = sizes.is_roomy && ways_in.len() < 3;
    let way_in = |it: Action| {
        if are_large {
            button(it).large()
        } else {
            button(it)
        }
    };
    let more = [Action::Learn, Action::Help, Action::Settings];
    [
        ways_in.into_iter().map(way_in).collect(),
        more.map(button).into(),
    ]
}

fn radio(action: Action, about: String, model: &Model) -> Radio<Action> {
    Radio::new(action.button(model), action.is_chosen(model.choices), about)
}

/// The two seats, with `Swap sides` between them.
fn seats(ui: &mut Ui, model: &Model, height: f32) -> Option<Action> {
    let actions = [
        Action::Seat(Mark::X),
        Action::SwapSides,
        Action::Seat(Mark::O),
    ];
    let buttons: [Button<Action>; 3] = actions.map(|it| it.button(model));
    let swap = 1.3 * height;
    let seat = ((ui.available_width() - swap) / 2.0 - GAP).floor();
    row::spread(ui, &[seat, swap, seat], |ui, index, width| {
        let response = buttons[index].show(ui, vec2(width, height), true);
        buttons[index].action_if_clicked(&response)
    })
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

fn opponents(ui: &mut Ui, model: &Model, size: f32) -> Option<Action> {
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
            radio(
                Action::Opponent(opponent),
                words.about_opponent(opponent),
                model,
            ),
            art,
        )
    });
    let tiles: Vec<(Radio<Action>, Art)> = tiles.collect();
    let chosen = choice::tiles(ui, words, &say!(words, "opponent"), &tiles, size);
    choice::explanation(ui, tiles.iter().map(|(radio, _)| radio));
    chosen
}

fn rules(ui: &mut Ui, model: &Model, size: f32) -> Option<Action> {
    let words = &model.words();
    let tiles = RuleSet::iter().map(|rules| {
        let (moves, about): (&[u8], String) = match rules {
            RuleSet::Classic => (&[1, 2, 5, 6, 9], words.rules_in_short(rules)),
            RuleSet::Misere => (&[1, 2, 4, 6, 7], words.rules_in_short(rules)),
            RuleSet::Vanishing => (&[1, 2, 3, 4, 5, 8], say!(words, "vanishing-challenge")),
        };
        let picture = Picture::of(Position::new(rules, Mark::X).after(moves));
        (
            radio(Action::RuleSet(rules), about, model),
            Art::Board(picture, rules.line_loses().then_some(Glyph::ThumbsDown)),
        )
    });
    let tiles: Vec<(Radio<Action>, Art)> = tiles.collect();
    let chosen = choice::tiles(ui, words, &say!(words, "rules"), &tiles, size);
    choice::explanation(ui, tiles.iter().map(|(radio, _)| radio));
    chosen
}

fn first_move(ui: &mut Ui, model: &Model, sizes: &Sizes) -> Option<Action> {
    let words = &model.words();
    let choices = model.choices;
    let radios = First::iter().map(|first| {
        let about = words.about_first(Setup { first, ..choices });
        let mut radio = radio(Action::First(first), about, model);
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

//! The screens, as ordinary egui code. This file has the page and the rows of buttons they share.

mod game;
mod help;
mod learn;
mod moves;
mod question;
mod settings;
mod start;
mod table;

use egui::{Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::action::{Action, Choice};
use super::state::{Overlay, Screen, State};
use super::theme::{BUTTON, BUTTON_HEIGHT, COLUMN, GAP, LARGE, MARGIN};
use super::widgets::button::{self, Look};
use super::widgets::choice::Radio;
use crate::controller::Setup;
use crate::engine::Mark;
use crate::save::{Numbering, Theme};
use crate::wording::Words;

/// The most that a page spreads in a tall window.
const PAGE_HEIGHT: f32 = 660.0;
const BIG_BUTTON_HEIGHT: f32 = 54.0;

/// Rows of buttons.
type Rows<'a> = &'a [&'a [Action]];

/// What a screen is drawn from.
#[derive(Clone, Copy)]
struct View<'a> {
    state: &'a State,
    words: &'a Words,
}

/// Draws the screen. Only a text field changes anything itself, and returns a side's new name.
pub fn show(ui: &mut Ui, state: &State, words: &Words) -> Option<(Mark, String)> {
    let view = View { state, words };
    let mut renamed = None;
    match (state.overlay, &state.screen) {
        (Some(Overlay::Help), _) => help::show(ui, view),
        (_, Screen::Start) => start::show(ui, view),
        (_, Screen::Game | Screen::Review(_)) => game::show(ui, view),
        (_, Screen::Learn) => learn::list(ui, view),
        (_, Screen::Lesson(course)) => learn::lesson(ui, view, course),
        (_, Screen::Settings) => settings::show(ui, view, &mut renamed),
    }
    if let Some(Overlay::Question(reset)) = state.overlay {
        question::show(ui, view, reset);
    }
    renamed
}

/// Adds contents in a column in the middle of the `Ui`.
fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let spare = vec2((ui.available_width() - width) / 2.0, 0.0);
    let column = ui.available_rect_before_wrap().shrink2(spare);
    ui.scope_builder(UiBuilder::new().max_rect(column), contents);
}

impl View<'_> {
    /// A column that scrolls if it must, above buttons that are always in view.
    fn page(self, ui: &mut Ui, id: &str, footer: Rows<'_>, body: impl FnOnce(&mut Ui)) {
        let all = ui.max_rect();
        let page = Rect::from_center_size(
            all.center(),
            all.size().min(vec2(f32::INFINITY, PAGE_HEIGHT)),
        );
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
        let width = COLUMN.min(page.width() - 2.0 * MARGIN);
        let height = page.height() - self.height_of(ui, footer, width) - GAP - MARGIN;
        let scroll = ScrollArea::vertical().id_salt(id).auto_shrink(false);
        scroll.max_height(height).show(ui, |ui| {
            ui.add_space(MARGIN);
            column(ui, width, body);
        });
        column(ui, width, |ui| self.buttons(ui, footer));
    }

    fn buttons(self, ui: &mut Ui, rows: Rows<'_>) {
        for &row in rows {
            let (height, text) = size_of(row);
            let lines = self.lines(ui, row, ui.available_width());
            button::lines(
                ui,
                lines,
                height,
                row,
                |ui: &mut Ui, &action: &Action, size: Vec2| {
                    button::button(ui, self.words, action, self.look(action), size, text);
                },
            );
        }
    }

    fn height_of(self, ui: &Ui, rows: Rows<'_>, width: f32) -> f32 {
        let lines = |row: &&[Action]| vec![size_of(row).0 + GAP; self.lines(ui, row, width).len()];
        rows.iter().flat_map(lines).sum::<f32>() - GAP
    }

    /// The widths of a row's buttons. Those that take each other's place share a width, so that
    /// their neighbours stay put.
    fn lines(self, ui: &Ui, row: &[Action], width: f32) -> Vec<Vec<f32>> {
        const SHARED: [&[Action]; 2] = [
            &[Action::Hint, Action::Review],
            &[Action::NewGame, Action::PlayAgain],
        ];
        let own = |it: &Action| button::least_width(ui, it.label(self.words), size_of(row).1);
        let needed = |action: &Action| {
            let place = SHARED.into_iter().filter(|place| place.contains(action));
            place.flatten().map(own).fold(own(action), f32::max)
        };
        button::share_out(&row.iter().map(needed).collect::<Vec<f32>>(), width, GAP)
    }

    fn look(self, action: Action) -> Look {
        let (state, step) = (self.state, self.state.review_step());
        let is_idle = [
            (Action::Undo, !state.controller.can_undo()),
            (Action::Redo, !state.controller.can_redo()),
            (Action::PreviousMove, step == Some(0)),
            (Action::NextMove, step == Some(state.game().cursor())),
        ];
        if is_idle.contains(&(action, true)) {
            Look::Quiet
        } else if action == Action::Outcomes {
            Look::Toggle(state.outcomes)
        } else if state.default_action() == Some(action) {
            Look::Primary
        } else {
            Look::Plain
        }
    }

    /// Radio buttons for these choices.
    fn radios(self, choices: impl IntoIterator<Item = Choice>) -> Vec<Radio> {
        let words = self.words;
        let radio = |choice: Choice| Radio {
            choice,
            is_chosen: self.state.is_chosen(choice),
            about: match choice {
                Choice::Opponent(opponent) => words.about_opponent(opponent),
                Choice::Rules(rules) => words.about_rules(rules),
                Choice::First(first) => words.about_first(Setup {
                    first,
                    ..self.state.choices
                }),
                Choice::Theme(Theme::System) | Choice::Language(None) => {
                    words.text("follows-desktop")
                }
                Choice::Theme(Theme::Light | Theme::Dark) | Choice::Language(Some(_)) => {
                    String::new()
                }
                Choice::Numbering(Numbering::Top) => words.text("one-at-top-about"),
                Choice::Numbering(Numbering::Bottom) => words.text("one-at-bottom-about"),
            },
        };
        choices.into_iter().map(radio).collect()
    }
}

/// The height of a row's buttons, and the size of their text. Start is the one that stands out.
fn size_of(row: &[Action]) -> (f32, f32) {
    if row.contains(&Action::Start) {
        (BIG_BUTTON_HEIGHT, LARGE)
    } else {
        (BUTTON_HEIGHT, BUTTON)
    }
}

//! How a game looks: the scoreboard, the board and two rows of buttons.

use egui::Ui;

use super::Action;
use crate::controller::Score;
use crate::engine::Ending;
use crate::gui::game::board_page::{BoardPage, LEAST_BOARD};
use crate::gui::game::scoreboard::{self, Scoreboard};
use crate::gui::input::Shortcut;
use crate::gui::model::Model;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::Row;
use crate::record::Record;
use crate::strategy::Picture;
use crate::wording::{Words, say};

pub fn show(ui: &mut Ui, model: &Model) -> Option<Action> {
    let words = &model.words();
    let record = &model.record;
    let score = record.controller().score();
    let reset =
        Button::new(Action::ResetScore, say!(words, "reset-this-score")).icon(Glyph::Eraser);
    let scoreboard = Scoreboard {
        game: record.game(),
        score: Some(score),
        place_in_round: None,
        review: None,
        reset: (score != Score::default()).then_some(reset),
        words,
    };
    let page = BoardPage {
        picture: &picture(model),
        play: Action::Play,
        rows: &[first_row(record, words), second_row(record, words)],
        header_height: scoreboard::HEIGHT,
        least_board: LEAST_BOARD,
    };
    page.show(ui, words, |ui| scoreboard.show(ui))
}

/// The ways to another game, and to the menu.
fn second_row(record: &Record, words: &Words) -> Row<Action> {
    let new_game = Button::for_shortcut(Action::NewGame, Shortcut::NewGame, words);
    let again = Button::new(Action::PlayAgain, say!(words, "play-again")).icon(Glyph::RotateCcw);
    let menu = Button::for_shortcut(Action::Menu, Shortcut::Menu, words);
    let game = record.game();
    let Some(ending) = game.position().ending() else {
        return vec![new_game.in_place_of(again), menu];
    };
    let mut row = vec![again.primary(true).in_place_of(new_game), menu];
    if let Some(level) = game.setup().opponent.next()
        && ending == Ending::Won(game.setup().side)
    {
        let button = Button::new(Action::PlayLevel(level), words.play_level(level));
        row.insert(1, button.icon(Glyph::Bot));
    }
    row
}

/// Undo and Redo, and then the coach.
fn first_row(record: &Record, words: &Words) -> Row<Action> {
    let controller = record.controller();
    let game = record.game();
    let button = |action: Action, shortcut: Shortcut| Button::for_shortcut(action, shortcut, words);
    let hint = button(Action::Hint, Shortcut::Hint);
    let review = button(Action::Review, Shortcut::Review);
    let outcomes =
        button(Action::Outcomes, Shortcut::Outcomes).look(Look::Toggle(record.shows_outcomes()));
    let coach = if game.is_over() {
        review.in_place_of(hint)
    } else {
        hint.in_place_of(review)
    };
    vec![
        button(Action::Undo, Shortcut::Undo).idle(!controller.can_undo(), words),
        button(Action::Redo, Shortcut::Redo).idle(!controller.can_redo(), words),
        coach,
        outcomes,
    ]
}

fn picture(model: &Model) -> Picture {
    let game = model.record.game();
    let mut picture = match model.record.hint() {
        Some(_) => Picture::hinted(game.position()),
        None => Picture::of(game.position()),
    };
    picture.finish = game.finish();
    picture.blamed = model.message.blames;
    // On the computer's turn the outcomes would be its own, and flash by.
    if !game.is_computers_turn() {
        picture.invites = game.position().turn();
        picture.outcomes_of = model.record.shows_outcomes().then(|| game.position());
    }
    picture
}

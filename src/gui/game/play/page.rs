//! How a game looks: the scoreboard, the board and two rows of buttons.

use egui::Ui;

use crate::controller::{Move, Score};
use crate::engine::Ending;
use crate::gui::game::game_page::GamePage;
use crate::gui::game::scoreboard::Scoreboard;
use crate::gui::input::Shortcut;
use crate::gui::model::Model;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::record::Record;
use crate::strategy::{Opponent, Picture};
use crate::wording::{Words, say};

/// All the buttons beside Undo and Redo. Only some of them are shown at a time.
pub struct Buttons {
    pub hint: Button,
    pub review: Button,
    pub outcomes: Button,
    pub new_game: Button,
    pub play_again: Button,
    /// After a win against the computer: the next level, and the button that plays it.
    pub next_level: Option<(Opponent, Button)>,
    pub reset: Button,
    pub menu: Button,
}

pub fn play_again(words: &Words) -> Button {
    Button::new(say!(words, "play-again")).icon(Glyph::RotateCcw)
}

impl Buttons {
    pub fn new(model: &Model) -> Self {
        let words = &model.words();
        let game = model.record.game();
        let button = |shortcut: Shortcut| Button::for_shortcut(shortcut, words);
        let has_won = game.position().ending() == Some(Ending::Won(game.setup().side));
        let next_level = game.setup().opponent.next().filter(|_| has_won);
        Self {
            hint: button(Shortcut::Hint).in_place_of(&button(Shortcut::Review)),
            review: button(Shortcut::Review).in_place_of(&button(Shortcut::Hint)),
            outcomes: button(Shortcut::Outcomes).look(Look::Toggle(model.record.shows_outcomes())),
            new_game: button(Shortcut::NewGame).in_place_of(&play_again(words)),
            play_again: play_again(words)
                .primary(true)
                .in_place_of(&button(Shortcut::NewGame)),
            next_level: next_level
                .map(|it| (it, Button::new(words.play_level(it)).icon(Glyph::Bot))),
            reset: Button::new(say!(words, "reset-this-score")).icon(Glyph::Eraser),
            menu: button(Shortcut::Menu),
        }
    }
}

/// Returns the move that was clicked: a square, Undo or Redo.
pub fn show(ui: &mut Ui, buttons: &Buttons, model: &Model) -> Option<Move> {
    let controller = model.record.controller();
    let score = controller.score();
    let (coach, another_game) = if controller.game().is_over() {
        (&buttons.review, &buttons.play_again)
    } else {
        (&buttons.hint, &buttons.new_game)
    };
    let mut second_row = vec![another_game];
    second_row.extend(buttons.next_level.as_ref().map(|(_, button)| button));
    second_row.push(&buttons.menu);
    let page = GamePage {
        scoreboard: Scoreboard {
            game: controller.game(),
            score: Some(score),
            place_in_round: None,
            review: None,
            reset: (score != Score::default()).then_some(&buttons.reset),
            words: &model.words(),
        },
        picture: picture(&model.record),
        can_undo: controller.can_undo(),
        can_redo: controller.can_redo(),
        after_redo: [coach, &buttons.outcomes],
        second_row,
    };
    page.show(ui, model)
}

/// The position, with the hint and the outcomes if they were asked for.
fn picture(record: &Record) -> Picture {
    let game = record.game();
    let mut picture = match record.hint() {
        Some(_) => Picture::hinted(game.position()),
        None => Picture::of(game.position()),
    };
    // On the computer's turn the outcomes would be its own, and flash by.
    if record.shows_outcomes() && !game.is_computers_turn() {
        picture.outcomes_of = Some(game.position());
    }
    picture
}

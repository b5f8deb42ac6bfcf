//! What a game and a tournament's match share: a board with the players' cards, Undo and Redo, and the
//! keys for them.

use egui::Ui;

use super::board_page::{BoardPage, LEAST_BOARD};
use super::scoreboard::{self, Scoreboard};
use crate::controller::Move;
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::row::Row;
use crate::strategy::Picture;

pub struct GamePage<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub picture: Picture,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The two buttons that share a row with Undo and Redo.
    pub after_redo: [&'a Button; 2],
    pub second_row: Row<'a>,
}

impl GamePage<'_> {
    /// Returns the move that was clicked: a square, Undo or Redo.
    pub fn show(mut self, ui: &mut Ui, model: &Model) -> Option<Move> {
        let Scoreboard { game, words, .. } = self.scoreboard;
        self.picture.finish = game.finish();
        self.picture.blamed = model.message.blames;
        self.picture.invites = game.position().turn().filter(|_| !game.is_computers_turn());

        let undo = Button::for_shortcut(Shortcut::Undo, words).idle(!self.can_undo, words);
        let redo = Button::for_shortcut(Shortcut::Redo, words).idle(!self.can_redo, words);
        let page = BoardPage {
            picture: &self.picture,
            rows: &[[[&undo, &redo], self.after_redo].concat(), self.second_row],
            header_height: scoreboard::HEIGHT,
            least_board: LEAST_BOARD,
        };
        let square = page.show(ui, words, |ui| _ = self.scoreboard.show(ui));
        if undo.clicked() {
            Some(Move::Undo)
        } else if redo.clicked() {
            Some(Move::Redo)
        } else {
            square.map(Move::Play)
        }
    }
}

/// The move that a key stands for: 1 to 9, Undo or Redo.
pub fn move_for_key(press: &Press, model: &Model) -> Option<Move> {
    match *press {
        Press::Digit(digit) => model.settings.numbering.square(digit).map(Move::Play),
        Press::Shortcut(Shortcut::Undo, _) => Some(Move::Undo),
        Press::Shortcut(Shortcut::Redo, _) => Some(Move::Redo),
        _ => None,
    }
}

//! A finished game, move by move.

use egui::{FocusDirection, Ui};

use super::{Go, Reaction, Screen, playing};
use crate::controller::{GameCommand, GameRefusal};
use crate::engine::{Illegal, Mark, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::widgets::board_page::{BoardPage, LEAST_BOARD};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::moves::Reviewed;
use crate::gui::widgets::scoreboard::{self, Scoreboard};
use crate::record::{Command, Outcomes, Refusal};
use crate::strategy::{Picture, review};
use crate::wording::{KeyName, say};

pub struct Review {
    /// How many moves are on the board.
    step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Previous,
    Next,
    GoTo(usize),
    /// Leaves the review, and gives the game this command.
    Leave(GameCommand),
    TryAgain,
    Outcomes,
    ReadBoard,
    Play(Square),
    Back,
}

impl Review {
    /// A review begins at the first mistake that a person made, or else at the end.
    pub fn open(model: &mut Model) -> Result<Reaction, Refusal> {
        model.record.apply(Command::Review)?;
        let words = &model.words();
        let history = model.record.game().history();
        let setup = model.record.game().setup();
        let first = review::mistakes(history).find(|(_, mistake)| !setup.is_computer(mistake.by));
        let step = first.map_or(history.len() - 1, |(step, _)| step);
        let [x, o] = Mark::BOTH.map(|it| words.mistakes_of(setup, it, review::count(history, it)));
        let summary = words.sentences([x, o, say!(words, "review-how")]);
        Ok(Reaction::open(Self { step }).saying(Message::spoken(summary)))
    }

    fn leave(command: GameCommand, model: &mut Model) -> Reaction {
        match model.record.apply(Command::Game(command)) {
            Ok(event) => Reaction {
                go: Go::Back,
                ..playing::report(&event, model)
            },
            Err(Refusal::Game(refusal)) => Self::refuse(refusal, model),
            Err(refusal) => Reaction::refused(&refusal, model),
        }
    }

    fn refuse(refusal: GameRefusal, model: &Model) -> Reaction {
        let words = &model.words();
        let why = words.refusal(refusal, model.record.game());
        Reaction::refuse(words.sentences([why, say!(words, "review-how")]))
    }
}

fn shows_outcomes(model: &Model) -> bool {
    model.record.outcomes() != Outcomes::Off
}

impl Screen for Review {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "review")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let game = model.record.game();
        let history = game.history();
        let mut parts = vec![words.reviewed(game.setup(), history[self.step])];
        parts.extend(review::mistake(history, self.step).map(|mistake| words.mistake(mistake)));
        if self.step == game.cursor() && review::mistakes(history).next().is_none() {
            parts.push(say!(words, "praise"));
        }
        Status {
            text: words.sentences(parts),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Next
    }

    fn on_enter(&self, focused: Option<Action>, _model: &Model) -> Option<Action> {
        match focused {
            None | Some(Action::Play(_)) => Some(Action::Next),
            _ => focused,
        }
    }

    fn on_key(&self, press: &Press, _focused: Option<Action>, model: &Model) -> Option<Action> {
        let again = GameCommand::New(model.record.game().setup());
        match *press {
            Press::Digit(digit) => model.settings.numbering.square(digit).map(Action::Play),
            Press::Move(FocusDirection::Left) => Some(Action::Previous),
            Press::Move(FocusDirection::Right) => Some(Action::Next),
            Press::Shortcut(Shortcut::Undo, _) => Some(Action::Leave(GameCommand::Undo)),
            Press::Shortcut(Shortcut::Redo, _) => Some(Action::Leave(GameCommand::Redo)),
            Press::Shortcut(Shortcut::NewGame, _) => Some(Action::Leave(again)),
            Press::Shortcut(Shortcut::Outcomes, _) => Some(Action::Outcomes),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(Action::ReadBoard),
            _ => None,
        }
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        let words = &model.words();
        words.sentences([words.does_nothing(key), say!(words, "review-how")])
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        let words = &model.words();
        let game = model.record.game();
        match action {
            Action::Next if self.step == game.cursor() => {
                return Reaction::say(Message::new(say!(words, "review-end")));
            }
            Action::Next => self.step += 1,
            Action::Previous => self.step = self.step.saturating_sub(1),
            Action::GoTo(step) => self.step = step,
            Action::Leave(command) => return Self::leave(command, model),
            Action::TryAgain => return Self::leave(GameCommand::Retry(self.step), model),
            Action::Outcomes => {
                if let Err(refusal) = model.record.apply(Command::SwitchOutcomesInReview) {
                    return Reaction::refused(&refusal, model);
                }
                let switched = words.outcomes_switched(shows_outcomes(model));
                return Reaction::say(Message::spoken(switched));
            }
            Action::ReadBoard => {
                let turn = words.reviewed(game.setup(), game.history()[self.step]);
                return playing::read_out_game(model, self.step, &turn);
            }
            Action::Play(_) => return Self::refuse(GameRefusal::Illegal(Illegal::GameOver), model),
            Action::Back => return Reaction::back(),
        }
        Reaction::tell_status()
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let game = model.record.game();
        let outcomes = Button::for_shortcut(Action::Outcomes, Shortcut::Outcomes, words);
        let rows = [
            vec![
                Button::new(Action::Previous, say!(words, "previous-move"))
                    .icon(Glyph::ChevronLeft)
                    .idle(self.step == 0, words),
                Button::new(Action::Next, say!(words, "next-move"))
                    .icon(Glyph::ChevronRight)
                    .idle(self.step == game.cursor(), words),
            ],
            vec![
                Button::new(Action::TryAgain, say!(words, "try-again")).icon(Glyph::RotateCcw),
                outcomes.look(Look::Toggle(shows_outcomes(model))),
                Button::back(Action::Back, words),
            ],
        ];
        let scoreboard = Scoreboard {
            game,
            score: model.record.controller().score(),
            place_in_round: None,
            review: Some(Reviewed {
                step: self.step,
                go_to: Action::GoTo,
            }),
            reset: None,
            words,
        };
        let mut picture = Picture::reviewed(game.history(), self.step, shows_outcomes(model));
        picture.finish = game.finish();
        let page = BoardPage {
            picture: &picture,
            play: Action::Play,
            rows: &rows,
            header_height: scoreboard::HEIGHT,
            least_board: LEAST_BOARD,
            shows_cup: false,
        };
        page.show(ui, words, |ui| scoreboard.show(ui))
    }
}

//! A finished game or match, move by move.

use egui::{FocusDirection, Ui};

use super::board_page::{BoardPage, LEAST_BOARD};
use super::moves::Reviewed;
use super::playing;
use super::scoreboard::{self, Scoreboard};
use crate::controller::{Game, GameCommand, GameRefusal, Score, Seats};
use crate::engine::{Illegal, Mark, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Reaction, Screen};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::record::{Command, Outcomes, Refusal};
use crate::strategy::{Picture, review};
use crate::wording::{KeyName, Words, say};

pub struct Review {
    game: Game,
    /// How many moves are on the board.
    step: usize,
    of: Subject,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// The record's game.
    Game,
    /// A tournament's match, which has its own players and leaves the game's outcomes alone.
    Match { seats: Seats, shows_outcomes: bool },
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
    pub fn of_game(model: &mut Model) -> Result<Reaction, Refusal> {
        model.record.apply(Command::Review)?;
        Ok(Self::open(
            model.record.game().clone(),
            Subject::Game,
            &model.words(),
        ))
    }

    pub fn of_match(seats: Seats, game: Game, model: &Model) -> Reaction {
        let shows_outcomes = false;
        Self::open(
            game,
            Subject::Match {
                seats,
                shows_outcomes,
            },
            &model.words_for(crate::controller::Lineup::Friends(seats)),
        )
    }

    /// A review begins at the first mistake that a person made, or else at the end.
    fn open(game: Game, of: Subject, words: &Words) -> Reaction {
        let (history, setup) = (game.history(), game.setup());
        let first = review::mistakes(history).find(|(_, mistake)| !setup.is_computer(mistake.by));
        let step = first.map_or(game.cursor(), |(step, _)| step);
        let [x, o] = Mark::BOTH.map(|it| words.mistakes_of(setup, it, review::count(history, it)));
        let summary = words.sentences([x, o, say!(words, "review-how")]);
        Reaction::open(Self { game, step, of }).saying(Message::spoken(summary))
    }

    fn words(&self, model: &Model) -> Words {
        match self.of {
            Subject::Game => model.words(),
            Subject::Match { seats, .. } => {
                model.words_for(crate::controller::Lineup::Friends(seats))
            }
        }
    }

    fn score(&self, model: &Model) -> Option<Score> {
        (self.of == Subject::Game).then(|| model.record.controller().score())
    }

    fn shows_outcomes(&self, model: &Model) -> bool {
        match self.of {
            Subject::Game => model.record.outcomes() != Outcomes::Off,
            Subject::Match { shows_outcomes, .. } => shows_outcomes,
        }
    }

    fn leave(command: GameCommand, model: &mut Model) -> Result<Reaction, Refusal> {
        match model.record.apply(Command::Game(command)) {
            Ok(event) => Ok(Reaction {
                go: Go::Back(1),
                ..playing::report(&event, model)
            }),
            Err(Refusal::Game(refusal)) => Ok(Self::refuse(refusal, model)),
            Err(refusal) => Err(refusal),
        }
    }

    fn refuse(refusal: GameRefusal, model: &Model) -> Reaction {
        let words = &model.words();
        let why = words.refusal(refusal, model.record.game());
        Reaction::refuse(words.sentences([why, say!(words, "review-how")]))
    }
}

impl Screen for Review {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "review")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &self.words(model);
        let game = &self.game;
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
        let again = GameCommand::New(self.game.setup());
        let can_leave = self.of == Subject::Game;
        match *press {
            Press::Digit(digit) => model.settings.numbering.square(digit).map(Action::Play),
            Press::Move(FocusDirection::Left) => Some(Action::Previous),
            Press::Move(FocusDirection::Right) => Some(Action::Next),
            // Home and End.
            Press::Scroll(pages, _) if pages < -1.0 => Some(Action::GoTo(1)),
            Press::Scroll(pages, _) if pages > 1.0 => Some(Action::GoTo(self.game.cursor())),
            Press::Shortcut(Shortcut::Undo, _) if can_leave => {
                Some(Action::Leave(GameCommand::Undo))
            }
            Press::Shortcut(Shortcut::Redo, _) if can_leave => {
                Some(Action::Leave(GameCommand::Redo))
            }
            Press::Shortcut(Shortcut::NewGame, _) if can_leave => Some(Action::Leave(again)),
            Press::Shortcut(Shortcut::Outcomes, _) => Some(Action::Outcomes),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(Action::ReadBoard),
            _ => None,
        }
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        let words = &self.words(model);
        words.sentences([words.does_nothing(key), say!(words, "review-how")])
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let words = &self.words(model);
        let game = &self.game;
        match action {
            Action::Next if self.step == game.cursor() => {
                return Ok(Reaction::say(Message::new(say!(words, "review-end"))));
            }
            Action::Next => self.step += 1,
            Action::Previous => self.step = self.step.saturating_sub(1),
            Action::GoTo(step) => self.step = step,
            Action::Leave(command) => return Self::leave(command, model),
            Action::TryAgain => return Self::leave(GameCommand::Retry(self.step), model),
            Action::Outcomes => {
                if let Subject::Match { shows_outcomes, .. } = &mut self.of {
                    *shows_outcomes = !*shows_outcomes;
                } else {
                    model.record.apply(Command::SwitchOutcomesInReview)?;
                }
                let switched = words.outcomes_switched(self.shows_outcomes(model));
                return Ok(Reaction::say(Message::spoken(switched)));
            }
            Action::ReadBoard => {
                let turn = words.reviewed(game.setup(), game.history()[self.step]);
                return Ok(playing::read_out_game(
                    game.history()[self.step],
                    &turn,
                    self.score(model),
                    words,
                ));
            }
            Action::Play(_) => {
                return Ok(Self::refuse(GameRefusal::Illegal(Illegal::GameOver), model));
            }
            Action::Back => return Ok(Reaction::back()),
        }
        Ok(Reaction::tell_status())
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &self.words(model);
        let game = &self.game;
        let outcomes = Button::for_shortcut(Action::Outcomes, Shortcut::Outcomes, words);
        let mut rows = [
            vec![
                Button::new(Action::Previous, say!(words, "previous-move"))
                    .icon(Glyph::ChevronLeft)
                    .idle(self.step == 0, words),
                Button::new(Action::Next, say!(words, "next-move"))
                    .icon(Glyph::ChevronRight)
                    .idle(self.step == game.cursor(), words),
            ],
            vec![
                outcomes.look(Look::Toggle(self.shows_outcomes(model))),
                Button::back(Action::Back, words),
            ],
        ];
        if self.of == Subject::Game {
            let again = Button::new(Action::TryAgain, say!(words, "try-again"));
            rows[1].insert(0, again.icon(Glyph::RotateCcw));
        }
        let scoreboard = Scoreboard {
            game,
            score: self.score(model),
            place_in_round: None,
            review: Some(Reviewed {
                step: self.step,
                go_to: Action::GoTo,
            }),
            reset: None,
            words,
        };
        let mut picture = Picture::reviewed(game.history(), self.step, self.shows_outcomes(model));
        picture.finish = game.finish();
        let page = BoardPage {
            picture: &picture,
            play: Action::Play,
            rows: &rows,
            header_height: scoreboard::HEIGHT,
            least_board: LEAST_BOARD,
        };
        page.show(ui, words, |ui| scoreboard.show(ui))
    }
}

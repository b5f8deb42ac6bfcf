//! The game, against a friend or the computer.

mod page;

use egui::Ui;

use super::playing;
use super::review::Review;
use crate::controller::{Game, GameCommand, Reset, Setup};
use crate::engine::{Ending, RuleSet, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Closing, Reaction, Screen};
use crate::gui::validation;
use crate::players::Trophy;
use crate::record::{Command, Event, Record, Refusal};
use crate::strategy::{Finish, Opponent};
use crate::wording::{KeyName, Words, say};

#[derive(Default)]
pub struct GameScreen {
    /// A trophy that was won on this screen, with the finished game that won it.
    won: Option<(Trophy, Game)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Play(Square),
    MoveComputer,
    Undo,
    Redo,
    Hint,
    Outcomes,
    Review,
    NewGame,
    PlayAgain,
    /// The same game against this level.
    PlayLevel(Opponent),
    ReadBoard,
    ResetScore,
    Menu,
}

impl GameScreen {
    /// Begins a game as X against Perfect, from a lesson. Its Menu leads to the start screen.
    pub fn play_perfect(rules: RuleSet, model: &mut Model) -> Result<Reaction, Refusal> {
        let setup = Setup {
            rules,
            opponent: Opponent::Perfect,
            ..Setup::default()
        };
        Ok(
            Self::open(Command::Game(GameCommand::New(setup)), model)?
                .closing(Closing::AllButStart),
        )
    }

    /// Goes to the game that a command begins or continues.
    pub fn open(command: Command, model: &mut Model) -> Result<Reaction, Refusal> {
        model.record.apply(command)?;
        model.choices = model.record.game().setup();
        model.notices.begin_game();
        Ok(Reaction::open(Self::default()))
    }

    /// The trophy that the game on the board has just won.
    fn new_trophy(&self, model: &Model) -> Option<Trophy> {
        let (trophy, game) = self.won.as_ref()?;
        (game == model.record.game()).then_some(*trophy)
    }

    /// Gives the record a command, and says what came of it.
    fn give(&mut self, command: Command, model: &mut Model) -> Result<Reaction, Refusal> {
        let event = model.record.apply(command)?;
        if let Event::Game(_, trophy) = event {
            self.won = trophy.map(|it| (it, model.record.game().clone()));
        }
        Ok(playing::report(&event, model))
    }
}

/// What there is to say under the result.
fn comment_on(ending: Ending, trophy: Option<Trophy>, record: &Record, words: &Words) -> String {
    let game = record.game();
    let mut parts = vec![words.cause_of_result(game.setup(), ending)];
    if game.finish() == Finish::Praised {
        parts.push(say!(words, "best-draw"));
    } else if record.missed_trophy().is_some() {
        parts.push(say!(words, "well-done"));
    }
    parts.extend(trophy.map(|it| words.new_trophy(it)));
    parts.extend(record.missed_trophy().map(|_| say!(words, "trophy-missed")));
    words.sentences(parts)
}

impl Screen for GameScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "game")
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let game = model.record.game();
        let mut status = Status {
            notice: model.notices.fresh(words),
            ..Status::default()
        };
        if let Some(ending) = game.position().ending() {
            let trophy = self.new_trophy(model);
            let mood = playing::mood(ending, game, trophy);
            status.headline = Some((words.result(game.setup(), ending), mood));
            status.text = comment_on(ending, trophy, &model.record, words);
            if enter == Some(Action::PlayAgain) {
                status.prompt = say!(words, "enter-plays-again");
            }
            status.mouse_prompt = Some(String::new());
        } else if let Some(hint) = model.record.hint() {
            status.text = words.hint(hint, game.position());
        } else {
            status.text = words.turn_in_full(game);
        }
        status
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Play(Square::CENTRE)
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        match focused {
            None | Some(Action::Play(_)) if model.record.game().is_over() => {
                Some(Action::PlayAgain)
            }
            _ => focused,
        }
    }

    fn on_key(&self, press: &Press, _focused: Option<Action>, model: &Model) -> Option<Action> {
        match *press {
            Press::Digit(digit) => model.settings.numbering.square(digit).map(Action::Play),
            Press::Shortcut(Shortcut::Undo, _) => Some(Action::Undo),
            Press::Shortcut(Shortcut::Redo, _) => Some(Action::Redo),
            Press::Shortcut(Shortcut::Hint, _) => Some(Action::Hint),
            Press::Shortcut(Shortcut::Outcomes, _) => Some(Action::Outcomes),
            Press::Shortcut(Shortcut::Review, _) => Some(Action::Review),
            Press::Shortcut(Shortcut::NewGame, _) => Some(Action::NewGame),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(Action::ReadBoard),
            _ => None,
        }
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        validation::invalid_key(key, model.record.game(), &model.words())
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let game = model.record.game();
        Ok(match action {
            Action::Play(square) => self.give(Command::Game(GameCommand::Play(square)), model)?,
            Action::MoveComputer => self.give(Command::MoveComputer, model)?,
            Action::Undo => self.give(Command::Game(GameCommand::Undo), model)?,
            Action::Redo => self.give(Command::Game(GameCommand::Redo), model)?,
            Action::NewGame | Action::PlayAgain => {
                self.give(Command::Game(GameCommand::New(game.setup())), model)?
            }
            Action::PlayLevel(opponent) => {
                let setup = Setup {
                    opponent,
                    ..game.setup()
                };
                self.give(Command::Game(GameCommand::New(setup)), model)?
            }
            Action::Hint => self.give(Command::Hint, model)?,
            Action::Outcomes => {
                model.record.apply(Command::SwitchOutcomes)?;
                let switched = model
                    .words()
                    .outcomes_switched(model.record.shows_outcomes());
                Reaction::say(match model.record.hint() {
                    // The hint keeps the bar, and has been heard already.
                    Some(_) => Message::spoken(switched).without_spoken_status(),
                    None => Message::new(switched),
                })
            }
            Action::Review => Review::of_game(model)?,
            Action::ReadBoard => {
                let words = &model.words();
                let score = model.record.controller().score();
                playing::read_out_game(game.position(), &words.turn(game), Some(score), words)
            }
            Action::ResetScore => Question::before_reset(Reset::ThisScore, action, model),
            Action::Menu => Reaction::back(),
        })
    }

    fn computers_move(&self, model: &Model) -> Option<Action> {
        let is_due = model.record.game().is_computers_turn();
        is_due.then_some(Action::MoveComputer)
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        page::show(ui, model)
    }
}

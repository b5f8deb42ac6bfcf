//! The screen on which the game is played, against a friend or the computer.

mod page;

use egui::{Id, Ui};

use super::review::Review;
use super::{board, game_page, playing};
use crate::controller::{Game, GameCommand, Reset, Setup};
use crate::engine::{RuleSet, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::question::Question;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Closing, Reaction, Screen};
use crate::gui::validation;
use crate::players::Trophy;
use crate::record::{Command, Event, Record};
use crate::strategy::{Finish, Opponent};
use crate::wording::{KeyName, Words, say};
use page::Buttons;

#[derive(Default)]
pub struct GameScreen {
    /// A trophy that was won on this screen, with the finished game that won it.
    won: Option<(Trophy, Game)>,
}

impl Screen for GameScreen {
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let buttons = Buttons::new(model);
        if let Some(step) = page::show(ui, &buttons, model) {
            Some(self.give(Command::Game(step.into()), model))
        } else if buttons.hint.clicked() {
            Some(self.give(Command::Hint, model))
        } else if buttons.outcomes.clicked() {
            Some(switch_outcomes(model))
        } else if buttons.review.clicked() {
            Some(Review::of_game(model))
        } else if buttons.new_game.clicked() || buttons.play_again.clicked() {
            Some(self.play_again(model))
        } else if let Some((level, button)) = &buttons.next_level
            && button.clicked()
        {
            let setup = Setup {
                opponent: *level,
                ..model.record.game().setup()
            };
            Some(self.give(Command::Game(GameCommand::New(setup)), model))
        } else if buttons.reset.clicked() {
            Some(Question::before_reset(Reset::ThisScore, model))
        } else {
            buttons.menu.clicked().then(Reaction::back)
        }
    }

    fn on_key(&mut self, press: &Press, _focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        if let Some(step) = game_page::move_for_key(press, model) {
            return Some(self.give(Command::Game(step.into()), model));
        }
        match press {
            Press::Shortcut(Shortcut::Hint, _) => Some(self.give(Command::Hint, model)),
            Press::Shortcut(Shortcut::Outcomes, _) => Some(switch_outcomes(model)),
            Press::Shortcut(Shortcut::Review, _) => Some(Review::of_game(model)),
            Press::Shortcut(Shortcut::NewGame, _) => Some(self.play_again(model)),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(read_out(model)),
            _ => None,
        }
    }

    /// For example: `"q" is not a square. Player 1 (X), press 1 to 9.`
    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        validation::invalid_key(key, model.record.game(), &model.words())
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        model
            .record
            .game()
            .is_over()
            .then(|| self.play_again(model))
    }

    fn takes_enter_from(&self, button: Id, model: &Model) -> bool {
        model.record.game().is_over() && board::is_a_square(button)
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "game")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let game = model.record.game();
        let trophy = self.new_trophy(model);
        let mut status = playing::status(game, trophy, model, words);
        if game.is_over() {
            status.text = words.sentences([status.text, praise(trophy, &model.record, words)]);
            if focus.is_none_or(|it| it == page::play_again(words).id) {
                status.prompt = say!(words, "enter-plays-again");
            }
        } else if let Some(hint) = model.record.hint() {
            status.text = words.hint(hint, game.position());
        }
        status
    }

    fn first_focus(&self, _model: &Model) -> Id {
        board::id(Square::CENTRE)
    }

    fn is_computers_turn(&self, model: &Model) -> bool {
        model.record.game().is_computers_turn()
    }

    fn move_computer(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.give(Command::MoveComputer, model))
    }
}

impl GameScreen {
    /// Gives the record a command, and says what came of it. If the record refuses, as it does a move
    /// on an occupied square, the status bar gets a validation message.
    fn give(&mut self, command: Command, model: &mut Model) -> Reaction {
        let event = match model.record.apply(command) {
            Ok(event) => event,
            Err(refusal) => return validation::refuse(&refusal, model),
        };
        if let Event::Game(_, trophy) = event {
            self.won = trophy.map(|it| (it, model.record.game().clone()));
        }
        playing::report(&event, model)
    }

    fn play_again(&mut self, model: &mut Model) -> Reaction {
        let setup = model.record.game().setup();
        self.give(Command::Game(GameCommand::New(setup)), model)
    }

    /// Goes to the game that a command begins or continues.
    pub fn open(command: Command, model: &mut Model) -> Reaction {
        if let Err(refusal) = model.record.apply(command) {
            return validation::refuse(&refusal, model);
        }
        model.choices = model.record.game().setup();
        model.notices.begin_game();
        Reaction::open(Self::default())
    }

    /// Begins a game as X against Perfect, from a lesson. Its Menu leads to the start screen.
    pub fn play_perfect(rules: RuleSet, model: &mut Model) -> Reaction {
        let setup = Setup {
            rules,
            opponent: Opponent::Perfect,
            ..Setup::default()
        };
        Self::open(Command::Game(GameCommand::New(setup)), model).closing(Closing::AllButStart)
    }

    /// The trophy that the game on the board has just won.
    fn new_trophy(&self, model: &Model) -> Option<Trophy> {
        let (trophy, game) = self.won.as_ref()?;
        (game == model.record.game()).then_some(*trophy)
    }
}

fn switch_outcomes(model: &mut Model) -> Reaction {
    if let Err(refusal) = model.record.apply(Command::SwitchOutcomes) {
        return validation::refuse(&refusal, model);
    }
    let switched = model
        .words()
        .outcomes_switched(model.record.shows_outcomes());
    Reaction::say(match model.record.hint() {
        // The hint stays in the status bar, and a screen reader has said it already.
        Some(_) => Message::spoken(switched).without_spoken_status(),
        None => Message::new(switched),
    })
}

fn read_out(model: &Model) -> Reaction {
    let words = &model.words();
    let game = model.record.game();
    let score = model.record.controller().score();
    playing::read_out_game(game.position(), &words.turn(game), Some(score), words)
}

/// What there is to say under the result about the best draw, or about a trophy that is won or missed.
fn praise(trophy: Option<Trophy>, record: &Record, words: &Words) -> String {
    let mut parts = Vec::<String>::new();
    if record.game().finish() == Finish::Praised {
        parts.push(say!(words, "best-draw"));
    } else if record.missed_trophy().is_some() {
        parts.push(say!(words, "well-done"));
    }
    parts.extend(trophy.map(|it| words.new_trophy(it)));
    parts.extend(record.missed_trophy().map(|_| say!(words, "trophy-missed")));
    words.sentences(parts)
}

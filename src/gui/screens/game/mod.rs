//! The game, which may be a match of a tournament.

mod page;

use egui::Ui;

use super::question::Question;
use super::review::Review;
use super::{Closing, Reaction, Screen, playing};
use crate::controller::{First, Game, GameCommand, PlayerId, Reset, Setup};
use crate::engine::{Ending, Mark, RuleSet, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::validation;
use crate::players::{Outlook, Trophy};
use crate::record::{Command, Event, Record, Refusal};
use crate::strategy::{Finish, Opponent};
use crate::wording::{KeyName, Words, say};

#[derive(Default)]
pub struct GameScreen {
    /// A trophy that was won on this screen, with the finished game that won it.
    won: Option<(Trophy, Game)>,
    /// Whether it was opened for a match. Then `Next match` also follows a `Play again`.
    is_for_a_tournament: bool,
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
    NextMatch,
    /// It names the player and not the seat, so that a double click can't also mark the next one.
    Away(PlayerId),
    ReadBoard,
    ResetScore,
    Menu,
}

impl GameScreen {
    /// Begins a game against Perfect, from a lesson. Its Menu leads to the start screen.
    pub fn play_perfect(rules: RuleSet, model: &mut Model) -> Reaction {
        let setup = Setup {
            rules,
            opponent: Opponent::Perfect,
            first: First::X,
        };
        Self::open(Command::Game(GameCommand::New(setup)), model).closing(Closing::AllButStart)
    }

    /// Goes to the game that a command begins or continues.
    pub fn open(command: Command, model: &mut Model) -> Reaction {
        if let Err(refusal) = model.record.apply(command) {
            return Reaction::refused(&refusal, model);
        }
        model.choices = model.record.game().setup();
        model.notices.begin_game();
        if !model.record.is_in_a_match() {
            return Reaction::open(Self::default());
        }
        let screen = Self {
            is_for_a_tournament: true,
            ..Self::default()
        };
        Reaction::open(screen).saying(introduce_match(model))
    }

    /// The highlighted button, once the game is over. After a match it leads on to the next, and
    /// after the tournament's last to the table.
    fn main_action(&self, model: &Model) -> Option<Action> {
        let record = &model.record;
        if !record.game().is_over() {
            return None;
        } else if !self.is_for_a_tournament && !record.is_match_on_the_board() {
            return Some(Action::PlayAgain);
        }
        Some(match record.outlook() {
            Some(Outlook::Next { .. } | Outlook::Unfinished(_)) => Action::NextMatch,
            Some(Outlook::Over) if record.is_match_on_the_board() => Action::Menu,
            _ => Action::PlayAgain,
        })
    }

    /// Marks one of the match's two as away. If that leaves no match to play, the screen closes.
    fn call_off(absent: PlayerId, model: &mut Model) -> Result<Reaction, Refusal> {
        let event = model.record.apply(Command::CallOffMatch(absent))?;
        let words = &model.words();
        let name = words.person(&model.record.roster()[absent].name);
        let reaction = match event {
            Event::Game(..) => Reaction::say(introduce_match(model)),
            _ => Reaction::back(),
        };
        Ok(reaction.adding(&say!(words, "is-away", name = name), words))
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

    fn attempt(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let game = model.record.game();
        Ok(match action {
            Action::Play(square) => self.give(Command::Game(GameCommand::Play(square)), model)?,
            Action::MoveComputer => self.give(Command::MoveComputer, model)?,
            Action::Undo => self.give(Command::Game(GameCommand::Undo), model)?,
            Action::Redo => self.give(Command::Game(GameCommand::Redo), model)?,
            Action::NewGame | Action::PlayAgain => {
                self.give(Command::Game(GameCommand::New(game.setup())), model)?
            }
            Action::NextMatch => {
                self.give(Command::NextMatch(game.setup().rules), model)?;
                Reaction::say(introduce_match(model))
            }
            Action::Away(absent) => Self::call_off(absent, model)?,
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
            Action::Review => Review::open(model)?,
            Action::ReadBoard if game.is_over() => playing::read_out_game(model, game.cursor(), ""),
            Action::ReadBoard => {
                playing::read_out_game(model, game.cursor(), &model.words().turn(game))
            }
            Action::ResetScore => Question::before_reset(Reset::ThisScore, action, model),
            Action::Menu => Reaction::back(),
        })
    }
}

/// Tells a screen reader what the page shows of a match: the round, and both players.
fn introduce_match(model: &Model) -> Message {
    let words = &model.words();
    let place_in_round = model
        .record
        .place_in_round()
        .map(|it| words.stop(&words.place_in_round(it)));
    Message::spoken(
        words.sentences(
            place_in_round
                .into_iter()
                .chain(Mark::BOTH.map(|it| words.seated(it))),
        ),
    )
}

/// What there is to say under the result.
fn comment_on(ending: Ending, trophy: Option<Trophy>, record: &Record, words: &Words) -> String {
    let game = record.game();
    let mut parts = vec![words.cause_of_result(game.setup(), ending)];
    if game.finish() == Finish::Praised {
        parts.push(say!(words, "best-draw"));
    }
    parts.extend(trophy.map(|it| words.new_trophy(it)));
    parts.extend(record.missed_trophy().map(|_| words.missed_trophy(game)));
    words.sentences(parts)
}

impl Screen for GameScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "game")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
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
            let (outlook, prompt) = match self.main_action(model) {
                Some(Action::NextMatch) => (
                    words.outlook(&model.record),
                    say!(words, "enter-next-match"),
                ),
                Some(Action::Menu) => (words.outlook(&model.record), say!(words, "enter-goes-on")),
                _ => (String::new(), say!(words, "enter-plays-again")),
            };
            let comment = comment_on(ending, trophy, &model.record, words);
            status.text = words.sentences([comment, outlook]);
            status.prompt = prompt;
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
            None | Some(Action::Play(_)) => self.main_action(model).or(focused),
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

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        self.attempt(action, model)
            .unwrap_or_else(|refusal| Reaction::refused(&refusal, model))
    }

    fn computers_move(&self, model: &Model) -> Option<Action> {
        let is_due = model.record.game().is_computers_turn();
        is_due.then_some(Action::MoveComputer)
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        self.page(ui, model)
    }
}

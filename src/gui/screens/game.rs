//! The game.

use std::time::Duration;

use egui::Ui;

use super::question::Question;
use super::review::Review;
use super::{Screen, playing};
use crate::controller::{Command, Event, Refusal, Reset, Score};
use crate::engine::{Ending, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::reply::{Message, Reply};
use crate::gui::status::{Mood, Status};
use crate::gui::widgets::board_page;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::scoreboard::{self, Scoreboard};
use crate::sound::Tone;
use crate::strategy::{Finish, Picture};
use crate::wording::{KeyName, Words, say};

pub struct Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Play(Square),
    Undo,
    Redo,
    Hint,
    Outcomes,
    Review,
    NewGame,
    PlayAgain,
    ReadBoard,
    ResetScore,
    Menu,
}

impl Game {
    /// Goes to the game, after any command.
    pub fn open(command: Option<Command>, model: &mut Model) -> Reply {
        if let Some(command) = command {
            Self::command(command, model).ok();
        }
        model.controller.resume();
        model.choices = model.controller.game().setup();
        note_help(model);
        Reply::open(Self)
    }

    /// Gives the controller a command, and says what came of it.
    pub fn command(command: Command, model: &mut Model) -> Result<Reply, Refusal> {
        let event = model.controller.apply(command)?;
        Ok(report(event, model))
    }

    /// The board, how things stand, and the score.
    pub fn read_out(model: &Model, step: usize, standing: &str) -> Reply {
        let words = &model.words();
        let score = model.controller.score();
        let position = model.controller.game().history()[step];
        let full = words.stop(&words.score(score));
        playing::read_out(
            position,
            standing,
            [&full, &words.score_in_short(score)],
            words,
        )
    }

    fn picture(model: &Model) -> Picture {
        let game = model.controller.game();
        let mut picture = match model.hint {
            Some(_) => Picture::hinted(game.position()),
            None => Picture::of(game.position()),
        };
        picture.finish = game.finish();
        picture.blamed = model.message.blames;
        // On the computer's turn the outcomes would be its own, and flash by.
        if !game.is_computers_turn() {
            picture.invites = game.position().turn();
            picture.shows_outcomes = model.shows_outcomes;
        }
        picture
    }

    fn attempt(action: Action, model: &mut Model) -> Result<Reply, Refusal> {
        let game = model.controller.game();
        Ok(match action {
            Action::Play(square) => Self::command(Command::Play(square), model)?,
            Action::Undo => Self::command(Command::Undo, model)?,
            Action::Redo => Self::command(Command::Redo, model)?,
            Action::NewGame | Action::PlayAgain => {
                Self::command(Command::New(game.setup()), model)?
            }
            Action::Hint => {
                model.hint = Some(model.controller.hint()?);
                note_help(model);
                Reply::tell_status()
            }
            Action::Outcomes => {
                model.shows_outcomes = !model.shows_outcomes;
                note_help(model);
                let switched = model.words().outcomes_switched(model.shows_outcomes);
                Reply::say(match model.hint {
                    // The hint keeps the bar, and has been heard already.
                    Some(_) => Message::spoken(switched).alone_for_the_ear(),
                    None => Message::new(switched),
                })
            }
            Action::Review => Review::open(model)?,
            Action::ReadBoard if game.is_over() => Self::read_out(model, game.cursor(), ""),
            Action::ReadBoard => Self::read_out(model, game.cursor(), &model.words().turn(game)),
            Action::ResetScore => Question::before_reset(Reset::ThisScore, action, model),
            Action::Menu => Reply::back(),
        })
    }
}

/// A game in which a hint or the outcomes could be seen earns no trophy.
fn note_help(model: &mut Model) {
    if model.hint.is_some() || model.shows_outcomes {
        model.controller.note_help();
    }
}

/// The headline's mood, and what there is to add to it.
fn comment_on(ending: Ending, model: &Model, words: &Words) -> (Mood, String) {
    let game = model.controller.game();
    let mood = match (ending, game.finish()) {
        _ if model.new_trophy.is_some() => Mood::Triumph,
        (_, Finish::Defeat) => Mood::Lost,
        (_, Finish::Praised) => Mood::BestDraw,
        (Ending::Won(winner), Finish::Usual) => Mood::Won(winner),
        (Ending::Drawn, Finish::Usual) => Mood::Drawn,
    };
    let mut parts = vec![words.cause_of_result(game.setup(), ending)];
    if game.finish() == Finish::Praised {
        parts.push(say!(words, "best-draw"));
    }
    parts.extend(model.new_trophy.map(|it| words.new_trophy(it)));
    parts.extend(
        model
            .roster
            .trophy_at_stake(game)
            .map(|_| say!(words, "trophy-missed")),
    );
    (mood, words.sentences(parts))
}

/// Brings all that depends on the position up to date, and tells of the change.
fn report(event: Event, model: &mut Model) -> Reply {
    model.hint = None;
    note_help(model);
    let game = model.controller.game();
    model.new_trophy = model.roster.award(game);
    // So that Esc, then Enter, always comes back to this game.
    model.choices = game.setup();
    let mut reply = Reply::say(playing::event(event, game, &model.words()));
    if matches!(event, Event::Played | Event::Replied | Event::Redone) {
        let tone = match (game.position().ending(), game.finish()) {
            _ if model.new_trophy.is_some() => Tone::Win,
            (_, Finish::Defeat) => Tone::Loss,
            (_, Finish::Praised) => Tone::Solved,
            (Some(Ending::Won(_)), Finish::Usual) => Tone::Win,
            (Some(Ending::Drawn), Finish::Usual) => Tone::Draw,
            (None, Finish::Usual) => Tone::Move(game.position().mover().other()),
        };
        reply.tone = Some(tone);
        reply.celebrates = tone == Tone::Win && event != Event::Redone;
    }
    reply
}

impl Screen for Game {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "game")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let game = model.controller.game();
        let mut status = Status::default();
        if let Some(cause) = model.notices.fresh() {
            status.notice = words.not_saved(cause);
        }
        if let Some(ending) = game.position().ending() {
            let (mood, comment) = comment_on(ending, model, words);
            status.headline = Some((words.result(game.setup(), ending), mood));
            status.text = comment;
            status.prompt = say!(words, "enter-plays-again");
            status.mouse_prompt = Some(String::new());
        } else if let Some(hint) = model.hint {
            status.text = words.hint(hint, game.position());
        } else {
            status.text = playing::turn(game, words);
        }
        status
    }

    fn home(&self, _model: &Model) -> Action {
        Action::Play(Square::CENTRE)
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        match focused {
            None | Some(Action::Play(_)) if model.controller.game().is_over() => {
                Some(Action::PlayAgain)
            }
            _ => focused,
        }
    }

    fn on_key(&self, press: &Press, model: &Model) -> Option<Action> {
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

    fn refusal(&self, key: &KeyName, model: &Model) -> String {
        playing::not_a_square(key, model.controller.game(), &model.words())
    }

    fn answer(&mut self, action: Action, model: &mut Model) -> Reply {
        Self::attempt(action, model).unwrap_or_else(|refusal| {
            playing::refuse(refusal, model.controller.game(), &model.words())
        })
    }

    fn tick(&mut self, now: Duration, model: &mut Model) -> Option<Reply> {
        let has_new_trouble = model.notices.listen(model.store.trouble());
        match model.controller.tick(now) {
            Some(event) => Some(report(event, model)),
            None => has_new_trouble.then(Reply::tell_status),
        }
    }

    fn reply_due(&self, model: &Model) -> Option<Duration> {
        model.controller.reply_due()
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let controller = &model.controller;
        let button =
            |action: Action, shortcut: Shortcut| Button::for_shortcut(action, shortcut, words);
        let hint = button(Action::Hint, Shortcut::Hint);
        let review = button(Action::Review, Shortcut::Review);
        let new_game = button(Action::NewGame, Shortcut::NewGame);
        let again = Button::new(Action::PlayAgain, say!(words, "play-again"))
            .icon(Glyph::RotateCcw)
            .primary(true);
        let (coach, restart) = if controller.game().is_over() {
            (review.in_place_of(hint), again.in_place_of(new_game))
        } else {
            (hint.in_place_of(review), new_game.in_place_of(again))
        };
        let rows = [
            vec![
                button(Action::Undo, Shortcut::Undo).idle(!controller.can_undo(), words),
                button(Action::Redo, Shortcut::Redo).idle(!controller.can_redo(), words),
                coach,
                button(Action::Outcomes, Shortcut::Outcomes)
                    .look(Look::Toggle(model.shows_outcomes)),
            ],
            vec![restart, button(Action::Menu, Shortcut::Menu)],
        ];
        let reset =
            Button::new(Action::ResetScore, say!(words, "reset-this-score")).icon(Glyph::Eraser);
        let scoreboard = Scoreboard {
            game: controller.game(),
            score: controller.score(),
            review: None,
            reset: (controller.score() != Score::default()).then_some(reset),
            words,
        };
        board_page::show(
            ui,
            &Self::picture(model),
            Action::Play,
            &rows,
            words,
            scoreboard::HEIGHT,
            |ui| scoreboard.show(ui),
        );
    }
}

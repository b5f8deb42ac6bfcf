//! A lesson's puzzles.

mod page;
mod view;

use egui::Ui;

use super::finale::Finale;
use super::six_rules;
use crate::controller::GameEvent;
use crate::engine::{RuleSet, Square};
use crate::gui::game::play::GameScreen;
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Closing, Reaction, Screen};
use crate::gui::validation;
use crate::learn::{Lesson, LessonCommand, Stop};
use crate::players::Trophy;
use crate::record::{Command, Refusal};
use crate::wording::KeyName;
use view::View;

/// The screen of a lesson. The lesson's own state is in the record.
#[derive(Default)]
pub struct Puzzles {
    /// The trophy that the last move has won.
    new_trophy: Option<Trophy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Ask(LessonCommand),
    MoveComputer,
    NextPuzzle,
    NextLesson,
    NextPupil,
    PlayPerfect,
    SixRules,
    Done,
    ReadBoard,
    Back,
}

/// Goes to a stop on the road.
pub fn open(stop: Stop, model: &mut Model) -> Result<Reaction, Refusal> {
    let Stop::Lesson(lesson) = stop else {
        let mut page = six_rules::PAGE;
        if model.record.progress().next_stop(None).is_some() {
            page.next = Some(|model| go_on(Stop::SixRules, model));
        }
        return Ok(Reaction::open(page));
    };
    Puzzles::open(Command::OpenLesson(lesson), model)
}

/// Goes to the next stop in place of this one, so that Back still leads to the list.
fn go_on(from: Stop, model: &mut Model) -> Result<Reaction, Refusal> {
    match model.record.progress().next_stop(Some(from)) {
        Some(next) => Ok(open(next, model)?.closing(Closing::ThisOne)),
        None => Ok(Reaction::back()),
    }
}

/// Opens the finished lesson for the next pupil, in place of this screen.
fn hand_on(model: &mut Model) -> Result<Reaction, Refusal> {
    Ok(Puzzles::open(Command::NextPupil, model)?.closing(Closing::ThisOne))
}

/// Tells of a move. The move that passes the exam also opens the finale.
fn report(view: &View<'_>, event: GameEvent) -> Reaction {
    let reaction = view.report(event);
    if view.run.lesson() == Lesson::Exam && view.run.is_complete() {
        let go = Reaction::open(Finale {
            new_trophy: view.new_trophy,
            hand_on,
        })
        .closing(Closing::ThisOne)
        .go;
        return Reaction { go, ..reaction };
    }
    reaction
}

fn play(square: Square) -> Action {
    Action::Ask(LessonCommand::Play(square))
}

impl Puzzles {
    fn open(command: Command, model: &mut Model) -> Result<Reaction, Refusal> {
        model.notices.begin_lesson();
        let mut screen = Self::default();
        let introduction = screen.give(command, model)?.introduction(true);
        Ok(Reaction::open(screen).saying(introduction))
    }

    fn view<'a>(&self, model: &'a Model) -> Option<View<'a>> {
        Some(View {
            model,
            run: model.record.lesson_run()?,
            new_trophy: self.new_trophy,
            words: model.lesson_words(),
        })
    }

    /// Gives the record a command, and returns the lesson as it then stands.
    fn give<'a>(&mut self, command: Command, model: &'a mut Model) -> Result<View<'a>, Refusal> {
        self.new_trophy = model.record.apply(command)?.trophy();
        self.view(model).ok_or(Refusal::NotOffered)
    }

    /// The highlighted button, unless it is for the pupil to choose a square.
    fn main_action(&self, model: &Model) -> Option<Action> {
        self.view(model)?.main_action()
    }
}

impl Screen for Puzzles {
    type Action = Action;

    // No square takes the focus by itself, as on a new puzzle its ring would pass for a hint.
    fn takes_focus(&self) -> bool {
        false
    }

    fn title(&self, model: &Model) -> String {
        self.view(model).map(|it| it.title()).unwrap_or_default()
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        self.view(model)
            .map(|it| it.status(enter))
            .unwrap_or_default()
    }

    fn first_focus(&self, model: &Model) -> Action {
        self.main_action(model).unwrap_or(play(Square::CENTRE))
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        match focused {
            None | Some(Action::Ask(LessonCommand::Play(_))) => self.main_action(model).or(focused),
            _ => focused,
        }
    }

    fn on_key(&self, press: &Press, _focused: Option<Action>, model: &Model) -> Option<Action> {
        match *press {
            Press::Digit(digit) => model.settings.numbering.square(digit).map(play),
            Press::Shortcut(Shortcut::Undo, _) => Some(Action::Ask(LessonCommand::TryAgain)),
            Press::Shortcut(Shortcut::Hint, _) => Some(Action::Ask(LessonCommand::Hint)),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(Action::ReadBoard),
            _ => None,
        }
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        match self.view(model).filter(|it| it.main_action().is_none()) {
            Some(view) => validation::invalid_key(key, view.attempt().game(), &view.words),
            None => model.words().not_a_square(key),
        }
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        Ok(match action {
            Action::Ask(command) => {
                let view = self.give(Command::Lesson(command), model)?;
                match command {
                    LessonCommand::Play(_) => report(&view, GameEvent::Played),
                    LessonCommand::NextMove => view.report_shown_move(),
                    LessonCommand::TryAgain => {
                        Reaction::say(Message::new(view.words.event(GameEvent::Retried)))
                    }
                    LessonCommand::Hint | LessonCommand::ShowMe => Reaction::tell_status(),
                }
            }
            Action::MoveComputer => report(
                &self.give(Command::MoveComputerInLesson, model)?,
                GameEvent::ComputerMoved,
            ),
            Action::NextPuzzle => {
                Reaction::say(self.give(Command::NextPuzzle, model)?.introduction(false))
            }
            Action::NextLesson => {
                let lesson = model
                    .record
                    .lesson_run()
                    .ok_or(Refusal::NotOffered)?
                    .lesson();
                go_on(Stop::Lesson(lesson), model)?
            }
            Action::NextPupil => hand_on(model)?,
            Action::PlayPerfect => GameScreen::play_perfect(RuleSet::Vanishing, model)?,
            Action::SixRules => Reaction::open(six_rules::PAGE),
            Action::ReadBoard => self.view(model).ok_or(Refusal::NotOffered)?.read_out(),
            Action::Done | Action::Back => Reaction::back(),
        })
    }

    fn computers_move(&self, model: &Model) -> Option<Action> {
        let is_due = model.record.lesson_run()?.attempt().is_computers_turn();
        is_due.then_some(Action::MoveComputer)
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        self.view(model)?.page(ui)
    }
}

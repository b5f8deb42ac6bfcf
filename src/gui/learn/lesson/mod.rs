//! A lesson's puzzles.

mod page;
mod view;

use egui::{Id, Ui};

use super::finale::Finale;
use super::six_rules;
use crate::controller::GameEvent;
use crate::engine::{RuleSet, Square};
use crate::gui::game::board;
use crate::gui::game::play::GameScreen;
use crate::gui::input::{self, Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Closing, Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::Look;
use crate::learn::{Lesson, LessonCommand, Stop};
use crate::players::Trophy;
use crate::record::Command;
use crate::wording::{KeyName, say};
use view::{Offer, View};

/// The screen of a lesson. The lesson's own state is in the record.
#[derive(Default)]
pub struct Puzzles {
    /// The trophy that the last move has won.
    new_trophy: Option<Trophy>,
}

/// Goes to a stop on the road.
pub fn open(stop: Stop, model: &mut Model) -> Reaction {
    let Stop::Lesson(lesson) = stop else {
        let mut page = six_rules::PAGE;
        if model.record.progress().next_stop(None).is_some() {
            page.next = Some(|model| go_on(Stop::SixRules, model));
        }
        return Reaction::open(page);
    };
    Puzzles::open(Command::OpenLesson(lesson), model)
}

/// Goes to the next stop in place of this one, so that Back still leads to the list.
fn go_on(from: Stop, model: &mut Model) -> Reaction {
    match model.record.progress().next_stop(Some(from)) {
        Some(next) => open(next, model).closing(Closing::ThisOne),
        None => Reaction::back(),
    }
}

/// Opens the finished lesson for the next pupil, in place of this screen.
fn hand_on(model: &mut Model) -> Reaction {
    Puzzles::open(Command::NextPupil, model).closing(Closing::ThisOne)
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

impl Puzzles {
    fn open(command: Command, model: &mut Model) -> Reaction {
        model.notices.begin_lesson();
        let open =
            |view: &View<'_>| Reaction::open(Self::default()).saying(view.introduction(true));
        Self::default().give(command, model, open)
    }

    fn view<'a>(&self, model: &'a Model) -> Option<View<'a>> {
        Some(View {
            model,
            run: model.record.lesson_run()?,
            new_trophy: self.new_trophy,
            words: model.lesson_words(),
        })
    }

    /// Gives the record a command. Unless it is refused, `tell` says what has come of it.
    fn give(
        &mut self,
        command: Command,
        model: &mut Model,
        tell: impl FnOnce(&View<'_>) -> Reaction,
    ) -> Reaction {
        match model.record.apply(command) {
            Ok(event) => self.new_trophy = event.trophy(),
            Err(refusal) => return validation::refuse(&refusal, model),
        }
        self.view(model).map_or_else(Reaction::back, |it| tell(&it))
    }

    fn ask(&mut self, command: LessonCommand, model: &mut Model) -> Reaction {
        self.give(Command::Lesson(command), model, |view| match command {
            LessonCommand::Play(_) => report(view, GameEvent::Played),
            LessonCommand::NextMove => view.report_shown_move(),
            LessonCommand::TryAgain => {
                Reaction::say(Message::new(view.words.event(GameEvent::Retried)))
            }
            LessonCommand::Hint | LessonCommand::ShowMe => Reaction::tell_status(),
        })
    }

    /// Does what one of the buttons under the board offers.
    fn take(&mut self, offer: Offer, model: &mut Model) -> Option<Reaction> {
        Some(match offer {
            Offer::Hint => self.ask(LessonCommand::Hint, model),
            Offer::ShowMe => self.ask(LessonCommand::ShowMe, model),
            Offer::TryAgain => self.ask(LessonCommand::TryAgain, model),
            Offer::NextMove => self.ask(LessonCommand::NextMove, model),
            Offer::NextPuzzle => self.give(Command::NextPuzzle, model, |view| {
                Reaction::say(view.introduction(false))
            }),
            Offer::NextLesson => go_on(Stop::Lesson(model.record.lesson_run()?.lesson()), model),
            Offer::NextPupil => hand_on(model),
            Offer::PlayPerfect => GameScreen::play_perfect(RuleSet::Vanishing, model),
            Offer::SixRules => Reaction::open(six_rules::PAGE),
            Offer::Done | Offer::Back => Reaction::back(),
        })
    }

    /// What the highlighted button offers. There is none while the pupil is to choose a square.
    fn main_offer(&self, model: &Model) -> Option<Offer> {
        self.view(model)?.main_offer()
    }
}

impl Screen for Puzzles {
    // No square takes the focus by itself, as on a new puzzle its ring would pass for a hint.
    fn takes_focus(&self) -> bool {
        false
    }

    fn title(&self, model: &Model) -> String {
        self.view(model).map(|it| it.title()).unwrap_or_default()
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        self.view(model)
            .map(|it| it.status(focus))
            .unwrap_or_default()
    }

    fn first_focus(&self, model: &Model) -> Id {
        let main = self
            .main_offer(model)
            .map(|it| it.button(&model.words()).id);
        main.unwrap_or(board::id(Square::CENTRE))
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        self.take(self.main_offer(model)?, model)
    }

    fn takes_enter_from(&self, button: Id, model: &Model) -> bool {
        board::is_a_square(button) && self.main_offer(model).is_some()
    }

    fn on_key(&mut self, press: &Press, _focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        Some(match *press {
            Press::Digit(digit) => self.ask(
                LessonCommand::Play(model.settings.numbering.square(digit)?),
                model,
            ),
            Press::Shortcut(Shortcut::Undo, _) => self.ask(LessonCommand::TryAgain, model),
            Press::Shortcut(Shortcut::Hint, _) => self.ask(LessonCommand::Hint, model),
            Press::Shortcut(Shortcut::ReadBoard, _) => self.view(model)?.read_out(),
            _ => return None,
        })
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        match self.view(model).filter(|it| it.main_offer().is_none()) {
            Some(view) => validation::invalid_key(key, view.attempt().game(), &view.words),
            None => model.words().not_a_square(key),
        }
    }

    fn is_computers_turn(&self, model: &Model) -> bool {
        model
            .record
            .lesson_run()
            .is_some_and(|it| it.attempt().is_computers_turn())
    }

    fn move_computer(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.give(Command::MoveComputerInLesson, model, |view| {
            report(view, GameEvent::ComputerMoved)
        }))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let view = self.view(model)?;
        let rows = view.buttons();
        if let Some(square) = view.show(ui, &rows) {
            // A refusal would replace the explanation that the first click has brought up.
            let was_just_played = view.attempt().is_done()
                && view.attempt().game().position().last_move() == Some(square);
            if was_just_played || input::is_second_click(ui) {
                return Some(Reaction {
                    celebrates: view.run.is_complete(),
                    ..Reaction::say(model.message.clone())
                });
            }
            return Some(self.ask(LessonCommand::Play(square), model));
        }
        let (offer, button) = rows.iter().flatten().find(|(_, button)| button.clicked())?;
        match (button.look, offer) {
            (Look::Idle, Offer::NextPuzzle) => {
                Some(Reaction::refuse(say!(view.words, "solve-first")))
            }
            (Look::Idle, _) => Some(validation::unusable(model)),
            _ => self.take(*offer, model),
        }
    }
}

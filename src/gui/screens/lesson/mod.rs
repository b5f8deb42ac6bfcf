//! A lesson's puzzles.

mod page;

use std::time::Duration;

use egui::Ui;
use rand::RngExt;

use super::{Screen, playing};
use crate::controller::Event;
use crate::engine::{Mark, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::reply::{Message, Reply};
use crate::gui::status::{Mood, Status};
use crate::learn::{Course, Declined, Lesson, Phase, Request};
use crate::players::Trophy;
use crate::sound::Tone;
use crate::wording::{KeyName, Words, say};

pub struct Puzzles {
    pub course: Course,
    /// The one that finishing the lesson would earn.
    trophy: Option<Trophy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Ask(Request),
    NextPuzzle,
    Done,
    ReadBoard,
    Back,
}

fn play(square: Square) -> Action {
    Action::Ask(Request::Play(square))
}

impl Puzzles {
    pub fn open(lesson: Lesson, model: &mut Model) -> Reply {
        let words = &model.words();
        let seed = model.lesson_seeds.random();
        let is_at_stake =
            |it: &Trophy| it.lesson() == Some(lesson) && !model.seated(Mark::X).has(*it);
        let screen = Self {
            course: Course::new(lesson, model.lessons(), seed),
            trophy: Trophy::ALL.into_iter().find(is_at_stake),
        };
        let puzzle = screen.introduction(words.idea(lesson), words);
        Reply::open(screen).saying(puzzle)
    }

    fn progress(&self, words: &Words) -> String {
        let stars = self.course.stars();
        words.sentences([words.stop(&words.progress(stars)), words.helped(stars)])
    }

    /// What the eye takes in when a puzzle is set.
    fn introduction(&self, idea: String, words: &Words) -> Message {
        let attempt = self.course.attempt();
        let board = words.position(attempt.game().position());
        Message::spoken(words.sentences([
            self.progress(words),
            board,
            words.puzzle_task(attempt),
            idea,
        ]))
    }

    /// The button that Enter presses, unless it is for the pupil to choose a square.
    fn way_on(&self) -> Option<Action> {
        match self.course.attempt().phase() {
            Phase::Trying | Phase::Hinted => None,
            Phase::Wrong => Some(Action::Ask(Request::TryAgain)),
            Phase::AboutToShow | Phase::Showing => Some(Action::Ask(Request::NextMove)),
            Phase::Solved | Phase::Shown if self.course.is_complete() => Some(Action::Done),
            Phase::Solved | Phase::Shown => Some(Action::NextPuzzle),
        }
    }

    /// The headline and the card of a lesson that ends in a trophy, once it is complete.
    fn finale(&self, words: &Words) -> Option<[String; 3]> {
        match self.course.lesson() {
            _ if !self.course.is_complete() => None,
            Lesson::Exam => Some([
                say!(words, "exam-passed"),
                say!(words, "unbeatable"),
                say!(words, "unbeatable-how"),
            ]),
            Lesson::Ladder => Some([
                say!(words, "ladder-climbed"),
                say!(words, "ladder-top"),
                say!(words, "ladder-next"),
            ]),
            _ => None,
        }
    }

    fn ask(&mut self, request: Request, model: &mut Model) -> Reply {
        let words = &model.words();
        let answer = self.course.answer(request, model.lessons_mut());
        match (answer, request) {
            (Ok(()), Request::Play(_)) => self.report(Event::Played, words),
            (Ok(()), Request::NextMove) => {
                let game = self.course.attempt().game();
                let mover = game.position().mover().other();
                let spoken = words.sentences([self.status(None, model).text, words.vanished(game)]);
                Reply::say(Message::spoken(spoken).alone_for_the_ear()).sounding(Tone::Move(mover))
            }
            (Ok(()), Request::TryAgain) => Reply::say(Message::new(words.event(Event::Retried))),
            (Ok(()), Request::Hint | Request::ShowMe) => Reply::tell_status(),
            (Err(Declined::AsInAGame(refusal)), _) => {
                playing::refuse(refusal, self.course.attempt().game(), words)
            }
            (Err(Declined::IsDone), _) => Reply::refuse(say!(words, "puzzle-over")),
            (Err(Declined::IsShowing), _) => Reply::refuse(say!(words, "watch")),
            (Err(Declined::IsExam), _) => Reply::refuse(say!(words, "no-help")),
        }
    }

    /// Tells of a move by the pupil or by O.
    fn report(&self, event: Event, words: &Words) -> Reply {
        let attempt = self.course.attempt();
        let mut message = playing::event(event, attempt.game(), words);
        if attempt.phase() != Phase::Trying {
            message = Message::spoken(message.spoken);
        }
        let tone = match attempt.phase() {
            Phase::Wrong => Tone::Refusal,
            Phase::Solved if self.course.is_complete() => Tone::Win,
            Phase::Solved => Tone::Solved,
            _ => Tone::Move(attempt.game().position().mover().other()),
        };
        Reply {
            celebrates: self.course.is_complete(),
            ..Reply::say(message).sounding(tone)
        }
    }

    fn read_out(&self, words: &Words) -> Reply {
        let attempt = self.course.attempt();
        let turn = self
            .way_on()
            .map_or(words.turn(attempt.game()), |_| String::new());
        let progress = self.progress(words);
        let full = words.sentences([&words.puzzle_task(attempt), &progress]);
        playing::read_out(attempt.game().position(), &turn, [&full, &progress], words)
    }
}

impl Screen for Puzzles {
    type Action = Action;

    // On a new puzzle a ring around a square would pass for a hint.
    const TAKES_FOCUS: bool = false;

    fn title(&self, model: &Model) -> String {
        model.words().lesson(self.course.lesson())
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let attempt = self.course.attempt();
        let mut status = Status {
            text: words.remarks(&attempt.remarks()),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        };
        match attempt.phase() {
            Phase::Trying => status.text = playing::turn(attempt.game(), words),
            Phase::AboutToShow => status.text = say!(words, "watch"),
            Phase::Wrong => status.headline = Some((say!(words, "not-quite"), Mood::Wrong)),
            Phase::Solved if self.course.is_complete() => {
                status.headline = Some((say!(words, "lesson-complete"), Mood::Correct));
            }
            Phase::Solved => status.headline = Some((say!(words, "correct"), Mood::Correct)),
            Phase::Hinted | Phase::Showing | Phase::Shown => {}
        }
        if let Some([headline, title, text]) = self.finale(words) {
            status.headline = Some((headline, Mood::Triumph));
            status.on_screen = words.sentences([title, text]);
            if let Some(trophy) = self.trophy {
                status.text = words.new_trophy(trophy);
            }
        }
        if attempt.is_done() && !attempt.is_unaided() {
            status.text = words.sentences([status.text, say!(words, "comes-back")]);
        }
        status.prompt = match self.way_on() {
            None => String::new(),
            Some(Action::Ask(Request::TryAgain)) => say!(words, "enter-tries-again"),
            Some(_) => say!(words, "enter-goes-on"),
        };
        status
    }

    fn home(&self, _model: &Model) -> Action {
        self.way_on().unwrap_or(play(Square::CENTRE))
    }

    fn on_enter(&self, focused: Option<Action>, _model: &Model) -> Option<Action> {
        match focused {
            None | Some(Action::Ask(Request::Play(_))) => self.way_on().or(focused),
            _ => focused,
        }
    }

    fn on_key(&self, press: &Press, model: &Model) -> Option<Action> {
        match *press {
            Press::Digit(digit) => model.settings.numbering.square(digit).map(play),
            Press::Shortcut(Shortcut::Undo, _) => Some(Action::Ask(Request::TryAgain)),
            Press::Shortcut(Shortcut::Hint, _) => Some(Action::Ask(Request::Hint)),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(Action::ReadBoard),
            _ => None,
        }
    }

    fn refusal(&self, key: &KeyName, model: &Model) -> String {
        match self.way_on() {
            Some(_) => model.words().not_a_square(key),
            None => playing::not_a_square(key, self.course.attempt().game(), &model.words()),
        }
    }

    fn answer(&mut self, action: Action, model: &mut Model) -> Reply {
        match action {
            Action::Ask(request) => self.ask(request, model),
            Action::NextPuzzle => {
                self.course.next_puzzle();
                Reply::say(self.introduction(String::new(), &model.words()))
            }
            Action::ReadBoard => self.read_out(&model.words()),
            Action::Done | Action::Back => Reply::back(),
        }
    }

    fn tick(&mut self, now: Duration, model: &mut Model) -> Option<Reply> {
        self.reply_due(model)?;
        let has_played = self.course.tick(now, model.lessons_mut());
        has_played.then(|| self.report(Event::Replied, &model.words()))
    }

    fn reply_due(&self, _model: &Model) -> Option<Duration> {
        self.course.attempt().reply_due()
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        self.page(ui, model);
    }
}

//! What there is to say about the open lesson.

use super::Action;
use crate::controller::GameEvent;
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::screens::{Reaction, playing};
use crate::gui::status::{Mood, Status};
use crate::learn::{Attempt, Course, Lesson, LessonCommand, Phase};
use crate::sound::Tone;
use crate::wording::{Words, say};

pub struct View<'a> {
    pub model: &'a Model,
    pub course: &'a Course,
    pub words: Words,
}

impl<'a> View<'a> {
    pub fn of(model: &'a Model) -> Option<Self> {
        Some(Self {
            model,
            course: model.record.course()?,
            words: model.words(),
        })
    }

    pub fn attempt(&self) -> &Attempt {
        self.course.attempt()
    }

    pub fn title(&self) -> String {
        self.words.lesson(self.course.lesson())
    }

    /// The highlighted button, unless it is for the pupil to choose a square.
    pub fn main_action(&self) -> Option<Action> {
        match self.attempt().phase() {
            Phase::Trying | Phase::Hinted => None,
            Phase::Wrong => Some(Action::Ask(LessonCommand::TryAgain)),
            Phase::AboutToShow | Phase::Showing => Some(Action::Ask(LessonCommand::NextMove)),
            Phase::Solved | Phase::Shown if self.course.is_complete() => Some(Action::Done),
            Phase::Solved | Phase::Shown => Some(Action::NextPuzzle),
        }
    }

    /// The headline and the card of a lesson that ends in a trophy, once it is complete.
    pub fn finale(&self) -> Option<[String; 3]> {
        let words = &self.words;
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

    pub fn status(&self) -> Status {
        let words = &self.words;
        let attempt = self.attempt();
        let mut status = Status {
            text: words.remarks(&attempt.remarks()),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        };
        match attempt.phase() {
            Phase::Trying => status.text = words.turn_in_full(attempt.game()),
            Phase::AboutToShow => status.text = say!(words, "watch"),
            Phase::Wrong => status.headline = Some((say!(words, "not-quite"), Mood::Wrong)),
            Phase::Solved if self.course.is_complete() => {
                status.headline = Some((say!(words, "lesson-complete"), Mood::Correct));
            }
            Phase::Solved => status.headline = Some((say!(words, "correct"), Mood::Correct)),
            Phase::Hinted | Phase::Showing | Phase::Shown => {}
        }
        // In the other phases an explanation needs the room.
        if matches!(attempt.phase(), Phase::Trying | Phase::Solved) {
            status.notice = self.model.troubles();
        }
        if let Some([headline, title, text]) = self.finale() {
            status.headline = Some((headline, Mood::Triumph));
            status.on_screen = words.sentences([title, text]);
            if let Some(trophy) = self.model.record.new_trophy() {
                status.text = words.new_trophy(trophy);
            }
        }
        if attempt.is_done() && !attempt.is_unaided() {
            status.text = words.sentences([status.text, say!(words, "comes-back")]);
        }
        status.prompt = match self.main_action() {
            None => String::new(),
            Some(Action::Ask(LessonCommand::TryAgain)) => say!(words, "enter-tries-again"),
            Some(_) => say!(words, "enter-goes-on"),
        };
        status
    }

    fn progress(&self) -> String {
        let words = &self.words;
        let stars = self.course.stars();
        words.sentences([words.stop(&words.progress(stars)), words.helped(stars)])
    }

    /// Tells a screen reader what can be seen when a puzzle is set.
    pub fn introduction(&self, idea: String) -> Message {
        let words = &self.words;
        let board = words.position(self.attempt().game().position());
        let task = words.puzzle_task(self.attempt());
        Message::spoken(words.sentences([self.progress(), board, task, idea]))
    }

    /// Tells of a move by the pupil or by O.
    pub fn report(&self, event: GameEvent) -> Reaction {
        let attempt = self.attempt();
        let mut message = playing::event(event, attempt.game(), &self.words);
        if attempt.phase() != Phase::Trying {
            message = Message::spoken(message.spoken);
        }
        let tone = match attempt.phase() {
            Phase::Wrong => Tone::Refusal,
            Phase::Solved if self.course.is_complete() => Tone::Win,
            Phase::Solved => Tone::Solved,
            _ => Tone::Move(attempt.game().position().mover().other()),
        };
        Reaction {
            celebrates: self.course.is_complete(),
            ..Reaction::say(message).sounding(tone)
        }
    }

    /// Tells of a step of `Show me`.
    pub fn report_shown_move(&self) -> Reaction {
        let words = &self.words;
        let game = self.attempt().game();
        let mover = game.position().mover().other();
        let spoken = words.sentences([self.status().text, words.vanished(game)]);
        Reaction::say(Message::spoken(spoken).without_spoken_status()).sounding(Tone::Move(mover))
    }

    pub fn read_out(&self) -> Reaction {
        let words = &self.words;
        let attempt = self.attempt();
        let turn = match self.main_action() {
            Some(_) => String::new(),
            None => words.turn(attempt.game()),
        };
        let progress = self.progress();
        let full = words.sentences([&words.puzzle_task(attempt), &progress]);
        playing::read_out(attempt.game().position(), &turn, [&full, &progress], words)
    }
}

//! What there is to say about the open lesson.

use egui::Id;

use crate::controller::GameEvent;
use crate::gui::game::playing;
use crate::gui::model::Model;
use crate::gui::screen::Reaction;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::{Mood, Status};
use crate::learn::{Attempt, Lesson, LessonRun, Phase, Stop, Task};
use crate::players::Trophy;
use crate::sound::Tone;
use crate::wording::{Words, say};

/// What a button under the board can offer. Which of these there are depends on how far the puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Hint,
    ShowMe,
    SixRules,
    TryAgain,
    NextMove,
    NextPuzzle,
    NextLesson,
    NextPupil,
    PlayPerfect,
    Done,
    Back,
}

pub struct View<'a> {
    pub model: &'a Model,
    pub run: &'a LessonRun,
    pub new_trophy: Option<Trophy>,
    pub words: Words,
}

impl View<'_> {
    pub fn attempt(&self) -> &Attempt {
        self.run.attempt()
    }

    /// `Fork`, or `Fork, Ada`.
    pub fn title(&self) -> String {
        let lesson = self.words.lesson(self.run.lesson());
        self.words
            .commas([lesson].into_iter().chain(self.pupil().map(String::from)))
    }

    /// Whose lesson it is, unless it is the guest's.
    pub fn pupil(&self) -> Option<&str> {
        self.model.record.solo_player().name.shown()
    }

    /// The highlighted button, unless it is for the pupil to choose a square.
    pub fn main_offer(&self) -> Option<Offer> {
        match self.attempt().phase() {
            Phase::Trying | Phase::Hinted => None,
            Phase::Wrong => Some(Offer::TryAgain),
            Phase::AboutToShow | Phase::Showing => Some(Offer::NextMove),
            _ if !self.run.is_complete() => Some(Offer::NextPuzzle),
            _ if self.next_stop().is_some() => Some(Offer::NextLesson),
            _ if self.is_top_of_ladder() => Some(Offer::PlayPerfect),
            Phase::Solved | Phase::Shown => Some(Offer::Done),
        }
    }

    fn next_stop(&self) -> Option<Stop> {
        let here = Stop::Lesson(self.run.lesson());
        self.model.record.progress().next_stop(Some(here))
    }

    pub fn is_top_of_ladder(&self) -> bool {
        self.run.lesson() == Lesson::Ladder && self.run.is_complete()
    }

    pub fn status(&self, focus: Option<Id>) -> Status {
        let words = &self.words;
        let attempt = self.attempt();
        let mut status = Status {
            text: words.remarks(&attempt.remarks()),
            mouse_prompt: Some(String::new()),
            is_tall: true,
            ..Status::default()
        };
        match attempt.phase() {
            Phase::Trying => {
                status.text = words.turn_in_full(attempt.game());
                if attempt.has_moved()
                    && !attempt.is_computers_turn()
                    && attempt.task() != Task::Of(attempt.lesson())
                {
                    status.on_screen = words.task(attempt.task());
                }
            }
            Phase::AboutToShow => status.text = say!(words, "watch"),
            Phase::Wrong => {
                status.headline = Some((say!(words, "not-quite"), Mood::Wrong));
                if attempt.lesson() == Lesson::Exam {
                    // The card now shows the rule that the remarks name by its number.
                    status.on_screen = words.task(attempt.task());
                }
            }
            Phase::Solved if self.run.is_complete() => {
                status.headline = Some((say!(words, "lesson-complete"), Mood::Correct));
            }
            Phase::Solved => status.headline = Some((say!(words, "correct"), Mood::Correct)),
            Phase::Hinted | Phase::Showing | Phase::Shown => {}
        }
        // In the other phases the status bar is full with an explanation, so a notice has to wait.
        if matches!(attempt.phase(), Phase::Trying | Phase::Solved) {
            status.notice = self.model.troubles();
        }
        if self.is_top_of_ladder() {
            status.headline = Some((say!(words, "ladder-climbed"), Mood::Triumph));
            status.on_screen =
                words.sentences([say!(words, "ladder-top"), say!(words, "ladder-next")]);
            if let Some(trophy) = self.new_trophy {
                status.text = words.new_trophy(trophy);
            }
        }
        if attempt.is_done() && !attempt.is_unaided() {
            status.text = words.sentences([status.text, say!(words, "comes-back")]);
        }
        let gets_enter = |offer: &Offer| focus.is_none_or(|it| it == offer.button(words).id);
        status.prompt = match self.main_offer().filter(gets_enter) {
            None => String::new(),
            Some(Offer::TryAgain) => say!(words, "enter-tries-again"),
            Some(Offer::PlayPerfect) => say!(words, "enter-plays-perfect"),
            Some(_) => say!(words, "enter-goes-on"),
        };
        status
    }

    fn progress(&self) -> String {
        let words = &self.words;
        let stars = self.run.stars();
        words.sentences([words.stop(&words.progress(stars)), words.helped(stars)])
    }

    /// Tells a screen reader what can be seen when a puzzle is set. The lesson's own idea is told
    /// only with the first.
    pub fn introduction(&self, is_first: bool) -> Message {
        let words = &self.words;
        let task = self.attempt().task();
        let board = words.position(self.attempt().game().position());
        let mut parts = vec![self.progress(), board, words.task(task)];
        if is_first || matches!(task, Task::Follow(_) | Task::BlockAndFork) {
            parts.push(words.idea(task));
        }
        Message::spoken(words.sentences(parts))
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
            Phase::Solved if self.run.is_complete() => Tone::Win,
            Phase::Solved => Tone::Solved,
            _ => Tone::Move(attempt.game().position().mover().other()),
        };
        Reaction {
            celebrates: self.run.is_complete(),
            ..Reaction::say(message).sounding(tone)
        }
    }

    /// Tells of a step of `Show me`.
    pub fn report_shown_move(&self) -> Reaction {
        let words = &self.words;
        let game = self.attempt().game();
        let mover = game.position().mover().other();
        let spoken = words.sentences([self.status(None).text, words.vanished(game)]);
        Reaction::say(Message::spoken(spoken).without_spoken_status()).sounding(Tone::Move(mover))
    }

    pub fn read_out(&self) -> Reaction {
        let words = &self.words;
        let attempt = self.attempt();
        let turn = match self.main_offer() {
            Some(_) => String::new(),
            None => words.turn(attempt.game()),
        };
        let progress = self.progress();
        let full = words.sentences([&words.task(attempt.task()), &progress]);
        playing::read_out(attempt.game().position(), &turn, [&full, &progress], words)
    }
}

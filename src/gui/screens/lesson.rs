//! A lesson's puzzles.

use std::time::Duration;

use egui::Ui;
use rand::RngExt;

use super::{Screen, playing};
use crate::controller::{Event, Refusal};
use crate::engine::Square;
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::reply::{Message, Reply};
use crate::gui::status::{Mood, Status};
use crate::gui::theme::{self, GAP, LARGE};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, board_page};
use crate::learn::{Course, Lesson, Verdict};
use crate::sound::Tone;
use crate::strategy::solver;
use crate::wording::{KeyName, Words, say};

pub struct Puzzles {
    pub course: Course,
    /// What is asked, until the pupil has moved.
    task: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Play(Square),
    Hint,
    TryAgain,
    NextPuzzle,
    ReadBoard,
    Back,
}

impl Puzzles {
    pub fn open(lesson: Lesson, model: &mut Model) -> Reply {
        let words = &model.words();
        let screen = Self {
            course: Course::new(lesson, &model.lessons, model.lesson_seeds.random()),
            task: Some(words.idea(lesson)),
        };
        let puzzle = screen.introduction(words);
        Reply::open(screen).saying(puzzle)
    }

    fn progress(&self, words: &Words) -> String {
        words.progress(self.course.lesson(), self.course.solved())
    }

    fn introduction(&self, words: &Words) -> Message {
        let board = words.position(self.course.game().position());
        Message::spoken(words.sentences([words.stop(&self.progress(words)), board]))
    }

    /// The button that goes on after a verdict.
    fn way_on(&self) -> Option<Action> {
        self.course.verdict().map(|verdict| match verdict {
            Verdict::Correct => Action::NextPuzzle,
            Verdict::Wrong(_) => Action::TryAgain,
        })
    }

    fn attempt(&mut self, action: Action, model: &mut Model) -> Result<Reply, Refusal> {
        let words = &model.words();
        let event = match action {
            Action::Play(square) => self.course.play(square, &mut model.lessons)?,
            Action::TryAgain => self.course.try_again()?,
            Action::Hint => return self.course.ask_for_hint().map(|()| Reply::tell_status()),
            Action::NextPuzzle if !self.course.is_complete() => {
                self.course.next_puzzle();
                self.task = Some(words.task(self.course.lesson()));
                return Ok(Reply::say(self.introduction(words)));
            }
            Action::ReadBoard => {
                let game = self.course.game();
                let turn = self
                    .course
                    .verdict()
                    .map_or(words.turn(game), |_| String::new());
                let progress = words.stop(&self.progress(words));
                return Ok(playing::read_out(
                    game.position(),
                    &turn,
                    [&progress, &progress],
                    words,
                ));
            }
            Action::NextPuzzle | Action::Back => return Ok(Reply::back()),
        };
        Ok(self.report(event, words))
    }

    fn report(&mut self, event: Event, words: &Words) -> Reply {
        self.task = None;
        let game = self.course.game();
        let mut message = playing::event(event, game, words);
        if self.course.verdict().is_some() {
            message = Message::spoken(message.spoken);
        }
        let mut reply = Reply::say(message);
        reply.celebrates = self.course.is_complete();
        reply.tone = match self.course.verdict() {
            Some(Verdict::Wrong(_)) => Some(Tone::Refusal),
            Some(Verdict::Correct) if reply.celebrates => Some(Tone::Win),
            Some(Verdict::Correct) => Some(Tone::Solved),
            None if event == Event::Retried => None,
            None => Some(Tone::Move(game.position().mover().other())),
        };
        reply
    }

    fn why_correct(&self, words: &Words) -> String {
        let lesson = self.course.lesson();
        let game = self.course.game();
        let why = words.why_correct(lesson, solver::losing(game.history()[game.cursor() - 1]));
        if self.course.is_complete() && lesson.is_never_lose() {
            say!(words, "unbeatable")
        } else if self.course.is_unaided() {
            why
        } else {
            words.sentences([why, say!(words, "comes-back")])
        }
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
        let game = self.course.game();
        let mut status = Status {
            mouse_prompt: Some(String::new()),
            ..Status::default()
        };
        match (self.course.verdict(), self.course.hint()) {
            (Some(Verdict::Wrong(mistake)), _) => {
                status.headline = Some((say!(words, "not-quite"), Mood::Wrong));
                status.text = words.slip(mistake);
                status.prompt = say!(words, "enter-tries-again");
            }
            (Some(Verdict::Correct), _) => {
                let praise = if self.course.is_complete() {
                    say!(words, "lesson-complete")
                } else {
                    say!(words, "correct")
                };
                status.headline = Some((praise, Mood::Correct));
                status.text = self.why_correct(words);
                status.prompt = say!(words, "enter-goes-on");
            }
            (None, Some(hint)) => status.text = words.hint(hint, game.position()),
            (None, None) => status.text = self.task.clone().unwrap_or(playing::turn(game, words)),
        }
        status
    }

    fn home(&self, _model: &Model) -> Action {
        self.way_on().unwrap_or(Action::Play(Square::CENTRE))
    }

    fn on_enter(&self, focused: Option<Action>, _model: &Model) -> Option<Action> {
        match focused {
            None | Some(Action::Play(_)) => self.way_on().or(focused),
            _ => focused,
        }
    }

    fn on_key(&self, press: &Press, model: &Model) -> Option<Action> {
        match *press {
            Press::Digit(digit) => model.settings.numbering.square(digit).map(Action::Play),
            Press::Shortcut(Shortcut::Undo, _) => Some(Action::TryAgain),
            Press::Shortcut(Shortcut::Hint, _) => Some(Action::Hint),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(Action::ReadBoard),
            _ => None,
        }
    }

    fn refusal(&self, key: &KeyName, model: &Model) -> String {
        match self.course.verdict() {
            Some(_) => model.words().not_a_square(key),
            None => playing::not_a_square(key, self.course.game(), &model.words()),
        }
    }

    fn answer(&mut self, action: Action, model: &mut Model) -> Reply {
        self.attempt(action, model)
            .unwrap_or_else(|refusal| match self.course.verdict() {
                Some(_) => Reply::refuse(say!(model.words(), "attempt-over")),
                None => playing::refuse(refusal, self.course.game(), &model.words()),
            })
    }

    fn tick(&mut self, now: Duration, model: &mut Model) -> Option<Reply> {
        let event = self.course.tick(now, &mut model.lessons)?;
        Some(self.report(event, &model.words()))
    }

    fn reply_due(&self, _model: &Model) -> Option<Duration> {
        self.course.reply_due()
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let lesson = self.course.lesson();
        let main = match self.way_on() {
            Some(Action::TryAgain) => Button::new(Action::TryAgain, say!(words, "try-again"))
                .icon(Glyph::RotateCcw)
                .primary(true),
            Some(next) => Button::new(next, say!(words, "next-puzzle"))
                .icon(Glyph::ArrowRight)
                .primary(true),
            None => Button::for_shortcut(Action::Hint, Shortcut::Hint, words),
        };
        let rows = [vec![main], vec![Button::back(Action::Back, words)]];
        let mut picture = self.course.picture();
        picture.blamed = picture.blamed.or(model.message.blames);
        board_page::show(ui, &picture, Action::Play, &rows, words, |ui| {
            // While it is the task, the idea is in the status bar.
            let shows_idea = ui.available_height() > 3.0 * board_page::HEADER
                && self.task != Some(words.idea(lesson));
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            ui.add_space(GAP);
            ui.vertical_centered(|ui| {
                widgets::heading(ui, &words.lesson(lesson), LARGE);
                ui.label(theme::note(ui, self.progress(words)));
                widgets::progress_bar(ui, 192.0, self.course.solved(), lesson.size());
                if shows_idea {
                    ui.add_space(3.0 * GAP);
                    ui.label(words.idea(lesson));
                }
            });
        });
    }
}

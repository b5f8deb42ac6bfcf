//! A lesson's puzzles.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Sides, Ui, WidgetInfo};
use rand::RngExt;

use super::{Screen, playing};
use crate::controller::Event;
use crate::engine::{Mark, Square};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::reply::{Message, Reply};
use crate::gui::status::{Mood, Status};
use crate::gui::theme::{self, GAP, LARGE, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::idea::Idea;
use crate::gui::widgets::row::Row;
use crate::gui::widgets::{self, board_page, stars};
use crate::learn::{Course, Declined, Lesson, Phase, Request};
use crate::players::Trophy;
use crate::sound::Tone;
use crate::wording::{KeyName, Words, say};

/// The height of the line with the lesson's name and stars.
const TITLE_ROW: f32 = 30.0;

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
                Reply::say(Message::spoken(words.vanished(game))).sounding(Tone::Move(mover))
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

    fn buttons(&self, words: &Words) -> Row {
        let hint = Button::for_shortcut(Action::Ask(Request::Hint), Shortcut::Hint, words);
        let show_me =
            Button::new(Action::Ask(Request::ShowMe), say!(words, "show-me")).icon(Glyph::Eye);
        let main = |action: Action, label: String, icon: Glyph| {
            Button::new(action, label).icon(icon).primary(true)
        };
        let helps = self.course.lesson().allows_help();
        let mut row = match self.way_on() {
            None if helps => vec![hint, show_me],
            None => Vec::new(),
            Some(again @ Action::Ask(Request::TryAgain)) => {
                let again = main(again, say!(words, "try-again"), Glyph::RotateCcw);
                if helps {
                    vec![again, show_me]
                } else {
                    vec![again]
                }
            }
            Some(Action::Done) => vec![main(Action::Done, say!(words, "done"), Glyph::Check)],
            Some(Action::NextPuzzle) => vec![main(
                Action::NextPuzzle,
                say!(words, "next-puzzle"),
                Glyph::ArrowRight,
            )],
            Some(step) => vec![main(step, say!(words, "next-move"), Glyph::ChevronRight)],
        };
        row.push(Button::back(Action::Back, words));
        row
    }

    /// The lesson's name and stars.
    fn title_row(&self, ui: &mut Ui, scale: f32, words: &Words) {
        let name = |ui: &mut Ui| {
            widgets::heading(
                ui,
                &words.lesson(self.course.lesson()),
                LARGE * scale.min(1.1),
            );
        };
        let stars = |ui: &mut Ui| {
            stars::add(ui, self.course.stars(), 0.9 * LARGE * scale.min(1.2), words);
            let progress = words.progress(self.course.stars());
            ui.response()
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &progress));
        };
        Sides::new()
            .height(TITLE_ROW)
            .shrink_left()
            .wrap()
            .show(ui, name, stars);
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
        let words = &model.words();
        let attempt = self.course.attempt();
        let mut picture = attempt.picture();
        picture.blamed = model.message.blames;
        let mut idea = Idea {
            picture: attempt.lesson().picture(),
            icon: Some(Mark::X.into()),
            title: words.puzzle_task(attempt),
            text: words.idea(attempt.lesson()),
            stars: None,
            scale: if theme::is_wide(ui) { 1.5 } else { 1.0 },
        };
        let width = board_page::LEAST_COLUMN.min(ui.available_width() - 2.0 * MARGIN);
        let height = TITLE_ROW + GAP / 2.0 + idea.card_height(ui, width);
        if let Some([_, title, text]) = self.finale(words) {
            idea = Idea {
                picture: None,
                icon: None,
                title,
                text,
                ..idea
            };
        }
        board_page::show(
            ui,
            &picture,
            play,
            &[self.buttons(words)],
            words,
            height,
            |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                self.title_row(ui, idea.scale, words);
                idea.card(ui, &words.sentences([&idea.title, &idea.text]), words);
            },
        );
    }
}

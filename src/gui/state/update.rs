//! How actions and time change the state.

use std::time::Duration;

use rand::RngExt;

use super::{Note, Overlay, Screen, State};
use crate::controller::{Command, Event, Refusal};
use crate::engine::{Ending, Mark};
use crate::gui::action::{Action, Choice};
use crate::learn::{Course, Lesson, Verdict};
use crate::save::{Placement, Saved, TextSize};
use crate::sound::Tone;
use crate::strategy::review;
use crate::wording::KeyName;

impl State {
    /// Carries out an action, and saves what it changed.
    pub fn apply(&mut self, action: Action) {
        self.notices.acknowledge();
        let (again, step) = (self.controller.game().setup(), self.review_step());
        let text = self.settings.text_size.min(self.largest_text);
        match action {
            Action::Choose(choice) => self.choose(choice),
            Action::Start => self.command(Command::New(self.choices)),
            Action::Continue => self.show(Screen::Game),
            Action::Learn => self.show(Screen::Learn),
            Action::Study(lesson) => self.study(lesson),
            Action::Settings => self.show(Screen::Settings),
            Action::Help => self.cover(Some(Overlay::Help)),
            Action::AskToReset(reset) => self.cover(Some(Overlay::Question(reset))),
            Action::ConfirmReset => self.reset(),
            Action::Menu | Action::Back | Action::Cancel => self.go_back(),
            Action::Animations => self.settings.animations = Some(!self.animates()),
            Action::Sound => {
                self.settings.sound ^= true;
                self.sound(Tone::Move(Mark::X));
            }
            Action::LargerText => self.resize_text(
                text.larger()
                    .min(self.largest_text)
                    .max(self.settings.text_size),
            ),
            Action::SmallerText => self.resize_text(text.smaller()),
            Action::NormalText => self.resize_text(TextSize::NORMAL),
            // These two concern the window itself, and `App` sees to them.
            Action::FullScreen => self.say(Note::FullScreen),
            Action::Quit => {}

            // The board's shortcuts do nothing on other screens.
            _ if !self.shows_board() => {}
            Action::ReadBoard => self.say(Note::Board),
            Action::Play(square) => self.command(Command::Play(square)),
            Action::Undo => self.command(Command::Undo),
            Action::TryAgain => self.command(step.map_or(Command::Undo, Command::Retry)),
            Action::Hint => self.give_hint(),
            Action::NextPuzzle => self.next_puzzle(),

            // The rest would touch the real game, or give a puzzle away.
            _ if self.course().is_some() => {}
            Action::Redo => self.command(Command::Redo),
            Action::NewGame | Action::PlayAgain => self.command(Command::New(again)),
            Action::Outcomes => {
                self.outcomes ^= true;
                self.say(if self.hinted {
                    Note::Hint
                } else {
                    Note::OutcomesSwitched
                });
            }
            Action::Review => self.open_review(),
            Action::PreviousMove => self.review_at(step.and_then(|step| step.checked_sub(1))),
            Action::NextMove => self.review_at(step.map(|step| step + 1)),
            Action::GoToMove(step) => self.review_at(Some(step)),
        }
        self.save();
    }

    pub fn refuse_key(&mut self, key: KeyName) {
        self.notices.acknowledge();
        self.say(Note::Stray(key));
        self.sound(Tone::Refusal);
    }

    pub fn fall_silent(&mut self) {
        self.note = Note::None;
    }

    pub fn rename(&mut self, mark: Mark, typed: &str) {
        self.settings.names.set(mark, typed);
        self.save();
    }

    pub fn place(&mut self, window: Placement) {
        if window != self.window {
            self.window = window;
            self.save();
        }
    }

    /// Lets the computer play, which it does only while its board is in view.
    pub fn tick(&mut self, now: Duration) {
        let event = match (self.overlay, &mut self.screen) {
            (None, Screen::Game) => {
                self.news += u64::from(self.notices.listen(self.store.trouble()));
                self.controller.tick(now)
            }
            (None, Screen::Lesson(course)) => course.tick(now, &mut self.lessons),
            (Some(_), _)
            | (None, Screen::Start | Screen::Review(_) | Screen::Learn | Screen::Settings) => {
                self.controller.pause();
                None
            }
        };
        if let Some(event) = event {
            self.report(Ok(event));
            self.save();
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Opponent(opponent) => self.choices.opponent = opponent,
            Choice::Rules(rules) => self.choices.rules = rules,
            Choice::First(first) => self.choices.first = first,
            Choice::Theme(theme) => self.settings.theme = theme,
            Choice::Language(language) => {
                self.settings.language = language.map(|it| it.tag().into());
                self.language_flag = None;
            }
            Choice::Numbering(numbering) => self.settings.numbering = numbering,
        }
        self.note = Note::None;
    }

    /// Gives a command to the puzzle on the board, or else to the real game.
    fn command(&mut self, command: Command) {
        let result = if let Screen::Lesson(course) = &mut self.screen {
            match command {
                Command::Play(square) => course.play(square, &mut self.lessons),
                _ => course.try_again(),
            }
        } else {
            let result = self.controller.apply(command);
            result.inspect(|_| self.show(Screen::Game))
        };
        self.report(result);
    }

    fn report(&mut self, result: Result<Event, Refusal>) {
        match result {
            Ok(event) => {
                self.hinted = false;
                self.say(Note::Did(event));
                if matches!(event, Event::Played | Event::Replied | Event::Redone) {
                    self.sound(self.tone_of_move());
                }
            }
            Err(refusal) => {
                self.say(Note::Refused(refusal));
                self.sound(Tone::Refusal);
            }
        }
    }

    fn tone_of_move(&self) -> Tone {
        match (self.verdict(), self.position().ending()) {
            (Some(Verdict::Wrong(_)), _) => Tone::Refusal,
            (Some(Verdict::Correct), _) if self.celebrates() => Tone::Win,
            (Some(Verdict::Correct), _) => Tone::Solved,
            (None, Some(Ending::Won(mark))) if self.game().setup().is_computer(mark) => Tone::Loss,
            (None, Some(Ending::Won(_))) => Tone::Win,
            (None, Some(Ending::Drawn)) => Tone::Draw,
            (None, None) => Tone::Move(self.position().mover().other()),
        }
    }

    fn give_hint(&mut self) {
        let hint = if let Screen::Lesson(course) = &mut self.screen {
            course.hint()
        } else {
            self.controller.hint()
        };
        match hint {
            Ok(_) => {
                self.hinted = true;
                self.say(Note::Hint);
            }
            Err(refusal) => self.report(Err(refusal)),
        }
    }

    /// A review begins at the first mistake that a person made, or else at the end.
    fn open_review(&mut self) {
        let game = self.controller.game();
        let first = self.controller.review().map(|history| {
            let mut mistakes = review::mistakes(history);
            let first = mistakes.find(|(_, mistake)| !game.setup().is_computer(mistake.by));
            first.map_or(game.cursor(), |(step, _)| step)
        });
        match first {
            Ok(step) => {
                self.show(Screen::Review(step));
                self.say(Note::ReviewOpened);
            }
            Err(refusal) => self.report(Err(refusal)),
        }
    }

    fn review_at(&mut self, step: Option<usize>) {
        match step.filter(|&step| step <= self.game().cursor()) {
            Some(step) => {
                self.screen = Screen::Review(step);
                self.say(Note::ReviewStepped);
            }
            None => self.say(Note::ReviewEnded),
        }
    }

    fn study(&mut self, lesson: Lesson) {
        let course = Course::new(lesson, &self.lessons, self.lesson_seeds.random());
        self.show(Screen::Lesson(Box::new(course)));
        self.say(Note::LessonOpened);
    }

    /// After a lesson's last puzzle comes the list, where Enter opens the next lesson.
    fn next_puzzle(&mut self) {
        if let Screen::Lesson(course) = &mut self.screen
            && !course.is_complete()
        {
            course.next_puzzle();
            self.report(Ok(Event::Began));
        } else {
            self.show(Screen::Learn);
        }
    }

    fn reset(&mut self) {
        if let Some(Overlay::Question(reset)) = self.overlay.take() {
            self.controller.reset(reset);
            self.say(Note::Reset(reset));
        }
    }

    fn resize_text(&mut self, size: TextSize) {
        self.settings.text_size = size;
        self.say(Note::TextSize);
    }

    fn go_back(&mut self) {
        match self.screen {
            _ if self.overlay.is_some() => self.cover(None),
            Screen::Review(_) => self.show(Screen::Game),
            Screen::Lesson(_) => self.show(Screen::Learn),
            Screen::Start | Screen::Game | Screen::Learn | Screen::Settings => {
                self.show(Screen::Start);
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        if let Screen::Game = screen {
            // So that Esc, then Enter, always comes back to this game.
            self.choices = self.controller.game().setup();
        }
        // A game's hint waits behind the menu, but a puzzle has a position of its own.
        self.hinted &= self.course().is_none() && !matches!(screen, Screen::Lesson(_));
        self.screen = screen;
        self.cover(None);
    }

    fn cover(&mut self, overlay: Option<Overlay>) {
        (self.overlay, self.note) = (overlay, Note::None);
    }

    fn say(&mut self, note: Note) {
        self.note = note;
        self.news += 1;
    }

    fn sound(&self, tone: Tone) {
        if self.settings.sound {
            // Nobody listens if the thread could not be started.
            let _ = self.speaker.send(tone);
        }
    }

    fn save(&mut self) {
        self.store.keep(Saved {
            choices: self.choices,
            settings: self.settings.clone(),
            window: self.window,
            scores: self.controller.scores().clone(),
            lessons: self.lessons.clone(),
            game: self.controller.game().clone(),
        });
    }
}

//! What the window shows, apart from how it is drawn. `update` changes it, and `status` and
//! `picture` say what the status bar and the board make of it.

mod notices;
mod picture;
mod status;
mod update;

use std::mem::{self, Discriminant};
use std::sync::mpsc::Sender;
use std::time::Duration;

use rand::SeedableRng;
use rand_pcg::Pcg32;

pub use picture::{Forecast, Picture};
pub use status::{Mood, Status, question};

use super::action::{Action, Choice};
use super::platform::Desktop;
use super::theme::Palette;
use crate::controller::{Controller, Event, Game, Refusal, Reset, Setup};
use crate::engine::{Ending, Position, Square};
use crate::learn::{Course, Progress, Verdict};
use crate::save::{Placement, Settings, Store, TextSize, Theme};
use crate::sound::Tone;
use crate::strategy::hint::{self, Hint};
use crate::wording::{KeyName, Language, Words};
use notices::Notices;

#[derive(Debug)]
pub enum Screen {
    Start,
    Game,
    /// The finished game, after so many of its moves.
    Review(usize),
    Learn,
    Lesson(Box<Course>),
    Settings,
}

/// What stands in front of a screen, and leads back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help,
    Question(Reset),
}

/// What the last action left to be said.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Note {
    None,
    Did(Event),
    Refused(Refusal),
    /// A key that means nothing on this screen.
    Stray(KeyName),
    Hint,
    OutcomesSwitched,
    ReviewOpened,
    ReviewStepped,
    /// The review has no move beyond this one.
    ReviewEnded,
    LessonOpened,
    Board,
    Reset(Reset),
    TextSize,
    FullScreen,
}

#[derive(Debug)]
pub struct State {
    pub controller: Controller,
    /// What the start screen has chosen.
    pub choices: Setup,
    pub settings: Settings,
    /// The tag given with `--lang`, until the player chooses a language.
    pub language_flag: Option<String>,
    pub lessons: Progress,
    pub window: Placement,
    pub desktop: Desktop,
    /// The most that the window has room for.
    pub largest_text: TextSize,
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    /// Whether the empty squares show their outcomes.
    pub outcomes: bool,
    /// Whether a hint was asked for in this position.
    hinted: bool,
    note: Note,
    /// Counts what there was to say, so that the same refusal twice can be told from one.
    pub news: u64,
    pub store: Store,
    notices: Notices,
    speaker: Sender<Tone>,
    /// Apart from the controller's, so that a lesson changes no seeded game.
    lesson_seeds: Pcg32,
}

impl State {
    pub fn new(mut store: Store, choices: Setup, seed: u64, speaker: Sender<Tone>) -> Self {
        let saved = store.saved().clone();
        Self {
            controller: Controller::new(saved.game, saved.scores, seed),
            choices,
            settings: saved.settings,
            language_flag: None,
            lessons: saved.lessons,
            window: saved.window,
            desktop: Desktop::default(),
            largest_text: TextSize::LARGEST,
            screen: Screen::Start,
            overlay: None,
            outcomes: false,
            hinted: false,
            note: Note::None,
            news: 0,
            notices: Notices::new(store.take_set_aside()),
            store,
            speaker,
            lesson_seeds: Pcg32::seed_from_u64(seed),
        }
    }

    /// The game on the board: a lesson's puzzle, or else the real one.
    pub fn game(&self) -> &Game {
        self.course().map_or(self.controller.game(), Course::game)
    }

    pub fn course(&self) -> Option<&Course> {
        match &self.screen {
            Screen::Lesson(course) => Some(course),
            Screen::Start | Screen::Game | Screen::Review(_) | Screen::Learn | Screen::Settings => {
                None
            }
        }
    }

    /// Which screen is in view, whatever it holds.
    pub fn scene(&self) -> (Discriminant<Screen>, Option<Overlay>) {
        (mem::discriminant(&self.screen), self.overlay)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.course()?.verdict()
    }

    /// The number of the move that a review shows.
    pub fn review_step(&self) -> Option<usize> {
        let Screen::Review(step) = self.screen else {
            return None;
        };
        Some(step)
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.game().history()[self.review_step().unwrap_or(self.game().cursor())]
    }

    fn shows_board(&self) -> bool {
        self.overlay.is_none()
            && match self.screen {
                Screen::Game | Screen::Review(_) | Screen::Lesson(_) => true,
                Screen::Start | Screen::Learn | Screen::Settings => false,
            }
    }

    fn hint(&self) -> Option<Hint> {
        self.hinted.then(|| hint::hint(self.position()))?
    }

    /// Whether a person has moved in an unfinished game, even if only Redo would show it.
    pub fn can_continue(&self) -> bool {
        let game = self.controller.game();
        (game.can_undo() || game.can_redo()) && !game.is_over()
    }

    /// When the computer will play, if the board in view waits for that.
    pub fn reply_due(&self) -> Option<Duration> {
        let due = self
            .course()
            .map_or(self.controller.reply_due(), Course::reply_due);
        let waits = self.shows_board() && self.game().is_computers_turn();
        (waits && self.verdict().is_none()).then(|| due.unwrap_or_default())
    }

    /// Whether the last move has won a person the game, or finished a lesson.
    pub fn celebrates(&self) -> bool {
        let has_won = matches!(self.position().ending(),
            Some(Ending::Won(mark)) if !self.game().setup().is_computer(mark));
        matches!(self.note, Note::Did(Event::Played | Event::Replied))
            && self.course().map_or(has_won, Course::is_complete)
    }

    pub fn animates(&self) -> bool {
        let usual = !self.desktop.wants_reduced_motion();
        self.settings.animations.unwrap_or(usual)
    }

    pub fn palette(&self) -> &'static Palette {
        let is_dark = match self.settings.theme {
            Theme::System => self.desktop.is_dark(),
            Theme::Light => false,
            Theme::Dark => true,
        };
        Palette::of(is_dark, self.desktop.wants_high_contrast())
    }

    fn chosen_language(&self) -> Option<Language> {
        let tag = self.language_flag.as_ref();
        Language::of_locale(tag.or(self.settings.language.as_ref())?)
    }

    pub fn wanted_language(&self) -> Language {
        self.chosen_language().unwrap_or(self.desktop.language)
    }

    pub fn words(&self) -> Words {
        let drawable = Some(self.wanted_language()).filter(|_| !self.desktop.lacks_font);
        Words {
            language: drawable.unwrap_or_default(),
            numbering: self.settings.numbering,
            names: self.settings.names.clone(),
        }
    }

    pub fn is_chosen(&self, choice: Choice) -> bool {
        match choice {
            Choice::Opponent(opponent) => opponent == self.choices.opponent,
            Choice::Rules(rules) => rules == self.choices.rules,
            Choice::First(first) => first == self.choices.first,
            Choice::Theme(theme) => theme == self.settings.theme,
            Choice::Language(language) => language == self.chosen_language(),
            Choice::Numbering(numbering) => numbering == self.settings.numbering,
        }
    }

    /// What Enter does when no button has the focus.
    pub fn default_action(&self) -> Option<Action> {
        let resumes = self.can_continue() && self.choices == self.controller.game().setup();
        match (self.overlay, &self.screen) {
            (Some(Overlay::Help), _) | (None, Screen::Settings) => Some(Action::Back),
            (Some(Overlay::Question(_)), _) => Some(Action::Cancel),
            (None, Screen::Start) if resumes => Some(Action::Continue),
            (None, Screen::Start) => Some(Action::Start),
            (None, Screen::Game | Screen::Review(_)) => {
                self.game().is_over().then_some(Action::PlayAgain)
            }
            (None, Screen::Learn) => Some(self.lessons.next().map_or(Action::Back, Action::Study)),
            (None, Screen::Lesson(course)) => course.verdict().map(|verdict| match verdict {
                Verdict::Correct => Action::NextPuzzle,
                Verdict::Wrong(_) => Action::TryAgain,
            }),
        }
    }

    /// Enter presses the focused button, unless that could do nothing: a choice that is already
    /// made, or a square when the game is over. Then it does what the status bar says.
    pub fn on_enter(&self, focused: Option<Action>) -> Option<Action> {
        let default = self.default_action();
        if let Some(Action::Play(_)) = focused {
            return default.or(focused);
        }
        let is_made = |it: &Action| matches!(*it, Action::Choose(choice) if self.is_chosen(choice));
        focused.filter(|action| !is_made(action)).or(default)
    }

    /// A digit plays a square wherever there is a board.
    pub fn on_digit(&self, digit: u8) -> Result<Action, KeyName> {
        let square = self.settings.numbering.square(digit);
        let play = square.filter(|_| self.shows_board()).map(Action::Play);
        play.ok_or_else(|| KeyName::Typed(digit.to_string()))
    }

    /// Where the focus goes on the first arrow, and when the control that had it is gone.
    pub fn home(&self) -> Action {
        let centre = Action::Play(Square::CENTRE);
        match (self.overlay, &self.screen) {
            (None, Screen::Game) => centre,
            (None, Screen::Review(_)) => Action::NextMove,
            (Some(_), _)
            | (None, Screen::Start | Screen::Learn | Screen::Lesson(_) | Screen::Settings) => {
                self.default_action().unwrap_or(centre)
            }
        }
    }
}

//! What the window shows, and how actions change it. Nothing here draws.

use std::time::Duration;

use super::action::{Action, Choice};
use super::saver::Saver;
use crate::controller::{Command, Controller, Game, Setup};
use crate::save::{Saved, Settings, Store};
use crate::strategy::hint::Hint;
use crate::strategy::review;
use crate::wording::status::{self, Note, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Start,
    Game,
    /// The finished game, after so many of its moves.
    Review(usize),
    Help,
    Settings,
    /// Settings, asking whether to reset the scores.
    ConfirmReset,
}

#[derive(Debug)]
pub struct State {
    pub controller: Controller,
    /// What the start screen has chosen.
    pub choices: Setup,
    pub settings: Settings,
    /// The desktop's wish, which holds until the player has one.
    pub reduced_motion: bool,
    pub saver: Saver,
    pub screen: Screen,
    /// The screen that How to play was opened from.
    behind_help: Screen,
    /// Whether the empty squares show their outcomes.
    pub outcomes: bool,
    /// The hint that was asked for in this position.
    pub hint: Option<Hint>,
    /// What the status bar has to say about the last action.
    pub note: Note,
    /// Counts the notes that say something, so that the same refusal twice can be told from one.
    pub answers: u64,
}

impl State {
    pub fn new(store: Store, choices: Setup, seed: u64) -> Self {
        let Saved {
            settings,
            scores,
            game,
            ..
        } = store.saved().clone();
        Self {
            controller: Controller::new(game, scores, seed),
            choices,
            settings,
            reduced_motion: false,
            saver: Saver::new(store),
            behind_help: Screen::Start,
            screen: Screen::Start,
            outcomes: false,
            hint: None,
            note: Note::None,
            answers: 0,
        }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    /// Whether a person has moved in an unfinished game, even if only Redo would show it.
    pub fn can_continue(&self) -> bool {
        (self.game().can_undo() || self.game().can_redo()) && !self.game().is_over()
    }

    pub fn animates(&self) -> bool {
        self.settings.animations.unwrap_or(!self.reduced_motion)
    }

    pub fn is_chosen(&self, action: Action) -> bool {
        match action {
            Action::Choose(Choice::Opponent(opponent)) => opponent == self.choices.opponent,
            Action::Choose(Choice::Rules(rules)) => rules == self.choices.rules,
            Action::Choose(Choice::First(first)) => first == self.choices.first,
            Action::Choose(Choice::Theme(theme)) => theme == self.settings.theme,
            _ => false,
        }
    }

    /// What Enter does when no button has the focus.
    pub fn default_action(&self) -> Option<Action> {
        let resumes = self.can_continue() && self.choices == self.game().setup();
        match self.screen {
            Screen::Start if resumes => Some(Action::Continue),
            Screen::Start => Some(Action::Start),
            Screen::Game | Screen::Review(_) => self.game().is_over().then_some(Action::PlayAgain),
            Screen::Help | Screen::Settings => Some(Action::Back),
            Screen::ConfirmReset => Some(Action::Cancel),
        }
    }

    /// Where the focus goes on the first arrow, and when the control that had it is gone.
    pub fn home(&self) -> Action {
        match self.screen {
            Screen::Game => Action::Play(crate::engine::Square::CENTRE),
            Screen::Review(_) => Action::NextMove,
            _ => self.default_action().unwrap_or(Action::Back),
        }
    }

    pub fn status(&self) -> Status {
        match self.screen {
            Screen::Start => {
                let resumes = self.default_action() == Some(Action::Continue);
                status::start(&self.note, resumes).with_notice(&self.saver.standing_notice())
            }
            Screen::Game => {
                status::game(&self.note, self.game()).with_notice(&self.saver.passing_notice())
            }
            Screen::Review(step) => status::review(&self.note, self.game(), step),
            Screen::Help | Screen::Settings => status::aside(&self.note),
            Screen::ConfirmReset => status::confirm_reset(&self.note),
        }
    }

    /// Carries out an action, and saves what it changed.
    pub fn apply(&mut self, action: Action) {
        use Screen::{ConfirmReset, Game, Help, Review, Settings, Start};
        self.saver.acknowledge();
        match (self.screen, action) {
            (_, Action::Choose(choice)) => self.choose(choice),
            (Start, Action::Start) => self.command(Command::New(self.choices)),
            (Start, Action::Menu) => self.stray("Esc".into()),
            (Start, Action::Continue) | (Review(_), Action::Back | Action::Menu) => self.show(Game),
            (Game | Settings, Action::Menu) | (Settings | ConfirmReset, Action::Back) => {
                self.show(Start);
            }
            (Start, Action::Settings) | (ConfirmReset, Action::Cancel | Action::Menu) => {
                self.show(Settings);
            }
            (Help, Action::Back | Action::Menu) => self.show(self.behind_help),
            (from, Action::Help) if from != Help => {
                self.behind_help = from;
                self.show(Help);
            }
            (_, Action::Animations) => {
                self.settings.animations = Some(!self.animates());
                self.say(Note::None);
            }
            (Settings, Action::ResetScores) => self.show(ConfirmReset),
            (ConfirmReset, Action::ConfirmReset) => {
                self.controller.reset_scores();
                self.show(Settings);
                self.say(Note::ScoresReset);
            }
            (Review(step), Action::PreviousMove) => self.review_at(step.checked_sub(1)),
            (Review(step), Action::NextMove) => self.review_at(Some(step + 1)),
            (Review(step), Action::TryAgain) => self.command(Command::Retry(step)),
            (Game | Review(_), _) => self.apply_to_game(action),
            (_, Action::Play(square)) => self.stray(square.to_string()),
            // The game's shortcuts do nothing on other screens.
            _ => {}
        }
        self.save();
    }

    fn apply_to_game(&mut self, action: Action) {
        match action {
            Action::Play(square) => self.command(Command::Play(square)),
            Action::Undo => self.command(Command::Undo),
            Action::Redo => self.command(Command::Redo),
            Action::NewGame | Action::PlayAgain => self.command(Command::New(self.game().setup())),
            Action::Hint => match self.controller.hint() {
                Ok(hint) => {
                    self.hint = Some(hint.clone());
                    self.say(Note::Hint(hint));
                }
                Err(refusal) => self.say(Note::Refused(refusal)),
            },
            Action::Outcomes if self.screen == Screen::Game => {
                self.outcomes = !self.outcomes;
                let switched = Note::Outcomes(self.outcomes);
                self.say(self.hint.clone().map_or(switched, Note::Hint));
            }
            Action::Review => match self.controller.review() {
                Ok(history) => {
                    self.review_at(review::first_mistake(history).or(Some(self.game().cursor())));
                }
                Err(refusal) => self.say(Note::Refused(refusal)),
            },
            _ => {}
        }
    }

    fn review_at(&mut self, step: Option<usize>) {
        match step.filter(|&step| step <= self.game().cursor()) {
            Some(step) => self.show(Screen::Review(step)),
            None => self.say(Note::EndOfReview),
        }
    }

    /// Lets the computer play, which it does only while the game is in view. Returns how long
    /// it still waits.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.saver.listen(self.screen == Screen::Game);
        if self.screen != Screen::Game {
            self.controller.pause();
        } else if let Some(event) = self.controller.tick(now) {
            self.say(Note::Did(event));
            self.save();
        }
        Some(self.controller.reply_due()?.saturating_sub(now))
    }

    /// Refuses a key that means nothing here.
    pub fn stray(&mut self, key: String) {
        self.saver.acknowledge();
        self.say(Note::Stray(key));
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Opponent(opponent) => self.choices.opponent = opponent,
            Choice::Rules(rules) => self.choices.rules = rules,
            Choice::First(first) => self.choices.first = first,
            Choice::Theme(theme) => self.settings.theme = theme,
        }
        self.say(Note::None);
    }

    fn command(&mut self, command: Command) {
        match self.controller.apply(command) {
            Ok(event) => {
                self.hint = None;
                self.show(Screen::Game);
                self.say(Note::Did(event));
            }
            Err(refusal) => self.say(Note::Refused(refusal)),
        }
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        if screen == Screen::Game {
            // So that Esc, then Enter, always comes back to this game.
            self.choices = self.game().setup();
        }
        self.say(Note::None);
    }

    fn save(&mut self) {
        let saved = Saved {
            choices: self.choices,
            settings: self.settings,
            scores: self.controller.scores().clone(),
            game: self.game().clone(),
        };
        self.saver.store.keep(saved);
    }

    fn say(&mut self, note: Note) {
        self.answers += u64::from(note != Note::None);
        self.note = note;
    }
}

//! What the window shows, and how actions change it. Nothing here draws.

use std::time::Duration;

use super::action::{Action, Choice};
use crate::controller::{Command, Controller, Game, Setup};
use crate::wording::window::{self as words, Note, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Start,
    Game,
}

#[derive(Debug)]
pub struct State {
    pub controller: Controller,
    /// What the start screen has chosen.
    pub choices: Setup,
    pub screen: Screen,
    /// What the status bar has to say about the last action.
    pub note: Note,
    /// Counts the notes, so that the same refusal twice can be told from one.
    pub notes: u64,
}

impl State {
    pub fn new(choices: Setup, seed: u64) -> Self {
        Self {
            controller: Controller::new(Game::new(choices), seed),
            choices,
            screen: Screen::Start,
            note: Note::None,
            notes: 0,
        }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn can_continue(&self) -> bool {
        self.game().can_undo() && !self.game().is_over()
    }

    pub fn is_chosen(&self, action: Action) -> bool {
        match action {
            Action::Choose(Choice::Opponent(opponent)) => opponent == self.choices.opponent,
            Action::Choose(Choice::Rules(rules)) => rules == self.choices.rules,
            Action::Choose(Choice::First(first)) => first == self.choices.first,
            _ => false,
        }
    }

    /// What Enter does when no button has the focus.
    pub fn default_action(&self) -> Option<Action> {
        let resumes = self.can_continue() && self.choices == self.game().setup();
        match self.screen {
            Screen::Start if resumes => Some(Action::Continue),
            Screen::Start => Some(Action::Start),
            Screen::Game => self.game().is_over().then_some(Action::PlayAgain),
        }
    }

    pub fn status(&self) -> Status {
        match self.screen {
            Screen::Start => {
                let resumes = self.default_action() == Some(Action::Continue);
                words::start(&self.note, resumes)
            }
            Screen::Game => words::game(&self.note, self.game()),
        }
    }

    pub fn apply(&mut self, action: Action) {
        let in_game = self.screen == Screen::Game;
        match action {
            Action::Choose(choice) => self.choose(choice),
            Action::Start => self.command(Command::New(self.choices)),
            Action::Continue => self.show(Screen::Game),
            Action::Menu if in_game => self.show(Screen::Start),
            Action::Menu => self.stray("Esc".into()),
            Action::Play(square) if in_game => self.command(Command::Play(square)),
            Action::Play(square) => self.stray(square.to_string()),
            // The game's shortcuts do nothing elsewhere, and `App` closes the window.
            Action::Quit => {}
            _ if !in_game => {}
            Action::Undo => self.command(Command::Undo),
            Action::Redo => self.command(Command::Redo),
            Action::NewGame | Action::PlayAgain => self.command(Command::New(self.game().setup())),
        }
    }

    /// Lets the computer play, which it does only while the game is in view. Returns how long
    /// it still waits.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        if self.screen != Screen::Game {
            self.controller.pause();
        } else if let Some(event) = self.controller.tick(now) {
            self.say(Note::Did(event));
        }
        Some(self.controller.reply_due()?.saturating_sub(now))
    }

    /// Refuses a key that means nothing here.
    pub fn stray(&mut self, key: String) {
        self.say(Note::Stray(key));
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Opponent(opponent) => self.choices.opponent = opponent,
            Choice::Rules(rules) => self.choices.rules = rules,
            Choice::First(first) => self.choices.first = first,
        }
        self.say(Note::None);
    }

    fn command(&mut self, command: Command) {
        match self.controller.apply(command) {
            Ok(event) => {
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

    fn say(&mut self, note: Note) {
        self.note = note;
        self.notes += 1;
    }
}

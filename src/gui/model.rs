//! What outlives a screen.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::notices::Notices;
use super::platform::Desktop;
use super::reply::{Go, Message, Reply};
use super::theme::Palette;
use crate::controller::{Controller, Setup};
use crate::engine::Mark;
use crate::learn::Progress;
use crate::players::{Player, Roster, Trophy};
use crate::save::{Placement, Saved, Settings, Store, TextSize, Theme};
use crate::strategy::hint::Hint;
use crate::wording::{Language, Words, say};

#[derive(Debug)]
pub struct Model {
    pub controller: Controller,
    /// What the start screen has chosen.
    pub choices: Setup,
    pub settings: Settings,
    /// The tag given with `--lang`, until the player chooses a language.
    pub language_flag: Option<String>,
    pub roster: Roster,
    pub window: Placement,
    pub desktop: Desktop,
    /// Whether the empty squares show their outcomes.
    pub shows_outcomes: bool,
    /// The game's hint, which waits behind the menu.
    pub hint: Option<Hint>,
    /// The one that the game on the board has just earned.
    pub new_trophy: Option<Trophy>,
    /// What the last action had to say.
    pub message: Message,
    pub store: Store,
    pub notices: Notices,
    /// Apart from the controller's, so that a lesson changes no seeded game.
    pub lesson_seeds: Pcg32,
}

impl Model {
    pub fn new(mut store: Store, choices: Setup, seed: u64) -> Self {
        let saved = store.saved().clone();
        let mut controller = Controller::new(saved.game, saved.scores, seed);
        for mark in Mark::BOTH {
            controller.seat(mark, saved.seats.of(mark));
        }
        Self {
            controller,
            choices,
            settings: saved.settings,
            language_flag: None,
            roster: saved.roster,
            window: saved.window,
            desktop: Desktop::default(),
            shows_outcomes: false,
            hint: None,
            new_trophy: None,
            message: Message::default(),
            notices: Notices::new(store.take_set_aside()),
            store,
            lesson_seeds: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn save(&mut self) {
        self.store.keep(Saved {
            choices: self.choices,
            settings: self.settings.clone(),
            window: self.window,
            scores: self.controller.scores().clone(),
            roster: self.roster.clone(),
            seats: self.controller.seats(),
            game: self.controller.game().clone(),
        });
    }

    pub fn seated(&self, mark: Mark) -> &Player {
        self.roster.get(self.controller.seats().of(mark))
    }

    /// The lessons are X's.
    pub fn lessons(&self) -> &Progress {
        &self.seated(Mark::X).lessons
    }

    pub fn lessons_mut(&mut self) -> &mut Progress {
        &mut self.roster.get_mut(self.controller.seats().x).lessons
    }

    pub fn place(&mut self, window: Placement) {
        if window != self.window {
            self.window = window;
            self.save();
        }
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

    /// The size in effect.
    pub fn text_size(&self) -> TextSize {
        self.settings.text_size.min(self.desktop.largest_text)
    }

    pub fn resize_text(&mut self, size: TextSize) -> Reply {
        let largest = self.desktop.largest_text;
        // Asking for more than fits leaves the size that a wider window had.
        if size <= largest || self.settings.text_size < largest {
            self.settings.text_size = size.min(largest);
        }
        Reply::say(Message::new(self.words().text_size(size, largest)))
    }

    pub fn switch_full_screen(&self) -> Reply {
        let on = !self.desktop.is_full_screen;
        let message = on.then(|| Message::new(say!(self.words(), "full-screen-on")));
        Reply {
            message,
            ..Reply::go(Go::FullScreen(on))
        }
    }

    pub fn chosen_language(&self) -> Option<Language> {
        let tag = self.language_flag.as_ref();
        Language::of_locale(tag.or(self.settings.language.as_ref())?)
    }

    pub fn wanted_language(&self) -> Language {
        self.chosen_language().unwrap_or(self.desktop.language)
    }

    pub fn words(&self) -> Words {
        Words {
            language: if self.desktop.lacks_font {
                Language::ENGLISH
            } else {
                self.wanted_language()
            },
            numbering: self.settings.numbering,
            names: Mark::BOTH.map(|mark| self.seated(mark).name.clone()),
        }
    }

    /// What is wrong with the save or the fonts, for the screens without a board.
    pub fn troubles(&self) -> String {
        let words = self.words();
        let not_saved = self.store.trouble().map(|cause| words.not_saved(&cause));
        let no_font = || say!(words, "no-font", language = self.wanted_language().tag());
        words.sentences(
            not_saved
                .into_iter()
                .chain(self.desktop.lacks_font.then(no_font)),
        )
    }
}

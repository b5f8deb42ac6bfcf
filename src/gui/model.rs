//! The state that all screens share.

use std::time::Duration;

use super::platform::Desktop;
use super::screen::message::Message;
use super::screen::notices::Notices;
use super::theme::Palette;
use crate::controller::{Lineup, PlayerId, Score, Setup};
use crate::engine::Mark;
use crate::players::Name;
use crate::record::Record;
use crate::register::Ticks;
use crate::save::{Placement, Saved, Settings, Store, TextSize, Theme};
use crate::wording::{Language, Words, say};

/// The two fields of `Add a class`, and the ticks that were changed.
#[derive(Debug, Default)]
pub struct ClassDraft {
    pub class: Name,
    pub list: String,
    pub ticks: Ticks,
}

#[derive(Debug)]
pub struct Model {
    /// The game, the players and their lessons.
    pub record: Record,
    /// What the start screen has chosen.
    pub choices: Setup,
    /// Kept here, so that it is still there after `Cancel`. It may hold birth dates and addresses, so
    /// leaving Players clears it.
    pub class_draft: ClassDraft,
    pub settings: Settings,
    /// The tag given with `--lang`, until the player chooses a language.
    pub language_flag: Option<String>,
    pub window: Placement,
    pub desktop: Desktop,
    /// The time of this frame, since the window opened.
    pub now: Duration,
    /// What the last action had to say.
    pub message: Message,
    pub store: Store,
    pub notices: Notices,
}

impl Model {
    pub fn new(mut store: Store, choices: Setup, seed: u64) -> Self {
        let mut notices = Notices::default();
        notices.listen(&mut store);
        let saved = store.saved().clone();
        Self {
            record: Record::new(saved.open_class, seed)
                .with_closed_classes(saved.closed_classes)
                .with_removed_classes(saved.removed_classes),
            choices,
            class_draft: ClassDraft::default(),
            settings: saved.settings,
            language_flag: None,
            window: saved.window,
            desktop: Desktop::default(),
            now: Duration::ZERO,
            message: Message::default(),
            notices,
            store,
        }
    }

    pub fn save(&mut self) {
        self.store.keep(Saved {
            choices: self.choices,
            settings: self.settings.clone(),
            window: self.window,
            open_class: self.record.snapshot(),
            closed_classes: self.record.closed_classes().to_vec(),
            removed_classes: self.record.removed_classes().to_vec(),
        });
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

    /// The size that was chosen, or the largest that the window has room for.
    pub fn text_size(&self) -> TextSize {
        self.settings.text_size.min(self.desktop.largest_text)
    }

    pub fn resize_text(&mut self, size: TextSize) -> Message {
        let largest = self.desktop.largest_text;
        // A larger size that was chosen in a wider window is kept for that window.
        if size <= largest || self.settings.text_size < largest {
            self.settings.text_size = size.min(largest);
        }
        Message::new(self.words().text_size(size, largest))
    }

    pub fn chosen_language(&self) -> Option<Language> {
        let tag = self.language_flag.as_ref();
        Language::of_locale(tag.or(self.settings.language.as_ref())?)
    }

    pub fn wanted_language(&self) -> Language {
        self.chosen_language().unwrap_or(self.desktop.language)
    }

    pub fn words(&self) -> Words {
        self.words_for(self.lineup())
    }

    /// The words for a lesson, in which the solo player has X.
    pub fn lesson_words(&self) -> Words {
        let pupil = self.record.solo_player().name.clone();
        Words {
            names: [pupil, Name::default()],
            ..self.words()
        }
    }

    /// The words for a game between these players.
    pub fn words_for(&self, lineup: Lineup) -> Words {
        let name = |player: PlayerId| self.record.roster()[player].name.clone();
        Words {
            language: if self.desktop.lacks_font {
                Language::ENGLISH
            } else {
                self.wanted_language()
            },
            numbering: self.settings.numbering,
            names: Mark::BOTH.map(|mark| lineup.player(mark).map(name).unwrap_or_default()),
        }
    }

    /// The open class's name, once there are classes to tell apart.
    pub fn class(&self) -> Option<String> {
        Some(self.words().class(self.record.class_name()?))
    }

    /// `5B is open.`, or nothing while there are no classes.
    pub fn which_class(&self) -> String {
        let sentence = |class: String| say!(self.words(), "class-is-open", class = class);
        self.class().map(sentence).unwrap_or_default()
    }

    /// Who plays the next game.
    pub fn lineup(&self) -> Lineup {
        self.record.controller().lineup(self.choices)
    }

    /// The score of those who play the next game, once they have one.
    pub fn score(&self) -> Option<Score> {
        let score = self
            .record
            .controller()
            .score_of(self.lineup(), self.choices.rules);
        (score.games() > 0).then_some(score)
    }

    /// `Mia plays X. Leo plays O.`
    pub fn who_plays(&self) -> String {
        self.words().who_plays(self.choices)
    }

    /// What is wrong with the save or the fonts, for every screen but the game and its review.
    pub fn troubles(&self) -> String {
        let words = self.words();
        let no_font = || say!(words, "no-font", language = self.wanted_language().tag());
        words.sentences(
            [self.notices.all(&words)]
                .into_iter()
                .chain(self.desktop.lacks_font.then(no_font)),
        )
    }
}

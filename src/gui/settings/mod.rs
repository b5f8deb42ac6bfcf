//! The Settings page. How to play is in `help`.

pub mod help;

use egui::{Id, Ui};

use super::input::Shortcut;
use super::model::Model;
use super::screen::question::Question;
use super::screen::status::Status;
use super::screen::{Reaction, Screen};
use super::theme::{self, BUTTON_HEIGHT, GAP, HEADING};
use super::widgets::button::Button;
use super::widgets::choice::{self, Radio};
use super::widgets::icon::Glyph;
use super::widgets::{self, page, row};
use crate::controller::Reset;
use crate::engine::{Mark, Numbering};
use crate::save::Theme;
use crate::sound::Tone;
use crate::wording::{Language, say};

pub struct SettingsScreen;

/// Draws one group of settings, and changes them in the model.
type Part = fn(&mut Ui, &mut Model) -> Option<Reaction>;

impl Screen for SettingsScreen {
    fn title(&self, model: &Model) -> String {
        say!(model.words(), "settings")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            prompt: say!(model.words(), "esc-goes-back"),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::back(&model.words()).id
    }

    fn takes_enter_from(&self, button: Id, model: &Model) -> bool {
        button == choice::id(model.settings.theme)
            || button == choice::id(model.chosen_language())
            || button == choice::id(model.settings.numbering)
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let reset = Button::new(say!(words, "reset-scores")).icon(Glyph::Eraser);
        let back = Button::back(words).primary(true);
        let mut reaction = None;
        page::show(ui, &[vec![&reset, &back]], |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            widgets::heading(ui, &self.title(model), HEADING);
            let space = if theme::is_wide(ui) {
                3.0 * GAP
            } else {
                GAP / 2.0
            };
            let columns: [&[Part]; 2] = [&[text_size, themes, languages], &[numberings, switches]];
            page::columns(ui, 2, |ui, column| {
                for part in columns[column] {
                    ui.add_space(space);
                    reaction = ui.scope(|ui| part(ui, model)).inner.or(reaction.take());
                }
            });
        });

        if reset.clicked() {
            Some(Question::before_reset(Reset::All, model))
        } else if back.clicked() {
            Some(Reaction::back())
        } else {
            reaction
        }
    }
}

fn text_size(ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
    let (words, size) = (&model.words(), model.text_size());
    ui.horizontal(|ui| {
        widgets::subheading(ui, &say!(words, "text-size-heading"));
        let percent = say!(words, "percent", percent = size.percent());
        ui.label(theme::note(ui, percent).size(theme::small_text(ui)));
    });
    let smaller = Button::for_shortcut(Shortcut::SmallerText, words);
    let larger = Button::for_shortcut(Shortcut::LargerText, words);
    row::show(ui, &[vec![&smaller, &larger]]);
    if smaller.clicked() {
        return Some(Reaction::say(model.resize_text(size.smaller())));
    }
    larger
        .clicked()
        .then(|| Reaction::say(model.resize_text(size.larger())))
}

fn themes(ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
    let words = &model.words();
    let radio = |theme: Theme, label: String, icon: Glyph, about: String| {
        Radio::new(
            theme,
            model.settings.theme,
            Button::new(label).icon(icon),
            about,
        )
    };
    let radios = [
        radio(
            Theme::System,
            say!(words, "system"),
            Glyph::Monitor,
            say!(words, "follows-desktop"),
        ),
        radio(
            Theme::Light,
            say!(words, "light"),
            Glyph::Sun,
            String::new(),
        ),
        radio(Theme::Dark, say!(words, "dark"), Glyph::Moon, String::new()),
    ];
    model.settings.theme =
        choice::radios(ui, words, &say!(words, "theme"), &radios, BUTTON_HEIGHT)?;
    Some(Reaction::silent())
}

fn languages(ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
    let (words, chosen) = (&model.words(), model.chosen_language());
    let automatic = Button::new(say!(words, "automatic"));
    let mut radios = vec![Radio::new(
        None,
        chosen,
        automatic,
        say!(words, "follows-desktop"),
    )];
    for language in Language::all() {
        let mut button = Button::new(language.name().into());
        // Where no font has the language's script, its tag stands in for its name.
        if !widgets::can_draw(ui, language.name()) {
            button.label = language.tag().into();
        }
        radios.push(Radio::new(Some(language), chosen, button, String::new()));
    }
    let language = choice::radios(ui, words, &say!(words, "language"), &radios, BUTTON_HEIGHT)?;
    model.settings.language = language.map(|it| it.tag().into());
    model.language_flag = None;
    Some(Reaction::silent())
}

fn numberings(ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
    let (words, chosen) = (&model.words(), model.settings.numbering);
    let top = Button::new(say!(words, "one-at-top")).icon(Glyph::Phone);
    let bottom = Button::new(say!(words, "one-at-bottom")).icon(Glyph::Calculator);
    let radios = [
        Radio::new(Numbering::Top, chosen, top, say!(words, "one-at-top-about")),
        Radio::new(
            Numbering::Bottom,
            chosen,
            bottom,
            say!(words, "one-at-bottom-about"),
        ),
    ];
    model.settings.numbering =
        choice::radios(ui, words, &say!(words, "numbering"), &radios, BUTTON_HEIGHT)?;
    Some(Reaction::silent())
}

fn switches(ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
    let words = &model.words();
    let sound = Button::new(say!(words, "sound")).icon(Glyph::Volume2);
    let animations = Button::new(say!(words, "animations")).icon(Glyph::Sparkles);
    let full_screen = Button::for_shortcut(Shortcut::FullScreen, words);
    ui.spacing_mut().item_spacing.y = GAP;
    choice::switches(
        ui,
        &[
            (&sound, model.settings.sound),
            (&animations, model.animates()),
            (&full_screen, model.desktop.is_full_screen),
        ],
    );

    if sound.clicked() {
        model.settings.sound = !model.settings.sound;
        Some(Reaction::silent().sounding(Tone::Move(Mark::X)))
    } else if animations.clicked() {
        model.settings.animations = Some(!model.animates());
        Some(Reaction::silent())
    } else {
        full_screen
            .clicked()
            .then(|| Reaction::switch_full_screen(model))
    }
}

//! The Settings page. How to play is in `help`.

pub mod help;

use egui::Ui;
use strum::IntoEnumIterator;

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
use crate::record::Refusal;
use crate::save::Theme;
use crate::sound::Tone;
use crate::wording::{Language, Words, say};

pub struct SettingsScreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Theme(Theme),
    /// Without a language, the desktop's.
    Language(Option<Language>),
    Numbering(Numbering),
    Sound,
    Animations,
    SmallerText,
    LargerText,
    FullScreen,
    ResetScores,
    Back,
}

/// Draws one setting.
type Part = fn(&mut Ui, &Model, &Words) -> Option<Action>;

impl Action {
    fn is_chosen(self, model: &Model) -> bool {
        self == Self::Theme(model.settings.theme)
            || self == Self::Language(model.chosen_language())
            || self == Self::Numbering(model.settings.numbering)
    }
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "settings")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            notice: model.troubles(),
            prompt: say!(model.words(), "esc-goes-back"),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Back
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        focused
            .filter(|it| !it.is_chosen(model))
            .or(Some(Action::Back))
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        match action {
            Action::Theme(theme) => model.settings.theme = theme,
            Action::Language(language) => {
                model.settings.language = language.map(|it| it.tag().into());
                model.language_flag = None;
            }
            Action::Numbering(numbering) => model.settings.numbering = numbering,
            Action::Sound => {
                model.settings.sound = !model.settings.sound;
                return Ok(Reaction::silent().sounding(Tone::Move(Mark::X)));
            }
            Action::Animations => model.settings.animations = Some(!model.animates()),
            Action::SmallerText => {
                return Ok(Reaction::say(
                    model.resize_text(model.text_size().smaller()),
                ));
            }
            Action::LargerText => {
                return Ok(Reaction::say(model.resize_text(model.text_size().larger())));
            }
            Action::FullScreen => return Ok(Reaction::switch_full_screen(model)),
            Action::ResetScores => return Ok(Question::before_reset(Reset::All, action, model)),
            Action::Back => return Ok(Reaction::back()),
        }
        Ok(Reaction::silent())
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let reset =
            Button::new(Action::ResetScores, say!(words, "reset-scores")).icon(Glyph::Eraser);
        let back = Button::back(Action::Back, words).primary(true);
        page::show(ui, &[vec![reset, back]], |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            widgets::heading(ui, &self.title(model), HEADING);
            let space = if theme::is_wide(ui) {
                3.0 * GAP
            } else {
                GAP / 2.0
            };
            let columns: [&[Part]; 2] = [&[text_size, themes, languages], &[numberings, switches]];
            page::columns(ui, 2, |ui, column| {
                let mut action = None;
                for part in columns[column] {
                    ui.add_space(space);
                    action = action.or(ui.scope(|ui| part(ui, model, words)).inner);
                }
                action
            })
        })
    }
}

fn text_size(ui: &mut Ui, model: &Model, words: &Words) -> Option<Action> {
    ui.horizontal(|ui| {
        widgets::subheading(ui, &say!(words, "text-size-heading"));
        let percent = say!(words, "percent", percent = model.text_size().percent());
        ui.label(theme::note(ui, percent).size(theme::small_text(ui)));
    });
    let smaller = Button::for_shortcut(Action::SmallerText, Shortcut::SmallerText, words);
    let larger = Button::for_shortcut(Action::LargerText, Shortcut::LargerText, words);
    row::show(ui, &[vec![smaller, larger]])
}

fn themes(ui: &mut Ui, model: &Model, words: &Words) -> Option<Action> {
    let radios = [
        (
            Theme::System,
            say!(words, "system"),
            Glyph::Monitor,
            say!(words, "follows-desktop"),
        ),
        (
            Theme::Light,
            say!(words, "light"),
            Glyph::Sun,
            String::new(),
        ),
        (Theme::Dark, say!(words, "dark"), Glyph::Moon, String::new()),
    ];
    let radios = radios.map(|(theme, label, icon, about)| {
        let button = Button::new(Action::Theme(theme), label).icon(icon);
        Radio::new(button, theme == model.settings.theme, about)
    });
    choice::radios(ui, words, &say!(words, "theme"), &radios, BUTTON_HEIGHT)
}

fn languages(ui: &mut Ui, model: &Model, words: &Words) -> Option<Action> {
    let chosen = model.chosen_language();
    let automatic = Button::new(Action::Language(None), say!(words, "automatic"));
    let mut radios = vec![Radio::new(
        automatic,
        chosen.is_none(),
        say!(words, "follows-desktop"),
    )];
    for language in Language::all() {
        let button = Button::new(Action::Language(Some(language)), language.name().into());
        let mut radio = Radio::new(button, chosen == Some(language), String::new());
        // Where no font has the language's script, its tag stands in for its name.
        if !widgets::can_draw(ui, language.name()) {
            radio.button.label = language.tag().into();
        }
        radios.push(radio);
    }
    choice::radios(ui, words, &say!(words, "language"), &radios, BUTTON_HEIGHT)
}

fn numberings(ui: &mut Ui, model: &Model, words: &Words) -> Option<Action> {
    let radios = Numbering::iter().map(|numbering| {
        let (label, icon, about) = match numbering {
            Numbering::Top => (
                say!(words, "one-at-top"),
                Glyph::Phone,
                say!(words, "one-at-top-about"),
            ),
            Numbering::Bottom => (
                say!(words, "one-at-bottom"),
                Glyph::Calculator,
                say!(words, "one-at-bottom-about"),
            ),
        };
        let button = Button::new(Action::Numbering(numbering), label).icon(icon);
        Radio::new(button, numbering == model.settings.numbering, about)
    });
    let radios: Vec<Radio<Action>> = radios.collect();
    choice::radios(ui, words, &say!(words, "numbering"), &radios, BUTTON_HEIGHT)
}

fn switches(ui: &mut Ui, model: &Model, words: &Words) -> Option<Action> {
    let sound = Button::new(Action::Sound, say!(words, "sound")).icon(Glyph::Volume2);
    let animations =
        Button::new(Action::Animations, say!(words, "animations")).icon(Glyph::Sparkles);
    let full_screen = Button::for_shortcut(Action::FullScreen, Shortcut::FullScreen, words);
    ui.spacing_mut().item_spacing.y = GAP;
    choice::switches(
        ui,
        &[
            (sound, model.settings.sound),
            (animations, model.animates()),
            (full_screen, model.desktop.is_full_screen),
        ],
    )
}

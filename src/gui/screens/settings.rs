//! Settings.

use egui::Ui;

use super::Screen;
use super::question::Question;
use crate::controller::{Reset, Setup};
use crate::engine::Mark;
use crate::gui::input;
use crate::gui::model::Model;
use crate::gui::reply::Reply;
use crate::gui::status::Status;
use crate::gui::theme::{GAP, HEADING};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Radio};
use crate::gui::widgets::{self, page};
use crate::save::{Numbering, Theme};
use crate::sound::Tone;
use crate::wording::{Language, Words, say};

pub struct Settings;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Theme(Theme),
    /// Without a language, the desktop's.
    Language(Option<Language>),
    Numbering(Numbering),
    Name(Mark, String),
    Sound,
    Animations,
    ResetScores,
    Back,
}

impl Action {
    fn is_chosen(&self, model: &Model) -> bool {
        *self == Self::Theme(model.settings.theme)
            || *self == Self::Language(model.chosen_language())
            || *self == Self::Numbering(model.settings.numbering)
    }
}

impl Screen for Settings {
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

    fn home(&self, _model: &Model) -> Action {
        Action::Back
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        focused
            .filter(|it| !it.is_chosen(model))
            .or(Some(Action::Back))
    }

    fn answer(&mut self, action: Action, model: &mut Model) -> Reply {
        match action {
            Action::Theme(theme) => model.settings.theme = theme,
            Action::Language(language) => {
                model.settings.language = language.map(|it| it.tag().into());
                model.language_flag = None;
            }
            Action::Numbering(numbering) => model.settings.numbering = numbering,
            Action::Name(mark, typed) => model.settings.names.set(mark, &typed),
            Action::Sound => {
                model.settings.sound = !model.settings.sound;
                return Reply::silent().sounding(Tone::Move(Mark::X));
            }
            Action::Animations => model.settings.animations = Some(!model.animates()),
            Action::ResetScores => return Question::before_reset(Reset::All, action, model),
            Action::Back => return Reply::back(),
        }
        Reply::silent()
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let reset = Button::new(Action::ResetScores, say!(words, "reset-scores"));
        let back = Button::back(Action::Back, words).primary(true);
        page::show(ui, &[vec![reset, back]], |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            widgets::heading(ui, &self.title(model), HEADING);
            choices(ui, model, words);
            ui.columns_const(|[x, o]| {
                name(x, Mark::X, model, words);
                name(o, Mark::O, model, words);
            });
            ui.add_space(1.5 * GAP);
            ui.spacing_mut().item_spacing.y = GAP;
            choice::switch(
                ui,
                Action::Sound,
                &say!(words, "sound"),
                model.settings.sound,
            );
            choice::switch(
                ui,
                Action::Animations,
                &say!(words, "animations"),
                model.animates(),
            );
        });
    }
}

fn choices(ui: &mut Ui, model: &Model, words: &Words) {
    let radio = |action: Action, label: String, about: String| {
        Radio::new(action.clone(), label, action.is_chosen(model), about)
    };
    let follows = || say!(words, "follows-desktop");
    let themes = vec![
        radio(
            Action::Theme(Theme::System),
            say!(words, "system"),
            follows(),
        ),
        radio(
            Action::Theme(Theme::Light),
            say!(words, "light"),
            String::new(),
        ),
        radio(
            Action::Theme(Theme::Dark),
            say!(words, "dark"),
            String::new(),
        ),
    ];
    let mut languages = vec![radio(
        Action::Language(None),
        say!(words, "automatic"),
        follows(),
    )];
    for language in Language::all() {
        let mut radio = radio(
            Action::Language(Some(language)),
            language.name().into(),
            String::new(),
        );
        // A language's own name is no use in a script that can't be drawn.
        if !widgets::can_draw(ui, language.name()) {
            radio.shown = language.tag().into();
        }
        languages.push(radio);
    }
    let numberings = Numbering::ALL.map(|it| {
        let [label, about] = match it {
            Numbering::Top => [say!(words, "one-at-top"), say!(words, "one-at-top-about")],
            Numbering::Bottom => [
                say!(words, "one-at-bottom"),
                say!(words, "one-at-bottom-about"),
            ],
        };
        radio(Action::Numbering(it), label, about)
    });
    for (heading, radios) in [
        (say!(words, "theme"), themes),
        (say!(words, "language"), languages),
        (say!(words, "numbering"), numberings.into()),
    ] {
        choice::radios(ui, words, &heading, &radios);
        ui.add_space(GAP);
    }
}

fn name(ui: &mut Ui, mark: Mark, model: &Model, words: &Words) {
    let mut text = model.settings.names.of(mark).typed().to_owned();
    let label = say!(words, "name-for", mark = mark);
    if widgets::name_field(ui, &label, &mut text, &words.name(Setup::default(), mark)).changed() {
        input::report_typing(ui, Action::Name(mark, text));
    }
}

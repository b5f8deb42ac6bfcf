//! The list of lessons.

use egui::accesskit::Role;
use egui::{Ui, WidgetInfo};
use strum::IntoEnumIterator;

use super::lesson::Puzzles;
use super::players::Players;
use super::{Reaction, Screen, six_rules};

use crate::gui::input::AnyAction;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::theme::{self, GAP, HEADING};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::idea::Idea;
use crate::gui::widgets::{self, page, pupil, tile};
use crate::learn::{Group, Lesson, Stars};
use crate::wording::{Words, say};

pub struct Learn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Study(Lesson),
    SixRules,
    Players,
    Back,
}

impl Screen for Learn {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "learn")
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let prompt = match enter {
            Some(Action::Study(lesson)) => say!(words, "enter-opens", label = words.lesson(lesson)),
            Some(Action::SixRules) => say!(words, "enter-opens", label = say!(words, "six-rules")),
            Some(Action::Players) => say!(words, "enter-opens", label = say!(words, "players")),
            _ if model.record.progress().next().is_none() => say!(words, "all-learned"),
            _ => say!(words, "esc-goes-back"),
        };
        Status {
            notice: model.troubles(),
            prompt,
            mouse_prompt: model
                .record
                .progress()
                .next()
                .map(|_| say!(words, "choose-a-lesson")),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        model
            .record
            .progress()
            .next()
            .map_or(Action::Back, Action::Study)
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        match action {
            Action::Study(lesson) => Puzzles::open(lesson, model),
            Action::SixRules => Reaction::open(six_rules::PAGE),
            Action::Players => Reaction::open(Players::default()),
            Action::Back => Reaction::back(),
        }
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let main = self.first_focus(model);
        let back = Button::back(Action::Back, words).primary(main == Action::Back);
        let rules =
            Button::new(Action::SixRules, say!(words, "six-rules")).icon(Glyph::ListOrdered);
        page::show(ui, &[vec![rules, back]], |ui| {
            ui.spacing_mut().item_spacing.y = tile::PADDING;
            pupil::beside(ui, Action::Players, words, |ui| {
                widgets::heading(ui, &self.title(model), HEADING);
            });
            let section = |group: Group| {
                move |ui: &mut Ui| {
                    widgets::subheading(ui, &words.group(group));
                    for lesson in Lesson::iter().filter(|it| it.group() == group) {
                        entry(
                            ui,
                            lesson,
                            model.record.progress().stars(lesson),
                            main == Action::Study(lesson),
                            words,
                        );
                    }
                    ui.add_space(GAP / 2.0);
                }
            };
            let sections: Vec<_> = Group::iter().map(section).collect();
            page::columns(ui, &sections);
        });
    }
}

/// A lesson's button: a picture, its name and task, and how far the pupil has come.
fn entry(ui: &mut Ui, lesson: Lesson, stars: Stars, is_next: bool, words: &Words) {
    let idea = Idea {
        picture: lesson.picture(),
        icon: stars.is_finished().then_some(Glyph::CircleCheck.into()),
        title: words.lesson(lesson),
        text: words.task(lesson),
        stars: Some(stars),
        scale: if theme::is_wide(ui) { 1.15 } else { 1.0 },
    };
    let action = AnyAction::new(Action::Study(lesson));
    let response = tile::show(ui, &action, Look::Choice(is_next), |ui| {
        idea.show(ui, words);
    });
    let name = words.commas([words.lesson(lesson), words.progress(stars)]);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    widgets::describe(&response, || {
        words.sentences([words.task(lesson), words.helped(stars)])
    });
}

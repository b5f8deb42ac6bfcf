//! The list of lessons.

use egui::accesskit::Role;
use egui::{Align, Layout, Sides, Ui, WidgetInfo};

use super::Screen;
use super::lesson::Puzzles;
use crate::gui::input::AnyAction;
use crate::gui::model::Model;
use crate::gui::reply::Reply;
use crate::gui::status::Status;
use crate::gui::theme::{self, BODY, GAP, HEADING};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::{self, board, page, tile};
use crate::learn::Lesson;
use crate::wording::{Words, say};

const THUMBNAIL: f32 = 44.0;
const BAR: f32 = 64.0;

pub struct Learn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Study(Lesson),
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
            _ if model.lessons.next().is_none() => say!(words, "all-learned"),
            _ => say!(words, "esc-goes-back"),
        };
        Status {
            notice: model.troubles(),
            prompt,
            mouse_prompt: model.lessons.next().map(|_| say!(words, "choose-a-lesson")),
            ..Status::default()
        }
    }

    fn home(&self, model: &Model) -> Action {
        model.lessons.next().map_or(Action::Back, Action::Study)
    }

    fn answer(&mut self, action: Action, model: &mut Model) -> Reply {
        match action {
            Action::Study(lesson) => Puzzles::open(lesson, model),
            Action::Back => Reply::back(),
        }
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let home = self.home(model);
        let back = Button::back(Action::Back, words).primary(home == Action::Back);
        page::show(ui, &[vec![back]], |ui| {
            ui.spacing_mut().item_spacing.y = tile::PADDING;
            widgets::heading(ui, &self.title(model), HEADING);
            let list = |ui: &mut Ui, lessons: &[Lesson]| {
                for &lesson in lessons {
                    entry(
                        ui,
                        lesson,
                        model.lessons.solved(lesson),
                        home == Action::Study(lesson),
                        words,
                    );
                }
            };
            let (first, rest) = Lesson::ALL.split_at(4);
            page::columns(ui, [&|ui| list(ui, first), &|ui| list(ui, rest)]);
        });
    }
}

/// A lesson's button: a picture, its name and task, and how far the pupil has come.
fn entry(ui: &mut Ui, lesson: Lesson, solved: u8, is_next: bool, words: &Words) {
    let progress = words.progress(lesson, solved);
    let mut count = theme::note(ui, &progress);
    if solved == lesson.size() {
        count = count.color(theme::palette(ui).good);
    }
    let about = |ui: &mut Ui| {
        board::illustration(ui, THUMBNAIL, &lesson.picture(), words);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(GAP / 2.0);
            widgets::caption(ui, theme::bold(words.lesson(lesson), BODY));
            widgets::caption(ui, theme::note(ui, words.task(lesson)));
        });
    };
    let so_far = |ui: &mut Ui| {
        ui.add_space(GAP / 2.0);
        ui.allocate_ui_with_layout(
            [BAR, THUMBNAIL].into(),
            Layout::top_down(Align::Max),
            |ui| {
                ui.add_space(GAP / 2.0 + 1.0);
                widgets::caption(ui, count);
                widgets::progress_bar(ui, BAR, solved, lesson.size());
            },
        );
    };
    let action = AnyAction::new(Action::Study(lesson));
    let response = tile::show(ui, &action, Look::Choice(is_next), |ui| {
        Sides::new()
            .height(THUMBNAIL)
            .shrink_left()
            .wrap()
            .show(ui, about, so_far);
    });
    let name = say!(
        words,
        "lesson-progress",
        lesson = words.lesson(lesson),
        progress = progress
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    widgets::describe(&response, || words.task(lesson));
}

//! How a puzzle looks: the lesson's name and stars, its task, the board and the buttons.

use egui::accesskit::Role;
use egui::{Sides, Ui, WidgetInfo};

use super::{Action, View, play};
use crate::engine::Mark;
use crate::gui::input::Shortcut;
use crate::gui::theme::{self, BUTTON, GAP, LARGE, MARGIN};
use crate::gui::widgets::board_page::{self, BoardPage};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::idea::{Idea, Image};
use crate::gui::widgets::row::Row;
use crate::gui::widgets::{self, drawable_name, stars};
use crate::learn::{LessonCommand, Task};
use crate::wording::say;

/// The height of the line with the lesson's name and stars.
const TITLE_ROW: f32 = 32.0;

/// A puzzle's squares have no captions, so its board can be small.
const LEAST_BOARD: f32 = 180.0;

impl View<'_> {
    pub(super) fn page(&self, ui: &mut Ui) -> Option<Action> {
        let words = &self.words;
        let mut picture = self.attempt().picture();
        picture.blamed = self.model.message.blames;
        // The card always gets the height of the lesson's longest task, so that the board doesn't
        // move when the task changes.
        let width = board_page::LEAST_COLUMN.min(ui.available_width() - 2.0 * MARGIN);
        let tasks = Task::all_in(self.run.lesson()).into_iter();
        let heights = tasks.map(|it| self.card(it).card_height(ui, width));
        let page = BoardPage {
            picture: &picture,
            play,
            rows: &[self.buttons()],
            header_height: TITLE_ROW + GAP / 2.0 + heights.fold(0.0, f32::max),
            least_board: LEAST_BOARD,
            shows_cup: self.new_trophy.is_some(),
        };
        let mut card = if self.is_top_of_ladder() {
            Idea::new(
                Image::Cup,
                say!(words, "ladder-top"),
                say!(words, "ladder-next"),
            )
        } else {
            self.card(self.attempt().task())
        };
        page.show(ui, words, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            self.title_row(ui);
            let spoken = words.sentences([&card.title, &card.text]);
            card.fill(ui, &spoken, words);
            None
        })
    }

    fn card(&self, task: Task) -> Idea {
        let image = Image::of_lesson(task.picture());
        Idea {
            icon: Some(Mark::X.into()),
            ..Idea::new(image, self.words.task(task), self.words.idea(task))
        }
    }

    fn buttons(&self) -> Row<Action> {
        use LessonCommand::{Hint, NextMove, ShowMe, TryAgain};
        let lesson = self.run.lesson();
        let main = self.main_action();
        let mut actions = match main {
            None if lesson.teaches_the_six_rules() => {
                vec![Action::Ask(Hint), Action::Ask(ShowMe), Action::SixRules]
            }
            None => vec![Action::Ask(Hint), Action::Ask(ShowMe)],
            Some(Action::Ask(TryAgain)) => vec![Action::Ask(TryAgain), Action::Ask(ShowMe)],
            Some(Action::NextLesson) if self.is_top_of_ladder() => {
                vec![Action::NextLesson, Action::PlayPerfect]
            }
            Some(Action::Done) => Vec::new(),
            Some(action) => vec![action],
        };
        actions.retain(|it| {
            lesson.allows_help() || !matches!(it, Action::Ask(Hint | ShowMe | NextMove))
        });
        actions.extend(self.model.record.next_pupil().map(|_| Action::NextPupil));
        actions.push(if self.run.is_complete() {
            Action::Done
        } else {
            Action::Back
        });
        let button = |action: Action| self.button(action).primary(Some(action) == main);
        actions.into_iter().map(button).collect()
    }

    fn button(&self, action: Action) -> Button<Action> {
        let words = &self.words;
        let (label, icon) = match action {
            Action::Ask(LessonCommand::Hint) => {
                return Button::for_shortcut(action, Shortcut::Hint, words);
            }
            Action::NextLesson => return Button::next_lesson(action, words),
            Action::NextPupil => return Button::next_pupil(action, words),
            Action::Done => return Button::done(action, words),
            Action::Ask(LessonCommand::ShowMe) => (say!(words, "show-me"), Glyph::Eye),
            Action::Ask(LessonCommand::TryAgain) => (say!(words, "try-again"), Glyph::RotateCcw),
            Action::Ask(LessonCommand::NextMove) => (say!(words, "next-move"), Glyph::ChevronRight),
            Action::NextPuzzle => (say!(words, "next-puzzle"), Glyph::ArrowRight),
            Action::PlayPerfect => (say!(words, "play-perfect"), Glyph::Bot),
            Action::SixRules => (say!(words, "six-rules"), Glyph::ListOrdered),
            _ => return Button::back(action, words),
        };
        Button::new(action, label).icon(icon)
    }

    /// The lesson's name, the pupil's, and the stars.
    fn title_row(&self, ui: &mut Ui) {
        let words = &self.words;
        let names = |ui: &mut Ui| {
            let lesson = words.lesson(self.run.lesson());
            let pupil = self
                .pupil()
                .map(|it| theme::note(ui, drawable_name(it)).size(theme::small_text(ui)));
            let parts = pupil.iter().cloned().chain([theme::bold(&lesson, LARGE)]);
            let width: f32 = parts.map(|it| widgets::text_width(ui, it) + GAP).sum();
            let both = |ui: &mut Ui, size: f32| {
                widgets::heading(ui, &lesson, size);
                if let Some(pupil) = pupil {
                    ui.label(pupil);
                }
            };
            if width <= ui.available_width() {
                both(ui, LARGE);
            } else {
                ui.spacing_mut().item_spacing.y = -GAP / 2.0;
                ui.vertical(|ui| both(ui, BUTTON));
            }
        };
        let stars = |ui: &mut Ui| {
            stars::add(ui, self.run.stars(), 0.9 * LARGE, words);
            let progress = words.progress(self.run.stars());
            ui.response()
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &progress));
        };
        Sides::new()
            .height(TITLE_ROW)
            .shrink_left()
            .truncate()
            .show(ui, names, stars);
    }
}

//! How a puzzle looks: the lesson's name and stars, its task, the board and the buttons.

use egui::accesskit::Role;
use egui::{Sides, Ui, WidgetInfo};

use super::{Action, View, play};
use crate::engine::Mark;
use crate::gui::game::board_page::{self, BoardPage};
use crate::gui::input::Shortcut;
use crate::gui::learn::idea::{Idea, Image};
use crate::gui::learn::stars;
use crate::gui::theme::{self, BUTTON, GAP, LARGE, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::Row;
use crate::gui::widgets::{self, drawable_name};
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
            rows: &self.rows(),
            header_height: TITLE_ROW + GAP / 2.0 + heights.fold(0.0, f32::max),
            least_board: LEAST_BOARD,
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

    /// The highlighted button has a place of its own, which is empty while there is none. So a second click
    /// there never takes a hint or leaves the lesson.
    fn rows(&self) -> Vec<Row<Action>> {
        let main = self.main_action();
        let leave = if self.run.is_complete() {
            Action::Done
        } else {
            Action::Back
        };
        let ways = vec![
            self.button(leave).hidden(main == Some(leave)),
            self.button(main.unwrap_or(Action::NextPuzzle))
                .primary(true)
                .hidden(main.is_none()),
        ];
        if self.run.lesson().allows_help() {
            vec![self.extras(), ways]
        } else {
            vec![ways]
        }
    }

    /// The help, and at the lesson's end the other ways on.
    fn extras(&self) -> Row<Action> {
        use LessonCommand::{Hint, ShowMe, TryAgain};
        let main = self.main_action();
        let mut others = Row::new();
        if self.is_top_of_ladder() && main != Some(Action::PlayPerfect) {
            others.push(self.button(Action::PlayPerfect));
        }
        if self.model.record.next_pupil().is_some() {
            others.push(self.button(Action::NextPupil));
        }
        if !others.is_empty() {
            return others;
        }
        let is_wrong = main == Some(Action::Ask(TryAgain));
        let mut help = vec![
            self.button(Action::Ask(Hint)).hidden(main.is_some()),
            self.button(Action::Ask(ShowMe))
                .hidden(main.is_some() && !is_wrong),
        ];
        if self.run.lesson().teaches_the_six_rules() {
            help.push(self.button(Action::SixRules).hidden(main.is_some()));
        }
        help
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

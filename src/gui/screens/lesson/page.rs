//! How a puzzle looks: the lesson's name and stars, its idea, the board and the buttons.

use egui::accesskit::Role;
use egui::{Sides, Ui, WidgetInfo};

use super::{Action, View, play};
use crate::engine::Mark;
use crate::gui::input::Shortcut;

use crate::gui::theme::{self, GAP, LARGE, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::idea::Idea;
use crate::gui::widgets::row::Row;
use crate::gui::widgets::{self, board_page, stars};
use crate::learn::LessonCommand;
use crate::wording::{Words, say};

/// The height of the line with the lesson's name and stars.
const TITLE_ROW: f32 = 30.0;

impl View<'_> {
    pub(super) fn page(&self, ui: &mut Ui) {
        let words = &self.words;
        let attempt = self.course.attempt();
        let mut picture = attempt.picture();
        picture.blamed = self.model.message.blames;
        let mut idea = Idea {
            picture: attempt.lesson().picture(),
            icon: Some(Mark::X.into()),
            title: words.puzzle_task(attempt),
            text: words.idea(attempt.lesson()),
            stars: None,
            scale: if theme::is_wide(ui) { 1.5 } else { 1.0 },
        };
        let width = board_page::LEAST_COLUMN.min(ui.available_width() - 2.0 * MARGIN);
        let height = TITLE_ROW + GAP / 2.0 + idea.card_height(ui, width);
        if let Some([_, title, text]) = self.finale() {
            idea = Idea {
                picture: None,
                icon: None,
                title,
                text,
                ..idea
            };
        }
        board_page::show(
            ui,
            &picture,
            play,
            &[self.buttons(words)],
            words,
            height,
            |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                self.title_row(ui, words);
                idea.card(ui, &words.sentences([&idea.title, &idea.text]), words);
            },
        );
    }

    fn buttons(&self, words: &Words) -> Row {
        let hint = Button::for_shortcut(Action::Ask(LessonCommand::Hint), Shortcut::Hint, words);
        let show_me = Button::new(Action::Ask(LessonCommand::ShowMe), say!(words, "show-me"))
            .icon(Glyph::Eye);
        let main = |action: Action, label: String, icon: Glyph| {
            Button::new(action, label).icon(icon).primary(true)
        };
        let helps = self.course.lesson().allows_help();
        let mut row = match self.main_action() {
            None if helps => vec![hint, show_me],
            None => Vec::new(),
            Some(again @ Action::Ask(LessonCommand::TryAgain)) => {
                let again = main(again, say!(words, "try-again"), Glyph::RotateCcw);
                if helps {
                    vec![again, show_me]
                } else {
                    vec![again]
                }
            }
            Some(Action::Done) => vec![main(Action::Done, say!(words, "done"), Glyph::Check)],
            Some(Action::NextPuzzle) => vec![main(
                Action::NextPuzzle,
                say!(words, "next-puzzle"),
                Glyph::ArrowRight,
            )],
            Some(step) => vec![main(step, say!(words, "next-move"), Glyph::ChevronRight)],
        };
        row.push(Button::back(Action::Back, words));
        row
    }

    /// The lesson's name and stars.
    fn title_row(&self, ui: &mut Ui, words: &Words) {
        let name = |ui: &mut Ui| {
            widgets::heading(ui, &words.lesson(self.course.lesson()), LARGE);
        };
        let stars = |ui: &mut Ui| {
            stars::add(ui, self.course.stars(), 0.9 * LARGE, words);
            let progress = words.progress(self.course.stars());
            ui.response()
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &progress));
        };
        Sides::new()
            .height(TITLE_ROW)
            .shrink_left()
            .wrap()
            .show(ui, name, stars);
    }
}

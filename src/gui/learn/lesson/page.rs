//! How a puzzle looks: the lesson's name and stars, its task, the board and the buttons.

use egui::accesskit::Role;
use egui::{Sides, Ui, WidgetInfo};

use super::{Offer, View};
use crate::engine::{Mark, Square};
use crate::gui::game::board_page::{self, BoardPage};
use crate::gui::input::Shortcut;
use crate::gui::learn::idea::{Idea, Image};
use crate::gui::learn::stars;
use crate::gui::theme::{self, BUTTON, GAP, LARGE, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::Row;
use crate::gui::widgets::{self, text};
use crate::learn::Task;
use crate::wording::{Words, say};

/// The height of the line with the lesson's name and stars.
const TITLE_ROW: f32 = 32.0;

/// A puzzle's squares have no captions, so its board can be small.
const LEAST_BOARD: f32 = 180.0;

impl Offer {
    pub(super) fn button(self, words: &Words) -> Button {
        match self {
            Self::Hint => Button::for_shortcut(Shortcut::Hint, words),
            Self::ShowMe => Button::new(say!(words, "show-me")).icon(Glyph::Eye),
            Self::SixRules => Button::new(say!(words, "six-rules")).icon(Glyph::ListOrdered),
            Self::TryAgain => Button::try_again(words),
            Self::NextMove => Button::next_move(words),
            Self::NextPuzzle => Button::new(say!(words, "next-puzzle")).icon(Glyph::ArrowRight),
            Self::NextLesson => Button::next_lesson(words),
            Self::NextPupil => Button::next_pupil(words),
            Self::PlayPerfect => Button::play_perfect(words),
            Self::Done => Button::done(words),
            Self::Back => Button::back(words),
        }
    }
}

impl View<'_> {
    /// Returns the square that was clicked.
    pub(super) fn show(&self, ui: &mut Ui, buttons: &[Vec<(Offer, Button)>]) -> Option<Square> {
        let rows: Vec<Row<'_>> = buttons
            .iter()
            .map(|row| row.iter().map(|(_, button)| button).collect())
            .collect();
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
            rows: &rows,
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
        })
    }

    fn card(&self, task: Task) -> Idea {
        let image = Image::of_lesson(task.picture());
        Idea {
            icon: Some(Mark::X.into()),
            ..Idea::new(image, self.words.task(task), self.words.idea(task))
        }
    }

    /// The rows of buttons, each with what it offers. The highlighted button has a place of its own,
    /// where `Next puzzle` is greyed out while there is none. So a second click there never takes a hint or leaves the lesson.
    pub(super) fn buttons(&self) -> Vec<Vec<(Offer, Button)>> {
        let main = self.main_offer();
        let leave = if self.run.is_complete() && main != Some(Offer::Done) {
            Offer::Done
        } else {
            Offer::Back
        };
        let onward = match main {
            Some(offer) => (offer, offer.button(&self.words).primary(true)),
            None => self.button(Offer::NextPuzzle, false),
        };
        let ways = vec![self.button(leave, true), onward];
        if self.run.lesson().allows_help() {
            vec![self.extras(), ways]
        } else {
            vec![ways]
        }
    }

    /// The help, and at the lesson's end the other ways on.
    fn extras(&self) -> Vec<(Offer, Button)> {
        let main = self.main_offer();
        let mut others = Vec::<(Offer, Button)>::new();
        if self.is_top_of_ladder() && main != Some(Offer::PlayPerfect) {
            others.push(self.button(Offer::PlayPerfect, true));
        }
        if self.model.record.next_pupil().is_some() {
            others.push(self.button(Offer::NextPupil, true));
        }
        if !others.is_empty() {
            return others;
        }
        let mut help = vec![
            self.button(Offer::Hint, main.is_none()),
            self.button(Offer::ShowMe, main.is_none_or(|it| it == Offer::TryAgain)),
        ];
        if self.run.lesson().teaches_the_six_rules() {
            help.push(self.button(Offer::SixRules, main.is_none()));
        }
        help
    }

    fn button(&self, offer: Offer, can_be_used: bool) -> (Offer, Button) {
        let button = offer.button(&self.words).idle(!can_be_used, &self.words);
        if can_be_used {
            return (offer, button);
        }
        // Greyed out, it counts as another control. So it keeps no focus that would swallow the
        // next Enter, and the second click of a double click doesn't press it.
        let id = button.id.with("greyed out");
        (offer, button.id(id))
    }

    /// The lesson's name, the pupil's, and the stars.
    fn title_row(&self, ui: &mut Ui) {
        let words = &self.words;
        let names = |ui: &mut Ui| {
            let lesson = words.lesson(self.run.lesson());
            let style = |name: String| theme::note(ui, name).size(theme::small_text(ui));
            let pupil = self
                .pupil()
                .map(|it| text::fitted(ui, it, ui.available_width(), style));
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

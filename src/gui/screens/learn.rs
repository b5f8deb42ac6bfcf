//! The list of lessons, and a lesson's puzzle.

use egui::accesskit::Role;
use egui::{Align, Align2, Button, Rect, Ui, Vec2, WidgetInfo, vec2};

use super::table::{self, HEADER};
use super::{View, help};
use crate::engine::{Mark, Position};
use crate::gui::action::Action;
use crate::gui::state::Picture;
use crate::gui::theme::{self, BODY, GAP, HEADING, LARGE, Palette, RADIUS};
use crate::gui::widgets::button::{self, Look};
use crate::gui::widgets::{self, board, describe, lay_out, paint, paint_line};
use crate::learn::{Course, Lesson};

const THUMBNAIL: f32 = 44.0;
const PADDING: f32 = 6.0;
const BAR: Vec2 = vec2(64.0, 7.0);

pub fn list(ui: &mut Ui, view: View<'_>) {
    view.page(ui, "learn", &[&[Action::Back]], |ui| {
        ui.spacing_mut().item_spacing.y = PADDING;
        widgets::heading(ui, &view.words.text("learn"), HEADING);
        for lesson in Lesson::ALL {
            entry(ui, view, lesson);
        }
    });
}

/// A lesson's button: a picture, its name and task, and how far the pupil has come.
fn entry(ui: &mut Ui, View { state, words }: View<'_>, lesson: Lesson) {
    let (p, solved) = (Palette::in_use(ui), state.lessons.solved(lesson));
    let indent = THUMBNAIL + PADDING + GAP;
    let room = ui.available_width() - indent - BAR.x - 2.0 * GAP;
    let [name, task] = [
        theme::bold(words.lesson(lesson), BODY),
        theme::note(ui, words.task(lesson)),
    ]
    .map(|text| lay_out(ui, text, room, Align::LEFT));
    let text_height = name.size().y + task.size().y;

    let action = Action::Study(lesson);
    let coats = Look::Toggle(state.default_action() == Some(action)).coats(p);
    let size = vec2(
        ui.available_width(),
        THUMBNAIL.max(text_height) + 2.0 * PADDING,
    );
    let response = button::control(ui, action, coats, RADIUS, Button::new(()).min_size(size));
    let label = || words.lesson_with_progress(lesson, solved);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
    describe(&response, || words.task(lesson));

    let rect = response.rect;
    let thumbnail =
        Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(THUMBNAIL), rect.shrink(PADDING));
    board::illustration(ui, thumbnail, &sample(lesson), words);
    let name = paint(
        ui,
        name,
        Align2::LEFT_TOP,
        rect.left_center() + vec2(indent, -text_height / 2.0),
    );
    paint(ui, task, Align2::LEFT_TOP, name.left_bottom());

    let end = rect.right_center() - vec2(GAP + 2.0, 0.0);
    let count = theme::note(ui, words.progress(lesson, solved));
    let count = if state.lessons.is_finished(lesson) {
        count.color(p.good)
    } else {
        count
    };
    paint_line(ui, count, Align2::RIGHT_BOTTOM, end);
    let bar = Align2::RIGHT_TOP.anchor_size(end + vec2(0.0, PADDING), BAR);
    widgets::progress_bar(ui, bar, solved, lesson.size());
}

/// A lesson's picture. Its moves are given, so that the list needn't wait for the solver.
fn sample(lesson: Lesson) -> Picture {
    let (starter, moves): (Mark, &[u8]) = match lesson {
        Lesson::Win => (Mark::X, &[1, 4, 2, 5]),
        Lesson::Block => (Mark::O, &[1, 5, 2]),
        Lesson::Fork => (Mark::X, &[1, 5, 9, 3]),
        Lesson::PlanAhead => (Mark::X, &[1, 2]),
        Lesson::NeverLoseSecond => (Mark::O, &[5]),
        Lesson::NeverLoseFirst => (Mark::X, &[2, 5]),
        Lesson::Misere => (Mark::X, &[1, 2, 3, 4, 8, 6]),
        Lesson::Vanishing => (Mark::X, &[1, 2, 3, 4, 5, 8]),
    };
    Picture::of(help::after(Position::new(lesson.rules(), starter), moves))
}

pub fn lesson(ui: &mut Ui, view: View<'_>, course: &Course) {
    let (words, lesson) = (view.words, course.lesson());
    let main = view.state.default_action().unwrap_or(Action::Hint);
    table::show(ui, view, &[&[main], &[Action::Back]], |ui| {
        let has_room_for_the_idea = ui.available_height() > 3.0 * HEADER;
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        ui.add_space(GAP);
        widgets::heading(ui, &words.lesson(lesson), LARGE);
        let progress = theme::note(ui, words.progress(lesson, course.solved()));
        ui.vertical_centered(|ui| ui.label(progress));
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), BAR.y));
        let bar = Rect::from_center_size(row.center(), vec2(3.0 * BAR.x, BAR.y));
        widgets::progress_bar(ui, bar, course.solved(), lesson.size());
        if has_room_for_the_idea {
            ui.add_space(3.0 * GAP);
            ui.vertical_centered(|ui| ui.label(words.idea(lesson)));
        }
    });
}

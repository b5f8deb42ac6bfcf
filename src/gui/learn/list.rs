//! The list of lessons.

use egui::accesskit::Role;
use egui::{Align, Ui, WidgetInfo};
use strum::IntoEnumIterator;

use super::idea::{Idea, Image};
use super::lesson;
use crate::gui::model::Model;
use crate::gui::players::list::Players;
use crate::gui::players::seat::Seat;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::theme::{self, GAP, HEADING};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, page, tile};
use crate::learn::{Group, Lesson, Progress, Stars, Stop};
use crate::record::Refusal;
use crate::wording::{Words, say};

pub struct Learn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Open(Stop),
    NextLesson,
    Seat,
    Players,
    Back,
}

fn next_stop(model: &Model) -> Option<Stop> {
    model.record.progress().next_stop(None)
}

fn seat_button(model: &Model) -> Button<Action> {
    let mark = model.choices.persons_mark();
    Button::seat(Action::Seat, mark, model.choices, &model.words())
}

impl Screen for Learn {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "learn")
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let next = next_stop(model);
        let prompt = match (enter, next) {
            (Some(Action::Open(stop)), _) | (Some(Action::NextLesson), Some(stop)) => {
                say!(words, "enter-opens", label = words.stop_name(stop))
            }
            (Some(Action::Seat), _) => say!(words, "enter-opens", label = seat_button(model).name),
            (Some(Action::Players), _) => {
                say!(words, "enter-opens", label = say!(words, "players"))
            }
            (_, None) => say!(words, "all-learned"),
            (_, Some(_)) => say!(words, "esc-goes-back"),
        };
        Status {
            notice: model.troubles(),
            prompt,
            mouse_prompt: next.map(|it| say!(words, "next-is", label = words.stop_name(it))),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        next_stop(model).map_or(Action::Back, Action::Open)
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        Ok(match action {
            Action::Open(stop) => lesson::open(stop, model)?,
            Action::NextLesson => self.react(self.first_focus(model), model)?,
            Action::Seat => Reaction::open(Seat::new(model.choices.persons_mark(), model)),
            Action::Players => Reaction::open(Players::default()),
            Action::Back => Reaction::back(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let next = next_stop(model);
        let mut footer = vec![Button::back(Action::Back, words).primary(next.is_none())];
        footer.extend(next.map(|_| Button::next_lesson(Action::NextLesson, words)));
        page::show(ui, &[footer], |ui| {
            ui.spacing_mut().item_spacing.y = tile::PADDING;
            let people = [
                seat_button(model),
                Button::with_class(
                    Action::Players,
                    say!(words, "players"),
                    model.class(),
                    words,
                ),
            ];
            let players = page::header(ui, &people, |ui| {
                widgets::heading(ui, &self.title(model), HEADING);
            });
            let progress = model.record.progress();
            let groups: Vec<Group> = Group::iter().collect();
            let lesson = page::columns(ui, groups.len(), |ui, index| {
                section(ui, groups[index], progress, next, words)
            });
            players.or(lesson)
        })
    }
}

fn section(
    ui: &mut Ui,
    group: Group,
    progress: &Progress,
    next: Option<Stop>,
    words: &Words,
) -> Option<Action> {
    let mut action = None;
    widgets::subheading(ui, &words.group(group));
    for lesson in Lesson::iter().filter(|it| it.group() == group) {
        if Stop::on_the_way_to(lesson) == Stop::SixRules {
            let image = Image::Icon(Glyph::ListOrdered);
            let idea = Idea::new(
                image,
                say!(words, "six-rules"),
                say!(words, "six-rules-task"),
            );
            action = action.or(entry(ui, Stop::SixRules, idea, next, words));
        }
        let image = Image::of_lesson(lesson.picture());
        let idea = Idea {
            stars: Some(progress.stars(lesson)),
            ..Idea::new(image, words.lesson(lesson), words.lesson_task(lesson))
        };
        action = action.or(entry(ui, Stop::Lesson(lesson), idea, next, words));
    }
    ui.add_space(GAP / 2.0);
    action
}

/// A stop's button, with a tick if it is finished, and highlighted if it is the `next`.
fn entry(
    ui: &mut Ui,
    stop: Stop,
    mut idea: Idea,
    next: Option<Stop>,
    words: &Words,
) -> Option<Action> {
    let p = theme::palette(ui);
    let is_next = next == Some(stop);
    if is_next {
        idea.sign = Some((Glyph::Play, p.accent().colour));
    } else if idea.stars.is_some_and(Stars::is_finished) {
        idea.sign = Some((Glyph::CircleCheck, p.good));
    }
    if theme::is_wide(ui) {
        // With a smaller picture, all six challenges fit a projector without scrolling.
        idea.side = 57.0;
    }
    let action = Action::Open(stop);
    let response = tile::show(ui, &action, Look::Choice(is_next), |ui| {
        idea.show(ui, words);
    });
    if is_next {
        page::reveal(ui, &response, Align::Center);
    }
    let progress = idea.stars.map(|it| words.progress(it));
    let name = words.commas([idea.title].into_iter().chain(progress));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let helped = idea.stars.map(|it| words.helped(it));
    widgets::describe(&response, || {
        words.sentences([idea.text].into_iter().chain(helped))
    });
    response.clicked().then_some(action)
}

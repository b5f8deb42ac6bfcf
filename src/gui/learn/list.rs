//! The list of lessons.

use egui::accesskit::Role;
use egui::{Align, Id, Ui, WidgetInfo};
use strum::IntoEnumIterator;

use super::idea::{Idea, Image};
use super::lesson;
use crate::controller::Seat;
use crate::engine::Mark;
use crate::gui::model::Model;
use crate::gui::players::list::Players;
use crate::gui::players::seat::SeatScreen;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::theme::{self, GAP, HEADING};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{self, page, tile};
use crate::learn::{Group, Lesson, Progress, Stars, Stop};
use crate::wording::{Words, say};

pub struct Learn;

fn next_stop(model: &Model) -> Option<Stop> {
    model.record.progress().next_stop(None)
}

fn id(stop: Stop) -> Id {
    Id::unique(("stop", stop))
}

/// Says whose lessons these are, if the start screen shows somebody else on X. A child would otherwise
/// earn stars for the parent who has just played the computer.
fn whose_lessons(model: &Model) -> String {
    let (words, record) = (&model.words(), &model.record);
    let shown = record
        .controller()
        .player_on(model.choices.seat_for(Mark::X));
    if shown == record.controller().solo_player() {
        return String::new();
    }
    say!(
        words,
        "whose-lessons",
        name = words.person(&record.solo_player().name)
    )
}

/// The two buttons beside the title: the solo player's seat, and `Players`.
fn people(model: &Model) -> [Button; 2] {
    let mut words = model.words();
    let mark = model.choices.persons_mark();
    words.names[mark as usize] = model.record.solo_player().name.clone();
    let words = &words;
    [
        Button::seat(mark, model.choices, words),
        Button::with_class(say!(words, "players"), model.class(), words),
    ]
}

impl Screen for Learn {
    fn title(&self, model: &Model) -> String {
        say!(model.words(), "learn")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        let next = next_stop(model);
        let stop = match focus {
            Some(button) if button != Button::next_lesson(words).id => {
                let mut stops = Lesson::iter().map(Stop::Lesson).chain([Stop::SixRules]);
                stops.find(|&it| id(it) == button)
            }
            _ => next,
        };
        let person = people(model).into_iter().find(|it| Some(it.id) == focus);
        let opened = stop
            .map(|it| words.stop_name(it))
            .or(person.map(|it| it.name));
        let prompt = match (opened, next) {
            (Some(label), _) => say!(words, "enter-opens", label = label),
            (None, None) => say!(words, "all-learned"),
            (None, Some(_)) => say!(words, "esc-goes-back"),
        };
        Status {
            notice: model.troubles(),
            text: whose_lessons(model),
            prompt,
            mouse_prompt: next.map(|it| say!(words, "next-is", label = words.stop_name(it))),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        next_stop(model).map_or(Button::back(&model.words()).id, id)
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(next_stop(model).map_or_else(Reaction::back, |stop| lesson::open(stop, model)))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let next = next_stop(model);
        let [seat, players] = people(model);
        let back = Button::back(words).primary(next.is_none());
        let next_lesson = Button::next_lesson(words);
        let mut footer = vec![&back];
        footer.extend(next.map(|_| &next_lesson));
        let mut clicked = None;
        page::show(ui, &[footer], |ui| {
            ui.spacing_mut().item_spacing.y = tile::PADDING;
            page::header(ui, &[&seat, &players], |ui| {
                widgets::heading(ui, &self.title(model), HEADING);
            });
            let groups: Vec<Group> = Group::iter().collect();
            page::columns(ui, groups.len(), |ui, index| {
                clicked =
                    section(ui, groups[index], model.record.progress(), next, words).or(clicked);
            });
        });

        if let Some(stop) = clicked {
            Some(lesson::open(stop, model))
        } else if next_lesson.clicked() {
            self.on_enter(model)
        } else if seat.clicked() {
            Some(Reaction::open(SeatScreen::new(
                Seat::Solo,
                model.choices.persons_mark(),
                model,
            )))
        } else if players.clicked() {
            Some(Reaction::open(Players::default()))
        } else {
            back.clicked().then(Reaction::back)
        }
    }
}

/// A group's lessons under its heading. It returns the stop that was clicked.
fn section(
    ui: &mut Ui,
    group: Group,
    progress: &Progress,
    next: Option<Stop>,
    words: &Words,
) -> Option<Stop> {
    let mut clicked = None;
    widgets::subheading(ui, &words.group(group));
    for lesson in Lesson::iter().filter(|it| it.group() == group) {
        if Stop::on_the_way_to(lesson) == Stop::SixRules {
            let image = Image::Icon(Glyph::ListOrdered);
            let idea = Idea::new(
                image,
                say!(words, "six-rules"),
                say!(words, "six-rules-task"),
            );
            clicked = clicked.or(entry(ui, Stop::SixRules, idea, next, words));
        }
        let image = Image::of_lesson(lesson.picture());
        let idea = Idea {
            stars: Some(progress.stars(lesson)),
            ..Idea::new(image, words.lesson(lesson), words.lesson_task(lesson))
        };
        clicked = clicked.or(entry(ui, Stop::Lesson(lesson), idea, next, words));
    }
    ui.add_space(GAP / 2.0);
    clicked
}

/// A stop's button, with a tick if it is finished, and highlighted if it is the `next`.
fn entry(
    ui: &mut Ui,
    stop: Stop,
    mut idea: Idea,
    next: Option<Stop>,
    words: &Words,
) -> Option<Stop> {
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
    let response = tile::show(ui, id(stop), Look::Choice(is_next), |ui| {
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
    response.clicked().then_some(stop)
}

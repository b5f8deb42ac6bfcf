//! A seat's page: who plays this mark?

use egui::{Ui, vec2};

use super::draft::Draft;
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::input::Press;
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::theme::{self, BUTTON_HEIGHT, GAP, LARGE, MARGIN};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::{self, field, icon, page};
use crate::record::{Command, Refusal};
use crate::wording::say;

pub struct Seat {
    mark: Mark,
    draft: Draft,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Type(String),
    Choose(PlayerId),
    Done,
    Cancel,
}

impl Seat {
    pub fn new(mark: Mark, model: &Model) -> Self {
        let seated = model.record.seated(model.choices.seat_for(mark));
        let draft = Draft::new(seated.name.typed());
        Self { mark, draft }
    }

    /// A button for each player, with the mark that they have now.
    fn players(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let roster = model.record.roster();
        let columns: u8 = if theme::is_wide(ui) { 5 } else { 2 };
        let size = vec2(
            (ui.available_width() + GAP) / f32::from(columns) - GAP,
            BUTTON_HEIGHT,
        );
        let players: Vec<PlayerId> = roster.by_name().collect();
        let mut clicked = None;
        for line in players.chunks(columns.into()) {
            ui.horizontal(|ui| {
                for &player in line {
                    let has = |mark: &Mark| model.lineup().player(*mark) == Some(player);
                    let mut button =
                        Button::new(Action::Choose(player), words.person(&roster[player].name))
                            .look(Look::Choice(has(&self.mark)));
                    if let Some(mark) = [self.mark, self.mark.other()].into_iter().find(has) {
                        button = button.icon(mark);
                    }
                    if button.show(ui, size, true).clicked() {
                        clicked = Some(Action::Choose(player));
                    }
                }
            });
        }
        clicked
    }
}

impl Screen for Seat {
    type Action = Action;

    // The text field takes the focus itself, also for someone who uses the mouse.
    fn takes_focus(&self) -> bool {
        false
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "who-plays-mark", mark = self.mark)
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            text: say!(model.words(), "seat-about"),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Done
    }

    fn on_key(&self, press: &Press, _focused: Option<Action>, _model: &Model) -> Option<Action> {
        matches!(press, Press::EnterInField).then_some(Action::Done)
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let words = &model.words();
        let seat = model.choices.seat_for(self.mark);
        let (command, warning) = match action {
            Action::Type(typed) => {
                self.draft = Draft::new(&typed);
                return Ok(self.draft.typed(words));
            }
            Action::Cancel => return Ok(Reaction::back()),
            Action::Choose(player) => (Command::Seat(seat, player), String::new()),
            Action::Done => (
                Command::SeatByName(seat, self.draft.name.clone()),
                self.draft.warning(words),
            ),
        };
        model.record.apply(command)?;
        let seated = Message::spoken(model.who_plays());
        Ok(Reaction::back().saying(seated).adding(&warning, words))
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let footer = vec![
            Button::done(Action::Done, words).primary(true),
            Button::cancel(Action::Cancel, words),
        ];
        let mut text = self.draft.name.typed().to_owned();
        let mut name = None;
        let clicked = page::above_footer(ui, &[footer], |ui, height| {
            let bottom = ui.cursor().top() + height;
            ui.add_space(MARGIN);
            // The field stands above what scrolls, so that its focus never moves the list.
            page::centred(ui, page::width(ui), |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                ui.horizontal(|ui| {
                    icon::add(ui, self.mark, 1.4 * LARGE, theme::palette(ui).text);
                    widgets::heading(ui, &self.title(model), LARGE);
                });
                let label = say!(words, "name-for", mark = self.mark);
                field::focus_if_new(ui, &label);
                name = Some(field::name(ui, &label, &mut text, ""));
            });
            page::scrolling(ui, bottom - ui.cursor().top(), |ui| {
                ui.add_space(GAP / 2.0);
                page::centred(ui, page::width(ui), |ui| self.players(ui, model))
            })
        });
        let name = name?;
        field::keep_focus(ui, &name);
        clicked.or(name.changed().then_some(Action::Type(text)))
    }
}

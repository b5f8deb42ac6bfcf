//! A seat's page: who plays this mark?

use egui::{Id, Ui, vec2};

use super::draft::Draft;
use super::whose_stars::{WhoseStars, take_seat};
use crate::controller::{PlayerId, Seat};
use crate::engine::Mark;
use crate::gui::input::Press;
use crate::gui::model::Model;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Reaction, Screen};
use crate::gui::theme::{self, BUTTON_HEIGHT, GAP, LARGE, MARGIN};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::{self, field, icon, page};
use crate::record::Command;
use crate::wording::say;

pub struct SeatScreen {
    seat: Seat,
    /// The mark that is played from the seat.
    mark: Mark,
    draft: Draft,
}

impl SeatScreen {
    pub fn new(seat: Seat, mark: Mark, model: &Model) -> Self {
        let draft = Draft::new(model.record.seated(seat).name.typed());
        Self { seat, mark, draft }
    }

    /// Seats the player whose name has been typed.
    fn done(&self, model: &mut Model) -> Reaction {
        let words = &model.words();
        let (seat, name) = (self.seat, self.draft.name.clone());
        let reaction = if model.record.would_take_the_guests_stars(seat, &name) {
            Reaction::open(WhoseStars { seat, name })
        } else {
            take_seat(seat, Command::SeatByName(seat, name), Go::Back(1), model)
        };
        reaction.adding(&self.draft.warning(words), words)
    }

    /// The mark that a player has now, on this seat or the other friend's.
    fn mark_of(&self, player: PlayerId, model: &Model) -> Option<Mark> {
        let is_on = |seat: Seat| model.record.controller().player_on(seat) == player;
        if is_on(self.seat) {
            return Some(self.mark);
        }
        let other = self.mark.other();
        (self.seat != Seat::Solo && is_on(Seat::Friend(other))).then_some(other)
    }

    /// A button for each player, with the mark that they have now. It returns the one who was clicked.
    fn players(&self, ui: &mut Ui, model: &Model) -> Option<PlayerId> {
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
                    let mark = self.mark_of(player, model);
                    let mut button = Button::new(words.person(&roster[player].name))
                        .id(Id::unique(("player", player)))
                        .look(Look::Choice(mark == Some(self.mark)));
                    if let Some(mark) = mark {
                        button = button.icon(mark);
                    }
                    if button.show(ui, size, true).clicked() {
                        clicked = Some(player);
                    }
                }
            });
        }
        clicked
    }
}

impl Screen for SeatScreen {
    // The text field takes the focus itself, also for someone who uses the mouse.
    fn takes_focus(&self) -> bool {
        false
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "who-plays-mark", mark = self.mark)
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            text: say!(model.words(), "seat-about"),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::done(&model.words()).id
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.done(model))
    }

    fn on_key(&mut self, press: &Press, _focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        matches!(press, Press::EnterInField).then(|| self.done(model))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let done = Button::done(words).primary(true);
        let cancel = Button::cancel(words);
        let mut text = self.draft.name.typed().to_owned();
        let (field, chosen) = page::above_footer(ui, &[vec![&done, &cancel]], |ui, height| {
            let bottom = ui.cursor().top() + height;
            ui.add_space(MARGIN);
            // The field stands above what scrolls, so that its focus never moves the list.
            let field = page::centred(ui, page::width(ui), |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                ui.horizontal(|ui| {
                    icon::add(ui, self.mark, 1.4 * LARGE, theme::palette(ui).text);
                    widgets::heading(ui, &self.title(model), LARGE);
                });
                let label = say!(words, "name-for", mark = self.mark);
                field::focus_if_new(ui, &label);
                field::name(ui, &label, &mut text, "")
            });
            let chosen = page::scrolling(ui, bottom - ui.cursor().top(), |ui| {
                ui.add_space(GAP / 2.0);
                page::centred(ui, page::width(ui), |ui| self.players(ui, model))
            });
            (field, chosen)
        });
        field::keep_focus(ui, &field);

        if let Some(player) = chosen {
            Some(take_seat(
                self.seat,
                Command::Seat(self.seat, player),
                Go::Back(1),
                model,
            ))
        } else if field.changed() {
            self.draft = Draft::new(&text);
            Some(self.draft.typed(words))
        } else if done.clicked() {
            Some(self.done(model))
        } else {
            cancel.clicked().then(Reaction::back)
        }
    }
}

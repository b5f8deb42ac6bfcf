//! The question before a new name takes over the guest's stars and trophies.

use egui::{Id, Ui};

use crate::controller::Seat;
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Kind, Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::dialog;
use crate::gui::widgets::icon::Glyph;
use crate::players::Name;
use crate::record::Command;
use crate::strategy::Opponent;
use crate::wording::{Words, say};

pub struct WhoseStars {
    pub seat: Seat,
    pub name: Name,
}

/// Gives the record a command that fills a seat. Then it leaves, and tells a screen reader who plays.
pub fn take_seat(seat: Seat, command: Command, leave: Go, model: &mut Model) -> Reaction {
    if let Err(refusal) = model.record.apply(command) {
        return validation::refuse(&refusal, model);
    }
    // With Friend chosen, only Learn leads to the solo player's seat.
    let who = if seat == Seat::Solo && model.choices.opponent == Opponent::Friend {
        model.lesson_words().seated(model.choices.persons_mark())
    } else {
        model.who_plays()
    };
    Reaction::go(leave).saying(Message::spoken(who))
}

fn no_button(words: &Words) -> Button {
    Button::new(say!(words, "start-fresh"))
        .icon(Glyph::UserPlus)
        .primary(true)
}

impl WhoseStars {
    fn text(&self, model: &Model) -> String {
        let words = &model.words();
        say!(
            words,
            "whose-stars-question",
            name = words.person(&self.name.tidied())
        )
    }

    /// Either answer closes the seat's page too.
    fn answer(&self, are_mine: bool, model: &mut Model) -> Reaction {
        let command = if are_mine {
            Command::SeatByName(self.seat, self.name.clone())
        } else {
            Command::AddPlayer(self.seat, self.name.clone())
        };
        take_seat(self.seat, command, Go::Back(2), model)
    }
}

impl Screen for WhoseStars {
    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "whose-stars")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        Status {
            on_screen: self.text(model),
            prompt: say!(model.words(), "esc-goes-back"),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        no_button(&model.words()).id
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.answer(false, model))
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let yes = Button::new(say!(words, "confirm-mine")).icon(Glyph::Check);
        let no = no_button(words);
        let cancel = Button::cancel(words);
        dialog::ask(ui, &self.text(model), &[vec![&yes, &no], vec![&cancel]]);
        if cancel.clicked() {
            return Some(Reaction::back());
        }
        (yes.clicked() || no.clicked()).then(|| self.answer(yes.clicked(), model))
    }
}

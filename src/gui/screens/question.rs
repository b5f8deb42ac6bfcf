//! The question before something that can't be undone.

use egui::{Align2, Area, Frame, Id, Modal, Order, Ui, UiKind, pos2, vec2};

use super::{Kind, Reaction, Screen};
use crate::controller::Reset;
use crate::gui::input::{self, AnyAction, Controls};
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::theme::{self, BODY, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::{drawable_name, row};
use crate::record::{Command, Event};
use crate::wording::say;

const WIDTH: f32 = 300.0;
const HIGHEST: f32 = 220.0;

pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that says yes.
    pub yes: String,
    /// The action of the button that asked.
    pub asker: AnyAction,
    /// The command that a yes gives the record.
    pub command: Command,
    /// What to say once the command is carried out.
    pub done: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Yes,
    Cancel,
}

impl Question {
    pub fn before_reset(reset: Reset, asker: impl input::Action, model: &Model) -> Reaction {
        let words = &model.words();
        let [title, text, done] = match reset {
            Reset::All => [
                say!(words, "reset-scores"),
                if let Some(class) = model.class() {
                    say!(words, "reset-class-question", class = class)
                } else {
                    say!(words, "reset-all-question")
                },
                say!(words, "reset-all-done"),
            ],
            Reset::Tournament => [
                say!(words, "new-tournament"),
                if let Some(class) = model.class() {
                    words.labelled(&class, &say!(words, "new-tournament-question"))
                } else {
                    say!(words, "new-tournament-question")
                },
                say!(words, "new-tournament-done"),
            ],
            Reset::ThisScore => [
                say!(words, "reset-this-score"),
                say!(words, "reset-this-question"),
                say!(words, "reset-this-done"),
            ],
        };
        Reaction::open(Self {
            title,
            text,
            yes: say!(words, "confirm-reset"),
            asker: AnyAction::new(asker),
            command: Command::Reset(reset),
            done,
        })
    }
}

impl Screen for Question {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn title(&self, _model: &Model) -> String {
        self.title.clone()
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        Status {
            on_screen: self.text.clone(),
            prompt: say!(model.words(), "esc-cancels"),
            ..Status::default()
        }
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Cancel
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        match action {
            Action::Yes => match model.record.apply(self.command.clone()) {
                Ok(Event::ClassRemoved) => {
                    model.chosen_player = None;
                    let done = model
                        .words()
                        .sentences([self.done.clone(), model.which_class()]);
                    Reaction::back().saying(Message::new(done).without_status())
                }
                Ok(_) => Reaction::back().saying(Message::new(self.done.clone())),
                Err(refusal) => Reaction::refused(&refusal, model),
            },
            Action::Cancel => Reaction::back(),
        }
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        // The dialog stands in the middle of the window. But if its yes could then lie under the
        // pointer, where one more click would answer it, the dialog stands above the button that
        // asked.
        let centre = ui.content_rect().center();
        let answers = Align2::CENTER_TOP.anchor_size(centre, vec2(WIDTH, HIGHEST / 2.0));
        // The controls behind the dialog are taken off the list, as the focus must not go there.
        let (pivot, place) = match Controls::take(ui).of(&self.asker) {
            Some(asker) if asker.rect.intersects(answers) => {
                (Align2::CENTER_BOTTOM, pos2(centre.x, asker.rect.top()))
            }
            _ => (Align2::CENTER_CENTER, centre),
        };

        let id = Id::unique("question");
        let area = Area::new(id)
            .kind(UiKind::Modal)
            .order(Order::Foreground)
            .pivot(pivot)
            .fixed_pos(place)
            .fade_in(false);
        let frame = Frame::popup(ui.style()).inner_margin(MARGIN);
        let modal = Modal::new(id).area(area).frame(frame).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.vertical_centered(|ui| ui.label(theme::bold(drawable_name(&self.text), BODY)));
            ui.add_space(MARGIN / 2.0);
            let cancel = Button::cancel(Action::Cancel, &model.words()).primary(true);
            row::show(
                ui,
                &[vec![
                    Button::new(Action::Yes, self.yes.clone()).icon(Glyph::Check),
                    cancel,
                ]],
            )
        });
        modal.inner
    }
}

//! Asks for a new player's name, or for another name for a player or a class.

use egui::{Id, Ui};

use super::draft::Draft;
use crate::controller::PlayerId;
use crate::gui::input::Press;
use crate::gui::model::Model;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Kind, Reaction, Screen};
use crate::gui::theme::{COLUMN, HEADING, MARGIN};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::{self, field, page, row};
use crate::players::Name;
use crate::record::Command;
use crate::wording::say;

pub struct Naming {
    subject: Subject,
    draft: Draft,
}

/// Who or what gets the name.
#[derive(Clone, Copy)]
enum Subject {
    NewPlayer,
    Player(PlayerId),
    OpenClass,
}

impl Naming {
    pub fn new_player() -> Self {
        Self::of(Subject::NewPlayer, &Name::default())
    }

    pub fn player(player: PlayerId, model: &Model) -> Self {
        Self::of(Subject::Player(player), &model.record.roster()[player].name)
    }

    pub fn class(name: &Name) -> Self {
        Self::of(Subject::OpenClass, name)
    }

    fn of(subject: Subject, name: &Name) -> Self {
        let draft = Draft::new(name.typed());
        Self { subject, draft }
    }

    fn done(&self, model: &mut Model) -> Reaction {
        let name = self.draft.name.clone();
        let command = match self.subject {
            Subject::NewPlayer => {
                Command::AddPlayer(model.record.newcomers_seat(model.choices.opponent), name)
            }
            Subject::Player(player) => Command::Rename(player, name),
            Subject::OpenClass => Command::RenameClass(name),
        };
        if let Err(refusal) = model.record.apply(command) {
            return validation::refuse(&refusal, model);
        }
        // What the guest's page showed now belongs to the new player, so that page closes too.
        let was_the_guest = matches!(self.subject, Subject::Player(PlayerId::GUEST));
        let words = &model.words();
        Reaction::go(Go::Back(1 + usize::from(was_the_guest)))
            .adding(&self.draft.warning(words), words)
    }
}

impl Screen for Naming {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    // The text field takes the focus itself, also for someone who uses the mouse.
    fn takes_focus(&self) -> bool {
        false
    }

    fn title(&self, model: &Model) -> String {
        match self.subject {
            Subject::NewPlayer => say!(model.words(), "new-player"),
            Subject::Player(_) | Subject::OpenClass => say!(model.words(), "rename"),
        }
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            text: match self.subject {
                Subject::NewPlayer => say!(words, "new-player-about"),
                Subject::Player(_) => say!(words, "rename-about"),
                Subject::OpenClass => say!(words, "rename-class-about"),
            },
            prompt: if focus.is_none_or(|it| it == Button::done(words).id) {
                say!(words, "enter-goes-on")
            } else {
                String::new()
            },
            mouse_prompt: Some(String::new()),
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
        ui.add_space(MARGIN);
        let field = page::centred(ui, COLUMN.min(page::width(ui)), |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
            let label = say!(words, "name");
            field::focus_if_new(ui, &label);
            let field = field::name(ui, &label, &mut text, "");
            row::show(ui, &[vec![&done, &cancel]]);
            field
        });
        field::keep_focus(ui, &field);

        if field.changed() {
            self.draft = Draft::new(&text);
            Some(self.draft.typed(words))
        } else if done.clicked() {
            Some(self.done(model))
        } else {
            cancel.clicked().then(Reaction::back)
        }
    }
}

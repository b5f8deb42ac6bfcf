//! Asks for a new player's name, or for another name for a player or a class.

use egui::Ui;

use super::draft::Draft;
use crate::controller::PlayerId;
use crate::gui::input::Press;
use crate::gui::model::Model;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Kind, Reaction, Screen};
use crate::gui::theme::{COLUMN, HEADING, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::{self, field, page, row};
use crate::players::Name;
use crate::record::{Command, Refusal};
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Type(String),
    Done,
    Cancel,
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

    fn command(&self, model: &Model) -> Command {
        let name = self.draft.name.clone();
        match self.subject {
            Subject::NewPlayer => Command::AddPlayer(name, model.choices.opponent),
            Subject::Player(player) => Command::Rename(player, name),
            Subject::OpenClass => Command::RenameClass(name),
        }
    }
}

impl Screen for Naming {
    type Action = Action;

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

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            text: match self.subject {
                Subject::NewPlayer => say!(words, "new-player-about"),
                Subject::Player(_) => say!(words, "rename-about"),
                Subject::OpenClass => say!(words, "rename-class-about"),
            },
            prompt: match enter {
                Some(Action::Done) => say!(words, "enter-goes-on"),
                _ => String::new(),
            },
            mouse_prompt: Some(String::new()),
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
        Ok(match action {
            Action::Type(typed) => {
                self.draft = Draft::new(&typed);
                self.draft.typed(words)
            }
            Action::Done => {
                model.record.apply(self.command(model))?;
                // What the guest's page showed now belongs to the new player, so that page closes too.
                let was_the_guest = matches!(self.subject, Subject::Player(PlayerId::GUEST));
                Reaction::go(Go::Back(1 + usize::from(was_the_guest)))
                    .adding(&self.draft.warning(words), words)
            }
            Action::Cancel => Reaction::back(),
        })
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let buttons = vec![
            Button::done(Action::Done, words).primary(true),
            Button::cancel(Action::Cancel, words),
        ];
        ui.add_space(MARGIN);
        page::centred(ui, COLUMN.min(page::width(ui)), |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
            let mut text = self.draft.name.typed().to_owned();
            let label = say!(words, "name");
            field::focus_if_new(ui, &label);
            let field = field::name(ui, &label, &mut text, "");
            let clicked = row::show(ui, &[buttons]);
            field::keep_focus(ui, &field);
            clicked.or(field.changed().then_some(Action::Type(text)))
        })
    }
}

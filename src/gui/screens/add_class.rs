//! Asks for a class's list, and shows who will be added while it is typed or pasted.

use std::mem;

use egui::{Response, Ui};

use super::draft::Draft;
use super::{Kind, Reaction, Screen};
use crate::gui::message::Message;
use crate::gui::model::{ClassDraft, Model};
use crate::gui::status::Status;
use crate::gui::theme::{COLUMN, GAP, HEADING, MARGIN};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::{self, field, page, preview};
use crate::players::{BadList, Intake, Roster};
use crate::record::{Command, Event, Refusal};
use crate::wording::say;

/// From this width of the window, the preview stands beside the fields and not under them.
const LEAST_FOR_TWO: f32 = 580.0;
/// The page scrolls rather than make the list or its preview lower than this.
const LEAST_BOX: f32 = 84.0;

/// The two fields' texts are in the model. `AddClass` holds what was read from those texts.
pub struct AddClass {
    intake: Intake,
    /// What `Done` gives the record, or why the record would refuse that.
    command: Result<Command, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    TypeClass(String),
    TypeList(String),
    Done,
    Cancel,
}

impl AddClass {
    pub fn new(model: &Model) -> Self {
        // Left empty, `Class name` means the open class.
        let class = Some(model.class_draft.class.clone()).filter(|it| it.shown().is_some());
        let nobody = Roster::default();
        let roster = match &class {
            Some(name) => model
                .record
                .find_class(name)
                .map_or(&nobody, |it| it.roster),
            None => model.record.roster(),
        };
        match roster.intake(&model.class_draft.list) {
            Ok(intake) => {
                let names = intake.new_names();
                let command = Command::AddClass { class, names };
                // `command` is tried on a copy, so that a refusal can be shown before `Done` is pressed.
                let tried = model.record.clone().apply(command.clone());
                Self {
                    intake,
                    command: tried.and(Ok(command)),
                }
            }
            Err(why) => Self {
                intake: Intake::default(),
                command: Err(why.into()),
            },
        }
    }

    /// How many players `Done` adds.
    fn count(&self) -> usize {
        match &self.command {
            Ok(Command::AddClass { names, .. }) => names.len(),
            _ => 0,
        }
    }

    /// Reads the fields anew. A screen reader is told only if that changes how many will be added,
    /// or why none will, so that it doesn't talk over the typing.
    fn update(&mut self, model: &Model) -> Reaction {
        let old = mem::replace(self, Self::new(model));
        if old.count() == self.count() && old.command.err() == self.command.clone().err() {
            Reaction::silent()
        } else {
            Reaction::tell_status()
        }
    }

    fn add(&self, model: &mut Model) -> Reaction {
        let words = &model.words();
        match self.command.clone().and_then(|it| model.record.apply(it)) {
            Ok(event) => {
                model.class_draft = ClassDraft::default();

                let added = match event {
                    Event::ClassAdded(players) => say!(words, "class-added", count = players.len()),
                    _ => String::new(),
                };
                Reaction::back().saying(Message::new(added).without_status())
            }
            Err(refusal) => {
                Reaction::refused(&refusal, model).adding(&say!(words, "class-refused"), words)
            }
        }
    }

    fn show_preview(&self, ui: &mut Ui, bottom: f32, model: &Model) {
        let words = &model.words();
        let caption = say!(words, "will-be-added", count = self.count());
        widgets::subheading(ui, &caption);
        let height = LEAST_BOX.max(bottom - ui.cursor().top());
        preview::show(ui, &caption, &self.intake.entries, height, words);
    }
}

/// Draws the two fields, down to a `bottom`, and returns the one for the names and what was typed.
fn show_fields(ui: &mut Ui, bottom: f32, model: &Model) -> (Response, Option<Action>) {
    let mut action = None;
    let words = &model.words();
    let mut class = model.class_draft.class.typed().to_owned();
    let hint = say!(words, "class-name-hint");
    if field::name(ui, &say!(words, "class-name"), &mut class, &hint).changed() {
        action = Some(Action::TypeClass(class));
    }
    let mut list = model.class_draft.list.clone();
    let label = say!(words, "names");
    field::focus_if_new(ui, &label);
    let height = |top: f32| LEAST_BOX.max(bottom - top);
    // One character over the limit is enough to say that the text is too long.
    let field = field::list(ui, &label, &mut list, Intake::LONGEST_LIST + 1, height);
    if field.changed() {
        action = Some(Action::TypeList(list));
    }
    (field, action)
}

impl Screen for AddClass {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    // The field for the names takes the focus, also for someone who uses the mouse.
    fn takes_focus(&self) -> bool {
        false
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "add-class")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        let mut status = Status {
            text: words.left_out(self.intake.left_out),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        };
        match &self.command {
            Ok(_) => status.prompt = say!(words, "tab-to-done"),
            Err(Refusal::List(BadList::NobodyNew)) => {}
            Err(refusal) => status.text = validation::message(refusal, model).shown,
        }
        if status.text.is_empty() {
            status.text = say!(words, "add-class-about");
        }
        if !model.class_draft.list.is_empty() {
            status.on_screen = words.stop(&say!(words, "will-be-added", count = self.count()));
        }
        status
    }

    fn first_focus(&self, _model: &Model) -> Action {
        Action::Done
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        match action {
            Action::TypeClass(typed) => {
                let draft = Draft::new(&typed);
                model.class_draft.class = draft.name.clone();
                let words = &model.words();
                self.update(model).adding(&draft.warning(words), words)
            }
            Action::TypeList(list) => {
                model.class_draft.list = list;
                self.update(model)
            }
            Action::Done => self.add(model),
            Action::Cancel => Reaction::back(),
        }
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let words = &model.words();
        let footer = vec![
            Button::done(Action::Done, words).primary(true),
            Button::cancel(Action::Cancel, words),
        ];
        let has_two_columns = ui.available_width() >= LEAST_FOR_TWO;
        let width = if has_two_columns {
            2.5 * COLUMN
        } else {
            COLUMN
        };
        let width = width.min(ui.available_width() - 2.0 * MARGIN);
        let mut fields = None;
        let clicked = page::above_footer(ui, &[footer], |ui, height| {
            page::scrolling(ui, height, |ui| {
                let top = ui.cursor().top();
                let bottom = top + height - GAP / 2.0;
                ui.add_space(MARGIN);
                page::centred(ui, width, |ui| {
                    ui.spacing_mut().item_spacing = egui::vec2(MARGIN, GAP / 2.0);
                    widgets::heading(ui, &self.title(model), HEADING);
                    if has_two_columns {
                        ui.columns_const(|[left, right]| {
                            fields = Some(show_fields(left, bottom, model));
                            self.show_preview(right, bottom, model);
                        });
                    } else {
                        fields = Some(show_fields(ui, top + 0.62 * height, model));
                        self.show_preview(ui, bottom, model);
                    }
                });
            });
            None
        });
        let (list, typed) = fields?;
        field::keep_focus(ui, &list);
        clicked.or(typed)
    }
}

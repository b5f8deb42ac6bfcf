//! Asks for a class's list, and shows who will be added while it is typed or pasted.

mod page;
mod ticks;

use std::mem;

use egui::{Id, Ui};

use crate::gui::input::{self, Press};
use crate::gui::model::{ClassDraft, Model};
use crate::gui::players::draft::Draft;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Kind, Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::field;
use crate::players::{Name, Roster};
use crate::record::{Command, Refusal};
use crate::register::{BadList, Column, Entry, Intake};
use crate::wording::say;
use page::Form;

/// The two fields' texts and the ticks are in the model. This holds what follows from them.
pub struct AddClass {
    intake: Intake,
    /// Whether `Every cell is a name` is ticked, if the list has that check box.
    every_cell: Option<bool>,
    columns: Vec<Column>,
    entries: Vec<Entry>,
    /// What `Done` gives the record, or why the record would refuse that.
    command: Result<Command, Refusal>,
    /// How many will be added and where, or why none will.
    outlook: String,
    /// Whether `Paste` has just added text, so that the caret should go to its end.
    has_pasted: bool,
}

impl AddClass {
    pub fn new(model: &Model) -> Self {
        let (record, draft) = (&model.record, &model.class_draft);
        // Left empty, `Class name` means the open class.
        let class = Some(draft.class.tidied()).filter(|it| it.shown().is_some());
        let (name, roster) = match class.as_ref().map(|it| record.find_class(it)) {
            None => (record.class_name(), Some(record.roster())),
            Some(Some(known)) => (Some(&known.name), Some(&known.roster)),
            Some(None) => (class.as_ref(), None),
        };
        let (intake, unread) = match Intake::read(&draft.list) {
            Ok(intake) => (intake, None),
            Err(why) => (Intake::default(), Some(why)),
        };
        let entries = intake.entries(&draft.ticks, roster.unwrap_or(&Roster::default()));
        let names: Vec<Name> = entries
            .iter()
            .filter(|it| it.is_ticked)
            .map(|it| it.name.clone())
            .collect();
        let outlook =
            model
                .words()
                .will_be_added(names.len(), name, roster.map(|it| it.named().count()));
        let command = Command::AddClass { class, names };
        // The command is tried on a copy, so that a refusal can be shown before `Done` is pressed.
        let command = match unread {
            Some(why) => Err(why.into()),
            None => record.clone().apply(command.clone()).and(Ok(command)),
        };
        Self {
            every_cell: intake.every_cell(&draft.ticks),
            columns: intake.columns(&draft.ticks),
            outlook: match &command {
                Ok(_) => outlook,
                Err(Refusal::List(BadList::NobodyNew)) if entries.is_empty() => {
                    say!(model.words(), "add-class-about")
                }
                Err(refusal) => validation::message(refusal, model).shown,
            },
            intake,
            entries,
            command,
            has_pasted: false,
        }
    }

    /// Reads the fields anew. A screen reader is told only if that changes the outlook.
    fn update(&mut self, model: &Model) -> Reaction {
        let old = mem::replace(self, Self::new(model));
        if old.outlook == self.outlook {
            Reaction::silent()
        } else {
            Reaction::tell_status()
        }
    }

    /// Adds the clipboard's text under the list. It begins on a new line, so that no two names are joined.
    fn paste(&mut self, text: &str, model: &mut Model) -> Reaction {
        if text.trim().is_empty() {
            return Reaction::refuse(say!(model.words(), "nothing-to-paste"));
        }
        let list = &mut model.class_draft.list;
        if !list.is_empty() && !list.ends_with('\n') {
            list.push('\n');
        }
        let room = (Intake::LONGEST + 1).saturating_sub(list.chars().count());
        list.extend(text.chars().take(room));
        let reaction = self.update(model);
        self.has_pasted = true;
        reaction
    }

    fn tick_row(&mut self, index: usize, model: &mut Model) -> Reaction {
        let entry = &self.entries[index];
        if !entry.verdict.can_be_ticked() {
            return Reaction::refuse(model.words().verdict(entry.verdict));
        }
        self.intake
            .tick_row(index, !entry.is_ticked, &mut model.class_draft.ticks);
        self.update(model)
    }

    fn add(&self, model: &mut Model) -> Reaction {
        let words = &model.words();
        match self.command.clone().and_then(|it| model.record.apply(it)) {
            Ok(_) => {
                model.class_draft = ClassDraft::default();
                let count = self.entries.iter().filter(|it| it.is_ticked).count();
                let added = say!(words, "class-added", count = count);
                Reaction::back().saying(Message::new(added).without_status())
            }
            Err(refusal) => Reaction::refusing(validation::message(&refusal, model))
                .adding(&say!(words, "class-refused"), words),
        }
    }
}

impl Screen for AddClass {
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

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let adds = focus.is_none_or(|it| it == self.first_focus(model)) && self.command.is_ok();
        let prompt = adds.then(|| say!(model.words(), "tab-to-done"));
        Status {
            text: self.outlook.clone(),
            prompt: prompt.unwrap_or_default(),
            mouse_prompt: Some(String::new()),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::done(&model.words()).id
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.add(model))
    }

    fn on_key(&mut self, press: &Press, _focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        match press {
            Press::Clipboard(text) => Some(self.paste(text, model)),
            _ => None,
        }
    }

    /// Space switches a check box, and Enter doesn't. So `Done` is never fifty Tabs away.
    fn takes_enter_from(&self, button: Id, _model: &Model) -> bool {
        button == ticks::every_cell_id()
            || self.columns.iter().any(|it| ticks::column_id(it) == button)
            || (0..self.entries.len()).any(|it| ticks::row_id(it) == button)
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &model.words();
        let done = Button::done(words).primary(true);
        let cancel = Button::cancel(words);
        if mem::take(&mut self.has_pasted) {
            field::focus_at_end(ui, &say!(words, "names"));
        }
        let form = Form::show(ui, vec![&done, &cancel], self, model);
        let draft = &mut model.class_draft;

        if let Some(typed) = form.typed_class {
            let typed = Draft::new(&typed);
            draft.class = typed.name.clone();
            Some(self.update(model).adding(&typed.warning(words), words))
        } else if let Some(list) = form.typed_list {
            draft.list = list;
            Some(self.update(model))
        } else if form.clicked_every_cell {
            self.intake.switch_every_cell(&mut draft.ticks);
            Some(self.update(model))
        } else if let Some(column) = form.clicked_column {
            draft.ticks.switch(column);
            Some(self.update(model))
        } else if let Some(index) = form.clicked_row {
            Some(self.tick_row(index, model))
        } else if form.paste.clicked() {
            input::ask_for_clipboard(ui);
            None
        } else if ui.input(|input| !input.raw.dropped_files.is_empty()) {
            Some(Reaction::refuse(say!(words, "dropped-file")))
        } else if done.clicked() {
            Some(self.add(model))
        } else {
            cancel.clicked().then(Reaction::back)
        }
    }
}

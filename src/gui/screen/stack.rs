//! The screens that are open, whatever their types, from the start screen to the one in view.

use std::any::TypeId;

use egui::Ui;

use super::status::Status;
use super::{Closing, Kind, Reaction, Screen};
use crate::gui::game::start::Start;
use crate::gui::input::{AnyAction, Press};
use crate::gui::model::Model;
use crate::gui::validation;
use crate::wording::KeyName;

#[derive(Default)]
pub struct Stack {
    start: Start,
    above: Vec<Box<dyn AnyScreen>>,
}

impl Stack {
    pub fn top(&self) -> &dyn AnyScreen {
        self.above.last().map_or(&self.start, Box::as_ref)
    }

    pub fn top_mut(&mut self) -> &mut dyn AnyScreen {
        self.above.last_mut().map_or(&mut self.start, Box::as_mut)
    }

    pub fn is_at_start(&self) -> bool {
        self.above.is_empty()
    }

    /// Returns how many screens are then behind the new one.
    pub fn open(&mut self, screen: Box<dyn AnyScreen>, closing: Closing) -> usize {
        match closing {
            Closing::None => {}
            Closing::ThisOne => self.close(),
            Closing::AllButStart => self.above.clear(),
        }
        self.above.push(screen);
        self.above.len()
    }

    pub fn close(&mut self) {
        self.above.pop();
    }

    pub fn show(&self, ui: &mut Ui, model: &Model) -> Option<AnyAction> {
        if let [.., behind, top] = &self.above[..]
            && top.kind() == Kind::Dialog
        {
            behind.show(ui, model);
        }
        self.top().show(ui, model)
    }
}

/// A [`Screen`] without the type of its actions, so that screens of all types can share a stack.
/// Each method but `action_for` is the `Screen` item of the same name.
pub trait AnyScreen {
    /// The action for a key, if it means anything here.
    fn action_for(
        &self,
        press: &Press,
        focused: Option<&AnyAction>,
        model: &Model,
    ) -> Option<AnyAction>;
    fn react(&mut self, action: &AnyAction, model: &mut Model) -> Option<Reaction>;
    fn kind(&self) -> Kind;
    fn takes_focus(&self) -> bool;
    fn title(&self, model: &Model) -> String;
    fn status(&self, focused: Option<&AnyAction>, model: &Model) -> Status;
    fn first_focus(&self, model: &Model) -> AnyAction;
    fn invalid_key(&self, key: &KeyName, model: &Model) -> String;
    fn computers_move(&self, model: &Model) -> Option<AnyAction>;
    fn show(&self, ui: &mut Ui, model: &Model) -> Option<AnyAction>;
    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

impl<S: Screen> AnyScreen for S {
    fn action_for(
        &self,
        press: &Press,
        focused: Option<&AnyAction>,
        model: &Model,
    ) -> Option<AnyAction> {
        let focused = focused.and_then(AnyAction::get);
        let action = match press {
            Press::Enter => self.on_enter(focused, model),
            Press::Space => self.on_key(press, focused.clone(), model).or(focused),
            key => self.on_key(key, focused, model),
        };
        action.map(AnyAction::new)
    }

    fn react(&mut self, action: &AnyAction, model: &mut Model) -> Option<Reaction> {
        let reaction = Screen::react(self, action.get()?, model);
        Some(reaction.unwrap_or_else(|it| Reaction::refusing(validation::message(&it, model))))
    }

    fn kind(&self) -> Kind {
        Screen::kind(self)
    }

    fn takes_focus(&self) -> bool {
        Screen::takes_focus(self)
    }

    fn title(&self, model: &Model) -> String {
        Screen::title(self, model)
    }

    fn status(&self, focused: Option<&AnyAction>, model: &Model) -> Status {
        let enter = self.on_enter(focused.and_then(AnyAction::get), model);
        Screen::status(self, enter, model)
    }

    fn first_focus(&self, model: &Model) -> AnyAction {
        AnyAction::new(Screen::first_focus(self, model))
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        Screen::invalid_key(self, key, model)
    }

    fn computers_move(&self, model: &Model) -> Option<AnyAction> {
        Screen::computers_move(self, model).map(AnyAction::new)
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<AnyAction> {
        // An id of its own gives each screen its own scroll position.
        let shown = ui.push_id(TypeId::of::<S>(), |ui| Screen::show(self, ui, model));
        shown.inner.map(AnyAction::new)
    }
}

//! The screens that are open, whatever their types, from the start screen to the one in view.

use std::any::TypeId;

use egui::Ui;

use super::start::Start;
use super::{Kind, Screen};
use crate::gui::input::{AnyAction, Press};
use crate::gui::model::Model;
use crate::gui::reply::Reply;
use crate::gui::status::Status;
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

    pub fn open(&mut self, screen: Box<dyn AnyScreen>) {
        self.above.push(screen);
    }

    pub fn close(&mut self) {
        self.above.pop();
    }

    pub fn quit(&mut self, model: &mut Model) {
        for screen in &mut self.above {
            screen.quit(model);
        }
    }

    pub fn show(&self, ui: &mut Ui, model: &Model) {
        if let [.., behind, top] = &self.above[..]
            && top.kind() == Kind::Dialog
        {
            behind.draw(ui, model);
        }
        self.top().draw(ui, model);
    }
}

/// A [`Screen`] as the app sees it, without the type of its actions.
pub trait AnyScreen {
    fn kind(&self) -> Kind;
    fn takes_focus(&self) -> bool;
    fn name(&self, model: &Model) -> String;
    fn standing(&self, focused: Option<&AnyAction>, model: &Model) -> Status;
    fn first_focus(&self, model: &Model) -> AnyAction;
    /// The reply to a press, if it means anything here.
    fn press(
        &mut self,
        press: &Press,
        focused: Option<&AnyAction>,
        model: &mut Model,
    ) -> Option<Reply>;
    fn refuse(&self, key: &KeyName, model: &Model) -> Reply;
    fn waits_for(&self, model: &Model) -> Option<AnyAction>;
    fn quit(&mut self, model: &mut Model);
    fn draw(&self, ui: &mut Ui, model: &Model);
}

impl<S: Screen> AnyScreen for S {
    fn kind(&self) -> Kind {
        S::KIND
    }

    fn takes_focus(&self) -> bool {
        S::TAKES_FOCUS
    }

    fn name(&self, model: &Model) -> String {
        self.title(model)
    }

    fn standing(&self, focused: Option<&AnyAction>, model: &Model) -> Status {
        self.status(
            self.on_enter(focused.and_then(AnyAction::get), model),
            model,
        )
    }

    fn first_focus(&self, model: &Model) -> AnyAction {
        AnyAction::new(self.home(model))
    }

    fn press(
        &mut self,
        press: &Press,
        focused: Option<&AnyAction>,
        model: &mut Model,
    ) -> Option<Reply> {
        let focused = focused.and_then(AnyAction::get);
        let action = match press {
            Press::Click(action) => action.get(),
            Press::Enter => self.on_enter(focused, model),
            Press::Space => focused,
            key => self.on_key(key, model),
        };
        Some(self.answer(action?, model))
    }

    fn refuse(&self, key: &KeyName, model: &Model) -> Reply {
        Reply::refuse(self.refusal(key, model))
    }

    fn waits_for(&self, model: &Model) -> Option<AnyAction> {
        self.computers_move(model).map(AnyAction::new)
    }

    fn quit(&mut self, model: &mut Model) {
        self.on_quit(model);
    }

    fn draw(&self, ui: &mut Ui, model: &Model) {
        // Each screen scrolls by itself.
        ui.push_id(TypeId::of::<S>(), |ui| self.show(ui, model));
    }
}

//! Each screen has its own enum of actions. `AnyAction` carries a value of any of them, so that the
//! app and the focus need to know no screen.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use egui::Id;

pub trait Action: Any + Clone + Debug + Hash + Send + Sync {}

impl<A: Any + Clone + Debug + Hash + Send + Sync> Action for A {}

#[derive(Clone, Debug)]
pub struct AnyAction {
    /// Equal actions have equal ids. A button takes this as its egui id, and so keeps the focus
    /// when it moves.
    pub id: Id,
    value: Arc<dyn Any + Send + Sync>,
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl AnyAction {
    pub fn new<A: Action>(action: A) -> Self {
        Self {
            id: Id::unique((TypeId::of::<A>(), &action)),
            value: Arc::new(action),
        }
    }

    pub fn get<A: Action>(&self) -> Option<A> {
        self.value.downcast_ref().cloned()
    }
}

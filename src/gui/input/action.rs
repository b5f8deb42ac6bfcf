//! Each screen has a type of its own for what its buttons ask. This carries any of them.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use egui::Id;

pub trait Action: Any + Clone + Debug + Hash + Send + Sync {}

impl<A: Any + Clone + Debug + Hash + Send + Sync> Action for A {}

#[derive(Clone, Debug)]
pub struct AnyAction {
    /// The same for the same action of the same screen.
    pub id: Id,
    value: Arc<dyn Any + Send + Sync>,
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

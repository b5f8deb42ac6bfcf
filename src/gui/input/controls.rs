//! A screen's controls in the order drawn: which is at a place, and where the focus goes next.

use egui::accesskit::NodeId;
use egui::{Context, Id, Pos2, Rect, Response, Vec2};

use super::AnyAction;

/// Tab, Shift+Tab or an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Next,
    Previous,
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub struct Control {
    pub id: Id,
    /// What pressing it does. A text that is only there to be read has none.
    pub action: Option<AnyAction>,
    pub rect: Rect,
    /// The visible part of the scroll area that the control is in. Only there can it be clicked.
    view: Rect,
}

impl Control {
    pub fn new(response: &Response, action: Option<AnyAction>, view: Rect) -> Self {
        Self {
            id: response.id,
            action,
            rect: response.rect,
            view,
        }
    }

    pub fn focus(&self, ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(self.id));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    all: Vec<Control>,
    /// Whether the screen is higher than the window.
    pub scrolls: bool,
    /// The screen's text field of many lines, if it has one. That field gets Enter, Up and Down.
    pub(super) lines: Option<Id>,
}

impl Controls {
    pub(super) fn push(&mut self, control: Control) {
        self.all.push(control);
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn of(&self, action: &AnyAction) -> Option<&Control> {
        let does =
            |control: &&Control| control.action.as_ref().is_some_and(|it| it.id == action.id);
        self.all.iter().find(does)
    }

    pub(super) fn of_node(&self, node: NodeId) -> Option<&Control> {
        self.all.iter().find(|it| it.id.accesskit_id() == node)
    }

    pub(super) fn at(&self, place: Pos2) -> Option<&Control> {
        self.all
            .iter()
            .find(|it| it.rect.intersect(it.view).contains(place))
    }

    /// The control with the focus. egui keeps that, and a screen reader can move it.
    pub fn focused(&self, ctx: &Context) -> Option<&Control> {
        let id = ctx.memory(egui::Memory::focused)?;
        self.all.iter().find(|control| control.id == id)
    }

    pub fn focused_action(&self, ctx: &Context) -> Option<AnyAction> {
        self.focused(ctx)?.action.clone()
    }

    /// Tab wraps around, and an arrow stops at the edge. With no focus, an arrow goes to `first`.
    pub fn move_focus(&self, ctx: &Context, step: Step, first: &AnyAction) {
        let next = match (step, self.focused(ctx)) {
            (Step::Next, from) => after(self.all.iter(), from),
            (Step::Previous, from) => after(self.all.iter().rev(), from),
            (_, None) => self.of(first),
            (Step::Up, Some(from)) => self.beside(from, Vec2::UP),
            (Step::Down, Some(from)) => self.beside(from, Vec2::DOWN),
            (Step::Left, Some(from)) => self.beside(from, Vec2::LEFT),
            (Step::Right, Some(from)) => self.beside(from, Vec2::RIGHT),
        };
        if let Some(control) = next {
            control.focus(ctx);
        }
    }

    /// The nearest control in a direction, and of several the one most in line. A control in the
    /// same scroll area comes first. Otherwise Down would jump to the footer's buttons, and skip
    /// the part of the page that is scrolled out of view.
    fn beside(&self, from: &Control, direction: Vec2) -> Option<&Control> {
        let along = direction.abs();
        let across = direction.rot90().abs();
        let distances = self.all.iter().filter_map(|control| {
            let offset = control.rect.center() - from.rect.center();
            let reach = (control.rect.size() + from.rect.size()) / 2.0;
            let gap = (offset.dot(direction) - reach.dot(along)).round();
            let aside = offset.dot(across).abs();
            let distance = (control.view != from.view, gap, aside);
            (gap >= 0.0 && aside < reach.dot(across)).then_some((distance, control))
        });
        let nearest = distances.reduce(|a, b| if b.0 < a.0 { b } else { a });
        nearest.map(|(_, control)| control)
    }
}

fn after<'a>(
    mut order: impl Iterator<Item = &'a Control> + Clone,
    from: Option<&Control>,
) -> Option<&'a Control> {
    let from = from.map(|control| control.id);
    let mut rest = order.clone().skip_while(|other| Some(other.id) != from);
    rest.nth(1).or_else(|| order.next())
}

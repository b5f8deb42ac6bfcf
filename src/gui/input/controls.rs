//! A screen's controls in the order drawn: which is at a place, and where the focus goes next.

use egui::accesskit::NodeId;
use egui::{Context, Id, Pos2, Rect, Response, Vec2};

use crate::gui::action::Action;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub id: Id,
    /// What pressing it does. A text that is only there to be read has none.
    pub action: Option<Action>,
    pub rect: Rect,
    /// What can be seen of the area that it scrolls in.
    view: Rect,
}

impl Control {
    pub fn new(response: &Response, action: Option<Action>, view: Rect) -> Self {
        Self {
            id: response.id,
            action,
            rect: response.rect,
            view,
        }
    }

    pub fn focus(self, ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(self.id));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Controls(Vec<Control>);

impl Controls {
    pub(super) fn push(&mut self, control: Control) {
        self.0.push(control);
    }

    fn find(&self, test: impl Fn(&Control) -> bool) -> Option<Control> {
        self.0.iter().copied().find(test)
    }

    pub fn of(&self, action: Action) -> Option<Control> {
        self.find(|control| control.action == Some(action))
    }

    pub(super) fn of_node(&self, node: NodeId) -> Option<Action> {
        self.find(|control| control.id.accesskit_id() == node)?
            .action
    }

    pub(super) fn at(&self, place: Pos2) -> Option<Control> {
        self.find(|control| control.rect.intersect(control.view).contains(place))
    }

    /// The control with the focus. egui keeps that, and a screen reader can move it.
    pub fn focused(&self, ctx: &Context) -> Option<Control> {
        let id = ctx.memory(egui::Memory::focused)?;
        self.find(|control| control.id == id)
    }

    /// Where a step leads. Tab goes round. An arrow stops at the edge, and begins at `home`.
    pub fn step(&self, from: Option<Control>, step: Step, home: Action) -> Option<Control> {
        let direction = match step {
            Step::Next => return after(self.0.iter(), from),
            Step::Previous => return after(self.0.iter().rev(), from),
            Step::Up => Vec2::UP,
            Step::Down => Vec2::DOWN,
            Step::Left => Vec2::LEFT,
            Step::Right => Vec2::RIGHT,
        };
        from.map_or_else(|| self.of(home), |from| self.beside(from, direction))
    }

    /// The nearest control in a direction, and of several the one most in line. Those that
    /// scroll with this one come first, or the buttons below a page would hide the rest of it.
    fn beside(&self, from: Control, direction: Vec2) -> Option<Control> {
        let (along, across) = (direction.abs(), direction.rot90().abs());
        let distances = self.0.iter().filter_map(|&control| {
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
    from: Option<Control>,
) -> Option<Control> {
    let mut rest = order.clone().skip_while(|&&other| Some(other) != from);
    rest.nth(1).or_else(|| order.next()).copied()
}

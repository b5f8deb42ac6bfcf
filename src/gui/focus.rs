//! Moves the keyboard focus among a screen's controls.

use egui::Context;

use super::action::Action;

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

/// What a screen offers, row by row as it is drawn.
#[derive(Debug)]
pub struct Controls {
    pub rows: Vec<Vec<Action>>,
    /// Where the focus goes on the first arrow, and when the control that had it is gone.
    pub home: Action,
}

impl Controls {
    pub fn all(&self) -> impl Iterator<Item = Action> {
        self.rows.iter().flatten().copied()
    }

    /// The control with the focus. egui keeps that, and a screen reader can move it.
    pub fn focused(&self, ctx: &Context) -> Option<Action> {
        let id = ctx.memory(egui::Memory::focused)?;
        self.all().find(|action| action.id() == id)
    }

    /// Where a step leads. Tab goes round, and an arrow stops at the edge.
    pub fn step(&self, from: Option<Action>, step: Step) -> Option<Action> {
        let next = |order: Vec<Action>| {
            let after = order.iter().position(|&action| Some(action) == from);
            order
                .get(after.map_or(0, |i| (i + 1) % order.len()))
                .copied()
        };
        let (down, right): (isize, isize) = match step {
            Step::Next => return next(self.all().collect()),
            Step::Previous => return next(self.rows.concat().into_iter().rev().collect()),
            Step::Up => (-1, 0),
            Step::Down => (1, 0),
            Step::Left => (0, -1),
            Step::Right => (0, 1),
        };
        let Some((row, column)) = from.and_then(|from| self.place(from)) else {
            return Some(self.home);
        };
        let target = self.rows.get(row.checked_add_signed(down)?)?;
        // Rows differ in length: aim for the control in line with this one's middle.
        let in_line = (2 * column + 1) * target.len() / (2 * self.rows[row].len());
        target.get(in_line.checked_add_signed(right)?).copied()
    }

    fn place(&self, action: Action) -> Option<(usize, usize)> {
        let mut rows = self.rows.iter().enumerate();
        rows.find_map(|(row, actions)| Some((row, actions.iter().position(|&a| a == action)?)))
    }
}

/// Gives the focus to a control, or to none.
pub fn set(ctx: &Context, control: Option<Action>) {
    ctx.memory_mut(|memory| match (control, memory.focused()) {
        (Some(control), _) => memory.request_focus(control.id()),
        (None, Some(id)) => memory.surrender_focus(id),
        (None, None) => {}
    });
}

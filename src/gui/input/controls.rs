//! The controls that have been drawn. egui knows which widget has the focus, and this knows which
//! action that widget stands for.

use egui::{Context, Id, Rect, Response, Ui, Vec2};

use super::AnyAction;

#[derive(Clone, Debug)]
pub struct Control {
    pub id: Id,
    /// What pressing it does. A text field, or a text that is only there to be read, has none.
    pub action: Option<AnyAction>,
    pub rect: Rect,
    /// The visible part of the scroll area that the control is in.
    view: Rect,
}

#[derive(Clone, Debug, Default)]
pub struct Controls(Vec<Control>);

/// Adds a widget to this frame's controls, and scrolls to it when it gets the focus.
pub fn add_control(ui: &Ui, response: &Response, action: Option<AnyAction>) {
    if ui.is_sizing_pass() {
        return;
    }
    // `gained_focus` misses a focus that was given after the control was drawn, as `Focus::end_frame` does.
    let last_focused = Id::unique("last focused");
    if response.gained_focus()
        || response.has_focus() && ui.data(|data| data.get_temp(last_focused)) != Some(response.id)
    {
        ui.data_mut(|data| data.insert_temp(last_focused, response.id));
        ui.scroll_to_rect(response.rect.expand(ui.spacing().item_spacing.y), None);
    }
    let control = Control {
        id: response.id,
        action,
        rect: response.rect,
        view: ui.clip_rect(),
    };
    ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Controls>(Id::NULL)
            .0
            .push(control);
    });
}

impl Controls {
    /// The controls that have been drawn since the last [`Controls::take`].
    pub fn drawn(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn take(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.remove_temp(Id::NULL))
            .unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, action: &AnyAction) -> Option<&Control> {
        self.0.iter().find(|it| it.action.as_ref() == Some(action))
    }

    pub fn focused(&self, ctx: &Context) -> Option<&Control> {
        let id = ctx.memory(egui::Memory::focused)?;
        self.0.iter().find(|control| control.id == id)
    }

    /// Where an arrow leads: to the nearest control in its direction, and of several the one most in
    /// line. A control in the same scroll area comes first. egui's own arrows would go Down to the
    /// footer's buttons, and skip the part of the page that is scrolled out of view.
    pub fn beside(&self, from: &Control, direction: Vec2) -> Option<&Control> {
        let along = direction.abs();
        let across = direction.rot90().abs();
        let distances = self.0.iter().filter_map(|control| {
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

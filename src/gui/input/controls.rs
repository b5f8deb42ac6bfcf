//! The controls that can have the focus. They are read from egui's own list of widgets, so a stock
//! button, check box or slider is among them without any code of ours.

use std::iter;

use egui::{Context, Id, Response, Ui, Vec2, WidgetRect, WidgetRects};

/// What a screen calls a control. egui's own id for a widget also depends on where it is drawn.
#[derive(Clone, Copy)]
struct ControlName(Id);

/// Marks the `Ui` inside a scroll area.
#[derive(Clone, Copy, PartialEq)]
struct ScrollContents {
    /// The widget in it that had the focus when it was last drawn.
    focused: Option<Id>,
}

/// Gives a widget the id by which its screen knows it, for example to send the focus there.
pub fn name_control(response: &Response, name: Id) {
    response
        .ctx
        .data_mut(|data| data.insert_temp(response.id, ControlName(name)));
}

/// The id by which its screen knows a widget. A stock widget is known by egui's id.
pub fn name_of(ctx: &Context, widget: &WidgetRect) -> Id {
    let name: Option<ControlName> = ctx.data(|data| data.get_temp(widget.id));
    name.map_or(widget.id, |it| it.0)
}

/// Scrolls to a control when it gets the focus. Call this last inside a scroll area.
pub fn keep_focus_in_view(ui: &Ui) {
    let area = ui.unique_id();
    let focused = ui.memory(egui::Memory::focused);
    let inside = focused.filter(|&id| {
        ui.viewport(|viewport| parents(&viewport.this_pass.widgets, id).any(|it| it == area))
    });
    let now = ScrollContents { focused: inside };
    let has_changed = ui.data(|data| data.get_temp(area)) != Some(now);
    ui.data_mut(|data| data.insert_temp(area, now));
    // The text of a field of many lines can be taller than the field, which scrolls to itself.
    if let Some(control) = inside.and_then(|id| ui.read_response(id))
        && (has_changed || control.gained_focus())
        && !super::has_many_lines(ui, control.id)
    {
        ui.scroll_to_rect(control.rect.expand(ui.spacing().item_spacing.y), None);
    }
}

/// The ids of the `Ui`s that a widget is in, from the innermost outwards.
fn parents(widgets: &WidgetRects, widget: Id) -> impl Iterator<Item = Id> {
    let parent = |&id: &Id| {
        widgets
            .get(id)
            .map(|it| it.parent_id)
            .filter(|&it| it != id)
    };
    iter::successors(Some(widget), parent).skip(1)
}

/// The scroll area that a widget of the last pass is in.
fn scroll_area_of(ctx: &Context, widget: Id) -> Option<Id> {
    let parents: Vec<Id> =
        ctx.viewport(|viewport| parents(&viewport.prev_pass.widgets, widget).collect());
    let is_an_area = |&id: &Id| ctx.data(|data| data.get_temp::<ScrollContents>(id).is_some());
    parents.into_iter().find(is_an_area)
}

#[derive(Debug)]
pub struct Controls(Vec<WidgetRect>);

impl Controls {
    /// The controls that have been drawn so far in this pass.
    pub fn drawn(ctx: &Context) -> Self {
        ctx.viewport(|viewport| Self::among(&viewport.this_pass.widgets))
    }

    pub fn of_last_pass(ctx: &Context) -> Self {
        ctx.viewport(|viewport| Self::among(&viewport.prev_pass.widgets))
    }

    fn among(widgets: &WidgetRects) -> Self {
        let all = widgets.layers().flat_map(|(_, layer)| layer);
        let is_a_control =
            |it: &&WidgetRect| it.enabled && it.sense.is_focusable() && it.rect.is_positive();
        Self(all.filter(is_a_control).copied().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn find(&self, is_it: impl Fn(&WidgetRect) -> bool) -> Option<WidgetRect> {
        self.0.iter().copied().find(is_it)
    }

    pub fn named(&self, ctx: &Context, name: Id) -> Option<WidgetRect> {
        self.find(|it| name_of(ctx, it) == name)
    }

    pub fn focused(&self, ctx: &Context) -> Option<WidgetRect> {
        self.find(|it| ctx.memory(|memory| memory.has_focus(it.id)))
    }

    /// Where an arrow leads: to the nearest control in its direction, and of several to the one that is
    /// most in line. A control in the same scroll area comes first. egui's own arrows would go down to
    /// the footer's buttons, and skip the part of the page that is scrolled out of view.
    pub fn beside(&self, ctx: &Context, from: WidgetRect, direction: Vec2) -> Option<WidgetRect> {
        let along = direction.abs();
        let across = direction.rot90().abs();
        let area = scroll_area_of(ctx, from.id);
        let distances = self.0.iter().filter_map(|&control| {
            let offset = control.rect.center() - from.rect.center();
            let reach = (control.rect.size() + from.rect.size()) / 2.0;
            let gap = (offset.dot(direction) - reach.dot(along)).round();
            let aside = offset.dot(across).abs();
            let distance = || (scroll_area_of(ctx, control.id) != area, gap, aside);
            (gap >= 0.0 && aside < reach.dot(across)).then(|| (distance(), control))
        });
        let nearest = distances.reduce(|a, b| if b.0 < a.0 { b } else { a });
        nearest.map(|(_, control)| control)
    }
}

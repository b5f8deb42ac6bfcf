//! The one queue through which a screen reader is spoken to. Its mouth is the status bar.
//!
//! Orca stops speaking when the focus moves or the focused control gets a new name, and it drops
//! an announcement that follows another too closely. So a message waits until the screen has
//! settled, and the next waits a moment more.

use std::collections::VecDeque;
use std::mem;

use egui::accesskit::{Live, Role};
use egui::{Id, Rect, Response, Sense, Ui, WidgetInfo};

use super::input;
use super::model::Model;
use super::screens::{AnyScreen, Kind};
use crate::wording::Words;

/// The wait, in seconds. Orca 48 needs 0.1.
const PAUSE: f64 = 0.2;

/// A screen's title, a move and the reply to it. With more waiting, the oldest is stale.
const LONGEST_QUEUE: usize = 3;

/// What has yet to be queued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Nothing,
    Status,
    #[default]
    TitleAndStatus,
}

#[derive(Debug, Default)]
pub struct Speech {
    due: Due,
    queue: VecDeque<String>,
    not_before: f64,
    /// The status bar's accessible name, and whether a change of it is announced.
    name: String,
    is_live: bool,
}

impl Speech {
    /// Has the status told, once it is drawn.
    pub fn tell(&mut self) {
        self.due = self.due.max(Due::Status);
    }

    /// Has a new screen's title told too.
    pub fn introduce(&mut self) {
        self.due = Due::TitleAndStatus;
    }

    pub fn speak(
        &mut self,
        ui: &Ui,
        bar: &Response,
        status: &str,
        screen: &dyn AnyScreen,
        model: &Model,
    ) {
        let due = mem::replace(&mut self.due, Due::Nothing);
        let has_changed = self.name.trim_end() != status;
        if model.desktop.has_reader {
            let words = &model.words();
            if due == Due::TitleAndStatus {
                self.enqueue(ui, words.stop(&screen.name(model)));
            }
            if due != Due::Nothing {
                self.enqueue(ui, status.into());
            }
            if !self.queue.is_empty() {
                // The computer's move may rename the focused square, and cut off the player's own.
                self.serve(ui, bar, screen.waits_for(model).is_some(), words);
            } else if has_changed {
                self.name = status.into();
                self.is_live = false;
            }
            if screen.kind() != Kind::Dialog {
                input::record(ui, bar, None);
                park_focus(ui);
            }
        } else if due != Due::Nothing || has_changed {
            self.announce(status.into());
        }

        // As a mere label, Orca 43 would ignore its changes even with the focus on it.
        bar.widget_info(|| WidgetInfo::labeled(Role::Status, true, &self.name));
        let live = if self.is_live {
            Live::Polite
        } else {
            Live::Off
        };
        ui.accesskit_node_builder(bar.id, |node| node.set_live(live));
    }

    fn enqueue(&mut self, ui: &Ui, message: String) {
        if self.queue.len() == LONGEST_QUEUE {
            self.queue.pop_front();
        }
        self.queue.push_back(message);
        self.not_before = ui.time() + PAUSE;
    }

    /// Says the next message if its time has come.
    fn serve(&mut self, ui: &Ui, bar: &Response, must_wait: bool, words: &Words) {
        if ui.time() >= self.not_before && !must_wait {
            let mut message = self.queue.pop_front().unwrap_or_default();
            // With the focus the bar is read at each change, which would cut off the last.
            while let Some(more) = self.queue.pop_front_if(|_| bar.has_focus()) {
                message = words.sentences([message, more]);
            }
            self.announce(message);
            self.is_live = !bar.has_focus();
            self.not_before = ui.time() + PAUSE;
        }
        if !self.queue.is_empty() {
            ui.request_repaint_after_secs(0.05);
        }
    }

    /// Only a change is announced, so the same message again gains or loses a space.
    fn announce(&mut self, mut message: String) {
        if message == self.name {
            message.push('\u{a0}');
        }
        self.name = message;
        self.is_live = true;
    }

    /// Has the screen introduced again, to a reader that has only now come to the window.
    pub fn start_over(&mut self) {
        self.introduce();
        self.queue.clear();
    }
}

/// Gives the focus to a nameless pane while no control has it. If the window itself had it, Orca
/// would take the control that the first Tab reaches for one that it has read already.
fn park_focus(ui: &Ui) {
    let pane = ui.interact(
        Rect::ZERO,
        Id::unique("no focus"),
        Sense::focusable_noninteractive(),
    );
    ui.accesskit_node_builder(pane.id, |node| node.set_role(Role::GenericContainer));
    if !pane.has_focus() && input::drawn(ui).focused(ui).is_none() {
        pane.request_focus();
    }
}

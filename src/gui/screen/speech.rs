//! The queue of messages for a screen reader. Each becomes the accessible name of the status bar,
//! which is a live region, so the reader announces it.
//!
//! Orca stops speaking when the focus moves or the focused control gets a new name, and it drops
//! an announcement that follows another too closely. So a message waits until the screen has
//! settled, and the next waits a moment more.

use std::collections::VecDeque;
use std::mem;

use egui::accesskit::{Live, Role};
use egui::os::OperatingSystem;
use egui::{Id, Rect, Response, Sense, Ui, WidgetInfo};

use super::{Kind, Screen};
use crate::gui::game::status_bar;
use crate::gui::input::Controls;
use crate::gui::model::Model;
use crate::wording::Words;

/// How long a message waits, in seconds. Orca 48 needs 0.1.
const PAUSE: f64 = 0.2;

/// Enough for a new screen, a move and the computer's move. Older messages are dropped.
const LONGEST_QUEUE: usize = 3;

/// What has yet to be queued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Pending {
    Nothing,
    Status,
    #[default]
    TitleAndStatus,
}

#[derive(Debug, Default)]
pub struct Speech {
    pending: Pending,
    queue: VecDeque<String>,
    not_before: f64,
    /// The status bar's accessible name, and whether a change of it is announced.
    name: String,
    is_live: bool,
}

impl Speech {
    /// Queues the status, once it is drawn.
    pub fn tell(&mut self) {
        self.pending = self.pending.max(Pending::Status);
    }

    /// Queues a new screen's title before its status.
    pub fn introduce(&mut self) {
        self.pending = Pending::TitleAndStatus;
    }

    pub fn speak(&mut self, ui: &Ui, bar: Rect, status: &str, screen: &dyn Screen, model: &Model) {
        let is_a_stop = model.desktop.has_reader && screen.kind() != Kind::Dialog;
        let bar = &status_bar::widget(ui, bar, is_a_stop);
        let pending = mem::replace(&mut self.pending, Pending::Nothing);
        let has_changed = self.name.trim_end() != status;
        if model.desktop.has_reader {
            let words = &model.words();
            let title = || words.stop(&screen.title(model));
            match pending {
                Pending::Nothing => {}
                Pending::Status => self.enqueue(ui, status.into()),
                // As one message: Orca is busy with the new focus, and could get to two at once.
                Pending::TitleAndStatus => self.enqueue(ui, words.sentences([&title(), status])),
            }
            if !self.queue.is_empty() {
                // While the computer is about to move, nothing is said. Its move may rename the
                // focused square, and Orca would then cut off the message about the player's own.
                self.serve(ui, bar, screen.is_computers_turn(model), words);
            } else if has_changed {
                self.name = status.into();
                self.is_live = false;
            }
            if is_a_stop && ui.os() == OperatingSystem::Nix {
                park_focus(ui);
            }
        } else if pending != Pending::Nothing || has_changed {
            self.announce(status.into());
        }

        // The bar needs the role of a status. Orca 43 ignores a label's changes, even with the
        // focus on it.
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
            // While the bar has the focus, a reader starts again at each change and cuts off the
            // last message. So all waiting messages are joined into one.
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

    /// A reader announces only a change of the name. So a message that is repeated gains or loses a
    /// no-break space at its end.
    fn announce(&mut self, mut message: String) {
        if message == self.name {
            message.push('\u{a0}');
        }
        self.name = message;
        self.is_live = true;
    }

    /// Queues the title and the status again, for a reader that has only now come to the window.
    pub fn start_over(&mut self) {
        self.introduce();
        self.queue.clear();
    }
}

/// Gives the focus to a nameless pane while no control has it. If the window itself had it, Orca
/// would take the control that the first Tab reaches for one that it has read already. The
/// readers of other systems would announce the pane.
fn park_focus(ui: &Ui) {
    let id = Id::unique("no focus");
    // At any other time the pane isn't there, or Tab would stop at it.
    let is_needed = Controls::drawn(ui).focused(ui).is_none() && !ui.will_discard();
    if is_needed || ui.memory(|memory| memory.has_focus(id)) {
        let pane = ui.interact(Rect::ZERO, id, Sense::focusable_noninteractive());
        ui.accesskit_node_builder(id, |node| node.set_role(Role::GenericContainer));
        if is_needed {
            pane.request_focus();
        }
    }
}

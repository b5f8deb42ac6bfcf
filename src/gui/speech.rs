//! The one queue through which a screen reader is spoken to. Its mouth is the status bar.
//!
//! Orca stops speaking when the focus moves or the focused control gets a new name, and it drops
//! an announcement that follows another too closely. So a message waits until the screen has
//! settled, and the next waits a moment more.

use std::collections::VecDeque;

use egui::accesskit::{Live, Role};
use egui::{Id, Rect, Response, Sense, Ui, WidgetInfo};

use super::input;
use super::state::{Overlay, State, Status};
use crate::wording::Words;

/// The wait, in seconds. Orca 48 needs 0.1.
const PAUSE: f64 = 0.2;

/// A screen's title, a move and the reply to it. With more waiting, the oldest is stale.
const LONGEST_QUEUE: usize = 3;

#[derive(Debug, Default)]
pub struct Speech {
    /// The screen's title and the count of the state's news, when last looked at.
    known: Option<(String, u64)>,
    queue: VecDeque<String>,
    not_before: f64,
    /// The status bar's accessible name, and whether a change of it is announced.
    name: String,
    is_live: bool,
}

impl Speech {
    pub fn speak(&mut self, ui: &Ui, bar: &Response, state: &State, words: &Words, now: &Status) {
        let title = state.title(words);
        let known = self.known.replace((title.clone(), state.news));
        let is_new_screen = known.as_ref().is_none_or(|(last, _)| *last != title);
        let is_news = is_new_screen || known != self.known;
        if state.desktop.has_reader {
            if is_news {
                self.queue.extend(is_new_screen.then(|| words.stop(&title)));
                self.queue.push_back(now.spoken.clone());
                self.queue
                    .drain(..self.queue.len().saturating_sub(LONGEST_QUEUE));
                self.not_before = ui.time() + PAUSE;
            }
            self.serve(ui, bar, state, words, now);
            if !matches!(state.overlay, Some(Overlay::Question(_))) {
                input::record(ui, bar, None);
                park_focus(ui);
            }
        } else if is_news || self.name.trim_end() != now.spoken {
            self.announce(now.spoken.clone());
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

    /// Says the next message if its time has come.
    fn serve(&mut self, ui: &Ui, bar: &Response, state: &State, words: &Words, now: &Status) {
        if self.queue.is_empty() {
            if self.name.trim_end() != now.spoken {
                (self.name, self.is_live) = (now.spoken.clone(), false);
            }
            return;
        }
        // The computer's move may rename the focused square, and so cut off the player's own.
        if ui.time() >= self.not_before && state.reply_due().is_none() {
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
        (self.name, self.is_live) = (message, true);
    }

    /// Has the screen introduced again, to a reader that has only now come to the window.
    pub fn start_over(&mut self) {
        self.known = None;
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

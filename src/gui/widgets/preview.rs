//! The players whom a class's list will add, and the lines that add nobody, each with its reason.

use egui::{Frame, RichText, TextWrapMode, Ui};

use super::{caption, drawable_name, page, passage};
use crate::gui::theme::{self, BODY, GAP, RADIUS, SMALL};
use crate::players::{Entry, Roster};
use crate::wording::{Words, say};

/// Of the lines that add nobody, only so many are shown.
const MOST_OTHERS: usize = 100;

/// Shows the entries in a box of this height, which is one passage for a screen reader.
pub fn show(ui: &mut Ui, title: &str, entries: &[Entry], height: f32, words: &Words) {
    let shown = worth_showing(entries);
    let more = match entries.len() - shown.len() {
        0 => String::new(),
        count => say!(words, "more-names", count = count),
    };
    let spoken = shown
        .iter()
        .map(|it| words.sentences([words.stop(it.name.typed()), words.verdict(it.verdict)]));
    let spoken = words.sentences(
        [words.stop(title)]
            .into_iter()
            .chain(spoken)
            .chain([more.clone()]),
    );

    let frame = Frame::NONE
        .fill(theme::palette(ui).bar)
        .corner_radius(RADIUS)
        .inner_margin(GAP);
    passage(ui, &spoken, |ui| {
        frame.show(ui, |ui| {
            page::scrolling(ui, height - 2.0 * GAP, |ui| {
                ui.vertical(|ui| {
                    for entry in shown {
                        line(ui, entry, words);
                    }
                    if !more.is_empty() {
                        caption(ui, theme::note(ui, more));
                    }
                });
            });
        });
    });
}

/// All the entries of any real class. A document that was pasted by mistake has thousands, and of
/// those the first are enough, as long as they include all that a class has room for.
fn worth_showing(entries: &[Entry]) -> Vec<&Entry> {
    let mut room_for_new = usize::from(Roster::MOST);
    let mut room_for_others = MOST_OTHERS;
    let mut shown = Vec::<&Entry>::new();
    for entry in entries {
        let room = if entry.verdict.adds_a_player() {
            &mut room_for_new
        } else {
            &mut room_for_others
        };
        if *room > 0 {
            *room -= 1;
            shown.push(entry);
        }
    }
    shown
}

/// A name that will be added is bold, and any other is quiet and has its reason under it.
fn line(ui: &mut Ui, entry: &Entry, words: &Words) {
    let p = theme::palette(ui);
    let name = drawable_name(entry.name.typed());
    let (name, ink) = if entry.verdict.adds_a_player() {
        (theme::bold(name, BODY), p.quiet_text)
    } else {
        (theme::note(ui, name).size(BODY), p.error)
    };
    ui.spacing_mut().item_spacing.y = GAP / 4.0;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    caption(ui, name);
    let reason = words.verdict(entry.verdict);
    if !reason.is_empty() {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        caption(ui, RichText::new(reason).size(SMALL).color(ink));
    }
}

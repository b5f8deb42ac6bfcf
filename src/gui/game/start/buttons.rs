//! The start screen's buttons, and how those look that show more than a label.

use egui::{Align, Align2, Atom, Rect, RichText, Ui, Vec2, vec2};

use super::{can_swap, enter_continues};
use crate::engine::Mark;
use crate::gui::input::Shortcut;
use crate::gui::model::Model;
use crate::gui::theme::{self, BODY, GAP, LARGE, SMALL};
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::{self, Glyph, Icon};
use crate::gui::widgets::text;
use crate::wording::say;

/// The height of `Start` and `Continue`.
pub const LARGE_BUTTON: f32 = 58.0;

pub struct Buttons {
    pub tournament: Button,
    pub players: Button,
    pub seat_x: Button,
    pub swap: Button,
    pub seat_o: Button,
    pub options: Button,
    /// This is `Continue`.
    pub resume: Button,
    pub start: Button,
    pub learn: Button,
    pub help: Button,
    pub settings: Button,
}

impl Buttons {
    pub fn new(model: &Model) -> Self {
        let words = &model.words();
        let continues = enter_continues(model);
        let game = model.record.game();
        let seat = |mark: Mark| {
            let score = model.score().map(|it| words.wins(it, mark));
            Button::seat(mark, model.choices, words).described(score)
        };
        Self {
            tournament: Button::tournament(words),
            players: Button::with_class(say!(words, "players"), model.class(), words),
            seat_x: seat(Mark::X),
            swap: Button::new(say!(words, "swap-sides"))
                .only_icon(Glyph::ArrowLeftRight)
                .idle(!can_swap(model), words),
            seat_o: seat(Mark::O),
            options: Button::new(say!(words, "options"))
                .icon(Glyph::SlidersHorizontal)
                .described(Some(words.options(model.choices))),
            resume: Button::new(say!(words, "continue"))
                .described(Some(
                    model.words_for(game.lineup()).both_sides(game.setup()),
                ))
                .primary(continues)
                .large(LARGE_BUTTON),
            start: Button::new(say!(words, "start"))
                .icon(Glyph::Play)
                .primary(!continues)
                .large(LARGE_BUTTON),
            learn: Button::new(say!(words, "learn")).icon(Glyph::GraduationCap),
            help: Button::for_shortcut(Shortcut::Help, words),
            settings: Button::new(say!(words, "settings")).icon(Glyph::Settings),
        }
    }
}

/// A seat has its mark and its name. At its end stand its wins, or else a pencil if it takes a name.
pub fn show_seat(ui: &mut Ui, button: &Button, mark: Mark, size: Vec2, model: &Model) {
    let end = match model.score() {
        Some(score) => theme::bold(text::count(score.wins(mark)), LARGE),
        None if model.choices.is_computer(mark) => RichText::default(),
        None => icon::in_text(Glyph::Pencil, BODY).color(theme::palette(ui).quiet_text),
    };
    let room = size.x - text::width(ui, end.clone()) - 6.5 * GAP;
    let name = text::fitted(ui, &button.label, room, |it| RichText::new(it).size(BODY));
    button.show_with(
        ui,
        size,
        (
            space(),
            button.icon_atom(),
            name,
            Atom::grow(),
            end,
            space(),
        ),
    );
}

/// `Options` says at its end what is chosen.
pub fn show_options(ui: &mut Ui, button: &Button, size: Vec2) {
    let quiet = theme::palette(ui).quiet_text;
    let label = RichText::new(&button.label).size(BODY);
    let room = size.x - text::width(ui, label.clone()) - 9.0 * GAP;
    let chosen = button.description.as_deref().unwrap_or_default();
    let chosen = text::fitted(ui, chosen, room, |it| theme::note(ui, it).size(BODY - 1.0));
    let arrow = Atom::paint(vec2(LARGE + GAP, BODY), |ui, place| {
        let square = Rect::from_min_size(place.rect.min + vec2(GAP / 2.0, 0.0), Vec2::splat(BODY));
        Icon::from(Glyph::ChevronRight).paint(ui, square, quiet);
    });
    button.show_with(
        ui,
        size,
        (
            space(),
            button.icon_atom(),
            label,
            Atom::grow(),
            chosen,
            arrow,
        ),
    );
}

/// `Continue` says on a second line whose game it is.
pub fn show_continue(ui: &mut Ui, button: &Button, size: Vec2) {
    let p = theme::palette(ui);
    let place = button.show_with(ui, size, ()).rect;
    let ink = button.look.ink(p);
    let icon = icon::in_text(Glyph::StepForward, LARGE).color(ink);
    let label = button.look.label(&format!(" {}", button.label), LARGE, p);
    let first = text::lay_out_parts(ui, [icon, label], f32::INFINITY, Align::LEFT);
    let seam = place.lerp_inside(vec2(0.5, 0.56));
    text::paint(ui, first, Align2::CENTER_BOTTOM, seam);

    let quiet = if button.look == Look::Primary {
        ink
    } else {
        p.quiet_text
    };
    let whose = button.description.as_deref().unwrap_or_default();
    let whose = text::fitted(ui, whose, size.x - GAP, |it| {
        RichText::new(it).size(SMALL).color(quiet)
    });
    text::paint_line(ui, whose, Align2::CENTER_TOP, seam);
}

fn space() -> Atom<'static> {
    Atom::paint(vec2(GAP, 0.0), |_, _| ())
}

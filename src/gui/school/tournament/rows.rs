//! The rows of a tournament's page: a match, and a place in the table. Both are buttons.

use egui::accesskit::Role;
use egui::{Align2, Button, Id, Rect, Response, RichText, Ui, Vec2, WidgetInfo, vec2};

use crate::controller::{PlayerId, Results};
use crate::engine::{Ending, Mark};
use crate::gui::players::player_row::paint_marks;
use crate::gui::theme::{self, BODY, GAP};
use crate::gui::widgets::button::{self, Look};
use crate::gui::widgets::icon::{Glyph, Icon};
use crate::gui::widgets::table::{self, Columns, LEAD};
use crate::gui::widgets::{describe, text};
use crate::players::Roster;
use crate::tournament::{Match, MatchId, Standing};
use crate::wording::{Words, say};

/// The width between a match's two names, and the size of the cup and the handshake.
const MIDDLE: f32 = 48.0;
const SIGN: f32 = 17.0;

pub fn match_id(id: MatchId) -> Id {
    Id::unique(id)
}

pub fn standing_id(player: PlayerId) -> Id {
    Id::unique(("standing", player))
}

pub struct Rows<'a> {
    pub roster: &'a Roster,
    pub height: f32,
    pub words: &'a Words,
}

impl Rows<'_> {
    /// An empty row, whose contents are painted afterwards.
    fn button(&self, ui: &mut Ui, id: Id, look: Look, name: impl Fn() -> String) -> Response {
        let button = Button::new(()).min_size(vec2(ui.available_width(), self.height));
        let response = button::control(ui, id, look.surfaces(theme::palette(ui)), GAP, button);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        response
    }

    /// A match shows X's name and O's. The winner's is bold and has a cup, and a draw has a handshake.
    pub fn show_match(&self, ui: &mut Ui, played: &Match, id: MatchId, is_next: bool) -> Response {
        let name = || self.words.match_name(played, self.roster);
        let response = self.button(ui, match_id(id), Look::Choice(is_next), name);
        let row = response.rect;
        if !ui.is_rect_visible(row) {
            return response;
        }
        for mark in Mark::BOTH {
            self.paint_side(ui, played, mark, row);
        }
        let centre = row.center();
        match played.result() {
            Some(Ending::Won(_)) => {}
            Some(Ending::Drawn) => {
                let place = Rect::from_center_size(centre, Vec2::splat(SIGN));
                Icon::from(Glyph::Handshake).paint(ui, place, theme::palette(ui).text);
            }
            None if played.has_begun() => {
                text::paint_line(ui, RichText::new("…"), Align2::CENTER_CENTER, centre);
            }
            None => text::paint_line(ui, theme::note(ui, "–"), Align2::CENTER_CENTER, centre),
        }
        response
    }

    /// Paints a mark at its end of the row, then its player's name, and then the cup if they have won.
    fn paint_side(&self, ui: &Ui, played: &Match, mark: Mark, row: Rect) {
        let (side, inwards) = match mark {
            Mark::X => (Align2::LEFT_CENTER, Vec2::RIGHT),
            Mark::O => (Align2::RIGHT_CENTER, Vec2::LEFT),
        };
        let part = |width: f32| side.align_size_within_rect(vec2(width, row.height()), row);
        paint_marks(ui, &[mark], part(LEAD));

        let has_won = played.result() == Some(Ending::Won(mark));
        let person = self.words.person(&self.roster[played.seats.of(mark)].name);
        let room = part((row.width() - MIDDLE) / 2.0 - LEAD).translate(LEAD * inwards);
        let name_width = table::paint_name(ui, &person, room, side, has_won);
        if has_won {
            let cup = part(SIGN).translate((LEAD + name_width + GAP / 2.0) * inwards);
            let cup = Rect::from_center_size(cup.center(), Vec2::splat(SIGN));
            Icon::from(Glyph::Trophy).paint(ui, cup, theme::palette(ui).gold);
        }
    }

    /// A row of the table, whose `columns` are won, drawn, lost and the points.
    pub fn show_standing(&self, ui: &mut Ui, standing: Standing, columns: &Columns) -> Response {
        let player = &self.roster[standing.player];
        let look = if player.is_away {
            Look::Idle
        } else {
            Look::Plain
        };
        let name = || self.words.standing(standing, self.roster);
        let response = self.button(ui, standing_id(standing.player), look, name);
        let person = self.words.person(&player.name);
        if player.is_away {
            describe(&response, || say!(self.words, "is-away", name = person));
        }
        let row = response.rect;
        if !ui.is_rect_visible(row) {
            return response;
        }
        if let Some(place) = standing.place {
            let centre = row.left_center() + vec2(LEAD / 2.0, 0.0);
            text::paint_line(
                ui,
                theme::note(ui, place.to_string()),
                Align2::CENTER_CENTER,
                centre,
            );
        }
        table::paint_name(ui, &person, columns.name(row), Align2::LEFT_CENTER, true);
        let cells = columns.cells(row);
        let Results { won, drawn, lost } = standing.results;
        table::paint_counts(ui, [won, drawn, lost], &cells);
        table::paint_cell(
            ui,
            theme::bold(text::count(standing.points()), BODY),
            cells[3],
        );
        response
    }
}

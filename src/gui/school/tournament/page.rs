//! How the tournament looks: one round's matches, and the table beside or under them.

use egui::accesskit::Role;
use egui::{Align, Id, Layout, Ui, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use super::rows::Rows;
use super::winners;
use crate::controller::PlayerId;
use crate::engine::RuleSet;
use crate::gui::model::Model;
use crate::gui::theme::{self, BODY, GAP, HEADING, LARGE, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Radio};
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::Row;
use crate::gui::widgets::table::{self, Columns, ROW_GAP};
use crate::gui::widgets::{self, drawable_name, page, passage, text, tile};
use crate::players::Roster;
use crate::tournament::{MatchId, Round, Tournament};
use crate::wording::{Words, say};

/// The height of the buttons above the round and the table.
const BAR: f32 = 32.0;
/// What a wide page leaves under the matches, for those who have none.
const NOTES: f32 = 56.0;
/// The height of the button for someone who is away.
const NAME_BUTTON: f32 = 26.0;
/// A table with more rows than this stands in two columns, if it has this width.
const LONGEST_COLUMN: usize = 14;
const LEAST_FOR_TWO: f32 = 600.0;

pub struct Page<'a> {
    tournament: &'a Tournament,
    roster: &'a Roster,
    class: Option<String>,
    /// The index of the round to show.
    round: usize,
    /// The rounds that the two arrows lead to.
    pub round_before: Option<usize>,
    pub round_after: Option<usize>,
    words: &'a Words,
    pub previous_round: Button,
    pub next_round: Button,
    pub copy_table: Button,
    pub finish: Button,
    pub play_on: Button,
    pub new_tournament: Button,
    pub back: Button,
    pub next_match: Button,
}

/// What was clicked among the radio buttons and the rows.
#[derive(Default)]
pub struct Clicked {
    pub rules: Option<RuleSet>,
    pub played: Option<MatchId>,
    pub player: Option<PlayerId>,
}

impl<'a> Page<'a> {
    pub fn new(
        tournament: &'a Tournament,
        round: usize,
        model: &'a Model,
        words: &'a Words,
    ) -> Self {
        let finish = || Button::new(say!(words, "finish")).icon(Glyph::Flag);
        let play_on = || Button::new(say!(words, "play-on")).icon(Glyph::Play);
        let shown = tournament.shown_rounds();
        let round_before = shown.iter().copied().rfind(|&it| it < round);
        let round_after = shown.iter().copied().find(|&it| it > round);
        Self {
            tournament,
            roster: model.record.roster(),
            class: model.class(),
            round,
            round_before,
            round_after,
            words,
            previous_round: Button::new(say!(words, "previous-round"))
                .only_icon(Glyph::ChevronLeft)
                .idle(round_before.is_none(), words),
            next_round: Button::new(say!(words, "next-round"))
                .only_icon(Glyph::ChevronRight)
                .idle(round_after.is_none(), words),
            copy_table: Button::new(say!(words, "copy-table")).icon(Glyph::Copy),
            finish: finish()
                .idle(!tournament.has_results(), words)
                .in_place_of(&play_on()),
            play_on: play_on().in_place_of(&finish()),
            new_tournament: Button::new(say!(words, "new-tournament")).icon(Glyph::RotateCcw),
            back: Button::back(words).primary(tournament.next_match().is_none()),
            next_match: Button::next_match(words).primary(true),
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Clicked {
        let mut ways = vec![&self.back];
        ways.extend(self.tournament.next_match().map(|_| &self.next_match));
        let end = if self.tournament.is_over() {
            &self.play_on
        } else {
            &self.finish
        };
        let tools = vec![&self.copy_table, end, &self.new_tournament];
        let (in_header, footer) = if theme::is_wide(ui) {
            (tools, vec![ways])
        } else {
            (Row::new(), vec![tools, ways])
        };
        page::above_footer(ui, &footer, |ui, height| {
            page::scrolling(ui, height, |ui| {
                let bottom = ui.cursor().top() + height - ROW_GAP;
                ui.add_space(GAP);
                page::centred(ui, page::width(ui), |ui| {
                    ui.spacing_mut().item_spacing.y = GAP / 2.0;
                    page::header(ui, &in_header, |ui| self.title(ui));
                    if let Some(names) = self.words.winners(self.tournament, self.roster) {
                        winners::show(
                            ui,
                            &names,
                            &self.words.tie_break(self.tournament, self.roster),
                        );
                    }
                    self.body(ui, bottom)
                })
            })
        })
    }

    /// The title, the rules once they are fixed, and the class.
    fn title(&self, ui: &mut Ui) {
        if theme::is_wide(ui) {
            // The rest of the line is for the tools.
            ui.set_max_width(0.4 * ui.available_width());
        }
        widgets::heading(ui, &say!(self.words, "tournament"), HEADING);
        let rules = self
            .tournament
            .has_begun()
            .then(|| self.words.rules(self.tournament.rules));
        let about = self
            .words
            .commas(rules.into_iter().chain(self.class.clone()));
        if !about.is_empty() {
            let style = |text: String| theme::note(ui, text).size(theme::small_text(ui));
            ui.label(text::fitted(ui, &about, ui.available_width(), style));
        }
    }

    /// The rules, the round and the table. In a wide window they end at `bottom` if they can.
    fn body(&self, ui: &mut Ui, bottom: f32) -> Clicked {
        let mut clicked = Clicked::default();
        if !theme::is_wide(ui) {
            clicked.rules = self.rules(ui);
            self.round(ui, bottom, &mut clicked);
            ui.add_space(GAP);
            self.table(ui, bottom, &mut clicked);
            return clicked;
        }
        let round_width = 0.38 * ui.available_width();
        ui.horizontal_top(|ui| {
            tile::column(ui, round_width, |ui| self.round(ui, bottom, &mut clicked));
            ui.add_space(MARGIN - GAP);
            tile::column(ui, ui.available_width(), |ui| {
                clicked.rules = self.rules(ui);
                self.table(ui, bottom, &mut clicked);
            });
        });
        clicked
    }

    fn rules(&self, ui: &mut Ui) -> Option<RuleSet> {
        if self.tournament.has_begun() {
            return None;
        }
        let words = self.words;
        let radio = |rules: RuleSet| {
            let button = Button::new(words.rules(rules));
            Radio::new(
                rules,
                self.tournament.rules,
                button,
                words.rules_in_short(rules),
            )
        };
        let radios: Vec<Radio<RuleSet>> = RuleSet::iter().map(radio).collect();
        choice::radios(ui, words, &say!(words, "rules"), &radios, BAR)
    }

    fn round(&self, ui: &mut Ui, bottom: f32, clicked: &mut Clicked) {
        let round = self.tournament.rounds.get(self.round);
        if round.is_some() {
            self.paging(ui);
        }
        let matches = round.map_or(&[][..], |it| &it.matches);
        let rows = self.rows(ui, bottom - NOTES, matches.len());
        let next = self.tournament.next_match();
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        for played in matches {
            let id = MatchId {
                round: self.round,
                seats: played.seats,
            };
            if rows.show_match(ui, played, id, next == Some(id)).clicked() {
                clicked.played = Some(id);
            }
        }
        self.without_a_match(ui, round.unwrap_or(&Round::default()));
        clicked.player = self.those_away(ui);
    }

    fn paging(&self, ui: &mut Ui) {
        let size = vec2(1.5 * BAR, BAR);
        let line = vec2(ui.available_width(), BAR);
        ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
            self.previous_round.show(ui, size, true);
            self.next_round.show(ui, size, true);
            ui.label(theme::bold(
                say!(self.words, "round", round = self.round + 1),
                LARGE,
            ));
        });
    }

    fn names(&self, players: &[PlayerId]) -> String {
        let names = players
            .iter()
            .map(|&it| self.words.person(&self.roster[it].name));
        self.words.list_commas(names)
    }

    /// Who is here and has no match in a round. Who was away in an earlier round isn't kept.
    fn without_a_match(&self, ui: &mut Ui, round: &Round) {
        let words = self.words;
        let is_idle = |&it: &PlayerId| self.roster.is_here(it) && !round.has(it);
        let idle: Vec<PlayerId> = self.roster.by_name().filter(is_idle).collect();
        if idle.is_empty() {
            return;
        }
        let label = if self.round + 1 < self.tournament.rounds.len() {
            say!(words, "had-no-match")
        } else {
            say!(words, "sits-out")
        };
        let line = words.labelled(&label, &self.names(&idle));
        passage(ui, &line, |ui| {
            widgets::caption(ui, theme::note(ui, drawable_name(&line)).size(BODY));
        });
    }

    /// A button for each player who is away. It returns the one who was clicked.
    fn those_away(&self, ui: &mut Ui) -> Option<PlayerId> {
        let words = self.words;
        let is_away = |&it: &PlayerId| self.roster[it].is_away;
        let away: Vec<PlayerId> = self.roster.by_name().filter(is_away).collect();
        if away.is_empty() {
            return None;
        }
        let mut clicked = None;
        let widest = ui.available_width();
        // The label is centred in a row of this height, like the buttons beside it.
        ui.spacing_mut().interact_size.y = NAME_BUTTON;
        ui.horizontal_wrapped(|ui| {
            let label = say!(words, "away");
            let response = ui.label(theme::note(ui, words.labelled(&label, "")).size(BODY));
            let whole = words.labelled(&label, &self.names(&away));
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
            for &player in &away {
                let name = words.person(&self.roster[player].name);
                let button = Button::new(name.clone())
                    .id(Id::unique(("away", player)))
                    .described(Some(say!(words, "is-away", name = name)));
                let size = vec2(widest.min(button.least_width(ui, false) + GAP), NAME_BUTTON);
                ui.allocate_ui(size, |ui| button.show(ui, size, false));
                if button.clicked() {
                    clicked = Some(player);
                }
            }
        });
        clicked
    }

    fn table(&self, ui: &mut Ui, bottom: f32, clicked: &mut Clicked) {
        let standings = self.tournament.table(self.roster);
        let has_two = standings.len() > LONGEST_COLUMN && ui.available_width() >= LEAST_FOR_TWO;
        let parts = if has_two { 2 } else { 1 };
        let length = standings.len().div_ceil(parts).max(1);
        ui.columns(parts, |uis| {
            for (ui, part) in uis.iter_mut().zip(standings.chunks(length)) {
                let points = say!(self.words, "column-points");
                let captions = self.words.result_columns().into_iter().chain([points]);
                let columns = Columns::new(ui, ui.available_width(), captions);
                ui.spacing_mut().item_spacing.y = ROW_GAP;
                columns.captions(ui);
                let rows = self.rows(ui, bottom, length);
                for &standing in part {
                    if rows.show_standing(ui, standing, &columns).clicked() {
                        clicked.player = Some(standing.player);
                    }
                }
            }
        });
    }

    /// Rows of which so many reach from here to `bottom`.
    fn rows(&self, ui: &Ui, bottom: f32, count: usize) -> Rows<'_> {
        Rows {
            roster: self.roster,
            height: table::row_height(ui, bottom - ui.cursor().top(), count),
            words: self.words,
        }
    }
}

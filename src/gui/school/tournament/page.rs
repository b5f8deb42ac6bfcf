//! How the tournament looks: one round's matches, and the table beside or under them.

use egui::{Align, Layout, Ui, vec2};
use strum::IntoEnumIterator;

use super::Action;
use super::rows::Rows;
use crate::controller::PlayerId;
use crate::engine::RuleSet;
use crate::gui::theme::{self, BODY, GAP, HEADING, LARGE, MARGIN};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::choice::{self, Radio};
use crate::gui::widgets::icon::{self, Glyph};
use crate::gui::widgets::row::Row;
use crate::gui::widgets::table::{self, Columns, ROW_GAP};
use crate::gui::widgets::{self, drawable_name, page, passage, tile};
use crate::players::Roster;
use crate::tournament::{MatchId, Round, Tournament};
use crate::wording::{Words, say};

/// The height of the buttons above the round and the table.
const BAR: f32 = 32.0;
/// What a wide page leaves under the matches, for those who have none.
const NOTES: f32 = 44.0;
/// A table with more rows than this stands in two columns, if it has this width.
const LONGEST_COLUMN: usize = 14;
const LEAST_FOR_TWO: f32 = 600.0;

pub struct Page<'a> {
    pub tournament: &'a Tournament,
    pub roster: &'a Roster,
    pub class: Option<String>,
    /// The index of the round to show.
    pub round: usize,
    pub words: &'a Words,
}

impl Page<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<Action> {
        let has_next = self.tournament.next_match().is_some();
        let mut ways = vec![Button::back(Action::Back, self.words).primary(!has_next)];
        if has_next {
            ways.push(Button::next_match(Action::NextMatch, self.words).primary(true));
        }
        let (in_header, footer) = if theme::is_wide(ui) {
            (self.tools(), vec![ways])
        } else {
            (Vec::new(), vec![self.tools(), ways])
        };
        page::above_footer(ui, &footer, |ui, height| {
            page::scrolling(ui, height, |ui| {
                let bottom = ui.cursor().top() + height - ROW_GAP;
                ui.add_space(GAP);
                page::centred(ui, page::width(ui), |ui| {
                    ui.spacing_mut().item_spacing.y = GAP / 2.0;
                    let tool = page::header(ui, &in_header, |ui| self.title(ui));
                    self.winners(ui);
                    tool.or(self.body(ui, bottom))
                })
            })
        })
    }

    fn tools(&self) -> Row<Action> {
        let words = self.words;
        let finish = Button::new(Action::Finish, say!(words, "finish")).icon(Glyph::Flag);
        let play_on = Button::new(Action::PlayOn, say!(words, "play-on")).icon(Glyph::Play);
        vec![
            Button::new(Action::CopyTable, say!(words, "copy-table")).icon(Glyph::Copy),
            if self.tournament.is_over() {
                play_on.in_place_of(finish)
            } else {
                finish
                    .idle(!self.tournament.has_results(), words)
                    .in_place_of(play_on)
            },
            Button::new(Action::NewTournament, say!(words, "new-tournament"))
                .icon(Glyph::RotateCcw),
        ]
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
            ui.label(theme::note(ui, drawable_name(&about)).size(theme::small_text(ui)));
        }
    }

    fn winners(&self, ui: &mut Ui) {
        let Some(winners) = self.words.winners(self.tournament, self.roster) else {
            return;
        };
        let size = if theme::is_wide(ui) {
            1.3 * HEADING
        } else {
            HEADING
        };
        passage(ui, &winners, |ui| {
            ui.horizontal_top(|ui| {
                icon::add(ui, Glyph::Trophy, 1.2 * size, theme::palette(ui).gold);
                ui.vertical(|ui| widgets::caption(ui, theme::bold(drawable_name(&winners), size)));
            });
        });
    }

    /// The rules, the round and the table. In a wide window they end at `bottom` if they can.
    fn body(&self, ui: &mut Ui, bottom: f32) -> Option<Action> {
        if !theme::is_wide(ui) {
            let action = self.rules(ui).or(self.round(ui, bottom));
            ui.add_space(GAP);
            self.table(ui, bottom);
            return action;
        }
        let round_width = 0.38 * ui.available_width();
        let side_by_side = ui.horizontal_top(|ui| {
            let in_round = tile::column(ui, round_width, |ui| self.round(ui, bottom));
            ui.add_space(MARGIN - GAP);
            let rules = tile::column(ui, ui.available_width(), |ui| {
                let rules = self.rules(ui);
                self.table(ui, bottom);
                rules
            });
            in_round.or(rules)
        });
        side_by_side.inner
    }

    fn rules(&self, ui: &mut Ui) -> Option<Action> {
        if self.tournament.has_begun() {
            return None;
        }
        let words = self.words;
        let radio = |rules: RuleSet| {
            let button = Button::new(Action::Rules(rules), words.rules(rules));
            Radio::new(
                button,
                rules == self.tournament.rules,
                words.rules_in_short(rules),
            )
        };
        let radios: Vec<Radio<Action>> = RuleSet::iter().map(radio).collect();
        choice::radios(ui, words, &say!(words, "rules"), &radios, BAR)
    }

    fn round(&self, ui: &mut Ui, bottom: f32) -> Option<Action> {
        let round = self.tournament.rounds.get(self.round);
        let mut action = round.and_then(|_| self.paging(ui));
        let matches = round.map_or(&[][..], |it| &it.matches);
        let rows = self.rows(ui, bottom - NOTES, matches.len());
        let next = self.tournament.next_match();
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        for played in matches {
            let id = MatchId {
                round: self.round,
                seats: played.seats,
            };
            if rows
                .show_match(ui, played, &Action::Match(id), next == Some(id))
                .clicked()
            {
                action = Some(Action::Match(id));
            }
        }
        self.without_a_match(ui, round.unwrap_or(&Round::default()));
        action
    }

    fn paging(&self, ui: &mut Ui) -> Option<Action> {
        let words = self.words;
        let is_last = self.round + 1 == self.tournament.rounds.len();
        let previous = Button::new(Action::PreviousRound, say!(words, "previous-round"))
            .only_icon(Glyph::ChevronLeft)
            .idle(self.round == 0, words);
        let next = Button::new(Action::NextRound, say!(words, "next-round"))
            .only_icon(Glyph::ChevronRight)
            .idle(is_last, words);
        let size = vec2(1.5 * BAR, BAR);
        let line = vec2(ui.available_width(), BAR);
        let shown = ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
            let back = previous.action_if_clicked(&previous.show(ui, size, true));
            let on = next.action_if_clicked(&next.show(ui, size, true));
            ui.label(theme::bold(
                say!(words, "round", round = self.round + 1),
                LARGE,
            ));
            back.or(on)
        });
        shown.inner
    }

    /// Who sits out, and who is away. Who was away in an earlier round isn't kept.
    fn without_a_match(&self, ui: &mut Ui, round: &Round) {
        let words = self.words;
        let is_earlier = self.round + 1 < self.tournament.rounds.len();
        let named = self.roster.by_name().filter(|&it| it != PlayerId::GUEST);
        let (away, here): (Vec<PlayerId>, Vec<PlayerId>) =
            named.partition(|&it| self.roster[it].is_away);
        let names = |players: Vec<PlayerId>| {
            let names = players
                .into_iter()
                .map(|it| words.person(&self.roster[it].name));
            words.list_commas(names)
        };
        let idle = here.into_iter().filter(|&it| !round.has(it)).collect();
        let idle_label = if is_earlier {
            say!(words, "had-no-match")
        } else {
            say!(words, "sits-out")
        };
        for (label, names) in [
            (idle_label, names(idle)),
            (say!(words, "away"), names(away)),
        ] {
            if !names.is_empty() {
                let line = words.labelled(&label, &names);
                passage(ui, &line, |ui| {
                    widgets::caption(ui, theme::note(ui, drawable_name(&line)).size(BODY));
                });
            }
        }
    }

    fn table(&self, ui: &mut Ui, bottom: f32) {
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
                    rows.show_standing(ui, standing, &columns);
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

//! A tournament's rounds, matches and table.

use super::{Words, say};
use crate::controller::{PlayerId, Results};
use crate::engine::Ending;
use crate::players::Roster;
use crate::tournament::{Match, MatchId, Standing, Tournament};

impl Words {
    /// `Round 3, match 1 of 15`
    pub fn place_in_round(&self, id: MatchId, tournament: &Tournament) -> String {
        let matches = &tournament.rounds[id.round].matches;
        let before = matches.iter().take_while(|it| it.seats != id.seats).count();
        say!(
            self,
            "place-in-round",
            round = id.round + 1,
            number = before + 1,
            total = matches.len()
        )
    }

    /// `Ada against Ben`, and then the result if there is one.
    pub fn match_name(&self, played: &Match, roster: &Roster) -> String {
        let name = |player: PlayerId| self.person(&roster[player].name);
        let both = say!(
            self,
            "against",
            x = name(played.seats.x),
            o = name(played.seats.o)
        );
        let result = played.result().map(|ending| match ending {
            Ending::Won(mark) => say!(self, "name-won", name = name(played.seats.of(mark))),
            Ending::Drawn => say!(self, "match-drawn"),
        });
        self.commas([both].into_iter().chain(result))
    }

    /// `1, Ada, 5 points, won 2, drawn 1, lost 0`
    pub fn standing(&self, standing: Standing, roster: &Roster) -> String {
        let points = usize::try_from(standing.points()).unwrap_or(usize::MAX);
        let place = standing.place.map(|it| it.to_string());
        self.commas(place.into_iter().chain([
            self.person(&roster[standing.player].name),
            say!(self, "point-count", count = points),
            self.results(standing.results),
        ]))
    }

    /// The captions of [`Results`].
    pub fn result_columns(&self) -> [String; 3] {
        [
            say!(self, "column-won"),
            say!(self, "column-drawn"),
            say!(self, "column-lost"),
        ]
    }

    /// The table with a heading and tabs, for a spreadsheet or a mail.
    pub fn table_as_text(&self, tournament: &Tournament, roster: &Roster) -> String {
        let heading = [
            say!(self, "column-place"),
            say!(self, "name"),
            say!(self, "column-points"),
        ];
        let mut lines = vec![[heading, self.result_columns()].concat().join("\t")];
        for standing in tournament.table(roster) {
            let place = standing.place.map(|it| it.to_string()).unwrap_or_default();
            let name = as_text(self.person(&roster[standing.player].name));
            let points = standing.points();
            let Results { won, drawn, lost } = standing.results;
            lines.push(format!("{place}\t{name}\t{points}\t{won}\t{drawn}\t{lost}"));
        }
        lines.join("\n") + "\n"
    }

    /// Who is next, and whether a round has just ended; or else why nobody is.
    pub fn outlook(&self, tournament: &Tournament, roster: &Roster) -> String {
        let Some(id) = tournament.next_match() else {
            return match (tournament.is_finished, tournament.is_over()) {
                (true, _) => say!(self, "tournament-finished"),
                (false, true) => say!(self, "all-have-met"),
                (false, false) => say!(self, "too-few-players"),
            };
        };
        let [x, o] = [id.seats.x, id.seats.o].map(|it| self.person(&roster[it].name));
        if tournament.get(id).is_some_and(Match::has_begun) {
            return say!(self, "unfinished-match", x = x, o = o);
        }
        let is_new_round = id.round > 0 && !tournament.rounds[id.round].has_begun();
        let ended = is_new_round.then(|| say!(self, "round-over", round = id.round));
        self.sentences(
            ended
                .into_iter()
                .chain([say!(self, "next-two", x = x, o = o)]),
        )
    }

    /// `The winner is Ada!`, once the tournament is over.
    pub fn winners(&self, tournament: &Tournament, roster: &Roster) -> Option<String> {
        if !tournament.is_over() {
            return None;
        }
        let leaders = tournament.leaders(roster).into_iter();
        let names: Vec<String> = leaders.map(|it| self.person(&roster[it].name)).collect();
        // There are no leaders if everyone who has played was removed.
        let count = names.len();
        (count > 0).then(|| {
            say!(
                self,
                "winners",
                count = count,
                names = self.list_commas(names)
            )
        })
    }

    /// Says that fewer losses have decided a tournament that is over. Otherwise it is empty.
    pub fn tie_break(&self, tournament: &Tournament, roster: &Roster) -> String {
        if tournament.is_over() && tournament.is_decided_by_losses(roster) {
            say!(self, "fewer-losses")
        } else {
            String::new()
        }
    }
}

/// A spreadsheet takes `=Bo` for a formula, `007` for a number and `"Al` for the start of a quoted cell.
/// After an apostrophe they are text.
fn as_text(name: String) -> String {
    let is_plain = name.starts_with(char::is_alphanumeric) && name.contains(char::is_alphabetic);
    if is_plain { name } else { format!("'{name}") }
}

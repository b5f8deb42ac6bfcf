//! A tournament's rounds and matches.

use super::{Words, say};
use crate::controller::{PlayerId, Seats};
use crate::players::{Outlook, PlaceInRound};
use crate::record::Record;

/// Of more winners than these, the rest are only counted. The table has them all.
const MOST_WINNERS: usize = 4;

impl Words {
    pub fn place_in_round(
        &self,
        PlaceInRound {
            round,
            number,
            total,
        }: PlaceInRound,
    ) -> String {
        say!(
            self,
            "place-in-round",
            round = usize::from(round),
            number = number,
            total = total
        )
    }

    /// Who is next, that a round is over, or who has won. Without a tournament, nothing.
    pub fn outlook(&self, record: &Record) -> String {
        let name = |player: PlayerId| self.person(&record.roster()[player].name);
        match record.outlook() {
            None | Some(Outlook::TooFew) => String::new(),
            Some(Outlook::Unfinished(Seats { x, o })) => {
                say!(self, "unfinished-match", x = name(x), o = name(o))
            }
            Some(Outlook::Next { seats, ended }) => {
                let ended = ended.map(|it| say!(self, "round-over", round = usize::from(it)));
                let next = say!(self, "next-two", x = name(seats.x), o = name(seats.o));
                self.sentences(ended.into_iter().chain([next]))
            }
            Some(Outlook::Over) => {
                let winners: Vec<String> = record.leaders().into_iter().map(name).collect();
                self.sentences([say!(self, "all-have-met"), self.winners(winners)])
            }
        }
    }

    fn winners(&self, mut names: Vec<String>) -> String {
        let count = names.len();
        if count > MOST_WINNERS {
            names.truncate(MOST_WINNERS - 1);
            names.push(say!(self, "more-names", count = count - names.len()));
        }
        say!(
            self,
            "winners",
            count = count,
            names = self.list_commas(names)
        )
    }
}

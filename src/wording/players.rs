//! The players, their results and their trophies.

use super::{Words, say};
use crate::engine::Mark;
use crate::players::{BadName, Name, Player, Roster, Standing, Trophy};

impl Words {
    /// A name in the list of players.
    pub fn person(&self, name: &Name) -> String {
        name.shown()
            .map_or_else(|| say!(self, "guest"), String::from)
    }

    /// `Ada plays X.`
    pub fn seated(&self, mark: Mark) -> String {
        say!(
            self,
            "seated",
            name = self.person(&self.names[mark as usize]),
            mark = mark
        )
    }

    /// `Ada, 31 stars, 3 trophies, won 6, drawn 2, lost 1`
    pub fn record(&self, player: &Player, standing: Standing) -> String {
        let [won, drawn, lost] =
            [standing.won, standing.drawn, standing.lost].map(|it| it.to_string());
        self.commas([
            self.person(&player.name),
            say!(self, "star-count", count = player.star_count()),
            say!(self, "trophy-count", count = player.trophy_count()),
            say!(self, "results", won = won, drawn = drawn, lost = lost),
        ])
    }

    pub fn bad_name(&self, why: BadName) -> String {
        match why {
            BadName::Blank => say!(self, "name-blank"),
            BadName::InUse => say!(self, "name-in-use"),
            BadName::TooMany => say!(self, "too-many-players", count = Roster::MOST),
        }
    }

    /// A trophy's name, which is what earns it.
    pub fn trophy(&self, trophy: Trophy) -> String {
        match trophy {
            Trophy::Easy => say!(self, "trophy-easy"),
            Trophy::Medium => say!(self, "trophy-medium"),
            Trophy::Hard => say!(self, "trophy-hard"),
            Trophy::Perfect => say!(self, "trophy-perfect"),
            Trophy::Vanishing => say!(self, "trophy-vanishing"),
            Trophy::Exam => say!(self, "trophy-exam"),
            Trophy::Ladder => say!(self, "trophy-ladder"),
        }
    }

    /// That a trophy is earned, or how to earn it.
    pub fn about_trophy(&self, trophy: Trophy, is_earned: bool) -> String {
        if is_earned {
            return say!(self, "trophy-earned", trophy = self.trophy(trophy));
        }
        let how = if trophy.lesson().is_some() {
            say!(self, "trophy-in-learn")
        } else {
            say!(self, "trophy-unaided")
        };
        self.sentences([
            say!(self, "trophy-locked", trophy = self.trophy(trophy)),
            how,
        ])
    }

    pub fn new_trophy(&self, trophy: Trophy) -> String {
        say!(self, "new-trophy", trophy = self.trophy(trophy))
    }
}

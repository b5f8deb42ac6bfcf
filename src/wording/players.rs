//! The players, their results and their trophies.

use super::{Words, say};
use crate::controller::{Game, Help};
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

    /// What to do for a trophy, or what was done once it is earned.
    pub fn trophy(&self, trophy: Trophy, is_earned: bool) -> String {
        match trophy {
            Trophy::Easy => say!(self, "trophy-easy", earned = is_earned),
            Trophy::Medium => say!(self, "trophy-medium", earned = is_earned),
            Trophy::Hard => say!(self, "trophy-hard", earned = is_earned),
            Trophy::Perfect => say!(self, "trophy-perfect", earned = is_earned),
            Trophy::Vanishing => say!(self, "trophy-vanishing", earned = is_earned),
            Trophy::Exam => say!(self, "trophy-exam", earned = is_earned),
            Trophy::Ladder => say!(self, "trophy-ladder", earned = is_earned),
        }
    }

    /// That a trophy is earned, or how to earn it.
    pub fn about_trophy(&self, trophy: Trophy, is_earned: bool) -> String {
        if is_earned {
            return say!(self, "trophy-earned", trophy = self.trophy(trophy, true));
        }
        let how = if trophy.lesson().is_some() {
            say!(self, "trophy-in-learn")
        } else {
            say!(self, "trophy-unaided")
        };
        self.sentences([
            say!(self, "trophy-locked", trophy = self.trophy(trophy, false)),
            how,
        ])
    }

    pub fn new_trophy(&self, trophy: Trophy) -> String {
        say!(self, "new-trophy", trophy = self.trophy(trophy, true))
    }

    /// That a game has missed a trophy, and by which help.
    pub fn missed_trophy(&self, game: &Game) -> String {
        let names = game.help.iter().filter_map(|help| match help {
            Help::Hint => Some(say!(self, "hint")),
            Help::Outcomes => Some(say!(self, "outcomes")),
            Help::Undo => Some(say!(self, "undo")),
            Help::Unknown => None,
        });
        let help = self.list(names.collect());
        if help.is_empty() {
            say!(self, "trophy-missed-earlier")
        } else {
            say!(self, "trophy-missed", help = help)
        }
    }
}

//! The start screen, Settings and How to play.

use super::{Language, Words};
use crate::controller::{First, Setup};
use crate::engine::{Mark, Rules};
use crate::save::TextSize;
use crate::strategy::Opponent;

/// The messages for a name, and for a line about it.
fn opponent_ids(opponent: Opponent) -> [&'static str; 2] {
    match opponent {
        Opponent::Friend => ["friend", "friend-about"],
        Opponent::Easy => ["easy", "easy-about"],
        Opponent::Medium => ["medium", "medium-about"],
        Opponent::Hard => ["hard", "hard-about"],
        Opponent::Perfect => ["perfect", "perfect-about"],
    }
}

/// The messages for a name, for the rule, and for when a game is drawn.
fn rules_ids(rules: Rules) -> [&'static str; 3] {
    match rules {
        Rules::Classic => ["classic", "classic-about", "full-board-draws"],
        Rules::Misere => ["misere", "misere-about", "full-board-draws"],
        Rules::Vanishing => ["vanishing", "vanishing-about", "limit-draws"],
    }
}

impl Words {
    pub fn opponent(&self, opponent: Opponent) -> String {
        self.text(opponent_ids(opponent)[0])
    }

    pub fn about_opponent(&self, opponent: Opponent) -> String {
        self.text(opponent_ids(opponent)[1])
    }

    pub fn rules(&self, rules: Rules) -> String {
        self.text(rules_ids(rules)[0])
    }

    pub fn rules_in_short(&self, rules: Rules) -> String {
        self.text(rules_ids(rules)[1])
    }

    pub fn rules_in_full(&self, rules: Rules) -> String {
        self.sentences([self.rules_in_short(rules), self.text(rules_ids(rules)[2])])
    }

    /// A rule set on the start screen.
    pub fn about_rules(&self, rules: Rules) -> String {
        match rules {
            Rules::Classic | Rules::Misere => self.rules_in_short(rules),
            Rules::Vanishing => self.text("vanishing-challenge"),
        }
    }

    pub fn about_first(&self, choices: Setup) -> String {
        match choices.first {
            First::X | First::O => self.about("begins", choices, choices.first.starter(), &[]),
            First::Alternate => self.text("take-turns-about"),
        }
    }

    /// `2 of 5`
    pub fn count_of(&self, count: usize, total: usize) -> String {
        say!(self, "count-of", count = count, total = total)
    }

    pub fn enter_chooses(&self, label: &str) -> String {
        say!(self, "enter-chooses", label = label)
    }

    pub fn enter_opens(&self, label: &str) -> String {
        say!(self, "enter-opens", label = label)
    }

    pub fn name_for(&self, mark: Mark) -> String {
        say!(self, "name-for", mark = mark)
    }

    /// The size in effect, given the `largest` that the window has room for.
    pub fn text_size(&self, wanted: TextSize, largest: TextSize) -> String {
        let size = say!(self, "text-size", percent = wanted.min(largest).percent());
        if largest <= wanted && largest < TextSize::LARGEST {
            self.sentences([size, self.text("wider-allows-more")])
        } else {
            size
        }
    }

    pub fn no_font(&self, language: Language) -> String {
        say!(self, "no-font", language = language.tag())
    }

    /// A row of a table, or anything else with a label before it.
    pub fn labelled(&self, label: &str, text: &str) -> String {
        say!(self, "labelled", label = label, text = text)
    }

    pub fn tooltip(&self, purpose: &str, keys: &str) -> String {
        say!(self, "tooltip", purpose = self.text(purpose), keys = keys)
    }
}

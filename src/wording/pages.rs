//! The choices on the start screen, and the settings.

use super::{Words, say};
use crate::controller::{First, Setup};
use crate::engine::{Mark, RuleSet};
use crate::save::TextSize;
use crate::strategy::Opponent;

impl Words {
    pub fn opponent(&self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Friend => say!(self, "friend"),
            Opponent::Easy => say!(self, "easy"),
            Opponent::Medium => say!(self, "medium"),
            Opponent::Hard => say!(self, "hard"),
            Opponent::Perfect => say!(self, "perfect"),
        }
    }

    pub fn about_opponent(&self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Friend => say!(self, "friend-about"),
            Opponent::Easy => say!(self, "easy-about"),
            Opponent::Medium => say!(self, "medium-about"),
            Opponent::Hard => say!(self, "hard-about"),
            Opponent::Perfect => say!(self, "perfect-about"),
        }
    }

    /// The button that leads on to a level above Easy.
    pub fn play_level(&self, level: Opponent) -> String {
        match level {
            Opponent::Medium => say!(self, "play-medium"),
            Opponent::Hard => say!(self, "play-hard"),
            _ => say!(self, "play-perfect"),
        }
    }

    pub fn rules(&self, rules: RuleSet) -> String {
        match rules {
            RuleSet::Classic => say!(self, "classic"),
            RuleSet::Misere => say!(self, "misere"),
            RuleSet::Vanishing => say!(self, "vanishing"),
        }
    }

    /// What is chosen under Options: `Classic, X begins`.
    pub fn options(&self, choices: Setup) -> String {
        let first = match choices.first {
            First::X | First::O => say!(self, "mark-begins", mark = choices.first.starter()),
            First::Alternate => say!(self, "taking-turns"),
        };
        self.commas([self.rules(choices.rules), first])
    }

    /// `Dad and Computer`
    pub fn both_sides(&self, setup: Setup) -> String {
        let [x, o] = Mark::BOTH.map(|it| self.name(setup, it));
        say!(self, "both-sides", x = x, o = o)
    }

    pub fn rules_in_short(&self, rules: RuleSet) -> String {
        match rules {
            RuleSet::Classic => say!(self, "classic-about"),
            RuleSet::Misere => say!(self, "misere-about"),
            RuleSet::Vanishing => say!(self, "vanishing-about"),
        }
    }

    pub fn rules_in_full(&self, rules: RuleSet) -> String {
        let draw = match rules {
            RuleSet::Classic | RuleSet::Misere => say!(self, "full-board-draws"),
            RuleSet::Vanishing => say!(self, "limit-draws"),
        };
        let mut parts = vec![self.rules_in_short(rules)];
        parts.extend((rules == RuleSet::Classic).then(|| say!(self, "line-directions")));
        parts.push(draw);
        self.sentences(parts)
    }

    /// The size in effect, given the `largest` that the window has room for.
    pub fn text_size(&self, wanted: TextSize, largest: TextSize) -> String {
        let size = say!(self, "text-size", percent = wanted.min(largest).percent());
        if largest <= wanted && largest < TextSize::LARGEST {
            self.sentences([size, say!(self, "wider-allows-more")])
        } else {
            size
        }
    }

    /// A row of a table, or anything else with a label before it.
    pub fn labelled(&self, label: &str, text: &str) -> String {
        say!(self, "labelled", label = label, text = text)
    }
}

//! The choices on the start screen, and the settings.

use super::{Words, say};
use crate::engine::Rules;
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

    pub fn rules(&self, rules: Rules) -> String {
        match rules {
            Rules::Classic => say!(self, "classic"),
            Rules::Misere => say!(self, "misere"),
            Rules::Vanishing => say!(self, "vanishing"),
        }
    }

    pub fn rules_in_short(&self, rules: Rules) -> String {
        match rules {
            Rules::Classic => say!(self, "classic-about"),
            Rules::Misere => say!(self, "misere-about"),
            Rules::Vanishing => say!(self, "vanishing-about"),
        }
    }

    pub fn rules_in_full(&self, rules: Rules) -> String {
        let draw = match rules {
            Rules::Classic | Rules::Misere => say!(self, "full-board-draws"),
            Rules::Vanishing => say!(self, "limit-draws"),
        };
        let mut parts = vec![self.rules_in_short(rules)];
        parts.extend((rules == Rules::Classic).then(|| say!(self, "line-directions")));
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

//! Wins and draws.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Handover, Lineup, PlayerId};
use crate::engine::{Ending, Mark, RuleSet};
use crate::strategy::Opponent;

/// What a score is kept for: who played, and under which rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoreKey {
    pub lineup: Lineup,
    pub rules: RuleSet,
}

impl ScoreKey {
    /// A person's games against the computer are all kept as if they had played X.
    pub fn new(lineup: Lineup, rules: RuleSet) -> Self {
        let lineup = if lineup.is_solo_as_o() {
            lineup.swapped()
        } else {
            lineup
        };
        Self { lineup, rules }
    }

    /// The key of the same players with each other's marks.
    pub(super) fn swapped(self) -> Self {
        Self::new(self.lineup.swapped(), self.rules)
    }
}

/// Everyone's scores, by who sat where.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(BTreeMap<ScoreKey, Score>);

impl Scores {
    /// A pair's score, with each one's wins on the seat that they have now.
    pub fn of(&self, key: ScoreKey) -> Score {
        let score = self.on_these_seats(key);
        if key == key.swapped() {
            return score;
        }
        score.plus(self.on_these_seats(key.swapped()).swapped())
    }

    pub fn on_these_seats(&self, key: ScoreKey) -> Score {
        self.0.get(&key).copied().unwrap_or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (ScoreKey, Score)> {
        self.0.iter().map(|(&key, &score)| (key, score))
    }

    /// Each player's results in games with someone else, under all rules.
    pub fn with_friends(&self) -> BTreeMap<PlayerId, Results> {
        let mut sums = BTreeMap::<PlayerId, Results>::new();
        for (key, score) in self.iter() {
            let Some(seats) = key.lineup.friends().filter(|it| it.x != it.o) else {
                continue;
            };
            for mark in Mark::BOTH {
                sums.entry(seats.of(mark)).or_default().add(score, mark);
            }
        }
        sums
    }

    /// A player's results against one level of the computer, or with friends, under all rules.
    pub fn results(&self, player: PlayerId, opponent: Opponent) -> Results {
        if opponent == Opponent::Friend {
            return self.with_friends().remove(&player).unwrap_or_default();
        }
        let mut sum = Results::default();
        for (key, score) in self.iter() {
            if key.lineup.has(player) && key.lineup.opponent() == opponent {
                sum.add(score, Mark::X);
            }
        }
        sum
    }

    pub fn entry(&mut self, key: ScoreKey) -> &mut Score {
        self.0.entry(key).or_default()
    }

    pub fn add(&mut self, key: ScoreKey, score: Score) {
        let sum = self.entry(key);
        *sum = sum.plus(score);
    }

    /// These scores, with no count higher than it is in `limits`.
    pub(super) fn at_most(&self, limits: &Self) -> Self {
        let limited = |(key, score): (ScoreKey, Score)| {
            let excess = score.minus(limits.on_these_seats(key));
            (key, score.minus(excess))
        };
        Self(self.iter().map(limited).collect())
    }

    /// How many finished games there are in all.
    pub fn games(&self) -> u64 {
        self.0
            .values()
            .fold(0, |sum, it| it.games().saturating_add(sum))
    }

    /// Deletes the games of a player.
    pub fn forget(&mut self, player: PlayerId) {
        self.0.retain(|key, _| !key.lineup.has(player));
    }

    pub fn hand_over(&mut self, handover: Handover) {
        let handed_over = |(key, score): (ScoreKey, Score)| {
            (ScoreKey::new(handover.apply(key.lineup), key.rules), score)
        };
        self.0 = self.iter().map(handed_over).collect();
    }
}

/// The finished games, by how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    pub x: u64,
    pub o: u64,
    pub draws: u64,
}

impl Score {
    pub fn of_one_game(ending: Ending) -> Self {
        let mut score = Self::default();
        score.add(ending, 1);
        score
    }

    pub fn wins(self, mark: Mark) -> u64 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn games(self) -> u64 {
        self.x.saturating_add(self.o).saturating_add(self.draws)
    }

    /// With X's and O's wins exchanged.
    pub fn swapped(self) -> Self {
        Self {
            x: self.o,
            o: self.x,
            ..self
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            x: self.x.saturating_add(other.x),
            o: self.o.saturating_add(other.o),
            draws: self.draws.saturating_add(other.draws),
        }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self {
            x: self.x.saturating_sub(other.x),
            o: self.o.saturating_sub(other.o),
            draws: self.draws.saturating_sub(other.draws),
        }
    }

    /// Gives or takes back the point for an ending.
    pub(super) fn add(&mut self, ending: Ending, points: i64) {
        let count = match ending {
            Ending::Won(Mark::X) => &mut self.x,
            Ending::Won(Mark::O) => &mut self.o,
            Ending::Drawn => &mut self.draws,
        };
        // At its maximum a count ignores a win, so it must ignore the undoing of that win too.
        if *count < u64::MAX {
            *count = count.saturating_add_signed(points);
        }
    }
}

/// Finished games, as one player sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

impl Results {
    /// Adds the games of a score, in which the player had a mark.
    pub fn add(&mut self, score: Score, mark: Mark) {
        self.won = self.won.saturating_add(score.wins(mark));
        self.drawn = self.drawn.saturating_add(score.draws);
        self.lost = self.lost.saturating_add(score.wins(mark.other()));
    }
}

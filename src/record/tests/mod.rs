//! The record, by example and by property.

mod bin;
mod classes;
mod examples;
mod ledger;
mod property;
mod steps;
mod tournament;

use strum::IntoEnumIterator;

use super::*;
use crate::controller::{Lineup, Score, ScoreKey, Setup};
use crate::engine::{Mark, RuleSet, Square};
use crate::learn::tests::solved_in_full;
use crate::players::Name;
use crate::strategy::Opponent;
use crate::strategy::solver::outcomes;
use crate::tournament::Tournament;

/// The key of a score. Against the computer the person is `seats.x`.
pub fn score_key(seats: Seats, rules: RuleSet, opponent: Opponent) -> ScoreKey {
    ScoreKey::new(Lineup::new(against(opponent), seats, seats.x), rules)
}

/// The two friends, or the person who plays the computer twice.
pub fn people(lineup: Lineup) -> Seats {
    match lineup {
        Lineup::Friends(seats) => seats,
        Lineup::Solo { player, .. } => Seats {
            x: player,
            o: player,
        },
    }
}

/// Fifty players, with everything earned and this score in every pairing.
pub fn fullest(name: impl Fn(u8) -> String, score: Score) -> Class {
    let mut saved = Class::default();
    for number in 0..Roster::MOST {
        saved.roster.add(&Name::new(&name(number))).unwrap();
    }
    let ids: Vec<PlayerId> = saved.roster.ids().collect();
    let lessons = solved_in_full();
    let mut scores = Scores::default();
    for &x in &ids {
        let player = saved.roster.get_mut(x).unwrap();
        player.lessons = lessons.clone();
        player.trophies = Trophy::iter().filter(|it| it.lesson().is_none()).collect();
        for (&o, rules) in ids
            .iter()
            .flat_map(|o| RuleSet::iter().map(move |rules| (o, rules)))
        {
            for opponent in Opponent::iter() {
                *scores.entry(score_key(Seats { x, o }, rules, opponent)) = score;
            }
        }
    }
    saved.controller = Controller::new(Game::default(), scores, 0);
    saved
}

fn add_class(class: Option<&str>, names: &[&str]) -> Command {
    Command::AddClass {
        class: class.map(Name::new),
        names: names.iter().copied().map(Name::new).collect(),
    }
}

fn bring_back_class(index: usize) -> Command {
    Command::BringBackClass {
        index,
        first_list: Name::new("First list"),
    }
}

/// Everyone in a class, with the removed players last.
fn everyone(class: &Class) -> Vec<PlayerId> {
    let removed = class.bin.iter().filter_map(|it| match **it {
        Entry::Player(player) => Some(player),
        _ => None,
    });
    class.roster.ids().chain(removed).collect()
}

fn fresh() -> Record {
    Record::new(Class::default(), 1)
}

fn against(opponent: Opponent) -> Setup {
    Setup {
        opponent,
        ..Setup::default()
    }
}

/// The best move in a game that goes on, or the worst.
fn chosen_move(game: &Game, is_best: bool) -> Option<Square> {
    let moves = outcomes(game.position());
    let chosen = if is_best {
        moves.max_by_key(|it| it.1)
    } else {
        moves.min_by_key(|it| it.1)
    };
    chosen.map(|(square, _)| square)
}

fn after(commands: impl IntoIterator<Item = Command>) -> Record {
    let mut record = fresh();
    for command in commands {
        record.apply(command).unwrap();
    }
    record
}

//! Who owns what, against a ledger that knows people only by their names.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::controller::tests::{any_command, any_setup};
use crate::controller::{Command, Event, Pairing, Score, Scores, Seats, Setup};
use crate::engine::tests::moves;
use crate::engine::{Ending, Rules};
use crate::learn::tests::solved_in_full;
use crate::save::Saved;
use crate::save::tests::reopened;
use crate::strategy::Opponent;
use crate::testing::seeded;

/// Fifty players, with everything earned and this score in every pairing.
pub fn fullest(name: impl Fn(u8) -> String, score: Score) -> Saved {
    let mut saved = Saved::default();
    for number in 0..Roster::MOST {
        saved.roster.add(&Name::new(&name(number))).unwrap();
    }
    let ids: Vec<PlayerId> = saved.roster.ids().collect();
    let lessons = solved_in_full();
    for &x in &ids {
        let player = saved.roster.get_mut(x);
        player.lessons = lessons.clone();
        player.trophies = Trophy::ALL
            .into_iter()
            .filter(|it| it.lesson().is_none())
            .collect();
        for (&o, rules) in ids.iter().flat_map(|o| Rules::ALL.map(|rules| (o, rules))) {
            for opponent in Opponent::ALL {
                let seats = Seats { x, o }.against(opponent);
                *saved.scores.entry(Pairing {
                    seats,
                    rules,
                    opponent,
                }) = score;
            }
        }
    }
    saved
}

#[derive(Clone, Debug)]
enum Deed {
    Command(Command),
    /// A new game, played to its end.
    Game(Setup, u8),
    Seat(Mark, &'static str),
    Rename(&'static str, &'static str),
    Remove(&'static str),
    StartAgain(&'static str),
    Restart,
}

fn any_deed() -> impl Strategy<Value = Deed> {
    let name = || select(&["", "Ada", " ada ", "Ben", "Cara", "Dev"]);
    let friendly = |setup| Setup {
        opponent: Opponent::Friend,
        ..setup
    };
    prop_oneof![
        6 => any_command().prop_map(Deed::Command),
        3 => Just(Deed::Command(Command::Undo)),
        2 => (any_setup(), any::<u8>()).prop_map(|(setup, salt)| Deed::Game(setup, salt)),
        3 => (any_setup().prop_map(friendly), any::<u8>()).prop_map(|(setup, salt)| Deed::Game(setup, salt)),
        4 => (select(&Mark::BOTH), name()).prop_map(|(mark, name)| Deed::Seat(mark, name)),
        1 => (name(), name()).prop_map(|(old, new)| Deed::Rename(old, new)),
        1 => name().prop_map(Deed::Remove),
        1 => name().prop_map(Deed::StartAgain),
        1 => Just(Deed::Restart),
    ]
}

const COMPUTER: &str = "the computer";

type Pair = [String; 2];

struct Club {
    roster: Roster,
    controller: Controller,
    /// Each point: who played for it, under what, and how it ended.
    ledger: Vec<(Pair, Setup, Ending)>,
    /// Who began the game on the board, and its neighbour.
    began: [Pair; 2],
}

impl Club {
    fn new() -> Self {
        Self {
            roster: Roster::default(),
            controller: Controller::new(Game::default(), Scores::default(), 1),
            ledger: Vec::new(),
            began: Default::default(),
        }
    }

    fn pair(&self, seats: Seats, opponent: Opponent) -> Pair {
        let name = |mark| self.roster.get(seats.of(mark)).name.key();
        [
            name(Mark::X),
            if opponent == Opponent::Friend {
                name(Mark::O)
            } else {
                COMPUTER.into()
            },
        ]
    }

    fn seat(&mut self, mark: Mark, name: &str) {
        let name = Name::new(name);
        if self.roster.find(&name).is_none() && self.controller.seats().of(mark) == PlayerId::GUEST
        {
            self.replace(&[mark], "", &name.key());
        }
        self.roster.seat(mark, &name, &mut self.controller).unwrap();
    }

    fn replace(&mut self, seats: &[Mark], old: &str, new: &str) {
        for pair in self
            .ledger
            .iter_mut()
            .map(|it| &mut it.0)
            .chain(&mut self.began)
        {
            for &mark in seats {
                if pair[mark as usize] == old {
                    pair[mark as usize] = new.into();
                }
            }
        }
    }

    fn command(&mut self, command: Command) {
        let before = self.controller.game().clone();
        let seats = self.controller.seats();
        let Ok(event) = self.controller.apply(command) else {
            return;
        };
        match (command, event) {
            (Command::New(setup), _) => {
                let left = std::mem::take(&mut self.began[0]);
                self.began[0] = self.pair(seats, setup.opponent);
                if before.can_undo() {
                    self.began[1] = left;
                }
            }
            (_, Event::BroughtBack | Event::Began) => self.began.swap(0, 1),
            (_, Event::Undone | Event::Retried) if !self.controller.game().is_over() => {
                if let Some(ending) = before.position().ending() {
                    let point = (self.began[0].clone(), before.setup(), ending);
                    let index = self.ledger.iter().position(|it| *it == point);
                    self.ledger.remove(index.unwrap());
                }
            }
            (_, Event::Played | Event::Redone) => self.count(),
            _ => {}
        }
        if self.controller.reply().is_some() {
            self.count();
        }
    }

    fn count(&mut self) {
        let game = self.controller.game();
        self.roster.award(game);
        let point = |ending| (self.began[0].clone(), game.setup(), ending);
        self.ledger.extend(game.position().ending().map(point));
    }

    /// Does a deed, and returns the names of those whose record it may change.
    fn act(&mut self, deed: &Deed) -> Vec<String> {
        let key = |name: &str| Name::new(name).key();
        let find = |club: &Self, name: &str| club.roster.find(&Name::new(name));
        match *deed {
            Deed::Command(command) => self.command(command),
            Deed::Game(setup, salt) => {
                self.command(Command::New(setup));
                while !self.controller.game().is_over() {
                    let empty = self.controller.position().board().empty();
                    let square = empty.iter().nth((salt % empty.len()).into());
                    self.command(Command::Play(square.unwrap()));
                }
            }
            Deed::Seat(mark, name) => {
                self.seat(mark, name);
                return vec![String::new()];
            }
            Deed::Rename(old, new) => {
                if let Some(player) = find(self, old)
                    && self
                        .roster
                        .rename(player, &Name::new(new), &mut self.controller)
                        .is_ok()
                {
                    let seats: &[Mark] = if old.is_empty() {
                        &[Mark::X]
                    } else {
                        &Mark::BOTH
                    };
                    self.replace(seats, &key(old), &key(new));
                }
                return vec![key(old)];
            }
            Deed::Remove(name) => {
                if let Some(player) = find(self, name).filter(|&it| it != PlayerId::GUEST) {
                    self.roster.remove(player, &mut self.controller);
                    self.ledger.retain(|it| !it.0.contains(&key(name)));
                    if self.began[0].contains(&key(name)) {
                        self.began[0] = self.pair(
                            self.controller.seats(),
                            self.controller.game().setup().opponent,
                        );
                    }
                }
                return self.records().into_keys().chain([key(name)]).collect();
            }
            Deed::StartAgain(name) => {
                if let Some(player) = find(self, name) {
                    self.roster.start_again(player);
                }
                return vec![key(name)];
            }
            Deed::Restart => {
                let saved = reopened(&Saved {
                    roster: self.roster.clone(),
                    seats: self.controller.seats(),
                    scores: self.controller.scores().clone(),
                    game: self.controller.game().clone(),
                    ..Saved::default()
                });
                self.roster = saved.roster;
                self.controller = Controller::new(saved.game, saved.scores, 1);
                for mark in Mark::BOTH {
                    self.controller.seat(mark, saved.seats.of(mark));
                }
                return Vec::new();
            }
        }
        self.began[0].to_vec()
    }

    /// Each player's trophies, and their results in the table.
    fn records(&self) -> BTreeMap<String, (usize, [u64; 3])> {
        let record = |it: Standing| {
            let player = self.roster.get(it.player);
            (
                player.name.key(),
                (player.trophy_count(), [it.won, it.drawn, it.lost]),
            )
        };
        self.roster
            .table(self.controller.scores())
            .into_iter()
            .map(record)
            .collect()
    }

    fn check(&self) {
        let mut counted = Vec::new();
        for (pairing, score) in self.controller.scores().iter() {
            let pair = self.pair(pairing.seats, pairing.opponent);
            for (ending, count) in [
                (Ending::Won(Mark::X), score.x),
                (Ending::Won(Mark::O), score.o),
                (Ending::Drawn, score.draws),
            ] {
                counted.extend((0..count).map(|_| {
                    format!(
                        "{pair:?} {:?} {:?} {ending:?}",
                        pairing.rules, pairing.opponent
                    )
                }));
            }
        }
        let point = |(pair, setup, ending): &(Pair, Setup, Ending)| {
            format!("{pair:?} {:?} {:?} {ending:?}", setup.rules, setup.opponent)
        };
        let mut expected: Vec<String> = self.ledger.iter().map(point).collect();
        expected.sort();
        counted.sort();
        assert_eq!(counted, expected);

        let table = self.roster.table(self.controller.scores());
        let sum = |part: fn(&Standing) -> u64| table.iter().map(part).sum::<u64>();
        let games = self
            .ledger
            .iter()
            .filter(|([x, o], ..)| x != o && o != COMPUTER)
            .count();
        assert_eq!(sum(|it| it.won), sum(|it| it.lost));
        assert_eq!(sum(|it| 2 * it.won + it.drawn), 2 * games as u64);
        assert!(table.is_sorted_by_key(|it| std::cmp::Reverse(2 * it.won + it.drawn)));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn each_point_is_theirs_who_played_for_it(deeds in prop::collection::vec(any_deed(), 0..60)) {
        let mut club = Club::new();
        for deed in &deeds {
            let before = club.records();
            let concerned = club.act(deed);
            club.check();
            let after = club.records();
            for (name, record) in before.iter().filter(|(name, _)| !concerned.contains(name)) {
                prop_assert_eq!(after.get(name), Some(record));
            }
        }
    }
}

#[test]
fn wins_follow_a_pair_when_they_change_seats() {
    let mut club = Club::new();
    for (seats, [x, o]) in [
        (["Ada", "Ben"], [1, 0]),
        (["BEN", " ada"], [1, 1]),
        (["Ada", "Ben"], [2, 1]),
        (["Ben", "Ben"], [1, 0]),
    ] {
        club.seat(Mark::X, seats[0]);
        club.seat(Mark::O, seats[1]);
        club.command(Command::New(Setup::default()));
        moves("14253").for_each(|it| club.command(Command::Play(it)));
        assert_eq!(club.controller.score(), Score { x, o, draws: 0 });
    }
    assert_eq!(club.records()["ADA"], (0, [2, 0, 1]));
}

#[test]
fn the_next_player_cannot_undo_the_last_ones_point() {
    let mut club = Club::new();
    club.seat(Mark::X, "Ada");
    club.act(&Deed::Game(Setup::default(), 0));
    club.seat(Mark::X, "Ben");
    club.command(Command::New(Setup::default()));
    assert!(!club.controller.can_undo());
}

#[test]
fn a_name_is_one_player_however_it_is_typed_and_fifty_is_the_limit() {
    let mut roster = Roster::default();
    for [first, again] in [
        ["Zoë", " ZOE\u{308}"],
        ["Straße", "STRASSE"],
        ["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
    ] {
        roster.add(&Name::new(first)).unwrap();
        assert_eq!(roster.add(&Name::new(again)), Err(BadName::InUse));
    }
    assert_eq!(roster.add(&Name::new(" \u{200b}")), Err(BadName::Blank));
    let mut full = fullest(|it| it.to_string(), Score::default()).roster;
    assert_eq!(full.add(&Name::new("One more")), Err(BadName::TooMany));
}

//! Tournaments of every size. A referee who keeps a register and a ledger judges each call.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::ledger::{Ledger, name};
use super::property::restarted;
use super::*;
use crate::engine::tests::moves;
use crate::players::{Outlook, PlaceInRound};
use crate::testing::seeded;

const GAMES: [&str; 3] = ["14253", "142596", "159287364"];
const NEXT: Command = Command::NextMatch(RuleSet::Classic);
const UNDO: Command = Command::Game(GameCommand::Undo);

/// Two names, in the order of the alphabet.
type Pair = [String; 2];

struct Referee {
    record: Record,
    ledger: Ledger,
    here: BTreeSet<String>,
    away: BTreeSet<String>,
    /// The finished matches, each with its round.
    matches: Vec<(u16, Pair)>,
    /// The match that was called and isn't finished.
    unfinished: Option<Pair>,
    names_given: usize,
}

impl Referee {
    fn new(size: usize) -> Self {
        let mut referee = Self {
            record: fresh(),
            ledger: Ledger::default(),
            here: BTreeSet::new(),
            away: BTreeSet::new(),
            matches: Vec::new(),
            unfinished: None,
            names_given: 0,
        };
        for _ in 0..size {
            referee.admit();
        }
        referee
    }

    #[track_caller]
    fn give(&mut self, command: &Command) {
        let before = self.record.clone();
        let event = self.record.apply(command.clone()).unwrap();
        self.ledger.note(command, &event, &before, &self.record);
    }

    fn admit(&mut self) {
        self.names_given += 1;
        let name = format!("P{}", self.names_given);
        self.give(&add_class(None, &[&name]));
        self.here.insert(name);
    }

    fn id(&self, name: &str) -> PlayerId {
        self.record.roster().find_exact(&Name::new(name)).unwrap()
    }

    fn seated(&self) -> Pair {
        let mut pair = Mark::BOTH.map(|it| name(&self.record, self.record.seats().of(it)));
        pair.sort();
        pair
    }

    /// Every pair of those who are here, with how often it has met.
    fn meetings(&self) -> Vec<([&String; 2], usize)> {
        let mut counts = std::collections::BTreeMap::new();
        for (_, [one, other]) in &self.matches {
            *counts.entry([one, other]).or_insert(0) += 1;
        }
        let later = |one| {
            self.here
                .iter()
                .filter(move |&it| it > one)
                .map(move |it| [one, it])
        };
        let pairs = self.here.iter().flat_map(later);
        pairs
            .map(|it| (it, counts.get(&it).copied().unwrap_or(0)))
            .collect()
    }

    fn has_played_in(&self, round: u16, player: &String) -> bool {
        let mut of_round = self.matches.iter().rev().take_while(|it| it.0 == round);
        of_round.any(|it| it.1.contains(player))
    }

    /// Presses `Next match`, and returns whether there is a match.
    fn call(&mut self) -> bool {
        let outlook = self.record.outlook();
        if self.here.len() < 2 {
            assert_eq!(self.record.apply(NEXT), Err(Refusal::TooFewForAMatch));
            return false;
        }
        self.give(&NEXT);
        if let Some(Outlook::Next { seats, .. } | Outlook::Unfinished(seats)) = outlook {
            assert_eq!(self.record.seats(), seats, "others were announced");
        }
        match &self.unfinished {
            Some(pair) => assert_eq!(self.seated(), *pair, "a match was skipped"),
            None => self.judge_call(outlook == Some(Outlook::Over)),
        }
        true
    }

    fn judge_call(&mut self, is_new_cycle: bool) {
        let (pair, round) = (self.seated(), self.record.place_in_round().unwrap().round);
        assert!(
            pair.iter().all(|it| self.here.contains(it)),
            "{pair:?} is not here"
        );
        assert!(
            !pair.iter().any(|it| self.has_played_in(round, it)),
            "{pair:?} plays twice"
        );
        let meetings = self.meetings();
        let fewest = meetings.iter().map(|it| it.1).min().unwrap();
        assert!(
            meetings.contains(&(pair.each_ref(), fewest)),
            "{pair:?} meets again too soon"
        );
        assert!(!is_new_cycle || fewest > 0, "it ended before all had met");
        self.unfinished = Some(pair);
    }

    fn play(&mut self, game: &str) {
        self.give(&Command::Game(GameCommand::New(Setup::default())));
        for square in moves(game) {
            self.give(&Command::Game(GameCommand::Play(square)));
        }
    }

    fn finish(&mut self, game: &str) {
        let place = self.record.place_in_round().unwrap();
        let round = place.round;
        self.play(game);
        assert_eq!(self.record.place_in_round(), Some(place));
        self.matches.push((round, self.unfinished.take().unwrap()));
        if let Some(Outlook::Next {
            ended: Some(ended), ..
        }) = self.record.outlook()
        {
            let meetings = self.meetings();
            let fewest = meetings.iter().map(|it| it.1).min().unwrap();
            let could_play = |&(pair, count): &([&String; 2], usize)| {
                count == fewest && !pair.iter().any(|it| self.has_played_in(round, it))
            };
            assert!(
                ended == round && !meetings.iter().any(could_play),
                "the round ended early"
            );
        }
    }

    fn note_gone(&mut self, name: &String) {
        self.here.remove(name);
        self.unfinished.take_if(|it| it.contains(name));
    }

    fn take(&mut self, step: &Step) {
        let pick =
            |names: &BTreeSet<String>, index: usize| names.iter().cycle().nth(index).cloned();
        match *step {
            Step::Play(game) if self.call() => self.finish(game),
            Step::UndoTheEnd if self.call() => {
                self.finish(GAMES[0]);
                self.give(&UNDO);
                self.unfinished = self.matches.pop().map(|it| it.1);
            }
            Step::Look => _ = self.call(),
            Step::Absent(mark) if self.call() && self.record.game().cursor() == 0 => {
                let absent = self.record.seats().of(mark);
                let absent_name = name(&self.record, absent);
                self.give(&Command::CallOffMatch(absent));
                self.note_gone(&absent_name);
                self.away.insert(absent_name);
                if self.record.is_in_a_match() {
                    self.judge_call(false);
                }
            }
            Step::Leave(index) if let Some(name) = pick(&self.here, index) => {
                self.give(&Command::SetAway(self.id(&name), true));
                self.note_gone(&name);
                self.away.insert(name);
            }
            Step::Return(index) if let Some(name) = pick(&self.away, index) => {
                self.give(&Command::SetAway(self.id(&name), false));
                self.away.remove(&name);
                self.here.insert(name);
                // A match that was called off stands again if nobody was called since.
                if self.unfinished.is_none()
                    && matches!(self.record.outlook(), Some(Outlook::Unfinished(_)))
                {
                    self.give(&NEXT);
                    self.unfinished = Some(self.seated());
                }
            }
            Step::ComeLate if self.record.roster().room() > 0 => self.admit(),
            Step::Remove(index) if let Some(name) = pick(&self.here, index) => {
                self.give(&Command::Remove(self.id(&name)));
                self.note_gone(&name);
            }
            Step::Restart => {
                let before = self.record.place_in_round();
                self.record = restarted(&self.record);
                assert_eq!(self.record.place_in_round(), before);
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Play(&'static str),
    UndoTheEnd,
    /// `Next match`, and back to the table without a move.
    Look,
    Absent(Mark),
    Leave(usize),
    Return(usize),
    ComeLate,
    Remove(usize),
    Restart,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        24 => prop::sample::select(&GAMES).prop_map(Step::Play),
        2 => Just(Step::UndoTheEnd),
        2 => Just(Step::Look),
        2 => prop::sample::select(&Mark::BOTH).prop_map(Step::Absent),
        1 => (0..50_usize).prop_map(Step::Leave),
        3 => (0..50_usize).prop_map(Step::Return),
        1 => Just(Step::ComeLate),
        1 => (0..50_usize).prop_map(Step::Remove),
        1 => Just(Step::Restart),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_call_is_fair_whoever_comes_and_goes(
        size in prop_oneof![3 => 2..=8_usize, 1 => 2..=50_usize],
        steps in prop::collection::vec(any_step(), 0..120),
    ) {
        let mut referee = Referee::new(size);
        for step in &steps {
            referee.take(step);
            referee.ledger.check_table(&referee.record);
        }
    }
}

#[test]
fn a_full_field_takes_the_fewest_rounds_shares_out_x_and_gives_everyone_a_rest() {
    for size in 2..=50_u16 {
        let roster = Referee::new(size.into()).record.roster;
        let (mut tournament, mut scores) = (Tournament::default(), Scores::default());
        let mut last: Option<Seats> = None;
        // How much more often each has had X than O.
        let mut more_as_x = [0_i32; 51];
        for cycle in 1..=if size <= 12 { 2 } else { 1 } {
            let mut met = BTreeSet::new();
            for _ in 0..size * (size - 1) / 2 {
                let seats = tournament.call_next(&roster, &scores).unwrap();
                assert!(met.insert(seats.min(seats.swapped())), "{size}: {seats:?}");
                let plays_on = last
                    .replace(seats)
                    .is_some_and(|it| it.has(seats.x) || it.has(seats.o));
                assert!(size < 5 || !plays_on, "{size}: {seats:?}");
                let [x, o] = [seats.x, seats.o].map(|it| usize::from(it.0));
                assert!(
                    cycle == 2 || more_as_x[x] <= more_as_x[o],
                    "{size}: {seats:?}"
                );
                more_as_x[x] += 1;
                more_as_x[o] -= 1;
                scores
                    .entry(ScoreKey {
                        seats,
                        ..ScoreKey::default()
                    })
                    .x += 1;
            }
            assert_eq!(tournament.round, cycle * (size - 1 + size % 2), "{size}");
            assert_eq!(tournament.outlook(&roster, &scores), Outlook::Over);
        }
        assert!(size > 12 || more_as_x == [0; 51], "{size}: {more_as_x:?}");
    }
}

#[test]
fn with_two_of_six_away_the_other_four_play_six_games_and_the_partner_keeps_their_turn() {
    let mut referee = Referee::new(6);
    referee.call();
    let partner = referee.record.seats().o;
    referee.take(&Step::Absent(Mark::X));
    let seat = Mark::BOTH
        .into_iter()
        .find(|&it| referee.record.seats().of(it) == partner);
    referee.take(&Step::Absent(seat.unwrap().other()));
    assert!(referee.record.seats().has(partner));
    for (round, number) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)] {
        assert_ne!(referee.record.outlook(), Some(Outlook::Over));
        referee.call();
        let place_in_round = Some(PlaceInRound {
            round,
            number,
            total: 2,
        });
        assert_eq!(referee.record.place_in_round(), place_in_round);
        referee.finish(GAMES[0]);
        assert_eq!(referee.record.place_in_round(), place_in_round);
    }
    assert_eq!(referee.record.outlook(), Some(Outlook::Over));
}

#[test]
fn with_three_of_a_class_away_the_others_games_differ_by_one_at_most_after_each_round() {
    for size in [25, 28] {
        let mut referee = Referee::new(size);
        for index in [3, 11, 17] {
            referee.take(&Step::Leave(index));
        }
        for _ in 0..6 {
            referee.take(&Step::Play(GAMES[0]));
            for _ in 1..referee.record.place_in_round().unwrap().total {
                referee.take(&Step::Play(GAMES[0]));
            }
            assert!(matches!(
                referee.record.outlook(),
                Some(Outlook::Next { ended: Some(_), .. })
            ));
            let games = |name| {
                referee
                    .matches
                    .iter()
                    .filter(|it| it.1.contains(name))
                    .count()
            };
            let games: BTreeSet<usize> = referee.here.iter().map(games).collect();
            assert!(
                games.last().unwrap() - games.first().unwrap() <= 1,
                "{games:?}"
            );
        }
    }
}

#[test]
fn a_match_has_no_help_and_can_be_called_off_only_before_a_move_by_its_own_players() {
    let Referee { mut record, .. } = Referee::new(3);
    record.apply(Command::SwitchOutcomes).unwrap();
    record.apply(NEXT).unwrap();
    assert!(!record.shows_outcomes());
    for help in [Command::Hint, Command::SwitchOutcomes] {
        assert_eq!(record.apply(help), Err(Refusal::NoHelpInAMatch));
    }
    let seats = record.seats();
    let third = record.roster().named().find(|&it| !seats.has(it)).unwrap();
    assert_eq!(
        record.apply(Command::CallOffMatch(third)),
        Err(Refusal::NotNow)
    );
    for square in moves(GAMES[0]) {
        record
            .apply(Command::Game(GameCommand::Play(square)))
            .unwrap();
        assert!(record.apply(Command::CallOffMatch(seats.x)).is_err());
    }
    record.apply(Command::SwitchOutcomes).unwrap();
    record.apply(UNDO).unwrap();
    assert!(record.is_in_a_match() && !record.shows_outcomes());
    assert_eq!(
        record.apply(Command::CallOffMatch(seats.x)),
        Err(Refusal::MatchHasBegun)
    );
    assert_eq!(
        record.apply(Command::SetAway(PlayerId::GUEST, true)),
        Err(Refusal::NotNow)
    );
}

#[test]
fn a_second_cycles_match_cannot_undo_the_firsts_and_survives_a_reset_of_its_score() {
    let mut referee = Referee::new(2);
    referee.take(&Step::Play(GAMES[0]));
    referee.call();
    referee.give(&Command::Choose(referee.record.seats().o));
    referee.give(&NEXT);
    assert!(!referee.record.controller().can_undo());
    referee.give(&Command::Reset(Reset::ThisScore));
    assert!(referee.record.is_in_a_match());
    referee.finish(GAMES[0]);
    assert!(!matches!(
        referee.record.outlook(),
        Some(Outlook::Unfinished(_))
    ));
    for ending in [
        Command::Reset(Reset::Tournament),
        Command::Reset(Reset::All),
        Command::RemoveEveryone,
    ] {
        referee.give(&NEXT);
        referee.give(&ending);
        assert_eq!(referee.record.outlook(), None);
    }
}

#[test]
fn a_latecomer_has_played_least_and_is_called_next() {
    let mut referee = Referee::new(8);
    for _ in 0..9 {
        referee.take(&Step::Play(GAMES[0]));
    }
    referee.admit();
    referee.call();
    assert!(referee.seated().contains(&"P9".into()));
}

#[test]
fn a_round_holds_no_match_of_the_next_cycle() {
    let mut referee = Referee::new(4);
    for _ in 0..4 {
        referee.take(&Step::Play(GAMES[0]));
    }
    // Two who are due in the last round meet in an ordinary game, and so are free in that round.
    let Some(Outlook::Next { seats, .. }) = referee.record.outlook() else {
        panic!();
    };
    referee.record.seat_both(seats);
    referee.play(GAMES[0]);
    referee.matches.insert(0, (0, referee.seated()));
    for (round, total) in [(3, 1), (4, 2)] {
        let expected = Some(PlaceInRound {
            round,
            number: 1,
            total,
        });
        referee.call();
        assert_eq!(referee.record.place_in_round(), expected);
        referee.finish(GAMES[0]);
    }
}

#[test]
fn the_leaders_are_the_named_players_who_share_the_best_place() {
    let mut referee = Referee::new(3);
    let [one, two, three] = [1, 2, 3].map(PlayerId);
    for (x, o) in [
        (PlayerId::GUEST, one),
        (PlayerId::GUEST, one),
        (two, one),
        (three, one),
    ] {
        referee.record.seat_both(Seats { x, o });
        referee.play(GAMES[0]);
    }
    assert_eq!(referee.record.leaders(), [two, three]);
}

#[test]
fn calling_a_match_off_begins_the_next_under_the_same_rules() {
    let Referee { mut record, .. } = Referee::new(3);
    record.apply(Command::NextMatch(RuleSet::Misere)).unwrap();
    let absent = record.seats().x;
    record.apply(Command::CallOffMatch(absent)).unwrap();
    assert!(record.is_in_a_match() && !record.seats().has(absent));
    assert_eq!(record.game().setup().rules, RuleSet::Misere);
}

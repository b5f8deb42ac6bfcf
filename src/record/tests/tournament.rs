//! A referee keeps a list of results, and the table must equal it whatever else is played.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::property::restarted;
use super::*;
use crate::controller::{Move, Reset};
use crate::engine::Ending;
use crate::engine::tests::moves;
use crate::testing::seeded;
use crate::tournament::MatchId;

/// Whole games, with who makes the line in them.
const GAMES: [(&str, Option<Mark>); 3] = [
    ("14253", Some(Mark::X)),
    ("142596", Some(Mark::O)),
    ("159287364", None),
];

#[derive(Clone, Debug)]
enum Step {
    /// Plays so many moves of one of the `GAMES` in the next match, from its start.
    Play(usize, usize),
    /// Takes back the last move of any match.
    Undo(Index),
    Enter(Index, Option<Ending>),
    Away(Index, bool),
    Remove(Index),
    Join,
    Tournament(TournamentCommand),
    /// Two of the class, or one and the computer, play outside the tournament.
    Game(Index, Index, Setup),
    Other(Command),
    Restart,
}

fn any_step() -> impl Strategy<Value = Step> {
    use TournamentCommand::{Finish, New, PlayOn, Rules};
    let endings = [
        None,
        Some(Ending::Drawn),
        Some(Ending::Won(Mark::X)),
        Some(Ending::Won(Mark::O)),
    ];
    let others = vec![
        Command::Reset(Reset::All),
        Command::Reset(Reset::ThisScore),
        Command::Game(GameCommand::Undo),
        Command::SwitchOutcomes,
    ];
    let any = any::<Index>;
    prop_oneof![
        20 => (0..3_usize, select(&[2, 9, 9, 9])).prop_map(|(game, moves)| Step::Play(game, moves)),
        3 => any().prop_map(Step::Undo),
        10 => (any(), select(endings.to_vec())).prop_map(|(it, result)| Step::Enter(it, result)),
        6 => (any(), prop::bool::weighted(0.4)).prop_map(|(it, is_away)| Step::Away(it, is_away)),
        1 => any().prop_map(Step::Remove),
        1 => Just(Step::Join),
        5 => select(&[Finish, PlayOn, PlayOn, PlayOn, Rules(RuleSet::Misere), Rules(RuleSet::Classic)]).prop_map(Step::Tournament),
        1 => Just(Step::Tournament(New)),
        6 => (any(), any(), crate::controller::tests::any_setup()).prop_map(|(x, o, setup)| Step::Game(x, o, setup)),
        3 => select(others).prop_map(Step::Other),
        2 => Just(Step::Restart),
    ]
}

/// A round's index, and the names of X and O.
type Key = (usize, [String; 2]);

struct Referee {
    record: Record,
    rules: RuleSet,
    results: BTreeMap<Key, Ending>,
    /// How many moves each match has on its board.
    moves: BTreeMap<Key, usize>,
    joined: usize,
    /// Whether `Finish` was pressed, and neither `Play on` nor the loss of the last result has undone that.
    is_finished: bool,
}

fn key(record: &Record, id: MatchId) -> Key {
    (
        id.round,
        [id.seats.x, id.seats.o].map(|it| ledger::name(record, it)),
    )
}

fn matches(record: &Record) -> Vec<MatchId> {
    record
        .tournament()
        .unwrap()
        .matches()
        .map(|(id, _)| id)
        .collect()
}

impl Referee {
    fn new(size: usize) -> Self {
        let mut referee = Self {
            record: fresh(),
            rules: RuleSet::Classic,
            results: BTreeMap::new(),
            moves: BTreeMap::new(),
            joined: 0,
            is_finished: false,
        };
        for _ in 0..size {
            referee.take(&Step::Join);
        }
        referee.give(TournamentCommand::Open);
        referee
    }

    /// Gives a command of the tournament, which must change nothing outside it.
    fn give(&mut self, command: TournamentCommand) -> bool {
        let before = self.record.clone();
        let is_done = self.record.apply(Command::Tournament(command)).is_ok();
        let outside = |it: &Record| {
            (
                it.seats(),
                it.scores().clone(),
                it.game().clone().history().to_vec(),
            )
        };
        assert_eq!(outside(&self.record), outside(&before));
        is_done
    }

    fn enter(&mut self, id: MatchId, result: Option<Ending>) {
        let key = key(&self.record, id);
        assert!(self.give(TournamentCommand::Enter(id, result)));
        self.moves.remove(&key);
        self.results.remove(&key);
        self.results.extend(result.map(|it| (key, it)));
    }

    fn play(&mut self, (digits, line): (&str, Option<Mark>), count: usize) {
        let Some(id) = self.record.tournament().unwrap().next_match() else {
            return self.assert_no_match_is_due();
        };
        let key = key(&self.record, id);
        while self.give(TournamentCommand::Move(id, Move::Undo)) {}
        for square in moves(digits).take(count) {
            assert!(self.give(TournamentCommand::Move(id, Move::Play(square))));
        }
        self.moves.insert(key.clone(), count.min(digits.len()));
        if count >= digits.len() {
            let winner = line.map(|it| {
                if self.rules == RuleSet::Misere {
                    it.other()
                } else {
                    it
                }
            });
            self.results
                .insert(key, winner.map_or(Ending::Drawn, Ending::Won));
        }
    }

    /// Unless the tournament was finished, every two who are here have a result in its last cycle.
    fn assert_no_match_is_due(&self) {
        let rounds = &self.record.tournament().unwrap().rounds;
        let roster = self.record.roster();
        let here = roster.named().filter(|&it| !roster[it].is_away);
        let here: Vec<String> = here.map(|it| ledger::name(&self.record, it)).collect();
        for (index, one) in here.iter().enumerate() {
            for other in &here[..index] {
                let have_met = self.results.keys().any(|(round, names)| {
                    rounds[*round].cycle == rounds.last().unwrap().cycle
                        && names.contains(one)
                        && names.contains(other)
                });
                assert!(self.is_finished || have_met, "{one} and {other} are due");
            }
        }
    }

    fn take(&mut self, step: &Step) {
        let named: Vec<PlayerId> = self.record.open.roster.named().collect();
        let all = self
            .record
            .tournament()
            .map(|_| matches(&self.record))
            .unwrap_or_default();
        match step {
            &Step::Play(game, count) => self.play(GAMES[game], count),
            Step::Undo(index) if !all.is_empty() => {
                let id = *index.get(&all);
                let key = key(&self.record, id);
                if self.give(TournamentCommand::Move(id, Move::Undo)) {
                    self.results.remove(&key);
                    *self.moves.get_mut(&key).unwrap() -= 1;
                }
            }
            Step::Enter(index, result) if !all.is_empty() => self.enter(*index.get(&all), *result),
            Step::Away(index, is_away) if !named.is_empty() => {
                self.record
                    .apply(Command::SetAway(*index.get(&named), *is_away))
                    .unwrap();
            }
            Step::Remove(index) if !named.is_empty() => {
                self.record
                    .apply(Command::Remove(*index.get(&named)))
                    .unwrap();
            }
            Step::Join => {
                self.joined += 1;
                self.record
                    .apply(add_class(None, &[&format!("Pupil {}", self.joined)]))
                    .unwrap();
            }
            &Step::Tournament(command) => match (command, self.give(command)) {
                (TournamentCommand::Rules(rules), is_done) => {
                    assert_eq!(
                        is_done,
                        self.results.is_empty() && self.moves.values().all(|&it| it == 0)
                    );
                    self.rules = if is_done { rules } else { self.rules };
                }
                (TournamentCommand::Finish, true) => self.is_finished = true,
                (TournamentCommand::PlayOn, true) => self.is_finished = false,
                (TournamentCommand::New, _) => (self.results, self.moves) = Default::default(),
                _ => {}
            },
            Step::Game(x, o, setup) if !named.is_empty() => {
                self.record
                    .apply(Command::Seat(Seat::Friend(Mark::X), *x.get(&named)))
                    .unwrap();
                self.record
                    .apply(Command::Seat(Seat::Friend(Mark::O), *o.get(&named)))
                    .unwrap();
                self.record
                    .apply(Command::Game(GameCommand::New(*setup)))
                    .unwrap();
                for _ in 0..9 {
                    self.record.apply(Command::MoveComputer).ok();
                    if let Some(square) = chosen_move(self.record.game(), false) {
                        self.record
                            .apply(Command::Game(GameCommand::Play(square)))
                            .unwrap();
                    }
                }
            }
            Step::Other(command) => _ = self.record.apply(command.clone()),
            Step::Restart => self.record = restarted(&self.record),
            _ => {}
        }
        self.is_finished &= !self.results.is_empty();
        // An absence or a removal drops the unfinished matches, with their moves.
        let roster = &self.record.open.roster;
        let is_here = |name: &String| {
            roster
                .find(&Name::new(name))
                .is_some_and(|it| !roster[it].is_away)
        };
        self.moves
            .retain(|key, _| self.results.contains_key(key) || key.1.iter().all(is_here));
    }

    fn check_table(&self) {
        let record = &self.record;
        let count = |player: PlayerId| {
            let (name, mut counts) = (ledger::name(record, player), [0_u64; 3]);
            for ((_, [x, o]), &ending) in &self.results {
                let mark = if *x == name { Mark::X } else { Mark::O };
                let column = match ending {
                    Ending::Won(winner) if winner == mark => 0,
                    Ending::Drawn => 1,
                    Ending::Won(_) => 2,
                };
                counts[column] += u64::from(*x == name || *o == name);
            }
            counts
        };
        let table = record.tournament().unwrap().table(&record.open.roster);
        let all: Vec<[u64; 3]> = table.iter().map(|it| count(it.player)).collect();
        let points = |[won, drawn, _]: [u64; 3]| 2 * won + drawn;
        for (row, &own) in table.iter().zip(&all) {
            let is_ahead = |&&other: &&[u64; 3]| {
                other != [0; 3]
                    && (points(other) > points(own)
                        || points(other) == points(own) && other[2] < own[2])
            };
            let place = (own != [0; 3]).then(|| all.iter().filter(is_ahead).count() + 1);
            let results = [row.results.won, row.results.drawn, row.results.lost];
            assert_eq!(
                (results, row.points(), row.place),
                (own, points(own), place)
            );
        }
        assert_eq!(table.len(), record.open.roster.named().count());
        assert!(table.is_sorted_by_key(|it| it.place.unwrap_or(usize::MAX)));
    }

    fn check_matches(&self, before: &Record, step: &Step) {
        let record = &self.record;
        let tournament = record.tournament().unwrap();
        assert_eq!(tournament.rules, self.rules);
        for (id, it) in tournament.matches() {
            let moves = self.moves.get(&key(record, id)).copied();
            assert_eq!(it.game(self.rules).cursor(), moves.unwrap_or(0));
            assert!(it.result().is_some() || record.open.roster.are_here(id.seats));
        }
        let now: Vec<Key> = matches(record)
            .into_iter()
            .map(|it| key(record, it))
            .collect();
        let is_here = |name: &String| {
            record
                .open
                .roster
                .find(&Name::new(name))
                .is_some_and(|it| record.open.roster.is_here(it))
        };
        for was in matches(before).into_iter().map(|it| key(before, it)) {
            let stays = was.1.iter().all(is_here)
                && !matches!(step, Step::Tournament(TournamentCommand::New));
            assert!(!stays || now.contains(&was), "{was:?} has changed");
        }
        if matches!(step, Step::Game(..) | Step::Other(_)) {
            assert_eq!(record.open.tournament, before.open.tournament);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_table_is_the_list_of_results(size in 2..9_usize, steps in prop::collection::vec(any_step(), 0..90)) {
        let mut referee = Referee::new(size);
        for step in &steps {
            let before = referee.record.clone();
            referee.take(step);
            referee.check_table();
            referee.check_matches(&before, step);
        }
    }
}

#[test]
fn a_match_is_called_off_only_before_a_move_and_by_its_own_players() {
    let mut referee = Referee::new(4);
    let [first, second] = matches(&referee.record)[..] else {
        panic!();
    };
    assert!(!referee.give(TournamentCommand::CallOff(first, second.seats.x)));
    referee.play(GAMES[0], 1);
    let call_off = TournamentCommand::CallOff(first, first.seats.o);
    assert_eq!(
        referee.record.apply(Command::Tournament(call_off)),
        Err(Refusal::MatchHasBegun)
    );
    assert!(referee.give(TournamentCommand::Move(first, Move::Undo)) && referee.give(call_off));
    assert_eq!(matches(&referee.record), [second]);
}

#[test]
fn a_result_that_was_entered_or_a_finished_tournament_takes_no_move() {
    let mut referee = Referee::new(4);
    let [first, second] = matches(&referee.record)[..] else {
        panic!();
    };
    let centre = |id| TournamentCommand::Move(id, Move::Play(Square::CENTRE));
    assert!(!referee.give(TournamentCommand::Finish) && !referee.give(TournamentCommand::PlayOn));
    referee.enter(first, Some(Ending::Drawn));
    assert!(!referee.give(centre(first)));
    assert!(referee.give(TournamentCommand::Finish) && !referee.give(centre(second)));
    assert!(!referee.give(TournamentCommand::Finish));
    assert!(referee.give(TournamentCommand::PlayOn) && referee.give(centre(second)));
    assert!(!referee.give(TournamentCommand::Move(second, Move::Redo)));
}

#[test]
fn a_match_that_has_begun_comes_next_and_redo_puts_its_move_back() {
    let mut referee = Referee::new(4);
    let second = matches(&referee.record)[1];
    for step in [Move::Play(Square::CENTRE), Move::Undo, Move::Redo] {
        assert!(referee.give(TournamentCommand::Move(second, step)));
    }
    let tournament = referee.record.tournament().unwrap();
    assert_eq!(tournament.next_match(), Some(second));
    let game = tournament.get(second).unwrap().game(tournament.rules);
    assert_eq!(game.position().last_move(), Some(Square::CENTRE));
}

#[test]
fn results_are_missing_only_from_a_round_that_has_begun_or_is_not_the_last() {
    let mut referee = Referee::new(6);
    let first_round = matches(&referee.record);
    let state = |referee: &Referee| {
        let tournament = referee.record.tournament().unwrap();
        (tournament.is_under_way(), tournament.missing_results())
    };
    assert_eq!(state(&referee), (false, 0));
    for (&id, missing) in first_round.iter().zip([2, 1, 0]) {
        referee.enter(id, Some(Ending::Drawn));
        assert_eq!(state(&referee), (true, missing));
    }
    referee.enter(first_round[0], None);
    assert_eq!(state(&referee), (true, 1));
    referee.enter(matches(&referee.record)[3], Some(Ending::Drawn));
    assert_eq!(state(&referee), (true, 3));
    assert!(referee.give(TournamentCommand::Finish));
    assert_eq!(state(&referee), (false, 3));
    assert!(restarted(&referee.record).tournament().unwrap().is_over());
}

#[test]
fn a_finished_tournament_goes_on_when_its_last_result_is_erased() {
    let mut referee = Referee::new(4);
    let first = matches(&referee.record)[0];
    referee.enter(first, Some(Ending::Drawn));
    assert!(referee.give(TournamentCommand::Finish));
    referee.enter(first, None);
    assert_eq!(
        referee.record.tournament().unwrap().next_match(),
        Some(first)
    );
}

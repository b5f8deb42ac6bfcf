//! Long runs of every command. An onlooker compares the record before and after each, and knows
//! of help only from what the screens could show.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::controller::Reset;
use crate::controller::tests::{any_command, any_setup};
use crate::engine::tests::square;
use crate::learn::{Lesson, LessonCommand, Phase};
use crate::save::Saved;
use crate::save::tests::reopened;
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum Step {
    Command(Command),
    /// Plays the game to its end, with the best moves or the worst.
    Finish(bool),
    /// The same for the puzzle.
    Solve(bool),
    Restart,
}

fn any_name() -> impl Strategy<Value = Name> {
    select(&["", "", "Ada", " ada ", "Ben", "Cara", "Dev"]).prop_map(Name::new)
}

fn any_id() -> impl Strategy<Value = PlayerId> {
    select(&[0, 0, 1, 1, 2, 3, 9]).prop_map(PlayerId)
}

fn in_a_game() -> impl Strategy<Value = Command> {
    let usual = select(&[Opponent::Friend, Opponent::Easy, Opponent::Perfect]).prop_map(against);
    prop_oneof![
        4 => any_command().prop_map(Command::Game),
        5 => Just(Command::Game(GameCommand::Undo)),
        1 => Just(Command::Game(GameCommand::Redo)),
        5 => usual.prop_map(|it| Command::Game(GameCommand::New(it))),
        1 => any_setup().prop_map(|it| Command::Game(GameCommand::New(it))),
        1 => Just(Command::ComputerMoves),
        1 => Just(Command::Continue),
        1 => Just(Command::Hint),
        3 => Just(Command::SwitchOutcomes),
        2 => select(&[Reset::All, Reset::ThisScore]).prop_map(Command::Reset),
    ]
}

fn in_a_lesson() -> impl Strategy<Value = Command> {
    use LessonCommand::{Hint, NextMove, Play, ShowMe, TryAgain};
    prop_oneof![
        2 => select(&[Lesson::Win, Lesson::Fork, Lesson::Traps, Lesson::Exam]).prop_map(Command::OpenLesson),
        3 => (1..=9_u8).prop_map(|it| Command::Lesson(Play(square(it)))),
        2 => select(&[Hint, NextMove, ShowMe, TryAgain]).prop_map(Command::Lesson),
        1 => Just(Command::ComputerMovesInLesson),
        2 => Just(Command::NextPuzzle),
    ]
}

fn among_the_players() -> impl Strategy<Value = Command> {
    let mark = || select(&Mark::BOTH);
    prop_oneof![
        3 => (mark(), any_id()).prop_map(|(mark, id)| Command::Seat(mark, id)),
        4 => (mark(), any_name()).prop_map(|(mark, name)| Command::SeatByName(mark, name)),
        1 => any_name().prop_map(Command::AddPlayer),
        1 => (any_id(), any_name()).prop_map(|(id, name)| Command::Rename(id, name)),
        2 => any_id().prop_map(Command::StartAgain),
        1 => any_id().prop_map(Command::Remove),
    ]
}

fn in_a_class() -> impl Strategy<Value = Command> {
    let lists = select(&[
        "",
        "Ada\nBen",
        "ben\r\nCara\tLee\nGuest",
        "Alexander Papadopoulos\nAlexander Papadopoulou",
    ]);
    prop_oneof![
        4 => any_id().prop_map(Command::TakeTurn),
        2 => (any_id(), any_id()).prop_map(|(x, o)| Command::SeatBoth(Seats { x, o })),
        3 => lists.prop_map(|it| Command::AddClass(it.into())),
        4 => Just(Command::NextMatch(Rules::Classic)),
        1 => Just(Command::RemoveEveryone),
    ]
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        24 => in_a_game().prop_map(Step::Command),
        8 => any::<bool>().prop_map(Step::Finish),
        6 => in_a_lesson().prop_map(Step::Command),
        2 => any::<bool>().prop_map(Step::Solve),
        8 => among_the_players().prop_map(Step::Command),
        4 => in_a_class().prop_map(Step::Command),
        1 => Just(Step::Restart),
    ]
}

/// The result between two different people under all rules, as the first sees it.
fn between(record: &Record, x: PlayerId, o: PlayerId) -> Score {
    let of = |rules| {
        record.controller.scores().of(Pairing {
            seats: Seats { x, o },
            rules,
            opponent: Opponent::Friend,
        })
    };
    Rules::iter().map(of).fold(Score::default(), Score::plus)
}

/// All that is saved, with names in place of ids, which a save doesn't keep.
fn by_name(saved: &Snapshot) -> impl PartialEq + std::fmt::Debug + use<> {
    let name = |id| saved.roster[id].name.typed().to_owned();
    let names = |seats: Seats| [name(seats.x), name(seats.o)];
    let players: BTreeMap<_, _> = saved
        .roster
        .ids()
        .map(|it| (name(it), saved.roster[it].clone()))
        .collect();
    let scores = saved
        .scores
        .iter()
        .map(|(it, score)| ((names(it.seats), it.rules, it.opponent), score));
    let mut game = saved.game.clone();
    game.seat(Seats::default());
    (
        players,
        scores.collect::<BTreeMap<_, _>>(),
        names(saved.seats),
        names(saved.game.seats()),
        game,
    )
}

fn through_the_save(record: &Record) -> Snapshot {
    reopened(&Saved {
        record: record.snapshot(),
        ..Saved::default()
    })
    .record
}

struct Onlooker {
    record: Record,
    /// Whether help was seen in the game on the board, and in the one that Undo or Redo leads to.
    saw_help: [bool; 2],
    saw_help_in_puzzle: bool,
}

impl Onlooker {
    fn take(&mut self, step: &Step) {
        match *step {
            Step::Command(ref command) => self.watch(command),
            Step::Finish(is_best) => {
                for _ in 0..9 {
                    if self.record.game().is_computers_turn() {
                        self.watch(&Command::ComputerMoves);
                    } else if let Some(square) = chosen_move(self.record.game(), is_best) {
                        self.watch(&Command::Game(GameCommand::Play(square)));
                    }
                }
            }
            Step::Solve(is_best) => {
                for _ in 0..5 {
                    let game = self.record.course().map(|it| it.attempt().game());
                    if let Some(square) = game.and_then(|it| chosen_move(it, is_best)) {
                        self.watch(&Command::Lesson(LessonCommand::Play(square)));
                        self.watch(&Command::ComputerMovesInLesson);
                    }
                }
            }
            Step::Restart => self.record = Record::new(through_the_save(&self.record), 1),
        }
    }

    fn watch(&mut self, command: &Command) {
        let before = self.record.clone();
        let Ok(event) = self.record.apply(command.clone()) else {
            assert!(self.record == before, "a refusal changed something");
            return;
        };
        self.note_help(command, &event, &before);
        self.check_trophies(command, &before);
        self.check_stars(command, &before);
        self.check_results(command, &before);
    }

    fn note_help(&mut self, command: &Command, event: &Event, before: &Record) {
        let (record, game) = (&self.record, self.record.game());
        let is_replaced =
            !matches!(event, Event::Game(..)) && game.history() != before.game().history();
        let players = Mark::BOTH.map(|it| before.game().seats().of(it));
        let is_removed = players.iter().any(|&it| record.roster.get(it).is_none());
        let is_begun = matches!(
            command,
            Command::Game(GameCommand::New(_)) | Command::NextMatch(_)
        );
        if is_replaced || is_removed || is_begun {
            if before.game().can_undo() {
                self.saw_help[1] = self.saw_help[0];
            }
            self.saw_help[0] = false;
        } else if matches!(
            event,
            Event::Game(GameEvent::BroughtBack | GameEvent::Began, _)
        ) {
            self.saw_help.reverse();
        }
        self.saw_help[0] |= matches!(
            event,
            Event::Game(GameEvent::Undone | GameEvent::Retried, _)
        ) || (record.hint().is_some() || record.shows_outcomes())
            && !game.is_over();

        if matches!(command, Command::OpenLesson(_) | Command::NextPuzzle) {
            self.saw_help_in_puzzle = false;
        }
        let phase = record.course().map(|it| it.attempt().phase());
        self.saw_help_in_puzzle |= matches!(
            phase,
            Some(Phase::Hinted | Phase::Wrong | Phase::AboutToShow)
        );
    }

    fn check_trophies(&self, command: &Command, before: &Record) {
        let (record, game) = (&self.record, self.record.game());
        let ended_a_game = matches!(
            command,
            Command::Game(GameCommand::Play(_)) | Command::ComputerMoves
        ) && game.is_over();
        let earned = Trophy::for_result(game).filter(|_| ended_a_game && !self.saw_help[0]);
        for (id, was) in lineage(command, before, record) {
            let mut expected = was.map_or_else(BTreeSet::new, |it| it.trophies.clone());
            expected.extend(earned.filter(|_| id == game.seats().x));
            assert_eq!(
                record.roster[id].trophies, expected,
                "a trophy was made up or lost"
            );
        }
    }

    fn check_stars(&self, command: &Command, before: &Record) {
        let record = &self.record;
        let is_in_lesson = matches!(command, Command::Lesson(_) | Command::ComputerMovesInLesson);
        for (id, was) in lineage(command, before, record) {
            let was = was.map(|it| it.lessons.clone()).unwrap_or_default();
            let now = &record.roster[id].lessons;
            let Some(course) = record
                .course()
                .filter(|_| is_in_lesson && id == record.seats().x)
            else {
                assert_eq!(*now, was, "a star was made up or lost");
                continue;
            };
            let [was, now] = [&was, now].map(|it| it.stars(course.lesson()));
            let is_earned =
                course.attempt().is_done() && !self.saw_help_in_puzzle && !was.is_finished();
            assert_eq!(now.solved, was.solved + u8::from(is_earned));
            assert!(
                !self.saw_help_in_puzzle || was.is_finished() || now.helped > 0,
                "help was not counted at once"
            );
        }
    }

    fn check_results(&self, command: &Command, before: &Record) {
        let record = &self.record;
        let is_removal = matches!(command, Command::Remove(_) | Command::RemoveEveryone);
        assert!(
            is_removal
                || before
                    .roster
                    .ids()
                    .all(|it| record.roster.get(it).is_some()),
            "a player was lost"
        );
        let named_guest = named_guest(command, before, record);
        let ids: Vec<PlayerId> = before.roster.ids().collect();
        for (&x, &o) in ids
            .iter()
            .flat_map(|x| ids.iter().map(move |o| (x, o)))
            .filter(|(x, o)| x < o)
        {
            let mut now = between(record, x, o);
            if let Some(named) = named_guest.filter(|_| x == PlayerId::GUEST) {
                now = now.plus(between(record, named, o));
            }
            let are_both = |seats: Seats| seats.has(x) && seats.has(o);
            let may_change = match *command {
                Command::Game(_) => are_both(before.seats()) && are_both(before.game().seats()),
                Command::Reset(Reset::All) | Command::RemoveEveryone => true,
                Command::Reset(Reset::ThisScore) => are_both(before.game().seats()),
                Command::Remove(it) => it == x || it == o,
                _ => false,
            };
            assert!(
                may_change || now == between(before, x, o),
                "a result changed without its players"
            );
        }
        if matches!(command, Command::Game(_) | Command::AddClass(_)) {
            assert_eq!(record.seats(), before.seats(), "the seats changed");
        }
        let seated = |it: &Record| between(it, it.seats().x, it.seats().o);
        if named_guest.is_some() {
            assert_eq!(
                seated(record),
                seated(before),
                "naming yourself lost a result"
            );
        }
        let table = record.table();
        assert_eq!(
            table.iter().map(|it| it.won).sum::<u64>(),
            table.iter().map(|it| it.lost).sum::<u64>()
        );
    }
}

/// The player that a command has made of the guest.
fn named_guest(command: &Command, before: &Record, after: &Record) -> Option<PlayerId> {
    let is_naming = match *command {
        Command::SeatByName(mark, _) => before.seats().of(mark) == PlayerId::GUEST,
        Command::Rename(player, _) => player == PlayerId::GUEST,
        _ => false,
    };
    after
        .roster
        .ids()
        .find(|&it| is_naming && before.roster.get(it).is_none())
}

/// Each player, with whoever's lessons and trophies they should have had before a command.
fn lineage<'a>(
    command: &Command,
    before: &'a Record,
    after: &Record,
) -> Vec<(PlayerId, Option<&'a Player>)> {
    let heir = named_guest(command, before, after)
        .filter(|_| !matches!(command, Command::SeatByName(Mark::O, _)));
    let was = |id| match id {
        _ if *command == Command::StartAgain(id) => None,
        _ if Some(id) == heir => before.roster.get(PlayerId::GUEST),
        PlayerId::GUEST if heir.is_some() => None,
        _ => before.roster.get(id),
    };
    after.roster.ids().map(|id| (id, was(id))).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_is_lost_or_made_up(steps in prop::collection::vec(any_step(), 0..200)) {
        let mut onlooker = Onlooker { record: fresh(), saw_help: [false; 2], saw_help_in_puzzle: false };
        for step in &steps {
            onlooker.take(step);
            let record = &onlooker.record;
            prop_assert_eq!(by_name(&through_the_save(record)), by_name(&record.snapshot()));
        }
    }
}

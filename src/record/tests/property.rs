//! Long runs of every command. An onlooker compares the record before and after each, keeps a
//! ledger of the finished games, and knows of help only from what the screens could show.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::ledger::Ledger;
use super::steps::{Step, any_step};
use super::*;
use crate::engine::Ending;
use crate::learn::{Lesson, LessonCommand, Phase};
use crate::save::Saved;
use crate::save::tests::reopened;
use crate::testing::seeded;

/// The results that win a trophy, as the manual lists them, for a person who plays X.
const TROPHIES: [(RuleSet, Opponent, Ending, Trophy); 5] = [
    (
        RuleSet::Classic,
        Opponent::Easy,
        Ending::Won(Mark::X),
        Trophy::Easy,
    ),
    (
        RuleSet::Classic,
        Opponent::Medium,
        Ending::Won(Mark::X),
        Trophy::Medium,
    ),
    (
        RuleSet::Classic,
        Opponent::Hard,
        Ending::Won(Mark::X),
        Trophy::Hard,
    ),
    (
        RuleSet::Classic,
        Opponent::Perfect,
        Ending::Drawn,
        Trophy::Perfect,
    ),
    (
        RuleSet::Vanishing,
        Opponent::Perfect,
        Ending::Won(Mark::X),
        Trophy::Vanishing,
    ),
];

fn trophy_for(game: &Game) -> Option<Trophy> {
    let ending = match game.position().ending()? {
        Ending::Won(winner) if game.setup().side == Mark::O => Ending::Won(winner.other()),
        ending => ending,
    };
    let result = (game.setup().rules, game.setup().opponent, ending);
    let row = TROPHIES.iter().find(|it| (it.0, it.1, it.2) == result)?;
    Some(row.3)
}

/// All that is saved, with names in place of ids, which a save doesn't keep.
fn by_name(saved: &Class) -> impl PartialEq + std::fmt::Debug + use<> {
    let name = |id| saved.roster[id].name.typed().to_owned();
    let names = |seats: Seats| [name(seats.x), name(seats.o)];
    let players: BTreeMap<_, _> = everyone(saved)
        .into_iter()
        .map(|it| (name(it), saved.roster[it].clone()))
        .collect();
    let scores = saved.scores().iter().map(|(it, score)| {
        (
            (names(people(it.lineup)), it.rules, it.lineup.opponent()),
            score,
        )
    });
    let mut game = saved.game().clone();
    game.seat(Lineup::default());
    (
        players,
        scores.collect::<BTreeMap<_, _>>(),
        (names(saved.seats()), name(saved.controller.solo_player())),
        names(people(saved.game().lineup())),
        (game, saved.bin.len()),
        saved.tournament.as_ref().map(|it| {
            let matches = it
                .matches()
                .map(|(id, it)| (id.round, names(id.seats), it.play.clone()));
            (it.rules, it.is_finished, matches.collect::<Vec<_>>())
        }),
    )
}

pub fn saved(record: &Record) -> Saved {
    Saved {
        open_class: record.snapshot(),
        closed_classes: record.closed_classes().to_vec(),
        removed_classes: record.removed_classes().to_vec(),
        ..Saved::default()
    }
}

pub fn restarted(record: &Record) -> Record {
    let saved = reopened(&saved(record));
    Record::new(saved.open_class, 1)
        .with_closed_classes(saved.closed_classes)
        .with_removed_classes(saved.removed_classes)
}

/// A class's name, whatever its letter case.
fn class_key(name: &Name) -> String {
    name.typed().to_lowercase()
}

/// A class as the onlooker saw it last, with its ledger and whether its game had had help.
type Closed = (Class, Ledger, bool);

fn holds_something((class, ledger, _): &Closed) -> bool {
    class.name.shown().is_some()
        || class.roster.named().count() > 0
        || class.roster[PlayerId::GUEST] != Player::default()
        || !class.bin.is_empty()
        || !ledger.games.is_empty()
        || class.game().can_be_continued()
}

#[derive(Clone)]
pub struct Onlooker {
    pub record: Record,
    ledger: Ledger,
    closed: BTreeMap<String, Closed>,
    /// The classes in the bin, with the oldest first.
    removed: Vec<Closed>,
    /// The onlooker before the last command, if that added a list.
    before_list: Option<Box<Self>>,
    /// Whether help was seen in the game on the board, and in the one that Undo or Redo leads to.
    saw_help: [bool; 2],
    saw_help_in_puzzle: bool,
}

impl Onlooker {
    pub fn new() -> Self {
        Self {
            record: fresh(),
            ledger: Ledger::default(),
            closed: BTreeMap::new(),
            removed: Vec::new(),
            before_list: None,
            saw_help: [false; 2],
            saw_help_in_puzzle: false,
        }
    }

    pub fn take(&mut self, step: &Step) {
        match *step {
            Step::Command(ref command) => self.watch(command),
            Step::Finish(is_best) => {
                for _ in 0..14 {
                    if self.record.game().is_computers_turn() {
                        self.watch(&Command::MoveComputer);
                    } else if let Some(square) = chosen_move(self.record.game(), is_best) {
                        self.watch(&Command::Game(GameCommand::Play(square)));
                    }
                }
            }
            Step::WholeGame(setup, is_best) => {
                self.watch(&Command::Game(GameCommand::New(setup)));
                self.take(&Step::Finish(is_best));
            }

            Step::Solve(is_best) => {
                for _ in 0..5 {
                    let game = self.record.lesson_run().map(|it| it.attempt().game());
                    if let Some(square) = game.and_then(|it| chosen_move(it, is_best)) {
                        self.watch(&Command::Lesson(LessonCommand::Play(square)));
                        self.watch(&Command::MoveComputerInLesson);
                    }
                }
            }
            Step::Match => {
                if let Some(id) = self.record.tournament().and_then(Tournament::next_match) {
                    self.watch(&Command::Tournament(TournamentCommand::Enter(
                        id,
                        Some(Ending::Drawn),
                    )));
                }
            }
            Step::Restart => {
                self.record = restarted(&self.record);
            }
        }
    }

    fn watch(&mut self, command: &Command) {
        let before = self.record.clone();
        let Ok(event) = self.record.apply(command.clone()) else {
            assert!(self.record == before, "a refusal changed something");
            return;
        };
        if let Some(earlier) = self
            .before_list
            .take()
            .filter(|_| *command == Command::UndoList)
        {
            assert_eq!(saved(&self.record), saved(&earlier.record));
            *self = Self {
                record: self.record.clone(),
                ..*earlier
            };
            return;
        }
        if matches!(command, Command::AddClass { .. }) {
            self.before_list = Some(Box::new(Self {
                record: before.clone(),
                ..self.clone()
            }));
        }
        self.check_seats(command, &before);
        self.note_deleting(command);
        let changes_class = match command {
            Command::RemoveEveryone | Command::BringBackClass { .. } => true,
            Command::RenameClass(_) => false,
            _ => self.record.open.name != before.open.name,
        };
        if changes_class {
            return self.change_class(command, &before);
        }
        self.note_help(command, &event, &before);
        // What an entry gives back is judged by the tests of the bin.
        if !matches!(command, Command::BringBack(_)) {
            self.check_trophies(command, &event, &before);
            self.check_stars(command, &before);
        }
        self.check_players(command, &before);
        self.ledger.note(command, &event, &before, &self.record);
    }

    fn note_deleting(&mut self, command: &Command) {
        if let &Command::Delete(Binned::Class(index)) = command {
            self.removed.remove(index);
        } else if *command == Command::DeleteCopies {
            self.removed.clear();
            for class in self.record.closed_classes() {
                let (as_left, ledger, _) = self.closed.get_mut(&class_key(&class.name)).unwrap();
                ledger.empty_bin(as_left);
                assert!(
                    class.bin.is_empty()
                        && class.roster.ids().count() == as_left.roster.ids().count()
                );
                *as_left = Class::clone(class);
            }
        }
    }

    /// Puts the last class's ledger away, and checks that the next class is as it was left.
    fn change_class(&mut self, command: &Command, before: &Record) {
        let left = (
            before.snapshot(),
            std::mem::take(&mut self.ledger),
            self.saw_help[0],
        );
        if *command != Command::RemoveEveryone {
            self.closed.insert(class_key(&left.0.name), left);
        } else if holds_something(&left) {
            self.removed.push(left);
        }
        let (mut expected, mut ledger, saw_help) = match *command {
            Command::BringBackClass { index, .. } => self.removed.remove(index),
            _ => self
                .closed
                .remove(&class_key(&self.record.open.name))
                .unwrap_or_default(),
        };
        let closed = self.record.closed_classes();
        let is_kept = |key: &str| closed.iter().any(|it| class_key(&it.name) == key);
        self.closed.retain(|key, class| {
            assert!(is_kept(key) || !holds_something(class), "a class was lost");
            is_kept(key)
        });
        if let Command::AddClass { names, .. } = command {
            let was = Record::new(expected.clone(), 1);
            for name in names {
                expected.roster.add(name).unwrap();
            }
            ledger.follow_renaming(&was, &Record::new(expected.clone(), 1));
            // The newcomers are paired at once, which the tests of the tournament judge.
            expected.tournament.clone_from(&self.record.open.tournament);
        }
        assert_eq!(by_name(&self.record.snapshot()), by_name(&expected));
        self.ledger = ledger;
        self.saw_help = [saw_help, false];
    }

    /// Only the guest has both friends' seats, and no seat changes but by a command that is meant for that.
    fn check_seats(&self, command: &Command, before: &Record) {
        let (Seats { x, o }, now) = (before.seats(), self.record.seats());
        let solo = before.controller().solo_player();
        assert!(now.x != now.o || now.x == PlayerId::GUEST, "{command:?}");
        let guest = PlayerId::GUEST;
        let seating = |seat, player| match seat {
            Seat::Solo => [x, o, player],
            Seat::Friend(Mark::X) if player == o && o != guest => [o, x, player],
            Seat::Friend(Mark::O) if player == x && x != guest => [o, x, solo],
            Seat::Friend(Mark::X) => [player, o, player],
            Seat::Friend(Mark::O) => [x, player, solo],
        };
        let expected = match command {
            Command::SwapSeats => [o, x, solo],
            &Command::Seat(seat, player) => seating(seat, player),
            Command::AddPlayer(seat, name) | Command::SeatByName(seat, name) => {
                seating(*seat, self.record.roster().find(name).unwrap())
            }
            Command::NextPupil => [x, o, before.next_pupil().unwrap()],
            Command::Continue => match before.game().lineup() {
                Lineup::Friends(seats) => [seats.x, seats.o, solo],
                Lineup::Solo { player, .. } => [x, o, player],
            },
            &Command::Remove(gone) => [x, o, solo].map(|it| if it == gone { guest } else { it }),
            Command::Rename(PlayerId::GUEST, _)
            | Command::RemoveEveryone
            | Command::OpenClass(_)
            | Command::BringBackClass { .. }
            | Command::AddClass { class: Some(_), .. } => return,
            _ => [x, o, solo],
        };
        let solo = self.record.controller().solo_player();
        assert_eq!([now.x, now.o, solo], expected, "{command:?}");
    }

    /// Nothing done in one class changes another.
    fn check_closed_classes(&self) {
        assert_eq!(self.record.closed_classes().len(), self.closed.len());
        assert_eq!(self.record.removed_classes().len(), self.removed.len());
        for class in self.record.closed_classes() {
            let (as_left, ..) = &self.closed[&class_key(&class.name)];
            assert!(**class == *as_left || by_name(class) == by_name(as_left));
        }
    }

    fn note_help(&mut self, command: &Command, event: &Event, before: &Record) {
        let (record, game) = (&self.record, self.record.game());
        let is_replaced =
            !matches!(event, Event::Game(..)) && game.history() != before.game().history();
        let players = Mark::BOTH.map(|it| people(before.game().lineup()).of(it));
        let is_removed = players.iter().any(|&it| !record.open.roster.has(it));
        let is_begun = matches!(event, Event::Game(..))
            && matches!(command, Command::Game(GameCommand::New(_)));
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

        if matches!(
            command,
            Command::OpenLesson(_) | Command::NextPuzzle | Command::NextPupil
        ) {
            self.saw_help_in_puzzle = false;
        }
        let phase = record.lesson_run().map(|it| it.attempt().phase());
        self.saw_help_in_puzzle |= matches!(
            phase,
            Some(Phase::Hinted | Phase::Wrong | Phase::AboutToShow)
        );
    }

    fn check_trophies(&self, command: &Command, event: &Event, before: &Record) {
        let (record, game) = (&self.record, self.record.game());
        let ended_a_game = matches!(
            command,
            Command::Game(GameCommand::Play(_)) | Command::MoveComputer
        ) && game.is_over();
        let earned = trophy_for(game).filter(|_| ended_a_game && !self.saw_help[0]);
        let was_finished = |it: &Record, lesson| it.progress().is_finished(lesson);
        let expected = match event {
            Event::Lesson(_) => [
                (Lesson::Exam, Trophy::Exam),
                (Lesson::Ladder, Trophy::Ladder),
            ]
            .into_iter()
            .find(|&(lesson, _)| was_finished(record, lesson) && !was_finished(before, lesson))
            .map(|(_, trophy)| trophy),
            _ => earned.filter(|it| !before.solo_player().trophies.contains(it)),
        };
        assert_eq!(
            event.trophy(),
            expected,
            "a trophy was told at the wrong time"
        );
        for (id, was) in lineage(command, before, record) {
            let mut expected = was.map_or_else(BTreeSet::new, |it| it.trophies.clone());
            expected.extend(earned.filter(|_| id == people(game.lineup()).x));
            assert_eq!(
                record.open.roster[id].trophies, expected,
                "a trophy was made up or lost"
            );
        }
    }

    fn check_stars(&self, command: &Command, before: &Record) {
        let record = &self.record;
        let is_in_lesson = matches!(command, Command::Lesson(_) | Command::MoveComputerInLesson);
        for (id, was) in lineage(command, before, record) {
            let was = was.map(|it| it.lessons.clone()).unwrap_or_default();
            let now = &record.open.roster[id].lessons;
            let Some(run) = record
                .lesson_run()
                .filter(|_| is_in_lesson && id == record.controller().solo_player())
            else {
                assert_eq!(*now, was, "a star was made up or lost");
                continue;
            };
            let [was, now] = [&was, now].map(|it| it.stars(run.lesson()));
            let is_earned =
                run.attempt().is_done() && !self.saw_help_in_puzzle && !was.is_finished();
            assert_eq!(now.solved, was.solved + u8::from(is_earned));
            assert!(
                !self.saw_help_in_puzzle || was.is_finished() || now.helped > 0,
                "help was not counted at once"
            );
        }
    }

    fn check_players(&self, command: &Command, before: &Record) {
        let record = &self.record;
        let is_removal = matches!(command, Command::Remove(_));
        assert!(
            is_removal
                || before
                    .open
                    .roster
                    .ids()
                    .all(|it| record.open.roster.has(it)),
            "a player was lost"
        );
    }
}

/// The player that a command has made of the guest.
fn named_guest(command: &Command, before: &Record, after: &Record) -> Option<PlayerId> {
    let is_naming = match *command {
        Command::SeatByName(seat, _) => before.controller().player_on(seat) == PlayerId::GUEST,
        Command::Rename(player, _) => player == PlayerId::GUEST,
        _ => false,
    };
    after
        .open
        .roster
        .ids()
        .find(|&it| is_naming && !before.open.roster.has(it))
}

/// Each player, with whoever's lessons and trophies they should have had before a command.
fn lineage<'a>(
    command: &Command,
    before: &'a Record,
    after: &Record,
) -> Vec<(PlayerId, Option<&'a Player>)> {
    let heir = named_guest(command, before, after)
        .filter(|_| !matches!(command, Command::SeatByName(Seat::Friend(Mark::O), _)));
    let was = |id| match id {
        _ if *command == Command::StartAgain(id) => None,
        _ if Some(id) == heir => Some(&before.open.roster[PlayerId::GUEST]),
        PlayerId::GUEST if heir.is_some() => None,
        _ => before.open.roster.has(id).then(|| &before.open.roster[id]),
    };
    after.open.roster.ids().map(|id| (id, was(id))).collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn nothing_is_lost_or_made_up(steps in prop::collection::vec(any_step(), 0..200)) {
        let mut onlooker = Onlooker::new();
        for step in &steps {
            onlooker.take(step);
            let record = &onlooker.record;
            onlooker.ledger.check(record);
            onlooker.check_closed_classes();
            let open = Saved { closed_classes: Vec::new(), removed_classes: Vec::new(), ..saved(record) };
            prop_assert_eq!(by_name(&reopened(&open).open_class), by_name(&open.open_class));
        }
    }
}

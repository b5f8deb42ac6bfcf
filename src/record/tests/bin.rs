//! The bin: what goes into it, and that bringing it back takes nothing else away.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::property::{Onlooker, restarted};
use super::steps::any_step;
use super::*;
use crate::engine::Ending;
use crate::engine::tests::moves;
use crate::learn::Lesson;
use crate::players::BadName;
use crate::testing::seeded;

/// Every count in a class, under a label such as `Ada, stars in Fork`. A count of 0 is left out.
type Counts = BTreeMap<String, u64>;

fn counts(class: &Class) -> Counts {
    let name = |id: PlayerId| class.roster[id].name.typed();
    let mut counts = Counts::new();
    for id in everyone(class) {
        let (player, name) = (&class.roster[id], name(id));
        counts.insert(format!("{name}, listed"), u64::from(!player.is_removed));
        for lesson in Lesson::iter() {
            let stars = player.lessons.stars(lesson);
            counts.insert(format!("{name}, stars in {lesson:?}"), stars.solved.into());
            counts.insert(
                format!("{name}, tries in {lesson:?}"),
                (stars.solved + stars.helped).into(),
            );
        }
        counts.extend(
            player
                .trophies
                .iter()
                .map(|it| (format!("{name}, {it:?}"), 1)),
        );
    }
    for (key, score) in class.scores().iter() {
        let Seats { x, o } = people(key.lineup);
        let label = format!(
            "{} and {}, {:?} {:?}",
            name(x),
            name(o),
            key.rules,
            key.lineup.opponent()
        );
        for (column, count) in [("x", score.x), ("o", score.o), ("draws", score.draws)] {
            counts.insert(format!("{label}, {column}"), count);
        }
    }
    counts.retain(|_, count| *count > 0);
    counts
}

fn finished_matches(class: &Class) -> BTreeSet<String> {
    let name = |id: PlayerId| class.roster[id].name.typed();
    let all = class.tournament.iter().flat_map(Tournament::matches);
    all.filter_map(|(id, it)| {
        Some(format!(
            "{} {} {} {:?}",
            id.round,
            name(id.seats.x),
            name(id.seats.o),
            it.result()?
        ))
    })
    .collect()
}

/// What all the classes hold, but for a first list that holds nothing.
fn holdings(record: &Record) -> Vec<(String, Counts, BTreeSet<String>)> {
    let classes = record.classes().into_iter();
    let held = classes.map(|it| (it.name.typed().into(), counts(it), finished_matches(it)));
    let nothing = (String::new(), counts(&Class::default()), BTreeSet::new());
    held.filter(|it| *it != nothing).collect()
}

fn assert_brings_back_without_loss(before: &Record, command: Command) {
    let mut after = before.clone();
    if after.apply(command).is_err() {
        return;
    }
    let now = holdings(&after);
    for (class, counts, _) in holdings(before) {
        let (_, now, _) = now
            .iter()
            .find(|it| it.0 == class)
            .expect("a class was lost");
        for (label, count) in counts {
            assert!(now.get(&label) >= Some(&count), "{label} was lowered");
        }
    }
}

fn assert_comes_straight_back(before: &Record, command: &Command) {
    let mut record = before.clone();
    if record.apply(command.clone()).is_err() {
        return;
    }
    let mut record = restarted(&record);
    if record.removed_classes().len() > before.removed_classes().len() {
        record
            .apply(bring_back_class(before.removed_classes().len()))
            .unwrap();
    } else if *command != Command::RemoveEveryone && record.entries().len() > before.entries().len()
    {
        record
            .apply(Command::BringBack(before.entries().len()))
            .unwrap();
    }
    assert_eq!(holdings(&record), holdings(before), "{command:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn bringing_back_lowers_nothing_and_undoes_what_was_just_taken_away(
        runs in prop::collection::vec(prop::collection::vec(any_step(), 0..30), 6),
    ) {
        let mut onlooker = Onlooker::new();
        for steps in runs {
            for step in &steps {
                onlooker.take(step);
            }
            let record = &onlooker.record;
            for index in 0..record.entries().len() {
                assert_brings_back_without_loss(record, Command::BringBack(index));
            }
            for index in 0..record.removed_classes().len() {
                assert_brings_back_without_loss(record, bring_back_class(index));
            }
            let for_players = record.roster().ids().flat_map(|it| [Command::Remove(it), Command::StartAgain(it)]);
            let for_all = [Command::Reset(Reset::All), Command::Tournament(TournamentCommand::New), Command::RemoveEveryone];
            for command in for_players.chain(for_all) {
                assert_comes_straight_back(record, &command);
            }
        }
    }
}

const ADA: PlayerId = PlayerId(1);
const LEO: PlayerId = PlayerId(2);

fn a_game() -> impl Iterator<Item = Command> {
    let begin = Command::Game(GameCommand::New(Setup::default()));
    [begin]
        .into_iter()
        .chain(moves("14253").map(|it| Command::Game(GameCommand::Play(it))))
}

/// Ada has beaten Leo in a game, and they have drawn their match.
fn played() -> Record {
    let ready = [
        add_class(Some("5B"), &["Ada", "Leo"]),
        Command::Seat(Seat::Friend(Mark::X), ADA),
        Command::Seat(Seat::Friend(Mark::O), LEO),
        Command::Tournament(TournamentCommand::Open),
    ];
    let mut record = after(ready.into_iter().chain(a_game()));
    draw_next_match(&mut record);
    record
}

fn draw_next_match(record: &mut Record) {
    let id = record.tournament().unwrap().next_match().unwrap();
    record.does(Command::Tournament(TournamentCommand::Enter(
        id,
        Some(Ending::Drawn),
    )));
}

fn names(record: &Record) -> Vec<&str> {
    let all = everyone(&record.open).into_iter().skip(1);
    all.map(|it| record.roster()[it].name.typed()).collect()
}

#[test]
fn a_removed_players_results_stay_with_their_opponents_until_they_are_deleted() {
    let adas = |record: &Record| {
        let table = record.tournament().unwrap().table(record.roster());
        (
            record.scores().results(ADA, Opponent::Friend).won,
            table.len(),
            table[0].points(),
        )
    };
    let mut record = played();
    assert_eq!(adas(record.does(Command::Remove(LEO))), (1, 1, 1));
    assert_eq!(record.seats().o, PlayerId::GUEST);
    assert_eq!(
        record.apply(Command::Seat(Seat::Solo, LEO)),
        Err(Refusal::NotOffered)
    );
    assert_eq!(
        adas(record.clone().does(Command::Delete(Binned::Entry(0)))),
        (0, 1, 0)
    );

    // The other entries held nothing but games with Leo, so they go with him.
    record
        .does(Command::Reset(Reset::All))
        .does(Command::Tournament(TournamentCommand::New));
    assert_eq!(record.entries().len(), 3);
    assert!(
        record
            .does(Command::Delete(Binned::Entry(0)))
            .entries()
            .is_empty()
    );
}

#[test]
fn a_removed_player_gets_a_number_when_someone_takes_their_name() {
    let mut record = played();
    record
        .does(Command::Remove(LEO))
        .does(add_class(None, &["Leo 2", "leo"]));
    assert_eq!(names(&record), ["Ada", "Leo 2", "leo", "Leo 3"]);
    record
        .does(Command::Rename(ADA, Name::new("Leo 3")))
        .does(Command::BringBack(0));
    assert_eq!(names(&record), ["Leo 3", "Leo 3 2", "Leo 2", "leo"]);
}

#[test]
fn scores_come_back_into_the_totals_and_not_onto_the_cards() {
    let mut record = played();
    record.does(Command::Reset(Reset::All));
    for command in a_game() {
        record.does(command);
    }
    record.does(Command::BringBack(0));
    assert_eq!(
        (record.scores().games(), record.controller().score().x),
        (2, 1)
    );
    record.does(Command::Game(GameCommand::Undo));
    assert_eq!(
        (record.scores().games(), record.controller().score().x),
        (1, 0)
    );
}

#[test]
fn stars_are_added_to_those_earned_since_and_follow_the_guests_name() {
    let mut record = fresh();
    record.does(Command::OpenLesson(Lesson::Win)).answers(true);
    record.does(Command::StartAgain(PlayerId::GUEST));
    record
        .does(Command::OpenLesson(Lesson::Block))
        .answers(true);
    record
        .does(Command::Rename(PlayerId::GUEST, Name::new("Mia")))
        .does(Command::BringBack(0));
    assert_eq!(
        [PlayerId::GUEST, ADA].map(|it| record.roster()[it].star_count()),
        [0, 2]
    );
}

#[test]
fn a_tournament_that_has_begun_changes_places_with_the_one_that_comes_back() {
    let mut record = played();
    let first = record.tournament().cloned();
    record.does(Command::Tournament(TournamentCommand::New));
    assert!(
        record
            .clone()
            .does(Command::BringBack(0))
            .entries()
            .is_empty()
    );
    record.does(Command::Tournament(TournamentCommand::Rules(
        RuleSet::Misere,
    )));
    draw_next_match(&mut record);
    let second = record.tournament().cloned();
    assert_eq!(
        record.does(Command::BringBack(0)).tournament().cloned(),
        first
    );
    assert_eq!(
        record.does(Command::BringBack(0)).tournament().cloned(),
        second
    );
}

#[test]
fn a_step_that_takes_nothing_away_makes_no_entry() {
    let record = after([
        Command::RemoveEveryone,
        add_class(None, &["Ada", "Leo"]),
        add_class(None, &["Cy"]),
        Command::Reset(Reset::All),
        Command::StartAgain(ADA),
        Command::Tournament(TournamentCommand::Open),
        Command::Tournament(TournamentCommand::New),
    ]);
    assert!(!record.can_bring_back());
}

#[test]
fn a_class_whose_name_is_in_use_comes_back_with_a_number() {
    for (class, expected) in [(Some("5B"), ["5B", "5B 2"]), (None, ["", "First list 2"])] {
        let record = after([
            add_class(class, &["Ada"]),
            Command::RemoveEveryone,
            add_class(class, &["Leo"]),
            bring_back_class(0),
        ]);
        let classes: Vec<&str> = record.classes().iter().map(|it| it.name.typed()).collect();
        assert_eq!((classes, names(&record)), (expected.to_vec(), vec!["Ada"]));
    }
}

#[test]
fn a_51st_player_and_a_13th_class_are_refused() {
    let pupils: Vec<String> = (0..80).map(|it| format!("P{it}")).collect();
    let pupils: Vec<&str> = pupils.iter().map(String::as_str).collect();
    let mut record = after([add_class(Some("5B"), &pupils[..50])]);
    for id in 1..=30 {
        record.does(Command::Remove(PlayerId(id)));
    }
    record
        .does(add_class(None, &pupils[50..]))
        .does(Command::Tournament(TournamentCommand::Open));
    assert_eq!(
        restarted(&record).tournament().unwrap().rounds[0]
            .matches
            .len(),
        25
    );
    assert_eq!(
        record.apply(Command::BringBack(0)),
        Err(BadName::TooMany.into())
    );

    record.does(Command::RemoveEveryone);
    for number in 0..12 {
        record.does(add_class(Some(&number.to_string()), &["Di"]));
    }
    assert_eq!(
        record.apply(bring_back_class(0)),
        Err(Refusal::TooManyClasses)
    );
}

#[test]
fn a_full_bin_deletes_its_oldest_and_says_so_beforehand() {
    let mut record = fresh();
    for number in 0..31 {
        let name = format!("P{number}");
        let id = record
            .does(add_class(None, &[&name]))
            .roster()
            .find(&Name::new(&name))
            .unwrap();
        assert_eq!(record.would_push_out(&Command::Reset(Reset::All)), None);
        assert_eq!(
            record.would_push_out(&Command::Remove(id)),
            (number == 30).then_some(Binned::Entry(0))
        );
        record.does(Command::Remove(id));
    }
    assert_eq!((names(&record).len(), names(&record)[0]), (30, "P1"));

    for number in 0..13 {
        assert_eq!(
            record.would_push_out(&Command::RemoveEveryone),
            (number == 12).then_some(Binned::Class(0))
        );
        record
            .does(Command::RemoveEveryone)
            .does(add_class(Some(&number.to_string()), &["Di"]));
    }
    let removed = record.removed_classes();
    assert_eq!((removed.len(), removed[0].class.name.typed()), (12, "0"));
}

#[test]
fn undo_takes_out_a_list_until_anything_else_is_done() {
    let mut record = played();
    let before = record.clone();
    record
        .does(add_class(Some("6A"), &["Cy"]))
        .does(Command::UndoList);
    assert_eq!(record, before);
    record
        .does(add_class(None, &["Cy"]))
        .does(Command::SwapSeats);
    assert_eq!(record.apply(Command::UndoList), Err(Refusal::NotOffered));
}

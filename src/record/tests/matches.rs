//! `Next match`, for classes of every size.

use std::collections::BTreeSet;

use super::*;
use crate::engine::tests::moves;

fn class(size: usize) -> Record {
    let mut record = fresh();
    let names: Vec<String> = (1..=size).map(|it| format!("Pupil {it}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    record.apply(add_class(None, &names)).unwrap();
    record
}

fn next_match(record: &mut Record) -> Seats {
    record.apply(Command::NextMatch(Rules::Classic)).unwrap();
    record.game().seats()
}

/// Plays the match, and returns its two in the order of their ids.
fn play(record: &mut Record) -> Seats {
    for square in moves("14253") {
        record
            .apply(Command::Game(GameCommand::Play(square)))
            .unwrap();
    }
    record.seats().min(record.seats().swapped())
}

#[test]
fn every_pair_meets_once_before_any_meets_twice_and_x_is_shared_out() {
    for size in 2..=12 {
        let mut record = class(size);
        for round in 1..=3 {
            let mut met = BTreeSet::new();
            for _ in 0..size * (size - 1) / 2 {
                assert!(!next_match(&mut record).has(PlayerId::GUEST));
                assert!(met.insert(play(&mut record)), "{size} players");
            }
            // X wins every game here, so wins are games as X.
            for standing in record.table() {
                let most = if round == 2 { 0 } else { 2 };
                assert!(
                    standing.won.abs_diff(standing.lost) <= most,
                    "{size}: {standing:?}"
                );
            }
        }
    }
}

#[test]
fn everyone_has_played_before_anyone_plays_again() {
    let mut record = class(12);
    for _ in 0..6 {
        next_match(&mut record);
        play(&mut record);
    }
    assert_eq!(
        record
            .table()
            .iter()
            .filter(|it| it.place.is_some())
            .count(),
        12
    );
}

#[test]
fn with_one_player_away_the_others_all_meet() {
    for size in 3..=12 {
        for away in class(size).roster().named() {
            let mut record = class(size);
            let pairs = (size - 1) * (size - 2) / 2;
            let mut met = BTreeSet::new();
            // The absent player costs at most one press for each of the others.
            for _ in 0..pairs + size - 1 {
                if met.len() < pairs && !next_match(&mut record).has(away) {
                    assert!(met.insert(play(&mut record)), "{size} players, {away:?}");
                }
            }
            assert_eq!(met.len(), pairs, "{size} players, {away:?}");
        }
    }
}

#[test]
fn the_two_of_a_skipped_match_wait_until_the_others_have_had_a_turn() {
    let mut record = class(6);
    let skipped = next_match(&mut record);
    for must_wait in [true, true, false] {
        let seats = next_match(&mut record);
        assert_eq!(!seats.has(skipped.x) && !seats.has(skipped.o), must_wait);
        play(&mut record);
    }
}

#[test]
fn someone_who_has_missed_a_whole_round_holds_nobody_up() {
    let mut record = class(8);
    for _ in 0..28 {
        next_match(&mut record);
        play(&mut record);
    }
    record.apply(add_class(None, &["Away"])).unwrap();
    let away = record.roster().find(&Name::new("Away")).unwrap();
    let offers = [(); 3].map(|()| next_match(&mut record).has(away));
    assert_eq!(offers, [true, true, false]);
}

#[test]
fn a_match_needs_two_named_players() {
    let refusal = class(1).apply(Command::NextMatch(Rules::Classic));
    assert_eq!(refusal, Err(Refusal::TooFewForAMatch));
}

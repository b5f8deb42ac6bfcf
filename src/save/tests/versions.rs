//! A sample of each released version opens whole.

use super::*;
use crate::controller::{Pairing, PlayerId, Seats};
use crate::players::{Name, Trophy};
use crate::record::tests::fullest;

const VERSION_1: &str = include_str!("../../../tests/saves/version-1.json");
const VERSION_2: &str = include_str!("../../../tests/saves/version-2.json");
const TWINS: &str = include_str!("../../../tests/saves/version-3-twins.json");

fn id(saved: &Saved, name: &str) -> PlayerId {
    saved.record.roster.find(&Name::new(name)).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let saved = decode(VERSION_1.as_bytes()).unwrap();
    let setup = Setup {
        rules: Rules::Vanishing,
        opponent: Opponent::Hard,
        first: First::Alternate,
    };
    assert_eq!(
        (
            saved.choices,
            saved.record.game.setup(),
            saved.record.game.starter()
        ),
        (setup, setup, Mark::O)
    );
    assert_eq!(
        saved.settings,
        Settings {
            theme: Theme::Dark,
            animations: Some(false),
            ..Settings::default()
        }
    );
    let moves: Vec<_> = saved.record.game.moves().map(Square::number).collect();
    assert_eq!(
        (moves, saved.record.game.position().plies()),
        (vec![1, 2, 3, 4, 5, 8, 6, 1, 2], 7)
    );
    assert_eq!(saved.record.scores.iter().count(), 5);
    assert_eq!(
        saved.record.scores.of(Pairing::default()),
        Score {
            x: 3,
            o: 1,
            draws: 2
        }
    );
    assert_eq!(decode(&encode(&saved).unwrap()), Ok(saved));
}

#[test]
fn version_2_opens_whole_under_its_names() {
    let [saved, older] = [VERSION_2, VERSION_1].map(|it| decode(it.as_bytes()).unwrap());
    let seats = Seats {
        x: id(&saved, "Ada"),
        o: id(&saved, "李明"),
    };
    assert!(
        saved.record.seats == seats
            && saved.record.game.is_played_by(seats)
            && saved.record.game.is_aided()
    );
    assert_eq!(saved.record.game.history(), older.record.game.history());
    assert_eq!(saved.record.scores.iter().count(), 5);
    for (pairing, score) in older.record.scores.iter() {
        assert_eq!(
            saved.record.scores.of(Pairing {
                seats: seats.against(pairing.opponent),
                ..pairing
            }),
            score
        );
    }
    let stars = [seats.x, seats.o, PlayerId::GUEST].map(|it| saved.record.roster[it].star_count());
    assert_eq!(stars, [2, 0, 0]);
    let settings = &saved.settings;
    assert_eq!(settings.language.as_deref(), Some("pt-BR"));
    assert!(!settings.sound && settings.numbering == Numbering::Bottom);
    assert!(settings.text_size.percent() == 120 && saved.window.maximized);
    assert_eq!(reopened(&saved), saved);
}

#[test]
fn version_2_with_one_name_on_both_seats_or_on_one_loses_nothing() {
    for (old, new, players) in [("李明", " ada", 2), ("李明", "", 2), ("Ada", "", 2)] {
        let saved = decode(VERSION_2.replace(old, new).as_bytes()).unwrap();
        let friends = Pairing {
            seats: saved.record.seats,
            ..Pairing::default()
        };
        assert_eq!(
            (
                saved.record.roster.ids().count(),
                saved.record.scores.of(friends).x
            ),
            (players, 3)
        );
        assert_eq!(saved.record.roster[saved.record.seats.x].star_count(), 2);
        assert_eq!(reopened(&saved), saved);
    }
}

#[test]
fn version_3_opens_whole_and_is_what_is_written() {
    let saved = sample();
    let [ada, ming, cara] = ["Ada", "李明", "Cara"].map(|it| id(&saved, it));
    assert_eq!(saved.record.seats, Seats { x: cara, o: ming });
    assert!(saved.record.game.seats().x == ada && !saved.record.game.is_aided());
    let stars = saved.record.roster[ada].lessons.stars(Lesson::Traps);
    assert!((stars.solved, stars.helped) == (1, 1) && saved.record.roster[ada].has(Trophy::Easy));
    assert_eq!(saved.record.roster[PlayerId::GUEST].star_count(), 1);
    let table = saved.record.roster.table(&saved.record.scores);
    let results: Vec<_> = table
        .iter()
        .map(|it| (it.player, it.won, it.drawn, it.lost))
        .collect();
    assert_eq!(
        results,
        [
            (ada, 3, 2, 2),
            (ming, 2, 2, 3),
            (cara, 1, 0, 0),
            (PlayerId::GUEST, 0, 0, 1)
        ]
    );
    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_eq!(json(&written(&saved)), json(SAMPLE.as_bytes()));
}

#[test]
fn the_largest_save_that_the_game_can_write_opens() {
    let most = Score {
        x: u64::MAX,
        o: u64::MAX,
        draws: u64::MAX,
    };
    let heavy = |digit: char| format!("{digit}{}", "\u{20d7}".repeat(13));
    let saved = Saved {
        record: fullest(|it| format!("{it:032}").chars().map(heavy).collect(), most),
        ..Saved::default()
    };
    assert_eq!(saved.record.roster[PlayerId(1)].name.typed().len(), 32 * 40);
    let (folder, _) = holding(written(&saved));
    assert!(open(&folder).saved() == &saved);
}

#[test]
fn names_that_would_now_be_refused_open_and_are_written_back_with_all_they_earned() {
    let saved = decode(TWINS.as_bytes()).unwrap();
    let roster = &saved.record.roster;
    let names: Vec<&str> = roster.named().map(|it| roster[it].name.typed()).collect();
    assert_eq!(names, ["Ann Lee", "Guest", "İrem", "irem", "Ann  Lee"]);
    let second_ann = &roster[id(&saved, "Ann  Lee")];
    assert_eq!(second_ann.lessons.stars(Lesson::PlanAhead).solved, 2);
    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_eq!(json(&written(&saved)), json(TWINS.as_bytes()));

    let older = VERSION_2
        .replace("Ada", "Ann Lee")
        .replace("李明", "Ann  Lee");
    assert_eq!(
        decode(older.as_bytes())
            .unwrap()
            .record
            .roster
            .named()
            .count(),
        2
    );
}

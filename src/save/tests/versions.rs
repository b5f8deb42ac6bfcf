//! A sample of each released version opens whole.

use super::*;
use crate::controller::{Lineup, PlayerId, ScoreKey, Seats};
use crate::players::{Name, Trophy};
use crate::record::tests::{fullest, score_key};
use crate::tournament::Standing;

const VERSION_1: &str = include_str!("../../../tests/saves/version-1.json");
const VERSION_2: &str = include_str!("../../../tests/saves/version-2.json");
const VERSION_4: &str = include_str!("../../../tests/saves/version-4.json");
const VERSION_5: &str = include_str!("../../../tests/saves/version-5.json");
const TWINS: &str = include_str!("../../../tests/saves/version-3-twins.json");

fn json(bytes: &[u8]) -> serde_json::Value {
    serde_json::from_slice(bytes).unwrap()
}

/// Checks that a file is written back with every key as it was, and with X as the solo player.
#[track_caller]
fn assert_is_written_back(file: &str) {
    let mut expected = json(file.as_bytes());
    expected["version"] = 6.into();
    expected["solo"] = expected["settings"]["names"]["x"].clone();
    let again = json(&written(&decode(file.as_bytes()).unwrap()));
    every_key::assert_is_kept(&expected, &again, "");
}

pub fn table(class: &Class) -> Vec<(&str, [u64; 3])> {
    let table = class.tournament.as_ref().unwrap().table(&class.roster);
    let row = |Standing {
                   player, results, ..
               }| {
        (
            class.roster[player].name.typed(),
            [results.won, results.drawn, results.lost],
        )
    };
    table.into_iter().map(row).collect()
}

fn id(saved: &Saved, name: &str) -> PlayerId {
    saved.open_class.roster.find(&Name::new(name)).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let saved = decode(VERSION_1.as_bytes()).unwrap();
    let setup = Setup {
        rules: RuleSet::Vanishing,
        opponent: Opponent::Hard,
        first: First::Alternate,
        side: Mark::X,
    };
    assert_eq!(
        (
            saved.choices,
            saved.open_class.game().setup(),
            saved.open_class.game().starter()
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
    let moves: Vec<_> = saved
        .open_class
        .game()
        .moves()
        .map(Square::number)
        .collect();
    assert_eq!(
        (moves, saved.open_class.game().position().plies()),
        (vec![1, 2, 3, 4, 5, 8, 6, 1, 2], 7)
    );
    assert_eq!(saved.open_class.scores().iter().count(), 5);
    assert_eq!(
        saved.open_class.scores().of(ScoreKey::default()),
        Score {
            x: 3,
            o: 1,
            draws: 2
        }
    );
    assert_eq!(decode(&written(&saved)), Ok(saved));
}

#[test]
fn version_2_opens_whole_under_its_names() {
    let [saved, older] = [VERSION_2, VERSION_1].map(|it| decode(it.as_bytes()).unwrap());
    let seats = Seats {
        x: id(&saved, "Ada"),
        o: id(&saved, "李明"),
    };
    assert!(
        saved.open_class.seats() == seats
            && saved
                .open_class
                .controller
                .is_seated(saved.open_class.game())
            && saved.open_class.game().is_aided
    );
    assert_eq!(
        saved.open_class.game().history(),
        older.open_class.game().history()
    );
    assert_eq!(saved.open_class.scores().iter().count(), 5);
    for (key, score) in older.open_class.scores().iter() {
        assert_eq!(
            saved
                .open_class
                .scores()
                .of(score_key(seats, key.rules, key.lineup.opponent())),
            score
        );
    }
    let stars =
        [seats.x, seats.o, PlayerId::GUEST].map(|it| saved.open_class.roster[it].star_count());
    assert_eq!(stars, [2, 0, 0]);
    let settings = &saved.settings;
    assert_eq!(settings.language.as_deref(), Some("pt-BR"));
    assert!(!settings.sound && settings.numbering == crate::engine::Numbering::Bottom);
    assert!(settings.text_size.percent() == 120 && saved.window.maximized);
    assert_eq!(reopened(&saved), saved);
}

#[test]
fn version_2_with_one_name_on_both_seats_or_on_one_loses_nothing() {
    for (old, new, players) in [("李明", " ada", 2), ("李明", "", 2), ("Ada", "", 2)] {
        let saved = decode(VERSION_2.replace(old, new).as_bytes()).unwrap();
        let friends = ScoreKey {
            lineup: Lineup::Friends(saved.open_class.seats()),
            ..ScoreKey::default()
        };
        assert_eq!(
            (
                saved.open_class.roster.ids().count(),
                saved.open_class.scores().of(friends).x
            ),
            (players, 3)
        );
        assert_eq!(
            saved.open_class.roster[saved.open_class.seats().x].star_count(),
            2
        );
        assert_eq!(reopened(&saved), saved);
    }
}

#[test]
fn version_3_opens_whole_as_the_first_list() {
    let saved = sample();
    let [ada, ming, cara] = ["Ada", "李明", "Cara"].map(|it| id(&saved, it));
    assert_eq!(saved.open_class.seats(), Seats { x: cara, o: ming });
    assert!(
        saved.open_class.game().lineup().player(Mark::X) == Some(ada)
            && !saved.open_class.game().is_aided
    );
    let stars = saved.open_class.roster[ada].lessons.stars(Lesson::Traps);
    assert!(
        (stars.solved, stars.helped) == (1, 1) && saved.open_class.roster[ada].has(Trophy::Easy)
    );
    assert_eq!(saved.open_class.roster[PlayerId::GUEST].star_count(), 1);
    let with_friends = saved.open_class.scores().with_friends();
    let results = [ada, ming, cara, PlayerId::GUEST].map(|it| with_friends[&it]);
    assert_eq!(
        results.map(|it| [it.won, it.drawn, it.lost]),
        [[3, 2, 2], [2, 2, 3], [1, 0, 0], [0, 0, 1]]
    );
    assert_is_written_back(SAMPLE);
}

#[test]
fn version_4_opens_whole() {
    let saved = decode(VERSION_4.as_bytes()).unwrap();
    assert_eq!(saved.open_class.name, Name::new("5B"));
    assert_eq!(saved.open_class.scores(), sample().open_class.scores());
    let [ada, ming, cara] = ["Ada", "李明", "Cara"].map(|it| id(&saved, it));
    let Class {
        roster, tournament, ..
    } = &saved.open_class;
    let tournament = tournament.as_ref().unwrap();
    assert!(roster[ada].is_away);
    assert_eq!(
        tournament.next_match().unwrap().seats,
        Seats { x: cara, o: ming }
    );
    // Cara's one win was against the guest.
    assert_eq!(
        table(&saved.open_class),
        [("Ada", [3, 2, 2]), ("李明", [2, 2, 3]), ("Cara", [0; 3])]
    );
    let [first, six_a] = &saved.closed_classes[..] else {
        panic!("{saved:?}");
    };
    assert!(first.name == Name::default() && first.roster[PlayerId::GUEST].has(Trophy::Medium));
    assert_eq!(six_a.roster[six_a.seats().x].star_count(), 1);
    assert_eq!(table(six_a)[0].0, "Christopher Featherstone");
    assert!(six_a.controller.is_seated(six_a.game()) && six_a.game().cursor() == 2);
    assert_eq!(reopened(&saved), saved);
}

#[test]
fn classes_with_one_name_all_open_and_a_thirteenth_is_damage() {
    let file = |count: usize| {
        let classes = vec![serde_json::json!({"name": "5b"}); count];
        let file = serde_json::json!({"version": 4, "class": "5B", "classes": classes});
        decode(file.to_string().as_bytes())
    };
    let classes = file(11).unwrap().closed_classes;
    assert_eq!(
        [0, 10].map(|it| classes[it].name.typed()),
        ["5b 2", "5b 12"]
    );
    assert_eq!(
        file(12),
        Err(Damage::TooLong {
            key: "classes",
            most: 11
        }
        .into())
    );
}

fn twelve_of(class: &Class) -> Saved {
    let named = |number: u8| Class {
        name: Name::new(&number.to_string()),
        ..class.clone()
    };
    Saved {
        open_class: named(12),
        closed_classes: (1..12).map(|it| named(it).into()).collect(),
        ..Saved::default()
    }
}

#[test]
fn twelve_full_classes_open_and_a_save_that_would_not_is_never_written() {
    let most = Score {
        x: u64::MAX,
        o: u64::MAX,
        draws: u64::MAX,
    };
    let saved = twelve_of(&fullest(|it| format!("{it:02}{}", "李".repeat(30)), most));
    let (folder, file) = holding(written(&saved));
    let mut store = open(&folder);
    assert!(store.saved() == &saved);

    let mut absurd = Saved::default();
    absurd.settings.language = Some("x".repeat(64 << 20));
    store.keep_now(absurd);
    assert!(store.trouble().is_some() && fs::read(file).unwrap() == written(&saved));
    store.keep(saved);
}

#[test]
fn names_that_would_now_be_refused_open_and_are_written_back_with_all_they_earned() {
    let saved = decode(TWINS.as_bytes()).unwrap();
    let roster = &saved.open_class.roster;
    let names: Vec<&str> = roster.named().map(|it| roster[it].name.typed()).collect();
    assert_eq!(names, ["Ann Lee", "Guest", "İrem", "irem", "Ann  Lee"]);
    let second_ann = &roster[id(&saved, "Ann  Lee")];
    assert_eq!(second_ann.lessons.stars(Lesson::PlanAhead).solved, 2);
    assert_is_written_back(TWINS);

    let older = VERSION_2
        .replace("Ada", "Ann Lee")
        .replace("李明", "Ann  Lee");
    assert_eq!(
        decode(older.as_bytes())
            .unwrap()
            .open_class
            .roster
            .named()
            .count(),
        2
    );
}

#[test]
fn version_5_opens_whole() {
    let saved = decode(VERSION_5.as_bytes()).unwrap();
    let class = &saved.open_class;
    assert_eq!(
        table(class),
        [
            ("李明", [1, 0, 0]),
            ("Ada", [0, 1, 0]),
            ("Di", [0, 1, 0]),
            ("Ben", [0, 0, 1])
        ]
    );
    assert_eq!(
        (saved.choices.side, class.game().setup().side),
        (Mark::O, Mark::O)
    );
    assert!(class.roster[id(&saved, "Ada")].has(Trophy::Perfect));
    let [copy] = &saved.removed_classes[..] else {
        panic!()
    };
    assert!(
        copy.class
            .roster
            .find(&copy.copied_before.clone().unwrap().1)
            .is_some()
    );
    assert_is_written_back(VERSION_5);
}

#[test]
fn version_6_opens_whole() {
    let file = include_bytes!("../../../tests/saves/version-6.json");
    let saved = decode(file).unwrap();
    let class = &saved.open_class;
    assert_eq!(class.controller.solo_player(), id(&saved, "Dad"));
    assert_eq!(
        class.controller.score(),
        Score {
            x: 1,
            o: 0,
            draws: 1
        }
    );
    assert_eq!(
        class
            .scores()
            .results(id(&saved, "Mia"), Opponent::Friend)
            .won,
        5
    );
    assert_eq!(
        (
            class.roster.named().count(),
            class.bin.len(),
            saved.removed_classes.len()
        ),
        (3, 4, 2)
    );
    assert_eq!(table(class)[0], ("Mia", [1, 0, 0]));
    every_key::assert_is_kept(&json(file), &json(&written(&saved)), "");
}

#[test]
fn a_list_that_is_longer_than_its_version_allows_is_damage() {
    use serde_json::json;
    let entries = |count: usize| vec![json!({"scores": {}}); count];
    let copies = |count: usize| vec![json!({"class": {}}); count];
    let players = |count: usize| vec![json!({}); count];
    for (file, key, most) in [
        (json!({"version": 2, "players": players(1)}), "players", 0),
        (json!({"version": 3, "classes": [{}]}), "classes", 0),
        (json!({"version": 4, "copies": copies(300)}), "copies", 0),
        (json!({"version": 5, "copies": copies(11)}), "copies", 10),
        (json!({"version": 5, "bin": entries(1)}), "bin", 0),
        (json!({"version": 6, "copies": copies(13)}), "copies", 12),
        (
            json!({"version": 6, "classes": [{"bin": entries(31)}]}),
            "bin",
            30,
        ),
        (
            json!({"version": 6, "copies": [{"class": {"players": players(999)}}]}),
            "players",
            50,
        ),
    ] {
        assert_eq!(
            decode(file.to_string().as_bytes()),
            Err(Damage::TooLong { key, most }.into())
        );
    }
    let fullest =
        json!({"version": 6, "copies": copies(12), "bin": entries(30), "players": players(50)});
    assert!(decode(fullest.to_string().as_bytes()).is_ok());
}

#[test]
fn a_closed_class_and_a_copy_take_a_line_each_which_names_their_damage() {
    let sample = include_bytes!("../../../tests/saves/version-5.json");
    let text = String::from_utf8(written(&decode(sample).unwrap())).unwrap();
    for (name, key) in [("Zoe", "classes[0]"), ("Leo", "copies[0].class")] {
        let name = &format!(r#""name":"{name}""#);
        let line = text.lines().position(|it| it.contains(name)).unwrap();
        assert!(
            text.lines()
                .nth(line)
                .unwrap()
                .contains("\"tournament\":null")
        );
        let damaged = text.replace(name, r#""name":7"#);
        let Err(Unusable::Damaged(Damage::Content(number, path))) = decode(damaged.as_bytes())
        else {
            panic!("{damaged}");
        };
        assert!(
            number == line + 1 && path.starts_with(key),
            "{number} {path}"
        );
    }
}

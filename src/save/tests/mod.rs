//! Every state in which a save can be found.

mod child;
mod every_key;
mod folder;
mod names;
mod tournament;
#[cfg(unix)]
mod unix;
mod versions;

use std::path::{Path, PathBuf};
use std::{fs, io};

use proptest::prelude::*;

use tempfile::TempDir;

use super::format::{Unusable, decode};
use super::*;
use crate::controller::tests::{any_command, any_setup};
use crate::controller::{Controller, First, Game, Score, Scores};
use crate::engine::{Mark, RuleSet, Square};
use crate::learn::Lesson;
use crate::strategy::Opponent;
use crate::testing::seeded;

const SAMPLE: &str = include_str!("../../../tests/saves/version-3.json");

fn sample() -> Saved {
    decode(SAMPLE.as_bytes()).unwrap()
}

/// Puts a save with this class in a folder.
pub fn write_class(folder: &Path, open_class: Class) {
    let saved = Saved {
        open_class,
        ..Saved::default()
    };
    fs::write(folder.join("save.json"), written(&saved)).unwrap();
}

fn written(saved: &Saved) -> Vec<u8> {
    let mut bytes = Vec::new();
    format::write(saved, &mut bytes).unwrap();
    bytes
}

pub fn reopened(saved: &Saved) -> Saved {
    decode(&written(saved)).unwrap()
}

fn with_players(names: impl IntoIterator<Item = String>) -> serde_json::Value {
    let players: Vec<_> = names
        .into_iter()
        .map(|it| serde_json::json!({"name": it}))
        .collect();
    serde_json::json!({"version": 3, "players": players})
}

fn loaded(path: &Path) -> Saved {
    decode(&fs::read(path).unwrap()).unwrap()
}

/// The names of the files in a folder, without the lock that Windows has there.
fn files_in(folder: &TempDir) -> Vec<String> {
    let entries = folder.path().read_dir().unwrap();
    let names = entries.map(|it| it.unwrap().file_name().into_string().unwrap());
    names.filter(|it| it != "save.lock").collect()
}

fn holding(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("save.json");
    fs::write(&file, bytes).unwrap();
    (folder, file)
}

pub fn open(folder: impl AsRef<Path>) -> Store {
    let folder = folder.as_ref();
    Store::open(Some(folder), ReadAhead::start(folder), || {})
}

impl Store {
    fn keep_now(&mut self, saved: Saved) {
        self.keep(saved);
        self.wait();
    }
}

#[test]
fn values_out_of_range_are_corrected_and_are_no_damage() {
    let odd = r#"{"version": 2, "window": {"width": -3, "height": 1e9}, "settings":
        {"text_size": 9000, "language": "tlh", "names": {"x": "A\nname that is far too long for any player"}}}"#;
    let saved = decode(odd.as_bytes()).unwrap();
    assert_eq!(saved.settings.text_size.percent(), 200);
    assert_eq!(
        saved.open_class.roster[saved.open_class.seats().x]
            .name
            .typed(),
        "A name that is far too long for"
    );
}

#[test]
fn a_preference_is_read_as_meant() {
    for (clean, typed) in [
        ("120", "120.0"),
        ("120", r#""120%""#),
        (r#""dark""#, r#"" Dark""#),
        ("false", r#""Off""#),
        ("false", "0"),
        ("1280.0", r#""1280""#),
        (r#""bottom""#, r#""BOTTOM""#),
    ] {
        assert_eq!(
            decode(SAMPLE.replacen(clean, typed, 1).as_bytes()),
            Ok(sample()),
            "{typed}"
        );
    }
}

#[test]
fn a_preference_that_makes_no_sense_takes_its_default_and_the_rest_opens() {
    let mut file: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    file["settings"]["sound"] = serde_json::Value::Null;
    file["settings"]["theme"] = "sepia".into();
    file["choices"]["opponent"] = 7.into();
    file["window"] = serde_json::Value::Null;
    let mut expected = sample();
    expected.settings.sound = true;
    expected.settings.theme = Theme::System;
    expected.choices.opponent = Opponent::Friend;
    expected.window = Placement::FIRST;
    assert_eq!(decode(file.to_string().as_bytes()), Ok(expected));
}

#[test]
fn no_value_among_the_preferences_is_damage() {
    for odd in [r#""big""#, "1e999", "-1e999", "[1e999]", "true", "null"] {
        for place in [
            r#""window": ?"#,
            r#""window": {"width": ?}"#,
            r#""choices": ?"#,
            r#""settings": ?"#,
            r#""settings": {"text_size": ?}"#,
            r#""settings": {"names": ?}"#,
        ] {
            let file = format!(r#"{{"version": 3, {}}}"#, place.replace('?', odd));
            assert_eq!(decode(file.as_bytes()), Ok(Saved::default()), "{file}");
        }
    }
}

#[test]
fn a_file_full_of_boards_that_are_no_puzzles_is_written_back_small() {
    let junk = (0..20_000).map(|it| format!("{it:09}"));
    let boards: Vec<String> = junk.chain(["....O....".into()]).collect();
    let file = serde_json::json!({"version": 3, "lessons": {"first-answer": boards}});
    let saved = decode(file.to_string().as_bytes()).unwrap();
    assert!(written(&saved).len() < 2000);
    assert_eq!(
        saved.open_class.roster[saved.open_class.seats().x].star_count(),
        1
    );
}

#[test]
fn a_file_that_replaces_the_save_under_an_open_window_is_kept() {
    let (folder, file) = holding(SAMPLE);
    let mut store = open(&folder);
    for (number, other) in [(1, SAMPLE.replace("Cara", "Zoe")), (2, "{".into())] {
        store.keep_now(Saved::default());
        assert_eq!(store.take_kept_files().pop(), None);
        fs::write(&file, &other).unwrap();
        store.keep_now(sample());
        let path = folder.path().join(format!("save-replaced-{number}.json"));
        assert_eq!(fs::read_to_string(&path).unwrap(), other);
        assert_eq!(
            store.take_kept_files().pop(),
            Some(KeptFile {
                why: Kept::Replaced,
                path
            })
        );
        assert_eq!(fs::read(&file).unwrap(), written(&sample()));
    }
    let newer = r#"{"version": 99}"#;
    fs::write(&file, newer).unwrap();
    store.keep_now(Saved::default());
    assert_eq!(store.trouble(), Some(NotSaved::NewerVersion));
    store.close().unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn only_a_lessons_own_puzzles_count_and_each_once() {
    let file = br#"{"version": 2, "lessons": {
        "fork": ["junk", "b", "c", "XXXXXXXXX", "....O...."],
        "never-lose-second": ["O........", "..O......", "......O..", "........O"]}}"#;
    let saved = decode(file).unwrap();
    let lessons = &saved.open_class.roster[saved.open_class.seats().x].lessons;
    assert_eq!(
        [Lesson::Fork, Lesson::NeverLoseSecond].map(|it| lessons.stars(it).solved),
        [0, 1]
    );
}

#[test]
fn an_editor_may_save_it_again() {
    let sorted = serde_json::from_str::<serde_json::Value>(SAMPLE)
        .unwrap()
        .to_string();
    let float = SAMPLE.replace("\"version\": 3", "\"version\": 3.0");
    for text in [
        format!("\u{feff}{SAMPLE}"),
        SAMPLE.replace('\n', "\r\n"),
        sorted,
        float,
    ] {
        assert_eq!(decode(text.as_bytes()), Ok(sample()));
    }
}

#[test]
fn only_the_version_is_required() {
    let hollow = br#"{"version": 1, "choices": {}, "settings": {}}"#;
    assert_eq!(decode(hollow), Ok(Saved::default()));
    assert_eq!(decode(br#"{"version": 1}"#), Ok(Saved::default()));
    let game = decode(br#"{"version": 1, "game": {"starter": "o", "moves": [5]}}"#)
        .unwrap()
        .open_class
        .game()
        .clone();
    assert_eq!(game.position().board().get(Square::CENTRE), Some(Mark::O));
}

#[test]
fn a_damaged_file_is_kept_under_a_name_that_overwrites_nothing() {
    let game = |json: &str| format!(r#"{{"version": 1, "game": {json}}}"#).into_bytes();
    let (folder, file) = holding("");
    let mut kept = Vec::new();
    for (bytes, damage) in [
        (vec![], Damage::CutShort),
        (SAMPLE[..40].into(), Damage::CutShort),
        (game("{,}"), Damage::Syntax(1)),
        (
            SAMPLE.replace("scores", "scorez").into(),
            Damage::Content(25, "scorez".into()),
        ),
        (
            SAMPLE.replace("theme", "thema").into(),
            Damage::UnknownKey("settings.thema".into()),
        ),
        (
            SAMPLE.replacen("rules", "rulez", 1).into(),
            Damage::UnknownKey("choices.rulez".into()),
        ),
        (
            br#"{"version": 3, "scores": {"classic": {"easy": {"x": -1}}}}"#.into(),
            Damage::Content(1, "scores.classic.easy.x".into()),
        ),
        (
            br#"{"version": 3, "players": [{"lessons": {"fork": [5]}}]}"#.into(),
            Damage::Content(1, "players[0].lessons.fork[0]".into()),
        ),
        (
            with_players((1..=51).map(|it| format!("Pupil {it}")))
                .to_string()
                .into(),
            Damage::TooLong {
                key: "players",
                most: 50,
            },
        ),
        ("[".repeat(9000).into(), Damage::Content(1, "[0]".into())),
        (
            game(r#"{"moves": "5"}"#),
            Damage::Content(1, "game.moves".into()),
        ),
        (
            format!("{SAMPLE}}}").into(),
            Damage::Syntax(SAMPLE.lines().count() + 1),
        ),
        (b"{}".into(), Damage::NoVersion),
        (br#"{"version": 0}"#.into(), Damage::NoVersion),
        (br#"{"version": 1.5}"#.into(), Damage::NoVersion),
        (game(r#"{"moves": [5, 5]}"#), Damage::Move(2)),
        (game(r#"{"moves": [0]}"#), Damage::Move(1)),
        (
            game(r#"{"moves": [1, 4, 2, 5, 3, 6], "cursor": 1}"#),
            Damage::Move(6),
        ),
        (game(r#"{"moves": [5], "cursor": 2}"#), Damage::Cursor),
        (
            SAMPLE.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Damage::Utf16,
        ),
        (
            (SAMPLE.to_owned() + &" ".repeat(64 << 20)).into(),
            Damage::TooLarge,
        ),
    ] {
        fs::write(&file, &bytes).unwrap();
        let mut store = open(&folder);
        let set_aside = store.take_kept_files().pop().unwrap();
        assert_eq!(
            (set_aside.why, store.saved()),
            (Kept::Damaged(damage), &Saved::default())
        );
        store.keep_now(sample());
        assert_eq!(fs::read(&file).unwrap(), written(&sample()));
        kept.push((set_aside.path, bytes));
    }
    assert!(
        kept.iter()
            .all(|(path, bytes)| fs::read(path).unwrap() == *bytes)
    );
}

#[test]
fn a_folder_in_the_files_place_is_set_aside() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("save.json")).unwrap();
    let set_aside = open(&folder).take_kept_files().pop().unwrap();
    assert!(set_aside.why == Kept::Damaged(Damage::NotAFile) && set_aside.path.is_dir());
}

#[test]
fn a_newer_file_is_left_as_it_is() {
    let newer = r#"{"game": "anything", "version": 99}"#;
    let (folder, file) = holding(newer);
    let mut store = open(&folder);
    store.keep_now(sample());
    assert_eq!(store.trouble(), Some(NotSaved::NewerVersion));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn a_second_window_reads_but_never_writes() {
    let (folder, file) = holding(SAMPLE);
    let (first, mut second) = (open(&folder), open(&folder));
    assert_eq!((first.trouble(), second.saved()), (None, &sample()));
    drop(first);
    second.keep_now(Saved::default());
    assert_eq!(second.trouble(), Some(NotSaved::OtherWindow));
    assert_eq!(fs::read_to_string(file).unwrap(), SAMPLE);
}

#[test]
fn a_folder_that_cannot_be_made_is_reported() {
    let (_folder, file) = holding(SAMPLE);
    let mut store = open(file.join("below"));
    store.keep_now(sample());
    assert!(matches!(store.trouble(), Some(NotSaved::Unwritable(_))));
    assert_eq!(
        NotSaved::from(io::Error::from(io::ErrorKind::StorageFull)),
        NotSaved::DiskFull
    );
}

/// Windows 10 can on its own disks. Wine 8 can't, and nor can a memory stick or some shares.
fn can_replace_an_open_file() -> bool {
    let (folder, file) = holding("old");
    let _reader = fs::File::open(&file).unwrap();
    fs::write(folder.path().join("new"), "new").unwrap();
    fs::rename(folder.path().join("new"), file).is_ok()
}

#[test]
fn a_save_that_an_indexer_reads_is_replaced_as_soon_as_the_disk_allows() {
    let (folder, file) = holding(SAMPLE);
    let mut store = open(&folder);
    let reader = fs::File::open(&file).unwrap();
    store.keep_now(Saved::default());
    if !can_replace_an_open_file() {
        assert!(store.trouble().is_some());
        assert_eq!(loaded(&file), sample());
        drop(reader);
        store.keep_now(Saved::default());
    }
    assert_eq!((store.trouble(), loaded(&file)), (None, Saved::default()));
}

#[test]
fn closing_while_an_indexer_reads_the_save_loses_nothing() {
    let (folder, file) = holding(SAMPLE);
    let mut store = open(&folder);
    let _reader = fs::File::open(&file).unwrap();
    store.keep(Saved::default());
    store.close().unwrap();
    let name = if can_replace_an_open_file() {
        "save.json"
    } else {
        "save-unsaved-1.json"
    };
    assert_eq!(loaded(&folder.path().join(name)), Saved::default());
}

fn any_saved() -> impl Strategy<Value = Saved> {
    let settings = (
        prop::sample::select(&[Theme::System, Theme::Light, Theme::Dark]),
        any::<Option<bool>>(),
    );
    let commands = prop::collection::vec(any_command(), 0..120);
    (any_setup(), settings, commands).prop_map(|(choices, (theme, animations), commands)| {
        let mut controller = Controller::new(Game::new(choices), Scores::default(), 1);
        for command in commands {
            controller.move_computer();
            controller.apply(command).ok();
        }
        controller.restart(0);
        controller.seat_friends(sample().open_class.seats());
        Saved {
            choices,
            settings: Settings {
                theme,
                animations,
                ..sample().settings
            },
            open_class: Class {
                controller,
                ..sample().open_class
            },
            ..sample()
        }
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_state_survives(saved in any_saved()) {
        prop_assert_eq!(decode(&written(&saved)), Ok(saved));
    }

    #[test]
    fn a_cut_or_altered_file_loads_or_is_kept(
        at in 0..SAMPLE.len(),
        byte in prop::option::of(prop_oneof![any::<u8>(), b'0'..=b'9']),
    ) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        match byte {
            Some(byte) => bytes[at] = byte,
            None => bytes.truncate(at),
        }
        let (folder, file) = holding(&bytes);
        let mut store = open(&folder);
        let loaded = store.saved().clone();
        store.keep_now(sample());
        match decode(&bytes) {
            Ok(saved) => prop_assert_eq!(loaded, saved),
            Err(Unusable::Newer) => prop_assert_eq!(fs::read(file).unwrap(), bytes),
            Err(Unusable::Damaged(_)) => {
                prop_assert_eq!(fs::read(store.take_kept_files().pop().unwrap().path).unwrap(), bytes);
            }
        }
    }
}

//! No name keeps a save from opening.

use super::*;
use crate::controller::PlayerId;
use crate::players::Name;
use crate::record::{Command, Record};

fn names(saved: &Saved) -> Vec<&str> {
    let roster = &saved.open_class.roster;
    roster
        .ids()
        .skip(1)
        .map(|it| roster[it].name.typed())
        .collect()
}

#[test]
fn players_whose_names_clash_or_clean_to_nothing_all_open_with_their_games() {
    // The first is what an older release made of twenty U+0600 and `AB`.
    let odd = "\u{600}".repeat(20) + "B";
    let listed = [&odd, "B", "Ada", "ADA", "Ada", "\u{200b}"];
    let mut file = with_players(listed.map(String::from));
    file["players"][3]["against"] = serde_json::json!({"B": {"classic": {"x": 4}}});
    file["settings"] = serde_json::json!({"names": {"x": odd, "o": "ADA"}});
    let saved = decode(file.to_string().as_bytes()).unwrap();
    assert_eq!(names(&saved), ["B", "B 2", "Ada", "ADA", "Ada 2", "? 2"]);
    let (seats, scores) = (saved.open_class.seats(), saved.open_class.scores());
    assert_eq!([seats.x, seats.o], [1, 4].map(PlayerId));
    let (key, score) = scores.iter().next().unwrap();
    assert_eq!(
        (Mark::BOTH.map(|it| key.lineup.player(it).unwrap()), score.x),
        ([4, 2].map(PlayerId), 4)
    );
    assert_eq!(reopened(&saved), saved);
}

/// Any characters, with long runs of those that join their neighbours or can't be seen.
fn any_text() -> impl Strategy<Value = String> {
    let tricky: Vec<char> =
        "\u{600}\u{d4e}\u{301}\u{200d}\u{200b}\u{202e}\u{1100}\u{1160}\u{94d}\u{93e}क👩🇩 \nA"
            .chars()
            .collect();
    let run = prop_oneof![
        (any::<char>(), 1..2_usize),
        (prop::sample::select(tricky), 1..24_usize),
    ];
    prop::collection::vec(run, 0..8).prop_map(|runs| {
        runs.iter()
            .map(|&(c, count)| c.to_string().repeat(count))
            .collect()
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_name_that_is_accepted_reads_back_as_itself(texts in prop::collection::vec(any_text(), 4)) {
        let mut record = Record::new(Class::default(), 1);
        for text in &texts {
            record.apply(Command::AddPlayer(crate::controller::Seat::Solo, Name::new(text))).ok();
        }
        let saved = Saved { open_class: record.snapshot(), ..Saved::default() };
        prop_assert_eq!(reopened(&saved), saved);
    }

    #[test]
    fn a_file_opens_with_every_player_whatever_their_names(texts in prop::collection::vec(any_text(), 6)) {
        let saved = decode(with_players(texts).to_string().as_bytes()).unwrap();
        prop_assert_eq!(names(&saved).len(), 6);
        prop_assert_eq!(reopened(&saved), saved);
    }
}

#[test]
fn a_save_with_both_kinds_of_apostrophe_keeps_both_players() {
    let file = with_players(["O'Brien", "O’Brien"].map(String::from));
    let saved = decode(file.to_string().as_bytes()).unwrap();
    assert_eq!(names(&reopened(&saved)), ["O'Brien", "O’Brien"]);
}

//! Names.

use super::*;
use crate::controller::{PlayerId, Score};
use crate::record::tests::fullest;

#[test]
fn a_name_is_one_player_however_it_is_typed_and_fifty_is_the_limit() {
    let mut roster = Roster::default();
    for [first, again] in [
        ["Zoë", " ZOE\u{308}"],
        ["Straße", "STRASSE"],
        ["Ann Lee", "Ann  Lee"],
        ["Bo Ek", "Bo\u{a0}Ek"],
        ["Cy Ng", "Cy \u{200b}Ng"],
        ["Dev", "Ｄｅ\u{ad}ｖ"],
        ["O’Brien", "o'brien"],
        ["Ann-Li", "Ann\u{2011}Li"],
        ["Jo–Jo", "Jo-Jo"],
        ["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
    ] {
        roster.add(&Name::new(first)).unwrap();
        assert_eq!(roster.add(&Name::new(again)), Err(BadName::InUse));
    }
    assert_eq!(roster.add(&Name::new(" \u{200b}")), Err(BadName::Blank));
    let mut full = fullest(|it| it.to_string(), Score::default()).roster;
    assert_eq!(full.add(&Name::new("One more")), Err(BadName::TooMany));
}

pub fn roster_of(names: &[&str]) -> Roster {
    let mut roster = Roster::default();
    for name in names {
        roster.add(&Name::new(name)).unwrap();
    }
    roster
}

#[test]
fn names_that_look_different_are_different_and_none_is_the_guests() {
    let mut roster = roster_of(&["Sıla", "Sila", "İrem", "irem", "Zoe", "Zoë"]);
    assert_eq!(roster.add(&Name::new(" GUEST")), Err(BadName::Guest));
    assert_eq!(
        roster.rename(PlayerId(1), &Name::new("Gast")),
        Err(BadName::Guest)
    );
    let ann = roster.add(&Name::new("Ann \u{a0}Lee")).unwrap();
    assert_eq!(roster[ann].name.typed(), "Ann Lee");
}

#[test]
fn a_letter_with_a_stroke_stands_with_the_plain_one_and_cyrillic_keeps_its_order() {
    let sorted = [
        "Đào", "Eva", "Lars", "Łucjan", "Luke", "Otto", "Øystein", "Zoe", "Вера", "Гена", "Жора",
        "Яна",
    ];
    let mut reversed = sorted;
    reversed.reverse();
    let roster = roster_of(&reversed);
    let names: Vec<&str> = roster
        .by_name()
        .filter_map(|it| roster[it].name.shown())
        .collect();
    assert_eq!(names, sorted);
}

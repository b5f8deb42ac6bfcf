//! Names, and the limit.

use super::*;
use crate::controller::Score;
use crate::record::tests::fullest;

#[test]
fn a_name_is_one_player_however_it_is_typed_and_fifty_is_the_limit() {
    let mut roster = Roster::default();
    for [first, again] in [
        ["Zoë", " ZOE\u{308}"],
        ["Straße", "STRASSE"],
        ["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
    ] {
        roster.add(&Name::new(first)).unwrap();
        assert_eq!(roster.add(&Name::new(again)), Err(BadName::InUse));
    }
    assert_eq!(roster.add(&Name::new(" \u{200b}")), Err(BadName::Blank));
    let mut full = fullest(|it| it.to_string(), Score::default()).roster;
    assert_eq!(full.add(&Name::new("One more")), Err(BadName::TooMany));
}

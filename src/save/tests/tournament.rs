//! A tournament in a file: edited, damaged, or of version 4.

use serde_json::{Value, json};

use super::versions::table;
use super::*;
use crate::tournament::Tournament;

fn class_of(file: &Value) -> Result<Class, Unusable> {
    Ok(decode(file.to_string().as_bytes())?.open_class)
}

fn with_matches(matches: &Value) -> Result<Class, Unusable> {
    let mut file = with_players(["Ada", "Ben", "Cy", "Di"].map(String::from));
    file["tournament"] = json!({"rules": "misere", "rounds": [{"cycle": 1, "matches": matches}]});
    class_of(&file)
}

#[test]
fn a_match_has_its_moves_or_its_result() {
    let class = with_matches(&json!([
        {"x": "ada", "o": "Ben", "moves": [1, 4, 2, 5, 3]},
        {"x": "Cy", "o": "Di", "result": "draw"},
    ]));
    let expected = [
        ("Ben", [1, 0, 0]),
        ("Cy", [0, 1, 0]),
        ("Di", [0, 1, 0]),
        ("Ada", [0, 0, 1]),
    ];
    assert_eq!(table(&class.unwrap()), expected);
}

#[test]
fn an_impossible_match_is_damage() {
    for second in [
        json!({"x": "Cy", "o": "Nobody"}),
        json!({"x": "Cy", "o": "Cy"}),
        json!({"x": "Cy", "o": ""}),
        json!({"x": "Cy", "o": "Ada"}),
        json!({"x": "Ben", "o": "Di"}),
        json!({"x": "Cy", "o": "Di", "moves": [5, 5]}),
        json!({"x": "Cy", "o": "Di", "moves": [0]}),
        json!({"x": "Cy", "o": "Di", "moves": [5], "cursor": 2}),
        json!({"x": "Cy", "o": "Di", "moves": [5], "result": "x"}),
    ] {
        let damage = Damage::Match {
            round: 1,
            number: 2,
        };
        assert_eq!(
            with_matches(&json!([{"x": "Ada", "o": "Ben"}, second])),
            Err(damage.into())
        );
    }
    let unknown = with_matches(&json!([{"x": "Ada", "o": "Ben", "result": "won"}]));
    assert!(matches!(
        unknown,
        Err(Unusable::Damaged(Damage::Content(..)))
    ));
}

/// Ada has beaten Ben so often, and Cy and Di are in the middle of their match.
fn version_4(wins: u64, starter: &str) -> Value {
    json!({
        "version": 4,
        "players": [
            {"name": "Ada", "against": {"Ben": {"classic": {"x": wins}}, "": {"classic": {"x": 3}}}},
            {"name": "Ben", "against": {"Ada": {"misere": {"draws": 1}}}},
            {"name": "Cy"},
            {"name": "Di"},
        ],
        "game": {"rules": "misere", "starter": starter, "moves": [5, 1, 9], "cursor": 2, "names": {"x": "Cy", "o": "Di"}},
        "tournament": {"cycle": 1, "called": {"names": {"x": "Cy", "o": "Di"}, "meetings": 0}},
    })
}

#[test]
fn version_4s_games_become_matches_and_its_unfinished_match_keeps_its_moves() {
    for (starter, first) in [("x", "Cy"), ("o", "Di")] {
        let class = class_of(&version_4(2, starter)).unwrap();
        assert_eq!(table(&class)[..2], [("Ada", [2, 1, 0]), ("Ben", [0, 1, 2])]);
        assert_eq!(
            class.scores().iter().map(|(_, it)| it.games()).sum::<u64>(),
            6
        );
        let tournament = class.tournament.as_ref().unwrap();
        let next = tournament.get(tournament.next_match().unwrap()).unwrap();
        let game = next.game(tournament.rules);
        assert_eq!(
            (tournament.rules, game.position().board().written()),
            (RuleSet::Misere, "O...X....".into())
        );
        assert!(game.can_redo() && class.roster[next.seats.x].name.typed() == first);
        assert!(!class.game().can_be_continued());
    }
}

#[test]
fn version_4s_second_cycle_goes_on_and_one_that_was_over_stays_so() {
    let left_to_play = |cycle: u64, ada_and_ben: u64| {
        let once = json!({"classic": {"draws": 1}});
        let class = class_of(&json!({
            "version": 4,
            "players": [
                {"name": "Ada", "against": {"Ben": {"vanishing": {"x": ada_and_ben}}, "Cy": once}},
                {"name": "Ben", "against": {"Cy": once}},
                {"name": "Cy"},
            ],
            "tournament": {"cycle": cycle},
        }));
        let Class {
            tournament, roster, ..
        } = class.unwrap();
        let mut tournament: Tournament = tournament.unwrap();
        let mut count = 0;
        while let Some(id) = tournament.next_match() {
            tournament.get_mut(id).unwrap().play =
                crate::tournament::Play::Entered(crate::engine::Ending::Drawn);
            tournament.settle(&roster);
            count += 1;
        }
        (count, tournament.rules)
    };
    assert_eq!(left_to_play(1, 3), (0, RuleSet::Vanishing));
    assert_eq!(left_to_play(2, 2), (2, RuleSet::Classic));
}

#[test]
fn an_absurd_count_keeps_its_score_and_becomes_no_more_matches_than_fit() {
    let mut file = version_4(u64::MAX, "x");
    file["tournament"]["cycle"] = u64::MAX.into();
    let class = class_of(&file).unwrap();
    assert_eq!(table(&class)[0], ("Ada", [3750, 1, 0]));
    assert!(class.scores().iter().any(|(_, it)| it.x == u64::MAX));
}

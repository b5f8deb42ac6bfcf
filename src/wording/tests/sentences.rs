//! Every sentence that the game can compose. `docs/translating.md` says how to print them.

use std::collections::BTreeSet;

use super::*;
use crate::engine::{Line, Mark};
use crate::wording::argument::List;

type Value = Box<dyn Argument>;

/// The values of an argument that a message may tell apart.
fn values(name: &str) -> Vec<Value> {
    fn all<A: Argument + 'static>(values: impl IntoIterator<Item = A>) -> Vec<Value> {
        values.into_iter().map(|it| Box::new(it) as Value).collect()
    }
    let squares = |numbers: &[u8]| numbers.iter().filter_map(|&it| Square::new(it)).collect();
    match name {
        "you" | "blocks" | "forced" | "earned" | "earlier" => all([true, false]),
        "them" | "attacker" | "victim" | "mark" => all(Mark::BOTH),
        "count" => all([1_u8, 2, 5]),
        "moves" => all(2..=9_u8),
        "line" => all(Line::ALL),
        "squares" => all([
            List::All(squares(&[6])),
            List::All(squares(&[2, 6, 8])),
            List::Any(squares(&[6, 8])),
        ]),
        "kind" => all([
            "wins",
            "wins-in-gap",
            "forks",
            "forks-next",
            "awaits-gap",
            "no-safe-square",
            "forces",
        ]),
        "player" => all(["Ada (X)", "X", "O"]),
        "name" => all(["Ada"]),
        _ => all([3_u8]),
    }
}

/// A message with each combination of its arguments' values.
fn variants(id: &str, names: &BTreeSet<&str>, words: &Words) -> Vec<String> {
    let domains: Vec<(&str, Vec<Value>)> = names.iter().map(|&it| (it, values(it))).collect();
    let mut combinations: Vec<Vec<(&str, &dyn Argument)>> = vec![Vec::new()];
    for (name, values) in &domains {
        let with = |known: &Vec<_>| {
            values
                .iter()
                .map(|it| [known.clone(), vec![(*name, it.as_ref())]].concat())
                .collect::<Vec<_>>()
        };
        combinations = combinations.iter().flat_map(with).collect();
    }
    combinations
        .iter()
        .map(|it| words.unchecked_message(id, it))
        .collect()
}

#[test]
fn every_sentence_of_every_language_is_whole() {
    let messages = outline(Language::ENGLISH.source()).unwrap();
    for language in Language::all() {
        let words = &Words {
            language,
            ..Words::default()
        };
        let mut texts: Vec<(&str, String)> = Vec::new();
        for (id, names) in &messages {
            texts.extend(variants(id, names, words).into_iter().map(|it| (*id, it)));
        }
        texts.extend(
            SAMPLES
                .hints
                .iter()
                .map(|&(hint, position)| ("a hint", words.hint(hint, position))),
        );
        texts.extend(
            SAMPLES
                .mistakes
                .iter()
                .map(|&(mistake, _)| ("a review", words.mistake(mistake))),
        );
        texts.extend(
            SAMPLES
                .remarks
                .iter()
                .map(|(_, remarks)| ("a lesson", words.remarks(remarks))),
        );
        let mut seen = HashSet::new();
        for (origin, text) in texts {
            let tag = language.tag();
            assert!(
                !text.contains(['{', '}', '\n']) && !text.contains("  ") && text == text.trim(),
                "{tag}: {text}"
            );
            let lower = text.to_lowercase();
            let parts: Vec<&str> = lower.split(' ').collect();
            let is_doubled = |pair: &[&str]| pair[0] == pair[1] && pair[0].chars().count() > 3;
            assert!(!parts.windows(2).any(is_doubled), "{tag}: {text}");
            if seen.insert(text.clone()) {
                println!("{tag}\t{origin}\t{text}");
            }
        }
    }
}

#[test]
fn a_language_can_choose_its_words_by_a_square_or_a_mark() {
    let words = |tag| Words {
        language: Language::of_locale(tag).unwrap(),
        ..Words::default()
    };
    let squares = List::Any([6, 8].into_iter().filter_map(Square::new).collect());
    assert_eq!(
        say!(words("es"), "avoid-sides", squares = squares),
        "En el medio de un lado (6 u 8) pierdes."
    );
    assert_eq!(
        say!(words("ru"), "vanished", mark = Mark::O, square = 3_u8),
        "Нолик в клетке 3 исчез."
    );
}

#[test]
fn a_line_that_needs_no_block_is_not_called_a_safe_square() {
    let position = Position::new(RuleSet::Vanishing, Mark::X).after(&[1, 2, 4, 3, 8]);
    let text = Words::default().hint(hint(position).unwrap(), position);
    assert!(text.contains("No need to block square 7"), "{text}");
}

#[test]
fn after_a_colon_the_computer_and_a_trophy_are_in_lower_case_where_the_language_has_that() {
    let setup = crate::controller::Setup {
        opponent: crate::strategy::Opponent::Easy,
        ..Default::default()
    };
    let position = Position::new(RuleSet::Classic, Mark::O).after(&[5]);
    for tag in ["es", "fr", "pt-BR", "ru"] {
        let words = Words {
            language: Language::of_locale(tag).unwrap(),
            ..Words::default()
        };
        let trophies = crate::players::Trophy::iter().map(|it| words.new_trophy(it));
        for text in trophies.chain([words.reviewed(setup, position)]) {
            let (_, rest) = text.split_once(": ").unwrap();
            assert!(rest.starts_with(char::is_lowercase), "{text}");
        }
    }
}

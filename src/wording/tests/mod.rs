//! Every language against English, and the coach's sentences against its data.

mod sentences;

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::outline::outline;
use super::*;
use crate::engine::tests::every_position;
use crate::engine::{Position, RuleSet, Square, Squares};
use crate::learn::tests::every_comment;
use crate::learn::{Phase, Remark};
use crate::strategy::hint::{Aside, Hint, Reason, hint};
use crate::strategy::review::{Attack, AttackKind, Danger, Mistake, Slip, mistake};

#[test]
fn every_language_has_the_english_messages_and_needs_no_other_arguments() {
    let english = outline(Language::ENGLISH.source()).unwrap();
    for language in Language::all() {
        let (tag, own) = (language.tag(), outline(language.source()).unwrap());
        for id in english.keys().chain(own.keys()) {
            assert!(
                english.contains_key(id) && own.contains_key(id),
                "{tag}: {id}"
            );
            assert!(own[id].is_subset(&english[id]), "{tag}: {id}");
        }
    }
}

#[test]
fn a_message_that_a_language_lacks_is_given_in_english() {
    let german = Words {
        language: Language::of_locale("de").unwrap(),
        ..Words::default()
    };
    // Only English has this helper.
    let arguments: &[(&str, &dyn Argument)] = &[("count", &2_u8), ("square", &Square::CENTRE)];
    assert_eq!(
        german.unchecked_message("part-pitfall", arguments),
        "Square 5"
    );
}

#[test]
fn a_locale_gives_its_language_whatever_the_region() {
    for (locale, tag) in [
        ("de-AT", Some("de")),
        ("pt_PT", Some("pt-BR")),
        ("PT-br", Some("pt-BR")),
        ("zh-Hant-TW", Some("zh-CN")),
        ("es-419", Some("es")),
        ("fry", None),
        ("C", None),
        ("", None),
    ] {
        assert_eq!(Language::of_locale(locale).map(Language::tag), tag);
    }
}

#[test]
fn the_first_language_on_the_desktops_list_that_the_game_has_is_taken() {
    for (list, tag) in [
        ("ca:es:de", "es"),
        ("nl:en:de", "en"),
        ("C:de", "en"),
        ("nl", "en"),
    ] {
        assert_eq!(
            Language::first_of(list.split(':').map(String::from)).tag(),
            tag
        );
    }
}

#[test]
fn a_failed_launch_has_a_remedy_for_its_system() {
    for (system, remedy) in [("linux", "apt install"), ("windows", "Windows Update")] {
        let message = launch::no_window("glutin error", system);
        assert!(message.contains("OpenGL") && message.contains(remedy));
    }
    for system in ["windows", "macos"] {
        assert!(!launch::no_window("no library", system).contains("apt"));
    }
}

/// Hints, mistakes and the lessons' remarks of every kind: one for each English sentence, digits and marks apart.
pub struct Samples {
    pub hints: Vec<(Hint, Position)>,
    pub mistakes: Vec<(Mistake, Position)>,
    pub remarks: Vec<(Phase, Vec<Remark>)>,
}

pub static SAMPLES: LazyLock<Samples> = LazyLock::new(|| {
    let (words, mut kinds) = (Words::default(), HashSet::new());
    let mut is_new =
        |text: String| kinds.insert(text.replace(|c: char| c.is_numeric() || "XO".contains(c), ""));
    let (mut hints, mut mistakes, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for position in RuleSet::iter().flat_map(every_position) {
        let hinted = hint(position).filter(|&hint| is_new(words.hint(hint, position)));
        hints.extend(hinted.map(|hint| (hint, position)));
        for (_, next) in position.moves().filter(|_| position.plies() < 9) {
            let found = mistake(&[position, next], 1).filter(|it| {
                let kind = match it.slip {
                    Slip::Loses(Danger::OwnLine(_)) => None,
                    Slip::Loses(Danger::Allows(way)) | Slip::Misses(way) => {
                        Some(discriminant(&way.kind))
                    }
                };
                seen.insert((kind, discriminant(&it.slip), discriminant(&it.outcome)))
            });
            mistakes.extend(found.map(|it| (it, next)));
        }
    }
    let (mut remarks, mut said) = (Vec::new(), HashSet::new());
    every_comment(|attempt| {
        let (phase, all) = (attempt.phase(), attempt.remarks());
        if said.insert((phase, all.clone())) && is_new(format!("{phase:?} {}", words.remarks(&all)))
        {
            remarks.push((phase, all));
        }
    });
    Samples {
        hints,
        mistakes,
        remarks,
    }
});

fn of_attack(Attack { square, kind }: Attack) -> Squares {
    match kind {
        AttackKind::AwaitsTheGap(gap) => Squares::from(square) | gap,
        _ => square.into(),
    }
}

fn of_danger(danger: Danger) -> Squares {
    match danger {
        Danger::OwnLine(_) => Squares::NONE,
        Danger::Allows(attack) => of_attack(attack),
    }
}

fn of_hint(hint: Hint, position: Position) -> Squares {
    use Reason as R;
    let reason = match hint.reason {
        R::Completes(line) | R::Stops(line) => line.squares(),
        R::Fork(all)
        | R::NoSafeSquare(all)
        | R::PreventsFork(all)
        | R::Trap(all)
        | R::TrapUnless(all) => all,
        R::AwaitsTheGap(one)
        | R::CountersFork(one)
        | R::Threatens(one)
        | R::WinsByThreat { threat: one, .. } => one.into(),
        R::ForcesFork {
            threat: one,
            fork: two,
        }
        | R::PreparesFork {
            reply: one,
            fork: two,
        }
        | R::WinsLater {
            reply: one,
            answer: two,
            ..
        } => Squares::from(one) | two,
        R::Outlasts { safe, .. } => safe.unwrap_or_default(),
        R::Lost(danger) => of_danger(danger),
        R::LastMove | R::OnlyDraw | R::Holds | R::AnyDraws => Squares::NONE,
    };
    let aside = match hint.aside {
        Some(Aside::Harmless { gap, vanishing }) => Squares::from(gap) | vanishing,
        // "The rest lose" lists none.
        Some(Aside::Pitfall {
            losing,
            example,
            danger,
        }) => {
            let is_the_rest = (position.board().empty() - losing).len() == 1;
            of_danger(danger) | example | if is_the_rest { Squares::NONE } else { losing }
        }
        None => Squares::NONE,
    };
    reason | aside | hint.square
}

#[test]
fn every_kind_of_hint_and_mistake_names_exactly_its_squares() {
    for (language, numbering) in
        Language::all().flat_map(|it| Numbering::iter().map(move |n| (it, n)))
    {
        let words = Words {
            language,
            numbering,
            ..Words::default()
        };
        let check = |text: String, expected: Squares| {
            let digits = text.chars().filter_map(crate::digit::value);
            let named: Squares = digits
                .map(|digit| numbering.square(digit).unwrap())
                .collect();
            assert_eq!(named, expected, "{text}");
            assert!(
                !text.contains(['{', '\n', '\u{2068}']) && !text.contains("  "),
                "{text}"
            );
        };
        for &(hint, position) in &SAMPLES.hints {
            check(words.hint(hint, position), of_hint(hint, position));
        }
        for &(mistake, _) in &SAMPLES.mistakes {
            let slip = match mistake.slip {
                Slip::Loses(danger) => of_danger(danger),
                Slip::Misses(attack) => of_attack(attack),
            };
            check(words.mistake(mistake), slip | mistake.better);
        }
    }
}

#[test]
fn a_hint_that_names_a_taken_square_as_a_move_says_that_its_mark_vanishes() {
    let mut met = 0;
    for position in every_position(RuleSet::Vanishing) {
        let Some(hint) = hint(position)
            .filter(|it| !matches!(it.reason, Reason::Completes(_) | Reason::Stops(_)))
        else {
            continue;
        };
        let text = Words::default().hint(hint, position);
        for square in (of_hint(hint, position) - position.board().empty()).iter() {
            let ways = [
                format!("on {square} vanishes"),
                format!("{square}. The"),
                format!("{square}, where"),
            ];
            assert!(
                ways.iter().any(|way| text.contains(way)) && text.contains("vanishes"),
                "{text}"
            );
            met += 1;
        }
    }
    assert!(met > 1000);
}

#[test]
fn no_languages_word_for_the_guest_can_be_a_name() {
    for language in Language::all() {
        let words = Words {
            language,
            ..Words::default()
        };
        assert!(
            Name::new(&say!(words, "guest")).is_the_guests(),
            "{}",
            language.tag()
        );
    }
}

//! The parser, and properties of any input. `tests/text.rs` drives the built program.

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::controller::{Game, Scores, Setup};
use crate::engine::RuleSet;
use crate::engine::tests::square;
use crate::strategy::Opponent;
use crate::testing::seeded;
use crate::wording::terminal::BadLine;

#[test]
fn a_move_is_a_square_or_a_row_and_column() {
    for line in [
        "6",
        "2 3",
        "2,3",
        "2, 3",
        "2 , 3",
        "2\t3",
        "2\u{a0}3",
        "2\u{3000}3",
        "６",
        "٦",
        "２，３",
    ] {
        assert_eq!(
            parse::request(line, false),
            Ok(Request::Play(square(6))),
            "{line}"
        );
    }
}

#[test]
fn a_bad_move_has_its_cause() {
    let huge = "99999999999999999999";
    for (line, cause) in [
        ("12", BadLine::Joined(square(2))),
        ("4 1", BadLine::RowOutOfRange("4".into())),
        ("0,0", BadLine::RowOutOfRange("0".into())),
        ("1 4", BadLine::ColumnOutOfRange("4".into())),
        (&format!("1 {huge}"), BadLine::ColumnOutOfRange(huge.into())),
    ] {
        assert_eq!(parse::request(line, false), Err(cause));
    }
    for line in [
        "0", "10", "45", "²", "-1", "+5", "1.2", "1 2 3", "1,,2", "1,", ",", "a b", huge,
    ] {
        assert_eq!(
            parse::request(line, false),
            Err(BadLine::NotASquare(line.into()))
        );
    }
}

#[test]
fn the_line_limit_is_one_kibibyte_whatever_the_ending() {
    for ending in ["\n", "\r\n"] {
        let text = [1024, 1025, 1026, 9000, 1].map(|n| format!("{:>n$}{ending}", 5));
        let text = text.concat();
        let mut lines = Lines::new(text.as_bytes());
        assert_eq!(lines.read().unwrap(), Some(Ok("5")));
        for _ in 0..3 {
            assert_eq!(lines.read().unwrap(), Some(Err(BadLine::TooLong)));
        }
        assert_eq!(lines.read().unwrap(), Some(Ok("5")));
        assert_eq!(lines.read().unwrap(), None);
    }
}

fn any_line() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        6 => "[0-9]|[0-4][ ,]?[0-4]".prop_map(String::into_bytes),
        2 => "undo|redo|new|hint|outcomes|review|help".prop_map(String::into_bytes),
        1 => "[> a\u{1b}\u{7}\r\u{9b}\u{202e}]{0,30}".prop_map(String::into_bytes),
        1 => any::<String>().prop_map(String::into_bytes),
        1 => any::<Vec<u8>>(),
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_bytes_get_one_prompt_a_line_and_no_control_characters(
        rules in prop::sample::select(RuleSet::iter().collect::<Vec<_>>()),
        opponent in prop::sample::select(Opponent::iter().collect::<Vec<_>>()),
        lines in prop::collection::vec(any_line(), 0..60),
    ) {
        // The blank first line keeps the input from looking like UTF-16.
        let input = [b" \n", &lines.join(&b'\n')[..], b"\n"].concat();
        let mut output = Vec::new();
        let game = Game::new(Setup { rules, opponent, ..Setup::default() });
        play(Controller::new(game.clone(), Scores::default(), 1), &input[..], anstream::StripStream::new(&mut output)).unwrap();
        let output = String::from_utf8(output).unwrap();
        prop_assert_eq!(output.matches("> ").count(), input.split(|&b| b == b'\n').count());
        prop_assert!(output.chars().all(|c| c == '\n' || !c.is_control()));

        let mut answers = Vec::new();
        let all_good = analyze(game.position(), &input[..], &mut answers).unwrap();
        let answers = String::from_utf8(answers).unwrap();
        let is_good = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["error"].is_null();
        prop_assert_eq!(answers.lines().filter(|&line| !is_good(line)).count() == 0, all_good);
    }
}

#[test]
fn marks_and_the_winning_line_are_coloured_and_digits_are_dim() {
    let grid = grid::grid(crate::engine::tests::after("14253"));
    for cell in ["[1;94;7mX", "[1;33mO", "[2m9"] {
        assert!(grid.contains(cell), "{grid:?}");
    }
}

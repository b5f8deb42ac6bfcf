//! `tictactoe-text`, driven through pipes.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe-text");

fn run(flags: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(flags).write_stdin(input).assert()
}

/// The output of a game that ends well.
fn play(flags: &[&str], input: impl Into<Vec<u8>>) -> String {
    let result = run(flags, input).success().stderr("");
    String::from_utf8(result.get_output().stdout.clone()).unwrap()
}

/// One line for each word.
fn lines(words: &str) -> String {
    words.replace(' ', "\n") + "\n"
}

fn starting<'a>(output: &'a str, start: &str) -> Vec<&'a str> {
    output.lines().filter(|l| l.starts_with(start)).collect()
}

#[test]
fn shows_the_board_and_a_prompt() {
    let output = play(&[], "1 1\n3\n");
    assert!(output.starts_with("Tic-Tac-Toe\n"));
    assert!(output.ends_with(
        "\n X | 2 | O\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n\
         Player 1 (X), square or row and column > \n"
    ));
    assert_eq!(output.matches("> ").count(), 3);
}

#[test]
fn every_ending_is_printed_once_with_the_score() {
    let games = "2 5 3 6 4 8 7 9 1 5 NEW 1 5 9 2 8 7 3 6 4 new 1 4 2 5 9 6";
    let output = play(&[], lines(games));
    assert_eq!(
        starting(&output, "Game over"),
        [
            "Game over: Player 1 (X) wins.",
            "Game over: it is a draw.",
            "Game over: Player 2 (O) wins."
        ]
    );
    assert_eq!(
        starting(&output, "Invalid: "),
        ["Invalid: The game is over."]
    );
    assert!(output.contains("Score: Player 1 (X) 1, Player 2 (O) 1, draws 1."));
}

#[test]
fn a_refusal_names_its_cause_and_asks_the_same_player() {
    let long = "5".repeat(5000);
    for (line, cause) in [
        (&b"5"[..], "Square 5 is taken"),
        (b"0", "\"0\" is not a square"),
        (b"12", "type 1 2"),
        (b"4 1", "row \"4\" is out of range"),
        (b"1,7", "column \"7\" is out of range"),
        (b"\x1b[2J> x", r"\u{1b}[2J>\u{20}x"),
        (b"\xc3\x28", "not UTF-8"),
        (long.as_bytes(), "too long"),
        (b"Redo", "nothing to redo"),
    ] {
        let output = play(&[], [b"5\n", line, b"\n"].concat());
        let refusals = starting(&output, "Invalid: ");
        assert!(
            refusals.len() == 1 && refusals[0].contains(cause),
            "{output}"
        );
        assert_eq!(starting(&output, "Player 2 (O), square").len(), 2);
    }
}

#[test]
fn input_is_taken_as_meant() {
    let messy = "\u{feff} 1\t1 \r\n\u{a0}２，１\r\n٢\n2, 2\u{3000}\n3";
    assert_eq!(play(&[], messy), play(&[], lines("1 4 2 5 3")));
    assert_eq!(
        starting(&play(&[], "\n \n"), "Player 1 (X), square").len(),
        3
    );
}

#[test]
fn undo_takes_back_the_point_and_a_slip() {
    let output = play(&[], lines("1 4 2 5 3 new undo undo 9 6"));
    assert!(output.contains("Score: Player 1 (X) 0, Player 2 (O) 1, draws 0."));
}

#[test]
fn quit_leaves_at_once() {
    assert_eq!(play(&[], "Quit\n5\n"), play(&[], ""));
}

#[test]
fn utf16_is_named() {
    for text in ["\u{feff}5\r\n", "5\n", "1 2\r\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let input: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            let result = run(&[], input).code(1);
            assert!(String::from_utf8_lossy(&result.get_output().stderr).contains("UTF-16"));
        }
    }
}

#[test]
fn the_prompt_is_flushed_and_a_closed_pipe_ends_it_quietly() {
    let mut child = Command::new(PROGRAM)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdout, mut seen) = (child.stdout.take().unwrap(), Vec::new());
    while !seen.ends_with(b"> ") {
        let mut byte = [0];
        stdout.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
    drop(stdout);
    child.stdin.take().unwrap().write_all(b"5\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn first_chooses_the_starter() {
    assert!(play(&["--first", "O"], "5\n").contains(" 4 | O | 6"));
    let output = play(&["--first", "alternate"], lines("1 4 2 5 3 new 1 4 2 5 3"));
    assert!(output.contains("Score: Player 1 (X) 1, Player 2 (O) 1"));
}

#[test]
fn the_computer_answers_at_once_and_wins() {
    let output = play(&["--opponent", "PERFECT"], lines("1 2 4"));
    let replies = [5, 3, 7].map(|square| format!("Computer (O) plays {square}."));
    assert_eq!(starting(&output, "Computer"), replies);
    assert!(output.contains("Game over: Computer (O) wins."));
}

#[test]
fn a_seed_gives_the_same_games_everywhere() {
    let openings = |seed| {
        let flags = ["--opponent", "easy", "--first", "o", "--seed", seed];
        let output = play(&flags, "new\n".repeat(11));
        starting(&output, "Computer")
            .concat()
            .replace(|c: char| !c.is_ascii_digit(), "")
    };
    assert_eq!(openings("7"), "616853282773");
    assert_ne!(openings("8"), openings("7"));
}

#[test]
fn misere_says_who_made_the_line() {
    for name in ["misere", "misère", "MISÈRE"] {
        let output = play(&["--rules", name], lines("1 4 2 5 3"));
        assert!(
            output.contains("(X) made three in a line and so lost.\nGame over: Player 2 (O) wins.")
        );
    }
}

#[test]
fn vanishing_shows_the_oldest_marks_and_the_limit() {
    let output = play(
        &["--rules", "vanishing"],
        lines(&"1 2 3 4 5 8 6 ".repeat(15)),
    );
    assert!(output.contains(" x | o | X\n---+---+---\n O | X | 6\n---+---+---\n 7 | O | 9"));
    assert!(output.contains("The X on 1 vanished."));
    assert_eq!(starting(&output, "Move ").len(), 20);
    assert_eq!(starting(&output, "Game over"), ["Game over: it is a draw."]);
}

#[test]
fn the_coach_hints_shows_outcomes_and_reviews() {
    let output = play(
        &[],
        lines("1 5 9 review outcomes 3 HINT outcomes 7 4 8 hint review"),
    );
    assert_eq!(
        starting(&output, "Play 7: it blocks O and makes a fork").len(),
        1
    );
    assert_eq!(
        starting(&output, "7: "),
        ["7: Loses in 2", "7: Wins in 2", "7: Wins in 2"]
    );
    assert_eq!(starting(&output, "2: ").len(), 3);
    assert_eq!(starting(&output, "Invalid: ").len(), 2);
    let mut review = starting(&output, "Move ");
    assert_eq!(review.len(), 7);
    review.retain(|line| line.contains("Mistake"));
    assert!(review.len() == 1 && review[0].starts_with("Move 4: "));
    assert!(play(&[], lines("1 5 9 2 8 7 3 6 4 review")).contains("Well played"));
}

#[test]
fn a_near_miss_names_the_one_command_that_was_meant() {
    for (game, line, command) in [
        ("5", "q", "quit"),
        ("5", "EXIT", "quit"),
        ("5", "?", "help"),
        ("5", "new  game", "new"),
        ("1 4 2 5 3", "y", "new"),
        ("1 4 2 5 3", "n", "quit"),
    ] {
        let output = play(&[], lines(game) + line);
        let refusal = format!("Invalid: \"{line}\" is not a command. Did you mean {command}?");
        assert_eq!(starting(&output, "Invalid: "), [refusal]);
    }
}

#[test]
fn refusals_fit_eighty_columns_and_after_the_end_ask_for_no_square() {
    let bad = "y\n0\n12\n4 1\n1 4\n1\nsomething far too long to be shown\nredo\n";
    for rules in ["classic", "vanishing"] {
        let output = play(&["--rules", rules], lines("1 2 3 4 5 8 review") + bad);
        assert!(output.lines().all(|line| line.len() <= 80), "{output}");
        assert!(
            output
                .lines()
                .take(2)
                .any(|line| line.contains("--opponent"))
        );
    }
    let output = play(&[], lines("1 4 2 5 3") + bad);
    let refusals = starting(&output, "Invalid: ");
    assert!(
        refusals.len() == 8 && !refusals.concat().contains("square"),
        "{output}"
    );
}

#[test]
fn a_pipe_gets_plain_english_under_any_locale() {
    let game = lines("1 5 9 hint 3 3 7 4 8 review");
    let mut german = assert_cmd::Command::new(PROGRAM);
    german.envs([
        ("LANG", "de_DE.UTF-8"),
        ("LANGUAGE", "de"),
        ("TERM", "xterm"),
    ]);
    let english = play(&[], game.clone());
    assert!(
        english
            .chars()
            .all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic())
    );
    german.write_stdin(game).assert().stdout(english);
}

#[test]
fn with_side_o_the_computer_is_x_and_begins() {
    let flags = ["--opponent", "perfect", "--side", "O", "--seed", "1"];
    let output = play(&flags, lines("1 2 3 4 5 6 7 8 9"));
    assert!(output.find("Computer (X) plays ") < output.find("Player 2 (O), square"));
    assert!(output.contains(
        "Game over: Computer (X) wins.\nScore: Computer (X) 1, Player 2 (O) 0, draws 0."
    ));
    assert!(!output.contains("Computer (O)") && !output.contains("Player 1"));
    assert_eq!(play(&["--side", "o"], "5\n"), play(&[], "5\n"));
}

//! `tictactoe-text --analyze`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe-text");

fn analyze(flags: &[&str], input: impl Into<Vec<u8>>, code: i32) -> Vec<Value> {
    let mut command = assert_cmd::Command::new(PROGRAM);
    let result = command
        .arg("--analyze")
        .args(flags)
        .write_stdin(input)
        .assert();
    let output = result.code(code).stderr("").get_output().stdout.clone();
    output
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
        .collect()
}

#[test]
fn an_open_game_has_an_outcome_for_every_square() {
    let answer = &analyze(&[], "1593\n", 0)[0];
    assert_eq!(
        [&answer["moves"], &answer["board"], &answer["turn"]],
        ["1593", "X.O.O...X", "X"]
    );
    assert_eq!(answer["result"], Value::Null);
    let text = "Play 7: it blocks O and makes a fork. You then threaten both 4 and 8.";
    assert_eq!(answer["hint"], json!({"square": 7, "text": text}));
    let (loss, win) = (
        json!({"result": "loss", "plies": 2}),
        json!({"result": "win", "plies": 3}),
    );
    assert_eq!(
        answer["outcomes"],
        json!({"2": loss, "4": loss, "6": loss, "7": win, "8": loss})
    );
}

#[test]
fn a_finished_game_has_a_result() {
    assert_eq!(
        analyze(&["--rules", "misere", "--first", "o"], "14253", 0),
        [
            json!({"moves": "14253", "board": "OOOXX....", "turn": null, "result": "X", "outcomes": {}, "hint": null})
        ]
    );
    assert_eq!(analyze(&[], "159287364", 0)[0]["result"], "draw");
}

#[test]
fn lines_are_taken_as_meant() {
    let messy = "\u{feff}1 5\t9 3\r\n\r\n \n１５９３\n1,5, 9,3\n-";
    let answers = analyze(&[], messy, 0);
    assert_eq!(answers, analyze(&[], "1593\n1593\n1593\n-\n", 0));
    assert_eq!(answers[3]["moves"], "");
    assert_eq!(
        answers[3]["outcomes"]["5"],
        json!({"result": "draw", "plies": null})
    );
}

#[test]
fn a_bad_line_names_its_cause_and_the_others_still_run() {
    let long = "1".repeat(2000);
    for (line, moves, error) in [
        (&b"1 5 5"[..], "155", "move 3: square 5 is taken"),
        (b"10", "10", "move 2: \"0\" is not a square"),
        (b"142536", "142536", "move 6: the game is over"),
        (
            b"X.O.O...X",
            "X.O.O...X",
            "takes moves in the order played, such as 1593",
        ),
        (b"15\r93", "", "carriage return"),
        (b"\xc3\x28", "", "not UTF-8"),
        (long.as_bytes(), "", "too long"),
    ] {
        let answers = analyze(&[], [line, b"\n5\n"].concat(), 1);
        assert_eq!(answers[0]["moves"], moves);
        assert!(
            answers[0]["error"].as_str().unwrap().contains(error),
            "{answers:?}"
        );
        assert_eq!(answers[1]["board"], "....X....");
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_complete() {
    let mut command = Command::new(PROGRAM);
    command
        .arg("--analyze")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (input, moves) in [("1\n\n2", "\"1\""), ("3\n", "\"23\"")] {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        assert!(answers.next().unwrap().unwrap().contains(moves));
    }
    assert!(child.wait().unwrap().success());
}

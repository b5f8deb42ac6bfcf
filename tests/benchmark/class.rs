//! The save of classes whose players have all finished Learn and played each other, and who are
//! in the last round of a tournament.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

const LESSONS: [(&str, usize); 12] = [
    ("win", 5),
    ("block", 5),
    ("fork", 5),
    ("plan-ahead", 5),
    ("first-answer", 3),
    ("traps", 4),
    ("exam", 5),
    ("never-lose-second", 21),
    ("never-lose-first", 24),
    ("misere", 5),
    ("vanishing", 5),
    ("ladder", 18),
];

/// Writes it where the game looks, given `XDG_DATA_HOME`.
pub fn write_save(data: &Path, classes: u8, players: u8) {
    let names: Vec<String> = (0..players)
        .map(|it| format!("{it:02} Александрова"))
        .collect();
    // These cost as much to read, check and write as the boards of real puzzles.
    let boards = |count: usize| {
        (0..count)
            .map(|it| format!("...X{it:02}.O."))
            .collect::<Value>()
    };
    let lessons: Map<String, Value> = LESSONS
        .into_iter()
        .map(|(id, count)| (id.into(), boards(count)))
        .collect();
    let player = |name: &String| {
        let rivals = names.iter().filter(|&it| it != name);
        let score = json!({"classic": {"x": 2, "o": 1, "draws": 1}});
        let against: Map<String, Value> = rivals.map(|it| (it.clone(), score.clone())).collect();
        json!({"name": name, "against": against, "lessons": lessons})
    };
    let players: Value = names.iter().map(player).collect();
    let tournament = json!({"rounds": all_rounds_but_the_last(&names)});
    let closed = (1..classes)
        .map(|it| json!({"name": format!("{it}B"), "players": players, "tournament": tournament}));
    // A school has removed as many classes as it has, and a family none.
    let copy = json!({"class": {"players": players, "tournament": tournament}});
    let copies = vec![copy; if classes > 1 { classes.into() } else { 0 }];
    let save = json!({
        "version": 6,
        "settings": {"names": {"x": names[0], "o": names[1]}},
        "players": players,
        "tournament": tournament,
        "classes": closed.collect::<Value>(),
        "copies": copies,
    });
    fs::create_dir_all(data.join("tictactoe")).unwrap();
    fs::write(data.join("tictactoe/save.json"), format!("{save:#}")).unwrap();
}

/// For an even number of players, by the circle method. Every match was played in the window.
fn all_rounds_but_the_last(names: &[String]) -> Value {
    let size = names.len() - 1;
    let round = |pivot: usize| {
        let pair = |step: usize| {
            let o = if step == 0 {
                size
            } else {
                (pivot + size - step) % size
            };
            json!({"x": names[(pivot + step) % size], "o": names[o], "moves": [1, 2, 5, 9, 7, 3, 4]})
        };
        json!({"cycle": 1, "matches": (0..=size / 2).map(pair).collect::<Value>()})
    };
    (1..size).map(round).collect()
}

//! What a game, its review and a lesson say alike, as each has a board.

use crate::controller::{Event, Game, Refusal};
use crate::engine::{Illegal, Position};
use crate::gui::reply::{Following, Message, Reply};
use crate::wording::{KeyName, Words};

/// Whose turn it is and what they should know, until the game is over.
pub fn turn(game: &Game, words: &Words) -> String {
    let position = game.position();
    if game.is_over() {
        String::new()
    } else if game.is_computers_turn() {
        words.turn(game)
    } else {
        words.sentences([
            words.turn(game),
            words.reminder(position),
            words.limit(position),
        ])
    }
}

pub fn event(event: Event, game: &Game, words: &Words) -> Message {
    let moved = words.sentences([words.played(game), words.vanished(game)]);
    match event {
        Event::Replied if !game.is_over() => Message::new(moved),
        // By the time this is spoken the computer has played, and that is the next message.
        Event::Played if game.is_computers_turn() => Message::spoken(moved).alone_for_the_ear(),
        Event::Played | Event::Replied => Message::spoken(moved),
        Event::Redone => Message {
            spoken: words.sentences([moved, words.event(event)]),
            ..Message::new(words.event(event))
        },
        Event::Began | Event::Undone | Event::Retried | Event::BroughtBack => {
            Message::new(words.event(event))
        }
    }
}

pub fn refuse(refusal: Refusal, game: &Game, words: &Words) -> Reply {
    let why = words.refusal(refusal, game);
    match refusal {
        Refusal::Illegal(Illegal::Taken(square)) => Reply::refuse_at(Some(square), why),
        Refusal::ComputersTurn => Reply::refuse(why),
        _ => Reply::refuse(words.sentences([why, turn(game, words)])),
    }
}

pub fn not_a_square(key: &KeyName, game: &Game, words: &Words) -> String {
    let advice = if game.is_over() || game.is_computers_turn() {
        turn(game, words)
    } else {
        words.press_a_digit(game)
    };
    words.sentences([words.not_a_square(key), advice])
}

/// The answer to Ctrl+B: the board, how things stand, and a score in full and in short.
pub fn read_out(
    position: Position,
    standing: &str,
    [full, short]: [&str; 2],
    words: &Words,
) -> Reply {
    let rest = words.sentences([standing, short]);
    Reply::say(Message {
        shown: format!("{}\n{rest}", words.board_in_short(position)),
        spoken: words.sentences([&words.position(position), standing, full]),
        status: Following::Hidden,
        ..Message::default()
    })
}

//! What a game, its review and a lesson say alike, as each has a board.

use crate::controller::{Game, GameEvent};
use crate::engine::Position;
use crate::gui::reply::{Following, Message, Reply};
use crate::wording::Words;

pub fn event(event: GameEvent, game: &Game, words: &Words) -> Message {
    let moved = words.sentences([words.played(game), words.vanished(game)]);
    match event {
        GameEvent::Replied if !game.is_over() => Message::new(moved),
        // By the time this is spoken the computer has played, and that is the next message.
        GameEvent::Played if game.is_computers_turn() => Message::spoken(moved).alone_for_the_ear(),
        GameEvent::Played | GameEvent::Replied => Message::spoken(moved),
        GameEvent::Redone => Message {
            spoken: words.sentences([moved, words.event(event)]),
            ..Message::new(words.event(event))
        },
        GameEvent::Began | GameEvent::Undone | GameEvent::Retried | GameEvent::BroughtBack => {
            Message::new(words.event(event))
        }
    }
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

//! What the screens with a board share: the game, a match, a review and a lesson.

use crate::controller::{Game, GameEvent, Score};
use crate::engine::{Ending, Position};
use crate::gui::model::Model;
use crate::gui::screen::Reaction;
use crate::gui::screen::message::{Message, StatusText};
use crate::gui::screen::status::{Mood, Status};
use crate::players::Trophy;
use crate::record::Event;
use crate::sound::Tone;
use crate::strategy::Finish;
use crate::wording::Words;

/// Says what came of a command about the game.
pub fn report(happened: &Event, model: &mut Model) -> Reaction {
    let &Event::Game(change, trophy) = happened else {
        return Reaction::tell_status();
    };
    let game = model.record.game();
    // Undo can bring back a game with another setup. The start screen's choices follow it, so that
    // Esc and then Enter always comes back to the game on the board.
    model.choices = game.setup();
    changed(change, game, trophy, &model.words())
}

/// The message and the tone for a change to a board, which may have won a trophy.
pub fn changed(change: GameEvent, game: &Game, trophy: Option<Trophy>, words: &Words) -> Reaction {
    let mut reaction = Reaction::say(event(change, game, words));
    if matches!(
        change,
        GameEvent::Played | GameEvent::ComputerMoved | GameEvent::Redone
    ) {
        let tone = match game.position().ending() {
            Some(ending) => mood(ending, game, trophy).tone(),
            None => Tone::Move(game.position().mover().other()),
        };
        reaction.tone = Some(tone);
        reaction.celebrates = tone == Tone::Win && change != GameEvent::Redone;
    }
    reaction
}

/// The status of a game or a match: whose turn it is, or else its result.
pub fn status(game: &Game, trophy: Option<Trophy>, model: &Model, words: &Words) -> Status {
    let mut status = Status {
        notice: model.notices.fresh(words),
        text: words.turn_in_full(game),
        ..Status::default()
    };
    if let Some(ending) = game.position().ending() {
        status.headline = Some((
            words.result(game.setup(), ending),
            mood(ending, game, trophy),
        ));
        status.text = words.cause_of_result(game.setup(), ending);
        status.mouse_prompt = Some(String::new());
    }
    status
}

/// What the end of a game, which may have won a trophy, means to its players.
fn mood(ending: Ending, game: &Game, trophy: Option<Trophy>) -> Mood {
    match (ending, game.finish()) {
        _ if trophy.is_some() => Mood::Triumph,
        (_, Finish::Defeat) => Mood::Lost,
        (_, Finish::Praised) => Mood::BestDraw,
        (Ending::Won(winner), Finish::Usual) => Mood::Won(winner),
        (Ending::Drawn, Finish::Usual) => Mood::Drawn,
    }
}

/// The message about a change to the board.
pub fn event(event: GameEvent, game: &Game, words: &Words) -> Message {
    let moved = words.sentences([words.played(game), words.vanished(game)]);
    match event {
        GameEvent::ComputerMoved if !game.is_over() => Message::new(moved),
        // The status would say that the computer is thinking, but by the time it is spoken the
        // computer has played. So only the move is spoken.
        GameEvent::Played if game.is_computers_turn() => {
            Message::spoken(moved).without_spoken_status()
        }
        GameEvent::Played | GameEvent::ComputerMoved => Message::spoken(moved),
        GameEvent::Redone => Message {
            spoken: words.sentences([moved, words.event(event)]),
            ..Message::new(words.event(event))
        },
        GameEvent::Began | GameEvent::Undone | GameEvent::Retried | GameEvent::BroughtBack => {
            Message::new(words.event(event))
        }
    }
}

/// Ctrl+B in a game or its review. A match has no score.
pub fn read_out_game(
    position: Position,
    turn: &str,
    score: Option<Score>,
    words: &Words,
) -> Reaction {
    let full = score
        .map(|it| words.stop(&words.score(it)))
        .unwrap_or_default();
    let short = score.map(|it| words.score_in_short(it)).unwrap_or_default();
    read_out(position, turn, [&full, &short], words)
}

/// Ctrl+B: the board, the turn, and a score that is spoken in full and shown in short.
pub fn read_out(
    position: Position,
    turn: &str,
    [full, short]: [&str; 2],
    words: &Words,
) -> Reaction {
    let rest = words.sentences([turn, short]);
    Reaction::say(Message {
        shown: format!("{}\n{rest}", words.board_in_short(position)),
        spoken: words.sentences([&words.position(position), turn, full]),
        status: StatusText::Hidden,
        ..Message::default()
    })
}

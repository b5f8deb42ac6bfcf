//! The validation messages: what the status bar says to a move, a key or a name that is refused.

use super::model::Model;
use super::screen::Reaction;
use super::screen::message::Message;
use crate::controller::{Game, GameRefusal};
use crate::engine::Illegal;
use crate::learn::{LessonRefusal, LessonRun};
use crate::record::{Record, Refusal};
use crate::wording::{KeyName, Words, say};

/// The reaction to a command that the record has refused: its message, and the tone for a refusal.
pub fn refuse(refusal: &Refusal, model: &Model) -> Reaction {
    Reaction::refusing(message(refusal, model))
}

/// The reaction to a button that is greyed out.
pub fn unusable(model: &Model) -> Reaction {
    Reaction::refuse(say!(model.words(), "quiet-button"))
}

/// Says why the record refused a command.
pub fn message(refusal: &Refusal, model: &Model) -> Message {
    let words = &model.words();
    let why = match *refusal {
        Refusal::Game(why) => return refused_move(why, model.record.game(), words),
        Refusal::Lesson(LessonRefusal::AsInAGame(why)) => {
            let words = &model.lesson_words();
            let attempt = model.record.lesson_run().map(LessonRun::attempt);
            if let GameRefusal::Illegal(Illegal::Taken(square)) = why
                && attempt.is_some_and(|it| it.square_to_aim_at() == Some(square))
            {
                // The card speaks of this O, so a click on it gets advice and no red outline.
                return Message::new(say!(words, "aim-beside", square = square)).without_status();
            }
            let game = attempt.map_or(model.record.game(), |it| it.game());
            return refused_move(why, game, words);
        }
        Refusal::Lesson(LessonRefusal::IsDone) => say!(words, "puzzle-over"),
        Refusal::Lesson(LessonRefusal::IsShowing) => say!(words, "watch"),
        Refusal::Lesson(LessonRefusal::IsExam) => say!(words, "no-help"),
        Refusal::Name(why) => words.bad_name(why),
        Refusal::List(why) => words.bad_list(why),
        Refusal::TooFewForAMatch => say!(words, "too-few-players"),
        Refusal::TooManyClasses => say!(words, "too-many-classes", count = Record::MOST_CLASSES),
        Refusal::MatchHasBegun => say!(words, "match-has-begun"),
        Refusal::GuestStays => say!(words, "guest-stays"),
        Refusal::GuestIsAlwaysHere => say!(words, "guest-is-here"),
        Refusal::NoResultYet => say!(words, "no-result-yet"),
        Refusal::NotOffered => say!(words, "quiet-button"),
    };
    Message::refusal(why)
}

/// An occupied square, which gets a red outline, or a move at the wrong time.
pub fn refused_move(refusal: GameRefusal, game: &Game, words: &Words) -> Message {
    let why = words.refusal(refusal, game);
    match refusal {
        GameRefusal::Illegal(Illegal::Taken(square)) => Message {
            blames: Some(square),
            ..Message::refusal(why)
        },
        GameRefusal::ComputersTurn => Message::refusal(why),
        _ => Message::refusal(words.sentences([why, words.turn_in_full(game)])),
    }
}

/// The message for a key that is not 1 to 9.
pub fn invalid_key(key: &KeyName, game: &Game, words: &Words) -> String {
    let advice = if game.is_over() || game.is_computers_turn() {
        words.turn_in_full(game)
    } else {
        words.press_a_digit(game)
    };
    words.sentences([words.not_a_square(key), advice])
}

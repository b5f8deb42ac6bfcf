//! What Players asks before something that can't be undone.

use super::Action;
use crate::controller::PlayerId;
use crate::gui::input::AnyAction;
use crate::gui::model::Model;
use crate::gui::screens::Reaction;
use crate::gui::screens::question::Question;
use crate::record::{Command, Refusal};
use crate::wording::{Words, say};

pub fn start_again(player: PlayerId, name: &str, words: &Words) -> Reaction {
    Reaction::open(Question {
        title: say!(words, "start-again"),
        text: say!(words, "start-again-question", name = name),
        yes: say!(words, "confirm-start-again"),
        asker: AnyAction::new(Action::StartAgain),
        command: Command::StartAgain(player),
        done: say!(words, "started-again", name = name),
    })
}

pub fn remove(player: PlayerId, name: &str, words: &Words) -> Reaction {
    Reaction::open(Question {
        title: say!(words, "remove"),
        text: say!(words, "remove-question", name = name),
        yes: say!(words, "confirm-remove"),
        asker: AnyAction::new(Action::Remove),
        command: Command::Remove(player),
        done: say!(words, "removed", name = name),
    })
}

pub fn remove_everyone(model: &Model) -> Result<Reaction, Refusal> {
    let words = &model.words();
    let count = model.record.roster().named().count();
    let only_the_guest = say!(words, "removed-everyone");
    let (text, done) = match model.class() {
        Some(class) if !model.record.closed_classes().is_empty() => (
            say!(words, "remove-class-question", class = class, count = count),
            say!(words, "removed-class", class = class),
        ),
        _ if count == 0 => return Err(Refusal::GuestStays),
        Some(class) => (
            say!(words, "empty-class-question", class = class, count = count),
            only_the_guest,
        ),
        None => (
            say!(words, "remove-everyone-question", count = count),
            only_the_guest,
        ),
    };
    Ok(Reaction::open(Question {
        title: say!(words, "remove-everyone"),
        text,
        yes: say!(words, "confirm-remove"),
        asker: AnyAction::new(Action::RemoveEveryone),
        command: Command::RemoveEveryone,
        done,
    }))
}

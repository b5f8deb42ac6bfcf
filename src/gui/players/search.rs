//! Finding a player by typing the start of their name.

use std::time::Duration;

use crate::controller::PlayerId;
use crate::gui::input::Press;
use crate::gui::model::Model;
use crate::players::Name;
use crate::wording::{KeyName, say};

/// After a longer pause, a letter begins a new search.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Search {
    typed: String,
    last_letter_at: Duration,
}

impl Search {
    fn is_going_on(&self, model: &Model) -> bool {
        !self.typed.is_empty() && model.now < self.last_letter_at + LONGEST_PAUSE
    }

    /// Takes in a key, and returns the one of `players` that it leads to from the `focused` one, or else
    /// a refusal. It returns nothing for a key that is no part of a name.
    pub fn press(
        &mut self,
        press: &Press,
        players: Vec<PlayerId>,
        focused: Option<PlayerId>,
        model: &Model,
    ) -> Option<Result<PlayerId, String>> {
        let letter = match (press, press.clone().key()?) {
            (Press::Space, _) if self.takes_a_space(&players, model) => " ".into(),
            (_, KeyName::Typed(letter)) => letter,
            _ => return None,
        };
        let words = &model.words();
        let found = self.find(&letter, players, focused, model);
        Some(found.ok_or_else(|| {
            say!(
                words,
                "no-name-begins",
                key = words.key(&KeyName::Typed(letter))
            )
        }))
    }

    /// Whether a space goes on with a name, as in `ann w`. Any other space presses a button.
    fn takes_a_space(&self, players: &[PlayerId], model: &Model) -> bool {
        self.is_going_on(model)
            && !self.typed.ends_with(' ')
            && first_to_begin_with(&format!("{} ", self.typed), players, model).is_some()
    }

    /// The letter continues what was typed, as long as some name begins like that. Otherwise it
    /// stands alone, so that the same letter again leads to the next name that begins with it.
    fn find(
        &mut self,
        letter: &str,
        mut players: Vec<PlayerId>,
        focused: Option<PlayerId>,
        model: &Model,
    ) -> Option<PlayerId> {
        let is_continued = self.is_going_on(model);
        self.last_letter_at = model.now;
        self.typed += letter;

        let row = players.iter().position(|&it| Some(it) == focused);
        players.rotate_left(row.unwrap_or(0));
        if is_continued && let Some(found) = first_to_begin_with(&self.typed, &players, model) {
            return Some(found);
        }
        self.typed = letter.into();
        if row.is_some() {
            players.rotate_left(1);
        }
        first_to_begin_with(letter, &players, model)
    }
}

fn first_to_begin_with(typed: &str, players: &[PlayerId], model: &Model) -> Option<PlayerId> {
    let words = model.words();
    let shown = |player: PlayerId| Name::new(&words.person(&model.record.roster()[player].name));
    players
        .iter()
        .copied()
        .find(|&it| shown(it).begins_with(typed))
}

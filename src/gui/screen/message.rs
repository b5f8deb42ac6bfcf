//! What an action has to say.

use crate::engine::Square;

/// A message stands in the status bar, before the screen's own status, until the next action.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub shown: String,
    pub spoken: String,
    pub is_refusal: bool,
    /// The taken square that a refusal is about, which gets a red outline.
    pub blames: Option<Square>,
    pub status: StatusText,
}

/// Whether the text of the screen's status follows the message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StatusText {
    #[default]
    ShownAndSpoken,
    ShownOnly,
    Hidden,
}

impl Message {
    pub fn new(text: String) -> Self {
        Self {
            shown: text.clone(),
            ..Self::spoken(text)
        }
    }

    /// A message that only a screen reader gets, because the screen already shows the same.
    pub fn spoken(text: String) -> Self {
        Self {
            spoken: text,
            ..Self::default()
        }
    }

    pub fn refusal(why: String) -> Self {
        Self {
            is_refusal: true,
            ..Self::new(why).without_status()
        }
    }

    pub fn without_status(self) -> Self {
        Self {
            status: StatusText::Hidden,
            ..self
        }
    }

    pub fn without_spoken_status(self) -> Self {
        Self {
            status: StatusText::ShownOnly,
            ..self
        }
    }
}

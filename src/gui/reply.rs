//! How a screen answers an action: where to go, what to say, and which tone to play.

use super::input::{Action, AnyAction};
use super::screens::{AnyScreen, Screen};
use crate::engine::Square;
use crate::sound::Tone;

pub struct Reply {
    pub go: Go,
    /// It replaces the last. Without one, a screen reader is told nothing.
    pub message: Option<Message>,
    pub tone: Option<Tone>,
    pub celebrates: bool,
    /// The control that the focus moves to.
    pub focus: Option<AnyAction>,
}

pub enum Go {
    Nowhere,
    To(Box<dyn AnyScreen>),
    Back,
    FullScreen(bool),
    Quit,
}

/// What an action has to say. It stands before the screen's own status until the next action.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub shown: String,
    pub spoken: String,
    pub is_refusal: bool,
    /// The taken square that a refusal is about.
    pub blames: Option<Square>,
    pub status: Following,
}

/// What becomes of the status's text, after a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Following {
    #[default]
    Told,
    OnlyShown,
    Hidden,
}

impl Message {
    pub fn new(text: String) -> Self {
        Self {
            shown: text.clone(),
            ..Self::spoken(text)
        }
    }

    /// What the eye gets from the screen, and the ear has to be told.
    pub fn spoken(text: String) -> Self {
        Self {
            spoken: text,
            ..Self::default()
        }
    }

    /// Without the status's text.
    pub fn alone(self) -> Self {
        Self {
            status: Following::Hidden,
            ..self
        }
    }

    /// The status's text is still shown, but not spoken after it.
    pub fn alone_for_the_ear(self) -> Self {
        Self {
            status: Following::OnlyShown,
            ..self
        }
    }
}

impl Reply {
    pub fn go(go: Go) -> Self {
        Self {
            go,
            message: None,
            tone: None,
            celebrates: false,
            focus: None,
        }
    }

    pub fn silent() -> Self {
        Self::go(Go::Nowhere)
    }

    pub fn open(screen: impl Screen) -> Self {
        Self::go(Go::To(Box::new(screen)))
    }

    pub fn back() -> Self {
        Self::go(Go::Back)
    }

    pub fn say(message: Message) -> Self {
        Self::silent().saying(message)
    }

    /// Has a screen reader told the status, which is all that has changed.
    pub fn tell_status() -> Self {
        Self::say(Message::default())
    }

    pub fn refuse(why: String) -> Self {
        Self::refuse_at(None, why)
    }

    pub fn refuse_at(blames: Option<Square>, why: String) -> Self {
        let message = Message {
            is_refusal: true,
            blames,
            ..Message::new(why).alone()
        };
        Self::say(message).sounding(Tone::Refusal)
    }

    pub fn saying(mut self, message: Message) -> Self {
        self.message = Some(message);
        self
    }

    pub fn focusing(mut self, action: impl Action) -> Self {
        self.focus = Some(AnyAction::new(action));
        self
    }

    pub fn sounding(mut self, tone: Tone) -> Self {
        self.tone = Some(tone);
        self
    }
}

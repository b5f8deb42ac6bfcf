//! How a screen reacts to a click or a key: where to go, what to say, and which tone to play.

use egui::Id;

use super::Screen;
use super::message::Message;
use crate::gui::input::Shortcut;
use crate::gui::model::Model;
use crate::sound::Tone;
use crate::wording::{Words, say};

pub struct Reaction {
    pub go: Go,
    /// Replaces the last message in the status bar. Without a message, a screen reader is told
    /// nothing.
    pub message: Option<Message>,
    pub tone: Option<Tone>,
    pub celebrates: bool,
    /// The control that the focus moves to.
    pub focus: Option<Id>,
}

pub enum Go {
    Nowhere,
    To(Box<dyn Screen>, Closing),
    /// Closes so many screens.
    Back(usize),
    FullScreen(bool),
    /// Stays, and puts a text on the clipboard.
    Copy(String),
    Quit,
}

/// The screens that close as another opens.
#[derive(Clone, Copy, Debug)]
pub enum Closing {
    None,
    ThisOne,
    AllButStart,
}

impl Reaction {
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

    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::go(Go::To(Box::new(screen), Closing::None))
    }

    /// If this reaction opens a screen, it first closes these.
    pub fn closing(mut self, which: Closing) -> Self {
        if let Go::To(_, closing) = &mut self.go {
            *closing = which;
        }
        self
    }

    pub fn back() -> Self {
        Self::go(Go::Back(1))
    }

    pub fn say(message: Message) -> Self {
        Self::silent().saying(message)
    }

    /// Only the status has changed, so a screen reader is told that.
    pub fn tell_status() -> Self {
        Self::say(Message::default())
    }

    pub fn refuse(why: String) -> Self {
        Self::refusing(Message::refusal(why))
    }

    pub fn refusing(message: Message) -> Self {
        Self::say(message).sounding(Tone::Refusal)
    }

    pub fn switch_full_screen(model: &Model) -> Self {
        let on = !model.desktop.is_full_screen;
        let words = &model.words();
        let key = Shortcut::FullScreen.key(words);
        Self {
            message: on.then(|| Message::new(say!(words, "full-screen-on", key = key))),
            ..Self::go(Go::FullScreen(on))
        }
    }

    pub fn saying(mut self, message: Message) -> Self {
        self.message = Some(message);
        self
    }

    /// Puts a text before the message, unless the text is empty.
    pub fn adding(mut self, text: &str, words: &Words) -> Self {
        if !text.is_empty() {
            let message = self.message.get_or_insert_default();
            message.shown = words.sentences([text, &message.shown]);
            message.spoken = words.sentences([text, &message.spoken]);
        }
        self
    }

    pub fn focusing(mut self, button: Id) -> Self {
        self.focus = Some(button);
        self
    }

    pub fn sounding(mut self, tone: Tone) -> Self {
        self.tone = Some(tone);
        self
    }
}

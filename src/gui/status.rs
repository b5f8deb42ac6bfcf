//! What the status bar shows, and what a screen reader hears.

use super::reply::{Following, Message};
use crate::engine::Mark;
use crate::wording::Words;

/// What a result means, which gives the bar its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Won(Mark),
    Drawn,
    Correct,
    Wrong,
}

/// How things stand on a screen.
#[derive(Clone, Debug, Default)]
pub struct Status {
    /// Trouble that isn't the player's doing.
    pub notice: String,
    /// A result, in large type.
    pub headline: Option<(String, Mood)>,
    pub text: String,
    /// Which key goes on from here.
    pub prompt: String,
}

/// A status and a message, put together for the eye and for the ear.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub headline: Option<(String, Mood)>,
    pub shown: String,
    pub spoken: String,
    /// Whether there is a refusal or a notice in it.
    pub is_alert: bool,
}

impl Status {
    pub fn with(self, message: &Message, words: &Words) -> Report {
        let result = self.headline.as_ref().map_or("", |(text, _)| text);
        let (shown, spoken) = match message.status {
            Following::Told => (self.text.as_str(), self.text.as_str()),
            Following::OnlyShown => (self.text.as_str(), ""),
            Following::Hidden => ("", ""),
        };
        Report {
            shown: words.sentences([&self.notice, &message.shown, shown, &self.prompt]),
            spoken: words.sentences([&message.spoken, &self.notice, result, spoken, &self.prompt]),
            is_alert: message.is_refusal || !self.notice.is_empty(),
            headline: self.headline,
        }
    }
}

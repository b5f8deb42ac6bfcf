//! What the status bar shows, and what a screen reader hears.

use super::reply::{Following, Message};
use crate::engine::Mark;
use crate::wording::{Words, say};

/// What a result means, which gives the bar its colour and its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// By a person.
    Won(Mark),
    /// To the computer.
    Lost,
    Drawn,
    /// With Perfect.
    BestDraw,
    Correct,
    Wrong,
    /// A trophy is earned.
    Triumph,
}

/// How things stand on a screen.
#[derive(Clone, Debug, Default)]
pub struct Status {
    /// Trouble that isn't the player's doing.
    pub notice: String,
    /// A result, in large type.
    pub headline: Option<(String, Mood)>,
    /// What the screen itself shows, and so is only spoken.
    pub on_screen: String,
    pub text: String,
    /// Which key goes on from here.
    pub prompt: String,
    /// What to show instead to someone who is using the mouse, if that key is Enter.
    pub mouse_prompt: Option<String>,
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
    /// That of a page which is only there to be read.
    pub fn for_reading(words: &Words) -> Self {
        Self {
            prompt: words.sentences([say!(words, "tab-reads"), say!(words, "esc-goes-back")]),
            ..Self::default()
        }
    }

    pub fn with(self, message: &Message, uses_mouse: bool, words: &Words) -> Report {
        let prompt = self
            .mouse_prompt
            .as_ref()
            .filter(|_| uses_mouse)
            .unwrap_or(&self.prompt);
        let result = self.headline.as_ref().map_or("", |(text, _)| text);
        let whole = words.sentences([&self.on_screen, &self.text]);
        let (shown, spoken) = match message.status {
            Following::Told => (self.text.as_str(), whole.as_str()),
            Following::OnlyShown => (self.text.as_str(), ""),
            Following::Hidden => ("", ""),
        };
        Report {
            shown: words.sentences([&self.notice, &message.shown, shown, prompt]),
            spoken: words.sentences([&message.spoken, &self.notice, result, spoken, &self.prompt]),
            is_alert: message.is_refusal || !self.notice.is_empty(),
            headline: self.headline,
        }
    }
}

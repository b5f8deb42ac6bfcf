//! What the status bar shows, and what a screen reader hears.

use super::message::{Message, StatusText};
use crate::engine::Mark;
use crate::sound::Tone;
use crate::wording::Words;

/// What a result means, which gives it its colour, its picture and its tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// A person has won.
    Won(Mark),
    /// The computer has won.
    Lost,
    Drawn,
    /// A draw with Perfect, where nobody can do better.
    BestDraw,
    Correct,
    Wrong,
    /// A trophy is earned.
    Triumph,
}

impl Mood {
    pub fn tone(self) -> Tone {
        match self {
            Self::Won(_) | Self::Triumph => Tone::Win,
            Self::Lost => Tone::Loss,
            Self::Drawn => Tone::Draw,
            Self::BestDraw | Self::Correct => Tone::Solved,
            Self::Wrong => Tone::Refusal,
        }
    }
}

/// What a screen has to say about its state.
#[derive(Clone, Debug, Default)]
pub struct Status {
    /// A problem with the save or the fonts.
    pub notice: String,
    /// A result, in large type.
    pub headline: Option<(String, Mood)>,
    /// What the screen itself shows, and so is only spoken.
    pub on_screen: String,
    pub text: String,
    /// Which key to press next, such as "Press Enter to start."
    pub prompt: String,
    /// What someone who is using the mouse is shown in place of the `prompt`. A screen reader still
    /// gets the `prompt`.
    pub mouse_prompt: Option<String>,
    /// Whether the screen has long sentences, for which the bar is taller.
    pub is_tall: bool,
}

/// A status and a message, put together as the text to show and the text to speak.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub headline: Option<(String, Mood)>,
    pub shown: String,
    pub spoken: String,
    /// Whether the text holds a refusal or a notice, and so takes the error colours.
    pub is_alert: bool,
    pub is_tall: bool,
}

impl Status {
    pub fn with(self, message: &Message, uses_mouse: bool, words: &Words) -> Report {
        let prompt = self
            .mouse_prompt
            .as_ref()
            .filter(|_| uses_mouse)
            .unwrap_or(&self.prompt);
        let result = self.headline.as_ref().map_or("", |(text, _)| text);
        let whole = words.sentences([&self.on_screen, &self.text]);
        let (shown, spoken) = match message.status {
            StatusText::ShownAndSpoken => (self.text.as_str(), whole.as_str()),
            StatusText::ShownOnly => (self.text.as_str(), ""),
            StatusText::Hidden => ("", ""),
        };
        Report {
            shown: words.sentences([&self.notice, &message.shown, shown, prompt]),
            spoken: words.sentences([&message.spoken, &self.notice, result, spoken, &self.prompt]),
            is_alert: message.is_refusal || !self.notice.is_empty(),
            headline: self.headline,
            is_tall: self.is_tall,
        }
    }
}

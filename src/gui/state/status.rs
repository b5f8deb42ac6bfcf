//! What the status bar shows, and what a screen reader hears.

use super::{Note, Overlay, Screen, State};
use crate::controller::{Event, Refusal, Reset};
use crate::engine::{Ending, Illegal, Mark};
use crate::gui::action::Action;
use crate::learn::{Course, Verdict};
use crate::strategy::{review, solver};
use crate::wording::Words;

/// What a result means, which gives the bar its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Won(Mark),
    Drawn,
    Correct,
    Wrong,
}

#[derive(Clone, Debug, Default)]
pub struct Status {
    /// A result, in large type.
    pub headline: Option<(String, Mood)>,
    pub text: String,
    /// Whether the text has a refusal or a notice.
    pub is_alert: bool,
    pub spoken: String,
}

/// The parts of a status, in the order in which they are spoken.
#[derive(Default)]
struct Draft {
    /// What the eye gets from the screen, and the ear has to be told.
    spoken_first: String,
    alert: String,
    /// What the last action did.
    news: String,
    headline: Option<(String, Mood)>,
    /// How things stand, or how to go on.
    standing: String,
}

impl State {
    /// What a screen reader calls the screen.
    pub fn title(&self, words: &Words) -> String {
        words.text(match (self.overlay, &self.screen) {
            (Some(Overlay::Help), _) => "help",
            (Some(Overlay::Question(reset)), _) => return Action::AskToReset(reset).label(words),
            (None, Screen::Lesson(course)) => return words.lesson(course.lesson()),
            (None, Screen::Start) => "title",
            (None, Screen::Game) => "game",
            (None, Screen::Review(_)) => "review",
            (None, Screen::Learn) => "learn",
            (None, Screen::Settings) => "settings",
        })
    }

    pub fn status(&self, words: &Words, focused: Option<Action>) -> Status {
        let mut draft = match (self.overlay, &self.screen) {
            (Some(Overlay::Help), _) => self.page(words, &["tab-reads", "esc-goes-back"]),
            (Some(Overlay::Question(reset)), _) => {
                self.page(words, &[question(reset), "esc-cancels"])
            }
            (None, Screen::Start | Screen::Learn | Screen::Settings) => self.menu(words, focused),
            (None, Screen::Game) => self.in_game(words),
            (None, &Screen::Review(step)) => self.in_review(words, step),
            (None, Screen::Lesson(course)) => self.in_lesson(words, course),
        };
        match self.note {
            Note::Board => return self.board_read_out(words, draft),
            Note::TextSize => {
                draft.news = words.text_size(self.settings.text_size, self.largest_text);
            }
            Note::FullScreen => draft.news = words.text("full-screen-on"),
            Note::Reset(Reset::All) => draft.news = words.text("reset-all-done"),
            Note::Reset(Reset::ThisScore) => draft.news = words.text("reset-this-done"),
            _ => {}
        }

        let Draft {
            spoken_first,
            alert,
            news,
            headline,
            standing,
        } = draft;
        let result = headline.clone().map(|(text, _)| text).unwrap_or_default();
        // By the time this is spoken the computer has played, and that is the next message.
        let is_stale = self.reply_due().is_some() && self.note == Note::Did(Event::Played);
        let lasting = if is_stale {
            String::new()
        } else {
            standing.clone()
        };
        Status {
            spoken: words.sentences([spoken_first, alert.clone(), news.clone(), result, lasting]),
            is_alert: !alert.is_empty(),
            text: words.sentences([alert, news, standing]),
            headline,
        }
    }

    /// A screen without a board, and the messages that say how to go on.
    fn page(&self, words: &Words, how: &[&str]) -> Draft {
        let mut draft = Draft::default();
        for id in how {
            draft.standing = words.sentences([draft.standing, words.text(id)]);
        }
        if let Note::Stray(key) = &self.note {
            draft.alert = words.does_nothing(key);
        }
        draft
    }

    /// The start screen, Learn or Settings: any notices, and what Enter will do.
    fn menu(&self, words: &Words, focused: Option<Action>) -> Draft {
        let mut draft = self.page(words, &[]);
        let enter = self.on_enter(focused).unwrap_or(Action::Back);
        let label = enter.label(words);
        draft.standing = match enter {
            Action::Start => words.text("enter-starts"),
            Action::Continue => words.text("enter-continues"),
            _ if matches!(self.screen, Screen::Settings) => words.text("esc-goes-back"),
            Action::Back if self.lessons.next().is_none() => words.text("all-learned"),
            Action::Back => words.text("esc-goes-back"),
            Action::Choose(_) => words.enter_chooses(&label),
            _ => words.enter_opens(&label),
        };
        let set_aside = self.notices.set_aside.as_ref();
        let set_aside = set_aside.filter(|_| matches!(self.screen, Screen::Start));
        let no_font = self.desktop.lacks_font.then(|| self.wanted_language());
        let notices = [
            set_aside.map(|file| words.set_aside(file)),
            self.store.trouble().map(|cause| words.not_saved(&cause)),
            no_font.map(|language| words.no_font(language)),
            Some(draft.alert),
        ];
        draft.alert = words.sentences(notices.map(Option::unwrap_or_default));
        draft
    }

    fn in_game(&self, words: &Words) -> Draft {
        let setup = self.game().setup();
        let mut draft = self.at_the_board(words);
        if let Some(ending) = self.position().ending() {
            let mood = match ending {
                Ending::Won(winner) => Mood::Won(winner),
                Ending::Drawn => Mood::Drawn,
            };
            let cause = Some(words.cause_of_result(setup, ending));
            let cause = cause.filter(|_| draft.alert.is_empty()).unwrap_or_default();
            draft.headline = Some((words.result(setup, ending), mood));
            draft.standing = words.sentences([cause, words.text("enter-plays-again")]);
        }
        if let Some(cause) = self.notices.fresh() {
            draft.alert = words.sentences([words.not_saved(cause), draft.alert]);
        }
        draft
    }

    /// What a game and a puzzle have in common.
    fn at_the_board(&self, words: &Words) -> Draft {
        let (game, position) = (self.game(), self.position());
        let mut draft = Draft::default();
        let is_persons_turn = position.turn().is_some() && !game.is_computers_turn();
        if is_persons_turn {
            let reminder = words.reminder(position);
            draft.standing = words.sentences([words.turn(game), reminder, words.limit(position)]);
        } else if game.is_computers_turn() {
            draft.standing = words.turn(game);
        }
        match &self.note {
            &Note::Did(event) => {
                draft.news = words.event(event);
                let moved = words.sentences([words.played(game), words.vanished(game)]);
                match event {
                    Event::Replied if is_persons_turn => draft.news = moved,
                    Event::Played | Event::Replied | Event::Redone => draft.spoken_first = moved,
                    Event::Began | Event::Undone | Event::Retried | Event::BroughtBack => {}
                }
            }
            &Note::Refused(refusal) => {
                draft.alert = words.refusal(refusal, game);
                if let Refusal::Illegal(Illegal::Taken(_)) | Refusal::ComputersTurn = refusal {
                    draft.standing.clear();
                }
            }
            Note::Stray(key) => {
                draft.alert = words.not_a_square(key);
                if is_persons_turn {
                    draft.standing = words.press_a_digit(game);
                }
            }
            Note::Hint if let Some(hint) = self.hint() => {
                draft.standing = words.hint(hint, position);
            }
            Note::OutcomesSwitched => draft.news = words.outcomes_switched(self.outcomes),
            _ => {}
        }
        draft
    }

    fn in_review(&self, words: &Words, step: usize) -> Draft {
        let (setup, history) = (self.game().setup(), self.game().history());
        let mut draft = self.page(words, &["review-how"]);
        match self.note {
            Note::Stray(_) => return draft,
            Note::Refused(refusal) => {
                draft.alert = words.refusal(refusal, self.game());
                return draft;
            }
            Note::OutcomesSwitched => draft.spoken_first = words.outcomes_switched(self.outcomes),
            Note::ReviewOpened => {
                let of = |mark: Mark| words.mistakes_of(setup, mark, review::count(history, mark));
                let [x, o] = Mark::BOTH.map(of);
                draft.spoken_first = words.sentences([x, o, draft.standing]);
            }
            _ => {}
        }
        let is_last = step == self.game().cursor();
        let is_faultless = review::mistakes(history).next().is_none();
        let parts = [
            Some(words.reviewed(setup, history[step])),
            review::mistake(history, step).map(|mistake| words.mistake(mistake)),
            (is_last && is_faultless).then(|| words.text("praise")),
            (is_last && self.note == Note::ReviewEnded).then(|| words.text("review-end")),
        ];
        draft.standing = words.sentences(parts.map(Option::unwrap_or_default));
        draft
    }

    fn in_lesson(&self, words: &Words, course: &Course) -> Draft {
        let lesson = course.lesson();
        let mut draft = self.at_the_board(words);
        let Some(verdict) = course.verdict() else {
            draft.standing = match self.note {
                Note::LessonOpened => words.idea(lesson),
                Note::Did(Event::Began) => words.task(lesson),
                _ => return draft,
            };
            let progress = words.stop(&words.progress(lesson, course.solved()));
            draft.spoken_first = words.sentences([progress, words.position(self.position())]);
            return draft;
        };
        let (headline, mood, why, how) = match verdict {
            Verdict::Wrong(mistake) => (
                "not-quite",
                Mood::Wrong,
                words.slip(mistake),
                "enter-tries-again",
            ),
            Verdict::Correct => (
                if course.is_complete() {
                    "lesson-complete"
                } else {
                    "correct"
                },
                Mood::Correct,
                why_correct(words, course),
                "enter-goes-on",
            ),
        };
        if let Note::Refused(_) = self.note {
            draft.alert = words.text("attempt-over");
        }
        let why = if draft.alert.is_empty() {
            why
        } else {
            String::new()
        };
        draft.headline = Some((words.text(headline), mood));
        draft.standing = words.sentences([why, words.text(how)]);
        draft
    }

    /// The answer to Ctrl+B.
    fn board_read_out(&self, words: &Words, draft: Draft) -> Status {
        let (position, score) = (self.position(), self.controller.score());
        let stands = match (&draft.headline, self.review_step()) {
            (Some((result, _)), _) => result.clone(),
            (None, Some(_)) => words.reviewed(self.game().setup(), position),
            (None, None) => words.turn(self.game()),
        };
        let (score, short_score) = match self.course() {
            Some(course) => {
                let progress = words.stop(&words.progress(course.lesson(), course.solved()));
                (progress.clone(), progress)
            }
            None => (words.stop(&words.score(score)), words.score_in_short(score)),
        };
        let shown = if draft.headline.is_some() {
            String::new()
        } else {
            stands.clone()
        };
        Status {
            spoken: words.sentences([words.position(position), stands, score]),
            text: [
                words.board_in_short(position),
                words.sentences([shown, short_score]),
            ]
            .join("\n"),
            is_alert: false,
            headline: draft.headline,
        }
    }
}

pub fn question(reset: Reset) -> &'static str {
    match reset {
        Reset::All => "reset-all-question",
        Reset::ThisScore => "reset-this-question",
    }
}

fn why_correct(words: &Words, course: &Course) -> String {
    let (lesson, game) = (course.lesson(), course.game());
    let why = words.why_correct(lesson, solver::losing(game.history()[game.cursor() - 1]));
    if course.is_complete() && lesson.is_never_lose() {
        words.text("unbeatable")
    } else if course.is_unaided() {
        why
    } else {
        words.sentences([why, words.text("comes-back")])
    }
}

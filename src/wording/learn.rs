//! The lessons.

use super::argument::List::Any;
use super::{Words, say};
use crate::engine::Squares;
use crate::learn::Lesson;

impl Words {
    pub fn lesson(&self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => say!(self, "win"),
            Lesson::Block => say!(self, "block"),
            Lesson::Fork => say!(self, "fork"),
            Lesson::PlanAhead => say!(self, "plan"),
            Lesson::NeverLoseSecond => say!(self, "second"),
            Lesson::NeverLoseFirst => say!(self, "first"),
            Lesson::Misere => say!(self, "misere"),
            Lesson::Vanishing => say!(self, "vanishing"),
        }
    }

    pub fn task(&self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => say!(self, "win-task"),
            Lesson::Block => say!(self, "block-task"),
            Lesson::Fork => say!(self, "fork-task"),
            Lesson::PlanAhead => say!(self, "plan-task"),
            Lesson::NeverLoseSecond => say!(self, "second-task"),
            Lesson::NeverLoseFirst => say!(self, "first-task"),
            Lesson::Misere => say!(self, "misere-task"),
            Lesson::Vanishing => say!(self, "vanishing-task"),
        }
    }

    pub fn idea(&self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => say!(self, "win-idea"),
            Lesson::Block => say!(self, "block-idea"),
            Lesson::Fork => say!(self, "fork-idea"),
            Lesson::PlanAhead => say!(self, "plan-idea"),
            Lesson::NeverLoseSecond => say!(self, "second-idea"),
            Lesson::NeverLoseFirst => say!(self, "first-idea"),
            Lesson::Misere => say!(self, "misere-idea"),
            Lesson::Vanishing => say!(self, "vanishing-idea"),
        }
    }

    /// Why a puzzle is solved. In Never lose, the `losing` moves are part of that.
    pub fn why_correct(&self, lesson: Lesson, losing: Squares) -> String {
        match lesson {
            Lesson::Win => say!(self, "win-why"),
            Lesson::Block => say!(self, "block-why"),
            Lesson::Fork => say!(self, "fork-why"),
            Lesson::PlanAhead => say!(self, "plan-why"),
            Lesson::Misere => say!(self, "misere-why"),
            Lesson::Vanishing => say!(self, "vanishing-why"),
            Lesson::NeverLoseSecond | Lesson::NeverLoseFirst => {
                say!(self, "safe-why", squares = Any(losing))
            }
        }
    }

    /// `2 of 5`
    pub fn progress(&self, lesson: Lesson, solved: u8) -> String {
        say!(self, "count-of", count = solved, total = lesson.size())
    }
}

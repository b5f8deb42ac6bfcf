//! The lessons.

use super::Words;
use crate::engine::Squares;
use crate::learn::Lesson;

/// The messages for a lesson's name, its task, its idea, and why an answer is right.
fn ids(lesson: Lesson) -> [&'static str; 4] {
    match lesson {
        Lesson::Win => ["win", "win-task", "win-idea", "win-why"],
        Lesson::Block => ["block", "block-task", "block-idea", "block-why"],
        Lesson::Fork => ["fork", "fork-task", "fork-idea", "fork-why"],
        Lesson::PlanAhead => ["plan", "plan-task", "plan-idea", "plan-why"],
        Lesson::NeverLoseSecond => ["second", "second-task", "second-idea", "safe-why"],
        Lesson::NeverLoseFirst => ["first", "first-task", "first-idea", "safe-why"],
        Lesson::Misere => ["misere", "misere-task", "misere-idea", "misere-why"],
        Lesson::Vanishing => [
            "vanishing",
            "vanishing-task",
            "vanishing-idea",
            "vanishing-why",
        ],
    }
}

impl Words {
    pub fn lesson(&self, lesson: Lesson) -> String {
        self.text(ids(lesson)[0])
    }

    pub fn task(&self, lesson: Lesson) -> String {
        self.text(ids(lesson)[1])
    }

    pub fn idea(&self, lesson: Lesson) -> String {
        self.text(ids(lesson)[2])
    }

    /// Why a puzzle is solved. In Never lose, the `losing` moves are part of that.
    pub fn why_correct(&self, lesson: Lesson, losing: Squares) -> String {
        say!(self, ids(lesson)[3], squares = self.any(losing))
    }

    /// `2 of 5`
    pub fn progress(&self, lesson: Lesson, solved: u8) -> String {
        self.count_of(solved.into(), lesson.size().into())
    }

    /// `Fork, 2 of 5`
    pub fn lesson_with_progress(&self, lesson: Lesson, solved: u8) -> String {
        let (name, progress) = (self.lesson(lesson), self.progress(lesson, solved));
        say!(self, "lesson-progress", lesson = name, progress = progress)
    }
}

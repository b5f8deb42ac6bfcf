//! The lessons: their puzzles, and a pupil's way through one. The pupil is X. No clock, file or
//! screen.

mod attempt;
mod comment;
mod course;
mod lesson;
mod progress;
mod puzzle;
mod rule;
mod search;
#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, LessonCommand, LessonRefusal, Phase};
pub use comment::Remark;
pub use course::Course;
pub use lesson::{Group, Lesson};
pub use progress::{Boards, Progress, Stars};
pub use rule::Rule;

//! The lessons: their puzzles, and a pupil's way through one. The pupil is X. No clock, file or
//! screen.

mod attempt;
mod comment;
mod course;
mod lesson;
mod mistake;
mod progress;
mod puzzle;
mod remark;
mod road;
mod rule;
mod search;
mod task;
#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, LessonCommand, LessonRefusal, Phase};

pub use course::Course;
pub use lesson::{Group, Lesson};
pub use progress::{Boards, Progress, Stars};
pub use remark::Remark;
pub use road::Stop;
pub use rule::Rule;
pub use task::Task;

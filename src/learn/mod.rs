//! The lessons: their puzzles, and a pupil's way through one. The pupil is X. No clock, file or
//! screen.

mod attempt;
mod comment;
mod lesson;
mod mistake;
mod progress;
mod puzzle;
mod remark;
mod road;
mod rule;
mod run;
mod search;
mod task;
#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, LessonCommand, LessonRefusal, Phase};

pub use lesson::{Group, Lesson};
pub use progress::{Boards, Progress, Stars};
pub use puzzle::PuzzleName;
pub use remark::Remark;
pub use road::Stop;
pub use rule::{Rescue, Rule};
pub use run::LessonRun;
pub use task::Task;

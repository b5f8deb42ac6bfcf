//! The commands of a lesson. The pupil is the solo player.

use rand::RngExt;
use strum::IntoEnumIterator;

use super::{Event, Record, Refusal, require};
use crate::controller::{PlayerId, Seat};
use crate::learn::{Lesson, LessonCommand, LessonRun, Progress};
use crate::players::Trophy;

impl Record {
    pub(super) fn open_lesson(&mut self, lesson: Lesson) -> Event {
        let seed = self.lesson_seeds.random();
        self.lesson_run = Some(LessonRun::new(lesson, self.progress(), seed));
        Event::Lesson(None)
    }

    pub(super) fn apply_in_lesson(&mut self, command: LessonCommand) -> Result<Event, Refusal> {
        let at_stake = self.lessons_trophy_at_stake();
        let (run, progress) = self.lesson_and_progress()?;
        run.apply(command, progress)?;
        Ok(self.lesson_event(at_stake))
    }

    pub(super) fn move_computer_in_lesson(&mut self) -> Result<Event, Refusal> {
        let at_stake = self.lessons_trophy_at_stake();
        let (run, progress) = self.lesson_and_progress()?;
        require(run.move_computer(progress))?;
        Ok(self.lesson_event(at_stake))
    }

    pub(super) fn next_puzzle(&mut self) -> Result<Event, Refusal> {
        let (run, _) = self.lesson_and_progress()?;
        require(run.attempt().is_done() && !run.is_complete())?;
        run.next_puzzle();
        Ok(Event::Lesson(None))
    }

    /// At the end of a named pupil's lesson: the next by name who is here and hasn't finished it.
    pub fn next_pupil(&self) -> Option<PlayerId> {
        let lesson = self.lesson_run().filter(|it| it.is_complete())?.lesson();
        let pupil = Some(self.controller().solo_player()).filter(|&it| it != PlayerId::GUEST)?;
        let mut others: Vec<PlayerId> = self.open.roster.by_name().collect();
        let place = others.iter().position(|&it| it == pupil)?;
        // After the last name the turn goes to the first.
        others.rotate_left(place);
        let is_due = |&it: &PlayerId| {
            self.open.roster.is_here(it) && !self.open.roster[it].lessons.is_finished(lesson)
        };
        others.into_iter().find(is_due)
    }

    pub(super) fn hand_lesson_on(&mut self) -> Result<Event, Refusal> {
        let lesson = self.lesson_run().ok_or(Refusal::NotOffered)?.lesson();
        self.seat(Seat::Solo, self.next_pupil().ok_or(Refusal::NotOffered)?)?;
        Ok(self.open_lesson(lesson))
    }

    /// The trophy for finishing the open lesson, unless the pupil has it already.
    fn lessons_trophy_at_stake(&self) -> Option<Trophy> {
        let lesson = self.lesson_run()?.lesson();
        Trophy::iter().find(|&it| it.lesson() == Some(lesson) && !self.solo_player().has(it))
    }

    fn lesson_event(&self, was_at_stake: Option<Trophy>) -> Event {
        Event::Lesson(was_at_stake.filter(|&it| self.solo_player().has(it)))
    }

    fn lesson_and_progress(&mut self) -> Result<(&mut LessonRun, &mut Progress), Refusal> {
        let pupil = self.open.roster.get_mut(self.open.controller.solo_player());
        let progress = pupil.map(|it| &mut it.lessons);
        self.lesson_run
            .as_mut()
            .zip(progress)
            .ok_or(Refusal::NotOffered)
    }
}

//! All that is played and earned in the window: the game, the players, their lessons, the
//! tournament and the classes.
//!
//! Screens read a [`Record`], and [`Record::apply`] is the only way to change it. So the rules
//! about help, trophies and seats are here, and in no screen.

mod bin;
mod class;
mod classes;
mod command;
mod lessons;
mod matches;
mod people;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;

pub use bin::{Binned, RemovedClass, Step};
pub use class::{Class, Entry};
pub use command::{Command, Event, Refusal};
pub use matches::TournamentCommand;

use crate::controller::{
    Controller, Game, GameCommand, GameEvent, PlayerId, Reset, Scores, Seat, Seats,
};
use crate::learn::{LessonRun, Progress};
use crate::players::{Player, Roster, Trophy};
use crate::strategy::hint::Hint;

/// The one door to what is played and earned. A command gives an [`Event`] that says what happened,
/// or a [`Refusal`] that says why nothing did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The class that is being played with.
    open: Class,
    hint: Option<Hint>,
    outcomes: Outcomes,
    /// The lesson that the solo player opened last.
    lesson_run: Option<LessonRun>,
    /// The lessons have their own source of seeds, so that taking a lesson changes no seeded game.
    lesson_seeds: Pcg32,
    /// The other classes. The one that was open last comes last.
    closed: Vec<Arc<Class>>,
    removed: Vec<RemovedClass>,
    /// The record before a class's list was added, as long as that was the last command.
    before_list: Option<Arc<Self>>,
}

/// The switch for the outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcomes {
    Off,
    On,
    /// Outcomes that are switched on in a review end with it, so they cost no later trophy.
    OnInReview,
}

impl Record {
    pub fn new(mut open: Class, seed: u64) -> Self {
        open.controller.restart(seed);
        Self {
            open,
            hint: None,
            outcomes: Outcomes::Off,
            lesson_run: None,
            lesson_seeds: Pcg32::seed_from_u64(seed),
            closed: Vec::new(),
            removed: Vec::new(),
            before_list: None,
        }
    }

    /// Carries out a command on a copy, which is kept only if all went well. So a refusal changes
    /// nothing.
    pub fn apply(&mut self, command: Command) -> Result<Event, Refusal> {
        let mut next = self.clone();
        let adds_a_list = matches!(command, Command::AddClass { .. });
        let event = next.execute(command)?;
        if let Some(oldest) = next.overflow() {
            next.delete(oldest)?;
        }
        next.settle(&event, self);
        self.before_list = None;
        next.before_list = adds_a_list.then(|| Arc::new(self.clone()));
        *self = next;
        Ok(event)
    }

    fn execute(&mut self, command: Command) -> Result<Event, Refusal> {
        match command {
            Command::Game(command) => self.play(command),
            Command::MoveComputer => {
                self.require_the_games_players()?;
                let change = self
                    .open
                    .controller
                    .move_computer()
                    .ok_or(Refusal::NotOffered)?;
                Ok(Event::Game(change, self.award_game_trophy()))
            }
            Command::Continue => {
                require(self.game().can_be_continued())?;
                self.open.controller.resume();
                Ok(Event::Done)
            }
            Command::Hint => {
                self.hint = Some(self.open.controller.hint()?);
                Ok(Event::Done)
            }
            Command::SwitchOutcomes => {
                self.outcomes = match self.outcomes {
                    Outcomes::On => Outcomes::Off,
                    Outcomes::Off | Outcomes::OnInReview => Outcomes::On,
                };
                Ok(Event::Done)
            }
            Command::Review => {
                self.open.controller.review()?;
                if self.outcomes == Outcomes::OnInReview {
                    self.outcomes = Outcomes::Off;
                }
                Ok(Event::Done)
            }
            Command::SwitchOutcomesInReview => {
                self.outcomes = match self.outcomes {
                    Outcomes::On | Outcomes::OnInReview => Outcomes::Off,
                    Outcomes::Off => Outcomes::OnInReview,
                };
                Ok(Event::Done)
            }
            Command::Reset(reset) => {
                if reset == Reset::All && self.scores().games() > 0 {
                    self.put_in_bin(Entry::Scores(self.scores().clone()));
                }
                self.open.controller.reset(reset);
                Ok(Event::Done)
            }

            Command::OpenLesson(lesson) => Ok(self.open_lesson(lesson)),
            Command::Lesson(command) => self.apply_in_lesson(command),
            Command::MoveComputerInLesson => self.move_computer_in_lesson(),
            Command::NextPuzzle => self.next_puzzle(),
            Command::NextPupil => self.hand_lesson_on(),

            Command::Tournament(command) => self.apply_in_tournament(command),
            Command::SetAway(player, is_away) => self.mark_away(player, is_away),
            Command::Seat(seat, player) => self.seat(seat, player),
            Command::SwapSeats => {
                self.open.controller.seat_friends(self.seats().swapped());
                Ok(Event::Done)
            }
            Command::SeatByName(seat, name) => self.seat_by_name(seat, &name),
            Command::AddPlayer(seat, name) => self.add_player(seat, &name),
            Command::Rename(player, name) => self.rename(player, &name),
            Command::StartAgain(player) => self.start_again(player),
            Command::Remove(player) => self.remove(player),
            Command::RemoveEveryone => Ok(self.remove_everyone()),

            Command::AddClass { class, names } => self.add_class(class.as_ref(), &names),
            Command::UndoList => self.undo_list(),
            Command::OpenClass(name) => self.switch_to_class(&name),
            Command::RenameClass(name) => self.rename_class(&name),

            Command::BringBack(index) => self.bring_back_entry(index),
            Command::BringBackClass { index, first_list } => {
                self.bring_back_class(index, &first_list)
            }
            Command::Delete(binned) => self.delete(binned),
            Command::DeleteCopies => Ok(self.empty_all_bins()),
        }
    }

    /// Brings the hint, the outcomes, the lesson and the tournament up to date, after any command.
    fn settle(&mut self, event: &Event, before: &Self) {
        if matches!(event, Event::Game(..)) || self.game().history() != before.game().history() {
            self.hint = None;
        }
        // Outcomes that someone else has left on would spoil a new game, and cost its trophy.
        let (now, was) = (self.game().lineup(), before.game().lineup());
        let is_same_contest = now.has_same_people(was) && now.opponent() == was.opponent();
        if !is_same_contest && !self.game().can_undo() {
            self.outcomes = Outcomes::Off;
        }
        if self.hint.is_some() || self.shows_outcomes() {
            self.open.controller.note_help();
        }
        // A lesson ends when the solo player changes, unless it was opened for the new one.
        if self.controller().solo_player() != before.controller().solo_player()
            && !matches!(event, Event::Lesson(_))
        {
            self.lesson_run = None;
        }
        if let Some(tournament) = &mut self.open.tournament {
            tournament.settle(&self.open.roster);
        }
    }

    fn play(&mut self, command: GameCommand) -> Result<Event, Refusal> {
        if !matches!(command, GameCommand::New(_)) {
            self.require_the_games_players()?;
        }
        let change = self.open.controller.apply(command)?;
        // Undo and Redo can lead to a finished game too, but only a move wins a trophy.
        let trophy = match change {
            GameEvent::Played => self.award_game_trophy(),
            _ => None,
        };
        Ok(Event::Game(change, trophy))
    }

    /// Gives the person the trophy that the last move has won, if any, and returns it.
    fn award_game_trophy(&mut self) -> Option<Trophy> {
        let trophy = self.trophy_at_stake().filter(|_| !self.game().is_aided)?;
        let winner = self
            .open
            .roster
            .get_mut(self.game().lineup().solo_player()?)?;
        winner.trophies.insert(trophy);
        Some(trophy)
    }

    /// The trophy that the game's result is worth, unless the person has it already.
    fn trophy_at_stake(&self) -> Option<Trophy> {
        let player = &self.open.roster[self.game().lineup().solo_player()?];
        Trophy::for_result(self.game()).filter(|&it| !player.has(it))
    }

    /// Refuses unless the game's own players are seated, so that nobody plays on or takes back the
    /// game of others.
    fn require_the_games_players(&self) -> Result<(), Refusal> {
        require(self.controller().is_seated(self.game()))
    }

    fn player_mut(&mut self, player: PlayerId) -> Result<&mut Player, Refusal> {
        require(self.open.roster.has(player))?;
        self.open.roster.get_mut(player).ok_or(Refusal::NotOffered)
    }
}

impl Record {
    /// The open class as it is saved.
    pub fn snapshot(&self) -> Class {
        let mut class = self.open.clone();
        class.controller.restart(0);
        class
    }

    pub fn controller(&self) -> &Controller {
        &self.open.controller
    }

    pub fn game(&self) -> &Game {
        self.open.controller.game()
    }

    pub fn scores(&self) -> &Scores {
        self.open.controller.scores()
    }

    pub fn roster(&self) -> &Roster {
        &self.open.roster
    }

    pub fn seats(&self) -> Seats {
        self.open.controller.seats()
    }

    pub fn seated(&self, seat: Seat) -> &Player {
        &self.open.roster[self.controller().player_on(seat)]
    }

    /// The player who plays the computer and takes the lessons.
    pub fn solo_player(&self) -> &Player {
        self.seated(Seat::Solo)
    }

    /// How far the solo player has come in the lessons.
    pub fn progress(&self) -> &Progress {
        &self.solo_player().lessons
    }

    pub fn lesson_run(&self) -> Option<&LessonRun> {
        self.lesson_run.as_ref()
    }

    /// The hint that was asked for. It stays until the board changes.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn outcomes(&self) -> Outcomes {
        self.outcomes
    }

    /// Whether the game, as against its review, shows the outcomes.
    pub fn shows_outcomes(&self) -> bool {
        self.outcomes == Outcomes::On
    }

    /// The trophy that the finished game would have earned without help.
    pub fn missed_trophy(&self) -> Option<Trophy> {
        self.trophy_at_stake().filter(|_| self.game().is_aided)
    }
}

fn require(is_possible: bool) -> Result<(), Refusal> {
    is_possible.then_some(()).ok_or(Refusal::NotOffered)
}

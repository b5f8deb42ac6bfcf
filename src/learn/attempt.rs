//! One puzzle on the board, from when it is set until it is solved.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::comment::Comment;
use super::lesson::Goal;
use super::puzzle::{Puzzle, PuzzleName};
use super::{Lesson, Remark, Rescue, Rule, Task, search};
use crate::controller::{Game, GameRefusal};
use crate::engine::{Mark, Position, Square};
use crate::strategy::{Finish, Grade, Opponent, Picture, Sketch, best_move};

/// What a pupil can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LessonCommand {
    Play(Square),
    TryAgain,
    Hint,
    ShowMe,
    /// Plays the next move of the solution that is being shown.
    NextMove,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonRefusal {
    AsInAGame(GameRefusal),
    IsDone,
    IsShowing,
    IsExam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Trying,
    Hinted,
    Wrong,
    Solved,
    AboutToShow,
    Showing,
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    lesson: Lesson,
    puzzle: &'static Puzzle,
    /// The puzzle's own game, so that a lesson touches no other game and no score.
    game: Game,
    phase: Phase,
    /// Whether there has been no help and no wrong move.
    is_unaided: bool,
    rng: Pcg32,
}

impl Attempt {
    pub(super) fn new(lesson: Lesson, puzzle: &'static Puzzle, orientation: u8, seed: u64) -> Self {
        Self {
            lesson,
            puzzle,
            game: puzzle.game(orientation),
            phase: Phase::Trying,
            is_unaided: true,
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Shown)
    }

    /// Whether the board has changed since the puzzle was set.
    pub fn has_moved(&self) -> bool {
        self.game.cursor() > self.puzzle.moves.len()
    }

    /// What X is asked to do now, or was last asked.
    pub fn task(&self) -> Task {
        if let Some(Rescue { rule, .. }) = self.saving_rule() {
            return Task::Follow(rule);
        }
        let is_xs_turn = |position: &&Position| position.turn() == Some(Mark::X);
        let position = self.game.history().iter().rfind(is_xs_turn);
        position.map_or(Task::Of(self.lesson), |&it| {
            Task::in_position(self.lesson, it)
        })
    }

    /// The square of the O that vanishes next, while the task is to line up with it.
    pub fn square_to_aim_at(&self) -> Option<Square> {
        let square = self.game.position().vanishing(Mark::O)?;
        (self.task() == Task::Of(Lesson::Vanishing)).then_some(square)
    }

    /// After a wrong move in the exam, see [`Rule::that_would_have_saved`].
    fn saving_rule(&self) -> Option<Rescue> {
        if self.lesson != Lesson::Exam || self.phase != Phase::Wrong {
            return None;
        }
        Rule::that_would_have_saved(self.game.history())
    }

    pub(super) fn apply(&mut self, command: LessonCommand) -> Result<(), LessonRefusal> {
        let is_showing = matches!(self.phase, Phase::AboutToShow | Phase::Showing);
        match command {
            _ if self.is_done() => return Err(LessonRefusal::IsDone),
            LessonCommand::NextMove if is_showing => self.show_a_move(),
            _ if is_showing => return Err(LessonRefusal::IsShowing),
            LessonCommand::TryAgain if self.phase != Phase::Wrong => {
                return Err(LessonRefusal::AsInAGame(GameRefusal::NothingToUndo));
            }
            LessonCommand::TryAgain => self.take_back(),
            LessonCommand::Play(_) | LessonCommand::Hint if self.is_computers_turn() => {
                return Err(LessonRefusal::AsInAGame(GameRefusal::ComputersTurn));
            }
            LessonCommand::Play(square) => self.play(square)?,
            _ if !self.lesson.allows_help() => return Err(LessonRefusal::IsExam),
            LessonCommand::Hint => self.help(Phase::Hinted),
            LessonCommand::ShowMe | LessonCommand::NextMove => self.help(Phase::AboutToShow),
        }
        Ok(())
    }

    /// Plays O's move, and says whether it was O's turn.
    pub(super) fn move_computer(&mut self) -> bool {
        let is_due = self.is_computers_turn();
        if is_due && self.play_best() {
            self.phase = Phase::Solved;
        }
        is_due
    }

    /// Whether O is about to answer. It doesn't answer a wrong move, or the one that solves the puzzle.
    pub fn is_computers_turn(&self) -> bool {
        self.phase == Phase::Trying && self.game.is_computers_turn()
    }

    fn take_back(&mut self) {
        if self.phase == Phase::Wrong {
            self.game.undo();
            self.phase = Phase::Trying;
        }
    }

    fn help(&mut self, phase: Phase) {
        self.take_back();
        self.phase = phase;
        self.is_unaided = false;
    }

    fn play(&mut self, square: Square) -> Result<(), LessonRefusal> {
        self.take_back();
        let wrong = search::wrong_moves(self.lesson, self.game.position());
        self.game
            .play(square)
            .map_err(|why| LessonRefusal::AsInAGame(GameRefusal::Illegal(why)))?;

        self.phase = if wrong.contains(square) {
            self.is_unaided = false;
            Phase::Wrong
        } else if self.has_reached_goal() {
            Phase::Solved
        } else {
            Phase::Trying
        };
        Ok(())
    }

    fn show_a_move(&mut self) {
        self.phase = if self.play_best() {
            Phase::Shown
        } else {
            Phase::Showing
        };
    }

    /// Plays for whoever is to move, and says whether that ends the puzzle.
    fn play_best(&mut self) -> bool {
        let position = self.game.position();
        let square = match position.mover() {
            Mark::X => self.solution().map(|(square, _)| square),
            Mark::O => self
                .way_into_trap()
                .or_else(|| Opponent::Perfect.choose(position, &mut self.rng)),
        };
        square.is_some_and(|it| self.game.play(it).is_ok()) && self.has_reached_goal()
    }

    fn has_reached_goal(&self) -> bool {
        self.lesson.goal() == Goal::SafeMove || self.game.is_over()
    }

    /// The move that the lesson would have X make, and where it leads.
    fn solution(&self) -> Option<(Square, Position)> {
        let position = self.game.position();
        if self.lesson.teaches_the_six_rules() {
            let allowed = Rule::of(position).allows(position);
            position
                .moves()
                .find(|&(square, _)| allowed.contains(square))
        } else {
            best_move(position)
        }
    }

    /// O's move into the trap that this game of the exam tests. The puzzle is named after that trap.
    fn way_into_trap(&self) -> Option<Square> {
        let is_trap =
            |next: Position| PuzzleName::of(&next.board().written()) == Some(self.puzzle.name);
        let mut moves = self.game.position().moves();
        let found = moves.find(|&(_, next)| self.lesson == Lesson::Exam && is_trap(next));
        found.map(|(square, _)| square)
    }

    fn comment(&self) -> Comment {
        let lesson = self.lesson;
        let position = self.game.position();
        match (self.phase, self.game.history()) {
            (Phase::Hinted, _) => {
                let hint = |(square, next): (Square, Position)| {
                    Comment::of_hint(lesson, position, square, next)
                };
                self.solution().map(hint).unwrap_or_default()
            }
            (Phase::Wrong, &[.., before, after]) => {
                let comment = Comment::of_wrong_move(lesson, before, after).unwrap_or_default();
                match self.saving_rule() {
                    Some(rescue) => comment.with_rescue(rescue, after),
                    None => comment,
                }
            }
            (Phase::Solved, history) => Comment::of_solved(lesson, history).unwrap_or_default(),
            (Phase::Showing | Phase::Shown, &[.., before, after]) => {
                Comment::of_shown_move(lesson, before, after).unwrap_or_default()
            }
            _ => Comment::default(),
        }
    }

    /// What there is to say about the board as it stands.
    pub fn remarks(&self) -> Vec<Remark> {
        self.comment().remarks
    }

    pub fn picture(&self) -> Picture {
        let position = self.game.position();
        let mut picture = Picture::sketched(position, self.comment().sketch);
        picture.graded = self.grade();
        if self.phase == Phase::Solved {
            picture.finish = Finish::Praised;
        }
        // A finished line is drawn as one already, and needs no stripe too.
        picture
            .sketch
            .threats
            .retain(|&(_, line)| position.lines().all(|made| made != line));
        if self.is_computers_turn() {
            if self.lesson.allows_help() {
                picture.sketch = Sketch::of_last_move(position);
            }
        } else if matches!(self.phase, Phase::Trying | Phase::Hinted | Phase::Wrong) {
            picture.invites = Some(Mark::X);
        }
        picture
    }

    /// The pupil's last move, and whether it gets a tick or a cross. The exam gives no ticks, which
    /// would be help.
    fn grade(&self) -> Option<(Square, Grade)> {
        let mut since_set = self.game.history()[self.puzzle.moves.len() + 1..].iter();
        let square = since_set
            .rfind(|after| after.mover() == Mark::O)?
            .last_move()?;
        match self.phase {
            Phase::Wrong => Some((square, Grade::Wrong)),
            Phase::Trying | Phase::Solved if self.lesson != Lesson::Exam => {
                Some((square, Grade::Right))
            }
            _ => None,
        }
    }
}

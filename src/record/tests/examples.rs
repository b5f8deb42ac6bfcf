//! Ways in which a point, a star or a trophy could be lost or made up.

use super::*;
use crate::controller::{GameRefusal, Reset};
use crate::engine::Illegal;
use crate::engine::tests::moves;
use crate::learn::{Lesson, LessonCommand, Phase};

const X_WINS: &str = "14253";
const O_WINS: &str = "142596";
const UNDO: Command = Command::Game(GameCommand::Undo);

impl Record {
    #[track_caller]
    pub(super) fn does(&mut self, command: Command) -> &mut Self {
        self.apply(command).unwrap();
        self
    }

    fn names(&mut self, mark: Mark, name: &str) -> &mut Self {
        self.does(Command::SeatByName(Seat::Friend(mark), Name::new(name)))
    }

    fn pairs(&mut self, x: &str, o: &str) -> &mut Self {
        self.names(Mark::X, x).names(Mark::O, o)
    }

    fn begins(&mut self, opponent: Opponent) -> &mut Self {
        self.does(Command::Game(GameCommand::New(against(opponent))))
    }

    fn plays(&mut self, digits: &str) -> &mut Self {
        for square in moves(digits) {
            self.does(Command::Game(GameCommand::Play(square)));
        }
        self
    }

    /// Plays the computer to the end, with the best moves or the worst.
    fn plays_out(&mut self, is_best: bool) -> &mut Self {
        for _ in 0..5 {
            if let Some(square) = chosen_move(self.game(), is_best) {
                self.does(Command::Game(GameCommand::Play(square)));
                self.apply(Command::MoveComputer).ok();
            }
        }
        self
    }

    pub(super) fn answers(&mut self, is_right: bool) -> &mut Self {
        let square = chosen_move(self.lesson_run().unwrap().attempt().game(), is_right);
        self.does(Command::Lesson(LessonCommand::Play(square.unwrap())))
    }

    fn wins(&self) -> [u64; 2] {
        Mark::BOTH.map(|it| self.open.controller.score().wins(it))
    }

    fn trophies(&self) -> usize {
        self.seated(Seat::Friend(Mark::X)).trophy_count()
    }
}

#[test]
fn undo_does_not_bring_back_a_cleared_trophy() {
    let mut record = fresh();
    assert!((0..20).any(|_| record.begins(Opponent::Easy).plays_out(true).trophies() == 1));
    record
        .does(Command::StartAgain(PlayerId::GUEST))
        .begins(Opponent::Easy)
        .does(UNDO);
    assert!(record.game().is_over());
    assert_eq!((record.trophies(), record.missed_trophy()), (0, None));
}

#[test]
fn outcomes_count_as_help_in_the_game_that_a_reset_begins() {
    let mut record = fresh();
    record.begins(Opponent::Perfect).plays_out(false);
    record
        .does(Command::SwitchOutcomes)
        .does(Command::Reset(Reset::ThisScore));
    record.does(Command::SwitchOutcomes).plays_out(true);
    assert_eq!(
        (record.trophies(), record.missed_trophy()),
        (0, Some(Trophy::Perfect))
    );
}

#[test]
fn undo_does_not_reach_the_game_of_someone_who_has_left_their_seat() {
    let mut record = fresh();
    record
        .pairs("Ada", "Ben")
        .begins(Opponent::Friend)
        .plays(O_WINS);
    record.begins(Opponent::Easy).plays("5");
    record
        .names(Mark::O, "Cara")
        .does(Command::Continue)
        .does(UNDO);
    assert!(!record.open.controller.can_undo());
    assert_eq!(record.apply(UNDO), Err(GameRefusal::NothingToUndo.into()));
    assert_eq!(
        record.names(Mark::O, "Ben").begins(Opponent::Friend).wins(),
        [0, 1]
    );
}

#[test]
fn the_next_player_cannot_undo_the_last_ones_point() {
    let mut record = fresh();
    record
        .names(Mark::X, "Ada")
        .begins(Opponent::Friend)
        .plays(X_WINS)
        .names(Mark::X, "Ben");
    assert_eq!(record.apply(UNDO), Err(Refusal::NotOffered));
    assert!(!record.begins(Opponent::Friend).open.controller.can_undo());
}

#[test]
fn the_guests_wins_go_with_them_when_they_are_named_on_the_other_seat() {
    let mut record = fresh();
    record
        .pairs("", "Ben")
        .begins(Opponent::Friend)
        .plays(X_WINS);
    assert_eq!(
        record.pairs("Ben", "").begins(Opponent::Friend).wins(),
        [0, 1]
    );
    let mut renamed = record.clone();
    assert_eq!(
        record.names(Mark::O, "Ada").begins(Opponent::Friend).wins(),
        [0, 1]
    );

    renamed
        .plays(O_WINS)
        .does(Command::Rename(PlayerId::GUEST, Name::new("Ada")));
    assert_eq!(
        renamed.pairs("Ada", "Ben").begins(Opponent::Friend).wins(),
        [2, 0]
    );
}

#[test]
fn two_friends_keep_their_score_whichever_is_named_first() {
    for first in Mark::BOTH {
        let mut record = fresh();
        record
            .plays(X_WINS)
            .names(first, "Ada")
            .names(first.other(), "Ben");
        assert_eq!(record.begins(Opponent::Friend).wins(), [1, 0]);
    }
}

#[test]
fn wins_follow_a_pair_when_they_change_seats() {
    let mut record = fresh();
    for ([x, o], wins) in [
        (["Ada", "Ben"], [1, 0]),
        (["BEN", " ada"], [1, 1]),
        (["Ada", "Ben"], [2, 1]),
    ] {
        assert_eq!(
            record
                .pairs(x, o)
                .begins(Opponent::Friend)
                .plays(X_WINS)
                .wins(),
            wins
        );
    }
}

#[test]
fn a_hint_or_a_wrong_move_counts_although_the_pupil_leaves_the_puzzle() {
    for is_hint in [true, false] {
        let mut record = fresh();
        record.does(Command::OpenLesson(Lesson::Traps));
        if is_hint {
            record.does(Command::Lesson(LessonCommand::Hint));
        } else {
            record.answers(false);
        }
        record.does(Command::OpenLesson(Lesson::Traps));
        // It comes back last, and its star stays hollow until then.
        for solved in 1..=3 {
            let stars = record.answers(true).progress().stars(Lesson::Traps);
            assert_eq!((stars.solved, stars.helped), (solved, 1));
            record.does(Command::NextPuzzle);
        }
    }
}

#[test]
fn a_refused_square_leaves_the_wrong_move_on_the_board() {
    let mut record = fresh();
    record.does(Command::OpenLesson(Lesson::Win));
    let taken = record
        .lesson_run()
        .unwrap()
        .attempt()
        .game()
        .position()
        .last_move()
        .unwrap();
    let before = record.answers(false).clone();
    assert!(
        record
            .apply(Command::Lesson(LessonCommand::Play(taken)))
            .is_err()
    );
    assert_eq!(record.lesson_run().unwrap().attempt().phase(), Phase::Wrong);
    assert_eq!(record, before);
}

#[test]
fn an_id_of_nobody_is_not_the_guest() {
    let nobody = PlayerId(7);
    for command in [
        Command::Seat(Seat::Friend(Mark::X), nobody),
        Command::Rename(nobody, Name::new("Ada")),
        Command::StartAgain(nobody),
        Command::Remove(nobody),
    ] {
        assert_eq!(fresh().apply(command), Err(Refusal::NotOffered));
    }
}

#[test]
fn the_next_puzzle_comes_only_after_a_solved_one_and_the_last_wins_the_trophy_once() {
    let mut record = fresh();
    assert_eq!(record.apply(Command::NextPuzzle), Err(Refusal::NotOffered));
    for expected in [&[Trophy::Exam][..], &[]] {
        let mut trophies = Vec::new();
        record.does(Command::OpenLesson(Lesson::Exam));
        for game in 1..=5 {
            while !record.lesson_run().unwrap().attempt().is_done() {
                assert_eq!(record.apply(Command::NextPuzzle), Err(Refusal::NotOffered));
                let square = chosen_move(record.lesson_run().unwrap().attempt().game(), true);
                let answer = Command::Lesson(LessonCommand::Play(square.unwrap()));
                trophies.extend(record.apply(answer).unwrap().trophy());
                let reply = record.apply(Command::MoveComputerInLesson);
                trophies.extend(reply.ok().and_then(|it| it.trophy()));
            }
            assert_eq!(record.apply(Command::NextPuzzle).is_ok(), game < 5);
        }
        assert_eq!(trophies, expected);
    }
}

#[test]
fn a_command_gives_an_event_or_a_refusal() {
    let mut record = Record::new(Class::default(), 1);
    let centre = Command::Game(GameCommand::Play(Square::CENTRE));
    assert_eq!(
        record.apply(centre.clone()),
        Ok(Event::Game(GameEvent::Played, None))
    );
    let taken = GameRefusal::Illegal(Illegal::Taken(Square::CENTRE));
    assert_eq!(record.apply(centre), Err(Refusal::Game(taken)));
    assert_eq!(record.game().position().turn(), Some(Mark::O));
}

#[test]
fn a_hint_stays_until_the_board_changes_or_a_game_begins() {
    let mut record = fresh();
    record.names(Mark::X, "Ada").does(Command::Hint);
    assert!(record.does(Command::SwitchOutcomes).hint().is_some());
    assert_eq!(record.begins(Opponent::Friend).hint(), None);
    record.plays("5").does(Command::Hint);
    assert_eq!(record.does(Command::Remove(PlayerId(1))).hint(), None);
}

#[test]
fn a_lesson_ends_when_the_solo_player_changes_unless_it_is_handed_to_the_next_pupil_who_is_due() {
    let mut record = fresh();
    record.does(add_class(None, &["Di", "Cy", "Ben", "Ada"]));
    let [di, cy, ben, ada] = [1, 2, 3, 4].map(PlayerId);
    record
        .does(Command::SetAway(di, true))
        .does(Command::OpenLesson(Lesson::FirstAnswer));
    assert!(
        record
            .does(Command::Seat(Seat::Friend(Mark::O), cy))
            .lesson_run()
            .is_some()
    );
    assert!(
        record
            .does(Command::Seat(Seat::Friend(Mark::X), ben))
            .lesson_run()
            .is_none()
    );

    record.does(Command::OpenLesson(Lesson::FirstAnswer));
    for next in [Some(cy), Some(ada), None] {
        record.answers(true).does(Command::NextPuzzle).answers(true);
        assert_eq!(record.apply(Command::NextPupil), Err(Refusal::NotOffered));
        assert_eq!(
            record.does(Command::NextPuzzle).answers(true).next_pupil(),
            next
        );
        if let Some(next) = next {
            assert_eq!(
                record.does(Command::NextPupil).controller().solo_player(),
                next
            );
        }
    }
}

#[test]
fn each_next_pupil_gets_puzzles_of_their_own() {
    let mut record = fresh();
    record.does(add_class(None, &["Ada", "Ben", "Cy"]));
    record
        .names(Mark::X, "Ada")
        .does(Command::OpenLesson(Lesson::Win));
    let mut dealt = Vec::new();
    for _pupil in 0..3 {
        let mut boards = Vec::new();
        for _puzzle in 0..5 {
            boards.push(record.lesson_run().unwrap().attempt().game().position());
            record.answers(true).apply(Command::NextPuzzle).ok();
        }
        assert!(!dealt.contains(&boards));
        dealt.push(boards);
        record.apply(Command::NextPupil).ok();
    }
    assert_eq!(record.solo_player().name.typed(), "Cy");
}

#[test]
fn outcomes_that_are_switched_on_in_a_review_end_with_it_and_off_holds_for_the_game() {
    let mut record = fresh();
    assert_eq!(
        record.apply(Command::Review),
        Err(GameRefusal::NotOver.into())
    );
    record.plays(X_WINS).does(Command::Review);
    assert_eq!(
        record.does(Command::SwitchOutcomesInReview).outcomes(),
        Outcomes::OnInReview
    );
    assert!(!record.shows_outcomes());
    assert_eq!(record.does(Command::Review).outcomes(), Outcomes::Off);

    record
        .does(Command::SwitchOutcomesInReview)
        .does(Command::SwitchOutcomes);
    assert_eq!(record.does(Command::Review).outcomes(), Outcomes::On);
    assert_eq!(
        record.does(Command::SwitchOutcomesInReview).outcomes(),
        Outcomes::Off
    );
}

#[test]
fn a_save_with_one_name_on_both_seats_opens_so_and_continue_never_makes_one() {
    let mut saved = fresh().names(Mark::X, "Ada").snapshot();
    let ada = saved.seats().x;
    saved.controller.seat_friends(Seats { x: ada, o: ada });
    assert_eq!(
        property::restarted(&Record::new(saved.clone(), 1)).seats(),
        saved.seats()
    );

    let mut record = fresh();
    let seats = record.pairs("Ada", "Ben").seats();
    record
        .begins(Opponent::Easy)
        .plays("5")
        .does(Command::SwapSeats);
    assert_eq!(record.does(Command::Continue).seats(), seats.swapped());
}

#[test]
fn continue_seats_both_friends_again() {
    let mut record = fresh();
    let seats = record.pairs("Ada", "Ben").seats();
    record.begins(Opponent::Friend).plays("5").pairs("Cy", "Di");
    assert_eq!(record.does(Command::Continue).seats(), seats);
}

#[test]
fn a_name_on_the_guests_seat_takes_no_game_of_two_others() {
    let mut record = fresh();
    record
        .pairs("Ada", "Ben")
        .begins(Opponent::Friend)
        .plays(X_WINS);
    record.pairs("", "Ben").names(Mark::X, "Cy");
    assert_eq!(
        record.pairs("Ada", "Ben").begins(Opponent::Friend).wins(),
        [1, 0]
    );
}

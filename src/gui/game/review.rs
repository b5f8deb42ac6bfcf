//! A finished game or match, move by move.

use egui::{FocusDirection, Id, Ui};

use super::board_page::{BoardPage, LEAST_BOARD};
use super::scoreboard::{self, Scoreboard};
use super::{board, playing};
use crate::controller::{Game, GameCommand, GameRefusal, Lineup, Score, Seats};
use crate::engine::{Illegal, Mark};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Go, Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::{Button, Look};
use crate::gui::widgets::icon::Glyph;
use crate::record::{Command, Outcomes, Refusal};
use crate::strategy::{Picture, review};
use crate::wording::{KeyName, Words, say};

pub struct Review {
    game: Game,
    /// How many moves are on the board.
    step: usize,
    of: Subject,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// The record's game.
    Game,
    /// A tournament's match, which has its own players and leaves the game's outcomes alone.
    Match { seats: Seats, shows_outcomes: bool },
}

impl Review {
    pub fn of_game(model: &mut Model) -> Reaction {
        match model.record.apply(Command::Review) {
            Ok(_) => Self::open(model.record.game().clone(), Subject::Game, &model.words()),
            Err(refusal) => validation::refuse(&refusal, model),
        }
    }

    pub fn of_match(seats: Seats, game: Game, model: &Model) -> Reaction {
        let shows_outcomes = false;
        Self::open(
            game,
            Subject::Match {
                seats,
                shows_outcomes,
            },
            &model.words_for(Lineup::Friends(seats)),
        )
    }

    /// A review begins at the first mistake that a person made, or else at the end.
    fn open(game: Game, of: Subject, words: &Words) -> Reaction {
        let (history, setup) = (game.history(), game.setup());
        let first = review::mistakes(history).find(|(_, mistake)| !setup.is_computer(mistake.by));
        let step = first.map_or(game.cursor(), |(step, _)| step);
        let [x, o] = Mark::BOTH.map(|it| words.mistakes_of(setup, it, review::count(history, it)));
        let summary = words.sentences([x, o, say!(words, "review-how")]);
        Reaction::open(Self { game, step, of }).saying(Message::spoken(summary))
    }

    fn words(&self, model: &Model) -> Words {
        match self.of {
            Subject::Game => model.words(),
            Subject::Match { seats, .. } => model.words_for(Lineup::Friends(seats)),
        }
    }

    fn score(&self, model: &Model) -> Option<Score> {
        (self.of == Subject::Game).then(|| model.record.controller().score())
    }

    fn shows_outcomes(&self, model: &Model) -> bool {
        match self.of {
            Subject::Game => model.record.outcomes() != Outcomes::Off,
            Subject::Match { shows_outcomes, .. } => shows_outcomes,
        }
    }

    fn go_to(&mut self, step: usize) -> Reaction {
        self.step = step;
        Reaction::tell_status()
    }

    fn go_back(&mut self) -> Reaction {
        self.go_to(self.step.saturating_sub(1))
    }

    fn go_on(&mut self, model: &Model) -> Reaction {
        if self.step == self.game.cursor() {
            return Reaction::say(Message::new(say!(model.words(), "review-end")));
        }
        self.go_to(self.step + 1)
    }

    fn switch_outcomes(&mut self, model: &mut Model) -> Reaction {
        if let Subject::Match { shows_outcomes, .. } = &mut self.of {
            *shows_outcomes = !*shows_outcomes;
        } else if let Err(refusal) = model.record.apply(Command::SwitchOutcomesInReview) {
            return validation::refuse(&refusal, model);
        }
        let switched = model.words().outcomes_switched(self.shows_outcomes(model));
        Reaction::say(Message::spoken(switched))
    }

    fn read_out(&self, model: &Model) -> Reaction {
        let words = &self.words(model);
        let position = self.game.history()[self.step];
        let turn = words.reviewed(self.game.setup(), position);
        playing::read_out_game(position, &turn, self.score(model), words)
    }

    /// Leaves the review, and gives the game a command.
    fn leave(command: GameCommand, model: &mut Model) -> Reaction {
        match model.record.apply(Command::Game(command)) {
            Ok(event) => Reaction {
                go: Go::Back(1),
                ..playing::report(&event, model)
            },
            Err(Refusal::Game(refusal)) => Self::refuse(refusal, model),
            Err(refusal) => validation::refuse(&refusal, model),
        }
    }

    fn refuse(refusal: GameRefusal, model: &Model) -> Reaction {
        let words = &model.words();
        let why = words.refusal(refusal, model.record.game());
        Reaction::refuse(words.sentences([why, say!(words, "review-how")]))
    }
}

impl Screen for Review {
    fn title(&self, model: &Model) -> String {
        say!(model.words(), "review")
    }

    fn status(&self, _focus: Option<Id>, model: &Model) -> Status {
        let words = &self.words(model);
        let game = &self.game;
        let history = game.history();
        let mut parts = vec![words.reviewed(game.setup(), history[self.step])];
        parts.extend(review::mistake(history, self.step).map(|mistake| words.mistake(mistake)));
        if self.step == game.cursor() && review::mistakes(history).next().is_none() {
            parts.push(say!(words, "praise"));
        }
        Status {
            text: words.sentences(parts),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Id {
        Button::next_move(&model.words()).id
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        Some(self.go_on(model))
    }

    fn takes_enter_from(&self, button: Id, _model: &Model) -> bool {
        board::is_a_square(button)
    }

    fn on_key(&mut self, press: &Press, _focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        let again = GameCommand::New(self.game.setup());
        let can_leave = self.of == Subject::Game;
        Some(match *press {
            Press::Digit(_) => Self::refuse(GameRefusal::Illegal(Illegal::GameOver), model),
            Press::Move(FocusDirection::Left) => self.go_back(),
            Press::Move(FocusDirection::Right) => self.go_on(model),
            // These two are Home and End.
            Press::Scroll(pages, _) if pages < -1.0 => self.go_to(1),
            Press::Scroll(pages, _) if pages > 1.0 => self.go_to(self.game.cursor()),
            Press::Shortcut(Shortcut::Undo, _) if can_leave => {
                Self::leave(GameCommand::Undo, model)
            }
            Press::Shortcut(Shortcut::Redo, _) if can_leave => {
                Self::leave(GameCommand::Redo, model)
            }
            Press::Shortcut(Shortcut::NewGame, _) if can_leave => Self::leave(again, model),
            Press::Shortcut(Shortcut::Outcomes, _) => self.switch_outcomes(model),
            Press::Shortcut(Shortcut::ReadBoard, _) => self.read_out(model),
            _ => return None,
        })
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        let words = &self.words(model);
        words.sentences([words.does_nothing(key), say!(words, "review-how")])
    }

    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let words = &self.words(model);
        let game = &self.game;
        let previous = Button::new(say!(words, "previous-move"))
            .icon(Glyph::ChevronLeft)
            .idle(self.step == 0, words);
        let next = Button::next_move(words).idle(self.step == game.cursor(), words);
        let try_again = Button::try_again(words);
        let outcomes = Button::for_shortcut(Shortcut::Outcomes, words)
            .look(Look::Toggle(self.shows_outcomes(model)));
        let back = Button::back(words);
        let mut rows = [vec![&previous, &next], vec![&outcomes, &back]];
        if self.of == Subject::Game {
            rows[1].insert(0, &try_again);
        }
        let scoreboard = Scoreboard {
            game,
            score: self.score(model),
            place_in_round: None,
            review: Some(self.step),
            reset: None,
            words,
        };
        let mut picture = Picture::reviewed(game.history(), self.step, self.shows_outcomes(model));
        picture.finish = game.finish();
        let page = BoardPage {
            picture: &picture,
            rows: &rows,
            header_height: scoreboard::HEIGHT,
            least_board: LEAST_BOARD,
        };
        let mut clicked_move = None;
        let square = page.show(ui, words, |ui| clicked_move = scoreboard.show(ui));

        if square.is_some() {
            Some(Self::refuse(GameRefusal::Illegal(Illegal::GameOver), model))
        } else if let Some(step) = clicked_move {
            Some(self.go_to(step))
        } else if previous.clicked() {
            Some(self.go_back())
        } else if next.clicked() {
            Some(self.go_on(model))
        } else if try_again.clicked() {
            Some(Self::leave(GameCommand::Retry(self.step), model))
        } else if outcomes.clicked() {
            Some(self.switch_outcomes(model))
        } else {
            back.clicked().then(Reaction::back)
        }
    }
}

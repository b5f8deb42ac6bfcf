//! A tournament's match on the board. It has no help, no score and no second game.

use egui::{Id, Ui};

use crate::controller::{Game, GameRefusal, Lineup, Move, PlayerId};
use crate::engine::{Mark, Square};
use crate::gui::game::game_page::{self, GamePage};
use crate::gui::game::review::Review;
use crate::gui::game::scoreboard::Scoreboard;
use crate::gui::game::{board, playing};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::record::{Command, Event, Refusal, TournamentCommand};
use crate::strategy::Picture;
use crate::tournament::{MatchId, Tournament};
use crate::wording::{KeyName, Words, say};

pub struct MatchGame {
    id: MatchId,
}

impl MatchGame {
    pub fn open(id: MatchId, model: &mut Model) -> Reaction {
        model.notices.begin_game();
        let screen = Self { id };
        let introduction = screen.introduction(model);
        Reaction::open(screen).saying(introduction)
    }

    fn game(&self, model: &Model) -> Game {
        let game = |it: &Tournament| Some(it.get(self.id)?.game(it.rules));
        model.record.tournament().and_then(game).unwrap_or_default()
    }

    /// These words have the names of the match's two players, whoever has the seats.
    fn words(&self, model: &Model) -> Words {
        model.words_for(Lineup::Friends(self.id.seats))
    }

    /// `Round 3, match 1 of 15`
    fn place_in_round(&self, model: &Model) -> String {
        let place = |it: &Tournament| model.words().place_in_round(self.id, it);
        model.record.tournament().map(place).unwrap_or_default()
    }

    /// Tells a screen reader what the page shows: the round, and both players.
    fn introduction(&self, model: &Model) -> Message {
        let words = self.words(model);
        let [x, o] = Mark::BOTH.map(|it| words.seated(it));
        Message::spoken(words.sentences([words.stop(&self.place_in_round(model)), x, o]))
    }

    fn make(&self, step: Move, model: &mut Model) -> Reaction {
        match model
            .record
            .apply(Command::Tournament(TournamentCommand::Move(self.id, step)))
        {
            Ok(Event::Match(change))
                if model
                    .record
                    .tournament()
                    .is_some_and(|it| it.get(self.id).is_some()) =>
            {
                playing::changed(change, &self.game(model), None, &self.words(model))
            }
            // Undo has taken back the result of someone who is away, and so the match is gone.
            Ok(_) => Reaction::back(),
            Err(Refusal::Game(why)) => self.refuse(why, model),
            Err(refusal) => validation::refuse(&refusal, model),
        }
    }

    /// The validation message is about this board, and not the game's.
    fn refuse(&self, why: GameRefusal, model: &Model) -> Reaction {
        Reaction::refusing(validation::refused_move(
            why,
            &self.game(model),
            &self.words(model),
        ))
    }

    fn call_off(&mut self, absent: PlayerId, model: &mut Model) -> Reaction {
        if let Err(refusal) = model
            .record
            .apply(Command::Tournament(TournamentCommand::CallOff(
                self.id, absent,
            )))
        {
            return validation::refuse(&refusal, model);
        }
        let words = &model.words();
        let name = words.person(&model.record.roster()[absent].name);
        self.go_on(model)
            .adding(&say!(words, "is-away", name = name), words)
    }

    fn review(&self, model: &Model) -> Reaction {
        match self.game(model) {
            game if game.is_over() => Review::of_match(self.id.seats, game, model),
            _ => self.refuse(GameRefusal::NotOver, model),
        }
    }

    fn read_out(&self, model: &Model) -> Reaction {
        let (game, words) = (self.game(model), self.words(model));
        let place = words.stop(&self.place_in_round(model));
        playing::read_out(game.position(), &words.turn(&game), [&place, ""], &words)
    }

    /// Puts the next match on the board, or goes back to the tournament if there is none.
    fn go_on(&mut self, model: &Model) -> Reaction {
        let Some(next) = next_match(model) else {
            return Reaction::back();
        };
        self.id = next;
        Reaction::say(self.introduction(model))
    }
}

fn next_match(model: &Model) -> Option<MatchId> {
    model.record.tournament()?.next_match()
}

/// The highlighted button of a match that is over.
fn onward_button(model: &Model) -> Button {
    match next_match(model) {
        Some(_) => Button::next_match(&model.words()).primary(true),
        None => Button::tournament(&model.words()).primary(true),
    }
}

impl Screen for MatchGame {
    fn show(&mut self, ui: &mut Ui, model: &mut Model) -> Option<Reaction> {
        let (game, words) = (&self.game(model), &self.words(model));
        // Each id names the player, so that a double click can't also mark someone in the next match.
        let [x_is_away, o_is_away] = Mark::BOTH.map(|mark| {
            let id = Id::unique(("away", self.id.seats.of(mark)));
            Button::is_away(mark, words)
                .id(id)
                .idle(game.cursor() > 0, words)
        });
        let onward = onward_button(model);
        let review = Button::for_shortcut(Shortcut::Review, words).idle(!game.is_over(), words);
        let back = Button::back(words);
        let mut second_row = vec![&review, &back];
        if game.is_over() {
            second_row.insert(0, &onward);
        }
        let page = GamePage {
            scoreboard: Scoreboard {
                game,
                score: None,
                place_in_round: Some(self.place_in_round(model)),
                review: None,
                reset: None,
                words,
            },
            picture: Picture::of(game.position()),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            after_redo: [&x_is_away, &o_is_away],
            second_row,
        };

        if let Some(step) = page.show(ui, model) {
            Some(self.make(step, model))
        } else if x_is_away.clicked() {
            Some(self.call_off(self.id.seats.x, model))
        } else if o_is_away.clicked() {
            Some(self.call_off(self.id.seats.o, model))
        } else if onward.clicked() {
            Some(self.go_on(model))
        } else if review.clicked() {
            Some(self.review(model))
        } else {
            back.clicked().then(Reaction::back)
        }
    }

    fn on_key(&mut self, press: &Press, _focus: Option<Id>, model: &mut Model) -> Option<Reaction> {
        if let Some(step) = game_page::move_for_key(press, model) {
            return Some(self.make(step, model));
        }
        match press {
            Press::Shortcut(Shortcut::Hint | Shortcut::Outcomes, _) => {
                Some(Reaction::refuse(say!(model.words(), "no-help-in-match")))
            }
            Press::Shortcut(Shortcut::Review, _) => Some(self.review(model)),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(self.read_out(model)),
            _ => None,
        }
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        validation::invalid_key(key, &self.game(model), &self.words(model))
    }

    fn on_enter(&mut self, model: &mut Model) -> Option<Reaction> {
        self.game(model).is_over().then(|| self.go_on(model))
    }

    fn takes_enter_from(&self, button: Id, model: &Model) -> bool {
        board::is_a_square(button) && self.game(model).is_over()
    }

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "game")
    }

    fn status(&self, focus: Option<Id>, model: &Model) -> Status {
        let (game, words) = (&self.game(model), &self.words(model));
        let mut status = playing::status(game, None, model, words);
        if let Some(tournament) = model.record.tournament().filter(|_| game.is_over()) {
            let roster = model.record.roster();
            let next = words
                .winners(tournament, roster)
                .unwrap_or_else(|| words.outlook(tournament, roster));
            status.text = words.sentences([status.text, next]);
            if focus.is_none_or(|it| it == onward_button(model).id) {
                status.prompt = if tournament.next_match().is_some() {
                    say!(words, "enter-next-match")
                } else {
                    say!(words, "enter-goes-on")
                };
            }
        }
        status
    }

    fn first_focus(&self, _model: &Model) -> Id {
        board::id(Square::CENTRE)
    }
}

//! A tournament's match on the board. It has no help, no score and no second game.

use egui::Ui;

use crate::controller::{Game, GameRefusal, PlayerId};
use crate::engine::{Mark, Square};
use crate::gui::game::board_page::{BoardPage, LEAST_BOARD};
use crate::gui::game::playing;
use crate::gui::game::review::Review;
use crate::gui::game::scoreboard::{self, Scoreboard};
use crate::gui::input::{Press, Shortcut};
use crate::gui::model::Model;
use crate::gui::screen::message::Message;
use crate::gui::screen::status::Status;
use crate::gui::screen::{Reaction, Screen};
use crate::gui::validation;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::row::Row;
use crate::record::{Command, Event, Move, Refusal, TournamentCommand};
use crate::strategy::Picture;
use crate::tournament::{MatchId, Tournament};
use crate::wording::{KeyName, Words, say};

pub struct MatchGame {
    id: MatchId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Move),
    /// Names the player and not the seat, so that a double click can't also mark the next one.
    Away(PlayerId),
    /// The key for a hint or for the outcomes.
    AskForHelp,
    Review,
    ReadBoard,
    NextMatch,
    Tournament,
    Back,
}

fn play(square: Square) -> Action {
    Action::Move(Move::Play(square))
}

/// A match as it stands.
struct View<'a> {
    tournament: &'a Tournament,
    game: Game,
    /// These have the names of the match's two, whoever has the seats.
    words: Words,
}

impl View<'_> {
    /// The highlighted button, once the match is over.
    fn main_action(&self) -> Option<Action> {
        let next = self
            .tournament
            .next_match()
            .map_or(Action::Tournament, |_| Action::NextMatch);
        self.game.is_over().then_some(next)
    }
}

impl MatchGame {
    pub fn open(id: MatchId, model: &mut Model) -> Reaction {
        model.notices.begin_game();
        let screen = Self { id };
        let introduction = screen.introduction(model);
        Reaction::open(screen).saying(introduction)
    }

    fn view<'a>(&self, model: &'a Model) -> Option<View<'a>> {
        let tournament = model.record.tournament()?;
        Some(View {
            tournament,
            game: tournament.get(self.id)?.game(tournament.rules),
            words: model.words_for(crate::controller::Lineup::Friends(self.id.seats)),
        })
    }

    /// Tells a screen reader what the page shows: the round, and both players.
    fn introduction(&self, model: &Model) -> Message {
        let tell = |View {
                        tournament, words, ..
                    }: View<'_>| {
            let [x, o] = Mark::BOTH.map(|it| words.seated(it));
            words.sentences([words.stop(&words.place_in_round(self.id, tournament)), x, o])
        };
        Message::spoken(self.view(model).map(tell).unwrap_or_default())
    }

    /// Puts the next match on the board, or goes back if there is none.
    fn go_on(&mut self, model: &Model) -> Reaction {
        let Some(next) = model.record.tournament().and_then(Tournament::next_match) else {
            return Reaction::back();
        };
        self.id = next;
        Reaction::say(self.introduction(model))
    }

    fn attempt(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        let View {
            tournament,
            game,
            words,
        } = self.view(model).ok_or(Refusal::NotOffered)?;
        Ok(match action {
            Action::Move(step) => {
                let event = model
                    .record
                    .apply(Command::Tournament(TournamentCommand::Move(self.id, step)))?;
                match (event, self.view(model)) {
                    (Event::Match(change), Some(now)) => {
                        playing::changed(change, &now.game, None, &words)
                    }
                    _ => Reaction::back(),
                }
            }
            Action::Away(absent) => {
                model
                    .record
                    .apply(Command::Tournament(TournamentCommand::CallOff(
                        self.id, absent,
                    )))?;
                let name = words.person(&model.record.roster()[absent].name);
                self.go_on(model)
                    .adding(&say!(words, "is-away", name = name), &words)
            }
            Action::AskForHelp => Reaction::refuse(say!(words, "no-help-in-match")),
            Action::Review if game.is_over() => Review::of_match(self.id.seats, game, model),
            Action::Review => return Err(GameRefusal::NotOver.into()),
            Action::ReadBoard => {
                let place = words.stop(&words.place_in_round(self.id, tournament));
                playing::read_out(game.position(), &words.turn(&game), [&place, ""], &words)
            }
            Action::NextMatch => self.go_on(model),
            Action::Tournament | Action::Back => Reaction::back(),
        })
    }

    /// No button moves under `Next match`, where a second click would land.
    fn buttons(&self, view: &View<'_>) -> [Row<Action>; 2] {
        let View { game, words, .. } = view;
        let undo = Button::for_shortcut(Action::Move(Move::Undo), Shortcut::Undo, words);
        let redo = Button::for_shortcut(Action::Move(Move::Redo), Shortcut::Redo, words);
        let mut first = vec![
            undo.idle(!game.can_undo(), words),
            redo.idle(!game.can_redo(), words),
        ];
        for mark in Mark::BOTH {
            let away = Button::is_away(Action::Away(self.id.seats.of(mark)), mark, words);
            first.push(away.idle(game.cursor() > 0, words));
        }
        let review = Button::for_shortcut(Action::Review, Shortcut::Review, words);
        let mut second = vec![
            review.idle(!game.is_over(), words),
            Button::back(Action::Back, words),
        ];
        match view.main_action() {
            Some(Action::NextMatch) => second.insert(
                0,
                Button::next_match(Action::NextMatch, words).primary(true),
            ),
            Some(action) => second.insert(0, Button::tournament(action, words).primary(true)),
            None => {}
        }
        [first, second]
    }
}

impl Screen for MatchGame {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "game")
    }

    fn status(&self, enter: Option<Action>, model: &Model) -> Status {
        let Some(View {
            tournament,
            game,
            words,
        }) = &self.view(model)
        else {
            return Status::default();
        };
        let mut status = Status {
            notice: model.notices.fresh(words),
            text: words.turn_in_full(game),
            ..Status::default()
        };
        if let Some(ending) = game.position().ending() {
            let roster = model.record.roster();
            let mood = playing::mood(ending, game, None);
            status.headline = Some((words.result(game.setup(), ending), mood));
            let next = words
                .winners(tournament, roster)
                .unwrap_or_else(|| words.outlook(tournament, roster));
            status.text = words.sentences([words.cause_of_result(game.setup(), ending), next]);
            status.prompt = match enter {
                Some(Action::NextMatch) => say!(words, "enter-next-match"),
                Some(Action::Tournament) => say!(words, "enter-goes-on"),
                _ => String::new(),
            };
            status.mouse_prompt = Some(String::new());
        }
        status
    }

    fn first_focus(&self, _model: &Model) -> Action {
        play(Square::CENTRE)
    }

    fn on_enter(&self, focused: Option<Action>, model: &Model) -> Option<Action> {
        match focused {
            None | Some(Action::Move(Move::Play(_))) => self.view(model)?.main_action().or(focused),
            _ => focused,
        }
    }

    fn on_key(&self, press: &Press, _focused: Option<Action>, model: &Model) -> Option<Action> {
        match *press {
            Press::Digit(digit) => model.settings.numbering.square(digit).map(play),
            Press::Shortcut(Shortcut::Undo, _) => Some(Action::Move(Move::Undo)),
            Press::Shortcut(Shortcut::Redo, _) => Some(Action::Move(Move::Redo)),
            Press::Shortcut(Shortcut::Hint | Shortcut::Outcomes, _) => Some(Action::AskForHelp),
            Press::Shortcut(Shortcut::Review, _) => Some(Action::Review),
            Press::Shortcut(Shortcut::ReadBoard, _) => Some(Action::ReadBoard),
            _ => None,
        }
    }

    fn invalid_key(&self, key: &KeyName, model: &Model) -> String {
        let message = |it: View<'_>| validation::invalid_key(key, &it.game, &it.words);
        self.view(model).map(message).unwrap_or_default()
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Result<Reaction, Refusal> {
        match (self.attempt(action, model), self.view(model)) {
            // The message is about this board, and not the game's.
            (Err(Refusal::Game(why)), Some(view)) => Ok(Reaction::refusing(
                validation::refused_move(why, &view.game, &view.words),
            )),
            (other, _) => other,
        }
    }

    fn show(&self, ui: &mut Ui, model: &Model) -> Option<Action> {
        let view = self.view(model)?;
        let View {
            tournament,
            game,
            words,
        } = &view;
        let scoreboard = Scoreboard {
            game,
            score: None,
            place_in_round: Some(words.place_in_round(self.id, tournament)),
            review: None,
            reset: None,
            words,
        };
        let mut picture = Picture::of(game.position());
        picture.blamed = model.message.blames;
        picture.invites = game.position().turn();
        let page = BoardPage {
            picture: &picture,
            play,
            rows: &self.buttons(&view),
            header_height: scoreboard::HEIGHT,
            least_board: LEAST_BOARD,
        };
        page.show(ui, words, |ui| scoreboard.show(ui))
    }
}

//! The players, and what happens in a game.

use super::{KeyName, Words};
use crate::controller::{Event, Game, Refusal, Setup};
use crate::engine::{Ending, Illegal, Mark, Position, Rules, Square};

/// How many moves before the limit of a long game the count begins.
const COUNTDOWN: u8 = 20;

impl Words {
    /// Whether a side is called "You": the person facing the computer, until they give a name.
    fn is_you(&self, setup: Setup, mark: Mark) -> bool {
        setup.is_computer(mark.other()) && self.names.of(mark).shown().is_none()
    }

    /// A side's name, as on its card.
    pub fn name(&self, setup: Setup, mark: Mark) -> String {
        match (self.names.of(mark).shown(), mark) {
            _ if setup.is_computer(mark) => self.text("computer"),
            _ if self.is_you(setup, mark) => self.text("you"),
            (Some(name), _) => name.into(),
            (None, Mark::X) => self.text("player-x"),
            (None, Mark::O) => self.text("player-o"),
        }
    }

    /// A side's name with its mark: `Ada (X)`.
    pub fn player(&self, setup: Setup, mark: Mark) -> String {
        say!(self, "player", name = self.name(setup, mark), mark = mark)
    }

    /// A message about a side, with any further arguments.
    pub(super) fn about(
        &self,
        id: &str,
        setup: Setup,
        mark: Mark,
        more: &super::Arguments<'_>,
    ) -> String {
        let (player, you) = (self.player(setup, mark), self.is_you(setup, mark));
        self.message(
            id,
            &[&[("player", &player as _), ("you", &you as _)], more].concat(),
        )
    }

    /// Whose turn it is, in a game that goes on.
    pub fn turn(&self, game: &Game) -> String {
        let id = match (game.position().plies(), game.is_computers_turn()) {
            (0, true) => "computer-starts",
            (0, false) => "starts",
            (_, true) => "thinking",
            (_, false) => "your-turn",
        };
        self.about(id, game.setup(), game.position().mover(), &[])
    }

    /// The board doesn't show which rules apply, so the unusual ones are recalled.
    pub fn reminder(&self, position: Position) -> String {
        match (position.rules(), position.vanishing(position.mover())) {
            (_, Some(square)) => say!(self, "your-mark-vanishes", square = square),
            (Rules::Classic, None) => String::new(),
            (Rules::Vanishing, None) if position.plies() > 1 => String::new(),
            (rules @ (Rules::Misere | Rules::Vanishing), None) => self.rules_in_short(rules),
        }
    }

    /// A warning, once the limit of a game that could go on for ever is near.
    pub fn limit(&self, position: Position) -> String {
        let rules = position.rules();
        if rules.marks_vanish() && position.turn().is_some() && position.plies_left() <= COUNTDOWN {
            let (number, limit) = (position.plies() + 1, rules.move_limit());
            say!(self, "move-of", number = number, limit = limit)
        } else {
            String::new()
        }
    }

    pub fn result(&self, setup: Setup, ending: Ending) -> String {
        match ending {
            Ending::Won(winner) => self.about("wins", setup, winner, &[]),
            Ending::Drawn => self.text("draw"),
        }
    }

    /// Why the game ended so, where the usual rules don't explain it.
    pub fn cause_of_result(&self, setup: Setup, ending: Ending) -> String {
        match ending {
            Ending::Won(winner) if setup.rules.line_loses() => {
                self.about("made-a-line", setup, winner.other(), &[])
            }
            Ending::Drawn if setup.rules.marks_vanish() => self.text("limit-reached"),
            Ending::Won(_) | Ending::Drawn => String::new(),
        }
    }

    /// The last move. A person knows who they are, so their move is told by its mark.
    pub fn played(&self, game: &Game) -> String {
        let mark = game.position().mover().other();
        let player = if game.setup().is_computer(mark) {
            self.player(game.setup(), mark)
        } else {
            mark.to_string()
        };
        let said = |square: Square| say!(self, "played", player = player, square = square);
        game.position().last_move().map(said).unwrap_or_default()
    }

    /// The move that led to a position, for a review.
    pub fn reviewed(&self, setup: Setup, position: Position) -> String {
        let (number, mark) = (position.plies(), position.mover().other());
        position.last_move().map_or_else(
            || self.text("review-empty"),
            |square| {
                let more = [("number", &number as _), ("square", &square as _)];
                self.about("review-move", setup, mark, &more)
            },
        )
    }

    /// The mark that the last move removed, if any.
    pub fn vanished(&self, game: &Game) -> String {
        let [.., before, _] = game.history() else {
            return String::new();
        };
        let mark = before.mover();
        let said = |square: Square| say!(self, "vanished", mark = mark, square = square);
        before.vanishing(mark).map(said).unwrap_or_default()
    }

    /// What a command did, where the board alone doesn't tell.
    pub fn event(&self, event: Event) -> String {
        self.text(match event {
            Event::Began | Event::Played | Event::Replied => return String::new(),
            Event::Undone => "undone",
            Event::Redone => "redone",
            Event::Retried => "retried",
            Event::BroughtBack => "brought-back",
        })
    }

    /// Why a command did nothing.
    pub fn refusal(&self, refusal: Refusal, game: &Game) -> String {
        self.text(match refusal {
            Refusal::Illegal(Illegal::Taken(square)) => {
                let position = game.position();
                let id = if position.vanishes_next(square) {
                    "taken-for-now"
                } else {
                    "taken"
                };
                return self.about(id, game.setup(), position.mover(), &[("square", &square)]);
            }
            Refusal::Illegal(Illegal::GameOver) => "game-over",
            Refusal::ComputersTurn => "computers-turn",
            Refusal::NotOver => "not-over",
            Refusal::NothingToUndo => "nothing-to-undo",
            Refusal::NothingToRedo => "nothing-to-redo",
        })
    }

    pub fn not_a_square(&self, key: &KeyName) -> String {
        say!(self, "not-a-square", key = self.key(key))
    }

    /// Tells the side to move which keys play.
    pub fn press_a_digit(&self, game: &Game) -> String {
        self.about("press-a-digit", game.setup(), game.position().mover(), &[])
    }
}

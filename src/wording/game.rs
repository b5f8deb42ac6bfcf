//! The players, and what happens in a game.

use super::{KeyName, Words, say};
use crate::controller::{First, Game, GameEvent, GameRefusal, Setup};
use crate::engine::{Ending, Illegal, Mark, Position, RuleSet, Square};

/// How many moves before the limit of a long game the count begins.
const COUNTDOWN: u8 = 20;

/// [`say`] for a message about a side, which may be called "you".
macro_rules! say_about {
    ($words:expr, $id:tt, $setup:expr, $mark:expr $(, $name:ident = $value:expr)*) => {
        say!(
            $words, $id, player = $words.player($setup, $mark), you = $words.is_you($setup, $mark)
            $(, $name = $value)*
        )
    };
}

impl Words {
    /// Whether a side is called "You": the person facing the computer, until they give a name.
    fn is_you(&self, setup: Setup, mark: Mark) -> bool {
        setup.is_computer(mark.other()) && self.names[mark as usize].shown().is_none()
    }

    /// A side's name, as on its card.
    pub fn name(&self, setup: Setup, mark: Mark) -> String {
        match self.names[mark as usize].shown() {
            _ if setup.is_computer(mark) => say!(self, "computer"),
            _ if self.is_you(setup, mark) => say!(self, "you"),
            Some(name) => name.into(),
            None => self.nameless(mark),
        }
    }

    pub fn nameless(&self, mark: Mark) -> String {
        match mark {
            Mark::X => say!(self, "player-x"),
            Mark::O => say!(self, "player-o"),
        }
    }

    /// A side's name with its mark: `Ada (X)`.
    pub fn player(&self, setup: Setup, mark: Mark) -> String {
        if setup.is_computer(mark) {
            return say!(self, "computer-player", mark = mark);
        }
        say!(self, "player", name = self.name(setup, mark), mark = mark)
    }

    /// Whose turn it is, until the game is over.
    pub fn turn(&self, game: &Game) -> String {
        let Some(mark) = game.position().turn() else {
            return String::new();
        };
        let player = self.player(game.setup(), mark);
        let you = self.is_you(game.setup(), mark);
        match (game.position().plies(), game.is_computers_turn()) {
            (0, true) => say!(self, "computer-starts", player = player),
            (0, false) => say!(self, "starts", player = player, you = you),
            (_, true) => say!(self, "thinking", player = player),
            (_, false) => say!(self, "your-turn", player = player, you = you),
        }
    }

    /// Whose turn it is and what they should know, until the game is over.
    pub fn turn_in_full(&self, game: &Game) -> String {
        let position = game.position();
        if game.is_over() || game.is_computers_turn() {
            self.turn(game)
        } else {
            self.sentences([
                self.turn(game),
                self.reminder(position),
                self.limit(position),
            ])
        }
    }

    /// Who makes the first move under these choices.
    pub fn about_first(&self, choices: Setup) -> String {
        match choices.first {
            First::X | First::O => say_about!(self, "begins", choices, choices.first.starter()),
            First::Alternate => say!(self, "take-turns-about"),
        }
    }

    /// The board doesn't show which rules apply, so the unusual ones are recalled.
    pub fn reminder(&self, position: Position) -> String {
        match (position.rules(), position.vanishing(position.mover())) {
            (_, Some(square)) => say!(self, "your-mark-vanishes", square = square),
            (RuleSet::Classic, None) => String::new(),
            (RuleSet::Vanishing, None) if position.plies() > 1 => String::new(),
            (rules @ (RuleSet::Misere | RuleSet::Vanishing), None) => self.rules_in_short(rules),
        }
    }

    /// A warning, once the limit of a game that could go on for ever is near.
    pub fn limit(&self, position: Position) -> String {
        let rules = position.rules();
        if rules.marks_vanish() && position.turn().is_some() && position.plies_left() <= COUNTDOWN {
            say!(
                self,
                "move-of",
                number = position.plies() + 1,
                limit = rules.move_limit()
            )
        } else {
            String::new()
        }
    }

    pub fn result(&self, setup: Setup, ending: Ending) -> String {
        match ending {
            Ending::Won(winner) if setup.is_computer(winner) => {
                say!(self, "computer-wins", player = self.player(setup, winner))
            }
            Ending::Won(winner) => say_about!(self, "wins", setup, winner),
            Ending::Drawn => say!(self, "draw"),
        }
    }

    /// Why the game ended so, where the usual rules don't explain it.
    pub fn cause_of_result(&self, setup: Setup, ending: Ending) -> String {
        match ending {
            Ending::Won(winner) if setup.rules.line_loses() => {
                say_about!(self, "made-a-line", setup, winner.other())
            }
            Ending::Drawn if setup.rules.marks_vanish() => say!(self, "limit-reached"),
            Ending::Won(_) | Ending::Drawn => String::new(),
        }
    }

    /// The last move. A person's is told by its mark, and the computer's by its name.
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
        let Some(square) = position.last_move() else {
            return say!(self, "review-empty");
        };
        let mark = position.mover().other();
        if setup.is_computer(mark) {
            return say!(
                self,
                "review-computers-move",
                mark = mark,
                number = position.plies(),
                square = square
            );
        }
        say_about!(
            self,
            "review-move",
            setup,
            mark,
            number = position.plies(),
            square = square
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
    pub fn event(&self, event: GameEvent) -> String {
        match event {
            GameEvent::Began | GameEvent::Played | GameEvent::ComputerMoved => String::new(),
            GameEvent::Undone => say!(self, "undone"),
            GameEvent::Redone => say!(self, "redone"),
            GameEvent::Retried => say!(self, "retried"),
            GameEvent::BroughtBack => say!(self, "brought-back"),
        }
    }

    /// Why a command did nothing.
    pub fn refusal(&self, refusal: GameRefusal, game: &Game) -> String {
        let mover = game.position().mover();
        match refusal {
            GameRefusal::Illegal(Illegal::Taken(square))
                if game.position().vanishes_next(square) =>
            {
                say_about!(self, "taken-for-now", game.setup(), mover, square = square)
            }
            GameRefusal::Illegal(Illegal::Taken(square)) => {
                say_about!(self, "taken", game.setup(), mover, square = square)
            }
            GameRefusal::Illegal(Illegal::GameOver) => say!(self, "game-over"),
            GameRefusal::ComputersTurn => say!(self, "computers-turn"),
            GameRefusal::NotOver => say!(self, "not-over"),
            GameRefusal::NothingToUndo => say!(self, "nothing-to-undo"),
            GameRefusal::NothingToRedo => say!(self, "nothing-to-redo"),
        }
    }

    pub fn not_a_square(&self, key: &KeyName) -> String {
        say!(self, "not-a-square", key = self.key(key))
    }

    /// Tells the side to move which keys play.
    pub fn press_a_digit(&self, game: &Game) -> String {
        say_about!(self, "press-a-digit", game.setup(), game.position().mover())
    }
}

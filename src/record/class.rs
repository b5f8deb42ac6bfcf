//! A class: some players, and all that they have played and earned.

use crate::controller::{Controller, Game, Scores, Seats};
use crate::players::{Name, Player, Roster};
use crate::tournament::Tournament;

/// The open class, a closed one and a copy for `Bring back` all have this type. A family never gives
/// its class a name, and never sees the word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// The first list's name is blank until it is renamed.
    pub name: Name,
    pub roster: Roster,
    /// The seats, the game on the board and the scores.
    pub controller: Controller,
    pub tournament: Option<Tournament>,
}

impl Class {
    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn seats(&self) -> Seats {
        self.controller.seats()
    }

    pub fn scores(&self) -> &Scores {
        self.controller.scores()
    }

    /// Whether the class has no name and no players, and its guest has no star, trophy, score or game.
    pub(super) fn holds_nothing(&self) -> bool {
        self.name.shown().is_none()
            && self
                .roster
                .ids()
                .all(|it| self.roster[it] == Player::default())
            && self.scores().iter().all(|(_, score)| score.games() == 0)
            && !self.game().can_be_continued()
    }
}

//! A class: some players, all that they have played and earned, and their bin.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::controller::{Controller, Game, Handover, PlayerId, Scores, Seats};
use crate::learn::Progress;
use crate::players::{Name, Player, Roster, Trophy};
use crate::tournament::Tournament;

/// The open class, a closed one and a removed one all have this type. A family never gives its class a
/// name, and never sees the word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// The first list's name is blank until it is renamed.
    pub name: Name,
    pub roster: Roster,
    /// The seats, the game on the board and the scores.
    pub controller: Controller,
    pub tournament: Option<Tournament>,
    /// What has been taken away from this class, with the oldest first. The class is copied for every
    /// command, so the entries are shared.
    pub bin: Vec<Arc<Entry>>,
}

/// What one step has taken away from a class. It knows players by their ids, so it follows a renaming.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// This player is still in the roster, and is marked as removed there.
    Player(PlayerId),
    Stars {
        owner: PlayerId,
        lessons: Progress,
        trophies: BTreeSet<Trophy>,
    },
    Scores(Scores),
    Tournament(Tournament),
}

impl Entry {
    /// Deletes what this entry holds of a player, and returns whether anything is left.
    fn forget(&mut self, player: PlayerId) -> bool {
        match self {
            Self::Player(owner) | Self::Stars { owner, .. } => *owner != player,
            Self::Scores(scores) => {
                scores.forget(player);
                scores.games() > 0
            }
            Self::Tournament(tournament) => {
                tournament.forget(player);
                tournament.has_begun()
            }
        }
    }
}

impl Class {
    /// Each removed player takes one entry, so the roster always has an id for them.
    pub const MOST_ENTRIES: usize = Roster::MOST_REMOVED as usize;

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn seats(&self) -> Seats {
        self.controller.seats()
    }

    pub fn scores(&self) -> &Scores {
        self.controller.scores()
    }

    /// Whether the class has no name, no players and no entries, and its guest has no star, trophy,
    /// score or game.
    pub(super) fn holds_nothing(&self) -> bool {
        let is_blank = |player: PlayerId| self.roster[player] == Player::default();
        self.name.shown().is_none()
            && self.roster.ids().all(is_blank)
            && self.bin.is_empty()
            && self.scores().games() == 0
            && !self.game().can_be_continued()
    }

    /// Puts a new player in the guest's place, also in the bin.
    pub(super) fn hand_over(&mut self, handover: Handover) {
        self.controller.hand_over(handover);
        for entry in &mut self.bin {
            match Arc::make_mut(entry) {
                Entry::Stars { owner, .. } => *owner = handover.apply_to_solo(*owner),
                Entry::Scores(scores) => scores.hand_over(handover),
                // The guest is never removed, and plays in no tournament.
                Entry::Player(_) | Entry::Tournament(_) => {}
            }
        }
    }

    /// Deletes an entry for good. A player takes all their games and matches with them.
    pub(super) fn delete_entry(&mut self, index: usize) {
        let Entry::Player(player) = *self.bin.remove(index) else {
            return;
        };
        self.bin.retain_mut(|it| Arc::make_mut(it).forget(player));
        self.controller.forget(player);
        self.roster.delete(player);
        if let Some(tournament) = &mut self.tournament {
            tournament.forget(player);
            tournament.settle(&self.roster);
        }
    }

    pub(super) fn empty_bin(&mut self) {
        while !self.bin.is_empty() {
            self.delete_entry(0);
        }
    }
}

//! The players, and who owns what. Their scores and seats are the controller's, by their ids.

mod name;
mod table;
#[cfg(test)]
pub mod tests;
mod trophy;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

pub use name::Name;
pub use table::Standing;
pub use trophy::Trophy;

use crate::controller::{Controller, Game, PlayerId};
use crate::engine::Mark;
use crate::learn::{Lesson, Progress};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub lessons: Progress,
    /// Those won in games. The others follow from the lessons.
    pub trophies: BTreeSet<Trophy>,
}

impl Player {
    pub fn has(&self, trophy: Trophy) -> bool {
        match trophy.lesson() {
            Some(lesson) => self.lessons.is_finished(lesson),
            None => self.trophies.contains(&trophy),
        }
    }

    pub fn trophy_count(&self) -> usize {
        Trophy::ALL.into_iter().filter(|&it| self.has(it)).count()
    }

    pub fn star_count(&self) -> u8 {
        Lesson::ALL
            .into_iter()
            .map(|it| self.lessons.stars(it).solved)
            .sum()
    }
}

/// Why a name can't be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Blank,
    InUse,
    TooMany,
}

/// A copy shares each record until one of the two changes it, so that saving a move costs the
/// same however much has been learned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    guest: Arc<Player>,
    named: BTreeMap<PlayerId, Arc<Player>>,
}

impl Roster {
    /// Beside the guest.
    pub const MOST: u8 = 50;

    /// The guest first.
    pub fn ids(&self) -> impl Iterator<Item = PlayerId> {
        [PlayerId::GUEST]
            .into_iter()
            .chain(self.named.keys().copied())
    }

    pub fn get(&self, player: PlayerId) -> &Player {
        self.named.get(&player).unwrap_or(&self.guest)
    }

    pub fn get_mut(&mut self, player: PlayerId) -> &mut Player {
        Arc::make_mut(self.named.get_mut(&player).unwrap_or(&mut self.guest))
    }

    pub fn is_full(&self) -> bool {
        self.named.len() == usize::from(Self::MOST)
    }

    pub fn find(&self, name: &Name) -> Option<PlayerId> {
        let key = name.key();
        self.ids().find(|&it| self.get(it).name.key() == key)
    }

    /// Makes a player who begins with nothing.
    pub fn add(&mut self, name: &Name) -> Result<PlayerId, BadName> {
        self.check(name, None)?;
        let mut ids = (1..=Self::MOST).map(PlayerId);
        let id = ids
            .find(|it| !self.named.contains_key(it))
            .ok_or(BadName::TooMany)?;
        let player = Player {
            name: name.trimmed(),
            ..Player::default()
        };
        self.named.insert(id, Arc::new(player));
        Ok(id)
    }

    /// Seats the player with a name, who is made if new. On the guest's seat a new one takes over
    /// what was earned there.
    pub fn seat(
        &mut self,
        mark: Mark,
        name: &Name,
        controller: &mut Controller,
    ) -> Result<(), BadName> {
        let player = match self.find(name) {
            Some(known) => known,
            None if controller.seats().of(mark) == PlayerId::GUEST => {
                self.take_over(mark, name, controller)?
            }
            None => self.add(name)?,
        };
        controller.seat(mark, player);
        Ok(())
    }

    /// The guest becomes a new player, with all that was earned as X.
    pub fn rename(
        &mut self,
        player: PlayerId,
        name: &Name,
        controller: &mut Controller,
    ) -> Result<(), BadName> {
        if player == PlayerId::GUEST {
            self.take_over(Mark::X, name, controller)?;
        } else {
            self.check(name, Some(player))?;
            self.get_mut(player).name = name.trimmed();
        }
        Ok(())
    }

    /// Clears a player's lessons and trophies.
    pub fn start_again(&mut self, player: PlayerId) {
        let record = self.get_mut(player);
        record.lessons = Progress::default();
        record.trophies.clear();
    }

    /// The guest stays.
    pub fn remove(&mut self, player: PlayerId, controller: &mut Controller) {
        if self.named.remove(&player).is_some() {
            controller.forget(player);
        }
    }

    /// The trophy that a game's result is worth, unless X has it already.
    pub fn trophy_at_stake(&self, game: &Game) -> Option<Trophy> {
        Trophy::for_result(game).filter(|&it| !self.get(game.seats().x).has(it))
    }

    /// Gives X that trophy, if the game was played without help.
    pub fn award(&mut self, game: &Game) -> Option<Trophy> {
        let trophy = self.trophy_at_stake(game).filter(|_| !game.is_aided)?;
        self.get_mut(game.seats().x).trophies.insert(trophy);
        Some(trophy)
    }

    fn take_over(
        &mut self,
        mark: Mark,
        name: &Name,
        controller: &mut Controller,
    ) -> Result<PlayerId, BadName> {
        let player = self.add(name)?;
        controller.hand_over(mark, player);
        if mark == Mark::X {
            let earned = mem::take(self.get_mut(PlayerId::GUEST));
            *self.get_mut(player) = Player {
                name: name.trimmed(),
                ..earned
            };
        }
        Ok(player)
    }

    /// Whether a name is free, but for its `owner`.
    fn check(&self, name: &Name, owner: Option<PlayerId>) -> Result<(), BadName> {
        match self.find(name) {
            Some(PlayerId::GUEST) => Err(BadName::Blank),
            Some(other) if Some(other) != owner => Err(BadName::InUse),
            _ => Ok(()),
        }
    }
}

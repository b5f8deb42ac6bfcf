//! The list of players.

use std::collections::BTreeMap;
use std::ops::Index;

use super::{Name, Player};
use crate::controller::{PlayerId, Seats};

/// Why a name can't be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Blank,
    InUse,
    /// The name is the word for the guest.
    Guest,
    TooMany,
}

/// Everyone, the guest and the removed players included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster(BTreeMap<PlayerId, Player>);

impl Default for Roster {
    fn default() -> Self {
        Self(BTreeMap::from([(PlayerId::GUEST, Player::default())]))
    }
}

/// Indexing panics on an unknown id, so use it only for ids from this roster, or from the seats and
/// scores that go with it.
impl Index<PlayerId> for Roster {
    type Output = Player;

    fn index(&self, player: PlayerId) -> &Player {
        &self.0[&player]
    }
}

impl Roster {
    /// The most players that a class can have, not counting the guest.
    pub const MOST: u8 = 50;

    /// The most removed players that a class can keep beside those.
    pub const MOST_REMOVED: u8 = 30;

    /// Everyone who is not removed, with the guest first.
    pub fn ids(&self) -> impl Iterator<Item = PlayerId> {
        let listed = self.0.iter().filter(|(_, it)| !it.is_removed);
        listed.map(|(&id, _)| id)
    }

    /// Whether there is such a player, who is not removed.
    pub fn has(&self, player: PlayerId) -> bool {
        self.0.get(&player).is_some_and(|it| !it.is_removed)
    }

    /// Everyone but the guest.
    pub fn named(&self) -> impl Iterator<Item = PlayerId> {
        self.ids().skip(1)
    }

    /// Everyone in the order of their names. Pupil 2 comes before Pupil 10, and the guest comes
    /// last.
    pub fn by_name(&self) -> impl Iterator<Item = PlayerId> {
        let keyed = self.named().map(|it| (self[it].name.sort_key(), it));
        let mut keyed: Vec<(String, PlayerId)> = keyed.collect();
        keyed.sort_by(|(one, _), (other, _)| alphanumeric_sort::compare_str(one, other));
        keyed.into_iter().map(|(_, it)| it).chain([PlayerId::GUEST])
    }

    pub fn get_mut(&mut self, player: PlayerId) -> Option<&mut Player> {
        self.0.get_mut(&player)
    }

    /// Whether a player has a name and is neither away nor removed. The guest is never called to anything.
    pub fn is_here(&self, player: PlayerId) -> bool {
        player != PlayerId::GUEST && self.has(player) && !self[player].is_away
    }

    pub fn are_here(&self, pair: Seats) -> bool {
        self.is_here(pair.x) && self.is_here(pair.o)
    }

    /// How many more players there can be.
    pub fn room(&self) -> usize {
        usize::from(Self::MOST) - self.named().count()
    }

    /// The id that the next new player gets.
    fn free_id(&self) -> Option<PlayerId> {
        (1..=Self::MOST + Self::MOST_REMOVED)
            .map(PlayerId)
            .find(|it| !self.0.contains_key(it))
    }

    /// The player with exactly this name, or else with one that counts as the same.
    pub fn find(&self, name: &Name) -> Option<PlayerId> {
        let key = name.key();
        self.find_exact(name)
            .or_else(|| self.ids().find(|&it| self[it].name.key() == key))
    }

    pub fn find_exact(&self, name: &Name) -> Option<PlayerId> {
        // The players' own names are trimmed already.
        let wanted = name.trimmed();
        self.ids().find(|&it| self[it].name == wanted)
    }

    /// Makes a player who begins with nothing.
    pub fn add(&mut self, name: &Name) -> Result<PlayerId, BadName> {
        let name = name.tidied();
        self.check(&name)?;
        let player = self.insert(&name, false)?;
        self.number_removed_namesakes(&name);
        Ok(player)
    }

    /// Makes a player whom a save lists, even if the name would be refused today. Only one that is
    /// blank or exactly another's is changed, as the save tells players apart by their names.
    pub fn admit(&mut self, name: &Name, is_removed: bool) -> Result<PlayerId, BadName> {
        let is_taken = |name: &Name| {
            let name = name.trimmed();
            self.0.values().any(|it| it.name == name)
        };
        self.insert(&name.or_numbered(is_taken), is_removed)
    }

    pub fn rename(&mut self, player: PlayerId, name: &Name) -> Result<(), BadName> {
        // An old save may have a name that would be refused today, and its player may keep it.
        if self.find_exact(name) == Some(player) {
            return Ok(());
        }
        let name = name.tidied();
        if self.find(&name) != Some(player) {
            self.check(&name)?;
        }
        self.0.entry(player).and_modify(|it| it.name = name.clone());
        self.number_removed_namesakes(&name);
        Ok(())
    }

    /// Gives a removed player a number, once somebody else has taken their name.
    fn number_removed_namesakes(&mut self, name: &Name) {
        let is_namesake = |it: &Player| it.is_removed && it.name.key() == name.key();
        while let Some((&id, namesake)) = self.0.iter().find(|(_, it)| is_namesake(it)) {
            let is_taken = |name: &Name| self.0.values().any(|it| it.name.key() == name.key());
            let numbered = namesake.name.or_numbered(is_taken);
            self.0.entry(id).and_modify(|it| it.name = numbered);
        }
    }

    /// Deletes a player for good, which frees their id. The guest can't be deleted.
    pub fn delete(&mut self, player: PlayerId) {
        if player != PlayerId::GUEST {
            self.0.remove(&player);
        }
    }

    fn insert(&mut self, name: &Name, is_removed: bool) -> Result<PlayerId, BadName> {
        let has_room = is_removed || self.room() > 0;
        let id = self
            .free_id()
            .filter(|_| has_room)
            .ok_or(BadName::TooMany)?;
        let player = Player {
            name: name.trimmed(),
            is_removed,
            ..Player::default()
        };
        self.0.insert(id, player);
        Ok(id)
    }

    /// Checks that a new player may have a name.
    fn check(&self, name: &Name) -> Result<(), BadName> {
        match self.find(name) {
            Some(PlayerId::GUEST) => Err(BadName::Blank),
            Some(_) => Err(BadName::InUse),
            None if name.is_the_guests() => Err(BadName::Guest),
            None => Ok(()),
        }
    }
}

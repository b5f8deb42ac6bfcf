//! The things in the bin.

use super::{Words, say};
use crate::players::{Name, Player, Roster};
use crate::record::{Binned, Entry, Record, RemovedClass, Step};

/// The words for one thing in the bin.
pub struct Listing {
    /// Its accessible name, such as `Leo, removed`. Scripts depend on the English.
    pub name: String,
    /// The two lines that its button shows.
    pub title: String,
    pub detail: String,
}

impl Words {
    pub fn listing(&self, binned: Binned, record: &Record) -> Listing {
        match binned {
            Binned::Entry(index) => self.entry(&record.entries()[index], record.roster()),
            Binned::Class(index) => self.removed_class(&record.removed_classes()[index]),
        }
    }

    fn entry(&self, entry: &Entry, roster: &Roster) -> Listing {
        let (title, detail) = match entry {
            Entry::Player(player) => {
                let name = self.person(&roster[*player].name);
                return Listing {
                    name: say!(self, "bin-player", name = name),
                    title: name,
                    detail: say!(self, "bin-removed"),
                };
            }
            Entry::Stars {
                owner,
                lessons,
                trophies,
            } => {
                let earned = Player {
                    lessons: lessons.clone(),
                    trophies: trophies.clone(),
                    ..Player::default()
                };
                let counts = [
                    say!(self, "star-count", count = earned.star_count()),
                    say!(self, "trophy-count", count = earned.trophy_count()),
                ];
                let name = self.person(&roster[*owner].name);
                (say!(self, "bin-stars", name = name), self.commas(counts))
            }
            Entry::Scores(scores) => {
                let count = usize::try_from(scores.games()).unwrap_or(usize::MAX);
                (
                    say!(self, "bin-scores", count = count),
                    say!(self, "bin-reset"),
                )
            }
            Entry::Tournament(tournament) => {
                let count = tournament.rounds.iter().filter(|it| it.has_begun()).count();
                (
                    say!(self, "bin-tournament", count = count),
                    say!(self, "bin-replaced"),
                )
            }
        };
        Listing {
            name: title.clone(),
            title,
            detail,
        }
    }

    fn removed_class(&self, removed: &RemovedClass) -> Listing {
        let count = removed.class.roster.named().count();
        let title = self.commas([
            self.class(&removed.class.name),
            say!(self, "player-count", count = count),
        ]);
        let Some((step, player)) = &removed.copied_before else {
            return Listing {
                name: title.clone(),
                title,
                detail: say!(self, "bin-removed"),
            };
        };
        let detail = self.before(*step, player);
        Listing {
            name: self.commas([title.clone(), detail.clone()]),
            title,
            detail,
        }
    }

    /// `before Leo was removed`
    fn before(&self, step: Step, player: &Name) -> String {
        let name = self.person(player);
        match step {
            Step::Remove => say!(self, "before-remove", name = name),
            Step::RemoveEveryone => say!(self, "before-remove-everyone"),
            Step::StartAgain => say!(self, "before-start-again", name = name),
            Step::ResetScores => say!(self, "before-reset-scores"),
            Step::NewTournament => say!(self, "before-new-tournament"),
            Step::AddClass => say!(self, "before-add-class"),
            Step::BringBack => say!(self, "before-bring-back"),
        }
    }

    /// What has happened, once an entry is brought back. `roster` is the class's afterwards.
    pub fn entry_is_back(&self, entry: &Entry, roster: &Roster) -> String {
        match *entry {
            Entry::Player(player) => say!(
                self,
                "name-is-back",
                name = self.person(&roster[player].name)
            ),
            Entry::Stars { owner, .. } => say!(
                self,
                "stars-are-back",
                name = self.person(&roster[owner].name)
            ),
            Entry::Scores(_) => say!(self, "scores-are-back"),
            Entry::Tournament(_) => say!(self, "tournament-is-back"),
        }
    }

    /// The warning that deleting a player changes other people's results. It is empty for anything else.
    pub fn cost_of_deleting(&self, binned: Binned, record: &Record) -> String {
        match binned {
            Binned::Entry(index) if matches!(*record.entries()[index], Entry::Player(_)) => {
                say!(self, "games-go-too")
            }
            _ => String::new(),
        }
    }
}

//! A plain list of the finished games, from which every score follows. It counts for
//! itself, by the rules in the manual, and knows players by name. So a total may change only by a
//! finished game, by Undo and Redo, and by a step that asks first.

use std::collections::BTreeSet;

use super::*;
use crate::controller::Reset;
use crate::engine::Ending;

const GUEST: &str = "";

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub x: String,
    /// None for the computer. Then the person is `x`, and `ending` is as if they had played X.
    pub o: Option<String>,
    rules: RuleSet,
    opponent: Opponent,
    ending: Option<Ending>,
    /// Whether the cards still count it. The totals always do.
    is_on_the_cards: bool,
}

impl Entry {
    /// The game on a record's board.
    fn of(record: &Record) -> Self {
        let (game, setup) = (record.game(), record.game().setup());
        Self {
            x: name(record, people(game.lineup()).x),
            o: (setup.opponent == Opponent::Friend).then(|| name(record, people(game.lineup()).o)),
            rules: setup.rules,
            opponent: setup.opponent,
            is_on_the_cards: true,
            ending: game.position().ending().map(|ending| match ending {
                Ending::Won(winner)
                    if setup.opponent != Opponent::Friend && setup.side == Mark::O =>
                {
                    Ending::Won(winner.other())
                }
                ending => ending,
            }),
        }
    }

    pub fn has(&self, player: &str) -> bool {
        self.x == player || self.o.as_deref() == Some(player)
    }

    pub fn is_between_two(&self) -> bool {
        self.o.as_ref().is_some_and(|o| *o != self.x)
    }

    /// Whether both have the same players, on whichever seats, the same rules and the same opponent.
    fn shares_a_score_with(&self, other: &Self) -> bool {
        let is_swapped = self.o.as_ref() == Some(&other.x) && other.o.as_ref() == Some(&self.x);
        (self.rules, self.opponent) == (other.rules, other.opponent)
            && (is_swapped || (&self.x, &self.o) == (&other.x, &other.o))
    }

    /// Adds this game to the wins, losses and draws of one of its players.
    fn count_for(&self, player: &str, [won, lost, drawn]: &mut [u64; 3]) {
        let seat = if self.x == player { Mark::X } else { Mark::O };
        match self.ending.unwrap() {
            Ending::Won(winner) if winner == seat => *won += 1,
            Ending::Won(_) => *lost += 1,
            Ending::Drawn => *drawn += 1,
        }
    }
}

pub fn name(record: &Record, player: PlayerId) -> String {
    record.roster()[player].name.typed().into()
}

/// The player whom a command has made.
pub fn newcomer(before: &Record, after: &Record) -> Option<PlayerId> {
    after
        .roster()
        .ids()
        .find(|&it| before.roster().get(it).is_none())
}

#[derive(Clone, Debug, Default)]
pub struct Ledger(pub Vec<Entry>);

impl Ledger {
    /// Takes in a command that was carried out.
    pub fn note(&mut self, command: &Command, event: &Event, before: &Record, after: &Record) {
        use GameEvent::{ComputerMoved, Played, Redone, Retried, Undone};
        match (command, event) {
            (_, Event::Game(Played | ComputerMoved | Redone, _)) if after.game().is_over() => {
                assert!(before.controller().is_seated(after.game()));
                self.0.push(Entry::of(after));
            }
            (_, Event::Game(Undone | Retried, _))
                if before.game().is_over() && !after.game().is_over() =>
            {
                assert!(before.controller().is_seated(before.game()));
                let index = self.0.iter().rposition(|it| *it == Entry::of(before));
                self.0.remove(index.expect("a point was taken back twice"));
            }
            (_, Event::Game(GameEvent::BroughtBack, _)) => {
                let people = |record: &Record| {
                    let Entry { x, o, .. } = Entry::of(record);
                    BTreeSet::from([Some(x), o])
                };
                assert_eq!(
                    people(after),
                    people(before),
                    "Undo led to a game of others"
                );
            }
            (Command::Reset(Reset::All), _) => self.0.clear(),
            (Command::Reset(Reset::ThisScore), _) => {
                for entry in &mut self.0 {
                    entry.is_on_the_cards &= !entry.shares_a_score_with(&Entry::of(before));
                }
            }
            (&Command::Remove(player), _) => self.0.retain(|it| !it.has(&name(before, player))),
            (Command::RemoveEveryone, _) => {
                self.0.retain(|it| it.x == GUEST && !it.is_between_two());
            }
            (&Command::Rename(PlayerId::GUEST, _), _) => {
                let player = newcomer(before, after).unwrap();
                self.name_the_guest(Seat::Friend(Mark::X), &name(after, player), true);
            }
            (&Command::Rename(player, _), _) => {
                let (old, new) = (name(before, player), name(after, player));
                let names = self
                    .0
                    .iter_mut()
                    .flat_map(|it| [Some(&mut it.x), it.o.as_mut()]);
                names
                    .flatten()
                    .filter(|it| **it == old)
                    .for_each(|it| it.clone_from(&new));
            }
            (&Command::SeatByName(seat, _), _)
                if before.controller().player_on(seat) == PlayerId::GUEST
                    && let Some(player) = newcomer(before, after) =>
            {
                let takes_both_seats =
                    seat == Seat::Friend(Mark::X) || before.seats().x != PlayerId::GUEST;
                self.name_the_guest(seat, &name(after, player), takes_both_seats);
            }
            _ => {}
        }
    }

    fn name_the_guest(&mut self, seat: Seat, new: &str, takes_both_seats: bool) {
        for entry in &mut self.0 {
            let (own, other) = match (seat, entry.o.as_mut()) {
                (Seat::Friend(Mark::X), o) | (Seat::Solo, o @ None) => (&mut entry.x, o),
                (Seat::Friend(Mark::O), Some(o)) => (o, Some(&mut entry.x)),
                (Seat::Friend(Mark::O), None) | (Seat::Solo, Some(_)) => continue,
            };
            if own == GUEST {
                *own = new.into();
            } else if let Some(other) = other.filter(|it| takes_both_seats && *it == GUEST) {
                *other = new.into();
            }
        }
    }

    /// Checks every score, and each player's results.
    pub fn check(&self, record: &Record) {
        let scores = record.controller().scores();
        let total: u64 = scores.iter().map(|(_, it)| it.x + it.o + it.draws).sum();
        assert_eq!(total, self.0.len() as u64, "a game was made up or lost");
        // With the right total, a score that the ledger doesn't know can only be 0.
        let id = |it: &str| record.roster().find_exact(&Name::new(it)).unwrap();
        for entry in &self.0 {
            let (mut expected, mut on_the_cards) = ([0; 3], [0; 3]);
            for other in self.0.iter().filter(|it| it.shares_a_score_with(entry)) {
                other.count_for(&entry.x, &mut expected);
                if other.is_on_the_cards {
                    other.count_for(&entry.x, &mut on_the_cards);
                }
            }
            let seats = Seats {
                x: id(&entry.x),
                o: id(entry.o.as_ref().unwrap_or(&entry.x)),
            };
            let key = score_key(seats, entry.rules, entry.opponent);
            let score = scores.of(key);
            assert_eq!([score.x, score.o, score.draws], expected, "{entry:?}");
            let cards = record.controller().score_of(key.lineup, key.rules);
            assert_eq!([cards.x, cards.o, cards.draws], on_the_cards, "{entry:?}");
        }
        for id in record.roster().ids() {
            let player = name(record, id);
            for opponent in Opponent::iter() {
                let mut expected = [0; 3];
                let counts = |it: &&Entry| {
                    it.opponent == opponent
                        && it.has(&player)
                        && (it.o.is_none() || it.is_between_two())
                };
                for entry in self.0.iter().filter(counts) {
                    entry.count_for(&player, &mut expected);
                }
                let results = scores.results(id, opponent);
                assert_eq!([results.won, results.lost, results.drawn], expected);
            }
        }
    }
}

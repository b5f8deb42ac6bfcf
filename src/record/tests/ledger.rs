//! A plain list of the finished games, from which every score follows. It counts for
//! itself, by the rules in the manual, and knows players by name. So a total may change only by a
//! finished game, by Undo and Redo, and by a step that asks first.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::controller::Reset;
use crate::engine::Ending;

const GUEST: &str = "";

#[derive(Clone, Debug, PartialEq)]
pub struct Counted {
    pub x: String,
    /// None for the computer. Then the person is `x`, and `ending` is as if they had played X.
    pub o: Option<String>,
    rules: RuleSet,
    opponent: Opponent,
    ending: Option<Ending>,
    /// Whether the cards still count it. The totals always do.
    is_on_the_cards: bool,
}

impl Counted {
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
        .find(|&it| !everyone(&before.open).contains(&it))
}

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub games: Vec<Counted>,
    /// The games that each `Reset scores` has put into the bin, with the oldest first.
    resets: Vec<Vec<Counted>>,
}

impl Ledger {
    /// Takes in a command that was carried out.
    pub fn note(&mut self, command: &Command, event: &Event, before: &Record, after: &Record) {
        use GameEvent::{ComputerMoved, Played, Redone, Retried, Undone};
        self.follow_renaming(before, after);
        match (command, event) {
            (_, Event::Game(Played | ComputerMoved | Redone, _)) if after.game().is_over() => {
                assert!(before.controller().is_seated(after.game()));
                self.games.push(Counted::of(after));
            }
            (_, Event::Game(Undone | Retried, _))
                if before.game().is_over() && !after.game().is_over() =>
            {
                assert!(before.controller().is_seated(before.game()));
                let index = self.games.iter().rposition(|it| *it == Counted::of(before));
                self.games
                    .remove(index.expect("a point was taken back twice"));
            }
            (_, Event::Game(GameEvent::BroughtBack, _)) => {
                let people = |record: &Record| {
                    let Counted { x, o, .. } = Counted::of(record);
                    BTreeSet::from([Some(x), o])
                };
                assert_eq!(
                    people(after),
                    people(before),
                    "Undo led to a game of others"
                );
            }
            (Command::Reset(Reset::All), _) if !self.games.is_empty() => {
                self.resets.push(std::mem::take(&mut self.games));
            }
            (&Command::BringBack(index), _) => {
                let games = self.take_reset(index, before).into_iter();
                self.games.extend(games.map(|it| Counted {
                    is_on_the_cards: false,
                    ..it
                }));
            }
            (&Command::Delete(Binned::Entry(index)), _) => self.delete(index, before),
            (Command::DeleteCopies, _) => self.empty_bin(&before.open),
            (Command::Reset(Reset::ThisScore), _) => {
                for entry in &mut self.games {
                    entry.is_on_the_cards &= !entry.shares_a_score_with(&Counted::of(before));
                }
            }
            (&Command::Rename(PlayerId::GUEST, _), _) => {
                let player = newcomer(before, after).unwrap();
                self.name_the_guest(Seat::Friend(Mark::X), &name(after, player), true);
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

    fn all_games(&mut self) -> impl Iterator<Item = &mut Counted> {
        self.games
            .iter_mut()
            .chain(self.resets.iter_mut().flatten())
    }

    /// Gives the games the names that their players have now.
    pub fn follow_renaming(&mut self, before: &Record, after: &Record) {
        let now = everyone(&after.open);
        let stayed = everyone(&before.open)
            .into_iter()
            .filter(|it| now.contains(it));
        let names: BTreeMap<String, String> = stayed
            .map(|it| (name(before, it), name(after, it)))
            .collect();
        for old in self
            .all_games()
            .flat_map(|it| [Some(&mut it.x), it.o.as_mut()])
            .flatten()
        {
            *old = names.get(old).unwrap_or(old).clone();
        }
    }

    /// Takes out the games of an entry, if it is one of `Reset scores`.
    fn take_reset(&mut self, index: usize, before: &Record) -> Vec<Counted> {
        let is_reset = |entry: &&Arc<Entry>| matches!(***entry, Entry::Scores(_));
        if !is_reset(&&before.entries()[index]) {
            return Vec::new();
        }
        self.resets
            .remove(before.entries()[..index].iter().filter(is_reset).count())
    }

    fn delete(&mut self, index: usize, before: &Record) {
        self.take_reset(index, before);
        if let Entry::Player(player) = *before.entries()[index] {
            self.forget(&name(before, player));
        }
    }

    pub fn empty_bin(&mut self, class: &Class) {
        self.resets.clear();
        for player in everyone(class)
            .into_iter()
            .filter(|&it| !class.roster.has(it))
        {
            self.forget(class.roster[player].name.typed());
        }
    }

    fn forget(&mut self, player: &str) {
        for games in self.resets.iter_mut().chain([&mut self.games]) {
            games.retain(|it| !it.has(player));
        }
        self.resets.retain(|it| !it.is_empty());
    }

    fn name_the_guest(&mut self, seat: Seat, new: &str, takes_both_seats: bool) {
        for entry in self.all_games() {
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
        assert_eq!(total, self.games.len() as u64, "a game was made up or lost");
        // With the right total, a score that the ledger doesn't know can only be 0.
        let id = |wanted: &str| {
            everyone(&record.open)
                .into_iter()
                .find(|&it| name(record, it) == wanted)
                .unwrap()
        };
        for entry in &self.games {
            let (mut expected, mut on_the_cards) = ([0; 3], [0; 3]);
            for other in self.games.iter().filter(|it| it.shares_a_score_with(entry)) {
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
                let counts = |it: &&Counted| {
                    it.opponent == opponent
                        && it.has(&player)
                        && (it.o.is_none() || it.is_between_two())
                };
                for entry in self.games.iter().filter(counts) {
                    entry.count_for(&player, &mut expected);
                }
                let results = scores.results(id, opponent);
                assert_eq!([results.won, results.lost, results.drawn], expected);
            }
        }
    }
}

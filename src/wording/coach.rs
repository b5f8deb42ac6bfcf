//! The coach's sentences.
//!
//! "Blocks" and "makes a fork" describe the hinted move only. In a hint or a mistake, counts are
//! spelled out, so that every digit is a square.

use super::argument::List::{All, Any};
use super::{Words, say};
use crate::controller::Setup;
use crate::engine::{Mark, Position, Square, Squares};
use crate::strategy::Outcome;
use crate::strategy::hint::{Aside, Hint, Reason};
use crate::strategy::review::{Attack, AttackKind, Danger, Mistake, Slip};

/// [`say`] for a message about what an attacker can do to the other side.
macro_rules! say_attack {
    ($words:expr, $id:tt, $attack:expr, $attacker:expr $(, $name:ident = $value:expr)*) => {{
        let (kind, gap) = kind_and_gap($attack);
        say!(
            $words, $id, attacker = $attacker, victim = $attacker.other(),
            kind = kind, target = $attack.square, gap = gap $(, $name = $value)*
        )
    }};
}

impl Words {
    pub fn outcome(&self, outcome: Outcome) -> String {
        let moves = outcome.moves().unwrap_or_default();
        match outcome {
            Outcome::Win(_) => say!(self, "wins-in", count = moves),
            Outcome::Draw => say!(self, "outcome-draws"),
            Outcome::Loss(_) => say!(self, "loses-in", count = moves),
        }
    }

    /// `7 of 8 replies lose`
    pub fn losing_replies(&self, count: u8, total: u8) -> String {
        say!(self, "losing-replies", count = count, total = total)
    }

    pub fn outcomes_switched(&self, on: bool) -> String {
        if on {
            say!(self, "outcomes-on")
        } else {
            say!(self, "outcomes-off")
        }
    }

    pub fn hint(&self, hint: Hint, position: Position) -> String {
        let aside = hint.aside.map(|aside| self.aside(aside, position));
        let mut text = self.sentences([self.reason(hint, position), aside.unwrap_or_default()]);
        for square in hint.later_moves().iter() {
            if let Some(mark) = position.board().get(square) {
                let note = say!(self, "vanishes-first", mark = mark, square = square);
                text = self.sentences([text, note]);
            }
        }
        text
    }

    fn reason(&self, hint: Hint, position: Position) -> String {
        let Hint { square, blocks, .. } = hint;
        let them = position.mover().other();
        // Every hint names its square, and most name the other side.
        macro_rules! play {
            ($id:tt $(, $name:ident = $value:expr)*) => {
                say!(self, $id, square = square, them = them $(, $name = $value)*)
            };
        }
        match hint.reason {
            Reason::Completes(line) => {
                let squares = All(line.squares());
                say!(
                    self,
                    "hint-completes",
                    square = square,
                    squares = squares,
                    line = line
                )
            }
            Reason::Fork(threats) => play!("hint-fork", blocks = blocks, squares = All(threats)),
            Reason::AwaitsTheGap(gap) => play!("hint-awaits-gap", blocks = blocks, threat = gap),
            Reason::NoSafeSquare(rest) => play!("hint-no-safe-square", squares = Any(rest)),
            Reason::Outlasts { moves, safe } => {
                let only =
                    safe.map(|it| say!(self, "hint-only-safe", them = them, squares = All(it)));
                self.sentences([
                    play!("hint-outlasts", moves = moves),
                    only.unwrap_or_default(),
                ])
            }
            Reason::ForcesFork { threat, fork } => {
                play!(
                    "hint-forces-fork",
                    blocks = blocks,
                    threat = threat,
                    fork = fork
                )
            }
            Reason::PreparesFork { reply, fork } => {
                play!(
                    "hint-prepares-fork",
                    blocks = blocks,
                    reply = reply,
                    fork = fork
                )
            }
            Reason::WinsByThreat { moves, threat } => {
                play!(
                    "hint-wins-by-threat",
                    blocks = blocks,
                    moves = moves,
                    threat = threat
                )
            }
            Reason::WinsLater {
                moves,
                reply,
                answer,
            } => {
                play!(
                    "hint-wins-later",
                    blocks = blocks,
                    moves = moves,
                    reply = reply,
                    answer = answer
                )
            }
            Reason::LastMove => say!(self, "hint-last-move", square = square),
            Reason::Stops(line) => play!(
                "hint-stops",
                squares = All(line.squares() - square),
                line = line
            ),
            Reason::PreventsFork(forks) => play!("hint-prevents-fork", squares = Any(forks)),
            Reason::CountersFork(threat) => play!("hint-counters-fork", threat = threat),
            Reason::OnlyDraw => say!(self, "hint-only-draw", square = square),
            Reason::Threatens(threat) => play!("hint-threatens", threat = threat),
            Reason::Trap(losing) => play!("hint-trap", squares = Any(losing)),
            Reason::TrapUnless(safe) => play!("hint-trap-unless", squares = Any(safe)),
            Reason::Holds => say!(self, "hint-holds", square = square),
            Reason::AnyDraws => play!("hint-any-draws"),
            Reason::Lost(Danger::OwnLine(_)) => say!(self, "hint-own-line", square = square),
            Reason::Lost(Danger::Allows(way)) => {
                say_attack!(
                    self,
                    "hint-lost",
                    way,
                    them,
                    square = square,
                    blocks = blocks
                )
            }
        }
    }

    fn aside(&self, aside: Aside, position: Position) -> String {
        let them = position.mover().other();
        match aside {
            Aside::Harmless { gap, vanishing } => {
                say!(self, "harmless", them = them, gap = gap, square = vanishing)
            }
            Aside::Pitfall {
                losing,
                example,
                danger,
            } => {
                let count = losing.len();
                let why = match danger {
                    Danger::OwnLine(_) => {
                        say!(self, "pitfall-own-line", square = example, count = count)
                    }
                    Danger::Allows(way) => {
                        say_attack!(
                            self,
                            "pitfall-allows",
                            way,
                            them,
                            square = example,
                            count = count
                        )
                    }
                };
                self.sentences([self.warning(losing, position), why])
            }
        }
    }

    /// Which squares lose, in as few words as will do.
    fn warning(&self, losing: Squares, position: Position) -> String {
        let empty = position.board().empty();
        let corners = empty.iter().filter(|square| square.is_corner()).collect();
        if losing.len() == 1 {
            say!(self, "avoid-one", squares = All(losing))
        } else if (empty - losing).len() == 1 {
            say!(self, "avoid-the-rest")
        } else if losing == corners {
            say!(self, "avoid-corners", squares = Any(losing))
        } else if losing == empty - corners - Square::CENTRE {
            say!(self, "avoid-sides", squares = Any(losing))
        } else {
            say!(self, "avoid-some", squares = All(losing))
        }
    }

    /// What a mistake allows or misses.
    pub fn slip(&self, Mistake { by, slip, .. }: Mistake) -> String {
        match slip {
            Slip::Loses(Danger::OwnLine(line)) => say!(self, "slip-own-line", line = line),
            Slip::Loses(Danger::Allows(way)) => say_attack!(self, "slip-allows", way, by.other()),
            Slip::Misses(way) => say_attack!(self, "slip-misses", way, by),
        }
    }

    /// Says that a move was a mistake, why, and which was better.
    pub fn mistake(&self, mistake: Mistake) -> String {
        let better = match mistake.slip {
            // The chance that was missed names the square already.
            Slip::Misses(_) => String::new(),
            Slip::Loses(_) if mistake.outcome == Outcome::Draw => {
                say!(self, "better-draws", square = mistake.better)
            }
            Slip::Loses(_) => say!(self, "better-wins", square = mistake.better),
        };
        self.sentences([say!(self, "mistake-found"), self.slip(mistake), better])
    }

    /// `2 mistakes`
    pub fn mistakes(&self, count: usize) -> String {
        say!(self, "mistakes", count = count)
    }

    /// How many mistakes a side made, as a sentence.
    pub fn mistakes_of(&self, setup: Setup, mark: Mark, count: usize) -> String {
        let player = self.player(setup, mark);
        say!(self, "mistakes-of", player = player, count = count)
    }
}

/// What the messages call an attack, and the square that a mark leaves for it.
fn kind_and_gap(attack: Attack) -> (&'static str, Square) {
    match attack.kind {
        AttackKind::Wins => ("wins", attack.square),
        AttackKind::WinsInTheGap => ("wins-in-gap", attack.square),
        AttackKind::Forks => ("forks", attack.square),
        AttackKind::ForksNext => ("forks-next", attack.square),
        AttackKind::AwaitsTheGap(gap) => ("awaits-gap", gap),
        AttackKind::LeavesNoSafeSquare => ("no-safe-square", attack.square),
        AttackKind::Forces => ("forces", attack.square),
    }
}

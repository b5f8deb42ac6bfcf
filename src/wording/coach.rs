//! The coach's sentences.
//!
//! "Blocks" and "makes a fork" describe the hinted move only. In a hint or a mistake, counts are
//! spelled out, so that every digit is a square.

use super::{Arguments, Words};
use crate::controller::Setup;
use crate::engine::{Line, Mark, Position, Square, Squares};
use crate::strategy::Outcome;
use crate::strategy::hint::{Aside, Hint, Reason};
use crate::strategy::review::{Attack, AttackKind, Danger, Mistake, Slip};

impl Words {
    pub fn outcome(&self, outcome: Outcome) -> String {
        let moves = outcome.moves().unwrap_or_default();
        match outcome {
            Outcome::Win(_) => say!(self, "wins-in", count = moves),
            Outcome::Draw => self.text("outcome-draws"),
            Outcome::Loss(_) => say!(self, "loses-in", count = moves),
        }
    }

    /// `7 of 8 replies lose`
    pub fn losing_replies(&self, count: u8, total: u8) -> String {
        say!(self, "losing-replies", count = count, total = total)
    }

    pub fn outcomes_switched(&self, on: bool) -> String {
        self.text(if on { "outcomes-on" } else { "outcomes-off" })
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
        let them = position.mover().other();
        let always: &Arguments<'_> = &[
            ("square", &hint.square),
            ("them", &them),
            ("blocks", &hint.blocks),
        ];
        macro_rules! why {
            ($id:literal $(, $name:ident = $value:expr)*) => {
                self.message($id, &[always, &[$((stringify!($name), &$value)),*]].concat())
            };
        }
        match hint.reason {
            Reason::Completes(line) => {
                let squares = self.all(line.squares());
                why!("hint-completes", squares = squares, line = line_id(line))
            }
            Reason::Fork(threats) => why!("hint-fork", squares = self.all(threats)),
            Reason::AwaitsTheGap(gap) => why!("hint-awaits-gap", threat = gap),
            Reason::NoSafeSquare(rest) => why!("hint-no-safe-square", squares = self.any(rest)),
            Reason::Outlasts { moves, safe } => {
                let only = |safe: Squares| {
                    why!(
                        "hint-only-safe",
                        squares = self.all(safe),
                        count = safe.len()
                    )
                };
                let only = safe.map(only).unwrap_or_default();
                self.sentences([why!("hint-outlasts", moves = moves), only])
            }
            Reason::ForcesFork { threat, fork } => {
                why!("hint-forces-fork", threat = threat, fork = fork)
            }
            Reason::PreparesFork { reply, fork } => {
                why!("hint-prepares-fork", reply = reply, fork = fork)
            }
            Reason::WinsByThreat { moves, threat } => {
                why!("hint-wins-by-threat", moves = moves, threat = threat)
            }
            Reason::WinsLater {
                moves,
                reply,
                answer,
            } => why!(
                "hint-wins-later",
                moves = moves,
                reply = reply,
                answer = answer
            ),
            Reason::LastMove => why!("hint-last-move"),
            Reason::Stops(line) => {
                let squares = self.all(line.squares() - hint.square);
                why!("hint-stops", squares = squares, line = line_id(line))
            }
            Reason::PreventsFork(forks) => why!("hint-prevents-fork", squares = self.any(forks)),
            Reason::CountersFork(threat) => why!("hint-counters-fork", threat = threat),
            Reason::OnlyDraw => why!("hint-only-draw"),
            Reason::Threatens(threat) => why!("hint-threatens", threat = threat),
            Reason::Trap(losing) => why!("hint-trap", squares = self.any(losing)),
            Reason::TrapUnless(safe) => why!("hint-trap-unless", squares = self.any(safe)),
            Reason::Holds => why!("hint-holds"),
            Reason::AnyDraws => why!("hint-any-draws"),
            Reason::Lost(Danger::OwnLine(_)) => why!("hint-own-line"),
            Reason::Lost(Danger::Allows(attack)) => self.attack("hint-lost", attack, them, always),
        }
    }

    fn aside(&self, aside: Aside, position: Position) -> String {
        let them = position.mover().other();
        let (losing, example, danger) = match aside {
            Aside::Harmless { gap, vanishing } => {
                return say!(self, "harmless", them = them, gap = gap, square = vanishing);
            }
            Aside::Pitfall {
                losing,
                example,
                danger,
            } => (losing, example, danger),
        };
        let empty = position.board().empty();
        let corners = empty.iter().filter(|square| square.is_corner()).collect();
        let warning = match losing.len() {
            1 => say!(self, "avoid-one", squares = example),
            _ if (empty - losing).len() == 1 => self.text("avoid-the-rest"),
            _ if losing == corners => say!(self, "avoid-corners", squares = self.any(losing)),
            _ if losing == empty - corners - Square::CENTRE => {
                say!(self, "avoid-sides", squares = self.any(losing))
            }
            _ => say!(self, "avoid-some", squares = self.all(losing)),
        };
        let which: &Arguments<'_> = &[("square", &example), ("count", &losing.len())];
        let why = match danger {
            Danger::OwnLine(_) => self.message("pitfall-own-line", which),
            Danger::Allows(attack) => self.attack("pitfall-allows", attack, them, which),
        };
        self.sentences([warning, why])
    }

    /// A message about what `attacker` can do to the other side.
    fn attack(&self, id: &str, attack: Attack, attacker: Mark, more: &Arguments<'_>) -> String {
        let (kind, gap) = match attack.kind {
            AttackKind::Wins => ("wins", attack.square),
            AttackKind::WinsInTheGap => ("wins-in-gap", attack.square),
            AttackKind::Forks => ("forks", attack.square),
            AttackKind::ForksNext => ("forks-next", attack.square),
            AttackKind::AwaitsTheGap(gap) => ("awaits-gap", gap),
            AttackKind::LeavesNoSafeSquare => ("no-safe-square", attack.square),
            AttackKind::Forces => ("forces", attack.square),
        };
        let arguments: &Arguments<'_> = &[
            ("attacker", &attacker),
            ("victim", &attacker.other()),
            ("kind", &kind),
            ("target", &attack.square),
            ("gap", &gap),
        ];
        self.message(id, &[arguments, more].concat())
    }

    /// What a mistake allows or misses.
    pub fn slip(&self, Mistake { by, slip, .. }: Mistake) -> String {
        match slip {
            Slip::Loses(Danger::OwnLine(line)) => say!(self, "slip-own-line", line = line_id(line)),
            Slip::Loses(Danger::Allows(way)) => self.attack("slip-allows", way, by.other(), &[]),
            Slip::Misses(way) => self.attack("slip-misses", way, by, &[]),
        }
    }

    /// That a move was a mistake, why, and a better one.
    pub fn mistake(&self, mistake: Mistake) -> String {
        let better = match mistake.slip {
            // The chance that was missed names the square already.
            Slip::Misses(_) => String::new(),
            Slip::Loses(_) if mistake.outcome == Outcome::Draw => {
                say!(self, "better-draws", square = mistake.better)
            }
            Slip::Loses(_) => say!(self, "better-wins", square = mistake.better),
        };
        self.sentences([self.text("mistake-found"), self.slip(mistake), better])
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

fn line_id(line: Line) -> &'static str {
    let numbers: Vec<u8> = line.squares().iter().map(Square::number).collect();
    match numbers[..] {
        [1, 2, 3] => "top",
        [4, 5, 6] => "across",
        [7, 8, 9] => "bottom",
        [1, 4, 7] => "left",
        [2, 5, 8] => "down",
        [3, 6, 9] => "right",
        _ => "diagonal",
    }
}
